# What a call does to memory, and to which.
tables:
  memory_access:
    doc: What the call does to the contents of memory. A `copy` is any other read with a write.
    type: [none, load, store, atomic, copy]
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
    rules:
      - {when: has(facts.writes), then: facts.writes}
      - then: facts.reads

  memory_modes:
    doc: >-
      The variable modes that `memory_space` may be. A space without variables borrows a mode that
      it could overlap. Besides equal modes, any two of ssbo, global and image may alias.
    for: has(tables.memory_space)
    type: mode
    rules:
      - {when: tables.memory_space == 'deref' and has(src.deref), then: src.deref.modes}
      - {when: tables.memory_space == 'deref' and has(facts.writes), then: src.dst_deref.modes}
      - {when: tables.memory_space == 'deref', then: src.src_deref.modes}
      - {when: tables.memory_space == 'by_modes' and index.MEMORY_MODES == 0, then: any}
      - {when: tables.memory_space == 'by_modes', then: index.MEMORY_MODES}
      - {when: tables.memory_space == 'input', then: shader_in}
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

  read_modes:
    doc: The variable modes that the call may read.
    type: mode
    rules:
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
    rules:
      - {when: has(facts.writes), then: tables.memory_modes}
      - then: 0

  writes_external_memory:
    doc: >-
      The call may write memory that the application can read. What a shader that it calls writes
      counts for that shader.
    type: bool
    rules:
      # MEMORY_MODES says what a buffer write may alias, not who else can see the buffer.
      - when: >-
          has(facts.writes) and facts.writes in ['ssbo', 'global', 'image', 'counter', 'by_modes']
        then: true
      - when: has(facts.writes) and facts.writes == 'deref'
        then: "'ssbo' in tables.memory_modes or 'global' in tables.memory_modes"
      - {when: has(facts.writes) or has(facts.effect) or flags.CAN_ELIMINATE, then: false}

  # A database that adds an index of type `access` extends the next two tables, and passes follow.

  read_access:
    doc: The qualifiers of the read that the call makes.
    type: access
    rules:
      - {when: has(index.SRC_ACCESS), then: index.SRC_ACCESS}
      - when: has(index.ACCESS) and (has(facts.reads) or not has(facts.writes))
        then: index.ACCESS
      - then: 0

  write_access:
    doc: The qualifiers of the write that the call makes.
    type: access
    rules:
      - {when: has(index.DST_ACCESS), then: index.DST_ACCESS}
      - {when: has(index.ACCESS) and has(facts.writes), then: index.ACCESS}
      - then: 0

  is_volatile:
    doc: The call makes a volatile access.
    type: bool
    rules:
      - then: "'volatile' in tables.read_access or 'volatile' in tables.write_access"

  has_byte_offset:
    doc: >-
      The call touches only the bytes of its data, which lie side by side from its offset. The
      other sources say in which buffer.
    type: bool
    rules:
      - then: >-
          has(facts.layout) and facts.layout == 'bytes' and has(tables.offset_src) and
          tables.memory_access in ['load', 'store', 'atomic']

  vectorize:
    doc: >-
      Whether neighbouring calls of this intrinsic may become one. They must agree in every source
      but the value and the offset or deref. `tracked` accesses only stand in the way of others.
    type: [none, tracked, load, store]
    rules:
      - {when: tables.memory_access == 'none', then: none}
      - when: not tables.has_byte_offset and tables.variable_access not in ['load', 'store']
        then: tracked
      # Doing it once is not the same as doing it twice.
      - {when: tables.side_effect != 'none' or tables.is_volatile, then: tracked}
      - when: >-
          'keep_scalar' in tables.read_access or 'keep_scalar' in tables.write_access or
          'atomic' in tables.read_access or 'atomic' in tables.write_access
        then: tracked
      - {when: tables.memory_access == 'load', then: load}
      # Two stores may leave a gap between them, which takes a mask.
      - {when: tables.memory_access == 'store' and has(index.WRITE_MASK), then: store}
      - then: tracked
