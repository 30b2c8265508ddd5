# What a call does to memory, and to which.
tables:
  memory_access:
    doc: What the call does to the contents of memory. A `copy` is any other read with a write.
    type: [none, load, store, atomic, copy]
    safe: [copy, atomic, store, load, none]
    rules:
      - {when: facts.atomic, then: atomic}
      - {when: has(facts.reads) and has(facts.writes), then: copy}
      - {when: has(facts.writes), then: store}
      - {when: has(facts.reads), then: load}
      - then: none

  memory_space:
    doc: The space that the call writes, or failing that reads.
    for: has(facts.reads) or has(facts.writes)
    type: space
    used_by: [load-store-vectorize]
    rules:
      - {when: has(facts.writes), then: facts.writes}
      - then: facts.reads

  memory_modes:
    doc: >-
      The variable modes that `memory_space` may be. A space without variables borrows a mode that
      it could overlap. Besides equal modes, any two of ssbo, global and image may alias.
    for: has(tables.memory_space)
    type: mode
    safe: all
    used_by: [lower-io-to-scalar]
    rules:
      - {when: tables.memory_space == 'deref' and has(src.deref), then: src.deref.modes}
      - {when: tables.memory_space == 'deref' and has(facts.writes), then: src.dst_deref.modes}
      - {when: tables.memory_space == 'deref', then: src.src_deref.modes}
      - {when: tables.memory_space == 'by_modes' and index.MEMORY_MODES == 0, then: any}
      - {when: tables.memory_space == 'by_modes', then: index.MEMORY_MODES}
      - {when: tables.memory_space == 'input', then: shader_in}
      - when: tables.memory_space == 'output' and tables.may_be_input
        then: [shader_in, shader_out]
      - {when: tables.memory_space == 'shared' and tables.may_be_input, then: [shader_in, shared]}
      - when: tables.memory_space == 'driver_register' and tables.may_be_input
        then: [shader_in, uniform]
      - {when: tables.memory_space == 'output', then: shader_out}
      - {when: tables.memory_space == 'pixel_local', then: any_pixel_local}
      - {when: "tables.memory_space in ['uniform', 'driver_register']", then: uniform}
      - {when: tables.memory_space == 'push_const', then: push_const}
      - {when: tables.memory_space == 'constant', then: constant}
      - {when: tables.memory_space == 'ubo', then: ubo}
      - {when: "tables.memory_space in ['ssbo', 'counter']", then: ssbo}
      - {when: "tables.memory_space in ['global', 'global_constant', 'driver']", then: global}
      - {when: tables.memory_space == 'image', then: image}
      - {when: tables.memory_space == 'shared', then: shared}
      - {when: tables.memory_space == 'task_payload', then: task_payload}
      - {when: tables.memory_space == 'scratch', then: shader_temp}
      - {when: tables.memory_space == 'register', then: function_temp}
      - {when: tables.memory_space == 'object', then: any_temp}
      - {then: any, warning: its space is not classified}

  read_modes:
    doc: The variable modes that the call may read.
    type: mode
    safe: all
    used_by: [gather-info, load-store-vectorize, schedule]
    rules:
      - {when: tables.has_new_effect, then: any, warning: its `effect` is not classified}
      - when: has(facts.reads) and facts.reads == 'deref' and has(src.src_deref)
        then: src.src_deref.modes
      - {when: has(facts.reads) and facts.reads == tables.memory_space, then: tables.memory_modes}
      - {when: has(facts.reads), then: any}
      - when: flags.CAN_REORDER or flags.SUBGROUP or has(facts.lanes) or not flags.CAN_ELIMINATE
        then: 0
      # Its result changes, and it does not say with what.
      - then: any

  write_modes:
    doc: The variable modes that the call may write.
    type: mode
    safe: all
    used_by: [gather-info, load-store-vectorize, schedule, lower-images]
    rules:
      - {when: tables.has_new_effect, then: any, warning: its `effect` is not classified}
      - {when: has(facts.writes), then: tables.memory_modes}
      - then: 0

  writes_external_memory:
    doc: >-
      The call may write memory that the application can read. What a shader that it calls writes
      counts for that shader.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - {when: tables.writes_new_space, then: true, warning: the space it writes is not classified}
      # MEMORY_MODES says what a buffer write may alias, not who else can see the buffer.
      - when: >-
          has(facts.writes) and facts.writes in ['ssbo', 'global', 'image', 'counter', 'by_modes']
        then: true
      - when: has(facts.writes) and facts.writes == 'deref'
        then: "'ssbo' in tables.memory_modes or 'global' in tables.memory_modes"
      - {when: has(facts.writes) or has(facts.effect) or flags.CAN_ELIMINATE, then: false}

  may_read_any_input:
    doc: The call may read inputs by an addressing of its own, so any slot may be among them.
    type: bool
    safe: true
    used_by: [gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - {when: tables.reads_new_space, then: true, warning: the space it reads is not classified}
      - {when: not has(facts.reads) or tables.names_its_slots, then: false}
      - {when: facts.reads == 'by_modes', then: "'shader_in' in tables.read_modes"}
      - then: facts.reads == 'input' or tables.may_be_input

  may_access_any_output:
    doc: The call may read or write outputs by an addressing of its own.
    type: bool
    safe: true
    used_by: [gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - {when: tables.reads_new_space, then: true, warning: the space it reads is not classified}
      - {when: tables.writes_new_space, then: true, warning: the space it writes is not classified}
      - {when: not has(tables.memory_space) or tables.names_its_slots, then: false}
      - {when: tables.memory_space == 'by_modes', then: "'shader_out' in tables.memory_modes"}
      - then: tables.memory_space == 'output' or has(facts.reads) and facts.reads == 'output'

  # A database that adds an index of type `access` extends the next two tables, and passes follow.

  read_access:
    doc: The qualifiers of the read that the call makes.
    type: access
    used_by: [load-store-vectorize, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, link-varyings, lower-var-copies]
    rules:
      - {when: has(index.SRC_ACCESS), then: index.SRC_ACCESS}
      - when: has(index.ACCESS) and (has(facts.reads) or not has(facts.writes))
        then: index.ACCESS
      - then: 0

  write_access:
    doc: The qualifiers of the write that the call makes.
    type: access
    used_by: [load-store-vectorize, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, link-varyings, lower-var-copies]
    rules:
      - {when: has(index.DST_ACCESS), then: index.DST_ACCESS}
      - {when: has(index.ACCESS) and has(facts.writes), then: index.ACCESS}
      - then: 0

  is_volatile:
    doc: The call makes a volatile access.
    type: bool
    safe: true
    used_by: [lower-io, lower-io-arrays-to-elements, lower-io-to-scalar, lower-io-to-vector,
              lower-io-to-temporaries, link-varyings, lower-array-deref-of-vec]
    rules:
      - then: "'volatile' in tables.read_access or 'volatile' in tables.write_access"

  access_is_indivisible:
    doc: The call may make an indivisible access, which must be neither split nor widened.
    type: bool
    safe: true
    used_by: [lower-io, lower-io-arrays-to-elements, lower-io-to-scalar, lower-io-to-vector,
              lower-io-to-temporaries, link-varyings, lower-array-deref-of-vec]
    rules:
      - then: >-
          facts.atomic or tables.updates_in_place or
          'atomic' in tables.read_access or 'atomic' in tables.write_access

  has_byte_offset:
    doc: >-
      The call touches only the bytes of its data, which lie side by side from its offset, and the
      offset counts bytes. The other sources say in which buffer.
    type: bool
    safe: false
    used_by: [load-store-vectorize]
    rules:
      - {when: tables.has_new_layout, then: false, warning: its `layout` is not classified}
      - {when: has(index.OFFSET_SHIFT) and index.OFFSET_SHIFT != 0, then: false}
      - then: tables.is_packed_at_offset

  has_shifted_offset:
    doc: As `has_byte_offset`, but the offset must be shifted left by OFFSET_SHIFT to count bytes.
    type: bool
    safe: false
    used_by: [load-store-vectorize, lower-io-to-scalar]
    rules:
      - then: tables.is_packed_at_offset and has(index.OFFSET_SHIFT) and index.OFFSET_SHIFT != 0

  vectorize:
    doc: >-
      Whether neighbouring calls of this intrinsic may become one. They must agree in every source
      but the value and the offset or deref. `tracked` accesses only stand in the way of others.
    type: [none, tracked, load, store]
    safe: tracked
    used_by: [load-store-vectorize]
    rules:
      - {when: tables.memory_access == 'none', then: none}
      - when: >-
          not (tables.has_byte_offset or tables.has_shifted_offset) and
          tables.variable_access not in ['load', 'store']
        then: tracked
      # Doing it once is not the same as doing it twice.
      - when: tables.side_effect != 'none' or tables.is_volatile or tables.access_is_indivisible
        then: tracked
      - when: "'keep_scalar' in tables.read_access or 'keep_scalar' in tables.write_access"
        then: tracked
      - {when: tables.memory_access == 'load', then: load}
      # Two stores may leave a gap between them, which takes a mask.
      - {when: tables.memory_access == 'store' and has(index.WRITE_MASK), then: store}
      - then: tracked

  # Parts of the above.

  is_packed_at_offset:
    doc: It touches only the bytes of its data, which lie side by side from its offset.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.layout) and facts.layout == 'bytes' and has(tables.offset_src) and
          tables.memory_access in ['load', 'store', 'atomic']

  updates_in_place:
    doc: It reads and writes one space that others can see, and is no copy, so it may be an atomic.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.reads) and has(facts.writes) and facts.reads == facts.writes and
          facts.reads != 'object' and not has(src.src_deref)

  may_be_input:
    doc: What it reads may be the inputs of the stage, although its `reads` names another space.
    type: bool
    private: true
    rules:
      - {when: not has(facts.reads) or has(facts.writes), then: false}
      - {when: has(facts.may_read_input), then: facts.may_read_input}
      - {when: facts.reads == 'output', then: not has(index.IO_SEMANTICS)}
      - then: has(facts.vendor) and facts.reads in ['shared', 'driver_register']

  names_its_slots:
    doc: If it accesses inputs or outputs, its deref or its IO_SEMANTICS says which.
    type: bool
    private: true
    rules:
      - then: has(src.deref) or tables.io_access != 'none'
