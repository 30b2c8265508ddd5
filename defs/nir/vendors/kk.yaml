# KosmicKrisp, which turns shaders into the Metal Shading Language.
families:
  system_value:
    members:
      # Resources.
      buffer_ptr_kk:
        doc: The address of the argument buffer at BINDING.
        dest: vec
        indices: [BINDING]
        facts: {vendor: kk, varies: never, system_value: none}

      # Built-ins.
      amplification_id_kk:
        doc: Which copy of an amplified vertex this is. Multiview maps it to a view.
        facts:
          vendor: kk
          system_value: amplification_id_kk
          stages: [vertex, tess_ctrl, tess_eval, geometry, fragment, task, mesh, raygen, any_hit,
                   closest_hit, miss, intersection, callable]
          varies: view

  load:
    members:
      # Resources.
      texture_handle_kk:
        doc: Reads from a descriptor the Metal texture whose texels are of DEST_TYPE.
        srcs: [address: 1]
        indices: [DEST_TYPE, IMAGE_DIM, IMAGE_ARRAY, ACCESS, FLAGS]
        facts: {vendor: kk, reads: global, varies: sources}
      depth_texture_kk:
        doc: Reads from a descriptor a Metal depth texture.
        srcs: [address: 1]
        indices: [IMAGE_DIM, IMAGE_ARRAY]
        facts: {vendor: kk, reads: global, varies: sources}

  store:
    members:
      # Built-ins.
      clip_distance_kk:
        doc: Writes element BASE of Metal's array of clip distances.
        indices: [BASE]
        facts: {vendor: kk, writes: output, effect: null}

intrinsics:
  # Resources.
  load_sampler_handle_kk:
    doc: The Metal sampler at the given place in the device's table of samplers.
    srcs: [sampler_index: 1]
    dest: {components: 1, bit_sizes: [16]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: kk, varies: sources, looks_up_state: true}
