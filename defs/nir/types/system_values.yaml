# The built-in inputs. A value's position is its number in the snapshot's `gl_system_value`, and
# Mesa's name for it is SYSTEM_VALUE_ followed by this one in capitals.
types:
  system_value:
    enum: [
      subgroup_size, subgroup_invocation, subgroup_eq_mask, subgroup_ge_mask, subgroup_gt_mask,
      subgroup_le_mask, subgroup_lt_mask, num_subgroups, subgroup_id, vertex_id, instance_id,
      instance_index, vertex_id_zero_base, base_vertex, first_vertex, is_indexed_draw,
      base_instance, draw_id, invocation_id, frag_coord, pixel_coord, frag_coord_z, frag_coord_w,
      point_coord, line_coord, front_face, front_face_fsign, sample_id, sample_pos,
      sample_pos_or_center, sample_mask_in, layer_id, helper_invocation, color0, color1, tess_coord,
      vertices_in, primitive_id, tess_level_outer, tess_level_inner, tess_level_outer_default,
      tess_level_inner_default, local_invocation_id, local_invocation_index, global_invocation_id,
      base_global_invocation_id, global_invocation_index, workgroup_id, base_workgroup_id,
      workgroup_index, num_workgroups, workgroup_size, global_group_size, work_dim, user_data_amd,
      device_index, view_index, amplification_id_kk, vertex_cnt, barycentric_persp_pixel,
      barycentric_persp_sample, barycentric_persp_centroid, barycentric_persp_center_rhw,
      barycentric_linear_pixel, barycentric_linear_centroid, barycentric_linear_sample,
      barycentric_pull_model, barycentric_persp_coord, barycentric_linear_coord, ray_launch_id,
      ray_launch_size, ray_world_origin, ray_world_direction, ray_object_origin,
      ray_object_direction, ray_t_min, ray_t_max, ray_object_to_world, ray_world_to_object,
      ray_hit_kind, ray_flags, ray_geometry_index, ray_instance_custom_index, cull_mask,
      ray_triangle_vertex_positions, mesh_view_count, mesh_view_indices, gs_header_ir3,
      tcs_header_ir3, rel_patch_id_ir3, frag_shading_rate, fully_covered, frag_size,
      frag_invocation_count, shader_index, coalesced_input_count, warps_per_sm_nv, sm_count_nv,
      warp_id_nv, sm_id_nv, core_id, core_count_arm, core_max_id_arm, warp_id_arm, warp_max_id_arm
    ]
