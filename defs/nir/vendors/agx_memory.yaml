# Apple GPUs: global memory, descriptors, vertex buffers and cache fences.
families:
  system_value:
    members:
      # The driver's tables.
      root_agx:
        doc: The address of the root table, from which all other state is reached.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: agx, varies: never, system_value: none}
      descriptor_set_agx:
        doc: The address of descriptor set DESC_SET.
        dest: {components: 1, bit_sizes: [64]}
        indices: [DESC_SET]
        facts: {vendor: agx, varies: never, bindless: false, system_value: none}

  constant_load:
    members:
      # Global memory. `element` counts values of FORMAT, and BASE shifts it further to the left.
      constant_agx:
        doc: Reads an element of a constant array and converts it from FORMAT.
        srcs: [address: 1, element: 1]
        indices: [ACCESS, BASE, FORMAT, SIGN_EXTEND]
        facts: {vendor: agx, reads: global_constant, varies: sources}

      # The driver's tables.
      sysval_agx:
        doc: The driver's value at BINDING in table DESC_SET or, with FLAGS, the uniform holding it.
        indices: [DESC_SET, BINDING, FLAGS]
        facts: {vendor: agx, reads: uniform, varies: never, bindless: false}

  load:
    members:
      # Global memory.
      agx:
        doc: Reads an element of an array in global memory and converts it from FORMAT.
        srcs: [address: 1, element: 1]
        indices: [ACCESS, BASE, FORMAT, SIGN_EXTEND]
        facts: {vendor: agx, reads: global, varies: invocation, lanes: none}

  store:
    members:
      # Global memory.
      agx:
        doc: Converts a value to FORMAT and writes it to an element of an array in global memory.
        srcs: [address: 1, element: 1]
        indices: [ACCESS, BASE, FORMAT, SIGN_EXTEND]
        facts: {vendor: agx, writes: global, effect: null}

intrinsics:
  # Atomics. `element` counts words.
  global_atomic_agx:
    doc: Applies ATOMIC_OP to an element of an array in global memory; gives the old value.
    srcs: [address: 1, element: 1, value: 1]
    dest: 1
    indices: [ATOMIC_OP, SIGN_EXTEND]
    facts: {vendor: agx, reads: global, writes: global, atomic: true, effect: null}
  global_atomic_swap_agx:
    doc: Compares and swaps an element of an array in global memory; gives the old value.
    srcs: [address: 1, element: 1, compare: 1, value: 1]
    dest: 1
    indices: [ATOMIC_OP, SIGN_EXTEND]
    facts: {vendor: agx, reads: global, writes: global, atomic: true, effect: null}

  # Handles of textures and samplers.
  load_texture_handle_agx:
    doc: The bindless handle of a bound texture.
    srcs: [texture_index: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: agx, varies: sources, looks_up_state: true,
       other_signature: load_texture_handle_pair_agx}
  load_sampler_handle_agx:
    doc: The bindless handle of a bound sampler.
    srcs: [sampler_index: 1]
    dest: {components: 1, bit_sizes: [16]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, varies: sources, looks_up_state: true}
  load_from_texture_handle_agx:
    doc: The address of the descriptor that a bindless texture handle stands for.
    srcs: [resource: 1]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: agx, queries: descriptor, varies: sources, bindless: false,
       other_signature: load_from_texture_handle_pair_agx}
  load_texture_handle_pair_agx:
    doc: The handle of a bound texture as a table and an offset, as it was until 25.1.
    srcs: [texture_index: 1]
    dest: {components: 2, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: agx, varies: sources, signature_of: load_texture_handle_agx, looks_up_state: true}
  load_from_texture_handle_pair_agx:
    doc: The address of the descriptor that a handle of two words stands for.
    srcs: [resource: 2]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      bindless: false
      vendor: agx
      queries: descriptor
      varies: sources
      signature_of: load_from_texture_handle_agx
  bindless_image_agx:
    doc: Makes a texture or image handle from a byte offset into the heap in uniform DESC_SET.
    srcs: [heap_offset: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [DESC_SET]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, bindless: true, varies: sources, reads: none}
  bindless_sampler_agx:
    doc: Makes a sampler handle, from both its place in set DESC_SET and its place in the heap.
    srcs: [set_offset: 1, heap_index: 1]
    dest: {components: 1, bit_sizes: [16]}
    indices: [DESC_SET]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, bindless: true, varies: sources, reads: none}

  # Vertex buffers, which the shader fetches from itself.
  load_vbo_base_agx:
    doc: The address of the first element of a vertex attribute.
    srcs: [attribute: 1]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, varies: sources, looks_up_state: true}
  load_vbo_stride_agx:
    doc: The distance between elements of a vertex attribute.
    srcs: [attribute: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, varies: sources, looks_up_state: true}
  load_attrib_clamp_agx:
    doc: The last element of a vertex attribute that is within its buffer.
    srcs: [attribute: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, varies: sources, looks_up_state: true}

  # Fences. The texture cache sees neither the pixel back end (PBE) nor plain stores without one.
  fence_pbe_to_tex_agx:
    doc: Lets later texture reads see what was written through the pixel back end.
    facts: {vendor: agx, effect: barrier}
  fence_pbe_to_tex_pixel_agx:
    doc: Lets later texture reads see a fragment's image writes, under fragment interlock.
    facts: {vendor: agx, effect: barrier}
  fence_mem_to_tex_agx:
    doc: Lets later texture reads see what global stores and atomics wrote.
    facts: {vendor: agx, effect: barrier}
