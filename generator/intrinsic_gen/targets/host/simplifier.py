"""Fits a residual expression to a host, before any question of numbering.

What the host leaves at its default is folded away. An operand that a call may lack is read only
where it is present, since the host's own text would follow a null pointer. Where the host has one
enum of value types, a test of an operand's class or size becomes a test of that enum.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ...model import fold
from ...model.database import BOOL, INT64, Context, Intrinsic, Operand
from ...model.residual import (
    Binary,
    Choice,
    Const,
    ContextValue,
    Expr,
    FieldValue,
    HasBits,
    IndexValue,
    InSet,
    Logical,
    OneOf,
    OperandCount,
    OperandRef,
    OperandValue,
    Quantifier,
    Side,
    Unary,
)
from ...model.value_types import PARTS, Pattern
from ...model.values import members_in, set_members
from .description import Host, is_default
from .nodes import TypePart, WholeType, is_reading
from .snippets import NAMES

Known = dict[Expr, Const]
"""The truth of the tests that were made on the way to a node."""
_Places = frozenset[tuple[Side, int | None]]


class Optionals(NamedTuple):
    """The operands that a call may lack, by position; None stands for those of a loop."""

    optional: _Places = frozenset()
    repeated: _Places = frozenset()


@cache
def optional_operands(op: Intrinsic) -> Optionals:
    """Give all that the simplifier needs to know of an intrinsic."""
    placed = [(side, n, each) for side, shapes in sides_of(op) for n, each in enumerate(shapes)]
    optional = [(side, n) for side, n, each in placed if each.optional]
    in_loops = [(side, None) for side, _, each in placed if each.optional and each.repeated]
    repeated = [(side, n) for side, n, each in placed if each.repeated]
    return Optionals(frozenset([*optional, *in_loops]), frozenset(repeated))


def sides_of(op: Intrinsic) -> tuple[tuple[Side, tuple[Operand, ...]], ...]:
    return ("src", op.srcs), ("dest", op.dests)


@cache
def _leaves(expr: Expr) -> frozenset[Expr]:
    """Give all that a node reads from the call."""
    if isinstance(expr, Const):
        return frozenset()
    if is_reading(expr) or not expr.children():
        return frozenset([expr])
    return frozenset().union(*map(_leaves, expr.children()))


def _assuming(known: Known, test: Expr, holds: bool) -> Known:
    if isinstance(test, Unary):
        return _assuming(known, test.operand, not holds)
    if isinstance(test, Logical) and holds == (test.operator == "and"):
        for operand in test.operands:
            known = _assuming(known, operand, holds)
    return {**known, test: fold.truth(holds)}


class Simplifier:
    """Simplifies the expressions of intrinsics whose optional operands are alike."""

    def __init__(self, host: Host, optionals: Optionals) -> None:
        self._host, self._optionals = host, optionals

    def simplify(self, expr: Expr, known: Known) -> Expr:
        """Give an equal expression, where the tests in `known` came out as it says."""
        if expr in known:
            return known[expr]
        expr = self._test_of_type(expr, known) or self._rebuilt(expr, known)
        return known.get(expr, expr)

    def strange_types(self, expr: Expr) -> Iterator[Expr]:
        """Yield a test for each operand whose type `expr` reads: the database lacks that type."""
        if not (value_types := self._host.value_types):
            return
        members = [Const(value_types.type, number) for number in value_types.patterns]
        loops = {each.variable: each.start for each in _quantifiers(expr)}
        operands = {
            e.operand for e in _leaves(expr) if isinstance(e, OperandValue) if self._is_in_type(e)
        }
        for operand in sorted(
            operands, key=lambda each: (each.side, each.position or 0, each.name)
        ):
            is_listed = fold.one_of(WholeType(value_types.type, operand), members)
            test = fold.logical("and", (self._presence(operand, {}), fold.negate(is_listed)))
            is_loop = operand.position is None
            yield Quantifier(BOOL, "any", operand, loops[operand], test) if is_loop else test

    def _is_in_type(self, reading: OperandValue) -> bool:
        return reading.what in self._host.operands[reading.operand.side].parts_in_type()

    def _test_of_type(self, test: Expr, known: Known) -> Expr | None:
        """If a test reads nothing but one operand's type, list the types that pass it."""
        value_types = self._host.value_types
        if not value_types or test.type is not BOOL:
            return None
        parts = [each for each in _leaves(test) if isinstance(each, OperandValue)]
        if len(parts) < len(_leaves(test)) or len({each.operand for each in parts}) != 1:
            return None
        operand = parts[0].operand
        constants = self._host.operands[operand.side].constants
        if not all(self._is_in_type(each) or each.what in constants for each in parts):
            return None

        def passes(pattern: Pattern, is_present: bool = True) -> Expr:
            values: dict[object, int] = dict(zip(PARTS, pattern, strict=True))
            values.update(constants.items() if is_present else ())
            given: Known = {each: Const(each.type, values[each.what]) for each in parts}
            return Simplifier(Host(), Optionals()).simplify(test, given)

        for_others = passes(Pattern())
        unlike = [n for n, each in value_types.patterns.items() if passes(each) is not for_others]
        listed = fold.one_of(
            WholeType(value_types.type, operand), [Const(value_types.type, n) for n in unlike]
        )
        listed = fold.negate(listed) if for_others is fold.TRUE else listed
        return fold.choice(BOOL, self._presence(operand, known), listed, passes(Pattern(), False))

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
            case InSet(context=context):
                return into_choices(expr.member, lambda member: self._in_set(member, context))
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

    def _in_set(self, member: Expr, context: Context) -> Expr:
        snippet, element = self._host.context.get(context.name), context.type.element
        assert element
        if is_default(snippet):
            numbers = members_in(context.type, context.default)
            return fold.one_of(member, [Const(element, number) for number in numbers])
        if is_reading(member) and member.type is element and not (snippet and snippet.has(*NAMES)):
            return InSet(BOOL, member, context)
        bound = self._host.members.get(element)
        absent = bound.symbols.absent if bound else ()
        names = {
            m.value: m.name
            for m in sorted(element.members, key=lambda m: m.name, reverse=True)
            if m.name not in absent
        }
        tests = []
        for number in filter(names.__contains__, set_members(context.type)):
            is_it = fold.binary(BOOL, "==", member, Const(element, number))
            is_in = InSet(BOOL, Const(element, number, names[number]), context)
            tests.append(fold.logical("and", (is_it, is_in)))
        return fold.logical("or", tests)

    def _reading(self, expr: Expr, known: Known) -> Expr:
        match expr:
            case IndexValue() if is_default(self._host.indices.of(expr.index.name)):
                return Const(expr.type, expr.default)
            case ContextValue() if is_default(self._host.context.get(expr.context.name)):
                return Const(expr.type, expr.context.default)
            case OperandValue(what="present", operand=operand):
                place = operand.side, operand.position
                can_be_empty = place in self._optionals.optional or self._host.presence_key(
                    place[0]
                )
                if place in self._optionals.repeated and not can_be_empty:
                    first = Const(INT64, (operand.position or 0) + 1)
                    return Binary(BOOL, ">=", OperandCount(INT64, operand.side), first)
            case OperandValue(what=what):
                fallback = Const(expr.type, what.default if isinstance(what, Context) else 0)
                presence = self._presence(expr.operand, known)
                return fold.choice(expr.type, presence, self._of_present(expr), fallback)
        return expr

    def _of_present(self, reading: OperandValue) -> Expr:
        what, operands = reading.what, self._host.operands[reading.operand.side]
        if isinstance(what, Context):
            is_fixed = is_default(operands.context.get(what.name))
            return Const(reading.type, what.default) if is_fixed else reading
        assert what != "present"
        if what in operands.constants:
            return Const(reading.type, operands.constants[what])
        if self._host.value_types and self._is_in_type(reading):
            return TypePart(INT64, WholeType(self._host.value_types.type, reading.operand), what)
        return reading

    def _presence(self, operand: OperandRef, known: Known) -> Expr:
        if all((operand.side, operand.position) not in places for places in self._optionals):
            return fold.TRUE
        return self.simplify(OperandValue(BOOL, operand, "present"), known)


def _quantifiers(expr: Expr) -> Iterator[Quantifier]:
    if isinstance(expr, Quantifier):
        yield expr
    for child in expr.children():
        yield from _quantifiers(child)
