# Whether a call may be deleted, merged with an equal one, moved, or run where it was not reached.
tables:
  can_eliminate:
    doc: The call may be deleted when nothing uses its result.
    type: bool
    safe: false
    used_by: [dce, dead-cf, optimize]
    rules:
      - then: flags.CAN_ELIMINATE and not tables.is_volatile

  can_reorder:
    doc: The call gives the same result wherever it runs, so only its sources hold it in place.
    type: bool
    safe: false
    used_by: [divergence, cse, optimize, load-store-vectorize]
    rules:
      - {when: tables.is_volatile or tables.involves_lanes, then: false}
      - {when: tables.flags_show_constant, then: true}
      # No qualifier can make a side effect movable.
      - {when: has(facts.writes) or tables.side_effect != 'none' or not has(dest), then: false}
      - {when: "'can_reorder' in tables.read_access", then: true}
      # Not system values: a deref's mode does not tell the helper flag from the constant ones.
      - when: tables.variable_access == 'load'
        then: src.deref.modes in ['uniform', 'shader_in', 'ubo', 'constant']
      - then: false

  can_speculate:
    doc: The call may also run on paths that did not reach it, without faulting.
    type: bool
    safe: false
    used_by: [schedule]
    rules:
      - {when: tables.reads_new_space, then: false, warning: the space it reads is not classified}
      - {when: tables.sources_may_fault or tables.needs_uniform_sources, then: false}
      - then: tables.can_reorder

  can_cse:
    doc: The call may be replaced by an equal one that dominates it.
    type: bool
    safe: false
    used_by: [cse, optimize]
    rules:
      # Repeating a kill changes nothing.
      - {when: tables.kill != 'none', then: true}
      - {when: tables.has_new_lanes, then: false, warning: its `lanes` is not classified}
      # The earlier derivative had at least the lanes that the later one has.
      - when: tables.takes_derivative
        then: tables.can_eliminate and (tables.flags_show_constant or not has(facts.reads))
      - then: tables.can_reorder

  flatten:
    doc: >-
      What lets the call leave an arm of an `if` that becomes a select. `free`: nothing is needed.
      `load`: nothing, unless it `reads_indirectly` and indirect loads are not allowed. `kill` and
      `masked`: the branch condition must be ANDed into its condition source, which a plain kill
      gets by taking its conditional form.
    type: [never, free, load, kill, masked]
    safe: [never, kill, masked, load, free]
    used_by: [peephole-select, conditional-discard, optimize]
    rules:
      - {when: tables.kill != 'none', then: kill}
      - {when: not tables.can_eliminate, then: never}
      - {when: tables.has_new_lanes, then: never, warning: its `lanes` is not classified}
      - {when: tables.reads_new_space, then: never, warning: the space it reads is not classified}

      # It may be the branch that made them uniform.
      - when: >-
          tables.needs_uniform_sources and
          not all(s.constant or has(src.value) and s == src.value for s in srcs)
        then: never

      # Lanes that did not take the branch now take part.
      - {when: has(facts.lanes) and tables.fetches_result, then: never}
      - {when: has(facts.lanes) and has(src.condition), then: masked}
      - {when: has(facts.lanes) and facts.lanes == 'active', then: never}
      - {when: has(index.FETCH_INACTIVE) and not index.FETCH_INACTIVE, then: never}
      - {when: has(facts.lanes), then: free}
      - {when: tables.involves_lanes, then: never}

      # These variables are always backed by something, whatever the index.
      - when: >-
          tables.variable_access == 'load' and
          (src.deref.modes in ['shader_in', 'uniform', 'image'] or
           src.deref.modes == 'push_const' and src.deref.constant)
        then: load
      # No store leaves an arm, so a load passes none on its way out.
      - when: not (flags.CAN_REORDER or tables.can_reorder) or tables.sources_may_fault
        then: never
      - {when: tables.fetches_result, then: load}
      - then: free

  reads_indirectly:
    doc: >-
      The call reads memory, a descriptor or a table, and one of its sources is not a constant.
      Barycentric weights do not count, because they choose nothing.
    type: bool
    safe: true
    used_by: [peephole-select, optimize]
    rules:
      - then: >-
          tables.fetches_result and
          not all(s.constant or has(src.barycentric) and s == src.barycentric for s in srcs)

  # Parts of the above.

  fetches_result:
    doc: It reads memory, a descriptor or a table, and does not merely compute.
    type: bool
    private: true
    rules:
      - then: has(facts.reads) or has(facts.queries) or facts.looks_up_state

  reads_written_space:
    doc: Some intrinsic writes the space that this one reads.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.reads) and
          any(has(i.facts.writes) and i.facts.writes == facts.reads for i in intrinsics)

  flags_show_constant:
    doc: Its flags say that its result never changes, and no store can prove them wrong.
    type: bool
    private: true
    rules:
      - then: flags.CAN_ELIMINATE and flags.CAN_REORDER and not tables.reads_written_space

  takes_derivative:
    doc: It takes a difference across the quad, or is lowered to weights that do.
    type: bool
    private: true
    rules:
      - {when: has(facts.lanes), then: "facts.lanes in ['derivative', 'fine_derivative']"}
      - then: has(facts.barycentric.facts.lanes)

  involves_lanes:
    doc: Its result depends on other lanes, and so on where it runs.
    type: bool
    private: true
    rules:
      - then: flags.SUBGROUP or has(facts.lanes) or tables.takes_derivative

  needs_uniform_sources:
    doc: Its sources, other than a `value`, must be the same in all active lanes.
    type: bool
    private: true
    rules:
      - then: >-
          facts.uniform_controls or
          has(facts.varies) and facts.varies == 'never' and any(true for s in srcs)

  sources_may_fault:
    doc: Its sources may name memory, a descriptor or an entry of a table that is not there.
    type: bool
    private: true
    rules:
      - {when: facts.speculates_unasked, then: false}
      - {when: has(index.ACCESS), then: "'can_speculate' not in index.ACCESS"}
      # The same for qualifiers in an index of the database's own.
      - when: "'can_reorder' in tables.read_access"
        then: "'can_speculate' not in tables.read_access"
      - {when: not has(facts.reads), then: tables.fetches_result}
      # Registers and small blocks, which give some value at any offset.
      - when: facts.reads in ['uniform', 'push_const', 'constant', 'driver_register']
        then: false
      # So do slots, but a driver's own way to its inputs may be a fetch from memory.
      - then: facts.reads != 'input' or not has(facts.layout) and any(true for s in srcs)
