# Index values that describe memory accesses and barriers. The numbers are those of the snapshot
# (see ../releases.yaml), and other releases' members follow them.
types:
  # Listed in the order in which Mesa prints them.
  access:
    bits:
      coherent: {value: 0x1, doc: Other invocations see the access without a further flush.}
      restrict: {value: 0x2, doc: No other variable reaches this memory.}
      volatile: {value: 0x4, doc: "Must not be removed, repeated, merged or moved."}
      non_writeable: {value: 0x10, spelling: readonly, doc: Never written through this variable.}
      non_readable: {value: 0x8, spelling: writeonly, doc: Never read through this variable.}
      non_uniform: {value: 0x20, spelling: non-uniform, doc: The resource may differ between lanes.}
      can_reorder: {value: 0x40, spelling: reorderable, doc: Nothing writes this memory meanwhile.}
      non_temporal: {value: 0x80, spelling: non-temporal, doc: Not worth keeping in a cache.}
      include_helpers: {value: 0x100, spelling: include-helpers, doc: Helper lanes do it too.}
      is_swizzled_amd: {value: 0x200, spelling: is-swizzled-amd}
      uses_format_amd: {value: 0x400, spelling: uses-format-amd}
      fmask_lowered_amd: {value: 0x800, spelling: fmask-lowered-amd}
      can_speculate: {value: 0x1000, spelling: speculatable, doc: Harmless where not reached.}
      cp_ge_coherent_amd: {value: 0x2000, spelling: cp-ge-coherent-amd}
      in_bounds: {value: 0x4000, spelling: in-bounds, doc: Needs no bounds check.}
      keep_scalar: {value: 0x8000, spelling: keep-scalar, doc: Must not be merged into a vector.}
      smem_amd: {value: 0x10000, spelling: smem-amd, doc: Done once for the whole subgroup.}
      skip_helpers: {value: 0x20000, spelling: skip-helpers, doc: Helper lanes need not do it.}
      atomic: {value: 0x40000, doc: An atomic load or store.}
      fused_eu_disable_intel: {value: 0x80000, spelling: fused-eu-disable-intel}
      sparse: {value: 0x100000, doc: The last component of the result is a residency code.}
      istream_pan: {value: 0x200000, spelling: istream-pan, doc: The GPU will read it soon.}
      estream_pan: {value: 0x400000, spelling: estream-pan, doc: The GPU will not read it again.}
      in_bounds_agx: {value: 0x4000, spelling: in-bounds-agx, doc: 25.0's name for in_bounds.}

  # Where a variable lives.
  mode:
    bits:
      system_value: {value: 0x1, spelling: system}
      uniform: 0x2
      shader_in: 0x4
      shader_out: 0x8
      image: 0x10
      shader_call_data: 0x20
      ray_hit_attrib: 0x40
      ubo: 0x80
      push_const: 0x100
      ssbo: 0x200
      constant: 0x400
      task_payload: 0x800
      node_payload: 0x1000
      node_payload_in: 0x2000
      pixel_local_in: 0x4000
      pixel_local_out: 0x8000
      pixel_local_inout: {value: 0x10000, spelling: pixel_local}
      function_in: 0x20000
      function_out: 0x40000
      function_inout: 0x80000
      shader_temp: 0x100000
      function_temp: 0x200000
      shared: 0x400000
      global: 0x800000
      resource_heap: 0x1000000
      sampler_heap: 0x2000000
      # Sets of the above, for rules. A printer writes only the single bits.
      any_pixel_local: 0x1c000
      any_temp: 0x300000
      # Its number is locked, so it lacks the heaps. No shader writes those.
      any: 0xffffff

  scope:
    enum:
      none: {value: 0, spelling: NONE}
      invocation: {value: 1, spelling: INVOCATION}
      subgroup: {value: 2, spelling: SUBGROUP}
      shader_call: {value: 3, spelling: SHADER_CALL}
      workgroup: {value: 4, spelling: WORKGROUP}
      queue_family: {value: 5, spelling: QUEUE_FAMILY}
      device: {value: 6, spelling: DEVICE}

  memory_semantics:
    bits:
      acquire: {value: 0x1, spelling: ACQ}
      release: {value: 0x2, spelling: REL}
      make_available: {value: 0x4, spelling: AVAILABLE}
      make_visible: {value: 0x8, spelling: VISIBLE}

  atomic_op:
    enum:
      iadd: 0
      isub: 1
      imin: 2
      umin: 3
      imax: 4
      umax: 5
      iand: 6
      ior: 7
      ixor: 8
      xchg: 9
      fadd: 10
      fmin: 11
      fmax: 12
      cmpxchg: 13
      fcmpxchg: 14
      inc_wrap: 15
      dec_wrap: 16
      ordered_add_gfx12_amd: {value: 17, spelling: ordered_add}

  image_dim:
    enum:
      1d: {value: 0, spelling: 1D}
      2d: {value: 1, spelling: 2D}
      3d: {value: 2, spelling: 3D}
      cube: {value: 3, spelling: Cube}
      rect: {value: 4, spelling: Rect}
      buffer: {value: 5, spelling: Buf}
      external: {value: 6, spelling: External}
      ms: {value: 7, spelling: 2D-MSAA}
      subpass: {value: 8, spelling: Subpass}
      subpass_ms: {value: 9, spelling: Subpass-MSAA}

  # Vulkan's VkDescriptorType. Mesa prints a dynamic buffer like a plain one.
  descriptor_type:
    enum:
      sampler: 0
      combined_image_sampler: {value: 1, spelling: texture+sampler}
      sampled_image: {value: 2, spelling: texture}
      storage_image: {value: 3, spelling: image}
      uniform_texel_buffer: {value: 4, spelling: texture-buffer}
      storage_texel_buffer: {value: 5, spelling: image-buffer}
      uniform_buffer: {value: 6, spelling: UBO}
      storage_buffer: {value: 7, spelling: SSBO}
      uniform_buffer_dynamic: {value: 8, spelling: UBO}
      storage_buffer_dynamic: {value: 9, spelling: SSBO}
      input_attachment: {value: 10, spelling: input-att}
      inline_uniform_block: {value: 1000138000, spelling: inline-UBO}
      acceleration_structure: {value: 1000150000, spelling: accel-struct}

  # The numbers are bits, but a call has at most one.
  resource_type:
    enum:
      none: {value: 0, spelling: unknown}
      sampler: 0x1
      sampled_image: {value: 0x2, spelling: texture}
      read_only_image: {value: 0x4, spelling: RO-image}
      read_write_image: {value: 0x8, spelling: RW-image}
      combined_sampled_image: {value: 0x10, spelling: texture+sampler}
      uniform_buffer: {value: 0x20, spelling: UBO}
      read_only_storage_buffer: {value: 0x40, spelling: RO-SSBO}
      read_write_storage_buffer: {value: 0x80, spelling: RW-SSBO}
      acceleration_structure: {value: 0x100, spelling: accel-struct}

  preamble_class:
    enum: [general, image, sampler]

  resource_access_intel:
    bits:
      bindless: 0x1
      pushable: 0x2
      sampler: 0x4
      non_uniform: {value: 0x8, spelling: non-uniform}
      sampler_embedded: {value: 0x10, spelling: sampler-embedded}
      internal: 0x20
