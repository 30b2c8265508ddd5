# Qualcomm Adreno: system values, and the steps from which subgroup operations are built.
families:
  system_value:
    members:
      # Geometry and tessellation.
      gs_header_ir3:
        doc: The packed primitive, vertex and invocation numbers of a geometry pipeline.
        facts: {vendor: ir3, system_value: gs_header_ir3, varies: invocation}
      tcs_header_ir3:
        doc: The packed primitive, vertex and invocation numbers of a tessellation pipeline.
        facts: {vendor: ir3, system_value: tcs_header_ir3, varies: invocation}
      rel_patch_id_ir3:
        doc: The number of this patch within the tessellation buffers.
        facts: {vendor: ir3, varies: invocation, system_value: none}
      vs_primitive_stride_ir3:
        doc: The distance between primitives in the outputs of the previous stage.
        facts: {vendor: ir3, varies: never, system_value: none}
      vs_vertex_stride_ir3:
        doc: The distance between vertices in the outputs of the previous stage.
        facts: {vendor: ir3, varies: never, system_value: none}
      hs_patch_stride_ir3:
        doc: The distance between patches in the outputs of the control shader.
        facts: {vendor: ir3, varies: never, system_value: none}
      primitive_location_ir3:
        doc: The offset at which the previous stage put the varying DRIVER_LOCATION.
        indices: [DRIVER_LOCATION]
        facts: {vendor: ir3, varies: never, system_value: none}
      tess_param_base_ir3:
        doc: The address of the buffer of control shader outputs, in two halves.
        dest: {components: 2, bit_sizes: [32]}
        facts: {vendor: ir3, varies: never, system_value: none}
      tess_factor_base_ir3:
        doc: The address of the buffer of tessellation levels, in two halves.
        dest: {components: 2, bit_sizes: [32]}
        facts: {vendor: ir3, varies: never, system_value: none}

      # Fragments. A fragment density map scales and shifts each view's bins; RANGE counts the
      # views.
      persp_center_rhw_ir3:
        doc: The reciprocal of w at the centre of the pixel.
        dest: 1
        facts: {vendor: ir3, varies: invocation, system_value: none}
      frag_coord_unscaled_ir3:
        doc: The fragment's position as rasterised, with no correction for a density map.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: ir3, varies: invocation, system_value: none}
      frag_coord_gmem_ir3:
        doc: The position at which the fragment finds its input attachments in tile memory.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: ir3, varies: invocation, system_value: none}

      # Compute.
      subgroup_id_shift_ir3:
        doc: The base-2 logarithm of the subgroup size.
        facts: {vendor: ir3, varies: never, system_value: none}

intrinsics:
  # Fragments.
  load_frag_size_ir3:
    doc: The width and height in pixels of a fragment in the given view.
    srcs: [view_index: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [RANGE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: sources, looks_up_state: true}
  load_alpha_to_coverage_enable_ir3:
    doc: Not zero when the fragment's alpha decides its coverage.
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: never, system_value: none}
  load_frag_offset_ir3:
    doc: What to subtract from a rasterised position before scaling it by the fragment size.
    srcs: [view_index: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [RANGE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: sources, looks_up_state: true}
  load_gmem_frag_scale_ir3:
    doc: The factor that takes a rasterised position into tile memory.
    srcs: [view_index: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [RANGE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: sources, looks_up_state: true}
  load_gmem_frag_offset_ir3:
    doc: What to add to a scaled position to take it into tile memory.
    srcs: [view_index: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [RANGE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: ir3, varies: sources, looks_up_state: true}

  # Choosing and reading a lane.
  elect_any_ir3:
    doc: True in exactly one active lane, without asking for helper lanes to run.
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {vendor: ir3, lanes: active, varies: invocation}
  read_invocation_cond_ir3:
    doc: The value in the single lane for which `is_chosen` is true.
    srcs: [value: vec, is_chosen: 1]
    dest: vec
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts: {vendor: ir3, lanes: active, varies: subgroup}
  read_getlast_ir3:
    doc: The value in the last active lane of the first group of eight that has one.
    srcs: [value: vec]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts: {vendor: ir3, lanes: active, varies: subgroup}

  # Shuffles by an amount that all active lanes must share, so more lanes cannot join in.
  shuffle_xor_uniform_ir3:
    doc: Reads the lane whose number is this lane's XOR a uniform mask.
    srcs: [value: vec, mask: 1]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE]
    facts: {vendor: ir3, lanes: active, varies: sources, reads: none}
  shuffle_up_uniform_ir3:
    doc: Reads the lane a uniform distance below this one.
    srcs: [value: vec, delta: 1]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE]
    facts: {vendor: ir3, lanes: active, varies: sources, reads: none}
  shuffle_down_uniform_ir3:
    doc: Reads the lane a uniform distance above this one.
    srcs: [value: vec, delta: 1]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE]
    facts: {vendor: ir3, lanes: active, varies: sources, reads: none}

  # Scans and reductions: broadcasts scan each cluster of eight lanes, and then clusters are joined.
  brcst_active_ir3:
    doc: Gives a cluster's upper half the last active value of its lower half; else `fallback`.
    srcs: [fallback: 1, value: 1]
    dest: {components: 1, bit_size_of: fallback}
    indices: [CLUSTER_SIZE]
    facts: {vendor: ir3, effect: none, lanes: active, varies: invocation, reads: none}
  reduce_clusters_ir3:
    doc: Combines the inclusive scans of all clusters into one result for the subgroup.
    srcs: [value: 1]
    dest: {components: 1, bit_size_of: value}
    indices: [REDUCTION_OP]
    facts: {vendor: ir3, effect: none, lanes: active, varies: subgroup, reads: none}
  inclusive_scan_clusters_ir3:
    doc: Extends the inclusive scan of each cluster over the whole subgroup.
    srcs: [value: 1]
    dest: {components: 1, bit_size_of: value}
    indices: [REDUCTION_OP]
    facts:
      vendor: ir3
      effect: none
      lanes: active
      divergent_if: >-
        src.value.divergent or 'vertex' in context.divergence_options or 'across_subgroups' in
        context.divergence_options or index.REDUCTION_OP not in ['umin', 'imin', 'fmin', 'umax',
        'imax', 'fmax', 'iand', 'ior']
      reads: none
  exclusive_scan_clusters_ir3:
    doc: Extends the exclusive scan of each cluster over the whole subgroup.
    srcs: [inclusive: 1, exclusive: 1]
    dest: {components: 1, bit_size_of: inclusive}
    indices: [REDUCTION_OP]
    facts: {vendor: ir3, effect: none, lanes: active, varies: invocation, reads: none}
