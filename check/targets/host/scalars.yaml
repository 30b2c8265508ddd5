# A database that never speaks of components, with type variables in awkward places.
format: 1
name: scalars
classes: {int: An integer., float: A floating-point number.}
value_types:
  i8: {class: int, bit_sizes: [8]}
  i32: {class: int, bit_sizes: [32]}
  Word: {class: int, bit_sizes: [32], doc: The same type under another name.}
  i64: {class: int, bit_sizes: [64]}
  f32: {class: float, bit_sizes: [32]}
  f64: {class: float, bit_sizes: [64]}
  integer: {class: int}
  real: {class: float, bit_sizes: [32, 64]}
types:
  feature: {enum: [Base, WideMath: 5, retired, Late: 90]}
  features: {set_of: feature}
  kinds: {set_of: class}
  wide: {fields: {all: {offset: 0, width: 64, type: uint64}}}
indices:
  NEEDED: {type: feature, count: 2}
  KIND: {type: class, default: int}
  STEPS: {type: int16, count: 2, default: [-3, 4]}
  SPARE: {type: float32, default: 2.5}
  WIDE: {type: wide}
roles: {a: The first operand., b: The second.}
context:
  features: {type: features, default: [WideMath, Late]}
  native: {type: kinds, default: [int]}
  most: {type: uint64, default: 0x8000000000000000}
intrinsics:
  select: {where: {T: any}, srcs: [test: i8, then: T, else: T], dest: T}
  to_bits: {where: {T: real}, srcs: [a: T], dest: {like: T, class: int}}
  extend: {where: {T: [i8, i32]}, srcs: [a: T], dest: integer, require: dest.bit_size > src.a.bit_size}
  late_model:
    where: {T: [i32, f64]}
    srcs:
      - early: {like: T, bit_sizes: any}
      - first: {type: T, optional: true}
      - second: {type: T, optional: true}
      - third: {type: T, optional: true}
  gaps:
    where: {T: integer}
    srcs: [base: {type: f32, optional: true}, values: {type: T, count: any, optional: true}]
    dest: T
  unpack: {where: {T: any}, srcs: [a: T], dests: [head: integer, parts: {type: T, count: any}]}
  results: {srcs: [], dests: [values: {type: integer, count: any}]}
  configure: {indices: [NEEDED, STEPS, SPARE: {default: -1.5}, WIDE]}
  cast: {where: {A: any, B: any}, srcs: [a: A, b: {type: B, optional: true}], indices: [KIND]}
tables:
  allowed:
    type: bool
    safe: false
    rules:
      - {when: has(index.NEEDED), then: all(f in context.features for f in index.NEEDED)}
      - {when: has(index.KIND), then: index.KIND == src.a.class or src.a.class == src.b.class}
      - {then: "'WideMath' in context.features or all(s.bit_size < 64 for s in srcs)"}
  bytes:
    type: uint32
    safe: 0
    for: has(src.a)
    rules: [then: src.a.bit_size // 8 * src.a.components]
  has_late: {type: bool, safe: false, rules: [then: "'Late' in context.features"]}
  is_native: {type: bool, safe: false, rules: [then: all(s.class in context.native for s in srcs)]}
  second_class: {type: class, for: has(src.b), rules: [then: src.b.class]}
  huge:
    type: bool
    safe: true
    rules:
      - {when: has(index.WIDE), then: index.WIDE.all > 5 and index.SPARE < 0}
      - {then: context.most >= 7}
