# Imagination PowerVR: memory, textures and pixel formats.
families:
  system_value:
    members:
      instance_num_pco:
        doc: The number of this instance among those that run together in its slot.
        facts: {vendor: pco, varies: invocation, system_value: none}

intrinsics:
  # Global memory. An address is two 32-bit halves, and a write carries its data in the same vector.
  dma_ld_pco:
    doc: Reads words of global memory.
    srcs: [address: 2]
    dest: {components: vec, bit_sizes: [32]}
    flags: [CAN_ELIMINATE]
    facts: {vendor: pco, reads: global, varies: location}
  dma_st_pco:
    doc: Writes words of global memory. With FLAGS, a data fence follows.
    srcs: [address_and_data: vec]
    indices: [FLAGS]
    facts: {vendor: pco, writes: global, effect: null, reads: none}
    waive: {stored_source_is_value: One source holds both the address and the data.}
  global_atomic_pco:
    doc: Applies ATOMIC_OP to a word of global memory, and gives the old value.
    srcs: [address_and_value: 3]
    dest: {components: 1, bit_sizes: [32]}
    indices: [ATOMIC_OP]
    facts: {vendor: pco, reads: global, writes: global, atomic: true, effect: null}
  global_atomic_swap_pco:
    doc: Compares and swaps a word of global memory, and gives the old value.
    srcs: [address_compare_and_value: 4]
    dest: {components: 1, bit_sizes: [32]}
    indices: [ATOMIC_OP]
    facts: {vendor: pco, reads: global, writes: global, atomic: true, effect: null}
  mutex_pco:
    doc: Locks or releases a hardware mutex on behalf of the whole slot.
    indices: [MUTEX_ID_PCO, MUTEX_OP_PCO]
    facts: {vendor: pco, effect: barrier}

  # Shared registers, which are saved and restored around a context switch.
  load_shared_reg_alloc_size_pco:
    doc: The size of the allocation of shared registers, in blocks of 16 words.
    dest: {components: 1, bit_sizes: [32]}
    facts: {vendor: pco, effect: none, varies: subgroup, reads: none}
  dma_ld_shregs_pco:
    doc: Fills a run of shared registers from global memory.
    srcs: [address: 2, length: 1, first_register: 1]
    facts: {vendor: pco, reads: global, writes: driver_register, effect: null}
  dma_st_shregs_pco:
    doc: Saves a run of shared registers to global memory. With FLAGS, a data fence follows.
    srcs: [address: 2, length: 1, first_register: 1]
    indices: [FLAGS]
    facts: {vendor: pco, reads: driver_register, writes: global, effect: null}

  # Descriptors. DESC_SET and BINDING name an array of them, and COMPONENT is the first word read.
  load_tex_state_pco:
    doc: The hardware state words of a texture.
    srcs: [element: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [DESC_SET, BINDING, COMPONENT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, looks_up_state: true, bindless: false}
  load_tex_meta_pco:
    doc: The words that the driver keeps beside a texture's hardware state.
    srcs: [element: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [DESC_SET, BINDING, COMPONENT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, looks_up_state: true, bindless: false}
  load_smp_state_pco:
    doc: The hardware state words of a sampler.
    srcs: [element: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [DESC_SET, BINDING, COMPONENT, FLAGS]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, looks_up_state: true, bindless: false}
  load_smp_meta_pco:
    doc: The words that the driver keeps beside a sampler's hardware state.
    srcs: [element: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [DESC_SET, BINDING, COMPONENT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, looks_up_state: true, bindless: false}

  # The texture unit. SMP_FLAGS_PCO says what `operands` holds. A level of detail may come from the
  # neighbouring lanes.
  smp_pco:
    doc: Samples a texture.
    srcs: [operands: 16, texture_state: 4, sampler_state: 4]
    dest: {components: vec, bit_sizes: [32]}
    indices: [SMP_FLAGS_PCO, RANGE]
    facts: {vendor: pco, reads: image, effect: none, lanes: active, varies: invocation}
  smp_raw_pco:
    doc: Gives the texels that sampling would blend, unfiltered.
    srcs: [operands: 16, texture_state: 4, sampler_state: 4]
    dest: {components: 16, bit_sizes: [32]}
    indices: [SMP_FLAGS_PCO, RANGE]
    facts: {vendor: pco, reads: image, effect: none, lanes: active, varies: invocation}
  smp_coeffs_pco:
    doc: Gives the coefficients with which sampling would filter.
    srcs: [operands: 16, texture_state: 4, sampler_state: 4]
    dest: {components: 8, bit_sizes: [32]}
    indices: [SMP_FLAGS_PCO, RANGE]
    facts:
      {vendor: pco, effect: none, lanes: active, varies: invocation, reads: none,
       other_signature: smp_coeffs_wide_pco}
  smp_coeffs_wide_pco:
    doc: Gives up to 14 coefficients with which sampling would filter, as from 26.1 on.
    srcs: [operands: 16, texture_state: 4, sampler_state: 4]
    dest: {components: 16, bit_sizes: [32]}
    indices: [SMP_FLAGS_PCO, RANGE]
    facts:
      {vendor: pco, effect: none, lanes: active, varies: invocation, signature_of: smp_coeffs_pco,
       reads: none}
  smp_write_pco:
    doc: Writes a texel through the texture unit.
    srcs: [operands: 16, texture_state: 4, sampler_state: 4]
    indices: [SMP_FLAGS_PCO, RANGE]
    facts: {vendor: pco, writes: image, effect: null, reads: none}
  alphatst_pco:
    doc: Compares a value with a reference by the given function, and gives 1.0 or 0.0.
    srcs: [value: 1, reference: 1, function: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, reads: none}

  # Pixel formats.
  pack_pco:
    doc: Packs channels into one word of FORMAT.
    srcs: [channels: vec]
    dest: {components: 1, bit_sizes: [32]}
    indices: [FORMAT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, reads: none}
  unpack_pco:
    doc: Unpacks one word of FORMAT into channels.
    srcs: [packed: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [FORMAT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, reads: none}
  pck_prog_pco:
    doc: Packs channels in a format that is chosen at run time.
    srcs: [channels: vec, format: 1]
    dest: {components: vec, bit_sizes: [32]}
    indices: [SCALE, ROUNDZERO]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pco, varies: sources, reads: none}
