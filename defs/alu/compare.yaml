# Comparisons and selections. A boolean wider than one bit is all ones when true.
families:
  comparison:
    variants:
      bool1: {dest: {components: vec, bit_sizes: [1]}, facts: &boolean {output_type: bool}}
      bool8: {name: "{member}8", dest: {components: vec, bit_sizes: [8]}, facts: *boolean}
      bool16: {name: "{member}16", dest: {components: vec, bit_sizes: [16]}, facts: *boolean}
      bool32: {name: "{member}32", dest: {components: vec, bit_sizes: [32]}, facts: *boolean}
    members:
      flt:
        doc: Whether `a < b`; false for NaN.
        srcs: &floats
          - a: &float {components: vec, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: vec, bit_size_of: a, facts: {input_type: float}}
      fge: {doc: Whether `a >= b`; false for NaN., srcs: *floats}
      feq: {doc: Whether `a == b`; false for NaN., srcs: *floats, flags: [COMMUTATIVE]}
      fneo: {doc: Whether `a != b`; false for NaN., srcs: *floats, flags: [COMMUTATIVE]}
      fltu: {doc: Whether `a < b`; true for NaN., srcs: *floats}
      fgeu: {doc: Whether `a >= b`; true for NaN., srcs: *floats}
      fequ: {doc: Whether `a == b`; true for NaN., srcs: *floats, flags: [COMMUTATIVE]}
      fneu: {doc: Whether `a != b`; true for NaN., srcs: *floats, flags: [COMMUTATIVE]}
      ford: {doc: Whether neither source is NaN., srcs: *floats, flags: [COMMUTATIVE]}
      funord: {doc: Whether either source is NaN., srcs: *floats, flags: [COMMUTATIVE]}
      fisfinite: {doc: Whether the number is neither infinite nor NaN., srcs: [a: *float], only: [bool1, bool32]}
      fisnormal: {doc: Whether the number is finite and neither zero nor denormal., srcs: [a: *float], only: [bool1]}
      ilt:
        doc: Whether `a < b` as signed numbers.
        srcs: &ints
          - a: {components: vec, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: vec, bit_size_of: a, facts: {input_type: int}}
      ige: {doc: Whether `a >= b` as signed numbers., srcs: *ints}
      ieq: {doc: Whether the sources have the same bits., srcs: *ints, flags: [COMMUTATIVE]}
      ine: {doc: Whether the sources differ in any bit., srcs: *ints, flags: [COMMUTATIVE]}
      ult:
        doc: Whether `a < b` as unsigned numbers.
        srcs: &uints
          - a: &uint {components: vec, bit_sizes: [1, 8, 16, 32, 64]}
          - b: &like_a {components: vec, bit_size_of: a}
      uge: {doc: Whether `a >= b` as unsigned numbers., srcs: *uints}
      bitz:
        doc: Whether a bit is clear; its place is taken modulo the bit size.
        srcs: &bit_test [a: *uint, place: {components: vec, bit_sizes: [32]}]
      bitnz: {doc: Whether a bit is set; its place is taken modulo the bit size., srcs: *bit_test}

  float_binary:
    members:
      slt: {doc: Gives 1.0 if `a < b` and otherwise 0.0.}
      sge: {doc: Gives 1.0 if `a >= b` and otherwise 0.0.}
      seq: {doc: Gives 1.0 if `a == b` and otherwise 0.0., flags: [COMMUTATIVE]}
      sne: {doc: Gives 1.0 if `a != b` and otherwise 0.0., flags: [COMMUTATIVE]}

  select:
    variants:
      bool1: {name: "b{member}", srcs: [condition: {components: vec, bit_sizes: [1], facts: {input_type: bool}}]}
      bool8: {name: "b8{member}", srcs: [condition: {components: vec, bit_sizes: [8], facts: {input_type: bool}}]}
      bool16: {name: "b16{member}", srcs: [condition: {components: vec, bit_sizes: [16], facts: {input_type: bool}}]}
      bool32: {name: "b32{member}", srcs: [condition: {components: vec, bit_sizes: [32], facts: {input_type: bool}}]}
    members:
      csel:
        doc: Gives `a` where the condition holds and otherwise `b`.
        srcs: *uints
        dest: *like_a
        flags: [SELECTION]

  float32_ternary:
    members:
      fcsel: {doc: Gives `b` where `a` is not zero and otherwise `c`., flags: [SELECTION]}
      fcsel_gt: {doc: Gives `b` where `a > 0` and otherwise `c`., flags: [SELECTION]}
      fcsel_ge: {doc: Gives `b` where `a >= 0` and otherwise `c`., flags: [SELECTION]}

  int_ternary:
    members:
      icsel_eqz: {doc: Gives `b` where `a` is zero and otherwise `c`., flags: [SELECTION]}

  int32_ternary:
    members:
      i32csel_gt: {doc: Gives `b` where `a > 0` and otherwise `c`., flags: [SELECTION]}
      i32csel_ge: {doc: Gives `b` where `a >= 0` and otherwise `c`., flags: [SELECTION]}
