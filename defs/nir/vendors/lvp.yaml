# Lavapipe, which runs Vulkan on the CPU.
families:
  system_value:
    members:
      ray_tracing_stack_base_lvp:
        doc: Where in scratch memory the stack for shader calls begins.
        facts: {vendor: lvp, varies: never, system_value: none}
      shader_call_data_offset_lvp:
        doc: Where in scratch memory the caller left the payload.
        facts: {vendor: lvp, varies: invocation, system_value: none}

intrinsics:
  load_const_buf_base_addr_lvp:
    doc: The address of the constant buffer in a slot, which is where a descriptor set lives.
    srcs: [slot: 1]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: lvp, varies: never, looks_up_state: true}
