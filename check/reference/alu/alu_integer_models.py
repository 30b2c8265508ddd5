"""Models of the integer and bit opcodes. alu_models.py says what a model is."""

import math
import operator
from fractions import Fraction


def signed(value, bits):
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def clamp(value, low, high):
    return max(low, min(value, high))


def clamp_signed(value, bits):
    return clamp(value, -(1 << bits - 1), (1 << bits - 1) - 1)


def parts(word, width, count):
    return [(word >> width * i) % (1 << width) for i in range(count)]


def join(values, width):
    return sum(value % (1 << width) << width * i for i, value in enumerate(values))


def digits(value, bits):
    """The bits as text, lowest first."""
    return format(value % (1 << bits), f"0{bits}b")[::-1]


def number(text):
    return int(text[::-1] or "0", 2)


def extract(n, a, offset, bits, is_signed):
    if offset < 0 or bits < 0 or offset + bits > n:
        return None
    field = number(digits(a, n)[offset : offset + bits])
    return signed(field, bits) if is_signed and bits else field


def insert(n, a, b, offset, bits):
    if offset < 0 or bits < 0 or offset + bits > n:
        return None
    return number(digits(a, n)[:offset] + digits(b, n)[:bits] + digits(a, n)[offset + bits :])


def sm5_extract(a, offset, bits, is_signed):
    return extract(32, a, offset % 32, min(bits % 32, 32 - offset % 32), is_signed)


def packed_dot(width, a_signed, b_signed, a, b, c):
    def read(word, is_signed):
        return [signed(p, width) if is_signed else p for p in parts(word, width, 32 // width)]

    return c + sum(map(operator.mul, read(a, a_signed), read(b, b_signed)))


def msad(a, b, c):
    return c + sum(abs(x - y) for x, y in zip(parts(a, 8, 4), parts(b, 8, 4), strict=True) if x)


def quotient(a, b):
    return math.trunc(Fraction(a, b))


def from_top(place):
    return 31 - place if place >= 0 else -1


def bytewise(combine):
    return lambda n, a, b: join(map(combine, parts(a, 8, 4), parts(b, 8, 4)), 8)


INTEGER = {
    "mov": lambda n, a: a,
    "ineg": lambda n, a: -a,
    "iabs": lambda n, a: abs(a),
    "isign": lambda n, a: (a > 0) - (a < 0),
    "iadd3?": lambda n, *terms: sum(terms),
    "isub": lambda n, a, b: a - b,
    "[ia]mul|[iu]mul_2x32_64|[iu]mul24_relaxed": lambda n, a, b: a * b,
    "imad|umad24_relaxed": lambda n, a, b, c: a * b + c,
    "[iu]mul_high": lambda n, a, b: a * b >> n,
    "imul_32x16": lambda n, a, b: a * signed(b, 16),
    "umul_32x16": lambda n, a, b: a * (b % 2**16),
    "umul_(16x16|low)": lambda n, a, b: (a % 2**16) * (b % 2**16),
    "imul24|imad24_ir3": lambda n, a, b, c=0: signed(a, 24) * signed(b, 24) + c,
    "umul24|umad24": lambda n, a, b, c=0: (a % 2**24) * (b % 2**24) + c,
    "iadd_sat": lambda n, a, b: clamp_signed(a + b, n),
    "isub_sat": lambda n, a, b: clamp_signed(a - b, n),
    "uadd_sat": lambda n, a, b: min(a + b, 2**n - 1),
    "usub_sat": lambda n, a, b: max(a - b, 0),
    "uadd_carry": lambda n, a, b: a + b >> n,
    "usub_borrow": lambda n, a, b: a < b,
    "[iu]hadd": lambda n, a, b: (a + b) // 2,
    "[iu]rhadd": lambda n, a, b: (a + b + 1) // 2,
    "[iu]min": lambda n, a, b: min(a, b),
    "[iu]max": lambda n, a, b: max(a, b),
    "uabs_[iu]sub": lambda n, a, b: abs(a - b),
    "[iu]div": lambda n, a, b: b and quotient(a, b),
    "irem": lambda n, a, b: b and a - b * quotient(a, b),
    "[iu]mod": lambda n, a, b: b and a % b,
    "udiv_aligned_4": lambda n, a: a // 4,
    "uadd64_32": lambda n, low, high, a: parts(join(low + high, 32) + a[0], 32, 2),
    "umad64_32": lambda n, a, b, low, high: parts(join(low + high, 32) + a[0] * b[0], 32, 2),
    "msad_4x8": lambda n, a, b, c: msad(a, b, c),
    "mqsad_4x8": lambda n, a, b, c: [msad(a[0], join(b, 32) >> 8 * i, c[i]) for i in range(4)],
    "udot_4x8_uadd": lambda n, *s: packed_dot(8, False, False, *s),
    "udot_2x16_uadd": lambda n, *s: packed_dot(16, False, False, *s),
    "sdot_4x8_iadd": lambda n, *s: packed_dot(8, True, True, *s),
    "sudot_4x8_iadd": lambda n, *s: packed_dot(8, True, False, *s),
    "sdot_2x16_iadd": lambda n, *s: packed_dot(16, True, True, *s),
    "sdot_4x8_iadd_sat": lambda n, *s: clamp_signed(packed_dot(8, True, True, *s), 32),
    "sudot_4x8_iadd_sat": lambda n, *s: clamp_signed(packed_dot(8, True, False, *s), 32),
    "sdot_2x16_iadd_sat": lambda n, *s: clamp_signed(packed_dot(16, True, True, *s), 32),
    "udot_4x8_uadd_sat": lambda n, a, b, c: min(packed_dot(8, 0, 0, a, b, c % 2**32), 2**32 - 1),
    "udot_2x16_uadd_sat": lambda n, a, b, c: min(packed_dot(16, 0, 0, a, b, c % 2**32), 2**32 - 1),
}

BITS = {
    "inot": lambda n, a: -1 - a,
    "iand": lambda n, a, b: a & b,
    "ior": lambda n, a, b: a | b,
    "ixor": lambda n, a, b: a ^ b,
    "ishl": lambda n, a, b: a * 2 ** (b % n),
    "[iu]shr": lambda n, a, b: a // 2 ** (b % n),
    "uror": lambda n, a, b: number((digits(a, n) * 2)[b % n :][:n]),
    "urol": lambda n, a, b: number((digits(a, n) * 2)[-b % n :][:n]),
    "shfr": lambda n, a, b, c: join([b, a], 32) >> c % 32,
    "bitfield_reverse": lambda n, a: number(digits(a, n)[::-1]),
    "bit_count": lambda n, a: digits(a, n).count("1"),
    "find_lsb": lambda n, a: digits(a, n).find("1"),
    "ufind_msb": lambda n, a: digits(a, n).rfind("1"),
    "ufind_msb_rev": lambda n, a: from_top(digits(a, 32).rfind("1")),
    "ifind_msb": lambda n, a: digits(a, n).rfind("0" if a < 0 else "1"),
    "ifind_msb_rev": lambda n, a: from_top(digits(a, n).rfind("0" if a < 0 else "1")),
    "uclz": lambda n, a: 32 - a.bit_length(),
    "interleave(_agx)?": lambda n, a, b: number(
        "".join(map(operator.add, digits(a, n), digits(b, n)))
    ),
    "ubitfield_extract": lambda n, *s: extract(n, *s, False),
    "ibitfield_extract": lambda n, *s: extract(n, *s, True),
    "bitfield_insert": insert,
    "bitfield_select": lambda n, a, b, c: a & b | ~a & c,
    "ubfe": lambda n, *s: sm5_extract(*s, False),
    "ibfe": lambda n, *s: sm5_extract(*s, True),
    "bfm": lambda n, bits, offset: number("0" * (offset % 32) + "1" * (bits % 32)),
    "bfi": lambda n, a, b, c: b * (a & -a) & a | c & ~a,
    "extract_u8": lambda n, a, b: extract(n, a, 8 * b, 8, False),
    "extract_i8": lambda n, a, b: extract(n, a, 8 * b, 8, True),
    "extract_u16": lambda n, a, b: extract(n, a, 16 * b, 16, False),
    "extract_i16": lambda n, a, b: extract(n, a, 16 * b, 16, True),
    "insert_u8": lambda n, a, b: insert(n, 0, a, 8 * b, 8),
    "insert_u16": lambda n, a, b: insert(n, 0, a, 16 * b, 16),
}
