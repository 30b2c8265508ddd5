# Loads and stores by offset or address, and the barriers that order them.
families:
  constant_load:
    members:
      uniform:
        doc: Reads loose uniforms, at an offset in units that the driver chooses.
        srcs: [offset: 1]
        indices: [BASE, RANGE, DEST_TYPE, ACCESS]
        facts: {reads: uniform, snapshot_indices: 3, speculates_unasked: true}
      kernel_input:
        doc: Reads the arguments of a compute kernel.
        srcs: [offset: 1]
        indices: [BASE, RANGE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: uniform, layout: bytes}
      push_constant:
        doc: Reads push constants, at an offset that is the same in every invocation.
        srcs: [offset: 1]
        indices: [BASE, RANGE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: push_const, layout: bytes, varies: never}
      constant:
        doc: Reads the constant data compiled into the shader.
        srcs: [offset: 1]
        indices: [BASE, RANGE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: constant, layout: bytes}
      ubo:
        doc: Reads a uniform buffer.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, RANGE_BASE, RANGE]
        facts: {reads: ubo, layout: bytes, bindless: false}
      ubo_vec4:
        doc: Reads within one 16-byte row of a uniform buffer; the offset counts rows.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, BASE, COMPONENT]
        facts: {reads: ubo, bindless: false}
      global_constant:
        doc: Reads memory that nothing writes, by address.
        srcs: [address: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global_constant, layout: bytes}
      global_constant_offset:
        doc: Reads memory that nothing writes, at an offset from an address.
        srcs: [address: 1, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global_constant, layout: bytes}
      global_constant_bounded:
        doc: Reads memory that nothing writes, at an offset that is checked against `bound`.
        srcs: [address: 1, offset: 1, bound: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global_constant}
      preamble:
        doc: Reads a value that the shader's preamble computed once for the whole draw.
        indices: [BASE, PREAMBLE_CLASS]
        facts: {reads: driver_register, varies: never}
        waive: {reordered_read_is_constant: Mesa flags it so because only a preamble stores here.}

  load:
    members:
      ssbo:
        doc: Reads a storage buffer.
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET, OFFSET_SHIFT]
        facts: {reads: ssbo, layout: bytes, bindless: false}
      global:
        doc: Reads memory by address.
        srcs: [address: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global, layout: bytes}
      global_2x32:
        doc: Reads memory at an address that is given as two 32-bit halves.
        srcs: [address: 2]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global}
      global_bounded:
        doc: Reads memory at an offset from an address, checking the offset against `bound`.
        srcs: [address: 1, offset: 1, bound: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: global}
      shared:
        doc: Reads the workgroup's shared memory.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: shared, layout: bytes}
      task_payload:
        doc: Reads the payload that a task shader hands to its mesh shaders.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: task_payload, layout: bytes}
      scratch:
        doc: Reads the invocation's private memory.
        srcs: [offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {reads: scratch, layout: bytes}
      stack:
        doc: Reloads a value that was saved across a shader call, from byte BASE of the stack.
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET, CALL_IDX, VALUE_ID]
        facts: {reads: scratch}

  store:
    members:
      ssbo:
        doc: Writes a storage buffer.
        srcs: [resource: any, offset: 1]
        indices: [WRITE_MASK, ACCESS, ALIGN_MUL, ALIGN_OFFSET, OFFSET_SHIFT]
        facts: {writes: ssbo, layout: bytes, bindless: false}
      global:
        doc: Writes memory by address.
        srcs: [address: 1]
        indices: [WRITE_MASK, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {writes: global, layout: bytes}
      global_2x32:
        doc: Writes memory at an address that is given as two 32-bit halves.
        srcs: [address: 2]
        indices: [WRITE_MASK, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {writes: global}
      shared:
        doc: Writes the workgroup's shared memory.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, WRITE_MASK, ALIGN_MUL, ALIGN_OFFSET]
        facts: {writes: shared, layout: bytes}
      task_payload:
        doc: Writes the payload that a task shader hands to its mesh shaders.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, WRITE_MASK, ALIGN_MUL, ALIGN_OFFSET]
        facts: {writes: task_payload, layout: bytes}
      scratch:
        doc: Writes the invocation's private memory.
        srcs: [offset: 1]
        indices: [ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK]
        facts: {writes: scratch, layout: bytes}
      stack:
        doc: Saves a value across a shader call, at byte BASE of the stack.
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK, CALL_IDX, VALUE_ID]
        facts: {writes: scratch}
      preamble:
        doc: Keeps a value that the preamble computed, for the main shader to load.
        indices: [BASE, PREAMBLE_CLASS]
        facts: {writes: driver_register, effect: null}
      preamble_dynamic:
        doc: Keeps a value that the preamble computed, at a position that a source gives.
        srcs: [offset: 1]
        indices: [PREAMBLE_CLASS]
        facts: {writes: driver_register, effect: null}

  # Where each kind of memory begins, for turning its offsets into generic pointers.
  system_value:
    members:
      scratch_base_ptr:
        doc: The address of private memory, for globals if BASE is 0 and for locals if it is 1.
        dest: &pointer {components: vec, bit_sizes: [32, 64]}
        indices: [BASE]
        facts: {varies: invocation, system_value: none}
      shared_base_ptr:
        doc: The address of the workgroup's shared memory.
        dest: *pointer
        facts: {varies: workgroup, system_value: none}
      constant_base_ptr:
        doc: The address of the shader's constant data.
        dest: *pointer
        facts: {varies: never, system_value: none}
      global_base_ptr:
        doc: The address of the program's global variables.
        dest: *pointer
        facts: {varies: never, system_value: none}

intrinsics:
  barrier:
    doc: Waits for the invocations in EXECUTION_SCOPE, and orders accesses to MEMORY_MODES.
    indices: [EXECUTION_SCOPE, MEMORY_SCOPE, MEMORY_SEMANTICS, MEMORY_MODES]
    facts: {effect: barrier}
