# Vivante GPUs, as Etnaviv drives them.
families:
  load:
    members:
      global_etna:
        doc: Reads global memory at a 32-bit base address plus an offset.
        srcs: [address: 1, offset: 1]
        indices: [ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: etna, reads: global, varies: location}

  store:
    members:
      global_etna:
        doc: Writes global memory at a 32-bit base address plus an offset.
        srcs: [address: 1, offset: 1]
        indices: [WRITE_MASK, ACCESS, ALIGN_MUL, ALIGN_OFFSET]
        facts: {vendor: etna, writes: global, effect: null}

intrinsics:
  load_texture_size_etna:
    doc: The width, height, and depth or layer count of the texture on a sampler unit.
    srcs: [resource: 1]
    dest: 3
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: etna, queries: extent, varies: sources, bindless: false}
