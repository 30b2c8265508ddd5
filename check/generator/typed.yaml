# Uses every key of typed operations, in awkward ways too.
format: 1
name: typed

classes:
  int: An integer.
  float: A floating-point number.
  ref: A reference.

value_types:
  i1: {class: int, components: 1, bit_sizes: [1]}
  i32: {class: int, components: 1, bit_sizes: [32], doc: A word.}
  i64: {class: int, components: 1, bit_sizes: [64]}
  f32: {class: float, components: 1, bit_sizes: [32]}
  f64: {class: float, components: 1, bit_sizes: [64]}
  f32x4: {class: float, components: 4, bit_sizes: [32]}
  real: {class: float}
  number: {class: [int, float], bit_sizes: [32, 64]}
  row: {class: int, components: vec}

types:
  capability:
    enum: [Shader, Kernel: 6, Float64: 10, Int64, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21,
           c22, c23, c24, c25, c26, c27, c28, c29, c30, c31, c32, c33, c34, c35, c36, c37, c38, c39,
           c40, c41, c42, c43, c44, c45, c46, c47, c48, c49, c50, c51, c52, c53, c54, c55, c56, c57,
           c58, c59, c60, c61, c62, c63, c64, c65, c66, c67, c68, c69, c70, c71, c72, c73, c74, c75,
           RayQuery: 4472, RayQueryKHR: 4472, LongConstant: 6089]
  capabilities: {set_of: capability, doc: Any number of capabilities.}
  rounding:
    enum: [nearest: {spelling: rte}, zero: {spelling: toward zero}, up, 2D]
  MemoryAccess: {bits: {Volatile: 1, NonTemporal: 4, Both: 5}}
  place:
    fields:
      offset: {offset: 0, width: 12, type: int16}
      mode: {offset: 12, width: 2, type: rounding}
      high: {offset: 40, width: 1, type: bool}

indices:
  VALUE: {type: float64, positional: true}
  SCALE: {type: float32, default: 1.5, spelling: scale}
  SMALL: {type: int8, default: -1}
  SHORT: {type: int16}
  BIG: {type: uint64, default: 0xffffffffffffffff}
  LANE: {type: uint8, default: 1, positional: true}
  LANES: {type: uint8, count: 16, positional: true}
  SWIZZLE: {type: rounding, count: 3, default: [up, nearest, zero]}
  WEIGHTS: {type: float64, count: 2, default: 0.5}
  ALIGN: {type: uint32, spelling: align}
  ACCESS: {type: MemoryAccess, spelling: access}
  ROUND: {type: rounding}
  PLACE: {type: place}
  EXACT: {type: bool}
  WANTED: {type: capability}

roles: {a: The first operand., carry: A second result.}

facts:
  code: {type: uint32, key: true}
  tag: {type: int16, key: true}
  needs: {type: capabilities, default: []}
  one_of: {type: capabilities}
  limit: {type: uint64}

context:
  enabled: {type: capabilities, default: [Shader, LongConstant]}

intrinsics:
  nop: {spelling: OpNop, facts: {code: 0, tag: -1}}
  fma: {where: {T: real}, srcs: [a: T, b: T, c: T], dest: T, indices: [ROUND], facts: {tag: 7}}
  add:
    where: {T: [i32, i64]}
    srcs: [a: T, b: T]
    dest: T
    spelling: int.add
    aliases: [iadd, int.plus/old]
    facts: {code: 0x6a}
  add_carry:
    where: {T: [i32, i64]}
    srcs: [a: T, b: T, carry: {type: i1, optional: true}]
    dests: [sum: T, carry: i1]
    spelling: int.add.carry
    facts: {code: 0xfc0001, needs: [Int64, RayQuery]}
  less: {where: {T: real}, srcs: [a: T, b: T], dest: {like: T, class: int, bit_sizes: [1]}}
  splat: {where: {V: real}, srcs: [x: {like: V, components: 1, doc: The value.}], dest: V}
  widen:
    where: {T: {class: int}}
    srcs: [a: T]
    dest: {like: T, bit_sizes: any}
    require: dest.bit_size == 2 * src.a.bit_size
  lane:
    srcs: [v: real]
    dest: i32
    indices: [LANE: {default: 0}]
    require: index.LANE < src.v.components
  phi:
    where: {T: any}
    srcs: [values: {type: T, count: any}]
    dest: T
    require: [len(srcs) % 2 == 0, len(srcs) >= 2]
  gather: {srcs: [a: row, handle: {class: ref}], dest: {class: float, components: vec, bit_size_of: a}}
  untyped: {srcs: [a: any], dest: 2, spelling: 'odd"\??/*/é'}
  constant: {dest: f64, indices: [VALUE], spelling: f64.const, facts: {needs: [Float64]}}
  scale: {srcs: [a: f32], dest: f32, indices: [SCALE, WEIGHTS, EXACT]}
  integers: {indices: [SMALL, SHORT, BIG, PLACE], facts: {limit: 0x8000000000000000}}
  shuffle:
    srcs: [a: f32x4, b: f32x4]
    dest: f32x4
    indices: [LANES, SWIZZLE: {default: 2D}]
    require: all(lane < 32 for lane in index.LANES)
  AccessChain:
    srcs: [pointer: {class: ref}, value: number]
    indices: [ACCESS, ALIGN: {default: 4}]
    order: [ACCESS, pointer, ALIGN, value]
    facts: {one_of: [Kernel, c75]}
  FOrdLessThanEqual: {indices: [WANTED], require: index.WANTED in context.enabled}

families:
  divide:
    axes: {T: [i32: {bytes: 4}, i64: {bytes: 8}], S: [s, u]}
    template:
      name: "{T}_{member}_{S}"
      spelling: "{T}.{member}_{S}"
      doc: Divides numbers of {T.bytes} bytes.
      srcs: [a: "{T}", b: "{T}"]
      dest: "{T}"
      facts: {code: "{value}"}
    members:
      div: [0x6d, 0x6e, 0x7f, 0x80]
      rem: {values: [0x6f, 0x70, ~, 0x82], indices: [ALIGN: {default: "{T.bytes}"}]}

tables:
  available:
    type: bool
    safe: false
    rules:
      - {when: has(facts.one_of), then: any(c in context.enabled for c in facts.one_of)}
      - {then: facts.needs in context.enabled}
  on_floats:
    type: bool
    rules:
      - {then: "any(s.class == 'float' for s in srcs)"}
  first_class:
    type: class
    for: has(src.a)
    rules:
      - {then: src.a.class}
  is_small:
    type: bool
    rules:
      - {when: has(index.VALUE), then: -1.0 <= index.VALUE < 2.5e3}
      - {when: has(index.SCALE), then: "index.SCALE == 0 or index.WEIGHTS[1] != 0.5"}
      - {when: has(index.BIG), then: index.BIG < facts.limit and index.SMALL < index.SHORT}
      - {when: has(index.SWIZZLE), then: "index.SWIZZLE[2] == 'zero'"}
      - {then: len(srcs) < 3}
  half:
    type: uint64
    for: has(index.BIG)
    rules:
      - {then: index.BIG >> 1}

checks:
  carry_is_a_bit: {for: has(dest.carry), require: dest.carry.bit_size == 1}
