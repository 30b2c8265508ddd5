"""Compares two answers of a table by its `safe`, over every call.

Answers that depend on the call are split into cases, one test of the call at a time, until both are
values. Tests of one value against constants, and of single bits, are understood. Any other tests
are taken to be independent, which can only find too many cases, never too few.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache

from ..model import fold
from ..model.database import BOOL, INT64, Safety, Type
from ..model.residual import Binary, Choice, Const, Expr, HasBits, Logical, OneOf, Unary

_MOST_CASES = 20_000


class Move(IntEnum):
    """How an answer changed. Of the moves of two cases, the greater is the move of both."""

    SAME, CAREFUL, UNKNOWN, BOLDER = range(4)

    @property
    def is_risky(self) -> bool:
        return self >= Move.UNKNOWN

    @property
    def label(self) -> str:
        return ("the same", "more careful", "may be bolder", "bolder")[self]


def are_same(old: Expr, new: Expr) -> bool:
    """Tell whether two expressions are sure to have one value for every call."""
    return move_of(INT64, Safety((0,)), old, new) is Move.SAME


@cache
def move_of(type_: Type, safety: Safety, old: Expr | None, new: Expr | None) -> Move:
    """None, outside the table's `for`, could be any answer: each client chooses its own."""
    try:
        return _Cases(type_, safety).move(old and _in_atoms(old), new and _in_atoms(new))
    except RecursionError:
        return Move.UNKNOWN


class _Cases:
    def __init__(self, type_: Type, safety: Safety) -> None:
        self._safety = safety
        self._boldest = _boldest(type_, safety)
        self._known: dict[tuple[Expr | None, Expr | None], Move] = {}

    def move(self, old: Expr | None, new: Expr | None) -> Move:
        if old is new:
            return Move.SAME
        if (old, new) not in self._known:
            if len(self._known) > _MOST_CASES:
                return Move.UNKNOWN
            self._known[old, new] = self._split(old, new)
        return self._known[old, new]

    def _split(self, old: Expr | None, new: Expr | None) -> Move:
        tests = [test for answer in (old, new) if answer for test in _tests(answer)]
        if not tests:
            return self._between_values(old, new)
        worst = Move.SAME
        for decide in _outcomes(tests):
            move = self.move(old and _assuming(decide, old), new and _assuming(decide, new))
            if (worst := max(worst, move)) is Move.BOLDER:
                break
        return worst

    def _between_values(self, old: Expr | None, new: Expr | None) -> Move:
        before, after = (each.value if isinstance(each, Const) else None for each in (old, new))
        if before is not None and after is not None:
            return self._between_numbers(before, after)
        if after == self._safety.safest or (before is not None and before == self._boldest):
            return Move.CAREFUL
        if self._safety.bits and old and new:
            more, fewer = (new, old) if self._safety.bits == "all" else (old, new)
            if _has_all_of(more, fewer):
                return Move.CAREFUL
        return Move.UNKNOWN

    def _between_numbers(self, old: int, new: int) -> Move:
        ranking, bits = self._safety
        if old == new:
            return Move.SAME
        if bits:
            lost_care = old & ~new if bits == "all" else new & ~old
            return Move.BOLDER if lost_care else Move.CAREFUL
        before, after = (ranking.index(v) if v in ranking else len(ranking) for v in (old, new))
        return Move.UNKNOWN if before == after else Move.BOLDER if after > before else Move.CAREFUL


def _boldest(type_: Type, safety: Safety) -> int | None:
    if safety.bits:
        return 0 if safety.bits == "all" else type_.all_members
    values = {0, 1} if type_.kind == "bool" else {member.value for member in type_.members}
    unranked = values.difference(safety.ranking)
    return None if not values or len(unranked) > 1 else next(iter(unranked), safety.ranking[-1])


def _has_all_of(more: Expr, fewer: Expr) -> bool:
    """Tell whether one mask surely has every bit of another."""
    match more, fewer:
        case Const(value=many), Const(value=few):
            return not few & ~many
        case _, Binary(operator="|", left=left, right=right):
            return _has_all_of(more, left) and _has_all_of(more, right)
        case Binary(operator="&", left=left, right=right), _:
            return _has_all_of(left, fewer) and _has_all_of(right, fewer)
        case Binary(operator="|", left=left, right=right), _:
            return _has_all_of(left, fewer) or _has_all_of(right, fewer)
        case _, Binary(operator="&", left=left, right=right):
            return _has_all_of(more, left) or _has_all_of(more, right)
    return more is fewer


def _mapped(change: Callable[[Expr], Expr], expr: Expr) -> Expr | None:
    """Rebuild `not`, `and`, `or` or a choice from changed parts. Give None for any other node."""
    match expr:
        case Unary(operator="not"):
            return fold.negate(change(expr.operand))
        case Logical():
            return fold.logical(expr.operator, map(change, expr.operands))
        case Choice():
            return fold.choice(expr.type, *map(change, expr.children()))
    return None


@cache
def _in_atoms(expr: Expr) -> Expr:
    """Rewrite tests, where possible, as those of one bit or of a value against one constant."""
    match expr:
        case OneOf():
            parts = (fold.binary(BOOL, "==", expr.value, choice) for choice in expr.choices)
            return _in_atoms(fold.logical("or", parts))
        case HasBits() | Binary() if choice := _choice_among(expr):
            arms = (_with_operand(expr, choice, arm) for arm in (choice.then, choice.otherwise))
            return _in_atoms(fold.choice(expr.type, choice.condition, *arms))
        case HasBits():
            return _bits_are(expr.value, expr.mask.value, expr.mask.value)
        case Binary(
            operator="==" | "!=",
            left=Binary(operator="&", left=value, right=Const(value=mask)),
            right=Const(value=wanted),
        ):
            test = _bits_are(value, mask, wanted)
            return test if expr.operator == "==" else fold.negate(test)
    return _mapped(_in_atoms, expr) or expr


def _choice_among(expr: Expr) -> Choice | None:
    return next((part for part in expr.children() if isinstance(part, Choice)), None)


def _with_operand(expr: HasBits | Binary, old: Expr, new: Expr) -> Expr:
    left, right = (new if part is old else part for part in expr.children())
    if isinstance(expr, HasBits):
        return fold.has_bits(left, right)
    if expr.operator in ("<<", ">>") and isinstance(right, Const):
        right = Const(INT64, right.value & 63)
    return fold.binary(expr.type, expr.operator, left, right)


def _bits_are(value: Expr, mask: int, wanted: int) -> Expr:
    if wanted & ~mask:
        return fold.FALSE
    bits = [1 << n for n in range(64) if mask >> n & 1]
    tests = ((HasBits(BOOL, value, Const(INT64, bit)), wanted & bit) for bit in bits)
    return fold.logical("and", (test if is_set else fold.negate(test) for test, is_set in tests))


@cache
def _tests(expr: Expr) -> tuple[Expr, ...]:
    """Give the undecided tests that choose among an answer's values, in order."""
    if isinstance(expr, Logical | Choice) or (isinstance(expr, Unary) and expr.operator == "not"):
        return tuple(dict.fromkeys(test for part in expr.children() for test in _tests(part)))
    return (expr,) if expr.type.kind == "bool" and not isinstance(expr, Const) else ()


def _outcomes(tests: list[Expr]) -> Iterator[dict[Expr, Expr]]:
    """Yield each way in which the first test can go, with the others that go along with it."""
    first = tests[0]
    if not (isinstance(first, Binary) and isinstance(first.right, Const)):
        yield {first: fold.TRUE}
        yield {first: fold.FALSE}
        return
    kin = {
        test: test.right.value
        for test in tests
        if isinstance(test, Binary) and test.left is first.left and isinstance(test.right, Const)
    }
    # One value stands for each stretch between the constants.
    for value in sorted({limit + step for limit in kin.values() for step in (-1, 0, 1)}):
        yield {t: fold.binary(BOOL, t.operator, Const(INT64, value), t.right) for t in kin}


def _assuming(decided: dict[Expr, Expr], expr: Expr) -> Expr:
    if decided.keys().isdisjoint(_tests(expr)):
        return expr
    return _mapped(lambda part: _assuming(decided, part), expr) or decided[expr]
