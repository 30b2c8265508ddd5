"""Fits a residual expression to a host, before any question of numbering.

What the host leaves at its default is folded away. An operand that a call may lack is read only
where it is present, since the host's own text would follow a null pointer.
"""

from __future__ import annotations

from collections.abc import Callable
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
from ...model.values import members_in, members_of
from .description import Host, is_default
from .nodes import TypePart, WholeType, is_reading
from .snippets import NAMES
from .type_tests import as_list_of_types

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
        listed = as_list_of_types(self._host, expr, lambda o: self.presence(o, known), _evaluated)
        expr = listed or self._rebuilt(expr, known)
        return known.get(expr, expr)

    def presence(self, operand: OperandRef, known: Known | None = None) -> Expr:
        """Give the test that the call has an operand."""
        if all((operand.side, operand.position) not in places for places in self._optionals):
            return fold.TRUE
        return self.simplify(OperandValue(BOOL, operand, "present"), known or {})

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
        # An operand may have no class, which the host's test need not expect.
        is_member = is_reading(member) and member.type is element is not self._host.classes
        if is_member and not (snippet and snippet.has(*NAMES)):
            return InSet(BOOL, member, context)
        bound = self._host.members.get(element)
        absent = bound.symbols.absent if bound else ()
        names: dict[int, str] = {}
        for name in sorted(members_of(element).keys() - absent):
            names.setdefault(members_of(element)[name], name)
        tests = []
        for number, name in sorted(names.items()):
            is_it = fold.binary(BOOL, "==", member, Const(element, number))
            is_in = InSet(BOOL, Const(element, number, name), context)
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
                is_in_run = place in self._optionals.repeated - self._optionals.optional
                if is_in_run and not self._host.presence_key(operand.side):
                    first = Const(INT64, (operand.position or 0) + 1)
                    return Binary(BOOL, ">=", OperandCount(INT64, operand.side), first)
            case OperandValue(what=what):
                fallback = Const(expr.type, what.default if isinstance(what, Context) else 0)
                presence = self.presence(expr.operand, known)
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
        if self._host.value_types and what in operands.parts_in_type():
            return TypePart(INT64, WholeType(self._host.value_types.type, reading.operand), what)
        return reading


def _evaluated(expr: Expr, readings: Known) -> Expr:
    return Simplifier(Host(), Optionals()).simplify(expr, readings)
