"""Builds residual expressions, folding whatever constants decide.

Nothing is concluded from the call's own values: `x or not x` stays as it is, so that conditions
on the call never count as exhaustive.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from .database import BOOL, Field, Type
from .residual import (
    Binary,
    Choice,
    Const,
    Expr,
    FieldValue,
    HasBits,
    Logical,
    OneOf,
    Quantifier,
    Unary,
)
from .values import extract, wrap

FALSE, TRUE = Const(BOOL, 0), Const(BOOL, 1)

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def truth(value: object) -> Const:
    return TRUE if value else FALSE


def negate(operand: Expr) -> Expr:
    if isinstance(operand, Const):
        return FALSE if operand.value else TRUE
    if isinstance(operand, Unary):
        return operand.operand
    return Unary(BOOL, "not", operand)


def unary(type_: Type, symbol: str, operand: Expr) -> Expr:
    if isinstance(operand, Const):
        return Const(type_, wrap(-operand.value if symbol == "-" else ~operand.value))
    return Unary(type_, symbol, operand)


def binary(type_: Type, symbol: str, left: Expr, right: Expr) -> Expr:
    """The caller has refused a constant shift that is out of range."""
    if isinstance(left, Const) and isinstance(right, Const):
        return Const(type_, wrap(_OPERATIONS[symbol](left.value, right.value)))
    if left.type is BOOL and (isinstance(left, Const) or isinstance(right, Const)):
        known, other = (left, right) if isinstance(left, Const) else (right, left)
        return other if (known is TRUE) == (symbol == "==") else negate(other)
    return Binary(type_, symbol, left, right)


def logical(symbol: str, operands: Iterable[Expr]) -> Expr:
    """Join with `and` or `or`. What follows a deciding constant is never taken."""
    deciding, neutral = (FALSE, TRUE) if symbol == "and" else (TRUE, FALSE)
    kept: dict[Expr, None] = {}
    for operand in operands:
        if operand is deciding:
            return deciding
        if isinstance(operand, Logical) and operand.operator == symbol:
            kept.update(dict.fromkeys(operand.operands))
        elif operand is not neutral:
            kept[operand] = None
    if len(kept) > 1:
        return Logical(BOOL, symbol, tuple(kept))
    return next(iter(kept), neutral)


def _same(first: Expr, second: Expr) -> bool:
    if isinstance(first, Const) and isinstance(second, Const):
        return first.value == second.value
    return first is second


def choice(type_: Type, condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    if condition is TRUE or _same(then, otherwise):
        return then
    if condition is FALSE:
        return otherwise
    if then is TRUE:
        return logical("or", (condition, otherwise))
    if then is FALSE:
        return logical("and", (negate(condition), otherwise))
    if otherwise is TRUE:
        return logical("or", (negate(condition), then))
    if otherwise is FALSE:
        return logical("and", (condition, then))
    return Choice(type_, condition, then, otherwise)


def first_match(type_: Type, arms: Sequence[tuple[Expr, Expr]], otherwise: Expr) -> Expr:
    """Chain conditions and values. Neighbours with one value share one test."""
    conditions: list[Expr] = []
    for position in reversed(range(len(arms))):
        condition, value = arms[position]
        conditions.append(condition)
        if position == 0 or not _same(value, arms[position - 1][1]):
            otherwise = choice(type_, logical("or", reversed(conditions)), value, otherwise)
            conditions = []
    return otherwise


def across(type_: Type, value: Expr, function: Callable[[Expr], Expr]) -> Expr:
    """Apply a function to whichever source or intrinsic a choice comes to."""
    if not isinstance(value, Choice):
        return function(value)
    then = across(type_, value.then, function)
    return choice(type_, value.condition, then, across(type_, value.otherwise, function))


def one_of(value: Expr, choices: Sequence[Expr]) -> Expr:
    constants = {item.value: item for item in choices if isinstance(item, Const)}
    is_plain = all(isinstance(item, Const) for item in choices) and value.type is not BOOL
    if is_plain and constants and not isinstance(value, Const):
        return OneOf(BOOL, value, tuple(constants.values()))
    return logical("or", (binary(BOOL, "==", value, item) for item in choices))


def has_bits(value: Expr, mask: Expr) -> Expr:
    if isinstance(mask, Const) and not isinstance(value, Const):
        return HasBits(BOOL, value, mask)
    return binary(BOOL, "==", binary(value.type, "&", value, mask), mask)


def field_of(packed: Expr, field: Field) -> Expr:
    if isinstance(packed, Const):
        return Const(field.type, extract(packed.value, field))
    return FieldValue(field.type, packed, field)


@cache
def size(node: Expr) -> int:
    """Count the nodes as a target will write them, a shared one each time that it appears."""
    return 1 + sum([size(child) for child in node.children()])


@cache
def bound_names(node: Expr) -> frozenset[str]:
    """Return the variables of the quantifiers within a node."""
    own = frozenset([node.variable.name] if isinstance(node, Quantifier) else [])
    return own.union(*[bound_names(child) for child in node.children()])
