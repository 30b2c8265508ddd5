# A driver's own intrinsics on top of the catalogue. It states only the facts that 1.0 asked for.
format: 1
name: driver
include: [nir.yaml]

indices:
  FROM_ACCESS: {type: access, doc: The qualifiers of the read.}
  OUR_HINT: {type: uint32, default: 5, doc: A new index of an existing intrinsic.}

facts:
  our_unit: {type: uint8, default: 0, doc: Which unit runs it.}

families:
  image:
    members:
      our_layers:
        doc: Gives the number of layers of an image.
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: extent, varies: sources}

intrinsics:
  our_interp_at_corner:
    doc: Reads an input variable at one corner of the primitive.
    srcs: [deref: 1, vertex: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      reads: input
      interpolates: true
      varies: invocation
      offset_form: load_input_vertex
      stages: [fragment]
      behaves_like: interp_deref_at_vertex
  our_parity:
    doc: Tells whether a value has an odd number of bits set.
    srcs: [value: vec]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, our_unit: 2}
  our_abandon:
    doc: Drops the fragment and ends the invocation.
    facts: {effect: terminate, behaves_like: terminate}
  our_abandon_if:
    doc: The same, if the condition is true.
    srcs: [condition: 1]
    facts: {effect: terminate, conditional_of: our_abandon, behaves_like: terminate_if}
  our_fetch_deref:
    doc: Copies between two derefs of the same type.
    srcs: [dst_deref: any, src_deref: any]
    indices: [DST_ACCESS, FROM_ACCESS]
    facts: {reads: deref, writes: deref, layout: typed, behaves_like: copy_deref}
  our_load:
    doc: Reads a buffer.
    srcs: [resource: 1, offset: 1]
    dest: vec
    indices: [ACCESS]
    flags: [CAN_ELIMINATE]
    facts: {reads: ssbo}
  our_load_shared:
    doc: Reads shared memory that the driver never writes.
    srcs: [offset: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: shared}
  our_store:
    doc: Writes memory.
    srcs: [value: vec, address: 1]
    facts: {writes: global}
  our_swap:
    doc: Reads and writes memory.
    srcs: [address: 1, value: 1]
    dest: 1
    facts: {reads: global, writes: global, varies: invocation}
  our_clock:
    doc: Reads a counter.
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {divergent_if: tables.spans_subgroups}
    overrides: {schedule: {then: barrier, because: It times the work around it.}}
  our_signal:
    doc: Tells the firmware something.
    facts: {effect: opaque}

tables:
  our_cost:
    doc: Reads the catalogue's tables, its helpers too.
    type: uint8
    rules:
      - {when: has(tables.may_tear) and tables.may_tear, then: 9}
      - {when: tables.can_reorder, then: facts.our_unit}
      - {then: 3}

extend:
  types:
    image_dim: {enum: {our_dim: 100}}
  intrinsics:
    load_ssbo: {indices: [OUR_HINT]}
  tables:
    read_access:
      rules:
        - {when: has(index.FROM_ACCESS), then: index.FROM_ACCESS}
