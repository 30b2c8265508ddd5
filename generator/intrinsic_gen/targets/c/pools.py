"""Constant data addressed by offset, so that the library needs no relocation for it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from .syntax import MAX_STRING, numbers, string

_Item = TypeVar("_Item", bound=Hashable)


class ListPool(Generic[_Item]):
    """Lists stored end to end, each distinct list once."""

    def __init__(self) -> None:
        self.items: list[_Item] = []
        self.notes: list[str] = []
        """What each item was first added for."""
        self._offsets: dict[tuple[_Item, ...], int] = {(): 0}

    def add(self, items: tuple[_Item, ...], notes: Iterable[str] = ()) -> int:
        """Give the offset of a list's first item."""
        if items not in self._offsets:
            self._offsets[items] = len(self.items)
            self.items += items
            self.notes += notes
        return self._offsets[items]


class DefaultPool(ListPool[int]):
    """The defaults of indices. Offset 0 holds the 0 that an unknown index reads as."""

    def __init__(self) -> None:
        super().__init__()
        self.add((0,))


class StringPool:
    """NUL-terminated strings, each stored once. Offset 0 is the empty string."""

    def __init__(self) -> None:
        self._offsets: dict[str, int] = {}
        self._blocks: list[list[bytes]] = []
        self._room = 0
        self.size = 0
        self.add("")

    def add(self, text: str) -> int:
        """Give a string's offset."""
        if text not in self._offsets:
            stored = text.encode(errors="replace") + b"\0"
            if len(stored) > self._room:
                self._blocks.append([])
                self._room = MAX_STRING
            self._blocks[-1].append(stored)
            self._offsets[text] = self.size
            self._room -= len(stored)
            self.size += len(stored)
        return self._offsets[text]

    def definition(self, name: str) -> str:
        """Define the pool as a struct of arrays, since C limits the length of one literal."""
        members = "".join(
            f"    char block{n}[{sum(map(len, block))}];\n" for n, block in enumerate(self._blocks)
        )
        blocks = ",\n".join(map(_initialiser, self._blocks))
        return f"static const struct {{\n{members}}} {name} = {{\n{blocks}\n}};"


def _initialiser(block: list[bytes]) -> str:
    if len(block[0]) > MAX_STRING:
        characters = [f"'\\{byte:o}'" for byte in block[0]]
        return f"    {{\n{numbers(characters)}\n    }}"
    # The literal's own terminator ends the last string.
    return "\n".join(f"    {string(text)}" for text in (*block[:-1], block[-1][:-1]))
