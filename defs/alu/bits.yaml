# Logic, shifts, bit counts and bit fields.
families:
  int_unary:
    members:
      inot: {doc: Flips every bit.}
      find_lsb: {doc: Gives the place of the lowest set bit or -1., dest: &bits32 {components: vec, bit_sizes: [32]}}
      ishl: {doc: Shifts left; the count is taken modulo the bit size., srcs: [count: *bits32]}
      ishr: {doc: Shifts right and copies the sign in; the count is taken modulo the bit size., srcs: [count: *bits32]}
      ibitfield_extract:
        doc: Sign-extends a field; the result is undefined if the field does not lie within `a`.
        srcs: &field
          - offset: &int32 {components: vec, bit_sizes: [32], facts: {input_type: int}}
          - bits: *int32

  uint_unary:
    members:
      ushr: {doc: Shifts right and fills with zeros; the count is taken modulo the bit size., srcs: [count: *bits32]}
      urol: {doc: Rotates left., srcs: [count: *bits32]}
      uror: {doc: Rotates right., srcs: [count: *bits32]}
      bitfield_reverse: {doc: Reverses the order of the bits.}
      bit_count: {doc: Counts the set bits., dest: *bits32}
      ufind_msb: {doc: Gives the place of the highest set bit or -1., dest: *bits32, facts: &of_words {output_type: int, min_bit_size: 32}}
      ufind_msb_rev:
        doc: Gives the place of the highest set bit counted down from bit 31, or -1.
        dest: *bits32
        facts: *of_words
      ubitfield_extract:
        doc: Zero-extends a field; the result is undefined if the field does not lie within `a`.
        srcs: *field

  int_binary:
    members:
      extract_i8: {doc: Sign-extends byte number `b` of `a`.}
      extract_i16: {doc: Sign-extends the 16-bit part number `b` of `a`.}

  uint_binary:
    members:
      iand: {doc: Keeps the bits that are set in both., flags: &monoid [COMMUTATIVE, ASSOCIATIVE]}
      ior: {doc: Keeps the bits that are set in either., flags: *monoid}
      ixor: {doc: Keeps the bits that are set in just one., flags: *monoid}
      extract_u8: {doc: Zero-extends byte number `b` of `a`.}
      extract_u16: {doc: Zero-extends the 16-bit part number `b` of `a`.}
      insert_u8: {doc: Puts the low byte of `a` at byte number `b` of a zero.}
      insert_u16: {doc: Puts the low 16 bits of `a` at the 16-bit part number `b` of a zero.}
      bitfield_insert:
        doc: Replaces a field of `a` with the low bits of `b`; undefined if the field does not lie within `a`.
        srcs: *field

  uint_ternary:
    members:
      bitfield_select: {doc: Takes each bit from `b` where `a` has it set and otherwise from `c`.}

  uint32_unary:
    members:
      uclz: {doc: Counts the zeros above the highest set bit.}
      ubfe:
        doc: Zero-extends a field; as in Shader Model 5, only five low bits of offset and width count.
        srcs: [offset: *bits32, bits: *bits32]

  int32_unary:
    members:
      ifind_msb: {doc: Gives the place of the highest bit that differs from the sign or -1.}
      ifind_msb_rev: {doc: Does `ifind_msb` but counts the place down from bit 31.}
      ibfe:
        doc: Sign-extends a field; as in Shader Model 5, only five low bits of offset and width count.
        srcs: [offset: *bits32, bits: *bits32]

  uint32_ternary:
    members:
      bfi: {doc: Shifts `b` up to the lowest set bit of the mask `a` and merges it into `c` under that mask.}
      shfr: {doc: Shifts the 64 bits `a:b` right by `c` modulo 32 and keeps the low word.}

intrinsics:
  bfm:
    doc: Makes a mask of `bits` ones from `offset` up; as in Shader Model 5, only five low bits of each count.
    srcs: [bits: *int32, offset: *int32]
    dest: *bits32
  interleave: &interleave
    doc: Puts the bits of `a` at the even places and those of `b` at the odd ones.
    srcs: [a: &bits16 {components: vec, bit_sizes: [16]}, b: *bits16]
    dest: *bits32
  interleave_agx: *interleave  # Its name until 25.2.
