# Conversions of a number to another type or size.
families:
  conversion:
    variants:
      to1: {name: "{member}1", dest: {components: vec, bit_sizes: [1]}, flags: [CONVERSION]}
      to8: {name: "{member}8", dest: &bits8 {components: vec, bit_sizes: [8]}, flags: [CONVERSION]}
      to16: {name: "{member}16", dest: &bits16 {components: vec, bit_sizes: [16]}, flags: [CONVERSION]}
      to32: {name: "{member}32", dest: &bits32 {components: vec, bit_sizes: [32]}, flags: [CONVERSION]}
      to64: {name: "{member}64", dest: {components: vec, bit_sizes: [64]}, flags: [CONVERSION]}
    members:
      i2i:
        doc: Sign-extends or truncates an integer.
        srcs: &int [a: {components: vec, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}]
        facts: {output_type: int}
      u2u:
        doc: Zero-extends or truncates an integer.
        srcs: &uint [a: {components: vec, bit_sizes: [1, 8, 16, 32, 64]}]
      f2i:
        doc: Converts a float to a signed integer, towards zero.
        srcs: &float [a: {components: vec, bit_sizes: [16, 32, 64], facts: {input_type: float}}]
        facts: {output_type: int}
      f2u: {doc: "Converts a float to an unsigned integer, towards zero.", srcs: *float}
      b2i:
        doc: Gives 1 for true and 0 for false.
        srcs: &bool [a: {components: vec, bit_sizes: [1, 8, 16, 32], facts: {input_type: bool}}]
        facts: {output_type: int}
      b2b: {doc: Changes the size of a boolean., srcs: *bool, facts: {output_type: bool}, only: [to1, to8, to16, to32]}
      f2f: &to_float
        doc: Converts a float to the nearest float of another size.
        srcs: *float
        facts: {output_type: float}
        only: [to16, to32, to64]
      i2f: {<<: *to_float, doc: Converts a signed integer to the nearest float., srcs: *int}
      u2f: {<<: *to_float, doc: Converts an unsigned integer to the nearest float., srcs: *uint}
      b2f: {<<: *to_float, doc: Gives 1.0 for true and 0.0 for false., srcs: *bool}

  saturating_conversion:
    variants:
      to8: {name: "{member}8_sat", srcs: *float, dest: *bits8, flags: [CONVERSION]}
      to16: {name: "{member}16_sat", srcs: *float, dest: *bits16, flags: [CONVERSION]}
      to32: {name: "{member}32_sat", srcs: *float, dest: *bits32, flags: [CONVERSION]}
    members:
      f2i: {doc: Converts a float to a signed integer and clamps to its range; NaN gives 0., facts: {output_type: int}}
      f2u: {doc: Converts a float to an unsigned integer and clamps to its range; NaN gives 0.}

  rounded_to_half:
    variants:
      plain: {name: "f2f16_{member}", srcs: *float, dest: *bits16, flags: [CONVERSION], facts: {output_type: float}}
    members:
      rtne: {doc: Converts to the nearest half float whatever the shader's rounding mode.}
      rtz: {doc: Converts to a half float towards zero whatever the shader's rounding mode.}
      ru: {doc: Converts to the least half float that is not below the source.}
      rd: {doc: Converts to the greatest half float that is not above the source.}

  # The source asked only for medium precision, so a round trip through these may be removed.
  medium_precision:
    variants:
      plain: {name: "{member}mp", dest: *bits16, flags: [CONVERSION]}
    members:
      f2f:
        doc: Narrows a medium-precision float.
        srcs: &float32 [a: {components: vec, bit_sizes: [32], facts: {input_type: float}}]
        facts: {output_type: float}
      i2i:
        doc: Narrows a medium-precision integer.
        srcs: &int32 [a: {components: vec, bit_sizes: [32], facts: {input_type: int}}]
        facts: {output_type: int}
      f2i: {doc: Converts a float to a medium-precision signed integer., srcs: *float32, facts: {output_type: int}}
      f2u: {doc: Converts a float to a medium-precision unsigned integer., srcs: *float32}
      i2f: {doc: Converts a signed integer to a medium-precision float., srcs: *int32, facts: {output_type: float}}
      u2f: {doc: Converts an unsigned integer to a medium-precision float., srcs: [a: *bits32], facts: {output_type: float}}

  from_float32:
    variants:
      plain: {srcs: *float32, dest: *bits8, flags: [CONVERSION]}
    members:
      f2i32_rtne: {doc: Converts to the nearest signed integer., dest: *bits32, facts: {output_type: int}}
      f2bf: {doc: Converts to the nearest brain float., dest: *bits16}
      f2e4m3fn: {doc: Converts to an 8-bit float with four exponent bits; overflow gives NaN.}
      f2e4m3fn_sat: {doc: Converts to an 8-bit float with four exponent bits; overflow and infinity clamp.}
      f2e4m3fn_satfn: {doc: Converts to an 8-bit float with four exponent bits; overflow clamps and infinity gives NaN.}
      f2e5m2: {doc: Converts to an 8-bit float with five exponent bits; overflow gives infinity.}
      f2e5m2_sat: {doc: Converts to an 8-bit float with five exponent bits; overflow and infinity clamp.}

  to_float32:
    variants:
      plain: {name: "{member}2f", dest: *bits32, flags: [CONVERSION], facts: {output_type: float}}
    members:
      bf: {doc: Widens a brain float., srcs: [a: *bits16]}
      e4m3fn: {doc: Widens an 8-bit float with four exponent bits., srcs: [a: *bits8]}
      e5m2: {doc: Widens an 8-bit float with five exponent bits., srcs: [a: *bits8]}
