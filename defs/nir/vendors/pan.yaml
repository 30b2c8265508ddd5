# Arm Mali, as Panfrost and PanVK drive it.
families:
  system_value:
    members:
      # Vertex shaders.
      raw_vertex_id_pan:
        doc: The hardware's vertex number, which lacks `load_raw_vertex_offset_pan`.
        facts: {vendor: pan, varies: invocation, system_value: none}
      raw_vertex_offset_pan:
        doc: What turns the hardware's vertex number into the application's, when added.
        facts: {vendor: pan, varies: never, system_value: none}
      shader_output_pan:
        doc: The mask of the kinds of output, such as position, that this run has to write.
        facts: {vendor: pan, varies: subgroup, system_value: none}
      noperspective_varyings_pan:
        doc: The mask of the generic varyings that the fragment shader takes without perspective.
        facts: {vendor: pan, varies: never, system_value: none}

      # Fragments and samples.
      sample_positions_pan:
        doc: The address of the table of sample positions, which are in 8.8 fixed point.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: pan, varies: never, system_value: none}
      multisampled_pan:
        doc: All ones if the framebuffer has several samples for each pixel, else zero.
        facts: {vendor: pan, varies: never, system_value: none}

      # The tile buffer. A conversion descriptor says how to translate between a format and
      # registers.
      rt_conversion_pan:
        doc: The conversion descriptor between render target BASE and values of SRC_TYPE.
        indices: [BASE, SRC_TYPE]
        facts: {vendor: pan, varies: never, system_value: none}

  constant_load:
    members:
      # Vertex shaders.
      attribute_pan:
        doc: Reads a vertex attribute for the given vertex and instance.
        srcs: [vertex_id: 1, instance_id: 1, offset: 1]
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS]
        facts: {vendor: pan, reads: input, stages: [vertex], varies: sources}

      # The tile buffer.
      raw_output_pan:
        doc: Reads the unconverted bits of one sample of this pixel.
        srcs: [sample: 1]
        indices: [IO_SEMANTICS]
        facts: {vendor: pan, reads: output, varies: invocation}
        waive: {reordered_read_is_constant: The flag is Mesa's. A store does change the result.}

  load:
    members:
      # The tile buffer.
      converted_output_pan:
        doc: Reads this pixel of a render target through a conversion descriptor.
        srcs: [target: 1, sample: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS]
        facts: {vendor: pan, reads: output, varies: invocation, lanes: none}
      readonly_output_pan:
        doc: Reads this pixel, converted, of a render target that the shader never writes.
        srcs: [target: 1, sample: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS]
        facts: {vendor: pan, reads: output, varies: invocation, lanes: none}

      # Texel buffers, reached by address.
      converted_mem_pan:
        doc: Reads the texel at an address through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [DEST_TYPE, IO_SEMANTICS]
        facts: {vendor: pan, reads: image, varies: sources}

  store:
    members:
      # The tile buffer.
      raw_output_pan:
        doc: Writes the unconverted bits of sample BASE of this pixel, in a blend shader.
        indices: [IO_SEMANTICS, BASE]
        facts: {vendor: pan, writes: output, effect: null}
      combined_output_pan:
        doc: Writes colours, depth and stencil at once. COMPONENT is the mask of those present.
        srcs: [slot_offset: 1, depth: 1, stencil: 1, second_color: 4]
        indices: [IO_SEMANTICS, COMPONENT, SRC_TYPE, DEST_TYPE]
        facts: {vendor: pan, writes: output, effect: null}

      # Texel buffers, reached by address.
      converted_mem_pan:
        doc: Writes the texel at an address through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [IO_SEMANTICS]
        facts: {vendor: pan, writes: image, effect: null}

intrinsics:
  # Fragments and samples.
  load_frag_coord_zw_pan:
    doc: The fragment's z or w, as COMPONENT says, interpolated by the given weights.
    srcs: [barycentric: 2]
    dest: {components: 1, bit_sizes: [32]}
    indices: [COMPONENT]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, varies: invocation, reads: none, uniform_controls: false}

  # The tile buffer.
  load_input_attachment_target_pan:
    doc: The render target behind an input attachment, 255 for depth or stencil, or ~0 for none.
    srcs: [attachment: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, varies: sources, looks_up_state: true}
  load_input_attachment_conv_pan:
    doc: The conversion descriptor of an input attachment.
    srcs: [attachment: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, varies: sources, looks_up_state: true}

  # Texel buffers, reached by address.
  load_texel_buf_index_address_pan:
    doc: The address of one element of a texel buffer.
    srcs: [resource: 1, element: 1]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, queries: address, varies: sources, bindless: false}
  load_texel_buf_conv_pan:
    doc: The conversion descriptor of a texel buffer.
    srcs: [resource: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, queries: descriptor, varies: sources, bindless: false}
