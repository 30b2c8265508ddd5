# What five of Mesa's commits added, under names that occur nowhere else in the product. Given to
# `configure --with-extra-defs`, this file is the whole of the change. See docs/catalogue/replay.md.

intrinsics:
  # d29f10a7ca0, interp_deref_at_vertex: 12 files in Mesa.
  peek_corner:
    doc: Reads the value that an input variable has at one vertex of the primitive.
    srcs: [deref: 1, vertex: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      reads: input
      interpolates: true
      offset_form: load_input_vertex
      barycentric: none
      varies: invocation
      stages: [fragment]
      behaves_like: interp_deref_at_vertex

  # f6d5dd825f3, terminate and terminate_if: 6 files.
  bail_out:
    doc: Drops the fragment and ends the invocation.
    facts: {effect: terminate, behaves_like: terminate}
  bail_out_if:
    doc: Drops the fragment and ends the invocation, if the condition is true.
    srcs: [condition: 1]
    facts: {effect: terminate, conditional_of: bail_out, behaves_like: terminate_if}

  # 2d2decc9059, sparse_residency_code_and: 3 files.
  residency_meet:
    doc: Combines two residency codes into one that is resident only if both are.
    srcs: [left: 1, right: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: none, varies: sources, behaves_like: sparse_residency_code_and}

  # 165b7f3a448 and those beside it, SRC_ACCESS and DST_ACCESS: these carry the new indices below.
  ferry_deref:
    doc: Copies between two derefs, with qualifiers for each side.
    srcs: [dst_deref: any, src_deref: any]
    indices: [INTO_RULES, FROM_RULES]
    facts: {reads: deref, writes: deref, layout: typed, behaves_like: copy_deref}
  fetch_deref:
    doc: Reads the scalar or vector that a deref names.
    srcs: [deref: any]
    dest: vec
    indices: [FROM_RULES]
    flags: [CAN_ELIMINATE]
    facts: {reads: deref, layout: typed, behaves_like: load_deref}

  # No commit of Mesa's: a buffer load, to show that merging goes by facts too.
  draw_words:
    doc: Reads from a storage buffer.
    srcs: [resource: any, offset: 1]
    dest: vec
    indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, OFFSET_SHIFT]
    flags: [CAN_ELIMINATE]
    facts: {reads: ssbo, layout: bytes, bindless: false, behaves_like: load_ssbo}

  # Beyond Mesa: interpolations with sources and an index that no pass has heard of.
  peek_corner_tagged:
    doc: Reads an input at one vertex. Its offset form has no tag, and other names.
    srcs: [deref: 1, corner: 1]
    dest: vec
    indices: [CORNER_TAG]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: input, interpolates: true, offset_form: load_input_vertex, varies: invocation,
            barycentric: none, stages: [fragment], behaves_like: interp_deref_at_vertex}
  peek_corner_hinted:
    doc: Reads an input at one vertex. Its offset form takes the hint and the tag.
    srcs: [deref: 1, vertex: 1, hint: 2]
    dest: vec
    indices: [CORNER_TAG]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: input, interpolates: true, offset_form: load_corner_hinted, varies: invocation,
            barycentric: none, stages: [fragment], behaves_like: interp_deref_at_vertex}
  peek_corner_stranded:
    doc: Reads an input at one vertex. Its offset form has no place for the hint.
    srcs: [deref: 1, vertex: 1, hint: 2]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: input, interpolates: true, offset_form: load_input_vertex, varies: invocation,
            barycentric: none, stages: [fragment], behaves_like: interp_deref_at_vertex}
  load_corner_hinted:
    doc: The offset form of peek_corner_hinted.
    srcs: [vertex: 1, offset: 1, hint: 2]
    dest: vec
    indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, CORNER_TAG]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {reads: input, layout: slots, interpolates: true, varies: primitive, stages: [fragment],
            behaves_like: load_input_vertex}

indices:
  CORNER_TAG: {type: uint32, doc: A number that means nothing to any pass.}
  FROM_RULES: {type: access, doc: The qualifiers of what a call reads.}
  INTO_RULES: {type: access, doc: The qualifiers of what a call writes.}

extend:
  tables:
    read_access:
      rules:
        - {when: has(index.FROM_RULES), then: index.FROM_RULES}
    write_access:
      rules:
        - {when: has(index.INTO_RULES), then: index.INTO_RULES}

# 6483fd394e4, descriptor_amd in its three forms: 4 files.
families:
  image:
    members:
      header_words:
        doc: Gives the words by which the hardware knows an image.
        dest: vec
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: descriptor, varies: sources, behaves_like: image_deref_descriptor_amd}

      # No commit of Mesa's: operands that no pass knows, and a member with a form missing.
      tagged_extent:
        doc: Gives the dimensions of a mip level of an image.
        only: [deref, index]
        srcs: [lod: 1, tag: 2]
        dest: vec
        indices: [FROM_RULES]
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: extent, varies: sources, behaves_like: image_deref_size}
        variants: {index: {facts: {behaves_like: image_size}}}
