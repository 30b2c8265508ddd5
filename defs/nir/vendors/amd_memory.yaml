# AMD GCN and RDNA: buffers, global and shared memory, and descriptors.
#
# No access here states a `layout`: a buffer descriptor can stride and swizzle, and the other forms
# take their address in several parts.
families:
  load:
    members:
      # Buffers. The descriptor's stride scales `element`; both offsets and BASE count bytes.
      buffer_amd:
        doc: Reads raw data through a buffer descriptor.
        srcs: [resource: 4, offset: 1, scalar_offset: 1, element: 1]
        indices: [BASE, MEMORY_MODES, ACCESS, ALIGN_MUL, ALIGN_OFFSET, DEST_TYPE]
        facts: {vendor: amd, reads: by_modes, varies: sources, bindless: false, snapshot_indices: 5}
      typed_buffer_amd:
        doc: Reads through a buffer descriptor and converts the data from FORMAT.
        srcs: [resource: 4, offset: 1, scalar_offset: 1, element: 1]
        indices: [BASE, MEMORY_MODES, ACCESS, FORMAT, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: amd, reads: by_modes, varies: sources, bindless: false}

      # Global memory, at a 64-bit address plus an unsigned 32-bit byte offset plus BASE.
      global_amd:
        doc: Reads global memory at a base address plus an offset.
        srcs: [address: 1, offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: amd, reads: global, varies: sources}

  store:
    members:
      # Buffers.
      buffer_amd:
        doc: Writes raw data through a buffer descriptor.
        srcs: [resource: 4, offset: 1, scalar_offset: 1, element: 1]
        indices: [BASE, WRITE_MASK, MEMORY_MODES, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: amd, writes: by_modes, bindless: false, effect: null}

      # Global memory, at a 64-bit address plus an unsigned 32-bit byte offset plus BASE.
      global_amd:
        doc: Writes global memory at a base address plus an offset.
        srcs: [address: 1, offset: 1]
        indices: [BASE, ACCESS, ALIGN_MUL, ALIGN_OFFSET, WRITE_MASK]
        facts: {vendor: amd, writes: global, effect: null}

  image:
    members:
      # Descriptors and multisampled images.
      descriptor_amd:
        doc: The image's hardware descriptor, of eight words, or four for a texel buffer.
        dest: vec
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {vendor: amd, queries: descriptor, varies: sources}
      fragment_mask_load_amd:
        doc: Reads a pixel's FMASK word, in which each sample has four bits to select its colour.
        srcs: [coord: 4]
        dest: {components: 1, bit_sizes: [32]}
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {vendor: amd, reads: image, varies: location}
        waive: {reordered_read_is_constant: Mesa flags it so because no store changes FMASK.}

intrinsics:
  # Global memory, at a 64-bit address plus an unsigned 32-bit byte offset plus BASE.
  global_atomic_amd:
    doc: Applies ATOMIC_OP at a base address plus an offset, and gives the old value.
    srcs: [address: 1, value: 1, offset: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts: {vendor: amd, reads: global, writes: global, atomic: true, effect: null}
  global_atomic_swap_amd:
    doc: Compares and swaps at a base address plus an offset, and gives the old value.
    srcs: [address: 1, compare: 1, value: 1, offset: 1]
    dest: 1
    indices: [BASE, ATOMIC_OP]
    facts: {vendor: amd, reads: global, writes: global, atomic: true, effect: null}
  load_smem_amd:
    doc: Reads constant memory once for the wave, at a uniform address plus a uniform offset.
    srcs: [address: 1, offset: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [ALIGN_MUL, ALIGN_OFFSET]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: amd, reads: global_constant, varies: subgroup, replaced_by: load_global_amd,
       uniform_controls: true}

  # Shared memory (LDS) and the global data share (GDS).
  load_shared2_amd:
    doc: Reads two separate elements of shared memory, OFFSET0 and OFFSET1 past `offset`.
    srcs: [offset: 1]
    dest: 2
    indices: [ACCESS, OFFSET0, OFFSET1, ST64]
    flags: [CAN_ELIMINATE]
    facts: {vendor: amd, reads: shared, varies: sources, may_read_input: false}
  store_shared2_amd:
    doc: Writes two separate elements of shared memory, OFFSET0 and OFFSET1 past `offset`.
    srcs: [value: 2, offset: 1]
    indices: [ACCESS, OFFSET0, OFFSET1, ST64]
    facts: {vendor: amd, writes: shared, effect: null}
  shared_append_amd:
    doc: Adds the number of active lanes to the shared counter at BASE; gives the old count.
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    facts:
      vendor: amd
      reads: shared
      writes: shared
      atomic: true
      implied_atomic_op: iadd
      lanes: active
      varies: subgroup
      effect: null
  shared_consume_amd:
    doc: Takes the number of active lanes from the shared counter at BASE; gives the old count.
    dest: {components: 1, bit_sizes: [32]}
    indices: [BASE]
    facts:
      vendor: amd
      reads: shared
      writes: shared
      atomic: true
      implied_atomic_op: isub
      lanes: active
      varies: subgroup
      effect: null
  gds_atomic_add_amd:
    doc: Adds atomically to a word of the global data share.
    srcs: [value: 1, offset: 1, m0: 1]
    dest: 1
    indices: [BASE]
    facts:
      vendor: amd
      reads: driver
      writes: driver
      atomic: true
      implied_atomic_op: iadd
      effect: null

  # Descriptors and multisampled images.
  ssbo_descriptor_amd:
    doc: The four words of a storage buffer's hardware descriptor.
    srcs: [resource: any]
    dest: {components: 4, bit_sizes: [32]}
    indices: [ACCESS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: amd, queries: descriptor, varies: location, bindless: false}
