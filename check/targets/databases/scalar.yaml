# A scalar IR: it has classes, and never speaks of components.
name: scalar
classes: {int: An integer., float: A float.}
value_types:
  i32: {class: int, bit_sizes: [32]}
  i64: {class: int, bit_sizes: [64]}
  f32: {class: float, bit_sizes: [32]}
  word: {class: int, bit_sizes: [32], doc: "The same as i32, which is first by name."}
roles: {a: The first operand.}
intrinsics:
  add: {where: {T: [i32, i64]}, srcs: [a: T, b: T], dest: T, spelling: i.add}
  select: {where: {T: any}, srcs: [a: {type: T, optional: true}, b: T, condition: i32], dest: T}
  bits: {where: {T: {class: float}}, srcs: [a: T], dest: {like: T, class: int}}
  from_bits: {where: {T: {class: float}}, srcs: [a: {like: T, class: int}], dest: T}
  spread: {where: {T: any}, srcs: [a: {like: T, class: int}], dests: [parts: {type: T, count: any}]}
  plain: {srcs: [a: any], dest: {bit_size_of: a}}
tables:
  narrow: {type: bool, for: has(src.a), rules: [then: src.a.components * src.a.bit_size < 64]}
