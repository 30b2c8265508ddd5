# What lets a call, or the code around it, be replaced by something simpler.
tables:
  can_poll:
    doc: >-
      The result can change without this invocation doing anything, so a loop around the call may
      be waiting for that, even if it computes nothing.
    type: bool
    safe: true
    used_by: [dead-cf, optimize]
    rules:
      - {when: not has(dest) or tables.can_reorder, then: false}
      - then: >-
          'ssbo' in tables.read_modes or 'global' in tables.read_modes or
          'image' in tables.read_modes or 'shared' in tables.read_modes or
          'task_payload' in tables.read_modes or 'shader_out' in tables.read_modes

  differentiated_src:
    doc: The value of which the result is a derivative, and so zero if that is a finite constant.
    for: >-
      has(facts.lanes) and facts.lanes in ['derivative', 'fine_derivative'] and
      has(src.value) and has(dest) and flags.CAN_ELIMINATE
    type: source
    used_by: [constant-fold, optimize]
    rules:
      - then: src.value

  offset_can_fold:
    doc: A constant offset may be added to the location and to BASE instead.
    type: bool
    safe: false
    used_by: [constant-fold, optimize]
    rules:
      - {when: tables.has_new_layout, then: false, warning: its `layout` is not classified}
      - when: tables.io_access == 'none' or not has(facts.layout) or not has(index.BASE)
        then: false
      - then: facts.layout == 'slots' and not index.IO_SEMANTICS.per_view

  mask_can_shrink:
    doc: >-
      Each bit of WRITE_MASK stores one channel of the value and does nothing else, so the bit of a
      channel that does not matter may be cleared.
    type: bool
    safe: false
    used_by: [undef, optimize]
    rules:
      - {when: tables.has_new_layout, then: false, warning: its `layout` is not classified}
      - when: not has(facts.layout) or not has(index.WRITE_MASK) or not has(tables.value_src)
        then: false
      - then: >-
          tables.memory_access == 'store' and tables.side_effect == 'none' and
          not tables.is_volatile
