"""The types of operands: what a call may pass, and which of its operands must agree."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from .database import Place

Part = Literal["class", "components", "bit_size"]
PARTS: tuple[Part, ...] = ("class", "components", "bit_size")


class Pattern(NamedTuple):
    """An operand's type, in the order of `PARTS`. A part that is 0 is open."""

    value_class: int = 0
    components: int = 0
    bit_size: int = 0

    def meet(self, other: Pattern) -> Pattern | None:
        """Give the pattern of what matches both, if anything does."""
        pairs = list(zip(self, other, strict=True))
        if any(mine and theirs and mine != theirs for mine, theirs in pairs):
            return None
        return Pattern(*(mine or theirs for mine, theirs in pairs))


def common_parts(patterns: Iterable[Pattern]) -> Pattern:
    """Give the parts on which all of the patterns agree."""
    return Pattern(*(part[0] if len(set(part)) == 1 else 0 for part in zip(*patterns, strict=True)))


class ValueType(NamedTuple):
    """A named shape."""

    name: str
    patterns: tuple[Pattern, ...]
    is_vec: bool
    """It is as wide as the call. Its patterns leave the components open."""
    doc: str
    place: Place


class Typing(NamedTuple):
    """What an operand's type must be."""

    patterns: tuple[Pattern, ...]
    """It must match one of these."""
    allowed: str
    """The same in words, for faults: `i32 or i64`."""
    written: str
    """For signatures: `i32`, `T`, or `like T, 1 component`."""
    variable: str = ""
    shares: tuple[Part, ...] = ()
    """The parts that it has in common with the variable's other operands."""

    @property
    def can_bind(self) -> bool:
        """Tell whether it has its variable's whole type, so that it can stand as the model."""
        return self.shares == PARTS
