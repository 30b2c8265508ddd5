# What a caller says about the shader around a call.
types:
  # A set, so that "not known" is simply every stage. Bit N is Mesa's stage number N.
  stage:
    bits:
      vertex: 0x1
      tess_ctrl: 0x2
      tess_eval: 0x4
      geometry: 0x8
      fragment: 0x10
      compute: 0x20
      task: 0x40
      mesh: 0x80
      raygen: 0x100
      any_hit: 0x200
      closest_hit: 0x400
      miss: 0x800
      intersection: 0x1000
      callable: 0x2000
      kernel: 0x4000
      unknown: 0x7fff

  divergence_option:
    bits:
      single_prim_per_subgroup: {value: 0x1, doc: A subgroup shades fragments of one primitive.}
      single_patch_per_tcs_subgroup: {value: 0x2, doc: A control subgroup holds one patch.}
      single_patch_per_tes_subgroup: {value: 0x4, doc: An evaluation subgroup holds one patch.}
      view_index_uniform: {value: 0x8, doc: A subgroup renders one view.}
      single_frag_shading_rate_per_subgroup: {value: 0x10, doc: A subgroup has one shading rate.}
      multiple_workgroup_per_compute_subgroup: {value: 0x20, doc: Workgroups may share a subgroup.}
      shader_record_ptr_uniform: {value: 0x40, doc: A subgroup has one shader record.}
      uniform_load_tears:
        value: 0x80
        doc: Lanes that load one address may see different values while something writes it.
      ignore_undef_if_phi_srcs:
        value: 0x100
        doc: An undefined source does not make a phi divergent. No intrinsic depends on this.
      vertex: {value: 0x800, doc: "Compare the vertices of a primitive, not a subgroup's lanes."}
      across_subgroups: {value: 0x1000, doc: Compare invocations of different subgroups too.}
