# What the passes that rewrite variables, inputs and outputs ask.
tables:
  variable_access:
    doc: >-
      What the call does through its deref sources. A `load`, `store`, `interpolate` or `atomic` has
      one deref, and may be repeated on another with its other operands unchanged. A pass must leave
      alone a variable that an `other` call uses. Images are not variables in this sense.
    type: [none, load, store, interpolate, atomic, copy, other]
    safe: other
    used_by: [load-store-vectorize, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings, lower-var-copies,
              lower-indirect-derefs, lower-array-deref-of-vec, lower-samplers-as-deref]
    rules:
      - {when: not (has(src.deref) or has(src.src_deref) or has(src.dst_deref)), then: none}
      - {when: tables.has_new_layout, then: other, warning: its `layout` is not classified}
      - {when: has(src.deref) and facts.interpolates, then: interpolate}
      - {when: not has(tables.memory_space) or tables.memory_space != 'deref', then: other}
      - {when: has(src.deref) and facts.atomic, then: atomic}
      - {when: not has(facts.layout) or facts.layout != 'typed', then: other}
      - {when: has(src.deref) and tables.memory_access == 'load', then: load}
      - {when: has(src.deref) and tables.memory_access == 'store', then: store}
      - {when: has(src.src_deref) and has(src.dst_deref), then: copy}
      - then: other

  lowered_load:
    doc: The offset-based load that an interpolation of a variable becomes.
    for: tables.variable_access == 'interpolate'
    type: intrinsic
    used_by: [lower-io]
    rules:
      - {when: has(facts.offset_form), then: facts.offset_form}

  lowered_barycentric:
    doc: The intrinsic that feeds `lowered_load` its weights, and takes the sources after the deref.
    for: tables.variable_access == 'interpolate' and has(facts.barycentric)
    type: intrinsic
    used_by: [lower-io]
    rules:
      - then: facts.barycentric

  image_addressing:
    doc: How an image operation names its image. The other forms are its siblings in the family.
    for: has(facts.image_form)
    type: image_form
    used_by: [lower-images, lower-samplers-as-deref]
    rules:
      - then: facts.image_form

  io_access:
    doc: What the call does to the slots that its IO_SEMANTICS and its offset name.
    type: [none, load_input, load_output, store_output]
    used_by: [gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings]
    rules:
      - when: not has(index.IO_SEMANTICS) or not has(src.offset) or not has(tables.memory_space)
        then: none
      - {when: tables.memory_space == 'input', then: load_input}
      - {when: "tables.memory_space not in ['output', 'pixel_local']", then: none}
      - {when: has(facts.writes), then: store_output}
      - then: load_output

  split:
    doc: >-
      How a vector access by offset becomes one access for each channel. The `io` kinds step
      COMPONENT; the `memory` kinds step the offset by bytes.
    type: [none, io_load, io_store, memory_load, memory_store]
    safe: none
    used_by: [lower-io, lower-io-arrays-to-elements, lower-io-to-scalar, lower-io-to-vector,
              lower-io-to-temporaries, link-varyings]
    rules:
      - {when: tables.has_new_layout, then: none, warning: its `layout` is not classified}
      - {when: not has(facts.layout) or not has(tables.offset_src), then: none}
      - {when: tables.is_volatile or tables.access_is_indivisible, then: none}
      - {when: has(facts.writes) and not has(index.WRITE_MASK), then: none}
      - {when: facts.layout == 'slots' and tables.memory_access == 'load', then: io_load}
      - {when: facts.layout == 'slots' and tables.memory_access == 'store', then: io_store}
      - {when: tables.has_byte_offset and tables.memory_access == 'load', then: memory_load}
      - {when: tables.has_byte_offset and tables.memory_access == 'store', then: memory_store}
      - then: none

  cheap_to_split:
    doc: A back end can take the result channel by channel, so a phi of it is worth splitting.
    type: bool
    safe: false
    used_by: [lower-phis-to-scalar]
    rules:
      - {when: not has(dest) or not dest.is_vec or tables.memory_access != 'load', then: false}
      # A temporary may yet turn into a vector value that does not split.
      - when: tables.variable_access == 'load'
        then: "'function_temp' not in src.deref.modes and 'shader_temp' not in src.deref.modes"
      - {when: "facts.reads in ['input', 'uniform']", then: true}
      - then: >-
          has(facts.layout) and
          facts.reads in ['ubo', 'push_const', 'constant', 'ssbo', 'global', 'global_constant']

  operand_rule:
    doc: What an IR must check about the call that the call alone does not show.
    type: [none, result_matches_deref, value_matches_deref, same_deref_types, declares_register,
           result_matches_register, value_matches_register, result_matches_parameter]
    rules:
      - {when: "tables.variable_access in ['load', 'interpolate']", then: result_matches_deref}
      - {when: tables.variable_access == 'store', then: value_matches_deref}
      - {when: tables.variable_access == 'copy', then: same_deref_types}
      - {when: has(index.NUM_ARRAY_ELEMS), then: declares_register}
      - {when: has(src.register) and has(dest), then: result_matches_register}
      - {when: has(src.register) and has(src.value), then: value_matches_register}
      # A driver's PARAM_IDX numbers something of its own.
      - when: has(index.PARAM_IDX) and has(dest) and not has(facts.vendor)
        then: result_matches_parameter
      - then: none
