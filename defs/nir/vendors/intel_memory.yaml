# Intel GPUs: buffers, block accesses, images and the URB.
families:
  system_value:
    members:
      # The unified return buffer (URB), which carries data between stages.
      urb_input_handle_intel:
        doc: The handle of the URB entry that holds the patch or task payload being read.
        facts: {vendor: intel, varies: invocation, system_value: none}
      urb_output_handle_intel:
        doc: The handle of the URB entry that receives the outputs.
        facts: {vendor: intel, varies: invocation, system_value: none}

  constant_load:
    members:
      # Uniform block loads. The subgroup names one place, and every lane gets the whole vector.
      global_constant_uniform_block_intel:
        doc: Reads constant global memory once for the whole subgroup.
        srcs: [address: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, BASE]
        facts:
          snapshot_indices: 3
          vendor: intel
          reads: global_constant
          layout: bytes
          divergent_if: &differs_between_subgroups >-
            any(s.divergent for s in srcs) and ('across_subgroups' in context.divergence_options or
            'multiple_workgroup_per_compute_subgroup' in context.divergence_options)
      ubo_uniform_block_intel:
        doc: Reads a uniform buffer once for the whole subgroup.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, BASE, RANGE, RANGE_BASE]
        facts:
          snapshot_indices: 5
          vendor: intel
          reads: ubo
          layout: bytes
          divergent_if: *differs_between_subgroups
          bindless: false

  load:
    members:
      # Storage buffers, with the constant offset that Xe2 can encode.
      ssbo_intel:
        doc: Reads a storage buffer at `offset` plus BASE.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, BASE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: intel, reads: ssbo, layout: bytes, varies: location, bindless: false}

      # Block accesses. The subgroup names one place, and consecutive elements go to consecutive
      # lanes.
      deref_block_intel:
        doc: Reads a block through a pointer and deals it out to the lanes.
        srcs: [deref: any]
        indices: [ACCESS]
        facts: {vendor: intel, reads: deref, lanes: active, varies: invocation}
      global_block_intel:
        doc: Reads a block of global memory and deals it out to the lanes.
        srcs: [address: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: intel, reads: global, lanes: active, varies: invocation}
      ssbo_block_intel:
        doc: Reads a block of a storage buffer and deals it out to the lanes.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: intel, reads: ssbo, lanes: active, varies: invocation, bindless: false}
      shared_block_intel:
        doc: Reads a block of shared memory and deals it out to the lanes.
        srcs: [offset: 1]
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET]
        facts:
          {vendor: intel, reads: shared, lanes: active, varies: invocation, may_read_input: false}

      # Uniform block loads.
      ssbo_uniform_block_intel:
        doc: Reads a storage buffer once for the whole subgroup.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, BASE]
        facts:
          vendor: intel
          reads: ssbo
          layout: bytes
          divergent_if: *differs_between_subgroups
          bindless: false
      shared_uniform_block_intel:
        doc: Reads shared memory once for the whole subgroup.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts:
          vendor: intel
          reads: shared
          layout: bytes
          divergent_if: *differs_between_subgroups
          may_read_input: false

      # The URB holds inputs and outputs alike, so a load counts as reading outputs.
      urb_vec4_intel:
        doc: Reads a URB entry, before Xe2. The offset and BASE count 16 bytes.
        srcs: [handle: 1, offset: 1]
        indices: [BASE, ACCESS, MEMORY_MODES]
        facts:
          {vendor: intel, reads: output, varies: sources, may_read_input: true, snapshot_indices: 2}
      urb_lsc_intel:
        doc: Reads the URB at a byte address, from Xe2 on.
        srcs: [address: 1]
        indices: [BASE, ACCESS, MEMORY_MODES]
        facts:
          {vendor: intel, reads: output, varies: sources, may_read_input: true, snapshot_indices: 2}

      # Scratch memory, in which the lanes of a subgroup are interleaved.
      scratch_intel:
        doc: Reads private memory, at a byte offset within the whole subgroup's.
        srcs: [offset: 1]
        indices: [ACCESS]
        facts: {vendor: intel, reads: scratch, varies: invocation, lanes: none}

  store:
    members:
      # Storage buffers, with the constant offset that Xe2 can encode.
      ssbo_intel:
        doc: Writes a storage buffer at `offset` plus BASE.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, BASE, ALIGN_MUL, ALIGN_OFFSET, IGNORED_WRITE_MASK]
        facts:
          {vendor: intel, writes: ssbo, layout: bytes, bindless: false, snapshot_indices: 4}

      # Block accesses.
      global_block_intel:
        doc: Writes the values of all lanes as one block of global memory.
        srcs: [address: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK]
        facts:
          {vendor: intel, writes: global, lanes: active, effect: null, snapshot_indices: 3}
        waive: {write_mask_fits: "Mesa had the mask until 25.3, and ignored it."}
      ssbo_block_intel:
        doc: Writes the values of all lanes as one block of a storage buffer.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK]
        facts:
          {vendor: intel, writes: ssbo, lanes: active, bindless: false, effect: null,
           snapshot_indices: 3}
        waive: {write_mask_fits: "Mesa had the mask until 25.3, and ignored it."}
      shared_block_intel:
        doc: Writes the values of all lanes as one block of shared memory.
        srcs: [offset: 1]
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK]
        facts:
          {vendor: intel, writes: shared, lanes: active, effect: null, snapshot_indices: 3}
        waive: {write_mask_fits: "Mesa had the mask until 25.3, and ignored it."}

      # The URB.
      urb_vec4_intel:
        doc: Writes chosen channels of a URB entry, before Xe2. The offset and BASE count 16 bytes.
        srcs: [handle: 1, offset: 1, channel_mask: 1]
        indices: [BASE]
        facts: {vendor: intel, writes: output, effect: null}
      urb_lsc_intel:
        doc: Writes the URB at a byte address, from Xe2 on.
        srcs: [address: 1]
        indices: [BASE]
        facts: {vendor: intel, writes: output, effect: null}

      # Scratch memory.
      scratch_intel:
        doc: Writes private memory, at a byte offset within the whole subgroup's.
        srcs: [offset: 1]
        facts: {vendor: intel, writes: scratch, effect: null}

  image:
    members:
      # Images in formats that the hardware cannot convert. The shader works out the byte offset
      # itself.
      load_raw_intel:
        doc: Reads the bits of a texel as they lie in memory.
        srcs: [offset: 1]
        dest: vec
        flags: [CAN_ELIMINATE]
        facts: {vendor: intel, reads: image, varies: sources}
      store_raw_intel:
        doc: Writes the bits of a texel as they lie in memory.
        srcs: [offset: 1, value: vec]
        facts: {vendor: intel, writes: image}

intrinsics:
  # Block accesses.
  store_deref_block_intel:
    doc: Writes the values of all lanes as one block through a pointer.
    srcs: [deref: any, value: vec]
    indices: [ACCESS, WRITE_MASK]
    facts:
      {vendor: intel, writes: deref, lanes: active, effect: null, snapshot_indices: 1}
    waive: {write_mask_fits: "Mesa had the mask until 25.3, and ignored it."}

  # Images in formats that the hardware cannot convert.
  image_deref_load_param_intel:
    doc: Parameter BASE of an image's memory layout, such as its size, stride or tiling.
    srcs: [deref: 1]
    dest: vec
    indices: [BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: intel, queries: descriptor, varies: sources}
  image_heap_load_param_intel:
    doc: Parameter BASE of the memory layout of an image in the resource heap.
    srcs: [resource: 1]
    dest: vec
    indices: [BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: intel, queries: descriptor, bindless: true, varies: sources}

  # Descriptors.
  resource_intel:
    doc: Makes a surface index, and keeps its parts visible so that buffers can be pushed.
    srcs: [set_offset: 1, surface_index: 1, array_index: 1, bindless_base_offset: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [DESC_SET, BINDING, RESOURCE_ACCESS_INTEL, RESOURCE_BLOCK_INTEL]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      vendor: intel
      divergent_if: any(s.divergent for s in srcs)
      uniform_controls: true
      bindless: false
      reads: none

  # The URB.
  load_urb_input_handle_indexed_intel:
    doc: The handle of the URB entry that holds one input vertex.
    srcs: [vertex_index: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: intel, varies: invocation, looks_up_state: true}
