# Intel GPUs: the thread payload, state that the driver supplies, and matrix arithmetic.
families:
  system_value:
    members:
      # The payload: registers that are filled before the thread starts.
      inline_data_intel:
        doc: The data at byte BASE of what came inline with a compute, task or mesh dispatch.
        dest: vec
        indices: [BASE]
        facts: {vendor: intel, varies: never, system_value: none}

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

intrinsics:
  # The payload: registers that are filled before the thread starts.
  store_per_primitive_payload_intel:
    doc: Overwrites the per-primitive input at BASE and COMPONENT in a fragment payload.
    srcs: [value: any]
    indices: [BASE, COMPONENT]
    facts: {vendor: intel, writes: driver_register, effect: opaque, reads: none}

  # Cooperative matrices. Each lane holds a slice.
  dpas_intel:
    doc: Computes a * b + accumulator on the systolic array.
    srcs: [accumulator: vec, a: any, b: any]
    dest: vec
    indices: [DEST_BASE_TYPE, SRC_BASE_TYPE, SATURATE, SYSTOLIC_DEPTH, REPEAT_COUNT]
    flags: [CAN_ELIMINATE]
    facts: {vendor: intel, lanes: active, varies: invocation, reads: none}
  convert_cmat_intel:
    doc: Converts a matrix from the type SRC_CMAT_DESC to the type DST_CMAT_DESC.
    srcs: [matrix: any]
    dest: vec
    indices: [DST_CMAT_DESC, SRC_CMAT_DESC]
    flags: [CAN_ELIMINATE]
    facts: {vendor: intel, lanes: active, varies: invocation, reads: none}
