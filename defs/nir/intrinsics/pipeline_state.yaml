# Fixed-function state, for drivers that do part of the pipeline's work in the shader.
families:
  system_value:
    members:
      # Clipping and the viewport.
      user_clip_plane:
        doc: The equation of clip plane UCP_ID.
        dest: {components: 4, bit_sizes: [32]}
        indices: [UCP_ID]
        facts: {varies: never, system_value: none}
      viewport_scale:
        doc: The factors by which the viewport scales x, y and z.
        dest: {components: 3, bit_sizes: [32]}
        facts: {varies: never, system_value: none}
      viewport_offset:
        doc: What the viewport adds to x, y and z after scaling them.
        dest: {components: 3, bit_sizes: [32]}
        facts: {varies: never, system_value: none}
      viewport_x_scale:
        doc: The factor by which the viewport scales x.
        facts: {varies: never, system_value: none}
      viewport_y_scale:
        doc: The factor by which the viewport scales y.
        facts: {varies: never, system_value: none}
      viewport_z_scale:
        doc: The factor by which the viewport scales z.
        facts: {varies: never, system_value: none}
      viewport_x_offset:
        doc: What the viewport adds to x after scaling it.
        facts: {varies: never, system_value: none}
      viewport_y_offset:
        doc: What the viewport adds to y after scaling it.
        facts: {varies: never, system_value: none}
      viewport_z_offset:
        doc: What the viewport adds to z after scaling it.
        facts: {varies: never, system_value: none}

      # Rasterisation.
      line_width:
        doc: The width of lines in pixels.
        facts: {varies: never, system_value: none}
      aa_line_width:
        doc: The width at which lines are drawn, with the margin that smoothing needs.
        facts: {varies: never, system_value: none}
      poly_line_smooth_enabled:
        doc: Whether lines or polygons are being smoothed.
        dest: {components: 1, bit_sizes: [1]}
        facts: {varies: never, system_value: none}
      rasterization_stream:
        doc: Which of the four vertex streams is rasterised.
        facts: {varies: never, system_value: none}
      provoking_last:
        doc: Whether flat inputs come from a primitive's last vertex and not its first.
        facts: {varies: never, system_value: none}
      flat_mask:
        doc: A bit for each varying slot, set if the fragment shader reads it flat.
        dest: {components: 1, bit_sizes: [64]}
        facts: {varies: never, system_value: none}

      # Blending.
      blend_const_color_rgba:
        doc: The constant blend colour, as four floats.
        dest: {components: 4, bit_sizes: [32]}
        facts: {varies: never, system_value: none}
      blend_const_color_r_float:
        doc: The red of the constant blend colour, as a float.
        facts: {varies: never, system_value: none}
      blend_const_color_g_float:
        doc: The green of the constant blend colour, as a float.
        facts: {varies: never, system_value: none}
      blend_const_color_b_float:
        doc: The blue of the constant blend colour, as a float.
        facts: {varies: never, system_value: none}
      blend_const_color_a_float:
        doc: The alpha of the constant blend colour, as a float.
        facts: {varies: never, system_value: none}
      blend_const_color_rgba8888_unorm:
        doc: The constant blend colour, packed into four bytes.
        facts: {varies: never, system_value: none}
      blend_const_color_aaaa8888_unorm:
        doc: The alpha of the constant blend colour, repeated in four bytes.
        facts: {varies: never, system_value: none}

      # Transform feedback.
      xfb_address:
        doc: The address of transform feedback buffer BASE.
        dest: {components: 1, bit_sizes: [32, 64]}
        indices: [BASE]
        facts: {varies: never, system_value: none}
      xfb_size:
        doc: The size of transform feedback buffer BASE.
        indices: [BASE]
        facts: {varies: never, system_value: none}
      xfb_index_buffer:
        doc: The address of the draw's index buffer, for transform feedback in a shader.
        dest: {components: 1, bit_sizes: [32, 64]}
        facts: {varies: never, system_value: none}
