"""Compiles tests of sets. A set is a constant or a context value, and never outlives its test."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from ..model import fold
from ..model.database import BOOL, Type
from ..model.residual import Const, ContextValue, Expr, InSet
from ..model.values import members_in, set_members, set_of
from .evaluation import Evaluation
from .terms import Scope, Term, describe


def set_literal(scope: Scope, node: ast.List | ast.Tuple, type_: Type, element: Type) -> Term:
    items = [scope.typed(item, element) for item in node.elts]

    def gather(run: Evaluation) -> Expr:
        members = [item(run) for item in items]
        numbers = [member.value for member in members if isinstance(member, Const)]
        if len(numbers) < len(members):
            raise scope.failure(node, "lists a member that the call chooses", "; test it with 'in'")
        return Const(type_, set_of(type_, numbers))

    return Term(type_, gather)


def set_comparison(scope: Scope, node: ast.Compare, known: dict[ast.expr, Term]) -> Term:
    """Compile a comparison, of which the `known` operands include a set."""
    type_ = next(term.type for term in known.values() if term.type.element)
    operator = node.ops[0]
    is_inclusion = isinstance(operator, ast.In | ast.NotIn)
    if len(node.ops) > 1 or not (is_inclusion or isinstance(operator, ast.Eq | ast.NotEq)):
        raise scope.mistake(node, "a set takes one of 'in', 'not in', '==' and '!='")

    def operand(part: ast.expr, may_be_member: bool) -> Term:
        is_member = may_be_member and not isinstance(part, ast.List | ast.Tuple)
        term = known.get(part) or scope.term(part, type_.element if is_member else type_)
        if term.type is not type_ and not (is_member and term.type is type_.element):
            raise scope.mistake(
                part, f"cannot compare {describe(type_)} with {describe(term.type)}"
            )
        return term

    left, right = operand(node.left, is_inclusion), operand(node.comparators[0], False)

    def test(run: Evaluation) -> Expr:
        first, second = left.run(run), right.run(run)
        holds = _is_subset(type_, first, second) if left.type is type_ else _has(second, first)
        if not is_inclusion:
            holds = fold.logical("and", (holds, _is_subset(type_, second, first)))
        return holds if isinstance(operator, ast.In | ast.Eq) else fold.negate(holds)

    return Term(BOOL, test)


def elements(type_: Type, value: Expr) -> Iterator[tuple[Expr, Expr]]:
    """Yield each member that a set may hold, with the test of whether it does."""
    assert type_.element
    if isinstance(value, Const):
        return ((Const(type_.element, n), fold.TRUE) for n in members_in(type_, value.value))
    members = [Const(type_.element, number) for number in set_members(type_)]
    return ((member, _has(value, member)) for member in members)


def _has(value: Expr, member: Expr) -> Expr:
    def in_one(chosen: Expr) -> Expr:
        if isinstance(chosen, ContextValue):
            return InSet(BOOL, member, chosen.context)
        return fold.one_of(member, [each for each, _ in elements(chosen.type, chosen)])

    return fold.across(BOOL, value, in_one)


def _is_subset(type_: Type, part: Expr, whole: Expr) -> Expr:
    tests = (
        fold.logical("or", (fold.negate(is_held), _has(whole, member)))
        for member, is_held in elements(type_, part)
    )
    return fold.logical("and", tests)
