# AMD RDNA: NGG, in which the last geometry stage assembles and culls primitives itself.
families:
  system_value:
    members:
      # The primitives of the workgroup.
      workgroup_num_input_vertices_amd:
        doc: How many vertices the workgroup was started with.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      workgroup_num_input_primitives_amd:
        doc: How many primitives the workgroup was started with.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      num_vertices_per_primitive_amd:
        doc: How many vertices make one primitive.
        facts: {vendor: amd, varies: never, system_value: none}
      provoking_vtx_in_prim_amd:
        doc: Which vertex of a primitive supplies its flat inputs.
        facts: {vendor: amd, varies: never, system_value: none}
      packed_passthrough_primitive_amd:
        doc: This lane's primitive, already in the form for export, in passthrough mode.
        facts: {vendor: amd, varies: invocation, system_value: none}

      # Culling.
      cull_any_enabled_amd:
        doc: Whether the shader has any culling to do.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_front_face_enabled_amd:
        doc: Whether triangles that face the viewer are culled.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_back_face_enabled_amd:
        doc: Whether triangles that face away are culled.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_ccw_amd:
        doc: Whether culling takes anticlockwise triangles to face the viewer.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_small_triangles_enabled_amd:
        doc: Whether triangles too small to cover a sample are culled.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_small_lines_enabled_amd:
        doc: Whether lines too short to light a pixel are culled.
        dest: {components: 1, bit_sizes: [1]}
        without: [CAN_REORDER]
        facts: {vendor: amd, varies: never, system_value: none}
      cull_small_triangle_precision_amd:
        doc: The margin for rounding that the test for small triangles allows.
        facts: {vendor: amd, varies: never, system_value: none}
      cull_small_line_precision_amd:
        doc: The margin for rounding that the test for small lines allows.
        facts: {vendor: amd, varies: never, system_value: none}
      cull_triangle_viewport_xy_scale_and_offset_amd:
        doc: The viewport's x and y scale, then offset, for culling triangles.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      cull_line_viewport_xy_scale_and_offset_amd:
        doc: The viewport's x and y scale, then offset, for culling lines.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      clip_half_line_width_amd:
        doc: Half the width of a line in clip space, along x and along y.
        dest: {components: 2, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}

intrinsics:
  # The primitives of the workgroup.
  load_initial_edgeflags_amd:
    doc: The edge flags of this lane's primitive, at the bits where an export expects them.
    dest: {components: 1, bit_sizes: [32]}
    facts: {vendor: amd, effect: none, varies: invocation, reads: none}

  # After culling, the surviving vertices move to the lowest lanes and take their inputs along.
  overwrite_vs_arguments_amd:
    doc: Replaces the vertex and instance numbers that the rest of a vertex shader sees.
    srcs: [vertex_id: 1, instance_id: 1]
    facts: {vendor: amd, writes: driver_register, effect: opaque, reads: none}
  overwrite_tes_arguments_amd:
    doc: Replaces the coordinates and patch numbers that the rest of an evaluation shader sees.
    srcs: [u: 1, v: 1, patch_id: 1, rel_patch_id: 1]
    facts: {vendor: amd, writes: driver_register, effect: opaque, reads: none}
