# NVIDIA GPUs: system values, attributes, outputs and the reconvergence of warps.
families:
  system_value:
    members:
      # System values.
      sm_count_nv:
        doc: How many streaming multiprocessors the GPU has.
        facts: {vendor: nv, system_value: sm_count_nv, varies: never}
      warps_per_sm_nv:
        doc: How many warps one streaming multiprocessor can hold.
        facts: {vendor: nv, system_value: warps_per_sm_nv, varies: never}
      sm_id_nv:
        doc: The number of the streaming multiprocessor that runs this warp.
        facts: {vendor: nv, system_value: sm_id_nv, varies: subgroup}
      warp_id_nv:
        doc: The number of this warp within its streaming multiprocessor.
        facts: {vendor: nv, system_value: warp_id_nv, varies: subgroup}

intrinsics:
  # System values.
  load_sysval_nv:
    doc: Reads the special register numbered BASE.
    dest: {components: 1, bit_sizes: [32, 64]}
    indices: [ACCESS, BASE, DIVERGENT]
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, system_value: none,
            divergent_if: not has(index.DIVERGENT) or index.DIVERGENT}

  # Attributes of the stages before rasterisation. FLAGS chooses between inputs and outputs, so a
  # load counts as reading outputs.
  isberd_nv:
    doc: Reads the buffer between stages. With no FLAGS, it gives the handle of an input vertex.
    srcs: [vertex_index: 1]
    dest: {components: 1, bit_sizes: [8, 16, 32]}
    indices: [BASE, RANGE_BASE, RANGE, FLAGS, ACCESS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: nv, reads: output, may_read_input: true, varies: invocation, lanes: none,
       snapshot_indices: 0}
    waive: {reordered_read_is_constant: It could not read outputs until 26.1 dropped the flag.}
  isbewr_nv:
    doc: Writes the part of the buffer between stages that FLAGS names, at an offset plus BASE.
    srcs: [value: vec, offset: 1]
    indices: [BASE, RANGE_BASE, RANGE, FLAGS, ACCESS]
    facts: {vendor: nv, writes: output, effect: null}
  vild_nv:
    doc: Looks up the handle of an input vertex, on Kepler.
    srcs: [vertex_index: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, looks_up_state: true, snapshot_indices: 0}
  al2p_nv:
    doc: Turns the attribute at BASE plus an offset into a physical address, for indexed access.
    srcs: [attribute_offset: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE, FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, reads: none, uniform_controls: false}
  ald_nv:
    doc: Reads input or output attributes of a vertex or patch.
    srcs: [vertex_handle: 1, offset: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [BASE, RANGE_BASE, RANGE, FLAGS, ACCESS]
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, reads: output, varies: invocation, may_read_input: true, lanes: none}
  ast_nv:
    doc: Writes output attributes of a vertex or patch.
    srcs: [value: vec, vertex_handle: 1, offset: 1]
    indices: [BASE, RANGE_BASE, RANGE, FLAGS]
    facts: {vendor: nv, writes: output, effect: null}

  # Geometry shaders. Each call takes the current output handle, and gives the next.
  emit_vertex_nv:
    doc: Emits a vertex on stream STREAM_ID.
    srcs: [handle: 1]
    dest: 1
    indices: [STREAM_ID]
    facts: {vendor: nv, effect: emit_vertex, varies: invocation, reads: none}
  end_primitive_nv:
    doc: Ends the current strip on stream STREAM_ID.
    srcs: [handle: 1]
    dest: 1
    indices: [STREAM_ID]
    facts: {vendor: nv, effect: end_primitive, varies: invocation, reads: none}
  final_primitive_nv:
    doc: Hands back the last output handle when nothing more will be emitted.
    srcs: [handle: 1]
    facts: {vendor: nv, effect: opaque, reads: none, writes: none}

  # Fragment shaders.
  load_barycentric_at_offset_nv:
    doc: The weights at an offset from the pixel's centre, with x and y packed in one word.
    srcs: [packed_offset: 1]
    dest: 2
    indices: [INTERP_MODE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, lanes: derivative, reads: none, system_value: none}
  ipa_nv:
    doc: Interpolates the attribute at BASE, in the mode and at the place that FLAGS gives.
    srcs: [inverse_w: 1, packed_offset: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE, FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, reads: input, varies: invocation}
  ldtram_nv:
    doc: Reads the attribute at BASE uninterpolated, for vertices 0 and 1 or, with FLAGS, 2.
    dest: {components: 2, bit_sizes: [32]}
    indices: [BASE, FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, reads: input, varies: invocation}
  fs_out_nv:
    doc: Sets the word of the fragment's outputs at byte BASE.
    srcs: [value: 1]
    indices: [BASE]
    facts: {vendor: nv, writes: output, effect: null}
  copy_fs_outputs_nv:
    doc: Moves all that `fs_out_nv` set into the registers where the hardware looks for it.
    facts: {vendor: nv, reads: output, effect: opaque, may_read_input: false, writes: none}

  # Reconvergence and scheduling.
  bar_set_nv:
    doc: Makes a convergence barrier that remembers which lanes are active.
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, lanes: active, varies: invocation}
  bar_break_nv:
    doc: Takes the lanes whose condition is true out of a barrier, and gives the new barrier.
    srcs: [barrier: 1, condition: 1]
    dest: {components: 1, bit_sizes: [32]}
    facts:
      {vendor: nv, effect: opaque, lanes: active, varies: invocation, reads: none, writes: none}
  bar_sync_nv:
    doc: Waits for the lanes of a barrier. `origin` is the `bar_set_nv` that first made it.
    srcs: [barrier: 1, origin: 1]
    facts: {vendor: nv, effect: opaque, lanes: active, reads: none, writes: none}
  ssa_bar_nv:
    doc: Waits until a value has been computed.
    srcs: [value: 1]
    facts: {vendor: nv, effect: opaque, reads: none, writes: none}
