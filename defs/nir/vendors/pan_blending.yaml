# Arm Mali: the instructions that test and blend a fragment, and direct access to the tile buffer.
families:
  system_value:
    members:
      cumulative_coverage_pan:
        doc: The coverage with which the chain of alpha test, depth test and blending begins.
        facts: {vendor: pan, varies: invocation, system_value: none}
      blend_descriptor_pan:
        doc: How render target BASE is blended. The high half is its conversion descriptor.
        dest: {components: 1, bit_sizes: [64]}
        indices: [BASE]
        facts: {vendor: pan, varies: never, system_value: none}
      fb_render_area_pan:
        doc: The least x and y that are rendered, then the greatest.
        dest: {components: 4, bit_sizes: [16]}
        facts: {vendor: pan, varies: never, system_value: none}

  constant_load:
    members:
      clear_value_pan:
        doc: The value to which the target in IO_SEMANTICS is cleared.
        indices: [IO_SEMANTICS, DEST_TYPE, IO_SEMANTICS2]
        facts: {vendor: pan, varies: never, system_value: none}
      blend_input_pan:
        doc: The first or second colour that the fragment shader passed to this blend shader.
        indices: [IO_SEMANTICS, DEST_TYPE, IO_SEMANTICS2]
        facts: {vendor: pan, reads: input, varies: invocation}
      tile_res_pan:
        doc: Reads the tile buffer, and waits only for earlier draws that write this target.
        srcs: [place: 1, coverage: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: output, varies: invocation, lanes: none}
        waive: {reordered_read_is_constant: Mesa uses it on targets that the shader leaves alone.}

  load:
    members:
      tile_pan:
        doc: Reads the tile buffer at the target, sample and pixel that `place` packs.
        srcs: [place: 1, coverage: 1, conversion: 1]
        indices: [ACCESS, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, reads: output, varies: invocation, lanes: none}

  store:
    members:
      tile_pan:
        doc: Writes the tile buffer at the target, sample and pixel that `place` packs.
        srcs: [place: 1, coverage: 1, conversion: 1]
        indices: [ACCESS, SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: pan, writes: output, effect: null}

# The hardware wants these in this order. A test takes the coverage and gives what is left.
intrinsics:
  atest_pan:
    doc: Turns alpha into coverage, and reports the coverage to the hardware.
    srcs: [coverage: 1, alpha: 1]
    dest: {components: 1, bit_sizes: [32]}
    facts: {vendor: pan, effect: opaque, varies: invocation, writes: none, reads: none}
  zs_emit_pan:
    doc: Tests and writes the depth, the stencil value or both, as FLAGS says.
    srcs: [coverage: 1, depth: 1, stencil: 1]
    dest: {components: 1, bit_sizes: [32]}
    indices: [FLAGS]
    facts:
      {vendor: pan, reads: output, writes: output, effect: opaque, varies: invocation,
       atomic: false}
  blend_pan:
    doc: Blends a colour into a render target, in hardware or by calling a blend shader.
    srcs: [coverage: 1, descriptor: 1, color: 4]
    indices: [IO_SEMANTICS, SRC_TYPE, IO_SEMANTICS2]
    facts: {vendor: pan, reads: output, writes: output, effect: opaque, atomic: false}
  blend2_pan:
    doc: Blends with two source colours. DEST_TYPE is the type of the second.
    srcs: [coverage: 1, descriptor: 1, color: 4, second_color: 4]
    indices: [IO_SEMANTICS, SRC_TYPE, DEST_TYPE, IO_SEMANTICS2]
    facts: {vendor: pan, reads: output, writes: output, effect: opaque, atomic: false}
  blend_return_pan:
    doc: Leaves a blend shader, for the fragment shader that called it.
    facts: {vendor: pan, effect: exit}
