# Operations between the lanes of a subgroup or of a quad.
families:
  # The change in a value from one pixel of a quad to the next.
  derivative:
    variants:
      plain:
        srcs: [value: vec]
        dest: {components: vec, bit_sizes: [16, 32]}
        indices: [FP_MATH_CTRL]
        flags: [CAN_ELIMINATE, SUBGROUP, QUADGROUP]
        facts: {varies: sources, snapshot_indices: 0}
    members:
      ddx:
        doc: Gives the horizontal derivative, fine or coarse as the driver likes.
        facts: {lanes: derivative}
      ddy:
        doc: Gives the vertical derivative, fine or coarse as the driver likes.
        facts: {lanes: derivative}
      ddx_coarse:
        doc: Gives one horizontal derivative for the whole quad.
        facts: {lanes: derivative}
      ddy_coarse:
        doc: Gives one vertical derivative for the whole quad.
        facts: {lanes: derivative}
      ddx_fine:
        doc: Gives the horizontal derivative within the lane's own row.
        facts: {lanes: fine_derivative}
      ddy_fine:
        doc: Gives the vertical derivative within the lane's own column.
        facts: {lanes: fine_derivative}

  # Each lane gets a value made from those of other lanes.
  lane_exchange:
    variants:
      plain:
        srcs: [value: vec]
        dest: {components: vec, bit_size_of: value}
        flags: [CAN_ELIMINATE, SUBGROUP]
    members:
      read_invocation:
        doc: Gives the value of one lane, which must be the same lane for all.
        srcs: [lane: 1]
        facts: {lanes: permute, varies: subgroup, uniform_controls: true}
      read_first_invocation:
        doc: Gives the value of the first active lane.
        facts: {lanes: active, varies: subgroup}
      as_uniform:
        doc: Gives back a value, promising that it is the same in all active lanes.
        without: [SUBGROUP]
        facts: {lanes: active, varies: subgroup, reads: none}

      shuffle:
        doc: Gives the value of the lane that each lane chooses.
        srcs: [lane: 1]
        facts:
          lanes: permute
          divergent_if: src.value.divergent and src.lane.divergent
          uniform_controls: false
      shuffle_xor:
        doc: Gives the value of the lane whose number is this lane's XOR a mask.
        srcs: [mask: 1]
        facts: {lanes: permute, varies: sources, uniform_controls: false}
      shuffle_up:
        doc: Gives the value of the lane that is `distance` below this one.
        srcs: [distance: 1]
        facts: {lanes: permute, varies: sources, uniform_controls: false}
      shuffle_down:
        doc: Gives the value of the lane that is `distance` above this one.
        srcs: [distance: 1]
        facts: {lanes: permute, varies: sources, uniform_controls: false}
      rotate:
        doc: Gives the value of the lane that is `distance` above, wrapping within the cluster.
        srcs: [distance: 1]
        indices: [CLUSTER_SIZE]
        facts: {lanes: permute, varies: sources, uniform_controls: true}

      quad_broadcast:
        doc: Gives the value of one lane of the quad.
        srcs: [lane: 1]
        flags: [QUADGROUP]
        facts: {lanes: permute, varies: sources, uniform_controls: true}
      quad_swap_horizontal:
        doc: Gives the value of the other lane in the same row of the quad.
        flags: [QUADGROUP]
        facts: {lanes: permute, varies: sources}
      quad_swap_vertical:
        doc: Gives the value of the other lane in the same column of the quad.
        flags: [QUADGROUP]
        facts: {lanes: permute, varies: sources}
      quad_swap_diagonal:
        doc: Gives the value of the lane in the opposite corner of the quad.
        flags: [QUADGROUP]
        facts: {lanes: permute, varies: sources}

      # Combining a uniform value with itself changes nothing only for min, max, AND and OR. For
      # other operations the result depends on how many lanes took part.
      reduce:
        doc: Combines the values of the active lanes of each cluster by REDUCTION_OP.
        indices: [REDUCTION_OP, CLUSTER_SIZE]
        facts:
          lanes: active
          divergent_if: >-
            tables.spans_subgroups or index.CLUSTER_SIZE != 0 and (
              src.value.divergent or index.REDUCTION_OP not in
              ['umin', 'imin', 'fmin', 'umax', 'imax', 'fmax', 'iand', 'ior'])
      inclusive_scan:
        doc: Combines the values of the active lanes up to and including this one.
        indices: [REDUCTION_OP]
        facts:
          lanes: active
          divergent_if: >-
            tables.spans_subgroups or src.value.divergent or index.REDUCTION_OP not in
            ['umin', 'imin', 'fmin', 'umax', 'imax', 'fmax', 'iand', 'ior']
      exclusive_scan:
        doc: Combines the values of the active lanes below this one.
        indices: [REDUCTION_OP]
        facts: {lanes: active, varies: invocation}

  # A question about the active lanes.
  vote:
    variants:
      plain:
        dest: 1
        flags: [CAN_ELIMINATE, SUBGROUP]
        facts: {lanes: active}
    members:
      vote_any:
        doc: Tells whether a boolean is true in any active lane.
        srcs: [value: 1]
        facts: {varies: subgroup}
      vote_all:
        doc: Tells whether a boolean is true in every active lane.
        srcs: [value: 1]
        facts: {varies: subgroup}
      vote_feq:
        doc: Tells whether a float is equal in all active lanes.
        srcs: [value: vec]
        facts: {varies: subgroup}
      vote_ieq:
        doc: Tells whether an integer is equal in all active lanes.
        srcs: [value: vec]
        facts: {varies: subgroup}
      quad_vote_any:
        doc: Tells whether a boolean is true in any active lane of the quad.
        srcs: [value: 1]
        flags: [QUADGROUP]
        facts: {varies: sources}
      quad_vote_all:
        doc: Tells whether a boolean is true in every active lane of the quad.
        srcs: [value: 1]
        flags: [QUADGROUP]
        facts: {varies: sources}
      elect:
        doc: Is true in the first active lane alone.
        facts: {varies: invocation}
      first_invocation:
        doc: Gives the number of the first active lane.
        dest: {components: 1, bit_sizes: [32]}
        facts: {varies: subgroup}
      last_invocation:
        doc: Gives the number of the last active lane.
        dest: {components: 1, bit_sizes: [32]}
        facts: {varies: subgroup}
      ballot:
        doc: Gives a mask of the active lanes in which the condition is true.
        srcs: [condition: 1]
        dest: vec
        facts: {varies: subgroup}
      ballot_relaxed:
        doc: Gives a mask of the lanes where a boolean is true; inactive lanes' bits are undefined.
        srcs: [value: 1]
        dest: vec
        facts: {lanes: permute, varies: subgroup}

  # Arithmetic on a mask of lanes. No other lane takes part.
  ballot_query:
    variants:
      plain:
        name: ballot_{member}
        srcs: [mask: 4]
        dest: 1
        flags: [CAN_ELIMINATE, CAN_REORDER]
    members:
      bitfield_extract:
        doc: Tells whether the bit of the given lane is set in a ballot.
        srcs: [lane: 1]
        facts: {varies: sources, reads: none}
      bit_count_reduce:
        doc: Counts the lanes in a ballot.
        facts: {varies: sources, reads: none}
      bit_count_inclusive:
        doc: Counts the lanes in a ballot up to and including this one.
        facts: {varies: invocation, reads: none, uniform_controls: false}
      bit_count_exclusive:
        doc: Counts the lanes in a ballot below this one.
        facts: {varies: invocation, reads: none, uniform_controls: false}
      find_lsb:
        doc: Gives the lowest lane in a ballot.
        facts: {varies: sources, reads: none}
      find_msb:
        doc: Gives the highest lane in a ballot.
        facts: {varies: sources, reads: none}

  system_value:
    members:
      subgroup_size:
        doc: The number of lanes in a subgroup.
        facts: {system_value: subgroup_size, varies: never}
      num_subgroups:
        doc: The number of subgroups in the workgroup.
        facts: {system_value: num_subgroups, varies: never}
      subgroup_id:
        doc: The number of the subgroup within its workgroup.
        facts: {system_value: subgroup_id, varies: subgroup}
      subgroup_invocation:
        doc: The number of the lane within its subgroup.
        facts: {system_value: subgroup_invocation, varies: invocation}
      subgroup_eq_mask:
        doc: A mask of this lane alone.
        dest: &lane_mask {components: vec, bit_sizes: [32, 64]}
        facts: {system_value: subgroup_eq_mask, varies: invocation}
      subgroup_ge_mask:
        doc: A mask of this lane and those above it.
        dest: *lane_mask
        facts: {system_value: subgroup_ge_mask, varies: invocation}
      subgroup_gt_mask:
        doc: A mask of the lanes above this one.
        dest: *lane_mask
        facts: {system_value: subgroup_gt_mask, varies: invocation}
      subgroup_le_mask:
        doc: A mask of this lane and those below it.
        dest: *lane_mask
        facts: {system_value: subgroup_le_mask, varies: invocation}
      subgroup_lt_mask:
        doc: A mask of the lanes below this one.
        dest: *lane_mask
        facts: {system_value: subgroup_lt_mask, varies: invocation}

intrinsics:
  inverse_ballot:
    doc: Tells each lane whether its own bit is set in a mask, which must be the same for all.
    srcs: [mask: vec]
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: invocation, uniform_controls: true, reads: none}
