"""A database's intrinsics as the bits of an integer, and predicates as such integers."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

from ..expr import compile_expression
from ..expr.memo import Failed, Memo
from ..model.database import BOOL, Intrinsic
from ..model.residual import Expr
from ..reading.diagnostics import Mistake
from ..reading.hints import closest
from ..resolve import Resolved
from ..specialise.answers import condition_answer
from ..targets.common.columns import case_groups
from .expression import Expression
from .possibility import may_hold, must_hold

_Key = TypeVar("_Key", bound=Hashable)
_FAMILY_TERM = re.compile(r"(?<![\w.'\"])(family|member|variant)\.(\w+)")


class Extent(NamedTuple):
    """The intrinsics for which a predicate holds."""

    some_calls: int
    every_call: int


class Universe:
    def __init__(self, resolved: Resolved) -> None:
        self.database, self._stages = resolved.database, resolved.stages
        self.names = [intrinsic.name for intrinsic in self.database.intrinsics]
        self.positions = {name: position for position, name in enumerate(self.names)}
        self.outside_names = {
            name: op.name
            for op in self.database.intrinsics
            for name in filter(None, (op.stated_spelling, *op.aliases))
        }
        """The intrinsic that each spelling and alias stands for."""
        self._definitions = list(resolved.stages.specialiser.definitions.values())
        self.all = (1 << len(self.names)) - 1
        self.case_macros = {
            macro: [intrinsic.name for intrinsic in group]
            for macro, group in case_groups(self.database).items()
        }
        self._extents: dict[str, Extent] = {}

    def mask(self, names: Iterable[str]) -> int:
        return mask_of(self.positions[name] for name in names if name in self.positions)

    def named(self, mask: int) -> list[str]:
        return sorted(self.names[position] for position in bits(mask))

    def grouped(self, keys: Callable[[Intrinsic], Iterable[_Key]]) -> dict[_Key, int]:
        """Give, for each key that any intrinsic has, those that have it."""
        groups: dict[_Key, int] = {}
        for position, intrinsic in enumerate(self.database.intrinsics):
            bit = 1 << position
            for key in keys(intrinsic):
                groups[key] = groups.get(key, 0) | bit
        return groups

    @cached_property
    def family_terms(self) -> dict[str, int]:
        """What a list may ask and a table may not: `family.F`, `member.M` and `variant.V`."""

        def terms(intrinsic: Intrinsic) -> list[str]:
            if intrinsic.membership is None:
                return []
            family, member, variant = intrinsic.membership
            return [f"family.{family.name}", f"member.{member}", f"variant.{variant}"]

        return self.grouped(terms)

    def extent(self, predicate: Expression) -> Extent:
        """Evaluate a predicate. Raise `Abandoned` if it is wrong."""
        key = " ".join(predicate.text.split())
        if key not in self._extents:
            some_calls = every_call = 0
            for text, mask in self._without_family_terms(predicate):
                for value, group in self._specialised(predicate.rewritten(text), mask).items():
                    some_calls |= group if may_hold(value) else 0
                    every_call |= group if must_hold(value) else 0
            self._extents[key] = Extent(some_calls, every_call)
        return self._extents[key]

    def _without_family_terms(self, predicate: Expression) -> list[tuple[str, int]]:
        """Give the texts that result from putting true or false for each term, and for whom."""
        cases = [(predicate.text, self.all)]
        for term in _FAMILY_TERM.finditer(predicate.text):
            if term[0] not in self.family_terms:
                guess = closest(term[0], self.family_terms)
                advice = f"; did you mean '{guess}'?" if guess else ""
                message = f"unknown {term[1]} '{term[2]}'{advice}"
                raise Mistake(predicate.place_within(term.start()), message)
            holders, (start, end) = self.family_terms[term[0]], term.span()
            cases = [
                (text[:start] + word.ljust(end - start) + text[end:], mask & side)
                for text, mask in cases
                for word, side in (("true", holders), ("false", ~holders))
                if mask & side
            ]
        return cases

    def _specialised(self, predicate: Expression, mask: int) -> dict[Expr, int]:
        program = compile_expression(self._stages.vocabulary, predicate, BOOL)
        memo = Memo(partial(condition_answer, program))
        groups: dict[Expr, int] = {}
        for position in bits(mask):
            outcome = memo.outcome(self._definitions[position])
            if isinstance(outcome, Failed):
                failure, name = outcome.failure, self.names[position]
                message = f"this {failure.problem} for '{name}'{failure.advice}"
                raise Mistake(predicate.place_within(failure.offset), message)
            assert outcome.value
            groups[outcome.value] = groups.get(outcome.value, 0) | 1 << position
        return groups


def mask_of(positions: Iterable[int]) -> int:
    return sum(1 << position for position in set(positions))


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
