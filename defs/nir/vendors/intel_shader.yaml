# Intel GPUs: the thread payload, state that the driver supplies, and matrix arithmetic.
families:
  system_value:
    members:
      # The payload: registers that are filled before the thread starts.
      inline_data_intel:
        doc: What came inline with a compute, task or mesh dispatch, at BASE plus any byte offset.
        srcs: [data_offset: {components: 1, optional: true}]
        dest: vec
        indices: [BASE, RANGE]
        facts: {vendor: intel, varies: sources, snapshot_indices: 1, reads: push_const}
      indirect_address_intel:
        doc: The address of the data that came indirectly with a compute, task or mesh dispatch.
        facts: {vendor: intel, varies: never, system_value: none}
      local_invocation_index_intel:
        doc: The number of a task or mesh invocation within its workgroup, from the payload.
        facts: {vendor: intel, varies: invocation, system_value: none}
      pixel_coord_intel:
        doc: The pixel's x in the low half and its y in the high half.
        facts: {vendor: intel, varies: invocation, system_value: none}

      # The plane of the triangle's depth. A thread may shade several triangles.
      fs_start_intel:
        doc: The x and y of the vertex from which the plane is measured.
        dest: {components: 2, bit_sizes: [32]}
        facts: {vendor: intel, varies: primitive, system_value: none}
      fs_z_c_intel:
        doc: How much the depth changes for a step in x and in y.
        dest: {components: 2, bit_sizes: [32]}
        facts: {vendor: intel, varies: primitive, system_value: none}
      fs_z_c0_intel:
        doc: The depth at `load_fs_start_intel`.
        facts: {vendor: intel, varies: primitive, system_value: none}

      # The compiled program and its thread.
      simd_width_intel:
        doc: How many lanes the program was compiled for.
        facts: {vendor: intel, varies: never, system_value: none}
      max_polygon_intel:
        doc: The most polygons that one fragment thread can shade at once.
        facts: {vendor: intel, varies: never, system_value: none}
      reloc_const_intel:
        doc: A constant that is patched in when the program is uploaded. PARAM_IDX says which.
        indices: [PARAM_IDX, BASE]
        facts: {vendor: intel, varies: never, system_value: none}
      topology_id_intel:
        doc: Where on the chip it runs, by dual subslice or by unit, thread and lane, as BASE says.
        indices: [BASE]
        facts: {vendor: intel, varies: invocation, system_value: none}

      # State that was unknown at compile time.
      tess_config_intel:
        doc: The packed configuration of tessellation.
        facts: {vendor: intel, varies: never, system_value: none}
      fs_msaa_intel:
        doc: The packed multisampling flags of a fragment shader.
        facts: {vendor: intel, varies: never, system_value: none}
      fs_config_intel:
        doc: The packed configuration of a fragment shader, its multisampling flags among it.
        facts: {vendor: intel, varies: never, system_value: none}
      per_primitive_remap_intel:
        doc: The offset of the table that says where the mesh shader put each per-primitive input.
        facts: {vendor: intel, varies: never, system_value: none}

  constant_load:
    members:
      # The payload: registers that are filled before the thread starts.
      attribute_payload_intel:
        doc: Reads the inputs that were pushed into the payload, at a byte offset.
        srcs: [offset: 1]
        facts: {vendor: intel, reads: driver_register, varies: sources, may_read_input: true}
        waive: {reordered_read_is_constant: Mesa flags it so and stores only at the very start.}
      push_data_intel:
        doc: Reads pushed constants at a byte offset, which is uniform unless ACCESS says otherwise.
        srcs: [offset: 1]
        indices: [BASE, RANGE, ACCESS]
        facts:
          vendor: intel
          reads: push_const
          divergent_if: >-
            src.offset.divergent and 'non_uniform' in index.ACCESS

intrinsics:
  # The payload: registers that are filled before the thread starts.
  store_per_primitive_payload_intel:
    doc: Overwrites the per-primitive input at BASE and COMPONENT in a fragment payload.
    srcs: [value: any]
    indices: [BASE, COMPONENT]
    facts: {vendor: intel, writes: driver_register, effect: opaque, reads: none}
  read_attribute_payload_intel:
    doc: Reads one word of the inputs that were pushed into the payload, at a byte offset.
    srcs: [offset: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      may_read_input: true
      vendor: intel
      reads: driver_register
      varies: sources
      replaced_by: load_attribute_payload_intel
    waive: {reordered_read_is_constant: Mesa flags it so and stores only at the very start.}
  load_shader_indirect_data_intel:
    doc: Reads the data of a dispatch, at an offset that includes `load_indirect_address_intel`.
    srcs: [offset: 1]
    dest: vec
    indices: [BASE, RANGE, ALIGN_MUL, ALIGN_OFFSET]
    facts:
      vendor: intel
      reads: global_constant
      effect: none
      divergent_if: src.offset.divergent or 'uniform_load_tears' in context.divergence_options

  # The message that ends a fragment shader.
  store_render_target_intel:
    doc: Sends colour and depth to the render target that `descriptor` encodes, unless `skip`.
    srcs: [payload: any, descriptor: 2, skip: 1]
    indices: [EOT]
    facts: {vendor: intel, writes: output, effect: opaque, reads: none}

  # Shuffles.
  shuffle_intel:
    doc: Gives the value of the lane whose number is a quarter of `lane_offset`.
    srcs: [value: 1, lane_offset: 1]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts:
      uniform_controls: false
      vendor: intel
      lanes: permute
      divergent_if: src.value.divergent and src.lane_offset.divergent
  # Lanes at one end take the other source, so these differ even when every source is uniform.
  shuffle_up_intel:
    doc: Gives `current` of the lane `distance` below, wrapping round into `previous`.
    srcs: [previous: vec, current: vec, distance: 1]
    dest: {components: vec, bit_size_of: previous}
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts: {vendor: intel, lanes: permute, varies: invocation, uniform_controls: false}
  shuffle_down_intel:
    doc: Gives `current` of the lane `distance` above, wrapping round into `next`.
    srcs: [current: vec, next: vec, distance: 1]
    dest: {components: vec, bit_size_of: current}
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts: {vendor: intel, lanes: permute, varies: invocation, uniform_controls: false}

  # Cooperative matrices. Each lane holds a slice.
  dpas_intel:
    doc: Computes a * b + accumulator on the systolic array.
    srcs: [accumulator: vec, a: any, b: any]
    dest: vec
    indices:
      [DEST_BASE_TYPE, SRC_BASE_TYPE, SATURATE, SYSTOLIC_DEPTH, REPEAT_COUNT, DEST_TYPE, SRC_TYPE]
    flags: [CAN_ELIMINATE]
    facts: {vendor: intel, lanes: active, varies: invocation, reads: none, snapshot_indices: 5}
  convert_cmat_intel:
    doc: Converts a matrix from the type SRC_CMAT_DESC to the type DST_CMAT_DESC.
    srcs: [matrix: any]
    dest: vec
    indices: [DST_CMAT_DESC, SRC_CMAT_DESC]
    flags: [CAN_ELIMINATE]
    facts: {vendor: intel, lanes: active, varies: invocation, reads: none}
