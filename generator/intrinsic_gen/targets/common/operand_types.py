"""Operand types as the validators, and the inference of results, need them."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...model.database import Database, Operand
from ...model.value_types import PARTS, Pattern, Typing, common_parts
from .prose import Label, one_line

STRAY_CLASS = 1 << 16
"""Stands in a fault's `found` and `expected` for any class that 16 bits do not hold."""


class WholeType(NamedTuple):
    """A value type that only one operand matches, so that it can be offered as a constant."""

    name: str
    parts: Pattern
    doc: str


@cache
def whole_types(database: Database) -> list[WholeType]:
    """Give them by name, which is the order in which they are tried to describe an operand."""
    whole = []
    for name, patterns, is_vec, doc, _ in database.value_types:
        if len(patterns) == 1 and not is_vec:
            parts = _with_components(patterns[0], database.is_scalar)
            if parts.components and parts.bit_size:
                whole.append(WholeType(name, parts, doc))
    return sorted(whole)


def _with_components(parts: Pattern, components: int) -> Pattern:
    return parts._replace(components=parts.components or int(components))


class ShapeType(NamedTuple):
    """A `Typing` in numbers."""

    label: Label
    """After the first operand that has it."""
    patterns: tuple[Pattern, ...]
    common: Pattern
    """The parts on which all of its patterns agree."""
    allowed: str
    written: str
    variable: int
    """From 1, or 0 for none. Within an intrinsic, one number is one variable."""
    shares: int
    """The parts that it takes from its model: 1 is the class, 2 the components, 4 the bit size."""
    can_bind: bool


@cache
def shape_types(database: Database) -> dict[Typing, ShapeType]:
    """Give each distinct typing of the database's operands."""
    variables = {"": 0}
    found: dict[Typing, ShapeType] = {}
    for op in database.intrinsics if database.is_typed else ():
        for operand in op.srcs + op.dests:
            if (typing := operand.typing) and typing not in found:
                found[typing] = ShapeType(
                    ("type", "of", op.name, operand.name),
                    typing.patterns,
                    common_parts(typing.patterns),
                    one_line(typing.allowed),
                    one_line(typing.written),
                    variables.setdefault(typing.variable, len(variables)),
                    sum(1 << PARTS.index(part) for part in typing.shares),
                    bool(typing.variable) and typing.can_bind,
                )
    return found


def fixed_parts(database: Database, operand: Operand) -> Pattern:
    """Give the parts of a result that are known without a call.

    A model's shared parts go before these. The call's width and `bit_size_of` go after them.
    """
    parts = common_parts(operand.typing.patterns) if operand.typing else Pattern()
    if isinstance(operand.components, int):
        parts = _with_components(parts, operand.components)
    elif operand.components == "any":
        parts = _with_components(parts, database.is_scalar)
    if len(operand.bit_sizes) == 1 and not parts.bit_size:
        parts = parts._replace(bit_size=operand.bit_sizes[0])
    return parts
