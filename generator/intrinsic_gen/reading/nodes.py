"""The tree that a YAML file becomes: scalars, sequences and mappings that know where they are.

Scalars stay text; the place where one is used decides what it means. A node keeps the C parser's
own mark, and is turned into a `Place` only when somebody asks, which few ever do.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from ..model import database as model

# What YAML counts as the end of a line, once carriage returns are gone.
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
# What may stand between a scalar's mark and its text: an anchor, then a quote or a block header.
_SCALAR_OPENING = re.compile(r"""(?:&\S+\s+)?(?:['"]|[|>].*)?""")


class File:
    """One input file, and the `include` entry that brought it in."""

    def __init__(self, path: str, included_at: Place | None = None) -> None:
        self.path = path
        self.portable_path = path  # The same on any machine, once `Documents` has set it.
        self.included_at = included_at
        self.text = ""

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self.text)

    def place_after(self, text: str) -> Place:
        """Return the place that follows `text`, a beginning of this file."""
        lines = _LINE_END.split(text)
        return Place(self, len(lines), len(lines[-1]) + 1)


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1, and columns count characters."""

    file: File
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file.path}:{self.line}:{self.column}"

    @property
    def line_text(self) -> str:
        lines = self.file.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""


class Mark(Protocol):
    """The C parser's position. It counts from 0, and its name is that of the stream: a `File`."""

    name: File
    line: int
    column: int


def place_of(mark: Mark) -> Place:
    return Place(mark.name, mark.line + 1, mark.column + 1)


class Node:
    """The loader fills nodes in itself: calling constructors would slow it by a tenth."""

    __slots__ = ("mark",)
    mark: Mark

    @property
    def place(self) -> Place:
        return place_of(self.mark)

    @property
    def model_place(self) -> model.Place:
        mark = self.mark
        return model.Place(mark.name.path, mark.line + 1, mark.column + 1, mark.name.portable_path)


class Scalar(Node):
    __slots__ = ("text",)
    text: str

    @property
    def opening(self) -> str:
        """The quote or block header before the text, if any."""
        match = _SCALAR_OPENING.match(self.place.line_text, self.mark.column)
        return match.group() if match else ""

    def place_within(self, offset: int) -> Place:
        """Return where character `offset` of the text stands in the file.

        YAML folds lines and drops quotes, but keeps the visible characters in order, so they are
        matched one by one against the file.
        """
        file, line, column = self.mark.name, self.mark.line, self.mark.column + len(self.opening)
        place = self.place
        for character in "".join(self.text[: offset + 1].split()):
            while (
                line < len(file.lines) and (found := file.lines[line].find(character, column)) < 0
            ):
                line, column = line + 1, 0
            if line == len(file.lines):  # Written as an escape sequence.
                return self.place
            column = found + 1
            place = Place(file, line + 1, column)
        return place


def scalar_at(node: Node, text: str) -> Scalar:
    """Make a scalar that the file only implies, in the place of a node."""
    scalar = Scalar()
    scalar.text, scalar.mark = text, node.mark
    return scalar


class Refused(Node):
    """Stands for a value that has been reported already, so that its reader stays silent."""

    __slots__ = ()

    def __init__(self, mark: Mark) -> None:
        self.mark = mark


class Sequence(Node):
    __slots__ = ("items",)
    items: list[Node]


class Mapping(Node):
    __slots__ = ("children", "values")
    children: list[Any]  # A key, its value, the next key, and so on.
    values: dict[str, Node]

    @property
    def keys(self) -> list[Scalar]:
        return self.children[::2]

    def pairs(self) -> Iterator[tuple[Scalar, Node]]:
        return zip(self.keys, self.values.values(), strict=True)


def mapping_at(node: Node, pairs: list[tuple[Scalar, Node]]) -> Mapping:
    """Make a mapping that the file only implies, in the place of a node."""
    mapping = Mapping()
    mapping.mark, mapping.values = node.mark, {key.text: value for key, value in pairs}
    mapping.children = [part for pair in pairs for part in pair]
    return mapping
