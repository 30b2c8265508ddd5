"""What the readers of a host file's sections share."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...model.database import Database
from ...reading import expect
from ...reading.diagnostics import Mistake, Report
from ...reading.expect import Reader, Record
from ...reading.nodes import Mapping, Node, Scalar
from .snippets import NAMES, Snippet, read_name_pattern, read_snippet
from .symbols import Spelling, Symbols


def record(noun: str, required: str, optional: str) -> Record:
    return Record(noun, frozenset(f"{required} {optional}".split()), frozenset(required.split()))


_INDEX = record("a host's 'index'", "", "value except")


class KeyReader:
    """Reads keys, and checks the names in them against the database."""

    def __init__(self, database: Database, report: Report) -> None:
        self._database, self._report, self._reader = database, report, Reader(report)

    def _known(self, node: Node, kind: str, known: Collection[str], owner: str = "") -> str:
        if isinstance(node, Scalar) and node.text in known:
            return node.text
        raise self._reader.unknown(node, kind, known, owner)

    def _named(
        self, node: Node | None, kind: str, known: Collection[str], owner: str = ""
    ) -> Iterator[tuple[Scalar, Node]]:
        """Yield the pairs of a mapping whose keys are names of the database."""
        for key, value in expect.pairs(node):
            if key.text in known:
                yield key, value
            else:
                self._report.add(self._reader.unknown(key, kind, known, owner))

    def _snippets(
        self, pairs: Iterator[tuple[Scalar, Node]], *placeholders: str
    ) -> dict[str, Snippet]:
        snippets = {}
        for key, value in pairs:
            with self._report:
                snippets[key.text] = read_snippet(value, *placeholders)
        return snippets

    def _symbols(
        self, keys: dict[str, Node], kind: str, known: Collection[str], owner: str = ""
    ) -> Symbols:
        absent = [self._known(n, kind, known, owner) for n in expect.items(keys.get("absent"))]
        return Symbols(
            read_name_pattern(keys["member"]),
            self._snippets(self._named(keys.get("except"), kind, known, owner), *NAMES),
            frozenset(absent),
            read_snippet(keys["type"]).text if "type" in keys else None,
            read_snippet(keys["none"]).fill() if "none" in keys else None,
        )

    def _by_index(self, node: Node, *others: str) -> Spelling:
        """Read a pattern for all indices, with its exceptions."""
        keys = self._reader.record(node, _INDEX) if isinstance(node, Mapping) else {"value": node}
        names = [index.name for index in self._database.indices]
        placeholders = (*NAMES, "slot", "element", *others)
        pairs = self._named(keys.get("except"), "index", names)
        exceptions = self._snippets(pairs, *placeholders)
        pattern = read_snippet(keys["value"], *placeholders) if "value" in keys else None
        if pattern and not pattern.has(*NAMES, "slot") and len(names) > len(exceptions) + 1:
            message = "this needs {name} or {slot}, or it is one index for all"
            raise Mistake(pattern.node, message)
        return Spelling(pattern, exceptions)


def refuse_twins(kind: str, named: list[tuple[str, Node]]) -> None:
    """Refuse two things of one kind that come to the same C."""
    seen: dict[str, Node] = {}
    for name, node in named:
        if name in seen:
            notes = [(seen[name], "the other is here")] if seen[name] is not node else []
            raise Mistake(node, f"two {kind}s are both spelt {name}", *notes)
        seen[name] = node
