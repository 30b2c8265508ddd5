# AMD GCN and RDNA: how the vertex, tessellation, geometry, task and mesh stages pass data on.
#
# The hardware calls a vertex stage LS when it feeds tessellation (HS), and ES when it feeds a
# geometry shader (GS). Between stages, data goes through shared memory or through ring buffers.
families:
  system_value:
    members:
      # Rings. Each is a buffer descriptor, and most have an offset to the part that this wave uses.
      ring_tess_offchip_amd:
        doc: The ring that carries control shader outputs to the evaluation shader.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_tess_offchip_offset_amd:
        doc: Where this workgroup's patches begin in the off-chip tessellation ring.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      ring_tess_factors_amd:
        doc: The ring from which the tessellator takes its levels.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_tess_factors_offset_amd:
        doc: Where this workgroup's levels go in the tessellation factor ring.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      ring_esgs_amd:
        doc: The ring that carries vertices into a geometry shader, up to GFX8.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_es2gs_offset_amd:
        doc: Where this wave writes in the ring that feeds the geometry shader.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      ring_gsvs_amd:
        doc: The ring that carries stream STREAM_ID from a geometry shader to its copy shader.
        dest: {components: 4, bit_sizes: [32]}
        indices: [STREAM_ID]
        facts: {vendor: amd, varies: never, system_value: none}
      ring_gs2vs_offset_amd:
        doc: Where this wave writes in the ring that feeds the copy shader.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      ring_attr_amd:
        doc: The ring that carries varyings to the fragment shader, from GFX11 on.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_attr_offset_amd:
        doc: Where this workgroup writes in the attribute ring.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      ring_task_draw_amd:
        doc: The ring in which task shaders say how many mesh workgroups to launch.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_task_payload_amd:
        doc: The ring that carries task payloads to mesh shaders.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      task_ring_entry_amd:
        doc: The entry of the two task rings from which this workgroup's own is found.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      ring_mesh_scratch_amd:
        doc: The ring for mesh shader outputs that do not fit in shared memory.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: amd, varies: never, system_value: none}
      ring_mesh_scratch_offset_amd:
        doc: Where this workgroup's part of the mesh scratch ring begins.
        facts: {vendor: amd, varies: workgroup, system_value: none}

      # Tessellation.
      tcs_num_patches_amd:
        doc: How many patches one control shader workgroup handles.
        facts: {vendor: amd, varies: never, system_value: none}
      tcs_primitive_mode_amd:
        doc: Whether the tessellator makes triangles, quads or isolines.
        facts: {vendor: amd, varies: never, system_value: none}
      tcs_tess_levels_to_tes_amd:
        doc: Whether the evaluation shader reads the tessellation levels, so that they must be kept.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: never, system_value: none}
      tess_rel_patch_id_amd:
        doc: The number of this invocation's patch within its workgroup.
        facts: {vendor: amd, varies: invocation, system_value: none}
      lshs_vertex_stride_amd:
        doc: The distance between input vertices of a control shader in shared memory.
        facts: {vendor: amd, varies: never, system_value: none}
      hs_out_patch_data_offset_amd:
        doc: Where the per-patch outputs begin in the off-chip tessellation ring.
        facts: {vendor: amd, varies: never, system_value: none}

      # Geometry shaders and merged stages.
      gs_vertex_offset_amd:
        doc: Input register BASE of those that locate the vertices of this primitive.
        indices: [BASE]
        facts: {vendor: amd, varies: invocation, system_value: none}
      esgs_vertex_stride_amd:
        doc: The distance between input vertices of a geometry shader.
        facts: {vendor: amd, varies: never, system_value: none}
      gs_wave_id_amd:
        doc: The number by which a wave of a legacy geometry shader signs its messages.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      merged_wave_info_amd:
        doc: The lane counts of two merged stages, packed with the wave's place in its workgroup.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      lds_ngg_gs_out_vertex_base_amd:
        doc: Where in shared memory an NGG geometry shader collects the vertices that it emits.
        facts: {vendor: amd, varies: never, system_value: none}
      lds_ngg_scratch_base_amd:
        doc: Where in shared memory the waves of an NGG shader exchange their counts.
        facts: {vendor: amd, varies: never, system_value: none}

      # Transform feedback.
      streamout_buffer_amd:
        doc: The descriptor of transform feedback buffer BASE.
        dest: {components: 4, bit_sizes: [32]}
        indices: [BASE]
        facts: {vendor: amd, varies: never, system_value: none}
      streamout_config_amd:
        doc: Packed transform feedback state, with the number of vertices that this wave may write.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      streamout_write_index_amd:
        doc: The position in the feedback buffers of this wave's first vertex.
        facts: {vendor: amd, varies: subgroup, system_value: none}
      streamout_offset_amd:
        doc: The offset, in 32-bit words, from which feedback buffer BASE is written.
        indices: [BASE]
        facts: {vendor: amd, varies: subgroup, system_value: none}
      ordered_id_amd:
        doc: This workgroup's turn in primitive order.
        facts: {vendor: amd, varies: workgroup, system_value: none}
      xfb_state_address_gfx12_amd:
        doc: The address of the four pairs of turn and words written that order feedback on GFX12.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: amd, varies: never, system_value: none}

      # Queries. The driver chooses where the counters are, and the application reads their results.
      pipeline_stat_query_enabled_amd:
        doc: Whether the shader must count for a pipeline statistics query.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: never, system_value: none}
      prim_gen_query_enabled_amd:
        doc: Whether the shader must count the primitives that it generates.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: never, system_value: none}
      prim_xfb_query_enabled_amd:
        doc: Whether the shader must count the primitives that transform feedback captures.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: amd, varies: never, system_value: none}

intrinsics:
  # Transform feedback.
  ordered_xfb_counter_add_gfx11_amd:
    doc: Waits for its turn, advances the feedback offsets in WRITE_MASK, and gives the old ones.
    srcs: [ordered_id: 1, value: vec]
    dest: {components: vec, bit_sizes: [32]}
    indices: [WRITE_MASK]
    facts:
      vendor: amd
      reads: driver
      writes: driver
      atomic: true
      implied_atomic_op: iadd
      effect: opaque
  xfb_counter_sub_gfx11_amd:
    doc: Winds back the feedback offsets in WRITE_MASK after a buffer has overflowed.
    srcs: [value: vec]
    indices: [WRITE_MASK]
    facts:
      vendor: amd
      reads: driver
      writes: driver
      atomic: true
      implied_atomic_op: isub
      effect: null
  ordered_add_loop_gfx12_amd:
    doc: Retries an ordered addition in global memory until its turn comes; gives the old count.
    srcs: [address: 1, offset: 1, ordered_id: 1, value: 1]
    dest: {components: 1, bit_sizes: [32]}
    facts:
      vendor: amd
      reads: global
      writes: global
      atomic: true
      implied_atomic_op: ordered_add_gfx12_amd
      effect: opaque

  # Queries.
  atomic_add_gs_emit_prim_count_amd:
    doc: Adds to the query counter of primitives that geometry shaders emit, on any stream.
    srcs: [value: 1]
    facts:
      vendor: amd
      reads: global
      writes: global
      atomic: true
      implied_atomic_op: iadd
      effect: null
  atomic_add_gen_prim_count_amd:
    doc: Adds to the query counter of primitives generated on stream STREAM_ID.
    srcs: [value: 1]
    indices: [STREAM_ID]
    facts:
      vendor: amd
      reads: global
      writes: global
      atomic: true
      implied_atomic_op: iadd
      effect: null
  atomic_add_xfb_prim_count_amd:
    doc: Adds to the query counter of primitives captured from stream STREAM_ID.
    srcs: [value: 1]
    indices: [STREAM_ID]
    facts:
      vendor: amd
      reads: global
      writes: global
      atomic: true
      implied_atomic_op: iadd
      effect: null
  atomic_add_shader_invocation_count_amd:
    doc: Adds to the query counter of this stage's invocations.
    srcs: [value: 1]
    facts:
      vendor: amd
      reads: global
      writes: global
      atomic: true
      implied_atomic_op: iadd
      effect: null
