# Zink, which runs OpenGL on Vulkan.
families:
  constant_load:
    members:
      push_constant_zink:
        doc: Reads one of the fields that Zink keeps in push constants, such as the draw's number.
        srcs: [field: 1]
        indices: [COMPONENT]
        facts: {vendor: zink, reads: push_const, varies: never}

intrinsics:
  is_sparse_resident_zink:
    doc: Whether a sparse fetch found its texels resident. The source must be that very fetch.
    srcs: [fetched: vec]
    dest: {components: 1, bit_sizes: [1]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: zink, varies: sources, reads: none}
