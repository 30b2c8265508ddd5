# Several narrow values in one wide one. The first always takes the lowest bits.
families:
  encode:
    variants:
      pack: {name: "pack_{member}", dest: &word {components: 1, bit_sizes: [32]}}
      unpack: {name: "unpack_{member}", srcs: [a: *word], facts: {output_type: float}}
    members:
      snorm_2x16:
        variants:
          pack:
            doc: Encodes two floats between -1 and 1 as 16-bit fractions.
            srcs: &two_floats [a: {components: 2, bit_sizes: [16, 32, 64], facts: {input_type: float}}]
          unpack: {doc: Decodes two 16-bit fractions to floats between -1 and 1., dest: &two_words {components: 2, bit_sizes: [32]}}
      unorm_2x16:
        variants:
          pack: {doc: Encodes two floats between 0 and 1 as 16-bit fractions., srcs: *two_floats}
          unpack: {doc: Decodes two 16-bit fractions to floats between 0 and 1., dest: *two_words}
      snorm_4x8:
        variants:
          pack:
            doc: Encodes four floats between -1 and 1 as 8-bit fractions.
            srcs: &four_floats [a: {components: 4, bit_sizes: [32], facts: {input_type: float}}]
          unpack:
            doc: Decodes four 8-bit fractions to floats between -1 and 1.
            dest: &four_words {components: 4, bit_sizes: [32]}
      unorm_4x8:
        variants:
          pack: {doc: Encodes four floats between 0 and 1 as 8-bit fractions., srcs: *four_floats}
          unpack: {doc: Decodes four 8-bit fractions to floats between 0 and 1., dest: *four_words}
      half_2x16:
        variants:
          pack:
            doc: Encodes two floats as the nearest half floats.
            srcs: [a: {components: 2, bit_sizes: [32], facts: {input_type: float}}]
          unpack: {doc: Decodes two half floats., dest: *two_words}
      half_2x16_split:
        doc: Encodes two scalar floats as the nearest half floats.
        srcs: &scalar_floats [a: &scalar_float {components: 1, bit_sizes: [32], facts: {input_type: float}}, b: *scalar_float]
        only: [pack]
      half_2x16_rtz_split: {doc: Encodes two scalar floats as half floats towards zero., srcs: *scalar_floats, only: [pack]}
      uint_2x16: {doc: Clamps two unsigned numbers to 16 bits and joins them., srcs: [a: *two_words], only: [pack]}
      sint_2x16:
        doc: Clamps two signed numbers to 16 bits and joins them.
        srcs: [a: {components: 2, bit_sizes: [32], facts: {input_type: int}}]
        facts: {output_type: int}
        only: [pack]
      uvec2_to_uint: {doc: Joins the low 16 bits of two words., srcs: [a: *two_words], only: [pack]}
      uvec4_to_uint: {doc: Joins four words that each hold a byte., srcs: [a: *four_words], only: [pack]}

  join:
    variants:
      plain: {doc: Joins the components into one scalar., facts: {work: repack}}
    members:
      pack_32_4x8: {srcs: [a: &four_bytes {components: 4, bit_sizes: [8]}], dest: *word}
      pack_32_2x16: {srcs: [a: &two_shorts {components: 2, bit_sizes: [16]}], dest: *word}
      pack_64_4x16: {srcs: [a: &four_shorts {components: 4, bit_sizes: [16]}], dest: &long {components: 1, bit_sizes: [64]}}
      pack_64_2x32: {srcs: [a: *two_words], dest: *long}
      pack_double_2x32_dxil: {doc: Joins two words into a value that DXIL types as a double., srcs: [a: *two_words], dest: *long}

  split:
    variants:
      plain: {doc: Splits a scalar into components., facts: {work: repack}}
    members:
      unpack_32_4x8: {srcs: [a: *word], dest: *four_bytes}
      unpack_32_2x16: {srcs: [a: *word], dest: *two_shorts}
      unpack_64_4x16: {srcs: [a: *long], dest: *four_shorts}
      unpack_64_2x32: {srcs: [a: *long], dest: *two_words}
      unpack_double_2x32_dxil: {doc: Splits a value that DXIL types as a double., srcs: [a: *long], dest: *two_words}

  join_sources:
    variants:
      plain: {name: "{member}_split", doc: Joins the sources into one value., facts: {work: repack}}
    members:
      pack_32_4x8:
        srcs: [a: &bits8 {components: vec, bit_sizes: [8]}, b: *bits8, c: *bits8, d: *bits8]
        dest: &bits32 {components: vec, bit_sizes: [32]}
      pack_32_2x16: {srcs: [a: &bits16 {components: vec, bit_sizes: [16]}, b: *bits16], dest: *bits32}
      pack_64_2x32: {srcs: [a: *bits32, b: *bits32], dest: &bits64 {components: vec, bit_sizes: [64]}}

  take_half:
    variants:
      low: {name: "{member}_split_x", doc: Gives the low half.}
      high: {name: "{member}_split_y", doc: Gives the high half.}
    members:
      unpack_32_2x16: {srcs: [a: *bits32], dest: *bits16, facts: {work: repack}}
      unpack_64_2x32: {srcs: [a: *bits64], dest: *bits32, facts: {work: repack}}
      unpack_half_2x16:
        srcs: [a: *bits32]
        dest: *bits32
        facts: {output_type: float}
        variants:
          low: {doc: Decodes the half float in the low 16 bits.}
          high: {doc: Decodes the half float in the high 16 bits.}
