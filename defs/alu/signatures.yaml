# The signatures that many opcodes share. The other files of this folder add the members.
families:
  float_unary:
    variants:
      plain:
        srcs: [a: &float {components: vec, bit_sizes: [16, 32, 64], facts: {input_type: float}}]
        dest: &like_a {components: vec, bit_size_of: a}
        facts: {output_type: float}
  float_binary:
    variants:
      plain:
        srcs: [a: *float, b: &float_like_a {components: vec, bit_size_of: a, facts: {input_type: float}}]
        dest: *like_a
        facts: {output_type: float}
  float_ternary:
    variants:
      plain:
        srcs: [a: *float, b: *float_like_a, c: *float_like_a]
        dest: *like_a
        facts: {output_type: float}

  int_unary:
    variants:
      plain:
        srcs: [a: &int {components: vec, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}]
        dest: *like_a
        facts: {output_type: int}
  int_binary:
    variants:
      plain:
        srcs: [a: *int, b: &int_like_a {components: vec, bit_size_of: a, facts: {input_type: int}}]
        dest: *like_a
        facts: {output_type: int}
  int_ternary:
    variants:
      plain: {srcs: [a: *int, b: *int_like_a, c: *int_like_a], dest: *like_a, facts: {output_type: int}}

  uint_unary:
    variants:
      plain: {srcs: [a: &uint {components: vec, bit_sizes: [1, 8, 16, 32, 64]}], dest: *like_a}
  uint_binary:
    variants:
      plain: {srcs: [a: *uint, b: *like_a], dest: *like_a}
  uint_ternary:
    variants:
      plain: {srcs: [a: *uint, b: *like_a, c: *like_a], dest: *like_a}

  uint32_unary:
    variants:
      plain: {srcs: [a: &bits32 {components: vec, bit_sizes: [32]}], dest: *bits32}
  uint32_binary:
    variants:
      plain: {srcs: [a: *bits32, b: *bits32], dest: *bits32}
  uint32_ternary:
    variants:
      plain: {srcs: [a: *bits32, b: *bits32, c: *bits32], dest: *bits32}

  int32_unary:
    variants:
      plain:
        srcs: [a: &int32 {components: vec, bit_sizes: [32], facts: {input_type: int}}]
        dest: *bits32
        facts: {output_type: int}
  int32_binary:
    variants:
      plain: {srcs: [a: *int32, b: *int32], dest: *bits32, facts: {output_type: int}}
  int32_ternary:
    variants:
      plain: {srcs: [a: *int32, b: *int32, c: *int32], dest: *bits32, facts: {output_type: int}}

  float32_binary:
    variants:
      plain:
        srcs: [a: &float32 {components: vec, bit_sizes: [32], facts: {input_type: float}}, b: *float32]
        dest: *bits32
        facts: {output_type: float}
  float32_ternary:
    variants:
      plain: {srcs: [a: *float32, b: *float32, c: *float32], dest: *bits32, facts: {output_type: float}}
