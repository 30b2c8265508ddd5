"""Holds the database to what the host's instructions have room for."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import cache

from ...model.database import Database, Intrinsic, Operand
from ...reading.decoding import read_text
from ...reading.diagnostics import Mistake, Report
from ...reading.nodes import File, Place
from .description import Host


def _fixed(operands: tuple[Operand, ...]) -> int:
    return sum(not operand.repeated for operand in operands)


def _components(op: Intrinsic) -> int:
    counts = (operand.components for operand in (*op.srcs, *op.dests))
    return max((count for count in counts if isinstance(count, int)), default=0)


MEASURES: dict[str, tuple[str, Callable[[Intrinsic], int]]] = {
    "srcs": ("sources", lambda op: _fixed(op.srcs)),
    "dests": ("results", lambda op: _fixed(op.dests)),
    "index_words": ("index words", lambda op: sum(u.definition.type.words for u in op.indices)),
    "components": ("components in one operand", _components),
}
"""For each key of `limits`: what it counts, and how many of those an intrinsic needs."""


def enforce_limits(host: Host, database: Database, report: Report) -> None:
    """Report each intrinsic that the host has and cannot represent."""

    @cache
    def file_at(path: str) -> File:
        file = File(path)
        with contextlib.suppress(Mistake):  # Its text only adorns the message.
            read_text(file)
        return file

    for key, limit in host.limits.items():
        noun, measure = MEASURES[key]
        for op in database.intrinsics:
            if (needed := measure(op)) > limit.most and op.name in host.labels:
                place = Place(file_at(op.place.path), op.place.line, op.place.column)
                message = f"'{op.name}' needs {needed} {noun}, but the host holds {limit.most}"
                report.add(Mistake(place, message, (limit.node, "the limit is set here")))
