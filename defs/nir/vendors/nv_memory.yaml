# NVIDIA GPUs: constant buffers, matrices, and what Kepler needs for images and shared atomics.
intrinsics:
  # Constant buffers.
  ldc_nv:
    doc: Reads a bound constant buffer.
    srcs: [resource: 1, offset: 1]
    dest: vec
    indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: nv, reads: ubo, layout: bytes, varies: location, bindless: false,
       snapshot_indices: 3}
  ldcx_nv:
    doc: Reads a constant buffer through a bindless handle.
    srcs: [resource: 1, offset: 1]
    dest: vec
    indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: nv, reads: ubo, layout: bytes, bindless: true, varies: location, snapshot_indices: 3}
  pin_cx_handle_nv:
    doc: Holds a constant buffer handle in its uniform registers during divergent control flow.
    srcs: [handle: 1]
    facts: {vendor: nv, effect: opaque, reads: none, writes: none}
  unpin_cx_handle_nv:
    doc: Lets go of a handle that `pin_cx_handle_nv` held.
    srcs: [handle: 1]
    facts: {vendor: nv, effect: opaque, reads: none, writes: none}

  # Cooperative matrices. Each lane holds a slice.
  cmat_load_shared_nv:
    doc: Reads NUM_MATRICES 8x8 matrices from shared memory, at row offsets that the lanes give.
    srcs: [offset: 1]
    dest: vec
    indices: [NUM_MATRICES, MATRIX_LAYOUT, BASE]
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, reads: shared, lanes: active, varies: invocation, may_read_input: false}
  cmat_mov_transpose_nv:
    doc: Transposes an 8x8 matrix of 16-bit elements across the warp.
    srcs: [matrix: 2]
    dest: {components: 2, bit_sizes: [16]}
    flags: [CAN_ELIMINATE, CAN_REORDER, SUBGROUP]
    facts: {vendor: nv, lanes: active, varies: invocation}
  cmat_muladd_nv:
    doc: Computes a * b + accumulator, with the shape and types that FLAGS encodes.
    srcs: [a: any, b: any, accumulator: any]
    dest: {components: vec, bit_size_of: accumulator}
    indices: [FLAGS]
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, lanes: active, varies: invocation, reads: none}

  # Kepler's images. The shader computes each texel's address in these steps.
  image_deref_load_info_nv:
    doc: The words at byte BASE of the record that describes an image's memory layout.
    srcs: [deref: any]
    dest: {components: vec, bit_sizes: [32]}
    indices: [BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, queries: descriptor, varies: sources}
  suclamp_nv:
    doc: Clamps one image coordinate and prepares it for tiling; also says if it was outside.
    srcs: [coordinate: 1, limits: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, reads: none, uniform_controls: false}
  imadsp_nv:
    doc: Computes a * b + c on the 16, 24 or 32 bits of each source that FLAGS selects.
    srcs: [a: 1, b: 1, c: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, reads: none, uniform_controls: false}
  subfm_nv:
    doc: Merges clamped coordinates into the bits that locate a texel in its block, plus a flag.
    srcs: [x: 1, y: 1, z: 1]
    dest: {components: 2, bit_sizes: [32]}
    indices: [FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, reads: none, uniform_controls: false}
  sueau_nv:
    doc: Computes the upper part of a texel's address.
    srcs: [block_offset: 1, block_bits: 1, base: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: nv, varies: invocation, reads: none, uniform_controls: false}
  suldga_nv:
    doc: Reads as many bits as FORMAT has at a texel's address, unless it is out of bounds.
    srcs: [texel_address: 2, format: 1, out_of_bounds: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [FORMAT, ACCESS, FLAGS]
    flags: [CAN_ELIMINATE]
    facts: {vendor: nv, reads: image, varies: invocation, lanes: none}
  sustga_nv:
    doc: Converts a texel and writes it at its address, unless it is out of bounds.
    srcs: [texel_address: 2, format: 1, out_of_bounds: 1, value: vec]
    indices: [ACCESS, FLAGS]
    facts: {vendor: nv, writes: image, effect: null}

  # Kepler's shared atomics are loops around this pair.
  load_shared_lock_nv:
    doc: Reads shared memory and tries to lock the place; gives the value and whether it could.
    srcs: [offset: 1]
    dest: 2
    indices: [BASE]
    facts:
      snapshot_indices: 0
      vendor: nv
      reads: shared
      effect: opaque
      varies: invocation
      may_read_input: false
      writes: none
  store_shared_unlock_nv:
    doc: Writes a locked place in shared memory and unlocks it; gives whether it succeeded.
    srcs: [value: 1, offset: 1]
    dest: 1
    indices: [BASE]
    facts:
      {vendor: nv, writes: shared, effect: opaque, varies: invocation, reads: none,
       snapshot_indices: 0}
