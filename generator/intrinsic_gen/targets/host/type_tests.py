"""Tests of operands' types, for a host that has one enum of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from ...model import fold
from ...model.database import BOOL
from ...model.residual import Const, Expr, InSet, OperandRef, OperandValue, Quantifier
from ...model.value_types import PARTS, Pattern
from .description import Host
from .nodes import WholeType, is_reading

Presence = Callable[[OperandRef], Expr]
"""Gives the test that the call has an operand."""


def as_list_of_types(
    host: Host, test: Expr, presence: Presence, evaluate: Callable[[Expr, dict[Expr, Const]], Expr]
) -> Expr | None:
    """If a test reads nothing but one operand's type, try it on each type and list the passes."""
    value_types = host.value_types
    if not value_types or test.type is not BOOL:
        return None
    parts = [each for each in _leaves(test) if isinstance(each, OperandValue)]
    if len(parts) < len(_leaves(test)) or len({each.operand for each in parts}) != 1:
        return None
    operand = parts[0].operand
    constants = host.operands[operand.side].constants
    if not all(_is_in_type(host, each) or each.what in constants for each in parts):
        return None

    def passes(pattern: Pattern, is_present: bool = True) -> Expr:
        values: dict[object, int] = dict(zip(PARTS, pattern, strict=True))
        values.update(constants.items() if is_present else ())
        return evaluate(test, {each: Const(each.type, values[each.what]) for each in parts})

    for_others = passes(Pattern())
    unlike = [n for n, each in value_types.patterns.items() if passes(each) is not for_others]
    whole = WholeType(value_types.type, operand)
    listed = fold.one_of(whole, [Const(whole.type, number) for number in unlike])
    listed = fold.negate(listed) if for_others is fold.TRUE else listed
    return fold.choice(BOOL, presence(operand), listed, passes(Pattern(), is_present=False))


def strange_types(host: Host, expr: Expr, presence: Presence) -> Iterator[Expr]:
    """Yield a test for each operand whose type `expr` reads: the database lacks that type."""
    if not (value_types := host.value_types):
        return
    members = [Const(value_types.type, number) for number in value_types.patterns]
    readings = (each for each in _leaves(expr) if isinstance(each, OperandValue))
    for operand in dict.fromkeys(each.operand for each in readings if _is_in_type(host, each)):
        is_listed = fold.one_of(WholeType(value_types.type, operand), members)
        test = fold.logical("and", (presence(operand), fold.negate(is_listed)))
        if operand.position is None:
            start = next(each.start for each in _loops(expr) if each.variable is operand)
            test = Quantifier(BOOL, "any", operand, start, test)
        yield test


def _is_in_type(host: Host, reading: OperandValue) -> bool:
    return reading.what in host.operands[reading.operand.side].parts_in_type()


@cache
def _leaves(expr: Expr) -> dict[Expr, None]:
    """Give all that a node reads from the call, in order."""
    if isinstance(expr, Const):
        return {}
    if isinstance(expr, InSet):
        return {expr: None} | _leaves(expr.member)
    if is_reading(expr) or not expr.children():
        return {expr: None}
    return {leaf: None for child in expr.children() for leaf in _leaves(child)}


def _loops(expr: Expr) -> Iterator[Quantifier]:
    if isinstance(expr, Quantifier):
        yield expr
    for child in expr.children():
        yield from _loops(child)
