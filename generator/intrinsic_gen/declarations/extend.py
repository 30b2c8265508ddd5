"""Collects the `extend` sections, so that each definition can ask what other files add to it."""

from __future__ import annotations

from collections.abc import Collection

from ..reading import expect
from ..reading.documents import Documents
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
        bodies: Bodies = {}
        for key, body in self._entries.get(section, ()):
            name = key.text
            if name not in targets:
                self._reader.report.add(self._reader.unknown(key, kind, targets, "to extend"))
                # Whatever it was meant for would otherwise be blamed for lacking it.
                name = self._reader.speller.guess(name, kind, targets) or ""
            bodies.setdefault(name, []).append(body)
        return bodies
