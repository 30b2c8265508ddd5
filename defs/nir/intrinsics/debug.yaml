# Printing, timing and stopping a shader.
intrinsics:
  printf:
    doc: Prints the struct that `arguments` points to with format FMT_IDX, and gives a status.
    srcs: [arguments: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [FMT_IDX]
    facts: {effect: opaque, varies: invocation, reads: none, writes: none}
  printf_abort:
    doc: Stops this invocation at once, and marks the whole dispatch as aborted.
    facts: {effect: exit}
  debug_break:
    doc: Stops in the debugger, if one is attached.
    facts: {effect: opaque, reads: none, writes: none}
  shader_clock:
    doc: Reads the subgroup's or the device's 64-bit clock, as two halves.
    dest: {components: 2, bit_sizes: [32]}
    indices: [MEMORY_SCOPE]
    flags: [CAN_ELIMINATE]
    facts: {varies: subgroup, system_value: none}

families:
  system_value:
    members:
      printf_buffer_address:
        doc: The address of the buffer that collects printed output.
        dest: {components: 1, bit_sizes: [32, 64]}
        facts: {varies: never, system_value: none}
      printf_buffer_size:
        doc: The size in bytes of the buffer that collects printed output.
        facts: {varies: never, system_value: none}
