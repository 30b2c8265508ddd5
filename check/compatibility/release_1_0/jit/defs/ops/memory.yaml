intrinsics:
  load:
    doc: Reads a vector from memory.
    srcs: [address: {components: 1, bit_sizes: [64]}]
    dest: {components: vec, bit_sizes: [8, 16, 32, 64]}
    indices: [ALIGN, ACCESS]
    facts: {reads: true}
  store:
    doc: Writes a vector to memory.
    srcs: [value: vec, address: {components: 1, bit_sizes: [64]}]
    indices: [ALIGN, ACCESS]
    facts: {writes: true}
