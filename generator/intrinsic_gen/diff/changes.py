"""What a difference is, and the old and new sides of the thing that is compared."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from ..model.spelling import show
from ..targets.json import Object


class Kind(Enum):
    """How a change bears on clients. The value is its heading in the summary."""

    BREAKING = "Breaking changes"
    COMPATIBLE = "Compatible changes"
    ANSWER = "Table answers that moved"
    NEW_ANSWER = "Table answers of added intrinsics"


class Finding(NamedTuple):
    """One difference. Those that have the same text are shown together."""

    kind: Kind
    text: str
    detail: str = ""
    """What is true of this subject alone, such as its old and new number."""
    may_be_bolder: bool = False


class Change(NamedTuple):
    """A finding and its subject."""

    noun: str
    """What sort of thing changed, such as `intrinsic`."""
    name: str
    finding: Finding


class Pair(NamedTuple):
    """One object of the export, before and after."""

    old: Object
    new: Object

    def states(self, key: str) -> bool:
        """Tell whether both sides have a key. An export may have only the fixed ones."""
        return key in self.old and key in self.new

    def differs(self, key: str) -> bool:
        return self.states(key) and self.old[key] != self.new[key]

    def part(self, key: str) -> Pair:
        """Go down to a mapping, which counts as empty unless both sides have it."""
        return Pair(self.old[key], self.new[key]) if self.states(key) else Pair({}, {})

    def part_or_none(self, key: str) -> Pair:
        """Go down to a mapping that an export leaves out when it is empty."""
        return Pair(self.old.get(key, {}), self.new.get(key, {}))

    def by_name(self, key: str) -> Pair:
        """Go down to a list of objects, as a mapping of their names."""
        lists: list[list[Object]] = [side[key] if self.states(key) else [] for side in self]
        return Pair(*({item["name"]: item for item in items} for items in lists))

    def declared(self, section: str, name: str) -> Object:
        """Of whole databases: a declaration of the new side, or else of the old, or nothing."""
        old, new = (side.get(section, {}).get(name) for side in self)
        return new or old or {}

    def removed(self) -> list[str]:
        return [name for name in self.old if name not in self.new]

    def added(self) -> list[str]:
        return [name for name in self.new if name not in self.old]

    def kept(self) -> list[str]:
        return [name for name in self.new if name in self.old]

    def changed(self) -> Iterator[tuple[str, Pair]]:
        """Yield the objects that both sides have, unless they are equal."""
        return ((name, self.part(name)) for name in self.kept() if self.differs(name))

    def move(self, key: str) -> str:
        return f"{show(self.old.get(key))} -> {show(self.new.get(key))}"

    @property
    def has_outline(self) -> bool:
        """Of whole databases: whether either says that its numbers and prose mean nothing."""
        return bool(self.old.get("outline") or self.new.get("outline"))


def breaking(text: str, detail: str = "") -> Finding:
    return Finding(Kind.BREAKING, text, detail)


def compatible(text: str, detail: str = "") -> Finding:
    return Finding(Kind.COMPATIBLE, text, detail)


def breaking_unless(is_harmless: bool, text: str) -> Finding:
    return compatible(text) if is_harmless else breaking(text)


def with_moves(causes: list[Finding], effect: str, moves: list[str]) -> list[Finding]:
    """Join additions and removals to the moves that they caused, so that one edit is one change."""
    if not moves:
        return causes
    texts = [cause.text for cause in causes]
    return [breaking("; ".join([*texts, effect]), ", ".join(moves))]
