# AMD GCN and RDNA: operations across the lanes of a wave.
intrinsics:
  # Moving values between lanes.
  quad_swizzle_amd:
    doc: Rearranges a value within each quad, with two bits of SWIZZLE_MASK for each lane.
    srcs: [value: vec]
    dest: {components: vec, bit_size_of: value}
    indices: [SWIZZLE_MASK, FETCH_INACTIVE]
    flags: [CAN_ELIMINATE, SUBGROUP, QUADGROUP]
    facts:
      vendor: amd
      lanes: permute
      divergent_if: src.value.divergent or not index.FETCH_INACTIVE
  masked_swizzle_amd:
    doc: Reads the lane whose number is this lane's after an AND, OR and XOR from SWIZZLE_MASK.
    srcs: [value: vec]
    dest: {components: vec, bit_size_of: value}
    indices: [SWIZZLE_MASK, FETCH_INACTIVE]
    flags: [CAN_ELIMINATE, SUBGROUP]
    facts:
      vendor: amd
      lanes: permute
      divergent_if: src.value.divergent or not index.FETCH_INACTIVE
  lane_permute_16_amd:
    doc: Rearranges a value within each row of 16 lanes, with four selector bits for each lane.
    srcs: [value: 1, select_low: 1, select_high: 1]
    dest: {components: 1, bit_size_of: value}
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, lanes: permute, varies: invocation, uniform_controls: true, reads: none}
  dpp16_shift_amd:
    doc: Reads the lane BASE places further along its row of 16, or zero past the row's end.
    srcs: [value: vec]
    dest: {components: vec, bit_size_of: value}
    indices: [BASE]
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, lanes: active, varies: invocation, reads: none}
  write_invocation_amd:
    doc: Gives `replacement` in the lane numbered `lane`, and `value` in all the others.
    srcs: [value: vec, replacement: vec, lane: 1]
    dest: {components: vec, bit_size_of: value}
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, varies: invocation, reads: none}

  # A lane's place in the wave.
  mbcnt_amd:
    doc: Counts the bits of `mask` below this lane's own, and adds `addend`.
    srcs: [mask: 1, addend: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, varies: invocation, reads: none, uniform_controls: false}
  is_subgroup_invocation_lt_amd:
    doc: Whether this lane's number is below the 8-bit count at bit BASE of a uniform source.
    srcs: [packed_count: 1]
    dest: {components: 1, bit_sizes: [1]}
    indices: [BASE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, varies: invocation, uniform_controls: true, reads: none}

  # Whole-wave arithmetic and whole-quad values.
  cmat_muladd_amd:
    doc: Computes a * b + accumulator on matrices that are spread over the wave.
    srcs: [a: any, b: any, accumulator: vec]
    dest: {components: vec, bit_size_of: accumulator}
    indices: [SATURATE, NEG_LO_AMD, NEG_HI_AMD, SRC_BASE_TYPE, SRC_BASE_TYPE2, CMAT_SIGNED_MASK]
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, lanes: active, varies: invocation, reads: none, snapshot_indices: 5}
  strict_wqm_coord_amd:
    doc: Keeps texture coordinates alive for the whole quad, through divergent control flow.
    srcs: [coordinates: vec]
    dest: {components: vec, bit_sizes: [32]}
    indices: [BASE]
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, lanes: active, varies: sources, reads: none}
