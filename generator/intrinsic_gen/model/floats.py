"""Floating-point values, which the model holds as their bits."""

from __future__ import annotations

import math
import struct

from .database import Type
from .values import wrap

_FORMATS = {32: ("<f", "<I"), 64: ("<d", "<Q")}


def bits_of(type_: Type, number: float) -> int:
    """Round to the type. Raise `OverflowError` if a finite number is too large for it."""
    as_float, as_integer = _FORMATS[type_.width]
    return wrap(struct.unpack(as_integer, struct.pack(as_float, number))[0])


def number_of(type_: Type, bits: int) -> float:
    as_float, as_integer = _FORMATS[type_.width]
    number: float = struct.unpack(as_float, struct.pack(as_integer, bits % (1 << type_.width)))[0]
    return number


def from_decimal(type_: Type, text: str) -> int:
    """Give the bits nearest to a decimal number, or raise `OverflowError`."""
    from decimal import Decimal  # Slow to import, and most databases have no floats.

    number = float(text)
    if math.isinf(number):
        raise OverflowError
    if type_.width == 32 and number and (exact := Decimal(text)) != number:
        # Rounding twice could land on a tie that the text is not on. An odd double is never one.
        is_even = struct.pack("<d", number)[0] % 2 == 0
        if is_even:
            number = math.nextafter(number, math.inf if exact > number else -math.inf)
    return bits_of(type_, number)


def shortest(type_: Type, bits: int) -> float:
    """Give the number with the fewest digits that stands for these bits."""
    number = number_of(type_, bits)
    if type_.width == 64 or not math.isfinite(number):
        return number
    for digits in range(9):
        text = f"{number:.{digits}e}"
        # Rounding the largest float32 up leaves its range.
        if abs(float(text)) < 3.40282356e38 and from_decimal(type_, text) == bits:
            break
    return float(text)
