# Broadcom VideoCore: the tile buffer (TLB) and the fragment payload.
#
# The hardware streams a pixel's samples and channels in a fixed order, so an access to the tile
# buffer can be neither dropped nor moved. BASE is the sample.
families:
  system_value:
    members:
      fb_layers_v3d:
        doc: How many layers the framebuffer has.
        dest: 1
        facts: {vendor: v3d, varies: never, system_value: none}
      fep_w_v3d:
        doc: The fragment's w, as the front-end pipe delivers it.
        dest: 1
        facts: {vendor: v3d, varies: invocation, system_value: none}

  store:
    members:
      tlb_sample_color_v3d:
        doc: Writes the colour of one sample of this pixel to the tile buffer.
        srcs: [render_target: 1]
        indices: [BASE, COMPONENT, SRC_TYPE]
        facts: {vendor: v3d, writes: output, effect: opaque, reads: none}

intrinsics:
  load_tlb_color_brcm:
    doc: Reads the colour of one sample of this pixel from the tile buffer.
    srcs: [render_target: 1]
    dest: vec
    indices: [BASE, COMPONENT]
    facts:
      vendor: brcm
      reads: output
      effect: opaque
      varies: invocation
      may_read_input: false
      writes: none
