"""What a scan finds."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Kind = Literal["switch", "match", "arm", "chain", "array", "macro", "function"]
Span = tuple[int, int]

RANGE = "it tests a range, whose members depend on how the opcodes are numbered"


class Mention(NamedTuple):
    """An identifier that stands for intrinsics: one, or all those of a case macro."""

    identifier: str
    names: tuple[str, ...]
    is_known: bool = True
    is_marked: bool = True
    """False if the pattern has no text of its own here, so that any identifier would fit it."""
    is_case_macro: bool = False


@dataclass(eq=False)
class HandList:
    """A list that is kept by hand."""

    kind: Kind
    start: int
    """Where it is reported."""
    head: Span
    """The code before or within which a comment is about this list."""
    mentions: list[Mention] = field(default_factory=list)
    arms: list[HandList] = field(default_factory=list)
    subject: str = ""
    """The expression that is tested."""
    doubt: str = ""
    """Why its members may be other than those found."""
    is_exhaustive: bool = False
    """Whatever it does not name is a fatal error."""
    is_nested: bool = False
    within: frozenset[str] | None = None
    """In an arm of a list with the same subject: the only intrinsics that can come here."""
    outside: frozenset[str] = frozenset()
    """In the default arm of such a list: those that cannot."""

    @cached_property
    def names(self) -> frozenset[str]:
        return names_of(m for m in self.mentions if m.is_known)

    @cached_property
    def unknown(self) -> frozenset[str]:
        """The names that the database lacks."""
        return names_of(m for m in self.mentions if not m.is_known)

    @cached_property
    def is_about_intrinsics(self) -> bool:
        return any(m.is_known or m.is_marked for m in self.mentions)

    @property
    def remark(self) -> str:
        """Give the end of a sentence about it, if a reader should know more."""
        if self.doubt:
            return f"; the list cannot be analysed: {self.doubt}"
        return "; its default is fatal" if self.is_exhaustive else ""

    def with_arms(self) -> list[HandList]:
        return [self, *self.arms]


class Branch(NamedTuple):
    """The code that one arm of a list runs, and the intrinsics that can come to it."""

    body: Span
    subject: str
    within: frozenset[str] | None
    outside: frozenset[str]


@dataclass(eq=False)
class Function:
    """A function, or another top-level item such as an array, that names intrinsics."""

    name: str
    start: int
    lists: list[HandList]
    names: frozenset[str]
    """All that it names, in a list or not."""


@dataclass(eq=False)
class Source:
    """A scanned file."""

    path: str
    relative_path: str
    """From the folder that was given, with `/`."""
    text: str
    """With each line end as one line feed, padded so that the offsets are still the file's."""
    code: str = ""
    """The same, with all but the code blanked."""
    comments: list[Span] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_start(self, offset: int) -> int:
        return self._line_starts[self.line(offset) - 1]

    def lists(self) -> Iterator[tuple[Function, HandList]]:
        return ((function, each) for function in self.functions for each in function.lists)


def names_of(mentions: Iterable[Mention]) -> frozenset[str]:
    return frozenset(name for mention in mentions for name in mention.names)
