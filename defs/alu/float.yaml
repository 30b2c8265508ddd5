# Floating-point arithmetic. Results round to nearest, ties to even.
families:
  float_unary:
    members:
      fneg: {doc: Flips the sign., facts: {work: modifier}}
      fabs: {doc: Clears the sign., facts: {work: modifier}}
      fsat: {doc: Clamps to between 0 and 1; NaN gives 0., facts: {work: modifier}}
      fsat_signed: {doc: Clamps to between -1 and 1.}
      fclamp_pos: {doc: Replaces a negative number or NaN with 0.}
      fcanonicalize: {doc: Copies a float; it flushes a denormal only if the shader's float controls do.}
      fsign: {doc: Gives 1 or -1 by the sign; a zero stays as it is and NaN gives 0.}
      ftrunc: {doc: Rounds to a whole number towards zero.}
      fceil: {doc: Rounds up to a whole number.}
      ffloor: {doc: Rounds down to a whole number.}
      fround_even: {doc: Rounds to the nearest whole number; a tie goes to the even one.}
      ffract: {doc: Gives `a - floor(a)`.}
      fquantize2f16: {doc: Rounds to half precision and back; half denormals become zero.}
      frexp_sig: {doc: Gives the signed significand; its magnitude is at least 0.5 and below 1.}
      frexp_exp:
        doc: Gives the power of two that scales `frexp_sig` back to the source.
        dest: {components: vec, bit_sizes: [32]}
        facts: {output_type: int}
      frcp: {doc: Gives `1 / a`., facts: &iterative {work: iterative}}
      fsqrt: {doc: Gives the square root., facts: *iterative}
      frsq: {doc: Gives `1 / sqrt(a)`., facts: *iterative}
      fexp2: {doc: Raises 2 to the power `a`., facts: *iterative}
      flog2: {doc: Gives the logarithm to base 2., facts: *iterative}
      fsin: {doc: Gives the sine of an angle in radians., facts: *iterative}
      fcos: {doc: Gives the cosine of an angle in radians., facts: *iterative}
      fsin_normalized_2_pi: {doc: Gives the sine of an angle in whole turns., facts: *iterative}
      fcos_normalized_2_pi: {doc: Gives the cosine of an angle in whole turns., facts: *iterative}
      ldexp:
        doc: Multiplies by 2 to the power `exponent`; a denormal result of 32 or 64 bits becomes zero.
        srcs: [exponent: {components: vec, bit_sizes: [32], facts: {input_type: int}}]

  float_binary:
    members:
      fadd: {doc: Adds., flags: [COMMUTATIVE, INEXACT_ASSOCIATIVE]}
      fsub: {doc: Subtracts `b` from `a`.}
      fmul: {doc: Multiplies., flags: [COMMUTATIVE, INEXACT_ASSOCIATIVE]}
      fdiv: {doc: Divides `a` by `b`., facts: *iterative}
      fmod: {doc: Gives `a - b * floor(a / b)`., facts: *iterative}
      frem: {doc: Gives `a - b * trunc(a / b)`., facts: *iterative}
      fpow: {doc: Raises `a` to the power `b`., facts: *iterative}
      fmin: {doc: Gives the lesser; NaN is ignored and -0 is below +0., flags: [COMMUTATIVE, ASSOCIATIVE]}
      fmax: {doc: Gives the greater; NaN is ignored and +0 is above -0., flags: [COMMUTATIVE, ASSOCIATIVE]}

  float_ternary:
    members:
      ffma: {doc: Gives `a * b + c` with one rounding., flags: [COMMUTATIVE]}
      flrp: {doc: Blends from `a` to `b` as `c` goes from 0 to 1.}

  float32_binary:
    members:
      fmulz:
        doc: Multiplies; zero times anything is zero, even times infinity or NaN.
        flags: [COMMUTATIVE, INEXACT_ASSOCIATIVE]
      fmul_rtz: {doc: Multiplies and rounds towards zero., flags: [COMMUTATIVE, INEXACT_ASSOCIATIVE]}

  float32_ternary:
    members:
      ffmaz: {doc: Gives `a * b + c` with one rounding; zero times anything is zero., flags: [COMMUTATIVE]}

  # Brain floats travel as 16-bit integers: the upper half of a 32-bit float.
  bfloat:
    variants:
      plain: {srcs: [a: &bfloat {components: vec, bit_sizes: [16]}, b: *bfloat], dest: *bfloat, flags: [COMMUTATIVE]}
    members:
      bfmul: {doc: Multiplies brain floats., flags: [INEXACT_ASSOCIATIVE]}
      bffma: {doc: Gives `a * b + c` in brain floats., srcs: [c: *bfloat]}
