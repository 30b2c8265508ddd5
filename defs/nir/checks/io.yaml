# What a call that reads or writes IO slots must satisfy. A driver's own IO intrinsics are exempt,
# and so is a call whose IO_SEMANTICS has no_validate.
checks:
  # One driver counts the high 16-bit halves as channels 4 to 7.
  io_fits_slot:
    for: has(facts.layout) and facts.layout == 'slots' and not has(facts.vendor)
    require: >-
      index.COMPONENT + (dest.components if has(dest) else src.value.components) <= 4 or
      index.IO_SEMANTICS.no_validate or index.IO_SEMANTICS.high_16bits and
      index.COMPONENT + (dest.components if has(dest) else src.value.components) <= 8
    message: COMPONENT and the components accessed must fit one slot

  input_semantics:
    for: tables.io_access == 'load_input' and has(facts.layout) and not has(facts.vendor)
    require: >-
      not (index.IO_SEMANTICS.no_varying or index.IO_SEMANTICS.no_sysval_output or
           index.IO_SEMANTICS.gs_streams != 0 or index.IO_SEMANTICS.dual_source_blend_index or
           index.IO_SEMANTICS.fb_fetch_output or index.IO_SEMANTICS.fb_fetch_output_coherent or
           index.IO_SEMANTICS.high_dvec2 and 'vertex' not in context.stage or
           not (facts.interpolates and has(src.vertex)) and
           index.IO_SEMANTICS.interp_explicit_strict) or
      index.IO_SEMANTICS.no_validate
    message: IO_SEMANTICS has a field that this input cannot have in this stage

  output_semantics:
    for: >-
      tables.io_access in ['load_output', 'store_output'] and
      has(facts.layout) and not has(facts.vendor)
    require: >-
      not (index.IO_SEMANTICS.high_dvec2 or index.IO_SEMANTICS.interp_explicit_strict or
           index.IO_SEMANTICS.gs_streams != 0 and 'geometry' not in context.stage or
           (index.IO_SEMANTICS.dual_source_blend_index or index.IO_SEMANTICS.fb_fetch_output or
            index.IO_SEMANTICS.fb_fetch_output_coherent) and 'fragment' not in context.stage) or
      index.IO_SEMANTICS.no_validate
    message: IO_SEMANTICS has a field that an output cannot have in this stage

  # Mesh shaders store per-primitive booleans, which are one bit wide.
  output_matches_type:
    for: >-
      tables.io_access == 'store_output' and has(facts.layout) and has(index.SRC_TYPE) and
      not facts.per_primitive and not has(facts.vendor)
    require: src.value.bit_size == index.SRC_TYPE & 0x79 and src.value.bit_size >= 8
    message: the value must have the bit size of SRC_TYPE, which is at least 8

  # Channel N starts a run of captured components, which must end before the next run starts.
  captures_are_disjoint:
    for: has(index.IO_XFB) and has(index.IO_XFB2)
    require: >-
      index.IO_XFB == 0 and index.IO_XFB2 == 0 or
      (index.IO_XFB.out1_num_components == 0 or index.IO_XFB.out0_num_components <= 1) and
      (index.IO_XFB2.out0_num_components == 0 or
       index.IO_XFB.out0_num_components <= 2 and index.IO_XFB.out1_num_components <= 1) and
      (index.IO_XFB2.out1_num_components == 0 or
       index.IO_XFB.out0_num_components <= 3 and index.IO_XFB.out1_num_components <= 2 and
       index.IO_XFB2.out0_num_components <= 1)
    message: IO_XFB and IO_XFB2 capture a component twice
