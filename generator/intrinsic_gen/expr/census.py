"""Sorts a database's intrinsics for one `any` or `all` over `intrinsics`, to keep it linear.

Intrinsics that the quantifier cannot tell apart form a class, and the first stands for it. Classes
that fail a test on themselves alone are dropped. If a test compares them with the intrinsic that
asks, as in `i.facts.group == facts.group`, they are sorted by their side of it, so that each asker
visits only those that pass.
"""

from __future__ import annotations

import ast
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..model.database import CONDITION, INTRINSIC, UINT64
from ..model.residual import Const
from .comparisons import needs_type
from .evaluation import Evaluation, Failure, Question, Subject
from .terms import Run, Scope

_Operator = type[ast.cmpop]
_MIRRORED: dict[_Operator, _Operator] = {
    ast.Eq: ast.Eq,
    ast.Lt: ast.Gt,
    ast.LtE: ast.GtE,
    ast.Gt: ast.Lt,
    ast.GtE: ast.LtE,
}
_NEGATED: dict[_Operator, _Operator] = {
    ast.NotEq: ast.Eq,
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
}

# An expression, and the truth that it must have in a case that decides the quantifier.
Demand = tuple[ast.expr, bool]


class _Join(NamedTuple):
    """A comparison that a deciding case passes: `inner operator outer`."""

    inner: Run
    operator: _Operator
    outer: Run


class Census:
    """The classes of one state of a database. It compares by identity, as a memo needs."""

    def __init__(self) -> None:
        self.first_with: dict[Hashable, int] = {}  # The opcode that stands for each class.
        self.keys: list[int] = []  # Ascending: the join's inner side for each of `keyed`.
        self.keyed: list[Const] = []
        self.unkeyed: list[Const] = []


class IntrinsicSurvey:
    """What one `for` over `intrinsics` reads of them, and the tests that can narrow its search."""

    def __init__(self, scope: Scope, variable: str, demands: Iterable[Demand]) -> None:
        self._scope, self._variable = scope, variable
        self._questions: Collection[tuple[Question, Hashable]] = scope.surveyed[variable]
        self._own_tests: list[tuple[Run, bool]] = []
        joins: list[_Join] = []
        for node, truth in chain.from_iterable(_split(*demand) for demand in demands):
            if self._reads_only_variable(node):
                self._own_tests.append((scope.term(node).run, truth))
            elif isinstance(node, ast.Compare) and len(node.ops) == 1:
                joins += self._joins(node, truth)
        self._join = min(joins, key=lambda join: join.operator is not ast.Eq, default=None)

    def traits(self, subject: Subject) -> Hashable:
        return tuple(question(subject, topic) for question, topic in self._questions)

    def take(self, subjects: Iterable[Subject]) -> Census:
        census, keyed = Census(), []
        for subject in subjects:
            opcode = subject.intrinsic.number
            if census.first_with.setdefault(self.traits(subject), opcode) != opcode:
                continue
            run, member = Evaluation(subject), Const(INTRINSIC, opcode, subject.intrinsic.name)
            run.variables[self._variable] = member
            if any(_number(test, run) == (not truth) for test, truth in self._own_tests):
                continue
            if self._join and (key := _number(self._join.inner, run)) is not None:
                keyed.append((key, opcode, member))
            else:
                census.unkeyed.append(member)
        for key, _, member in sorted(keyed):
            census.keys.append(key)
            census.keyed.append(member)
        return census

    def candidates(self, census: Census, run: Evaluation) -> Iterator[Const]:
        """Yield one intrinsic of each class that may decide the quantifier."""
        start, end = 0, len(census.keys)
        if self._join and end and (key := _number(self._join.outer, run)) is not None:
            below, above = bisect_left(census.keys, key), bisect_right(census.keys, key)
            start = {ast.Eq: below, ast.GtE: below, ast.Gt: above}.get(self._join.operator, start)
            end = {ast.Eq: above, ast.LtE: above, ast.Lt: below}.get(self._join.operator, end)
        yield from (census.keyed[position] for position in range(start, end))
        yield from census.unkeyed

    def _joins(self, node: ast.Compare, truth: bool) -> Iterator[_Join]:
        written = type(node.ops[0])
        operator = written if truth else _NEGATED.get(written)
        left, right = node.left, node.comparators[0]
        if operator not in _MIRRORED or needs_type(left) or needs_type(right):
            return
        not_outer = {self._variable, "any", "all"}  # A nested loop would be compiled twice.
        for inner, sign, outer in ((left, operator, right), (right, _MIRRORED[operator], left)):
            if self._reads_only_variable(inner) and not _names(outer) & not_outer:
                first, second = self._scope.term(inner), self._scope.term(outer)
                # Keys are sorted as signed numbers.
                if sign is ast.Eq or UINT64 not in (first.type, second.type):
                    yield _Join(first.run, sign, second.run)

    def _reads_only_variable(self, node: ast.expr) -> bool:
        """Tell whether the variable's traits decide an expression: it follows no relation."""
        facts = self._scope.vocabulary.facts.items.values()
        conditions = {fact.name for fact in facts if fact.type is CONDITION}
        return _names(node) - {"has", "true", "false"} == {self._variable} and not any(
            part.attr in conditions
            or (part.attr in ("facts", "flags") and not isinstance(part.value, ast.Name))
            for part in ast.walk(node)
            if isinstance(part, ast.Attribute)
        )


def _split(node: ast.expr, truth: bool) -> Iterator[Demand]:
    """Take a demand apart into those that must all be met."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield from _split(node.operand, not truth)
    elif isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And) == truth:
        for part in node.values:
            yield from _split(part, truth)
    else:
        yield node, truth


def _names(node: ast.expr) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _number(term: Run, run: Evaluation) -> int | None:
    """Give a term's value, or None if it depends on the call or reads what is not there."""
    try:
        value = term(run)
    except Failure:
        return None
    return value.value if isinstance(value, Const) else None
