# What only a fragment shader can do or know: kills, interlocks and its built-in inputs.
intrinsics:
  # Drivers also end geometry and ray-tracing invocations this way, so these two have no `stages`.
  terminate:
    doc: Drops the fragment and ends the invocation.
    facts: {effect: terminate}
  terminate_if:
    doc: Drops the fragment and ends the invocation, if the condition is true.
    srcs: [condition: 1]
    facts: {effect: terminate, conditional_of: terminate}
  demote:
    doc: Drops the fragment, and keeps the invocation running as a helper for derivatives.
    facts: {effect: demote, stages: [fragment]}
  demote_if:
    doc: Drops the fragment and makes the invocation a helper, if the condition is true.
    srcs: [condition: 1]
    facts: {effect: demote, conditional_of: demote, stages: [fragment]}
  demote_samples:
    doc: Drops the samples of the fragment that are set in a mask.
    srcs: [mask: 1]
    facts: {effect: demote_samples, stages: [fragment], writes: none}
  is_helper_invocation:
    doc: Tells whether the invocation is a helper by now, from the start or through a demote.
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {system_value: helper_invocation, lanes: helper, varies: invocation, stages: [fragment]}

  begin_invocation_interlock:
    doc: Enters a section that overlapping fragments run one at a time.
    facts: {effect: opaque, stages: [fragment], reads: none, writes: none}
  end_invocation_interlock:
    doc: Leaves the section that overlapping fragments run one at a time.
    facts: {effect: opaque, stages: [fragment], reads: none, writes: none}

  alpha_to_coverage:
    doc: Turns an alpha value into a mask of covered samples.
    srcs: [alpha: 1]
    dest: {components: 1, bit_sizes: [16]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: invocation, reads: none, uniform_controls: false}
  load_sample_pos_from_id:
    doc: Gives the position of the given sample within the pixel.
    srcs: [sample: 1]
    dest: 2
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, looks_up_state: true}
  load_input_attachment_coord:
    doc: Gives the x, y and layer at which this fragment reads an input attachment.
    srcs: [attachment: 1]
    dest: {components: 3, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: invocation, stages: [fragment], looks_up_state: true}
  load_point_coord_maybe_flipped:
    doc: Gives the position within a point, with y running whichever way the hardware has it.
    srcs: [weights: 2]
    dest: {components: 2, bit_sizes: [32]}
    facts: {effect: none, varies: invocation, stages: [fragment], reads: none}

families:
  system_value:
    members:
      # Position.
      frag_coord:
        doc: The fragment's window x and y, its depth, and one over its clip w.
        dest: {components: 4, bit_sizes: [32]}
        facts: {system_value: frag_coord, varies: invocation, stages: [fragment]}
      frag_coord_z:
        doc: The third component of the fragment coordinate, its depth.
        facts: {system_value: frag_coord, varies: invocation, stages: [fragment]}
      frag_coord_w:
        doc: The fourth component of the fragment coordinate.
        facts: {system_value: frag_coord, varies: invocation, stages: [fragment]}
      frag_coord_w_rcp:
        doc: One over the fourth component of the fragment coordinate.
        facts: {system_value: frag_coord, varies: invocation, stages: [fragment]}
      frag_coord_zw:
        doc: The third or fourth component of the fragment coordinate, as COMPONENT says.
        indices: [COMPONENT]
        facts:
          {system_value: frag_coord, varies: invocation, stages: [fragment],
           replaced_by: load_frag_coord_z}
      pixel_coord:
        doc: The pixel's x and y as integers.
        dest: {components: 2, bit_sizes: [16]}
        facts: {system_value: pixel_coord, varies: invocation, stages: [fragment]}
      point_coord:
        doc: The fragment's position within a point, from 0 to 1.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: point_coord, varies: invocation, stages: [fragment]}
      line_coord:
        doc: The fragment's position across the width of a line.
        facts: {system_value: line_coord, varies: invocation, stages: [fragment]}

      # The primitive. Drivers' internal compute shaders read the first three too.
      front_face:
        doc: Whether the primitive faces the viewer.
        dest: {components: 1, bit_sizes: [1, 32]}
        facts: {system_value: front_face, varies: primitive, stages: [fragment, compute, kernel]}
      front_face_fsign:
        doc: The float 1 if the primitive faces the viewer, and -1 if not.
        facts:
          {system_value: front_face_fsign, varies: primitive, stages: [fragment, compute, kernel]}
      layer_id:
        doc: The layer of the framebuffer that the primitive is drawn to.
        facts: {system_value: layer_id, varies: primitive, stages: [fragment, compute, kernel]}
      color0:
        doc: The primary colour, already interpolated and chosen by facing.
        dest: {components: 4, bit_sizes: [32]}
        facts: {system_value: color0, varies: invocation, stages: [fragment]}
      color1:
        doc: The secondary colour, already interpolated and chosen by facing.
        dest: {components: 4, bit_sizes: [32]}
        facts: {system_value: color1, varies: invocation, stages: [fragment]}

      # Samples and coverage.
      sample_id:
        doc: The number of the sample being shaded.
        facts: {system_value: sample_id, varies: invocation, stages: [fragment]}
      sample_id_no_per_sample:
        doc: The number of the sample being shaded. Reading it does not force shading by sample.
        facts:
          {varies: invocation, stages: [fragment], replaced_by: load_sample_id, system_value: none}
      sample_pos:
        doc: The position within the pixel of the sample being shaded.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: sample_pos, varies: invocation, stages: [fragment]}
      sample_pos_or_center:
        doc: The sample's position if the shader runs for each sample, and else the pixel's centre.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: sample_pos_or_center, varies: invocation, stages: [fragment]}
      sample_mask_in:
        doc: The samples that the fragment covered when the shader began.
        facts: {system_value: sample_mask_in, varies: invocation, stages: [fragment]}
      sample_mask:
        doc: The samples that the fragment still covers.
        without: [CAN_REORDER]
        facts: {varies: invocation, stages: [fragment], system_value: none}
      fully_covered:
        doc: Whether the primitive covers the whole pixel.
        dest: {components: 1, bit_sizes: [1]}
        facts: {system_value: fully_covered, varies: invocation, stages: [fragment]}
      helper_invocation:
        doc: Whether the invocation runs only to serve its neighbours' derivatives.
        dest: {components: 1, bit_sizes: [1, 32]}
        without: [CAN_REORDER]
        facts:
          {system_value: helper_invocation, lanes: helper, varies: invocation, stages: [fragment]}

      # Coarse shading.
      frag_shading_rate:
        doc: Encodes how many pixels wide and high the fragment is.
        facts:
          system_value: frag_shading_rate
          stages: [fragment]
          divergent_if: "'single_frag_shading_rate_per_subgroup' not in context.divergence_options"
      frag_size:
        doc: The fragment's width and height in pixels under a density map.
        dest: {components: 2, bit_sizes: [32]}
        facts: {system_value: frag_size, varies: invocation, stages: [fragment]}
      frag_invocation_count:
        doc: The most invocations that may shade this fragment under a density map.
        facts: {system_value: frag_invocation_count, varies: invocation, stages: [fragment]}
