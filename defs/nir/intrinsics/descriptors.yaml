# Finding a resource, and asking about a buffer without reading it.
intrinsics:
  vulkan_resource_index:
    doc: Names one element of a binding of a descriptor set.
    srcs: [element: 1]
    dest: vec
    indices: [DESC_SET, BINDING, DESC_TYPE, RESOURCE_TYPE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, bindless: false, reads: none, snapshot_indices: 3}
  vulkan_resource_reindex:
    doc: Names the element that lies `step` further on in the same binding.
    srcs: [resource_index: vec, step: 1]
    dest: vec
    indices: [DESC_TYPE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}
  load_vulkan_descriptor:
    doc: Turns a resource index into the descriptor or pointer that accesses use.
    srcs: [resource_index: any]
    dest: vec
    indices: [DESC_TYPE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: descriptor, varies: sources}
  is_null_descriptor:
    doc: Tells whether nothing is bound to a buffer or image.
    srcs: [resource: any]
    dest: {components: 1, bit_sizes: [1]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: descriptor, varies: sources, bindless: false}

  get_ssbo_size:
    doc: Gives the size of a storage buffer in bytes.
    srcs: [resource: any]
    dest: 1
    indices: [ACCESS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: extent, varies: location, bindless: false}
  get_ubo_size:
    doc: Gives the size of a uniform buffer in bytes.
    srcs: [resource: any]
    dest: 1
    indices: [ACCESS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: extent, varies: sources, bindless: false, snapshot_indices: 0}
  load_ssbo_address:
    doc: Gives the address of a byte of a storage buffer.
    srcs: [resource: 1, offset: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {queries: address, varies: sources, bindless: false}
