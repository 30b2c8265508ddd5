# Printing, timing and stopping a shader.
intrinsics:
  printf:
    doc: Prints the struct that `arguments` points to with format FMT_IDX, and gives a status.
    srcs: [arguments: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [FMT_IDX]
    facts:
      {effect: opaque, varies: invocation, reads: none, writes: none,
       other_signature: printf_by_source}
  printf_by_source:
    doc: Prints with the format that a source numbers, as `printf` did in 25.0.
    srcs: [format_number: 1, arguments: 1]
    dest: {components: 1, bit_sizes: [32]}
    facts: {effect: opaque, varies: invocation, signature_of: printf, writes: none, reads: none}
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

  # The inputs and outputs of the compiler's own tests. BASE is a label.
  unit_test_uniform_input:
    doc: Gives a test an unknown value that is the same in all lanes.
    dest: vec
    indices: [BASE]
    facts: {effect: opaque, varies: never, writes: none, reads: none}
  unit_test_divergent_input:
    doc: Gives a test an unknown value that differs between lanes.
    dest: vec
    indices: [BASE]
    facts: {effect: opaque, varies: invocation, writes: none, reads: none}
  unit_test_output:
    doc: Keeps a value alive for a test.
    srcs: [value: vec]
    indices: [BASE]
    facts: {effect: opaque, writes: none, reads: none}
  unit_test_assert_eq:
    doc: Fails a test of an algebraic rule unless two values agree.
    srcs: [first: vec, second: vec]
    facts: {effect: opaque, writes: none, reads: none}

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
      printf_base_identifier:
        doc: What is added to a format's number when several shaders print to one buffer.
        facts: {varies: never, system_value: none}
