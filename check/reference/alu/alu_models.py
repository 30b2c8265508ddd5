"""What each ALU opcode should give, written from the GLSL, SPIR-V and Shader Model 5 rules.

A model takes the bit size of the first source, then the sources as numbers of their declared type
(lists, where the opcode fixes a width), and returns a number or a list. None means undefined, or a
case that the model does not judge. The test wraps integers and rounds floats.
"""

import bisect
import functools
import math
import operator
import re
from fractions import Fraction

from alu_integer_models import (
    BITS,
    INTEGER,
    bytewise,
    clamp,
    clamp_signed,
    digits,
    join,
    number,
    parts,
    signed,
)
from exact_floats import BRAIN, E4M3, E5M2, FLOATS, exactly

HALF = FLOATS[16]


class Near(float):
    """A result that libm may miss by a few units in the last place."""


def whole(to_integer):
    return lambda n, a: math.copysign(to_integer(a), a) if math.isfinite(a) else a


def extremum(choose, *values):
    numbers = [value for value in values if not math.isnan(value)]
    return choose(numbers, key=lambda x: (x, math.copysign(1, x)), default=math.nan)


def libm(function):
    """Leaves alone the arguments that Python raises for."""

    def model(n, *values):
        try:
            return Near(function(*values))
        except (ValueError, OverflowError, ZeroDivisionError):
            return None

    return model


def divide(a, b):
    if b == 0:
        return math.copysign(math.inf, b) * a
    return exactly(operator.truediv, a, b)


def working(n):
    """Mesa's folder computes 16-bit opcodes in 32 bits, and rounds only the result to 16."""
    return FLOATS[max(n, 32)]


def stepwise(n, operation, a, b):
    return working(n).round(exactly(operation, a, b))


def remainder(to_integer):
    def model(n, a, b):
        times = whole(to_integer)(n, working(n).round(divide(a, b)))
        return stepwise(n, operator.sub, a, stepwise(n, operator.mul, b, times))

    return model


def fused(a, b, c):
    if math.isfinite(a) and math.isfinite(b) and not math.isfinite(c):
        return c
    return exactly(lambda x, y, z: x * y + z, a, b, c)


def dot(n, a, b):
    total = -0.0
    for x, y in zip(a, b, strict=True):
        total = stepwise(n, operator.add, total, stepwise(n, operator.mul, x, y))
    return total


def blend(n, a, b, t):
    return dot(n, [a, b], [stepwise(n, operator.sub, 1.0, t), t])


def flush(value, to):
    return math.copysign(0, value) if abs(value) < to.magnitude(1 << to.fraction_bits) else value


def scale(n, a, exponent):
    if a == 0 or not math.isfinite(a):
        return a
    return flush(
        working(n).round(Fraction(a) * Fraction(2) ** clamp(exponent, -9999, 9999)), working(n)
    )


def accumulate(a, b, start):
    total = FLOATS[32].round(start)
    for x, y in zip(a, b, strict=True):
        total = FLOATS[32].round(fused(x, y, total))
    return total


def brains(numbers):
    return [BRAIN.decode(x % 2**16) for x in numbers]


def byte_dot(left, right):
    def floats(word, of):
        return [of.decode(byte) for byte in parts(word, 8, 4)]

    return lambda n, a, b, c: accumulate(floats(*a, left), floats(*b, right), *c)


FLOAT = {
    "fcanonicalize": lambda n, a: a,
    "fneg": lambda n, a: -a,
    "fabs": lambda n, a: abs(a),
    "fsat": lambda n, a: min(a, 1.0) if a > 0 else 0.0,
    "fsat_signed": lambda n, a: min(a, 1.0) if a > -1 else -1.0,
    "fclamp_pos": lambda n, a: a if a > 0 else 0.0,
    "fsign": lambda n, a: a if a == 0 else float((a > 0) - (a < 0)),
    "ftrunc": whole(math.trunc),
    "fceil": whole(math.ceil),
    "ffloor": whole(math.floor),
    "fround_even": whole(round),
    "ffract": lambda n, a: exactly(operator.sub, a, whole(math.floor)(n, a)),
    "fquantize2f16": lambda n, a: HALF.round(flush(a, HALF)),
    "frexp_sig": lambda n, a: math.frexp(a)[0],
    "frexp_exp": lambda n, a: math.frexp(a)[1],
    "ldexp|ldexp16_pan": scale,
    "frcp": lambda n, a: divide(1.0, a),
    "fsqrt": libm(math.sqrt),
    "frsq": libm(lambda a: 1 / math.sqrt(a)),
    "fexp2": libm(lambda a: math.pow(2, a)),
    "flog2": libm(math.log2),
    "fsin": libm(math.sin),
    "fcos": libm(math.cos),
    "fpow": libm(math.pow),
    "fadd": lambda n, a, b: exactly(operator.add, a, b),
    "fsub": lambda n, a, b: exactly(operator.sub, a, b),
    "fmul": lambda n, a, b: exactly(operator.mul, a, b),
    "fmulz": lambda n, a, b: exactly(operator.mul, a, b) if a and b else 0.0,
    "fmul_rtz": lambda n, a, b: FLOATS[32].decode(
        FLOATS[32].encode(exactly(operator.mul, a, b), towards_zero=True)
    ),
    "fdiv": lambda n, a, b: divide(a, b),
    "fmod": remainder(math.floor),
    "frem": remainder(math.trunc),
    "fmin": lambda n, a, b: extremum(min, a, b),
    "fmax": lambda n, a, b: extremum(max, a, b),
    "ffma": lambda n, a, b, c: fused(a, b, c),
    "ffmaz": lambda n, a, b, c: fused(a, b, c) if a and b else 0.0 + c,
    "flrp": blend,
    r"fdot\d+(_replicated)?": lambda n, a, b: dot(n, a[::-1], b[::-1]),
    "fdph(_replicated)?": lambda n, a, b: dot(n, [*a, 1.0], b),
    r"fsum\d": lambda n, a: dot(n, a, [1.0] * len(a)),
    "bfmul": lambda n, a, b: BRAIN.encode(exactly(operator.mul, BRAIN.decode(a), BRAIN.decode(b))),
    "bffma": lambda n, *s: BRAIN.encode(FLOATS[32].round(fused(*map(BRAIN.decode, s)))),
    r"bfdot\d+": lambda n, a, b: BRAIN.encode(accumulate(brains(a)[::-1], brains(b)[::-1], -0.0)),
    "bfdot2_bfadd": lambda n, a, b, c: BRAIN.encode(accumulate(brains(a), brains(b), *brains(c))),
    "bfdot2_fadd": lambda n, a, b, c: accumulate(brains(a), brains(b), *c),
    "f16dot2_fadd": lambda n, a, b, c: accumulate(a, b, *c),
    "e4m3fn_dot4_fadd": byte_dot(E4M3, E4M3),
    "e5m2_dot4_fadd": byte_dot(E5M2, E5M2),
    "e4m3fn_e5m2_dot4_fadd": byte_dot(E4M3, E5M2),
}


def unordered(a, b):
    return math.isnan(a) or math.isnan(b)


SIZE = "(8|16|32)?"
COMPARISON = {
    f"[fius]lt{SIZE}": lambda n, a, b: a < b,
    f"[fius]ge{SIZE}": lambda n, a, b: a >= b,
    f"[fis]eq{SIZE}": lambda n, a, b: a == b,
    f"(fneu|ine|sne){SIZE}": lambda n, a, b: a != b,
    f"fltu{SIZE}": lambda n, a, b: unordered(a, b) or a < b,
    f"fgeu{SIZE}": lambda n, a, b: unordered(a, b) or a >= b,
    f"fequ{SIZE}": lambda n, a, b: unordered(a, b) or a == b,
    f"fneo{SIZE}": lambda n, a, b: not unordered(a, b) and a != b,
    f"ford{SIZE}": lambda n, a, b: not unordered(a, b),
    f"funord{SIZE}": lambda n, a, b: unordered(a, b),
    f"bitz{SIZE}": lambda n, a, b: digits(a, n)[b % n] == "0",
    f"bitnz{SIZE}": lambda n, a, b: digits(a, n)[b % n] == "1",
    f"fisfinite{SIZE}": lambda n, a: math.isfinite(a),
    "fisnormal": lambda n, a: math.isfinite(a) and flush(a, FLOATS[n]) != 0,
    rf"[bf]{SIZE}all_[fi]?equal\d+": lambda n, a, b: all(map(operator.eq, a, b)),
    rf"[bf]{SIZE}any_[fi]?nequal\d+": lambda n, a, b: any(map(operator.ne, a, b)),
    f"[bf]{SIZE}csel|b32fcsel_mdg": lambda n, a, b, c: b if a else c,
    "icsel_eqz": lambda n, a, b, c: c if a else b,
    "(f|i32)csel_gt": lambda n, a, b, c: b if a > 0 else c,
    "(f|i32)csel_ge": lambda n, a, b, c: b if a >= 0 else c,
}


def to_integer(low, high, rounding=math.trunc):
    return lambda n, a: 0 if math.isnan(a) else rounding(clamp(a, low, high))


def fraction_of(value, low, one):
    return round(FLOATS[32].round((min(value, 1) if value > low else low) * one))


@functools.cache
def all_halves():
    return [HALF.decode(bits) for bits in range(HALF.beyond + 1)]


def half_above(value):
    """Searches the half floats, where the evaluator rounds."""
    if math.isnan(value) or value == 0:
        return value
    halves = all_halves()
    if value > 0:
        return halves[bisect.bisect_left(halves, value)]
    return -halves[bisect.bisect_right(halves, -value) - 1]


CONVERSION = {
    r"[iub]2[iub](\d+|mp)|[iubf]2f(\d+|mp)|f2f16_rtne": lambda n, a: a,
    **{f"f2i{b}(_sat)?": to_integer(-(2 ** (b - 1)), 2 ** (b - 1) - 1) for b in (1, 8, 16, 32, 64)},
    **{f"f2u{b}(_sat)?": to_integer(0, 2**b - 1) for b in (1, 8, 16, 32, 64)},
    "f2imp": to_integer(-(2**15), 2**15 - 1),
    "f2ump": to_integer(0, 2**16 - 1),
    "f2i32_rtne": to_integer(-(2**31), 2**31 - 1, round),
    "f2f16_rtz": lambda n, a: HALF.decode(HALF.encode(a, towards_zero=True)),
    "f2f16_ru": lambda n, a: half_above(a),
    "f2f16_rd": lambda n, a: -half_above(-a),
    "f2bf": lambda n, a: BRAIN.encode(a),
    "f2e5m2": lambda n, a: E5M2.encode(a),
    "f2e5m2_sat": lambda n, a: E5M2.encode(a, saturate=True),
    "f2e4m3fn": lambda n, a: E4M3.encode(a),
    "f2e4m3fn_sat": lambda n, a: E4M3.encode(a, saturate=True),
    "f2e4m3fn_satfn": lambda n, a: E4M3.nan if math.isinf(a) else E4M3.encode(a, saturate=True),
    "bf2f": lambda n, a: BRAIN.decode(a),
    "e5m22f": lambda n, a: E5M2.decode(a),
    "e4m3fn2f": lambda n, a: E4M3.decode(a),
}

PACKING = {
    r"vec\d+": lambda n, *scalars: [scalar[0] for scalar in scalars],
    r"pack_(32|64|double)_\dx\d+(_dxil)?": lambda n, a: join(a, n),
    r"pack_(32|64)_\dx\d+_split": lambda n, *a: join(a, n),
    r"unpack_(32|64|double)_2x\d+(_dxil)?": lambda n, a: parts(a[0], n // 2, 2),
    r"unpack_(32|64)_4x\d+": lambda n, a: parts(a[0], n // 4, 4),
    r"unpack_(32|64)_2x\d+_split_x": lambda n, a: a,
    r"unpack_(32|64)_2x\d+_split_y": lambda n, a: a >> n // 2,
    "pack_uvec2_to_uint": lambda n, a: join(a, 16),
    "pack_uvec4_to_uint": lambda n, a: a[0] | a[1] << 8 | a[2] << 16 | a[3] << 24,
    "pack_uint_2x16": lambda n, a: join([min(x, 2**16 - 1) for x in a], 16),
    "pack_sint_2x16": lambda n, a: join([clamp_signed(x, 16) for x in a], 16),
    "pack_unorm_2x16": lambda n, a: join([fraction_of(x, 0, 65535) for x in a], 16),
    "pack_snorm_2x16": lambda n, a: join([fraction_of(x, -1, 32767) for x in a], 16),
    "pack_unorm_4x8": lambda n, a: join([fraction_of(x, 0, 255) for x in a], 8),
    "pack_snorm_4x8": lambda n, a: join([fraction_of(x, -1, 127) for x in a], 8),
    "pack_half_2x16(_split)?": lambda n, a, b=(): join(map(HALF.encode, [*a, *b]), 16),
    "pack_half_2x16_rtz_split": lambda n, a, b: join([HALF.encode(x, True) for x in a + b], 16),
    "unpack_unorm_2x16": lambda n, a: [Fraction(x, 65535) for x in parts(a[0], 16, 2)],
    "unpack_unorm_4x8": lambda n, a: [Fraction(x, 255) for x in parts(a[0], 8, 4)],
    "unpack_snorm_2x16": lambda n, a: [max(signed(x, 16) / 32767, -1) for x in parts(a[0], 16, 2)],
    "unpack_snorm_4x8": lambda n, a: [max(signed(x, 8) / 127, -1) for x in parts(a[0], 8, 4)],
    "unpack_half_2x16": lambda n, a: [HALF.decode(x) for x in parts(a[0], 16, 2)],
    "unpack_half_(2x16_split_x|x_dxil)": lambda n, a: HALF.decode(a % 2**16),
    "unpack_half_2x16_split_y": lambda n, a: HALF.decode(a >> 16),
}


def amd_byte(data, selector):
    signs = [255 * (data[i] > 127) for i in (1, 3, 5, 7)]
    return [*data, *signs, 0, 255][min(selector, 13)]


def nv_byte(data, selector):
    return [*data, *(255 * (byte > 127) for byte in data)][selector]


def turned(function, turn):
    """Only for modest angles, where the rounding of pi does not decide the result."""
    return lambda n, a: Near(function(a * turn * math.pi)) if abs(a) < 100 else None


def cube(n, direction):
    x, y, z = direction
    if not all(map(math.isfinite, direction)):
        return None
    faces = [(-y, -z, x), (-y, z, x), (z, x, y), (-z, x, y), (-y, x, z), (-y, -x, z)]
    axis = max(range(3), key=lambda i: (abs(direction[i]), i))
    face = 2 * axis + (direction[axis] < 0)
    return [faces[face][0], faces[face][1], 2 * faces[face][2], face]


def single(value):
    return None if math.isnan(value) else FLOATS[32].encode(value)


VENDOR = {
    "fsin_(amd|normalized_2_pi)": turned(math.sin, 2),
    "fcos_(amd|normalized_2_pi)": turned(math.cos, 2),
    "fsin_mdg": turned(math.sin, 1),
    "fcos_mdg": turned(math.cos, 1),
    "fsin_agx": turned(math.sin, 0.5),
    "cube_amd": cube,
    "fcopysign_pco": lambda n, a, b: None if math.isnan(b) else math.copysign(a, b),
    "fmin_agx": lambda n, a, b: single(a if a < b or math.isnan(b) else b),
    "fmax_agx": lambda n, a, b: single(a if a > b or math.isnan(b) else b),
    "shlm_ir3": lambda n, a, count, b: a << count % n & b,
    "shrm_ir3": lambda n, a, count, b: a >> count % n & b,
    "shlg_ir3": lambda n, a, count, b: a << count % n | b,
    "shrg_ir3": lambda n, a, count, b: a >> count % n | b,
    "andg_ir3": lambda n, a, b, c: a & b | c,
    "imadsh_mix16": lambda n, a, b, c: (a % 2**16) * (b >> 16) * 2**16 + c,
    "lea_nv": lambda n, a, b, count: a + (b << count % n),
    "alignbyte_amd": lambda n, a, b, c: join([b, a], 32) >> 8 * (c % 4),
    "bounds_agx": lambda n, a, b, c: a * (b <= c),
    "imadshl_agx": lambda n, a, b, c, d: a * b + (c << d) if 0 <= d < n else None,
    "imsubshl_agx": lambda n, a, b, c, d: a * b - (c << d) if 0 <= d < n else None,
    "[iu]lea_agx": lambda n, a, b, count: a + (b << count) if count < n else None,
    "extr_agx": lambda n, a, b, c, bits: number(
        digits(join([a, b], 32), 64)[c % 128 :][: bits or 32]
    ),
    "byte_perm_amd": lambda n, a, b, c: join(
        [amd_byte(parts(join([b, a], 32), 8, 8), s) for s in parts(c, 8, 4)], 8
    ),
    "prmt_nv": lambda n, a, b, c: join(
        [nv_byte(parts(join([b, c], 32), 8, 8), s) for s in parts(a, 4, 4)], 8
    ),
    "usadd_4x8_vc4": bytewise(lambda x, y: min(x + y, 255)),
    "ussub_4x8_vc4": bytewise(lambda x, y: max(x - y, 0)),
    "umin_4x8_vc4": bytewise(min),
    "umax_4x8_vc4": bytewise(max),
    "umul_unorm_4x8_vc4": bytewise(lambda x, y: x * y // 255),
    "pack_2x32_to_2x16_v3d": lambda n, a, b: join(a + b, 16),
    "pack_4x16_to_4x8_v3d": lambda n, a, b: join(parts(a, 16, 2) + parts(b, 16, 2), 8),
    "pack_uint_32_to_r10g10b10a2_v3d": lambda n, a, b: join(parts(a, 16, 2) + parts(b, 16, 2), 10),
}

MODELS = INTEGER | BITS | FLOAT | COMPARISON | CONVERSION | PACKING | VENDOR


@functools.cache
def model_of(name):
    """None for an opcode without a model."""
    found = [model for pattern, model in MODELS.items() if re.fullmatch(pattern, name)]
    assert len(found) <= 1, name
    return found[0] if found else None
