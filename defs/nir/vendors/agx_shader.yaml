# Apple GPUs: subgroups, shaders linked from parts, and the helper program.
families:
  load:
    members:
      # A prolog, main part and epilog hand values on in the registers from BASE.
      exported_agx:
        doc: Takes a value that the previous part left in registers. It belongs in the first block.
        indices: [BASE]
        facts: {vendor: agx, reads: driver_register, varies: invocation, may_read_input: true}

      # The helper program, which serves the hardware's requests for stack memory. A doorbell brings
      # the next request.
      helper_op_id_agx:
        doc: What the current request asks for.
        facts: {vendor: agx, reads: driver_register, varies: invocation, may_read_input: false}
      helper_arg_lo_agx:
        doc: The low word of the current request's argument.
        facts: {vendor: agx, reads: driver_register, varies: invocation, may_read_input: false}
      helper_arg_hi_agx:
        doc: The high word of the current request's argument.
        facts: {vendor: agx, reads: driver_register, varies: invocation, may_read_input: false}

intrinsics:
  # Subgroups.
  load_active_subgroup_invocation_agx:
    doc: How many active lanes come before this one.
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {vendor: agx, lanes: active, varies: invocation}
  load_active_subgroup_count_agx:
    doc: How many lanes of the subgroup are active.
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {vendor: agx, lanes: active, varies: subgroup}
  quad_ballot_agx:
    doc: The mask of the lanes in this quad for which the condition is true.
    srcs: [condition: 1]
    dest: 1
    flags: [CAN_ELIMINATE]
    facts: {vendor: agx, lanes: active, varies: invocation, reads: none}

  # A prolog, main part and epilog hand values on in the registers from BASE.
  export_agx:
    doc: Leaves a value in registers for the next part. It belongs in the last block.
    srcs: [value: vec]
    indices: [BASE]
    facts: {vendor: agx, writes: driver_register, effect: null}

  # The helper program, which serves the hardware's requests for stack memory.
  doorbell_agx:
    doc: Tells the hardware to send the next request, or that this one was served or refused.
    srcs: [signal: 1]
    facts: {vendor: agx, writes: driver_register, effect: opaque, reads: none}
  stack_map_agx:
    doc: Puts a block of memory behind one slot of the stack being allocated.
    srcs: [slot: 1, block: 1]
    facts: {vendor: agx, effect: opaque, reads: none, writes: none}
  stack_unmap_agx:
    doc: Takes the block from one slot of the stack being freed, and gives it.
    srcs: [slot: 1]
    dest: {components: 1, bit_sizes: [32]}
    facts: {vendor: agx, effect: opaque, varies: invocation, reads: none, writes: none}
  fence_helper_exit_agx:
    doc: The fence with which the helper program ends. What it orders is not documented.
    facts: {vendor: agx, effect: barrier}
  load_core_id_agx:
    doc: The number of the GPU core that runs the invocation.
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: agx, system_value: core_id, varies: subgroup, replaced_by: load_core_id}
