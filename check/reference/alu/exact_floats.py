"""Binary floats by exact arithmetic on fractions, sharing no method with the C evaluator."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property


@dataclass(frozen=True)
class Format:
    exponent_bits: int
    fraction_bits: int
    has_infinity: bool = True

    @cached_property
    def sign(self):
        return 1 << self.exponent_bits + self.fraction_bits

    @cached_property
    def beyond(self):
        """The encoding after the largest finite one."""
        return self.sign - (1 << self.fraction_bits if self.has_infinity else 1)

    @cached_property
    def nan(self):
        return self.beyond | 1 << self.fraction_bits - 1

    @cached_property
    def denormals_in_one(self):
        return 1 << (1 << self.exponent_bits - 1) - 2 + self.fraction_bits

    def magnitude(self, bits):
        exponent, fraction = divmod(bits, 1 << self.fraction_bits)
        if exponent == 0:
            return Fraction(fraction, self.denormals_in_one)
        return Fraction(fraction + (1 << self.fraction_bits) << exponent - 1, self.denormals_in_one)

    def decode(self, bits):
        size = bits % self.sign
        if size > self.beyond or (size == self.beyond and not self.has_infinity):
            return math.nan
        value = math.inf if size == self.beyond else float(self.magnitude(size))
        return -value if bits & self.sign else value

    def encode(self, value, towards_zero=False, saturate=False):
        """Counts the smallest denormals in `value`; the spacing doubles with each exponent."""
        if isinstance(value, float) and math.isnan(value):
            return self.nan
        negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        if abs(value) == math.inf:
            return negative * self.sign + self.beyond - saturate
        top, bottom = abs(value).as_integer_ratio()
        top *= self.denormals_in_one
        doublings = max(0, (top // bottom).bit_length() - self.fraction_bits - 1)
        steps, rest = divmod(top, bottom << doublings)
        bits = (doublings << self.fraction_bits) + steps
        if not towards_zero and (2 * rest, bits % 2) > (bottom << doublings, 0):
            bits += 1
        return negative * self.sign + min(bits, self.beyond - (saturate or towards_zero))

    def round(self, value):
        return self.decode(self.encode(value))


FLOATS = {16: Format(5, 10), 32: Format(8, 23), 64: Format(11, 52)}
BRAIN = Format(8, 7)
E5M2 = Format(5, 2)
E4M3 = Format(4, 3, has_infinity=False)


def exactly(operation, *values):
    """Works on fractions where it can. Zeros, infinities and NaNs follow Python's IEEE floats."""
    if all(math.isfinite(value) for value in values):
        result = operation(*map(Fraction, values))
        if result != 0:
            return result
    return operation(*values)
