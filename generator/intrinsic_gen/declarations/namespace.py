"""A table of names of one kind, which tells an unknown name from one whose definition is broken."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Generic, TypeVar

from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, Note
from ..reading.documents import installed_defs
from ..reading.expect import Reader
from ..reading.nodes import Node, Scalar

T = TypeVar("T")


class Namespace(Generic[T]):
    """A name is in `keys` once it is declared, and in `items` once its definition is read."""

    def __init__(self, kind: str, reader: Reader, owner: str = "") -> None:
        self.kind, self._owner = kind, owner
        self.keys: dict[str, Node] = {}
        self.items: dict[str, T] = {}
        self.removed: dict[str, Node] = {}  # By `revise`, with where that says so.
        self._reader = reader

    def declare(self, key: Node, digit_first: bool = False) -> str:
        name = expect.text(key, "a name")
        if name in self.keys:
            raise defined_twice(f"{self.kind} {self._owner}".strip(), name, key, self.keys[name])
        self.keys[name] = key
        return expect.name(key, digit_first)

    def define_all(
        self, entries: Iterable[tuple[Scalar, Node]], read: Callable[[Scalar, Node], T]
    ) -> None:
        """Define each entry as what `read` makes of it, unless that meets any mistake."""
        report = self._reader.report
        for key, body in entries:
            with report.attempt() as attempt:
                name = self.declare(key)
                item = read(key, body)
                if not attempt.failed:
                    self.items[name] = item

    def lookup(self, node: Node) -> T:
        if isinstance(node, Scalar):
            if node.text in self.items:
                return self.items[node.text]
            if node.text in self.keys:
                raise Abandoned
        raise self._reader.unknown(node, self.kind, self.keys, self._owner)

    def by_name(self) -> tuple[T, ...]:
        return tuple(self.items[name] for name in sorted(self.items))

    def by_number(self) -> tuple[T, ...]:
        return tuple(sorted(self.by_name(), key=attrgetter("number")))


def defined_twice(kind: str, name: str, second: Node, first: Node, *notes: Note) -> Mistake:
    message, shipped = f"{kind} '{name}' is defined twice", installed_defs()
    places = (os.path.abspath(node.place.file.path) for node in (first, second))
    if shipped and [path.startswith(shipped + os.sep) for path in places] == [True, False]:
        message += "; the installed definitions have it, so delete or rename this one"
    return Mistake(second, message, (first, "it is first defined here"), *notes)
