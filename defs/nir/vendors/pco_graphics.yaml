# Imagination PowerVR: vertices, fragments and tiles.
families:
  system_value:
    members:
      # Interpolation.
      tile_coord_pco:
        doc: The position in its tile at which the fragment's plane equations are evaluated.
        dest: {components: vec, bit_sizes: [32]}
        indices: [COMPONENT]
        facts: {vendor: pco, varies: invocation, system_value: none}

      # The fragment's state.
      fs_meta_pco:
        doc: Packed dynamic state, such as the sample mask, colour write enables and alpha to one.
        facts: {vendor: pco, varies: never, system_value: none}
      face_ccw_pco:
        doc: The winding of the fragment's primitive, as the hardware reports it.
        facts: {vendor: pco, varies: primitive, system_value: none}
      front_face_op_pco:
        doc: Whether facing follows the winding, is its opposite, or is always the front.
        facts: {vendor: pco, varies: never, system_value: none}
      savmsk_vm_pco:
        doc: The mask of the pixel's samples that are valid for this fragment.
        facts: {vendor: pco, varies: invocation, system_value: none}

intrinsics:
  # Vertices.
  load_vtxin_pco:
    doc: Reads the vertex input registers.
    srcs: [offset: 1]
    dest: {components: vec, bit_sizes: [32]}
    facts: {vendor: pco, reads: input, effect: none, varies: invocation}
  uvsw_write_pco:
    doc: Writes vertex outputs to the unified vertex store.
    srcs: [offset: 1, value: vec]
    facts: {vendor: pco, writes: output, effect: null}

  # Interpolation.
  load_coeff_pco:
    doc: Reads the coefficient registers.
    srcs: [offset: 1]
    dest: {components: vec, bit_sizes: [32]}
    facts:
      {vendor: pco, reads: driver_register, effect: none, varies: invocation, may_read_input: true}
  load_fs_coeffs_pco:
    doc: The plane equation of one channel of a fragment input, as factors of x, y and 1.
    dest: {components: 3, bit_sizes: [32]}
    indices: [COMPONENT, IO_SEMANTICS, IO_SEMANTICS2]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, reads: input, varies: primitive}

  # The fragment's state.
  load_packed_sample_location_pco:
    doc: One word of the packed table of sample positions.
    srcs: [word: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, looks_up_state: true}

  # Fragment outputs, which go to pixel output registers or to tile buffers in memory.
  isp_feedback_pco:
    doc: Tells hidden surface removal whether the fragment is dropped, and its depth.
    srcs: [discard: 1, depth: 1]
    facts: {vendor: pco, writes: output, effect: opaque, reads: none}
  frag_store_pco:
    doc: Writes pixel output register BASE.
    srcs: [value: 1]
    indices: [BASE]
    facts: {vendor: pco, writes: output, effect: null}
  dummy_load_store_pco:
    doc: Copies pixel output register BASE onto itself, for a shader that writes no other.
    indices: [BASE]
    facts: {vendor: pco, reads: output, writes: output, effect: opaque, atomic: false}
  load_tiled_offset_pco:
    doc: Where word COMPONENT of this pixel is in a tile buffer, for loads or, with FLAGS, stores.
    dest: {components: 1, bit_sizes: [32]}
    indices: [COMPONENT, FLAGS]
    facts: {vendor: pco, effect: none, varies: invocation, reads: none}
  dma_st_tiled_pco:
    doc: Writes a word of a tile buffer in memory, for the samples in the mask.
    srcs: [address_and_data: 3, sample_mask: 1]
    facts: {vendor: pco, writes: global, effect: opaque, reads: none}

  # The end of a tile.
  flush_tile_buffer_pco:
    doc: Brings RANGE words of a tile buffer into the pixel output registers from BASE on.
    srcs: [address_low: 1, address_high: 1]
    indices: [BASE, RANGE]
    facts: {vendor: pco, reads: global, writes: output, effect: opaque}
  emitpix_pco:
    doc: Has the pixel back end write the tile to the surface that the state words describe.
    srcs: [state0: 1, state1: 1]
    indices: [FREEP]
    facts: {vendor: pco, reads: output, writes: image, effect: opaque}
  wop_pco:
    doc: Waits between one `emitpix_pco` and the reuse of the pixel output registers.
    facts: {vendor: pco, effect: opaque, reads: none, writes: none}
