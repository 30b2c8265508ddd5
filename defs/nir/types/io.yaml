# Index values that describe inputs and outputs. The numbers and bit positions are those of the
# snapshot; see ../releases.yaml.
types:
  interp_mode:
    enum:
      none: {value: 0, spelling: INTERP_MODE_NONE}
      smooth: {value: 1, spelling: INTERP_MODE_SMOOTH}
      flat: {value: 2, spelling: INTERP_MODE_FLAT}
      noperspective: {value: 3, spelling: INTERP_MODE_NOPERSPECTIVE}
      explicit: {value: 4, spelling: INTERP_MODE_EXPLICIT}

  io_semantics:
    fields: &io_semantics
      # A plain number: its name depends on the stage and the direction.
      location: {offset: 0, width: 7, type: uint8}
      num_slots: {offset: 7, width: 6, type: uint8, spelling: slots}
      dual_source_blend_index: {offset: 13, width: 1, type: bool, spelling: dualsrc}
      fb_fetch_output: {offset: 14, width: 1, type: bool, spelling: fbfetch}
      fb_fetch_output_coherent: {offset: 15, width: 1, type: bool, spelling: coherent}
      # Two bits for each component.
      gs_streams: {offset: 16, width: 8, type: uint8}
      medium_precision: {offset: 24, width: 1, type: bool, spelling: mediump}
      per_view: {offset: 25, width: 1, type: bool, spelling: perview}
      high_16bits: {offset: 26, width: 1, type: bool}
      high_dvec2: {offset: 27, width: 1, type: bool}
      no_varying: {offset: 28, width: 1, type: bool}
      no_sysval_output: {offset: 29, width: 1, type: bool}
      interp_explicit_strict: {offset: 30, width: 1, type: bool, spelling: explicit_strict}
      no_validate: {offset: 31, width: 1, type: bool}

  # Mesa 26.1 made IO_SEMANTICS two words wide. The catalogue's slots cannot move, so it has the
  # second word as an index of its own.
  io_semantics2:
    fields:
      no_signed_zero: {offset: 0, width: 1, type: bool}
      clamp: {offset: 1, width: 1, type: bool}
      # Until 25.1, in the first word.
      invariant: {offset: 2, width: 1, type: bool}

  # Two runs of components that transform feedback captures, each starting at one channel of the
  # slot. Offsets count 32-bit words.
  io_xfb:
    fields: &io_xfb
      out0_num_components: {offset: 0, width: 4, type: uint8}
      out0_buffer: {offset: 4, width: 4, type: uint8}
      out0_offset: {offset: 8, width: 8, type: uint8}
      out1_num_components: {offset: 16, width: 4, type: uint8}
      out1_buffer: {offset: 20, width: 4, type: uint8}
      out1_offset: {offset: 24, width: 8, type: uint8}

  # The two-word forms of Mesa 26.1, for a database that is revised to its slots.
  io_semantics_pair:
    fields:
      <<: *io_semantics
      no_signed_zero: {offset: 32, width: 1, type: bool}
      clamp: {offset: 33, width: 1, type: bool}
  io_xfb_pair:
    fields:
      <<: *io_xfb
      out2_num_components: {offset: 32, width: 4, type: uint8}
      out2_buffer: {offset: 36, width: 4, type: uint8}
      out2_offset: {offset: 40, width: 8, type: uint8}
      out3_num_components: {offset: 48, width: 4, type: uint8}
      out3_buffer: {offset: 52, width: 4, type: uint8}
      out3_offset: {offset: 56, width: 8, type: uint8}
