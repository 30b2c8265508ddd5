# Workgroups and the grid that they form, and the nodes of a work graph.
families:
  system_value:
    members:
      local_invocation_id:
        doc: The position of the invocation within its workgroup.
        dest: {components: 3, bit_sizes: [32]}
        facts: {system_value: local_invocation_id, varies: invocation}
      local_invocation_index:
        doc: The position of the invocation within its workgroup, as one number.
        facts: {system_value: local_invocation_index, varies: invocation}
      global_invocation_id:
        doc: The position of the invocation within the dispatch.
        dest: {components: 3, bit_sizes: [32, 64]}
        facts: {system_value: global_invocation_id, varies: invocation}
      global_invocation_index:
        doc: The position of the invocation within the dispatch, as one number.
        dest: {components: 1, bit_sizes: [32, 64]}
        facts: {system_value: global_invocation_index, varies: invocation}
      workgroup_id:
        doc: The position of the workgroup within the dispatch, not counting the base.
        dest: {components: 3, bit_sizes: [32]}
        facts:
          system_value: workgroup_id
          varies: workgroup
          stages: [tess_ctrl, compute, task, mesh, kernel]
      workgroup_index:
        doc: The position of the workgroup within the dispatch, as one number.
        facts:
          system_value: workgroup_index
          varies: workgroup
          stages: [tess_ctrl, compute, task, mesh, kernel]

      base_global_invocation_id:
        doc: What the application asked to have added to every global invocation ID.
        dest: {components: 3, bit_sizes: [32, 64]}
        facts: {system_value: base_global_invocation_id, varies: never}
      base_workgroup_id:
        doc: What the application asked to have added to every workgroup ID.
        dest: {components: 3, bit_sizes: [32, 64]}
        facts: {system_value: base_workgroup_id, varies: never}
      workgroup_size:
        doc: The number of invocations along each axis of a workgroup.
        dest: {components: 3, bit_sizes: [32]}
        facts: {system_value: workgroup_size, varies: never}
      num_workgroups:
        doc: The number of workgroups along each axis of the dispatch.
        dest: {components: 3, bit_sizes: [32]}
        facts: {system_value: num_workgroups, varies: never}
      global_size:
        doc: The number of invocations along each axis of the dispatch.
        dest: {components: 3, bit_sizes: [32, 64]}
        facts: {system_value: global_group_size, varies: never}
      work_dim:
        doc: The number of axes that the dispatch uses.
        facts: {system_value: work_dim, varies: never}
      core_id:
        doc: The number of the GPU core that runs the invocation.
        facts: {system_value: core_id, varies: subgroup}

      shader_index:
        doc: The index of this shader among the work graph's nodes of the same name.
        facts: {system_value: shader_index, varies: never}
      coalesced_input_count:
        doc: The number of payloads that this workgroup of a work graph received.
        facts: {system_value: coalesced_input_count, varies: workgroup}

intrinsics:
  initialize_node_payloads:
    doc: Allocates `count` payloads for a node of a work graph.
    srcs: [payloads: any, count: 1, node: 1]
    indices: [EXECUTION_SCOPE]
    facts: {effect: opaque, reads: none, writes: none}
  enqueue_node_payloads:
    doc: Hands finished payloads to their node.
    srcs: [payloads: any]
    facts: {effect: launch, reads: none}
  finalize_incoming_node_payload:
    doc: Ends this workgroup's writes to its incoming payload, and tells whether it was the last.
    srcs: [payload: any]
    dest: 1
    facts: {effect: opaque, varies: invocation, reads: none, writes: none}
