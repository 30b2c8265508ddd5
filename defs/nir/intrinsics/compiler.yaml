# What the compiler needs for its own work: registers, parameters, conversions and markers.
intrinsics:
  decl_reg:
    doc: Declares a register or an array of them, and gives the handle that accesses use.
    dest: 1
    indices: [NUM_COMPONENTS, NUM_ARRAY_ELEMS, BIT_SIZE, DIVERGENT]
    flags: [CAN_ELIMINATE]
    facts: {divergent_if: index.DIVERGENT, system_value: none}
  parallel_copy:
    doc: One of a run of copies that all read before any writes, made when leaving SSA form.
    srcs: [from: any, to: any]
    dest: vec
    indices: [SRC_IS_REG, DST_IS_REG]
    facts: {effect: opaque, varies: invocation, reads: none, writes: none}

  load_param:
    doc: Gives parameter PARAM_IDX of the function.
    dest: vec
    indices: [PARAM_IDX]
    flags: [CAN_ELIMINATE]
    facts:
      divergent_if: (context.uniform_params >> index.PARAM_IDX) & 1 == 0
      system_value: none
  bindgen_return:
    doc: Sets the return value of a library function whose derefs have been lowered.
    srcs: [value: vec]
    facts: {effect: opaque, reads: none, writes: none}

  convert_alu_types:
    doc: Converts from SRC_TYPE to DEST_TYPE, with a chosen rounding and optional saturation.
    srcs: [value: vec]
    dest: vec
    indices: [SRC_TYPE, DEST_TYPE, ROUNDING_MODE, SATURATE, FP_MATH_CTRL]
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none, snapshot_indices: 4}

  nop:
    doc: Does nothing; a pass can use it to mark a place.
    flags: [CAN_ELIMINATE]
  use:
    doc: Keeps a value alive without doing anything with it.
    srcs: [value: vec]
    facts: {effect: none}

families:
  # The handle that decl_reg gives is divergent exactly when the register is.
  register:
    variants:
      direct:
        name: "{member}_reg"
        srcs: [register: 1]
        indices: [BASE]
      indirect:
        name: "{member}_reg_indirect"
        srcs: [register: 1, offset: 1]
        indices: [BASE]
    members:
      load:
        doc: Reads a register, or an element of a register array.
        dest: vec
        indices: [LEGACY_FABS, LEGACY_FNEG]
        flags: [CAN_ELIMINATE]
        facts: {reads: register, varies: sources}
      store:
        doc: Writes a register, or an element of a register array.
        srcs: [value: vec, ...]
        indices: [WRITE_MASK, LEGACY_FSAT]
        facts: {writes: register}
