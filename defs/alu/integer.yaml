# Integer arithmetic. Results wrap unless the name says that they saturate.
families:
  int_unary:
    members:
      ineg: {doc: Negates., facts: {work: modifier}}
      iabs: {doc: Gives the magnitude; the most negative number stays as it is., facts: {work: modifier}}
      isign: {doc: "Gives -1, 0 or 1 by the sign."}

  uint_unary:
    members:
      udiv_aligned_4: {doc: Divides by 4 a number that is known to be a multiple of 4.}

  int_binary:
    members:
      iadd: {doc: Adds., flags: &monoid [COMMUTATIVE, ASSOCIATIVE]}
      isub: {doc: Subtracts `b` from `a`.}
      imul: {doc: Multiplies and keeps the low half of the product., flags: *monoid}
      amul: {doc: Multiplies to form an address; a back end may use 24 bits if the buffer is small., flags: *monoid}
      imul_high: {doc: Gives the high half of the signed product., flags: [COMMUTATIVE]}
      iadd_sat: {doc: Adds and clamps to the signed range., flags: [COMMUTATIVE]}
      isub_sat: {doc: Subtracts and clamps to the signed range.}
      ihadd: {doc: Gives the signed mean rounded down; it cannot overflow., flags: [COMMUTATIVE]}
      irhadd: {doc: Gives the signed mean rounded up; it cannot overflow., flags: [COMMUTATIVE]}
      imin: {doc: Gives the lesser signed number., flags: *monoid}
      imax: {doc: Gives the greater signed number., flags: *monoid}
      idiv: {doc: Divides signed numbers towards zero; a zero divisor gives 0., facts: &iterative {work: iterative}}
      irem: {doc: Gives the remainder with the sign of `a`; a zero divisor gives 0., facts: *iterative}
      imod: {doc: Gives the remainder with the sign of `b`; a zero divisor gives 0., facts: *iterative}
      uabs_isub: {doc: Gives the unsigned distance between two signed numbers., facts: {output_type: uint}}

  uint_binary:
    members:
      umul_high: {doc: Gives the high half of the unsigned product., flags: [COMMUTATIVE]}
      uadd_sat: {doc: Adds and clamps to the unsigned range., flags: [COMMUTATIVE]}
      usub_sat: {doc: Subtracts and stops at 0.}
      uadd_carry: {doc: Gives 1 if the unsigned sum overflows and otherwise 0., flags: [COMMUTATIVE]}
      usub_borrow: {doc: Gives 1 if `a` is below `b` and otherwise 0.}
      uhadd: {doc: Gives the unsigned mean rounded down; it cannot overflow., flags: [COMMUTATIVE]}
      urhadd: {doc: Gives the unsigned mean rounded up; it cannot overflow., flags: [COMMUTATIVE]}
      umin: {doc: Gives the lesser unsigned number., flags: *monoid}
      umax: {doc: Gives the greater unsigned number., flags: *monoid}
      udiv: {doc: Divides unsigned numbers; a zero divisor gives 0., facts: *iterative}
      umod: {doc: Gives the unsigned remainder; a zero divisor gives 0., facts: *iterative}
      uabs_usub: {doc: Gives the distance between two unsigned numbers.}

  int_ternary:
    members:
      iadd3: {doc: Adds three numbers., flags: [COMMUTATIVE]}
      imad: {doc: Gives `a * b + c`., flags: [COMMUTATIVE]}

  int32_binary:
    members:
      imul_2x32_64:
        doc: Gives the whole 64-bit product of signed numbers.
        dest: &bits64 {components: vec, bit_sizes: [64]}
        flags: [COMMUTATIVE]
      imul_32x16: {doc: Multiplies `a` by the signed low half of `b`.}
      imul24: {doc: Multiplies the signed low 24 bits of each source., flags: [COMMUTATIVE]}
      umul24: {doc: Multiplies the unsigned low 24 bits of each source., flags: [COMMUTATIVE]}
      imul24_relaxed: {doc: Multiplies numbers that are known to fit 24 signed bits., flags: [COMMUTATIVE]}

  uint32_binary:
    members:
      umul_2x32_64: {doc: Gives the whole 64-bit product of unsigned numbers., dest: *bits64, flags: [COMMUTATIVE]}
      umul_16x16: &low_halves {doc: Multiplies the unsigned low halves of the sources., flags: [COMMUTATIVE]}
      umul_low: *low_halves  # Its name until 25.2.
      umul_32x16: {doc: Multiplies `a` by the unsigned low half of `b`.}
      umul24_relaxed: {doc: Multiplies numbers that are known to fit 24 unsigned bits., flags: [COMMUTATIVE]}

  uint32_ternary:
    members:
      umad24: {doc: Multiplies the unsigned low 24 bits of `a` and `b` and adds `c`., flags: [COMMUTATIVE]}
      umad24_relaxed: {doc: Gives `a * b + c` for factors that are known to fit 24 bits., flags: [COMMUTATIVE]}
      msad_4x8: {doc: Adds to `c` the distances between the bytes of `a` and `b`; zero bytes of `a` are skipped.}
      udot_4x8_uadd: {doc: Adds to `c` the dot product of unsigned bytes., flags: [COMMUTATIVE]}
      udot_2x16_uadd: {doc: Adds to `c` the dot product of unsigned 16-bit halves., flags: [COMMUTATIVE]}

  packed_dot:
    variants:
      wrapping: &packed_dot
        srcs:
          - a: &bits32 {components: vec, bit_sizes: [32]}
          - b: *bits32
          - c: {components: vec, bit_sizes: [32], facts: {input_type: int}}
        dest: *bits32
        facts: {output_type: int}
      saturating: {<<: *packed_dot, name: "{member}_sat"}
    members:
      sdot_4x8_iadd: {doc: Adds to `c` the dot product of signed bytes; the `_sat` form clamps., flags: [COMMUTATIVE]}
      sudot_4x8_iadd: {doc: Adds to `c` the dot product of signed bytes with unsigned ones; the `_sat` form clamps.}
      sdot_2x16_iadd: {doc: Adds to `c` the dot product of signed 16-bit halves; the `_sat` form clamps., flags: [COMMUTATIVE]}

intrinsics:
  udot_4x8_uadd_sat:
    <<: *packed_dot
    doc: Adds to `c` the dot product of unsigned bytes and clamps to the unsigned range.
    flags: [COMMUTATIVE]
  udot_2x16_uadd_sat:
    <<: *packed_dot
    doc: Adds to `c` the dot product of unsigned 16-bit halves and clamps to the unsigned range.
    flags: [COMMUTATIVE]
  uadd64_32:
    doc: Adds a 32-bit number to a 64-bit one that comes and goes as two words.
    srcs: [low: &word {components: 1, bit_sizes: [32]}, high: *word, addend: *word]
    dest: &two_words {components: 2, bit_sizes: [32]}
  umad64_32:
    doc: Adds the whole product of `a` and `b` to a 64-bit number that comes and goes as two words.
    srcs: [a: *word, b: *word, low: *word, high: *word]
    dest: *two_words
  mqsad_4x8:
    doc: Does `msad_4x8` four times; the window into `bytes` moves on by one byte each time.
    srcs: [reference: *word, bytes: *two_words, sums: &four_words {components: 4, bit_sizes: [32]}]
    dest: *four_words
