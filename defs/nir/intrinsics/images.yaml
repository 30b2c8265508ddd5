# Storage images, and helpers for textures. Each member of `image` comes in three forms; see
# ../families.yaml. A `coord` always has four components, and the image's shape says how many count.
families:
  image:
    members:
      load:
        doc: Reads a texel.
        srcs: [coord: 4, sample: 1, lod: 1]
        dest: vec
        indices: [DEST_TYPE]
        flags: [CAN_ELIMINATE]
        facts: {reads: image}
      sparse_load:
        doc: Reads a texel, with a residency code as one more component.
        srcs: [coord: 4, sample: 1, lod: 1]
        dest: vec
        indices: [DEST_TYPE]
        flags: [CAN_ELIMINATE]
        facts: {reads: image}
      samples_identical:
        doc: Tells whether all samples of a texel are known to hold the same colour.
        srcs: [coord: 4]
        dest: 1
        flags: [CAN_ELIMINATE]
        facts: {reads: image}
      store:
        doc: Writes a texel.
        srcs: [coord: 4, sample: 1, value: vec, lod: 1]
        indices: [SRC_TYPE]
        facts: {writes: image}
      atomic:
        doc: Combines a value into a texel by ATOMIC_OP, and gives what was there.
        srcs: [coord: 4, sample: 1, value: 1]
        dest: 1
        indices: [ATOMIC_OP]
        facts: {reads: image, writes: image, atomic: true}
      atomic_swap:
        doc: Writes a texel if it equals `compare`, and gives what was there.
        srcs: [coord: 4, sample: 1, compare: 1, value: 1]
        dest: 1
        indices: [ATOMIC_OP]
        facts: {reads: image, writes: image, atomic: true}

      size:
        doc: Gives the dimensions of a mip level of an image, and its number of layers.
        srcs: [lod: 1]
        dest: vec
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: extent, varies: sources}
      levels:
        doc: Gives the number of mip levels of an image.
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: extent, varies: sources}
      samples:
        doc: Gives the number of samples in each texel of an image.
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: extent, varies: sources}
      format:
        doc: Gives OpenCL's code for the type of an image's channels.
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: format, varies: sources}
      order:
        doc: Gives OpenCL's code for the order of an image's channels.
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: format, varies: sources}
      texel_address:
        doc: Gives the address of a texel in memory.
        srcs: [coord: 4, sample: 1]
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {queries: address, varies: location}

intrinsics:
  is_sparse_texels_resident:
    doc: Tells whether a residency code says that all the texels read were resident.
    srcs: [code: 1]
    dest: {components: 1, bit_sizes: [1, 32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}
  sparse_residency_code_and:
    doc: Combines two residency codes into one that is resident only if both are.
    srcs: [first: 1, second: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}

  load_texture_scale:
    doc: Gives one over the size of a rectangle texture, to normalise its coordinates.
    srcs: [sampler_index: 1]
    dest: 2
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, looks_up_state: true}
  load_sampler_lod_parameters:
    doc: Gives a sampler's least level of detail, its greatest, and its bias.
    srcs: [sampler_index: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, looks_up_state: true}
  deref_texture_src:
    doc: Stands for a texture operand until inlining shows whether it is bound or bindless.
    srcs: [deref: 1]
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}
