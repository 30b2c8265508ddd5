# Every kind of type, operand and operator, at the edges where languages disagree.
format: 1
name: edges

flags:
  PURE: Has no effect.

types:
  level:
    enum: {below: -1, zero: 0, none: 0, high: 300}
  huge:
    enum: {small: 1, large: 0x100000000}
  unsigned_level:
    enum: {low: 0, top: 0xffffffff}
  access:
    bits: {read: 1, write: 2, both: 3, top: 0x80000000}
  wide_bits:
    bits: {first: 1, last: 0x4000000000000000}
  packed:
    fields:
      count: {offset: 0, width: 5, type: uint8}
      delta: {offset: 5, width: 7, type: int32}
      level: {offset: 12, width: 10, type: level}
      "on": {offset: 31, width: 1, type: bool}
  wide_packed:
    fields:
      middle: {offset: 24, width: 16, type: uint16}
      last: {offset: 56, width: 8, type: int32}

indices:
  A: {type: int64}
  B: {type: int64, default: -1}
  SMALL: {type: int32, default: -7}
  BYTE: {type: uint8}
  HALF: {type: uint16}
  WORD: {type: uint32, default: 0xffffffff}
  SWITCH: {type: bool, default: true}
  LEVEL: {type: level}
  HUGE: {type: huge, default: small}
  TOP: {type: unsigned_level}
  ACCESS: {type: access, default: [read]}
  BITS: {type: wide_bits}
  PACKED: {type: packed}
  WIDE: {type: wide_packed}

roles:
  value: What is stored.
  rest: Any further operands.
  maybe: An optional operand.

facts:
  cost: {type: int64}
  level: {type: level, default: below}
  key: {type: source}
  twin_of: {type: intrinsic, inverse: twin}
  ready: {type: condition}
  bank: {type: level, of: source}
  pinned: {type: bool, of: source, default: false}

context:
  budget: {type: int64, default: -5}
  mode: {type: level, default: high}
  fast: {type: bool}
  known: {type: bool, of: source, default: true}
  weight: {type: int32, of: source, default: 3}

families:
  moves:
    variants:
      near: {name: "{member}_near"}
      far: {name: "{member}_far", srcs: [segment: 1]}
    members:
      move:
        doc: Moves a value.
        srcs: [value: {components: vec, bit_sizes: [8, 24, 128], facts: {bank: high}}]
        dest: {components: vec, bit_size_of: value, facts: {pinned: true}}
        facts: {key: value, ready: src.value.known and src.value.bit_size > 8}
      drop: {doc: Has one variant., only: [far]}

intrinsics:
  arithmetic:
    doc: Holds two 64-bit operands.
    indices: [A, B, SMALL]
    flags: [PURE]
    facts: {cost: -9000000000, ready: true}
  typed:
    doc: Holds an index of each other type.
    indices: [BYTE, HALF, WORD, SWITCH, LEVEL, HUGE, TOP, ACCESS, BITS, PACKED, WIDE]
    facts: {cost: 70000, level: high, twin_of: arithmetic}
  variadic:
    doc: Has optional and repeated operands.
    srcs:
      - first: any
      - maybe: {components: 2, optional: true, bit_size_of: first}
      - value: 1
      - rest: {components: vec, count: any, bit_size_of: maybe, facts: {bank: below}}
    dests:
      - low: {components: 1, bit_sizes: [32]}
      - more: {components: any, count: any, bit_sizes: [16, 32]}
    facts: {cost: 252}
  trailing:
    doc: Ends in an optional source.
    srcs: [value: 1, extra: {components: 1, optional: true}]

tables:
  sum: {type: int64, for: has(index.A), rules: [then: index.A + index.B]}
  difference: {type: int64, for: has(index.A), rules: [then: index.A - index.B]}
  product: {type: int64, for: has(index.A), rules: [then: index.A * index.B]}
  quotient: {type: int64, for: has(index.A), rules: [then: index.A // index.B]}
  remainder: {type: int64, for: has(index.A), rules: [then: index.A % index.B]}
  left: {type: int64, for: has(index.A), rules: [then: index.A << index.B]}
  right: {type: int64, for: has(index.A), rules: [then: index.A >> index.SMALL]}
  mixed: {type: int64, for: has(index.A), rules: [then: -index.A ^ ~index.B & 0xffffffffff | 6]}
  narrow: {type: uint8, for: has(index.A), rules: [then: index.A & 255]}
  ordered: {type: bool, for: has(index.A), rules: [then: index.B < index.A <= context.budget]}
  listed:
    type: bool
    for: has(index.A)
    rules: [then: "index.A in [-1, 0, 1, 64, 9223372036854775807]"]
  echo: {type: level, for: has(index.LEVEL), rules: [then: index.LEVEL]}
  fields:
    type: int64
    for: has(index.PACKED)
    rules:
      - when: index.PACKED.on != index.SWITCH
        then: index.PACKED.delta * index.WIDE.last
      - when: "'both' in index.ACCESS or 'last' in index.BITS or index.HUGE == 'large'"
        then: index.WIDE.middle + index.PACKED.count
      - when: index.PACKED.level < context.mode or index.TOP == 'top'
        then: index.WORD
      - then: -1
  loops:
    type: [nested, heavy, plain]
    rules:
      - when: any(all(s.bit_size > d.bit_size for d in dests) for s in srcs if not s.known)
        then: nested
      - when: any(s.weight * s.components > 8 and s != t for s in srcs for t in srcs)
        then: heavy
      - then: plain
  chosen:
    type: source
    for: has(src.maybe)
    rules: [then: src.maybe if src.maybe.present and context.fast else src.value]
  partner: {type: intrinsic, for: has(facts.twin), rules: [then: facts.twin]}
  price: {type: int64, for: has(facts.cost), rules: [then: facts.cost]}

checks:
  small_is_small:
    for: has(index.SMALL)
    require: -64 < index.SMALL < 64 or context.fast
    message: SMALL is "too" large, at 100%s \ {n}
  fields_agree:
    for: has(index.PACKED)
    require: index.PACKED.level == index.LEVEL or 'top' in index.ACCESS
    message: the levels differ
  all_wide:
    for: has(facts.key)
    require: all(s.bit_size > 8 for s in srcs)
    message: a source is narrow
  all_known:
    for: has(src.rest)
    require: all(s.known for s in srcs)
    message: a source is not known
