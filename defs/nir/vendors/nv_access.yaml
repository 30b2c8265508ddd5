# NVIDIA GPUs: loads, stores and atomics as the hardware encodes them.
#
# BASE is a byte offset of 24 bits. No access states a `layout`: the hardware takes only aligned
# powers of two, and OFFSET_SHIFT_NV scales the offset but not BASE.
families:
  load:
    members:
      global_nv:
        doc: Reads global memory at an address plus BASE, or gives zero unless `in_bounds`.
        srcs: [address: 1, in_bounds: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, reads: global, varies: location}
      shared_nv:
        doc: Reads shared memory at a scaled offset plus BASE.
        srcs: [offset: 1]
        indices: [BASE, OFFSET_SHIFT_NV, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, reads: shared, varies: location, may_read_input: false}
      scratch_nv:
        doc: Reads private memory at an offset plus BASE.
        srcs: [offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, reads: scratch, varies: invocation, lanes: none}

  store:
    members:
      global_nv:
        doc: Writes global memory at an address plus BASE.
        srcs: [address: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, writes: global, effect: null}
      shared_nv:
        doc: Writes shared memory at a scaled offset plus BASE.
        srcs: [offset: 1]
        indices: [BASE, OFFSET_SHIFT_NV, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, writes: shared, effect: null}
      scratch_nv:
        doc: Writes private memory at an offset plus BASE.
        srcs: [offset: 1]
        indices: [BASE, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: nv, writes: scratch, effect: null}

  image:
    members:
      # Only 25.1 has it.
      load_raw_nv:
        doc: Reads as many bits of a texel as FORMAT has, without converting them.
        only: [deref, index, bindless]
        srcs: [coord: 4, sample: 1, lod: 1]
        dest: vec
        indices: [DEST_TYPE]
        flags: [CAN_ELIMINATE]
        facts: {vendor: nv, reads: image, varies: location}

intrinsics:
  global_atomic_nv:
    doc: Applies ATOMIC_OP at an address plus BASE, and gives the old value.
    srcs: [address: 1, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts: {vendor: nv, reads: global, writes: global, atomic: true, effect: null}
  global_atomic_swap_nv:
    doc: Compares and swaps at an address plus BASE, and gives the old value.
    srcs: [address: 1, compare: 1, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts: {vendor: nv, reads: global, writes: global, atomic: true, effect: null}
  shared_atomic_nv:
    doc: Applies ATOMIC_OP in shared memory at a scaled offset plus BASE, and gives the old value.
    srcs: [offset: 1, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP, OFFSET_SHIFT_NV]
    facts: {vendor: nv, reads: shared, writes: shared, atomic: true, effect: null}
  shared_atomic_swap_nv:
    doc: Compares and swaps in shared memory at a scaled offset plus BASE, and gives the old value.
    srcs: [offset: 1, compare: 1, value: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP, OFFSET_SHIFT_NV]
    facts: {vendor: nv, reads: shared, writes: shared, atomic: true, effect: null}
