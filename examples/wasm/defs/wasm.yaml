# WebAssembly 2.0: this file has the vocabulary and the rules, the others the instructions.
format: 1
name: wasm
include: [numeric.yaml, vector.yaml, memory.yaml, stack.yaml]

classes: {int: An integer., float: A float., vector: Lanes whose shape each instruction chooses.}
value_types:
  i32: {class: int, components: 1, bit_sizes: [32]}
  i64: {class: int, components: 1, bit_sizes: [64]}
  f32: {class: float, components: 1, bit_sizes: [32]}
  f64: {class: float, components: 1, bit_sizes: [64]}
  v128: {class: vector, components: 1, bit_sizes: [128]}
  value: [i32, i64, f32, f64, v128]

types:
  state: {bits: {memory: 1, segments: 2, locals: 4}, doc: What instructions read and write.}
  lane_shape: {enum: [i32x4]}

roles: {variable: The local that LOCAL names. It is the only source that is not on the stack.}

indices:
  I32: {type: int32, positional: true}
  I64: {type: int64, positional: true}
  F32: {type: float32, positional: true}
  F64: {type: float64, positional: true}
  SHAPE: {type: lane_shape, positional: true, doc: How the text divides a vector constant.}
  V128: {type: int32, count: 4, positional: true}
  LANE: {type: uint8, positional: true}
  LANES: {type: uint8, count: 16, positional: true, doc: Where each byte of the result comes from.}
  OFFSET: {type: uint32, spelling: offset, doc: It is added to the address.}
  ALIGN: {type: uint32, spelling: align, doc: A hint. The default is the size of the access.}
  SEGMENT: {type: uint32, positional: true}
  LOCAL: {type: uint32, positional: true}

facts:
  code: {type: uint16, key: true, required: true, doc: The prefix byte and the opcode.}
  zero_bytes: {type: uint8, default: 0, doc: It ends in this many indices of the only memory.}
  lanes: {type: uint8, doc: How many lanes LANE chooses from.}
  size: {type: uint8, doc: How many bytes of memory it accesses.}
  commutes: {type: bool, default: false, doc: Its two sources may be swapped.}
  # An instruction either says that it is pure or states all three effects, so none is forgotten.
  pure: {type: bool, default: false, doc: It never traps and only computes from its sources.}
  traps: {type: bool, default: false, required: not facts.pure, doc: It may end the program.}
  reads: {type: state, default: [], required: not facts.pure}
  writes: {type: state, default: [], required: not facts.pure}

tables:
  removable:
    doc: It may be deleted when nothing uses its result.
    type: bool
    safe: false
    used_by: [dce]
    rules: [then: facts.writes == 0 and not facts.traps]
  mergeable:
    doc: An equal, earlier instruction may stand for it, unless something between them clobbers what
      it depends on. It may trap, since the earlier one would have trapped first.
    type: bool
    safe: false
    used_by: [cse]
    rules: [then: facts.writes == 0 and has(dest)]
  depends_on: {type: state, safe: all, used_by: [cse], rules: [then: facts.reads]}
  clobbers: {type: state, safe: all, used_by: [cse], rules: [then: facts.writes]}
  swappable: {type: bool, safe: false, used_by: [cse], rules: [then: facts.commutes]}
  cheap:
    doc: Repeating it costs no more than reading its result from a local.
    type: bool
    safe: false
    rules: [then: tables.removable and (len(srcs) == 0 or has(src.variable))]

checks:
  pure_has_no_effects:
    for: facts.pure
    require: not facts.traps and facts.reads == 0 and facts.writes == 0
  two_sources_commute: {for: facts.commutes, require: len(srcs) == 2}
  alignment:
    for: has(index.ALIGN)
    require: index.ALIGN in [1, 2, 4, 8, 16] and index.ALIGN <= facts.size
    message: align must be a power of two, and at most the size of the access
  lane: {for: has(index.LANE), require: index.LANE < facts.lanes, message: there is no such lane}
  shuffle:
    for: has(index.LANES)
    require: all(lane < 32 for lane in index.LANES)
    message: the two sources have only 32 lanes
