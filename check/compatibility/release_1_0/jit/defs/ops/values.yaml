intrinsics:
  frame_address:
    doc: Gives the address of the current frame.
    dest: {components: 1, bit_sizes: [64]}
  popcount:
    doc: Counts the set bits of each component.
    srcs: [bits: vec]
    dest: {components: vec, bit_size_of: bits}
