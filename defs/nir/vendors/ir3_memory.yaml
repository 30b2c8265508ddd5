# Qualcomm Adreno: buffers, global memory, and the constant file that a preamble fills.
families:
  constant_load:
    members:
      # The constant file. Places in it count 32-bit words.
      const_ir3:
        doc: Reads the constant file.
        srcs: [offset: 1]
        indices: [BASE]
        facts: {vendor: ir3, reads: driver_register, varies: sources, may_read_input: false}
        waive: {reordered_read_is_constant: Mesa flags it so because only a preamble stores here.}

  load:
    members:
      # Storage buffers. `offset` is `byte_offset` again, in the units that OFFSET_SHIFT gives.
      ssbo_ir3:
        doc: Reads a storage buffer, given the offset both in bytes and in elements.
        srcs: [resource: 1, byte_offset: 1, offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET, OFFSET_SHIFT]
        facts: {vendor: ir3, reads: ssbo, varies: location, bindless: false}
      uav_ir3:
        doc: Reads from one record of a buffer whose descriptor gives the size of a record.
        srcs: [resource: 1, record_and_offset: 2]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: ir3, reads: ssbo, varies: location, bindless: false}

      # Global memory. `offset` counts 32-bit words.
      global_ir3:
        doc: Reads global memory at a base address plus an offset in words.
        srcs: [address: 1, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, RANGE_BASE, RANGE]
        facts: {vendor: ir3, reads: global, varies: location, other_signature: load_global_2x32_ir3}
      global_2x32_ir3:
        doc: Reads global memory at an address in two halves plus an offset, as until 25.1.
        srcs: [address: 2, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, RANGE_BASE, RANGE]
        facts: {vendor: ir3, reads: global, varies: location, signature_of: load_global_ir3}

      # The on-chip memory through which a vertex stage feeds a control or geometry shader.
      shared_ir3:
        doc: Reads what the previous geometry stage left in on-chip memory.
        srcs: [offset: 1]
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: ir3, reads: shared, varies: location, may_read_input: true}

  store:
    members:
      # Storage buffers.
      ssbo_ir3:
        doc: Writes a storage buffer, given the offset both in bytes and in elements.
        srcs: [resource: 1, byte_offset: 1, offset: 1]
        indices: [BASE, WRITE_MASK, ACCESS, ALIGN_MUL, ALIGN_OFFSET, OFFSET_SHIFT]
        facts: {vendor: ir3, writes: ssbo, bindless: false, effect: null}

      # Global memory.
      global_ir3:
        doc: Writes global memory at a base address plus an offset in words.
        srcs: [address: 1, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: ir3, writes: global, effect: null, other_signature: store_global_2x32_ir3}
      global_2x32_ir3:
        doc: Writes global memory at an address in two halves plus an offset, as until 25.1.
        srcs: [address: 2, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: ir3, writes: global, signature_of: store_global_ir3, effect: null}

      # The on-chip memory through which a vertex stage feeds a control or geometry shader.
      shared_ir3:
        doc: Writes on-chip memory for the next geometry stage.
        srcs: [offset: 1]
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: ir3, writes: shared, effect: null}

      # The constant file.
      const_ir3:
        doc: Writes the constant file at BASE, in a preamble.
        indices: [BASE]
        facts: {vendor: ir3, writes: driver_register, effect: null}

intrinsics:
  # Storage buffers.
  ssbo_atomic_ir3:
    doc: Applies ATOMIC_OP to a storage buffer, and gives the old value.
    srcs: [resource: 1, byte_offset: 1, value: 1, offset: 1]
    dest: 1
    indices: [ACCESS, ATOMIC_OP, OFFSET_SHIFT]
    facts: {vendor: ir3, reads: ssbo, writes: ssbo, atomic: true, bindless: false, effect: null}
  ssbo_atomic_swap_ir3:
    doc: Compares and swaps in a storage buffer, and gives the old value.
    srcs: [resource: 1, byte_offset: 1, compare: 1, value: 1, offset: 1]
    dest: 1
    indices: [ACCESS, ATOMIC_OP, OFFSET_SHIFT]
    facts: {vendor: ir3, reads: ssbo, writes: ssbo, atomic: true, bindless: false, effect: null}

  # Global memory, at an address in two halves.
  global_atomic_ir3:
    doc: Applies ATOMIC_OP at an address, and gives the old value.
    srcs: [address: 2, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts:
      {vendor: ir3, reads: global, writes: global, atomic: true, replaced_by: global_atomic,
       effect: null}
  global_atomic_swap_ir3:
    doc: Compares and swaps at an address, and gives the old value.
    srcs: [address: 2, compare: 1, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts:
      {vendor: ir3, reads: global, writes: global, atomic: true, replaced_by: global_atomic_swap,
       effect: null}

  # The preamble, which runs once before the main shader.
  preamble_start_ir3:
    doc: Whether this wave is the one that must run the preamble.
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: subgroup, lanes: active}
  preamble_end_ir3:
    doc: Ends the preamble, so that the main shader may use what it wrote.
    facts: {vendor: ir3, effect: barrier}

  # The constant file.
  copy_ubo_to_uniform_ir3:
    doc: Copies RANGE vec4s from a uniform buffer into the constant file at BASE.
    srcs: [resource: 1, first_vec4: 1]
    indices: [BASE, RANGE]
    facts: {vendor: ir3, reads: ubo, writes: driver_register, bindless: false, effect: null}
  copy_global_to_uniform_ir3:
    doc: Copies RANGE vec4s, from BASE bytes past an address, to RANGE_BASE in the constant file.
    srcs: [address: 1]
    indices: [BASE, RANGE_BASE, RANGE]
    facts:
      {vendor: ir3, reads: global, writes: driver_register, effect: null,
       other_signature: copy_global_2x32_to_uniform_ir3}
  copy_global_2x32_to_uniform_ir3:
    doc: Copies into the constant file from an address in two halves, as until 25.1.
    srcs: [address: 2]
    indices: [BASE, RANGE_BASE, RANGE]
    facts:
      effect: null
      vendor: ir3
      reads: global
      writes: driver_register
      signature_of: copy_global_to_uniform_ir3
  copy_push_const_to_uniform_ir3:
    doc: Copies RANGE words of the push constants, from BASE on, into the constant file.
    srcs: [destination: 1]
    indices: [BASE, RANGE]
    facts: {vendor: ir3, reads: push_const, writes: driver_register, effect: null}

  # Descriptors.
  bindless_resource_ir3:
    doc: Makes the handle of a descriptor from its place in set DESC_SET.
    srcs: [descriptor_index: 1]
    dest: 1
    indices: [DESC_SET]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, bindless: true, varies: sources, reads: none}
  prefetch_sam_ir3:
    doc: Warms the cache with the descriptors of a texture and a sampler.
    srcs: [texture_handle: 1, sampler_handle: 1]
    flags: [CAN_REORDER]
    facts: {vendor: ir3, effect: none}
  prefetch_tex_ir3:
    doc: Warms the cache with the descriptor of a texture, image or storage buffer.
    srcs: [resource: 1]
    flags: [CAN_REORDER]
    facts: {vendor: ir3, effect: none, bindless: false}
  prefetch_ubo_ir3:
    doc: Warms the cache with the descriptor of a uniform buffer.
    srcs: [resource: 1]
    flags: [CAN_REORDER]
    facts: {vendor: ir3, effect: none, bindless: false}

  # Ray tracing.
  ray_intersection_ir3:
    doc: Tests a ray, given as origin, t_min, direction and t_max, against one node of a BVH.
    srcs: [bvh_base: 2, node: 1, ray: 8, flags: 1]
    dest: 5
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, reads: global_constant, varies: sources}
