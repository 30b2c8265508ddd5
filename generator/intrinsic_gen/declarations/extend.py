"""Collects the `extend` sections, so that each definition can ask what other files add to it."""

from __future__ import annotations

from collections.abc import Collection

from ..reading import expect
from ..reading.documents import Documents
from ..reading.expect import Reader
from ..reading.nodes import Node, Scalar

Bodies = dict[str, list[Node]]


class Extensions:
    def __init__(self, documents: Documents) -> None:
        self._reader = reader = documents.reader
        self._entries: dict[str, list[tuple[Scalar, Node]]] = {}
        for document in documents.in_order:
            if "extend" not in document.sections:
                continue
            with reader.report.attempt() as attempt:
                for section, node in reader.record(document.sections["extend"], "extend").items():
                    self._entries.setdefault(section, []).extend(expect.pairs(node))
            reader.incomplete |= attempt.failed

    def of(self, section: str, kind: str, targets: Collection[str]) -> Bodies:
        """Return a section's extensions by target, earlier files first. Ask once a section."""
        return by_target(self._reader, self._entries.get(section, []), kind, targets, "to extend")


def by_target(
    reader: Reader, entries: list[tuple[Scalar, Node]], kind: str, known: Collection[str], aim: str
) -> Bodies:
    bodies: Bodies = {}
    for key, body in entries:
        name = key.text
        if name not in known:
            reader.report.add(reader.unknown(key, kind, known, aim))
            # Whatever it was meant for would otherwise be blamed for lacking it.
            name = reader.speller.guess(name, kind, known) or ""
        bodies.setdefault(name, []).append(body)
    return bodies
