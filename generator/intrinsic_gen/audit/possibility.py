"""Tells what an expression over a call can come to, for a list, which has no call to look at.

Each test of the call is taken to be able to go either way, whatever the others do. So a value
that is left out is surely impossible, while one that is given is only not ruled out.
"""

from __future__ import annotations

from functools import cache

from ..model import fold
from ..model.database import BOOL
from ..model.residual import Binary, Choice, Const, Expr, HasBits, Logical, OneOf, Unary

_EITHER = frozenset((fold.FALSE, fold.TRUE))
_MOST_VALUES = 256


def may_hold(test: Expr) -> bool:
    return any(value.value for value in _values(test) or _EITHER)


def must_hold(test: Expr) -> bool:
    return all(value.value for value in _values(test) or _EITHER)


@cache
def _values(expr: Expr) -> frozenset[Const] | None:
    """Give None if it can be anything."""
    results = _folded(expr)
    constants = frozenset(each for each in results if isinstance(each, Const))
    return constants if 0 < len(constants) == len(results) <= _MOST_VALUES else None


def _folded(expr: Expr) -> set[Expr]:
    def each(part: Expr) -> frozenset[Expr]:
        return _values(part) or (_EITHER if part.type is BOOL else frozenset([part]))

    match expr:
        case Choice():
            arms = [
                expr.then if test is fold.TRUE else expr.otherwise for test in each(expr.condition)
            ]
            return {value for arm in arms for value in each(arm)}
        case Logical():
            joined = all if expr.operator == "and" else any
            return {fold.truth(joined(map(ask, expr.operands))) for ask in (may_hold, must_hold)}
        case Unary(operator="not"):
            return set(map(fold.negate, each(expr.operand)))
        case Unary():
            return {fold.unary(expr.type, expr.operator, value) for value in each(expr.operand)}
        case Binary() if expr.operator not in ("<<", ">>"):
            pairs = ((left, right) for left in each(expr.left) for right in each(expr.right))
            return {fold.binary(expr.type, expr.operator, *pair) for pair in pairs}
        case OneOf():
            return {fold.one_of(value, expr.choices) for value in each(expr.value)}
        case HasBits():
            return {fold.has_bits(value, expr.mask) for value in each(expr.value)}
    return {expr}
