# Apple GPUs: varyings, the tile buffer, samples, and fixed-function state done in shaders.
families:
  system_value:
    members:
      # Varyings, which pass through the unified vertex store (UVS).
      uvs_index_agx:
        doc: The place in the vertex store that linking gave to the output in IO_SEMANTICS.
        dest: {components: 1, bit_sizes: [16]}
        indices: [IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: agx, varies: never, system_value: none}

      # Depth, stencil and coverage.
      shader_part_tests_zs_agx:
        doc: All ones if this part of a linked shader must run the depth and stencil tests, else 0.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: never, system_value: none}
      depth_never_agx:
        doc: Whether the shader must itself fail every fragment, for a depth function of "never".
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: never, system_value: none}

      # Samples.
      active_samples_agx:
        doc: The mask of the samples that this run of the shader body stands for.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: invocation, system_value: none}
      api_sample_mask_agx:
        doc: The sample mask that the application set.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: never, system_value: none}
      samples_log2_agx:
        doc: The base-2 logarithm of the tile buffer's sample count.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: never, system_value: none}
      sample_positions_agx:
        doc: The positions of the samples, a byte for each, with four bits for x and four for y.
        facts: {vendor: agx, varies: never, system_value: none}

      # Rasterisation.
      back_face_agx:
        doc: Whether the fragment's primitive faces away from the viewer.
        dest: {components: 1, bit_sizes: [1, 32]}
        facts: {vendor: agx, stages: [fragment], varies: primitive, system_value: none}
      is_first_fan_agx:
        doc: Whether the draw is a triangle fan whose first vertex is the provoking one.
        dest: {components: 1, bit_sizes: [1]}
        facts: {vendor: agx, varies: never, system_value: none}
      clip_z_coeff_agx:
        doc: How far to move z towards w, which is 0.5 if clip depth starts at -1, and else 0.
        facts: {vendor: agx, varies: never, system_value: none}
      fixed_point_size_agx:
        doc: The point size that the application set, or zero to use the shader's.
        facts: {vendor: agx, varies: never, system_value: none}
      tex_sprite_mask_agx:
        doc: The mask of the texture coordinates that point sprites replace.
        dest: {components: 1, bit_sizes: [16]}
        facts: {vendor: agx, varies: never, system_value: none}

  constant_load:
    members:
      # The tile buffer. BASE is a byte offset within a sample.
      local_pixel_agx:
        doc: Reads one sample of this pixel from the tile buffer and converts it from FORMAT.
        srcs: [sample_mask: 1]
        indices: [BASE, FORMAT]
        facts: {vendor: agx, reads: pixel_local, varies: invocation}
        waive: {reordered_read_is_constant: The flag is Mesa's. A store does change the result.}

  store:
    members:
      # Varyings, which pass through the unified vertex store (UVS).
      uvs_agx:
        doc: Writes a vertex output to the vertex store.
        srcs: [uvs_index: 1]
        flags: [CAN_REORDER]
        facts: {vendor: agx, writes: output, effect: null}

      # The tile buffer.
      local_pixel_agx:
        doc: Converts a value to FORMAT and writes it to chosen samples of a pixel in the tile.
        srcs: [sample_mask: 1, position: any]
        indices: [BASE, WRITE_MASK, FORMAT, EXPLICIT_COORD]
        flags: [CAN_REORDER]
        facts: {vendor: agx, writes: pixel_local, effect: null}

  image:
    members:
      # The tile buffer.
      store_block_agx:
        doc: Copies a whole block of the tile buffer out to the image.
        srcs: [tile_offset: 1, position: any]
        indices: [EXPLICIT_COORD]
        facts: {vendor: agx, reads: pixel_local, writes: image}

intrinsics:
  # Varyings, which pass through the unified vertex store (UVS).
  load_coefficients_agx:
    doc: The plane equation of one channel of a fragment input, as factors of x, y and 1.
    srcs: [offset: 1]
    dest: {components: 3, bit_sizes: [32]}
    indices: [COMPONENT, IO_SEMANTICS, INTERP_MODE, IO_SEMANTICS2]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, reads: input, varies: invocation}

  # Depth, stencil and coverage.
  store_zs_agx:
    doc: Gives chosen samples a depth (bit 0 of BASE), a stencil value (bit 1) or both.
    srcs: [sample_mask: 1, depth: 1, stencil: 1]
    indices: [BASE]
    facts: {vendor: agx, writes: output, effect: opaque, reads: none}
  sample_mask_agx:
    doc: Of the samples in `target`, tests those in `live` for depth and stencil; drops the rest.
    srcs: [target: 1, live: 1]
    facts: {vendor: agx, writes: output, effect: demote_samples, reads: none}
  discard_agx:
    doc: Drops the samples of the fragment that are set in a mask.
    srcs: [mask: 1]
    facts:
      {vendor: agx, effect: demote_samples, stages: [fragment], replaced_by: demote_samples,
       writes: none}

  # Rasterisation.
  load_polygon_stipple_agx:
    doc: One of the 32 rows of the polygon stipple pattern.
    srcs: [row: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, varies: sources, looks_up_state: true}
