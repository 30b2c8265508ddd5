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
    "index_words": ("index words", lambda op: op.index_words),
    "components": ("components in one operand", _components),
}
"""For each key of `limits`: what it counts, and how many of those an intrinsic needs."""


def enforce_limits(host: Host, database: Database, report: Report) -> list[str]:
    """Report each intrinsic that exceeds a number. Give assertions for the host's constants."""
    intrinsics = [op for op in database.intrinsics if op.name in host.labels]
    assertions = []

    @cache
    def file_at(path: str) -> File:
        file = File(path)
        with contextlib.suppress(Mistake):  # Its text only adorns the message.
            read_text(file)
        return file

    for key, (most, node) in host.limits.items():
        noun, measure = MEASURES[key]
        if isinstance(most, int):
            for op in (op for op in intrinsics if measure(op) > most):
                place = Place(file_at(op.place.path), op.place.line, op.place.column)
                message = f"'{op.name}' needs {measure(op)} {noun}, but the host holds {most}"
                report.add(Mistake(place, message, (node, "the limit is set here")))
        elif any(map(measure, intrinsics)):
            op = min(intrinsics, key=lambda op: (-measure(op), op.name))
            message = f"{op.name} needs {measure(op)} {noun}"
            assertions.append(f'static_assert({most} >= {measure(op)}, "{message}");')
    return assertions
