# Atomic operations on memory and on OpenGL's atomic counters. Those on images are in images.yaml.
families:
  atomic:
    variants:
      deref:
        name: deref_{member}
        srcs: [deref: any]
        indices: [ACCESS, ATOMIC_OP]
        facts: {reads: deref, writes: deref}
      ssbo:
        name: ssbo_{member}
        srcs: [resource: any, offset: 1]
        indices: [ACCESS, ATOMIC_OP, OFFSET_SHIFT]
        facts: {reads: ssbo, writes: ssbo, layout: bytes, bindless: false}
      shared:
        name: shared_{member}
        srcs: [offset: 1]
        indices: [BASE, ATOMIC_OP]
        facts: {reads: shared, writes: shared, layout: bytes}
      task_payload:
        name: task_payload_{member}
        srcs: [offset: 1]
        indices: [BASE, ATOMIC_OP]
        facts: {reads: task_payload, writes: task_payload, layout: bytes}
      global:
        name: global_{member}
        srcs: [address: 1]
        indices: [ATOMIC_OP]
        facts: {reads: global, writes: global}
      global_2x32:
        name: global_{member}_2x32
        srcs: [address: 2]
        indices: [ATOMIC_OP]
        facts: {reads: global, writes: global}
    members:
      atomic:
        doc: Combines a value into memory by ATOMIC_OP, and gives what was there.
        srcs: [value: 1]
        dest: 1
        facts: {atomic: true}
      atomic_swap:
        doc: Writes a value if memory equals `compare`, and gives what was there.
        srcs: [compare: 1, value: 1]
        dest: 1
        facts: {atomic: true}

  atomic_counter:
    variants:
      deref:
        name: atomic_counter_{member}_deref
        srcs: [deref: any]
        dest: 1
        facts: {reads: counter}
      # BASE is the binding of the counter's buffer.
      offset:
        name: atomic_counter_{member}
        srcs: [offset: 1]
        dest: 1
        indices: [BASE, RANGE_BASE]
        facts: {reads: counter}
    members:
      read:
        doc: Reads an atomic counter.
        flags: [CAN_ELIMINATE]
      inc:
        doc: Adds one to an atomic counter, and gives its old value.
        facts: &update {writes: counter, atomic: true}
      pre_dec:
        doc: Subtracts one from an atomic counter, and gives its new value.
        facts: *update
      post_dec:
        doc: Subtracts one from an atomic counter, and gives its old value.
        facts: *update
      add:
        doc: Adds a value to an atomic counter, and gives its old value.
        srcs: [value: 1]
        facts: *update
      min:
        doc: Lowers an atomic counter to at most a value, and gives its old value.
        srcs: [value: 1]
        facts: *update
      max:
        doc: Raises an atomic counter to at least a value, and gives its old value.
        srcs: [value: 1]
        facts: *update
      and:
        doc: ANDs a value into an atomic counter, and gives its old value.
        srcs: [value: 1]
        facts: *update
      or:
        doc: ORs a value into an atomic counter, and gives its old value.
        srcs: [value: 1]
        facts: *update
      xor:
        doc: XORs a value into an atomic counter, and gives its old value.
        srcs: [value: 1]
        facts: *update
      exchange:
        doc: Sets an atomic counter, and gives its old value.
        srcs: [value: 1]
        facts: *update
      comp_swap:
        doc: Sets an atomic counter if it equals `compare`, and gives its old value.
        srcs: [compare: 1, value: 1]
        facts: *update
