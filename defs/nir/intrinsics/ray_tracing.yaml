# Ray-tracing pipelines, and ray queries in any stage.
intrinsics:
  trace_ray:
    doc: Traces a ray, running the shaders for what it hits or misses on a payload variable.
    srcs: &ray
      [scene: any, ray_flags: 1, cull_mask: 1, sbt_offset: 1, sbt_stride: 1, miss_index: 1,
       origin: 3, t_min: 1, direction: 3, t_max: 1, payload: any]
    facts: {effect: call, reads: none, writes: none}
  execute_callable:
    doc: Runs a callable shader from the binding table on a payload variable.
    srcs: [sbt_index: 1, payload: any]
    facts: {effect: call, reads: none, writes: none}
  report_ray_intersection:
    doc: Offers a hit to the any-hit shader, and tells whether it was accepted.
    srcs: [t: 1, hit_kind: 1]
    dest: 1
    facts: {effect: call, varies: invocation, writes: driver_register, reads: none}
  ignore_ray_intersection:
    doc: Rejects the candidate hit and ends the any-hit shader.
    facts: {effect: exit}
  accept_ray_intersection:
    doc: Accepts the candidate hit, as reaching the end of an any-hit shader does.
    facts: {effect: opaque, reads: none, writes: none}
  terminate_ray:
    doc: Accepts the candidate hit, stops the search for others and ends the any-hit shader.
    facts: {effect: exit}

  # Once a shader has been split at its calls.
  rt_trace_ray:
    doc: Traces a ray, after which the shader continues in the part numbered CALL_IDX.
    srcs: *ray
    indices: [CALL_IDX, STACK_SIZE]
    facts: {effect: call, reads: none, writes: none}
  rt_execute_callable:
    doc: Runs a callable shader, after which the shader continues in the part numbered CALL_IDX.
    srcs: [sbt_index: 1, payload: any]
    indices: [CALL_IDX, STACK_SIZE]
    facts: {effect: call, reads: none, writes: none}
  rt_resume:
    doc: Marks where a shader continues after call CALL_IDX, before any use of its stack.
    indices: [CALL_IDX, STACK_SIZE]
    facts: {effect: opaque, writes: driver_register, reads: none}

families:
  ray_query:
    variants:
      plain:
        name: rq_{member}
        srcs: [deref: any]
    members:
      initialize:
        doc: Starts a ray query.
        srcs: [scene: any, ray_flags: 1, cull_mask: 1, origin: 3, t_min: 1, direction: 3, t_max: 1]
        facts: {writes: object, reads: none}
      proceed:
        doc: Advances a ray query, and tells whether it stopped at a candidate hit.
        dest: 1
        facts: {reads: object, writes: object}
      terminate:
        doc: Stops a ray query from looking further.
        facts: {reads: object, writes: object}
      generate_intersection:
        doc: Commits a hit at distance `t` on the candidate box of a ray query.
        srcs: [t: 1]
        facts: {reads: object, writes: object}
      confirm_intersection:
        doc: Commits the candidate triangle of a ray query.
        facts: {reads: object, writes: object}
      load:
        doc: Reads a property of a ray query, or of its candidate or committed hit.
        dest: vec
        indices: [RAY_QUERY_VALUE, COMMITTED, COLUMN]
        facts: {reads: object, effect: none}

  system_value:
    members:
      ray_launch_id:
        doc: The position of the invocation within the launch.
        dest: &vec3 {components: 3, bit_sizes: [32]}
        facts: {system_value: ray_launch_id, varies: invocation}
      ray_launch_size:
        doc: The number of invocations along each axis of the launch.
        dest: *vec3
        facts: {system_value: ray_launch_size, varies: never}
      shader_record_ptr:
        doc: The address of this shader's record in the binding table.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          divergent_if: "'shader_record_ptr_uniform' not in context.divergence_options"
          system_value: none

      # The ray.
      ray_world_origin:
        doc: Where the ray starts, in world space.
        dest: *vec3
        facts: {system_value: ray_world_origin, varies: invocation}
      ray_world_direction:
        doc: Where the ray points, in world space.
        dest: *vec3
        facts: {system_value: ray_world_direction, varies: invocation}
      ray_object_origin:
        doc: Where the ray starts, in the space of the instance that it hit.
        dest: *vec3
        facts: {system_value: ray_object_origin, varies: invocation}
      ray_object_direction:
        doc: Where the ray points, in the space of the instance that it hit.
        dest: *vec3
        facts: {system_value: ray_object_direction, varies: invocation}
      ray_t_min:
        doc: The least distance along the ray at which a hit counts.
        facts: {system_value: ray_t_min, varies: invocation}
      ray_t_max:
        doc: The distance to the current hit, or the ray's limit if there is none.
        facts: {system_value: ray_t_max, varies: invocation}
      ray_flags:
        doc: The flags with which the ray was traced.
        facts: {system_value: ray_flags, varies: invocation}
      cull_mask:
        doc: The mask by which the ray chooses the instances that it can hit.
        facts: {system_value: cull_mask, varies: invocation}

      # What it hit.
      ray_hit_kind:
        doc: Which side of a triangle was hit, or the kind that an intersection shader reported.
        facts: {system_value: ray_hit_kind, varies: invocation}
      ray_geometry_index:
        doc: The number of the geometry that was hit, within its instance.
        facts: {system_value: ray_geometry_index, varies: invocation}
      ray_instance_custom_index:
        doc: The application's own number for the instance that was hit.
        facts: {system_value: ray_instance_custom_index, varies: invocation}
      ray_object_to_world:
        doc: One column of the transform from the hit instance's space to world space.
        dest: *vec3
        indices: [COLUMN]
        facts: {system_value: ray_object_to_world, varies: invocation}
      ray_world_to_object:
        doc: One column of the transform from world space to the hit instance's space.
        dest: *vec3
        indices: [COLUMN]
        facts: {system_value: ray_world_to_object, varies: invocation}
      ray_triangle_vertex_positions:
        doc: The position of vertex COLUMN of the triangle that was hit.
        dest: *vec3
        indices: [COLUMN]
        facts: {system_value: ray_triangle_vertex_positions, varies: invocation}
