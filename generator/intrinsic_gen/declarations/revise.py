"""Collects the `revise` sections, which remove or replace what other files define."""

from __future__ import annotations

from collections.abc import Collection

from ..reading import expect
from ..reading.documents import Documents
from ..reading.nodes import Node, Scalar, mapping_at, scalar_at
from .extend import Bodies, by_target


class Revisions:
    """Ask once for each section, with the names that are defined in it."""

    def __init__(self, documents: Documents) -> None:
        self._reader = reader = documents.reader
        self._removals: dict[str, list[Node]] = {}
        self._entries: dict[str, list[tuple[Scalar, Node]]] = {"intrinsics": [], "indices": []}
        for document in documents.in_order:
            if "revise" in document.sections:
                with reader.report.attempt() as attempt:
                    self._read(reader.record(document.sections["revise"], "revise"))
                reader.incomplete |= attempt.failed

    def _read(self, parts: dict[str, Node]) -> None:
        if "remove" in parts:
            for section, names in self._reader.record(parts["remove"], "revise_remove").items():
                self._removals.setdefault(section, []).extend(expect.items(names))
        for section, entries in self._entries.items():
            entries += expect.pairs(parts.get(section))
        for item in expect.items(parts.get("overrides")):
            self._spread_override(item)

    def _spread_override(self, item: Node) -> None:
        """Give each intrinsic that an override lists a revision of its own."""
        values = self._reader.record(item, "revise_override")
        table = scalar_at(values["table"], expect.name(values["table"]))
        override = mapping_at(item, [(scalar_at(item, k), values[k]) for k in ("then", "because")])
        overrides = (scalar_at(item, "overrides"), mapping_at(item, [(table, override)]))
        body = mapping_at(item, [overrides])
        for name in expect.items(values["intrinsics"]):
            self._entries["intrinsics"].append((scalar_at(name, expect.name(name)), body))

    def removed(self, section: str, kind: str, known: Collection[str]) -> dict[str, Node]:
        """Return the names that a section loses, each with where that is said."""
        removed: dict[str, Node] = {}
        for node in self._removals.get(section, ()):
            if isinstance(node, Scalar) and node.text in known:
                removed[node.text] = node
            else:
                self._reader.report.add(self._reader.unknown(node, kind, known, "to remove"))
        return removed

    def of(self, section: str, kind: str, known: Collection[str]) -> Bodies:
        """Return a section's revisions by target, earlier files first."""
        return by_target(self._reader, self._entries[section], kind, known, "to revise")
