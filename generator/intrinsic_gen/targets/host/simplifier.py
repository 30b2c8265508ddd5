"""Fits a residual expression to a host, before any question of numbering.

What the host leaves at its default is folded away. An operand that a call may lack is read only
where it is present, since the host's own text would follow a null pointer.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from ...model import fold
from ...model.database import BOOL, Context, Intrinsic
from ...model.residual import (
    Binary,
    Choice,
    Const,
    ContextValue,
    Expr,
    FieldValue,
    HasBits,
    IndexValue,
    Logical,
    OneOf,
    OperandRef,
    OperandValue,
    Quantifier,
    Side,
    Unary,
)
from .description import DEFAULT, Host
from .snippets import Snippet

Known = dict[Expr, Const]
"""The truth of the tests that were made on the way to a node."""
Optionals = frozenset[tuple[Side, int | None]]
"""The operands that a call may lack, by position; None stands for those of a loop."""


@cache
def optional_operands(op: Intrinsic) -> Optionals:
    """Give all that the simplifier needs to know of an intrinsic."""
    found: set[tuple[Side, int | None]] = set()
    sides: tuple[Side, ...] = ("src", "dest")
    for side, operands in zip(sides, (op.srcs, op.dests), strict=True):
        found |= {(side, n) for n, each in enumerate(operands) if each.optional or each.repeated}
        found |= {(side, None) for each in operands if each.optional and each.repeated}
    return frozenset(found)


def _assuming(known: Known, test: Expr, holds: bool) -> Known:
    if isinstance(test, Unary):
        return _assuming(known, test.operand, not holds)
    if isinstance(test, Logical) and holds == (test.operator == "and"):
        for operand in test.operands:
            known = _assuming(known, operand, holds)
    return {**known, test: fold.truth(holds)}


def _is_default(snippet: Snippet | None) -> bool:
    return snippet is not None and snippet.text == DEFAULT


class Simplifier:
    """Simplifies the expressions of intrinsics whose optional operands are alike."""

    def __init__(self, host: Host, optionals: Optionals) -> None:
        self._host, self._optionals = host, optionals

    def simplify(self, expr: Expr, known: Known) -> Expr:
        """Give an equal expression, where the tests in `known` came out as it says."""
        expr = self._rebuilt(expr, known)
        return known.get(expr, expr)

    def _rebuilt(self, expr: Expr, known: Known) -> Expr:
        def into_choices(value: Expr, function: Callable[[Expr], Expr]) -> Expr:
            return fold.across(expr.type, self.simplify(value, known), function)

        match expr:
            case Unary(operator="not"):
                return fold.negate(self.simplify(expr.operand, known))
            case Unary():
                return fold.unary(expr.type, expr.operator, self.simplify(expr.operand, known))
            case Binary():
                return self._binary(expr, known)
            case Logical():
                return self._logical(expr, known)
            case Choice():
                test = self.simplify(expr.condition, known)
                then = self.simplify(expr.then, _assuming(known, test, True))
                otherwise = self.simplify(expr.otherwise, _assuming(known, test, False))
                return fold.choice(expr.type, test, then, otherwise)
            case OneOf(choices=choices):
                return into_choices(expr.value, lambda value: fold.one_of(value, choices))
            case HasBits(mask=mask):
                return into_choices(expr.value, lambda value: fold.has_bits(value, mask))
            case FieldValue(field=field):
                return into_choices(expr.packed, lambda packed: fold.field_of(packed, field))
            case Quantifier():
                body = self.simplify(expr.body, known)
                if body is fold.truth(expr.operator == "all"):
                    return body
                return Quantifier(BOOL, expr.operator, expr.variable, expr.start, body)
        return self._reading(expr, known)

    def _binary(self, expr: Binary, known: Known) -> Expr:
        left, right = self.simplify(expr.left, known), self.simplify(expr.right, known)
        if expr.operator in ("<<", ">>") and isinstance(right, Const) and not 0 <= right.value < 64:
            return Const(expr.type, 0)
        if expr.type is BOOL and isinstance(right, Const):
            return fold.across(BOOL, left, lambda arm: fold.binary(BOOL, expr.operator, arm, right))
        return fold.binary(expr.type, expr.operator, left, right)

    def _logical(self, expr: Logical, known: Known) -> Expr:
        operands = []
        for operand in expr.operands:
            operands.append(self.simplify(operand, known))
            known = _assuming(known, operands[-1], expr.operator == "and")
        return fold.logical(expr.operator, operands)

    def _reading(self, expr: Expr, known: Known) -> Expr:
        match expr:
            case IndexValue() if _is_default(self._host.indices.of(expr.index.name)):
                return Const(expr.type, expr.default)
            case ContextValue() if _is_default(self._host.context.get(expr.context.name)):
                return Const(expr.type, expr.context.default)
            case OperandValue(what=what) if what != "present":
                fallback = Const(expr.type, what.default if isinstance(what, Context) else 0)
                bound = self._host.operands[expr.operand.side].context
                if isinstance(what, Context) and _is_default(bound.get(what.name)):
                    return fallback
                return fold.choice(expr.type, self._presence(expr.operand, known), expr, fallback)
        return expr

    def _presence(self, operand: OperandRef, known: Known) -> Expr:
        if (operand.side, operand.position) not in self._optionals:
            return fold.TRUE
        return self.simplify(OperandValue(BOOL, operand, "present"), known)
