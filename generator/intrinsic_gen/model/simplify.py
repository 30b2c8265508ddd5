"""Rewrites an expression so that it reads well, and means the same for every call.

Negations move inward, and a test is dropped where the tests around it have already decided it.
This is for people only: generated code and the fingerprint keep the form that the rules gave.
"""

from __future__ import annotations

from functools import cache

from .database import BOOL
from .residual import Binary, Choice, Const, Expr, Logical, Quantifier, Unary

_PAIRS = {"==": "!=", "<": ">=", ">": "<=", "and": "or", "any": "all"}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}
_FALSE, _TRUE = Const(BOOL, 0), Const(BOOL, 1)
_Known = frozenset[Expr]
"""Tests that are true wherever the expression at hand matters."""


@cache
def simplified(expr: Expr) -> Expr:
    """Give an equal expression that is easier to read."""
    return _assuming(_inward(expr), frozenset())


@cache
def _opposite(test: Expr) -> Expr:
    """Negate a test that has `not` only before what cannot be negated otherwise."""
    match test:
        case Const():
            return _FALSE if test.value else _TRUE
        case Unary():
            return test.operand
        case Binary():
            return Binary(BOOL, _OPPOSITES[test.operator], test.left, test.right)
        case Logical():
            return Logical(BOOL, _OPPOSITES[test.operator], tuple(map(_opposite, test.operands)))
        case Quantifier():
            operator = _OPPOSITES[test.operator]
            return Quantifier(BOOL, operator, test.variable, test.start, _opposite(test.body))
        case Choice():
            return Choice(BOOL, test.condition, _opposite(test.then), _opposite(test.otherwise))
    return Unary(BOOL, "not", test)


@cache
def _inward(expr: Expr) -> Expr:
    match expr:
        case Unary(operator="not"):
            return _opposite(_inward(expr.operand))
        case Logical():
            return Logical(BOOL, expr.operator, tuple(map(_inward, expr.operands)))
        case Choice():
            return Choice(expr.type, *map(_inward, (expr.condition, expr.then, expr.otherwise)))
        case Quantifier():
            body = simplified(expr.body)
            return Quantifier(BOOL, expr.operator, expr.variable, expr.start, body)
        case Binary():
            return Binary(expr.type, expr.operator, simplified(expr.left), simplified(expr.right))
    return expr


def _implied(test: Expr) -> tuple[Expr, ...]:
    is_conjunction = isinstance(test, Logical) and test.operator == "and"
    return (test, *test.children()) if is_conjunction else (test,)


def _assuming(expr: Expr, known: _Known) -> Expr:
    if expr in known:
        return _TRUE
    if expr.type is BOOL and _opposite(expr) in known:
        return _FALSE
    if isinstance(expr, Logical):
        return _joined(expr, known)
    if not isinstance(expr, Choice):
        return expr
    condition = _assuming(expr.condition, known)
    then = _assuming(expr.then, known.union(_implied(condition)))
    otherwise = _assuming(expr.otherwise, known.union(_implied(_opposite(condition))))
    if isinstance(condition, Const) or then is otherwise:
        return otherwise if condition is _FALSE else then
    return Choice(expr.type, condition, then, otherwise)


def _joined(expr: Logical, known: _Known) -> Expr:
    """An operand matters only where the plain tests beside it, and all before it, leave it open."""
    is_and = expr.operator == "and"
    neutral = _TRUE if is_and else _FALSE

    def leaving_open(test: Expr) -> tuple[Expr, ...]:
        return _implied(test if is_and else _opposite(test))

    plain = [part for part in expr.operands if not isinstance(part, Logical | Choice)]
    beside = frozenset(test for part in plain for test in leaving_open(part))
    kept: dict[Expr, None] = {}
    for operand in expr.operands:
        if isinstance(operand, Logical | Choice):
            part = _assuming(operand, known | beside)
            beside = beside.union(leaving_open(part))
        else:
            part = _assuming(operand, known)
        if _opposite(part) in kept:
            return _opposite(neutral)
        if isinstance(part, Logical) and part.operator == expr.operator:
            kept.update(dict.fromkeys(part.operands))
        elif not isinstance(part, Const):
            kept[part] = None
        elif part.value != neutral.value:
            return _opposite(neutral)
    if len(kept) > 1:
        return Logical(BOOL, expr.operator, tuple(kept))
    return next(iter(kept), neutral)
