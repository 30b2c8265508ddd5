# AMD GCN and RDNA: a shader's arguments and exports, raster state, and control of the wave.
families:
  system_value:
    members:
      # Arguments, which arrive in registers. BASE numbers them.
      scalar_arg_amd:
        doc: An argument that arrives in scalar registers.
        dest: {components: vec, bit_sizes: [32]}
        indices: [BASE, ARG_UPPER_BOUND_U32_AMD]
        facts: {vendor: amd, varies: subgroup, reads: driver_register, may_read_input: false}
        waive: {reordered_read_is_constant: Mesa flags it so and keeps the stores last.}
      vector_arg_amd:
        doc: An argument that arrives in vector registers.
        dest: {components: vec, bit_sizes: [32]}
        indices: [BASE, ARG_UPPER_BOUND_U32_AMD]
        facts: {vendor: amd, varies: invocation, reads: driver_register, may_read_input: true}
        waive: {reordered_read_is_constant: Mesa flags it so and keeps the stores last.}
      ttmp_register_amd:
        doc: Trap register BASE, in which GFX12 delivers the numbers of the workgroup and the wave.
        indices: [BASE, ARG_UPPER_BOUND_U32_AMD]
        facts: {vendor: amd, varies: subgroup, system_value: none}
      user_data_amd:
        doc: Eight words that radeonsi hands to its own compute shaders.
        dest: {components: 8, bit_sizes: [32]}
        facts: {vendor: amd, system_value: user_data_amd, varies: never}

      # Raster state.
      clamp_vertex_color_amd:
        doc: Whether vertex colours must be clamped to between 0 and 1.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: never, system_value: none}
      force_vrs_rates_amd:
        doc: The shading rate that the driver imposes, encoded for the position export.
        facts: {vendor: amd, varies: never, system_value: none}
      rasterization_primitive_amd:
        doc: Whether points, lines or triangles are being rasterised.
        facts: {vendor: amd, varies: never, system_value: none}
      rasterization_samples_amd:
        doc: How many samples of each pixel are rasterised.
        facts: {vendor: amd, varies: never, system_value: none}
      provoking_vtx_amd:
        doc: The provoking vertex of each quad in a fragment wave, in two bits for each.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      barycentric_optimize_amd:
        doc: Whether the wave's pixels are fully covered, so that centre weights serve as centroid.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: subgroup, system_value: none}
      alpha_reference_amd:
        doc: The value with which the alpha test compares.
        facts: {vendor: amd, varies: never, system_value: none}
      polygon_stipple_buffer_amd:
        doc: The descriptor of the buffer that holds the polygon stipple pattern.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      fbfetch_image_desc_amd:
        doc: The image descriptor through which a shader reads the first colour buffer.
        dest: {components: 8, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      fbfetch_image_fmask_desc_amd:
        doc: The descriptor of the first colour buffer's FMASK.
        dest: {components: 8, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      color0_amd:
        doc: The primary colour, which a prolog has interpolated and chosen by facing.
        dest: 4
        facts: {vendor: amd, reads: input, varies: invocation, stages: [fragment]}
      color1_amd:
        doc: The secondary colour, which a prolog has interpolated and chosen by facing.
        dest: 4
        facts: {vendor: amd, reads: input, varies: invocation, stages: [fragment]}

      # Debugging and the compiler's own tests.
      debug_log_desc_amd:
        doc: The descriptor of the buffer to which shaders write debug records.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}

  store:
    members:
      # Arguments, which arrive in registers.
      scalar_arg_amd:
        doc: Sets a scalar argument for the shader that runs next.
        indices: [BASE]
        facts: {vendor: amd, writes: driver_register, effect: null}
      vector_arg_amd:
        doc: Sets a vector argument for the shader that runs next.
        indices: [BASE]
        facts: {vendor: amd, writes: driver_register, effect: null}

intrinsics:
  # Raster state.
  load_sample_positions_amd:
    doc: Where a sample lies within a pixel that has `sample_count` of them.
    srcs: [sample: 1, sample_count: 1]
    dest: 2
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, varies: sources, looks_up_state: true}

  # Exports and messages to fixed-function units, whose order matters to the hardware.
  export_amd:
    doc: Sends a position, primitive, varying, colour or depth to TARGET, or before 26.1 to BASE.
    srcs: [value: vec]
    indices: [BASE, WRITE_MASK, FLAGS, TARGET, ENABLED_CHANNELS]
    facts: {vendor: amd, writes: output, effect: opaque, reads: none, snapshot_indices: 3}
  export_row_amd:
    doc: Exports to a chosen row, so that one lane can send several vertices or primitives.
    srcs: [value: vec, row: 1]
    indices: [BASE, WRITE_MASK, FLAGS, TARGET, ENABLED_CHANNELS]
    facts: {vendor: amd, writes: output, effect: opaque, reads: none, snapshot_indices: 3}
  export_dual_src_blend_amd:
    doc: Exports both colours of dual-source blending, interleaved between lanes.
    srcs: [first: vec, second: vec]
    indices: [WRITE_MASK, ENABLED_CHANNELS]
    facts: {vendor: amd, writes: output, effect: opaque, reads: none, snapshot_indices: 1}
    waive: {stored_source_is_value: It stores two values.}
  sendmsg_amd:
    doc: Sends message BASE to the hardware, for instance to emit a vertex or to reserve exports.
    srcs: [m0: 1]
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, reads: none, writes: none}

  # Scheduling.
  optimization_barrier_vgpr_amd:
    doc: Copies a value into vector registers, and makes the scheduler compute it before here.
    srcs: [value: vec]
    dest: vec
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, varies: sources, reads: none}
  optimization_barrier_sgpr_amd:
    doc: Copies a value into scalar registers, and makes the scheduler compute it before here.
    srcs: [value: vec]
    dest: vec
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, varies: subgroup, reads: none}
  sleep_amd:
    doc: Suspends the wave for about 64 cycles times BASE.
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, reads: none, writes: none}
  nop_amd:
    doc: Idles for one cycle more than BASE.
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, reads: none, writes: none}

  # Debugging and the compiler's own tests.
  unit_test_amd:
    doc: Keeps a value alive for a compiler test, under the label BASE.
    srcs: [value: vec]
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, reads: none, writes: none}
  unit_test_uniform_amd:
    doc: Gives a compiler test an unknown value that is the same in all lanes.
    dest: vec
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, varies: never, reads: none, writes: none}
  unit_test_divergent_amd:
    doc: Gives a compiler test an unknown value that differs between lanes.
    dest: vec
    indices: [BASE]
    facts: {vendor: amd, effect: opaque, varies: invocation, reads: none, writes: none}
