# Intel GPUs: the ray tracing unit, and bindless thread dispatch (BTD), which starts its shaders.
#
# Rays, hits and stacks lie in global memory, where shaders also reach them with plain accesses.
families:
  system_value:
    members:
      # What the dispatcher tells a thread.
      btd_stack_id_intel:
        doc: The number of this invocation's stack within its dual subslice.
        facts: {vendor: intel, varies: invocation, system_value: none}
      btd_shader_type_intel:
        doc: Whether the thread was started for any hit (0), closest hit, a miss or an intersection.
        facts: {vendor: intel, varies: subgroup, system_value: none}
      btd_global_arg_addr_intel:
        doc: The address of the arguments that the whole ray dispatch shares.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}
      btd_local_arg_addr_intel:
        doc: The address of the data in the shader record that started the thread.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: subgroup, system_value: none}

      # Stacks.
      ray_base_mem_addr_intel:
        doc: The address around which the ray stacks are laid out.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}
      ray_hw_stack_size_intel:
        doc: The size in bytes of each stack that the ray tracing unit uses.
        facts: {vendor: intel, varies: never, system_value: none}
      ray_sw_stack_size_intel:
        doc: The size in bytes of each stack that shaders use.
        facts: {vendor: intel, varies: never, system_value: none}
      ray_num_dss_rt_stacks_intel:
        doc: How many ray stacks each dual subslice has.
        facts: {vendor: intel, varies: never, system_value: none}
      ray_query_global_intel:
        doc: The address of the shared arguments that ray queries use.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}

      # Shader binding tables.
      ray_hit_sbt_addr_intel:
        doc: The address of the table of hit groups.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}
      ray_hit_sbt_stride_intel:
        doc: The distance between records in the table of hit groups.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: intel, varies: never, system_value: none}
      ray_miss_sbt_addr_intel:
        doc: The address of the table of miss shaders.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}
      ray_miss_sbt_stride_intel:
        doc: The distance between records in the table of miss shaders.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: intel, varies: never, system_value: none}
      callable_sbt_addr_intel:
        doc: The address of the table of callable shaders.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}
      callable_sbt_stride_intel:
        doc: The distance between records in the table of callable shaders.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: intel, varies: never, system_value: none}
      btd_resume_sbt_addr_intel:
        doc: The address of the table of shaders that carry this one on after each of its calls.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: intel, varies: never, system_value: none}

      # The leaf that the ray hit.
      leaf_opaque_intel:
        doc: Whether the primitive that was hit is opaque.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: intel, varies: invocation, system_value: none}
      leaf_procedural_intel:
        doc: Whether the primitive that was hit is procedural, and not a triangle.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: intel, varies: invocation, system_value: none}

intrinsics:
  # Starting rays and shaders.
  trace_ray_intel:
    doc: Asks the ray tracing unit to start or continue traversal of the ray in memory.
    srcs: [globals: 1, bvh_level: 1, operation: 1]
    indices: [SYNCHRONOUS]
    facts: {vendor: intel, reads: global, writes: global, effect: call, atomic: false}
  btd_spawn_intel:
    doc: Queues the shader that a bindless shader record names.
    srcs: [globals: 1, record: 1]
    facts: {vendor: intel, effect: call, reads: none, writes: none}
  btd_stack_push_intel:
    doc: Moves the software stack on by STACK_SIZE bytes for the shader about to be called.
    indices: [STACK_SIZE]
    facts: {vendor: intel, writes: global, effect: null, reads: none}
  btd_retire_intel:
    doc: Gives this invocation's stack back to the dispatcher.
    facts: {vendor: intel, effect: opaque, reads: none, writes: none}
