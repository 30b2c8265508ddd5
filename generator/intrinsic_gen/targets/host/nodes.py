"""The nodes that only a host's expressions have, and a walk over all kinds."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.database import INT64, Type
from ...model.residual import (
    ContextValue,
    Expr,
    FieldValue,
    IndexValue,
    InSet,
    OperandCount,
    OperandRef,
    OperandValue,
    Quantifier,
)
from ...model.value_types import Part


class Width(Expr):
    """The number of components that the call's `vec` operands have."""

    def __init__(self, type_: Type) -> None:
        self.type = type_


class WholeType(Expr):
    """An operand's type, in a host that has one enum of them."""

    def __init__(self, type_: Type, operand: OperandRef) -> None:
        self.type, self.operand = type_, operand


class TypePart(Expr):
    """The class, components or bit size of such a type. One that the database lacks has 0."""

    def __init__(self, type_: Type, whole: WholeType, part: Part) -> None:
        self.type, self.whole, self.part = type_, whole, part


class Numbered(Expr):
    """A reading as a signed 64-bit integer. For a member or mask, that is the database's number."""

    def __init__(self, type_: Type, reading: Expr) -> None:
        self.type, self.reading = type_, reading


class Widened(Expr):
    """A member or mask that keeps the host's number, in a C type that mixes with any other."""

    def __init__(self, type_: Type, value: Expr) -> None:
        self.type, self.value = type_, value


def is_reading(expr: Expr) -> bool:
    """Tell whether a node is C text of the host's."""
    if isinstance(expr, FieldValue):
        return is_reading(expr.packed)
    return isinstance(
        expr, IndexValue | ContextValue | InSet | OperandValue | OperandCount | Width | WholeType
    )


def readings_in(expr: Expr) -> Iterator[Expr]:
    """Yield everything that `expr` reads from the host."""
    if is_reading(expr):
        yield expr
        return
    if isinstance(expr, Quantifier):
        yield OperandCount(INT64, expr.variable.side)
    for child in expr.children():
        yield from readings_in(child)
