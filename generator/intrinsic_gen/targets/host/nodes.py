"""The nodes that only a host's expressions have, and a walk over all kinds."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.database import INT64, Type
from ...model.residual import (
    ContextValue,
    Expr,
    FieldValue,
    IndexValue,
    OperandValue,
    Quantifier,
    Side,
)


class Width(Expr):
    """The number of components that the call's `vec` operands have."""

    def __init__(self, type_: Type) -> None:
        self.type = type_


class Count(Expr):
    """The number of the call's sources, or of its results."""

    def __init__(self, type_: Type, side: Side) -> None:
        self.type, self.side = type_, side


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
    return isinstance(expr, IndexValue | ContextValue | OperandValue | Width | Count)


def readings_in(expr: Expr) -> Iterator[Expr]:
    """Yield everything that `expr` reads from the host."""
    if is_reading(expr):
        yield expr
        return
    if isinstance(expr, Quantifier):
        yield Count(INT64, expr.variable.side)
    for child in expr.children():
        yield from readings_in(child)
