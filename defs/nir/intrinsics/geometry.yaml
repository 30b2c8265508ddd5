# The stages that make vertices and primitives: vertex, tessellation, geometry, task and mesh.
# Drivers run some of them as others, or as compute shaders, so few of these state `stages`.
intrinsics:
  emit_vertex:
    doc: Sends the current outputs to a stream as a vertex, and leaves them undefined.
    indices: [STREAM_ID]
    facts: {effect: emit_vertex, stages: [geometry]}
  end_primitive:
    doc: Ends the strip of vertices being sent to a stream.
    indices: [STREAM_ID]
    facts: {effect: end_primitive, stages: [geometry]}
  emit_vertex_with_counter:
    doc: Emits a vertex, given how many came before it in all and in this strip.
    srcs:
      - total_count: 1
      - strip_count: 1
      # Until 25.1.
      - primitive_count: {components: 1, optional: true}
      - decomposed_count: {components: 1, optional: true}
    indices: [STREAM_ID]
    facts: {effect: emit_vertex, stages: [geometry]}
  end_primitive_with_counter:
    doc: Ends a strip, given how many vertices were emitted in all and in this strip.
    srcs:
      - total_count: 1
      - strip_count: 1
      # Until 25.1.
      - primitive_count: {components: 1, optional: true}
      - decomposed_count: {components: 1, optional: true}
    indices: [STREAM_ID]
    facts: {effect: end_primitive, stages: [geometry]}
  set_vertex_and_primitive_count:
    doc: Declares how many vertices, primitives and decomposed primitives the shader makes.
    srcs: [vertex_count: 1, primitive_count: 1, decomposed_count: 1]
    indices: [STREAM_ID]
    facts: {effect: opaque, stages: [geometry, mesh], reads: none, writes: none}

  launch_mesh_workgroups:
    doc: Ends a task shader by starting a grid of mesh workgroups; BASE and RANGE give the payload.
    srcs: [grid: 3]
    indices: [BASE, RANGE]
    facts: {effect: launch, reads: task_payload, stages: [task]}
  launch_mesh_workgroups_with_payload_deref:
    doc: Ends a task shader by starting a grid of mesh workgroups with a payload variable.
    srcs: [grid: 3, deref: any]
    facts: {effect: launch, reads: task_payload, stages: [task]}

families:
  system_value:
    members:
      # The draw.
      vertex_id:
        doc: The index of the vertex, counting the draw's first or base vertex.
        facts: {system_value: vertex_id, varies: invocation}
      vertex_id_zero_base:
        doc: The index of the vertex, less the draw's first or base vertex.
        facts: {system_value: vertex_id_zero_base, varies: invocation}
      instance_id:
        doc: The number of the instance within the draw, or of the instance that a ray hit.
        facts:
          system_value: instance_id
          # The vertices of one primitive belong to one instance.
          divergent_if: "'vertex' not in context.divergence_options"
      first_vertex:
        doc: The base vertex of an indexed draw, or the first vertex of any other.
        facts: {system_value: first_vertex, varies: never}
      base_vertex:
        doc: The base vertex of an indexed draw, or zero for any other.
        facts: {system_value: base_vertex, varies: never}
      base_instance:
        doc: The first instance of the draw.
        facts: {system_value: base_instance, varies: never}
      is_indexed_draw:
        doc: All ones if the draw has an index buffer, and zero if not.
        facts: {system_value: is_indexed_draw, varies: never}
      draw_id:
        doc: The number of the draw within a multi-draw.
        facts: {system_value: draw_id, varies: never}
      num_vertices:
        doc: The number of vertices in each instance of the draw.
        facts: {varies: never, system_value: none}
      view_index:
        doc: The view being rendered in a multiview pass.
        facts:
          system_value: view_index
          varies: view
          stages: [vertex, tess_ctrl, tess_eval, geometry, fragment, task, mesh,
                   raygen, any_hit, closest_hit, miss, intersection, callable]

      # Primitives and patches.
      primitive_id:
        doc: The number of the patch or primitive being processed, or of the one that a ray hit.
        facts:
          system_value: primitive_id
          stages:
            [vertex, tess_ctrl, tess_eval, geometry, fragment, any_hit, closest_hit, intersection]
          divergent_if: >-
            'single_prim_per_subgroup' not in context.divergence_options
              if context.stage == 'fragment' else
            'vertex' not in context.divergence_options and tables.spans_patches
              if context.stage in ['tess_ctrl', 'tess_eval'] else
            'vertex' not in context.divergence_options
              if context.stage in ['vertex', 'geometry'] else
            true
      invocation_id:
        doc: Which output vertex of a patch, or which instance of a geometry shader, this is.
        facts: {system_value: invocation_id, varies: invocation}
      patch_vertices_in:
        doc: The number of vertices in the incoming patch.
        facts: {system_value: vertices_in, varies: never}
      tess_coord:
        doc: The position of the vertex within the tessellated patch.
        dest: {components: 3, bit_sizes: [32]}
        facts: {system_value: tess_coord, varies: invocation}
      tess_coord_xy:
        doc: The first two components of the vertex's position within the tessellated patch.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: tess_coord, varies: invocation}
      tess_level_outer:
        doc: How finely the edges of the patch are divided.
        dest: {components: 4, bit_sizes: [32]}
        facts: {system_value: tess_level_outer, varies: patch, stages: [tess_ctrl, tess_eval]}
      tess_level_inner:
        doc: How finely the inside of the patch is divided.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: tess_level_inner, varies: patch, stages: [tess_ctrl, tess_eval]}
      tess_level_outer_default:
        doc: The outer tessellation levels for a pipeline without a control shader.
        dest: {components: 4, bit_sizes: [32]}
        facts: {system_value: tess_level_outer_default, varies: never}
      tess_level_inner_default:
        doc: The inner tessellation levels for a pipeline without a control shader.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: tess_level_inner_default, varies: never}
      tcs_mem_attrib_stride:
        doc: The distance in memory between a control shader's per-vertex outputs, over 256.
        facts: {varies: never, system_value: none}

      # Mesh shaders.
      mesh_view_count:
        doc: The number of views that a mesh workgroup renders.
        facts: {system_value: mesh_view_count, varies: never}

  constant_load:
    members:
      mesh_view_indices:
        doc: Reads the list of the views that a mesh workgroup renders.
        srcs: [element: 1]
        indices: [BASE, RANGE]
        facts: {varies: sources, looks_up_state: true}
