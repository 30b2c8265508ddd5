# Opcodes that stand for one vendor's machine instruction. Only that vendor's back end makes them.
families:
  float_unary:
    members:
      fsin_amd: {doc: Gives the sine of an angle in whole turns., facts: &iterative {work: iterative}}
      fcos_amd: {doc: Gives the cosine of an angle in whole turns., facts: *iterative}
      fsin_mdg: {doc: Gives the sine of an angle in half turns., facts: *iterative}
      fcos_mdg: {doc: Gives the cosine of an angle in half turns., facts: *iterative}
      fsin_agx: {doc: Gives the sine of an angle in quarter turns., facts: *iterative}

  float_binary:
    members:
      fcopysign_pco: {doc: Gives the magnitude of `a` with the sign of `b`.}

  float32_binary:
    members:
      fmin_agx: &extremum
        doc: Gives `a` if it is less or if `b` is NaN, and otherwise `b`.
        flags: &monoid [COMMUTATIVE, ASSOCIATIVE]
        facts: {output_type: uint}
      fmax_agx: {<<: *extremum, doc: "Gives `a` if it is greater or if `b` is NaN, and otherwise `b`."}

  uint_unary:
    members:
      shlm_ir3:
        doc: Shifts left and keeps the bits that are set in `b`.
        srcs: &shift_and_merge
          - count: &bits32 {components: vec, bit_sizes: [32]}
          - b: &like_a {components: vec, bit_size_of: a}
      shrm_ir3: {doc: Shifts right and keeps the bits that are set in `b`., srcs: *shift_and_merge}
      shlg_ir3: {doc: Shifts left and sets the bits of `b`., srcs: *shift_and_merge}
      shrg_ir3: {doc: Shifts right and sets the bits of `b`., srcs: *shift_and_merge}

  uint_binary:
    members:
      lea_nv: {doc: Gives `a + (b << count)`., srcs: [count: *bits32]}

  uint_ternary:
    members:
      andg_ir3: {doc: Gives `(a & b) | c`., flags: [COMMUTATIVE]}

  int_ternary:
    members:
      bounds_agx: {doc: Gives `a` if `b <= c` and otherwise 0.}
      imadshl_agx:
        doc: Gives `a * b + (c << count)`.
        srcs: &count [count: {components: vec, bit_size_of: a, facts: {input_type: int}}]
      imsubshl_agx: {doc: Gives `a * b - (c << count)`., srcs: *count}

  uint32_unary:
    members:
      f2unorm_16_v3d: {doc: Encodes a float between 0 and 1 as a 16-bit fraction.}
      f2snorm_16_v3d: {doc: Encodes a float between -1 and 1 as a 16-bit fraction.}
      unorm2f_16_v3d: {doc: Decodes a 16-bit fraction to a float between 0 and 1.}
      snorm2f_16_v3d: {doc: Decodes a 16-bit fraction to a float between -1 and 1.}
      pack_2x16_to_unorm_2x8_v3d: {doc: Encodes each of two half floats in place as an unsigned 8-bit fraction.}
      pack_2x16_to_snorm_2x8_v3d: {doc: Encodes each of two half floats in place as a signed 8-bit fraction.}
      pack_2x16_to_unorm_2x10_v3d: {doc: Encodes each of two half floats in place as an unsigned 10-bit fraction.}
      pack_2x16_to_unorm_10_2_v3d: {doc: Encodes two half floats in place as unsigned fractions of 10 and 2 bits.}

  uint32_binary:
    members:
      pack_32_to_r11g11b10_v3d: {doc: Narrows three half floats to floats of 11 and 11 and 10 bits in one word.}
      pack_uint_32_to_r10g10b10a2_v3d: {doc: Joins the low 10 bits of three 16-bit numbers and 2 of a fourth.}
      pack_4x16_to_4x8_v3d: {doc: Joins the low bytes of four 16-bit numbers.}
      umul_unorm_4x8_vc4: {doc: Multiplies each pair of bytes as fractions of 255., flags: *monoid}

  int32_binary:
    members:
      usadd_4x8_vc4: {doc: Adds each pair of bytes and stops at 255., flags: *monoid}
      ussub_4x8_vc4: {doc: Subtracts each pair of bytes and stops at 0.}
      umin_4x8_vc4: {doc: Gives the lesser of each pair of bytes., flags: *monoid}
      umax_4x8_vc4: {doc: Gives the greater of each pair of bytes., flags: *monoid}

  uint32_ternary:
    members:
      alignbyte_amd: {doc: Shifts the 64 bits `a:b` right by `c` modulo 4 bytes and keeps the low word.}
      byte_perm_amd: {doc: Picks bytes or signs of the 64 bits `a:b` or constants as the bytes of `c` say.}
      prmt_nv: {doc: Picks bytes or signs of the 64 bits `c:b` as the low four nibbles of `a` say.}
      extr_agx: {doc: Extracts a field at offset `c` of the 64 bits `b:a`; a width of 0 means 32., srcs: [bits: *bits32]}

  int32_ternary:
    members:
      imad24_ir3: {doc: Multiplies the signed low 24 bits of `a` and `b` and adds `c`., flags: [COMMUTATIVE]}
      imadsh_mix16: {doc: Adds to `c` the product of the low half of `a` and the high half of `b` shifted left by 16.}

intrinsics:
  cube_amd:
    doc: Turns a direction into two face coordinates, twice the major axis and the face number.
    srcs: [direction: {components: 3, bit_sizes: [32], facts: {input_type: float}}]
    dest: {components: 4, bit_sizes: [32]}
    facts: {output_type: float}
  ilea_agx:
    doc: Adds a signed, shifted index to an address.
    srcs:
      - address: &bits64 {components: vec, bit_sizes: [64]}
      - index: {components: vec, bit_sizes: [32], facts: {input_type: int}}
      - count: *bits32
    dest: *bits64
  ulea_agx:
    doc: Adds an unsigned, shifted index to an address.
    srcs: [address: *bits64, index: *bits32, count: *bits32]
    dest: *bits64
  ldexp16_pan:
    doc: Multiplies a half float by 2 to the power of a 16-bit exponent.
    srcs:
      - a: {components: vec, bit_sizes: [16], facts: {input_type: float}}
      - exponent: {components: vec, bit_sizes: [16], facts: {input_type: int}}
    dest: {components: vec, bit_sizes: [16]}
    facts: {output_type: float}
  unpack_half_x_dxil:
    doc: Decodes the half float in the low 16 bits.
    srcs: [a: *bits32]
    dest: *bits32
    facts: {output_type: float}
  b32fcsel_mdg:
    doc: Does `b32csel` on floats, so that sign modifiers can be folded into it.
    srcs:
      - condition: {components: vec, bit_sizes: [32], facts: {input_type: bool}}
      - a: {components: vec, bit_sizes: [16, 32, 64], facts: {input_type: float}}
      - b: {components: vec, bit_size_of: a, facts: {input_type: float}}
    dest: *like_a
    flags: [SELECTION]
  pack_2x32_to_2x16_v3d:
    doc: Joins the low 16 bits of two scalars.
    srcs: [a: &word {components: 1, bit_sizes: [32]}, b: *word]
    dest: *word
