# What a call must satisfy beyond its signature. These make up the validator, so each costs time on
# every call that it is `for`. The table `operand_rule` lists what only an IR can check.
checks:
  valid_in_stage:
    for: has(facts.stages)
    require: context.stage & facts.stages != 0
    message: not valid in this shader stage

  write_mask_fits:
    for: has(index.WRITE_MASK) and any(true for s in srcs)
    require: >-
      index.WRITE_MASK >> src.value.components == 0 if has(src.value) else
      any(index.WRITE_MASK >> s.components == 0 for s in srcs)
    message: WRITE_MASK names a component that the value does not have

  destination_is_writable:
    for: has(facts.writes) and facts.writes == 'deref'
    require: tables.write_modes not in ['system_value', 'uniform', 'shader_in', 'ubo', 'constant']
    message: writes to a read-only variable

  # Plain accesses to buffers must know their alignment. Drivers leave ALIGN_MUL zero on others.
  alignment:
    for: has(index.ALIGN_MUL) and has(index.ALIGN_OFFSET)
    require: >-
      index.ALIGN_MUL & (index.ALIGN_MUL - 1) == 0 and index.ALIGN_OFFSET < index.ALIGN_MUL or
      (has(facts.vendor) or not has(facts.layout) or
       tables.memory_space in ['uniform', 'push_const', 'task_payload']) and index.ALIGN_MUL == 0
    message: ALIGN_MUL must be a power of two, and greater than ALIGN_OFFSET

  aligned_to_offset_unit:
    for: has(index.OFFSET_SHIFT) and has(index.ALIGN_MUL) and has(index.ALIGN_OFFSET)
    require: >-
      index.OFFSET_SHIFT == 0 or index.OFFSET_SHIFT < 32 and
      (index.ALIGN_MUL | index.ALIGN_OFFSET) & ((1 << index.OFFSET_SHIFT) - 1) == 0
    message: ALIGN_MUL and ALIGN_OFFSET must be multiples of the unit that OFFSET_SHIFT gives

  # A task payload may hold booleans, and a driver's own accesses are its own affair.
  loads_whole_bytes:
    for: >-
      has(dest) and has(facts.reads) and has(tables.offset_src) and not facts.atomic and
      not has(facts.vendor) and facts.reads != 'task_payload' and
      (has(facts.layout) or facts.reads in ['uniform', 'ubo'])
    require: dest.bit_size >= 8
    message: the bit size of a load must be at least 8

  stores_whole_bytes:
    for: >-
      has(facts.layout) and facts.layout == 'bytes' and has(tables.value_src) and
      not has(facts.vendor) and tables.memory_space != 'task_payload'
    require: src.value.bit_size >= 8
    message: the bit size of a stored value must be at least 8

  ubo_range_is_set:
    for: has(facts.reads) and facts.reads == 'ubo' and has(index.RANGE) and not has(facts.vendor)
    require: index.RANGE != 0
    message: RANGE must not be zero; all ones means unknown

  ubo_row_fits:
    for: has(facts.reads) and facts.reads == 'ubo' and has(index.COMPONENT) and has(dest)
    require: (index.COMPONENT + dest.components) * dest.bit_size <= 128
    message: COMPONENT and the result must fit one row of 16 bytes

  # The bits of 0x79 in an alu_type are its size.
  conversion_matches_types:
    for: has(index.ROUNDING_MODE) and has(index.SRC_TYPE) and has(index.DEST_TYPE) and has(dest)
    require: >-
      all(s.bit_size == index.SRC_TYPE & 0x79 for s in srcs) and
      dest.bit_size == index.DEST_TYPE & 0x79
    message: SRC_TYPE and DEST_TYPE must have the bit sizes of the source and the result

  mode_test_has_one_mode:
    for: has(index.MEMORY_MODES) and flags.CAN_REORDER and not has(facts.reads)
    require: index.MEMORY_MODES != 0 and index.MEMORY_MODES & (index.MEMORY_MODES - 1) == 0
    message: MEMORY_MODES must name exactly one mode

  weights_interpolate:
    for: has(index.INTERP_MODE) and has(dest) and not has(facts.vendor)
    require: dest.components != 2 or index.INTERP_MODE in ['none', 'smooth', 'noperspective']
    message: INTERP_MODE must be none, smooth or noperspective

  # An input that linking removed may linger as a temporary, so only outputs are refused.
  interpolates_no_output:
    for: tables.variable_access == 'interpolate'
    require: src.deref.modes != 'shader_out'
    message: an output cannot be interpolated

  reduction_combines:
    for: has(index.REDUCTION_OP)
    require: >-
      index.REDUCTION_OP in ['iadd', 'fadd', 'imul', 'fmul', 'imin', 'umin', 'fmin', 'imax', 'umax',
                             'fmax', 'iand', 'ior', 'ixor']
    message: REDUCTION_OP must be a sum, a product, a minimum, a maximum, iand, ior or ixor

  cluster_is_power_of_two:
    for: has(index.CLUSTER_SIZE)
    require: index.CLUSTER_SIZE & (index.CLUSTER_SIZE - 1) == 0
    message: CLUSTER_SIZE must be zero or a power of two

  atomic_matches_data:
    for: has(index.ATOMIC_OP) and has(src.value) and has(dest) and not has(facts.vendor)
    require: >-
      src.value.bit_size == dest.bit_size and
      (not has(src.compare) or src.compare.bit_size == dest.bit_size)
    message: the data and the result must have the same bit size

  # FORMAT is `none` while the format is known only from the image's variable.
  atomic_suits_format:
    for: has(facts.image_form) and has(index.ATOMIC_OP) and has(index.FORMAT)
    require: >-
      index.FORMAT == 'none' or
      index.FORMAT in ['r32_uint', 'r32_sint', 'r64_uint', 'r64_sint'] and
      index.ATOMIC_OP not in ['fadd', 'fmin', 'fmax', 'fcmpxchg'] or
      index.FORMAT == 'r32_float' and
      index.ATOMIC_OP in ['fadd', 'fmin', 'fmax', 'fcmpxchg', 'xchg'] or
      index.FORMAT in ['r16_float', 'r64_float'] and index.ATOMIC_OP in ['fmin', 'fmax']
    message: FORMAT must have one channel, of a type that suits ATOMIC_OP

  atomic_matches_texel_size:
    for: has(facts.image_form) and has(index.ATOMIC_OP) and has(index.FORMAT) and has(dest)
    require: >-
      index.FORMAT == 'none' or dest.bit_size == (
        16 if index.FORMAT == 'r16_float' else
        64 if index.FORMAT in ['r64_uint', 'r64_sint', 'r64_float'] else 32)
    message: the bit size of the result must be that of FORMAT

  formatted_store_is_whole:
    for: >-
      has(facts.vendor) and facts.vendor == 'amd' and
      has(index.ACCESS) and has(index.WRITE_MASK) and has(src.value)
    require: >-
      'uses_format_amd' not in index.ACCESS or index.WRITE_MASK == (1 << src.value.components) - 1
    message: WRITE_MASK must name every component when ACCESS has uses_format_amd
