"""Arithmetic on values. Every value is a signed 64-bit integer, and its type says what it means."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from .database import Field, Type


def wrap(number: int) -> int:
    """Reduce to signed 64 bits."""
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def bounds(type_: Type, width: int = 0) -> tuple[int, int]:
    """Return the least and greatest number that a type holds, or `width` bits of it."""
    width = width or type_.width
    if type_.signed:
        return -(1 << width - 1), (1 << width - 1) - 1
    return 0, (1 << width) - 1


@cache
def members_of(type_: Type) -> dict[str, int]:
    return {member.name: member.value for member in type_.members}


@cache
def set_members(type_: Type) -> tuple[int, ...]:
    """Give the numbers that a set can hold, ascending. Bit `n` of a set stands for the `n`th."""
    assert type_.element
    return tuple(sorted({member.value for member in type_.element.members}))


def set_of(type_: Type, numbers: Iterable[int]) -> int:
    """Make a value of a set type from members' numbers."""
    return sum(1 << bisect_left(set_members(type_), number) for number in set(numbers))


def members_in(type_: Type, value: int) -> list[int]:
    """Give the numbers that one value of a set type holds."""
    return [number for bit, number in enumerate(set_members(type_)) if value >> bit & 1]


@cache
def fields_of(type_: Type) -> dict[str, Field]:
    return {field.name: field for field in type_.fields}


def extract(packed: int, field: Field) -> int:
    """Take a field out of a packed value."""
    bits = (packed >> field.offset) & ((1 << field.width) - 1)
    is_negative = field.type.signed and bits >> (field.width - 1)
    return wrap(bits - (1 << field.width) if is_negative else bits)
