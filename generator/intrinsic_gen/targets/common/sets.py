"""Sets as tables: a bit for each of `values.set_members`, in as many words as that takes."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...model.database import Database, Fact, Type
from ...model.residual import Const, InSet
from ...model.values import set_members
from .columns import by_opcode, users
from .prose import Label


def set_words(type_: Type, value: int = 0, bits: int = 64) -> list[int]:
    """Cut a set into unsigned words, the lowest first. There is always one."""
    starts = range(0, len(set_members(type_)) or 1, bits)
    return [value >> start & (1 << bits) - 1 for start in starts]


def constant_bit(test: InSet) -> int | None:
    """Give the bit that a test reads, unless its member must be looked up at run time."""
    numbers = set_members(test.context.type)
    if isinstance(test.member, Const) and test.member.value in numbers:
        return numbers.index(test.member.value)
    return None


class SetColumn(NamedTuple):
    """A fact whose values are sets."""

    fact: Fact
    values: list[int]
    """The distinct sets."""
    labels: list[Label]
    """For each of `values`, the fact and the first intrinsic that has it."""
    cells: list[int]
    """By opcode number: 0 if it is absent, or else one more than a position in `values`."""


@cache
def set_columns(database: Database) -> list[SetColumn]:
    """Give a column for each set fact."""
    return [_set_column(database, fact) for fact in database.set_facts]


def _set_column(database: Database, fact: Fact) -> SetColumn:
    stated = by_opcode(database, lambda op: op.facts.get(fact.name), None)
    sharers = users(database, stated)
    values = [value for value in sharers if isinstance(value, int)]
    codes: dict[object, int] = {value: code for code, value in enumerate(values, 1)}
    labels: list[Label] = [("fact", fact.name, "of", sharers[value][0]) for value in values]
    return SetColumn(fact, values, labels, [codes.get(value, 0) for value in stated])
