# AMD RDNA: the instructions that walk an acceleration structure, and RADV's ray pipelines.
families:
  system_value:
    members:
      # What the traversal shader is told about its ray.
      accel_struct_amd:
        doc: The address of the acceleration structure through which the ray is traced.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: amd, varies: invocation, system_value: none}
      cull_mask_and_flags_amd:
        doc: The ray's cull mask and flags in one word.
        facts: {vendor: amd, varies: invocation, system_value: none}
      sbt_offset_amd:
        doc: The ray's offset into the hit groups of the shader binding table.
        facts: {vendor: amd, varies: invocation, system_value: none}
      sbt_stride_amd:
        doc: How many hit groups the ray skips for each geometry.
        facts: {vendor: amd, varies: invocation, system_value: none}

      # The state of the pipeline.
      sbt_base_amd:
        doc: The address of the records that locate the shader binding tables.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: amd, varies: never, system_value: none}
      resume_shader_address_amd:
        doc: The address of the shader that carries on after call CALL_IDX.
        dest: {components: 1, bit_sizes: [64]}
        indices: [CALL_IDX]
        facts: {vendor: amd, varies: never, system_value: none}
      rt_arg_scratch_offset_amd:
        doc: Where in scratch memory the caller left the payload.
        facts: {vendor: amd, varies: invocation, system_value: none}
      intersection_opaque_amd:
        doc: Whether the candidate is opaque, so that no any-hit shader runs for it.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: invocation, system_value: none}

      # The pipeline's resources, which the traversal shader hands on to the shaders that it calls.
      rt_descriptors_amd:
        doc: The address of the table of descriptor sets.
        facts: {vendor: amd, varies: never, system_value: none}
      rt_dynamic_descriptors_amd:
        doc: The address of the descriptors of buffers with dynamic offsets.
        facts: {vendor: amd, varies: never, system_value: none}
      rt_push_constants_amd:
        doc: The address of the push constants.
        facts: {vendor: amd, varies: never, system_value: none}
      rt_heap_resource_amd:
        doc: The address of the resource heap.
        facts: {vendor: amd, varies: never, system_value: none}
      rt_heap_sampler_amd:
        doc: The address of the sampler heap.
        facts: {vendor: amd, varies: never, system_value: none}

intrinsics:
  # Traversal instructions.
  bvh64_intersect_ray_amd:
    doc: Tests a ray against a triangle, or a node of four boxes, given by a 64-bit pointer.
    srcs: [descriptor: 4, node: 2, t_max: 1, origin: 3, direction: 3, inverse_direction: 3]
    dest: 4
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, reads: global_constant, varies: sources}
  bvh8_intersect_ray_amd:
    doc: Tests a ray against an instance, a pair of triangles or a node of eight boxes.
    srcs: [descriptor: 4, bvh_base: 2, cull_mask: 1, t_max: 1, origin: 3, direction: 3, node: 1]
    dest: 16
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, reads: global_constant, varies: sources}
  bvh_stack_rtn_amd:
    doc: Pushes nodes on the traversal stack and pops one; gives the new stack and that node.
    srcs: [stack: 1, last_node: 1, children: vec]
    dest: 2
    indices: [STACK_SIZE]
    facts:
      {vendor: amd, reads: shared, writes: shared, varies: invocation, atomic: false, effect: null}

  # The state of the pipeline.
  load_hit_attrib_amd:
    doc: Reads word BASE of the hit attributes.
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    facts:
      {vendor: amd, reads: driver_register, effect: none, varies: invocation, may_read_input: false}
  store_hit_attrib_amd:
    doc: Writes word BASE of the hit attributes.
    srcs: [value: 1]
    indices: [BASE]
    facts: {vendor: amd, writes: driver_register, effect: null}

  # Payloads, which live in registers. One came with this shader's ray; the other goes with its own.
  load_incoming_ray_payload_amd:
    doc: Reads word BASE of the payload that this shader was given.
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    facts:
      {vendor: amd, reads: driver_register, effect: none, varies: invocation, may_read_input: false}
  store_incoming_ray_payload_amd:
    doc: Writes word BASE of the payload that this shader was given.
    srcs: [value: 1]
    indices: [BASE]
    facts: {vendor: amd, writes: driver_register, effect: null}
  load_outgoing_ray_payload_amd:
    doc: Reads word BASE of the payload that this shader passes to others.
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    facts:
      {vendor: amd, reads: driver_register, effect: none, varies: invocation, may_read_input: false}
  store_outgoing_ray_payload_amd:
    doc: Writes word BASE of the payload that this shader passes to others.
    srcs: [value: 1]
    indices: [BASE]
    facts: {vendor: amd, writes: driver_register, effect: null}
  load_ray_payload_ptr_amd:
    doc: Gives a pointer to word BASE of the incoming payload, to pass to a function.
    dest: 1
    indices: [BASE]
    facts: {vendor: amd, effect: none, varies: invocation, reads: none}

  # Passing control between shaders.
  execute_closest_hit_amd:
    doc: Hands the ray, with the hit that traversal found, to a closest-hit shader.
    srcs:
      - sbt_index: 1
      - t: 1
      - primitive_address: 1
      - primitive_id: 1
      - instance_address: 1
      - geometry_id_and_flags: 1
      - hit_kind: 1
    facts:
      {vendor: amd, effect: call, reads: none, writes: none,
       other_signature: execute_closest_hit_by_id_amd}
  execute_closest_hit_by_id_amd:
    doc: Hands the ray and its hit on without the address of the primitive, as Mesa did until 25.2.
    srcs:
      - sbt_index: 1
      - t: 1
      - primitive_id: 1
      - instance_address: 1
      - geometry_id_and_flags: 1
      - hit_kind: 1
    facts:
      {vendor: amd, effect: call, signature_of: execute_closest_hit_amd, writes: none, reads: none}
  execute_miss_amd:
    doc: Hands a ray that hit nothing to its miss shader.
    srcs: [t_max: 1]
    facts: {vendor: amd, effect: call, reads: none, writes: none}
  rt_return_amd:
    doc: Leaves a ray tracing shader, for its caller if it has one.
    facts: {vendor: amd, effect: exit}

  # The calling convention of functions that are not inlined.
  load_call_return_address_amd:
    doc: The address at which the caller carries on.
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, varies: subgroup, system_value: none}
  store_param_amd:
    doc: Sets this function's parameter PARAM_IDX, for its caller or for a tail call to read.
    srcs: [value: any]
    indices: [PARAM_IDX]
    facts: {vendor: amd, writes: driver_register, effect: opaque, reads: none}
  load_return_param_amd:
    doc: Reads what call CALL_IDX left in its parameter PARAM_IDX.
    dest: vec
    indices: [CALL_IDX, PARAM_IDX]
    facts:
      {vendor: amd, reads: driver_register, effect: none, varies: invocation, may_read_input: false}
  set_next_call_pc_amd:
    doc: Says which function each lane wants next, and where the whole wave jumps at the end.
    srcs: [lane_target: 1, wave_target: 1]
    facts: {vendor: amd, writes: driver_register, effect: opaque, reads: none}
