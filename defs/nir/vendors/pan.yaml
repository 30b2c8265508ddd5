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
      idvs_output_buf_index_pan:
        doc: The element of the output buffers that this vertex has been given.
        facts: {vendor: pan, varies: invocation, system_value: none}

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
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: input, stages: [vertex], varies: sources}

      # Varyings, by the number of their descriptor or by their place in the varying buffer.
      var_pan:
        doc: Interpolates the varying that a descriptor describes.
        srcs: [varying: 1, barycentric: 2]
        indices: [DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: input, interpolates: true, varies: invocation}
      var_buf_pan:
        doc: Interpolates the varying of SRC_TYPE at a byte offset in the buffer.
        srcs: [byte_offset: 1, barycentric: 2]
        indices: [SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: input, interpolates: true, varies: invocation}
      var_flat_pan:
        doc: Reads the flat varying that a descriptor describes.
        srcs: [varying: 1]
        indices: [DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          vendor: pan
          reads: input
          divergent_if: &differs_between_primitives >-
            any(s.divergent for s in srcs) or context.stage != 'fragment' or
            'single_prim_per_subgroup' not in context.divergence_options or
            'across_subgroups' in context.divergence_options
      var_buf_flat_pan:
        doc: Reads the flat varying of SRC_TYPE at a byte offset in the buffer.
        srcs: [byte_offset: 1]
        indices: [SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: input, divergent_if: *differs_between_primitives}
      var_special_pan:
        doc: Interpolates the fragment's z or w, or its place in a point, as FLAGS says.
        srcs: [barycentric: 2]
        dest: {components: vec, bit_sizes: [32]}
        indices: [FLAGS]
        facts:
          {vendor: pan, interpolates: true, varies: invocation, uniform_controls: false,
           reads: none}

      # The tile buffer.
      raw_output_pan:
        doc: Reads the unconverted bits of one sample of this pixel.
        srcs: [sample: 1]
        indices: [IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: output, varies: invocation}
        waive: {reordered_read_is_constant: The flag is Mesa's. A store does change the result.}

  load:
    members:
      # The tile buffer.
      converted_output_pan:
        doc: Reads this pixel of a render target through a conversion descriptor.
        srcs: [target: 1, sample: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          {vendor: pan, reads: output, varies: invocation, lanes: none,
           other_signature: load_converted_own_output_pan}
      converted_own_output_pan:
        doc: Reads this sample of the target in IO_SEMANTICS through a conversion, as in 25.0.
        srcs: [conversion: 1]
        indices: [DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          vendor: pan
          reads: output
          varies: invocation
          signature_of: load_converted_output_pan
      readonly_output_pan:
        doc: Reads this pixel, converted, of a render target that the shader never writes.
        srcs: [target: 1, sample: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: output, varies: invocation, lanes: none}

      # Texel buffers, reached by address.
      converted_mem_pan:
        doc: Reads the texel at an address through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: image, varies: sources}
      global_cvt_pan:
        doc: Reads the texel at an address as DEST_TYPE, through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [DEST_TYPE, ACCESS]
        facts: {vendor: pan, reads: global, varies: location}

  store:
    members:
      # The tile buffer.
      raw_output_pan:
        doc: Writes the unconverted bits of sample BASE of this pixel, in a blend shader.
        indices: [IO_SEMANTICS, BASE, IO_SEMANTICS2]
        facts: {vendor: pan, writes: output, effect: null}
      combined_output_pan:
        doc: Writes colours, depth and stencil at once. COMPONENT is the mask of those present.
        srcs: [slot_offset: 1, depth: 1, stencil: 1, second_color: 4]
        indices: [IO_SEMANTICS, COMPONENT, SRC_TYPE, DEST_TYPE, IO_SEMANTICS2]
        facts: {vendor: pan, writes: output, effect: null}

      # Texel buffers, reached by address.
      converted_mem_pan:
        doc: Writes the texel at an address through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, writes: image, effect: null}
      global_cvt_pan:
        doc: Writes a texel or varying of SRC_TYPE at an address, through a conversion descriptor.
        srcs: [address: 1, conversion: 1]
        indices: [SRC_TYPE, ACCESS]
        facts: {vendor: pan, writes: global, effect: null}

      # Vertex shaders.
      global_psiz_pan:
        doc: Writes the point size at an address. The back end leaves it out unless it draws points.
        srcs: [address: 1]
        indices: [WRITE_MASK, ACCESS]
        facts: {vendor: pan, writes: global, effect: null}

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
    facts:
      {vendor: pan, queries: address, varies: sources, bindless: false,
       other_signature: load_texel_buf_index_address_conv_pan}
  load_texel_buf_index_address_conv_pan:
    doc: The element's address in two halves, then on Bifrost its conversion, as from 26.0 on.
    srcs: [resource: 1, element: 1]
    dest: {components: 3, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      bindless: false
      vendor: pan
      queries: address
      varies: sources
      signature_of: load_texel_buf_index_address_pan
  load_texel_buf_conv_pan:
    doc: The conversion descriptor of a texel buffer.
    srcs: [resource: 1]
    dest: {components: 1, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, queries: descriptor, varies: sources, bindless: false}

  # Where a vertex shader's outputs go.
  lea_attr_pan:
    doc: The address of a varying of one vertex in two halves, then its conversion descriptor.
    srcs: [resource: 1, vertex_id: 1, instance_id: 1]
    dest: {components: 3, bit_sizes: [32]}
    indices: [SRC_TYPE]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, queries: address, varies: sources, bindless: false}
  lea_buf_pan:
    doc: The address of one element of a buffer, in two halves.
    srcs: [resource: 1, element: 1]
    dest: {components: 2, bit_sizes: [32]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: pan, queries: address, varies: sources, bindless: false}

  # Samplers.
  load_sampler_lod_parameters_pan:
    doc: Gives a sampler's least level of detail, its greatest, and its bias.
    srcs: [sampler_index: 1]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts:
      {vendor: pan, varies: sources, replaced_by: load_sampler_lod_parameters, looks_up_state: true}
