"""Sorted tables that find an intrinsic by its name or number in the world outside."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from ...model.database import Database, Fact, Intrinsic


class OutsideName(NamedTuple):
    """A spelling or an alias."""

    text: str
    op: Intrinsic
    is_alias: bool
    """The look-up of names finds it too."""


@cache
def outside_names(database: Database) -> list[OutsideName]:
    """Give every intrinsic's spelling and aliases, each once, in the order of their UTF-8 bytes."""
    if not database.has_full_interface:  # Nothing would look them up.
        return []
    names = {op.spelling: OutsideName(op.spelling, op, False) for op in database.intrinsics}
    for op in database.intrinsics:
        names.update({alias: OutsideName(alias, op, True) for alias in op.aliases})
    return [names[text] for text in sorted(names)]  # UTF-8 keeps the order of code points.


class KeyTable(NamedTuple):
    """What decodes a `key` fact."""

    fact: Fact
    rows: list[tuple[int, Intrinsic]]
    """By value, as a signed 64-bit number. There may be none."""


@cache
def key_tables(database: Database) -> list[KeyTable]:
    """Give a table for each `key` fact."""
    return [KeyTable(fact, _key_rows(database, fact)) for fact in database.facts if fact.is_key]


def _key_rows(database: Database, fact: Fact) -> list[tuple[int, Intrinsic]]:
    values = ((op.facts.get(fact.name), op) for op in database.intrinsics)
    return sorted({value: op for value, op in values if isinstance(value, int)}.items())
