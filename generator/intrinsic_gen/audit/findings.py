"""What the modes report, and the words that they share."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ..reading.diagnostics import listed
from .scanning.lists import Function, Source

Level = Literal["error", "warning", "note"]

RULES: dict[str, tuple[Level, str]] = {
    "differs": ("error", "A list differs from the predicate in its comment."),
    "bad-comment": ("error", "A list's comment has a mistake."),
    "unchecked": ("error", "A list has a comment, but its members cannot be told."),
    "belongs": ("note", "A new intrinsic probably belongs in this function."),
    "explained": ("note", "A list equals a predicate, or nearly."),
    "unexplained": ("note", "No short predicate is near this list."),
    "unanalysed": ("note", "The members of this list cannot be told."),
    "forgotten": ("warning", "A list has probably forgotten an intrinsic."),
}


@dataclass(eq=False)
class Finding:
    rule: str
    source: Source
    line: int
    function: str
    message: str
    advice: str
    """How to accept it, or to silence it."""
    lacks: list[str] = field(default_factory=list)
    predicate: str | None = None
    details: dict[str, object] = field(default_factory=dict)
    """More keys for the JSON."""

    @classmethod
    def at(
        cls,
        rule: str,
        source: Source,
        function: Function | None,
        offset: int,
        message: str,
        advice: str,
    ) -> Finding:
        return cls(
            rule, source, source.line(offset), function.name if function else "", message, advice
        )

    @property
    def level(self) -> Level:
        return RULES[self.rule][0]


def in_words(names: Iterable[str], most: int = 12, last: str = "and") -> str:
    return listed([f"'{name}'" for name in names], most, last)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
