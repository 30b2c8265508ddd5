# Access to variables through derefs, before they are lowered to offsets.
intrinsics:
  load_deref:
    doc: Reads the scalar or vector that a deref names.
    srcs: [deref: any]
    dest: vec
    indices: [ACCESS]
    flags: [CAN_ELIMINATE]
    facts: {reads: deref, layout: typed}
  store_deref:
    doc: Writes the components in WRITE_MASK of the scalar or vector that a deref names.
    srcs: [deref: any, value: vec]
    indices: [WRITE_MASK, ACCESS]
    facts: {writes: deref, layout: typed}
  copy_deref:
    doc: Copies between two derefs of the same type, which may hold array wildcards.
    srcs: [dst_deref: any, src_deref: any]
    indices: [DST_ACCESS, SRC_ACCESS]
    facts: {reads: deref, writes: deref, layout: typed}
  memcpy_deref:
    doc: Copies `size` bytes between two derefs, whatever their types.
    srcs: [dst_deref: any, src_deref: any, size: 1]
    indices: [DST_ACCESS, SRC_ACCESS]
    facts: {reads: deref, writes: deref}

  deref_buffer_array_length:
    doc: Gives the length of the unsized array that ends a buffer.
    srcs: [deref: any]
    dest: 1
    indices: [ACCESS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      queries: length
      divergent_if: src.deref.divergent and 'non_uniform' in index.ACCESS
  deref_implicit_array_length:
    doc: Gives the length of an array whose size is settled only when the program is linked.
    srcs: [deref: any]
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: length, varies: sources}
  deref_mode_is:
    doc: Tells whether a generic deref points into the one mode in MEMORY_MODES.
    srcs: [deref: any]
    dest: 1
    indices: [MEMORY_MODES]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}
  addr_mode_is:
    doc: Tells whether a generic address points into the one mode in MEMORY_MODES.
    srcs: [pointer: any]
    dest: 1
    indices: [MEMORY_MODES]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}

families:
  # A fragment input evaluated somewhere other than where its qualifiers say.
  interpolation:
    variants:
      deref:
        name: interp_deref_{member}
        srcs: [deref: 1]
        dest: vec
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {reads: input, interpolates: true, varies: invocation, stages: [fragment]}
    members:
      at_centroid:
        doc: Interpolates an input variable at the centroid of the covered samples.
        facts: {offset_form: load_interpolated_input, barycentric: load_barycentric_centroid}
      at_sample:
        doc: Interpolates an input variable at the given sample.
        srcs: [sample: 1]
        facts: {offset_form: load_interpolated_input, barycentric: load_barycentric_at_sample}
      at_offset:
        doc: Interpolates an input variable at a displacement from the pixel's centre.
        srcs: [displacement: 2]
        facts: {offset_form: load_interpolated_input, barycentric: load_barycentric_at_offset}
      at_vertex:
        doc: Reads the value that an input variable has at one vertex of the primitive.
        srcs: [vertex: 1]
        facts: {offset_form: load_input_vertex, barycentric: none}
