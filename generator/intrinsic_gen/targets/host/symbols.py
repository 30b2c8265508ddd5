"""How the host spells the members of one type, or the opcodes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from ...model.database import Member, Type
from ...model.value_types import PARTS, Part, Pattern
from .snippets import Snippet


@dataclass(eq=False)
class Spelling:
    """A pattern for a set of names, with its exceptions."""

    pattern: Snippet | None = None
    exceptions: dict[str, Snippet] = field(default_factory=dict)

    def of(self, name: str) -> Snippet | None:
        """Give the text for one name, if it is bound."""
        return self.exceptions.get(name, self.pattern)


@dataclass(eq=False)
class Symbols(Spelling):
    """The host's symbols for a set of names."""

    absent: frozenset[str] = frozenset()
    """The names that the host lacks. No call has them."""
    c_type: str | None = None
    none: str | None = None
    """What a function returns where its table has no answer."""

    def symbol(self, name: str) -> str | None:
        """Spell one name, if the host has it."""
        snippet = None if name in self.absent else self.of(name)
        return snippet and snippet.fill(name)


class Members:
    """An enum or a bit set, as the host has it."""

    def __init__(self, type_: Type, symbols: Symbols, is_counted_from_one: bool = False) -> None:
        self.type, self.symbols = type_, symbols
        self.by_value: dict[int, str] = {}
        """The symbol for each number or mask that the host has."""
        for member in sorted(type_.members, key=self._preference):
            if (symbol := symbols.symbol(member.name)) and self._is_spelt_alone(member):
                self.by_value.setdefault(member.value, symbol)
        if is_counted_from_one and symbols.none:  # As classes are, where 0 is no class.
            self.by_value[0] = symbols.none

    def _preference(self, member: Member) -> tuple[int, bool, str]:
        """Of two members with one number, the host need have only one."""
        return member.value, member.name not in self.symbols.exceptions, member.name

    def _is_spelt_alone(self, member: Member) -> bool:
        """A mask that joins smaller members is spelt by those, unless the host names it."""
        if self.type.kind == "enum" or member.name in self.symbols.exceptions:
            return True
        masks = (other.value for other in self.type.members if other.value != member.value)
        return member.value != _union(mask for mask in masks if mask & ~member.value == 0)

    @cached_property
    def atoms(self) -> dict[int, str]:
        """The masks of a bit set that hold no smaller member."""
        masks = {member.value for member in self.type.members} - {0}
        return {
            mask: symbol
            for mask, symbol in self.by_value.items()
            if mask != _union(other for other in masks - {mask} if other & ~mask == 0)
        }

    @cached_property
    def present_bits(self) -> int:
        """The bits that a value of the host's can have."""
        return _union(self.atoms)

    @cached_property
    def unnamed_bit(self) -> int:
        """A bit that no member has, if there is one. It stands for the host's further bits."""
        unnamed = ~_union(member.value for member in self.type.members) % (1 << 64)
        return 1 << unnamed.bit_length() >> 1

    def parts(self, mask: int) -> list[str] | None:
        """Give the symbols that make up the host's share of `mask`, or None if it splits one."""
        chosen, left = {}, mask & self.present_bits
        for part in sorted(self.by_value, key=lambda part: -(part % (1 << 64)).bit_count()):
            if part & self.present_bits & ~mask == 0 and part & left:
                chosen[part], left = self.by_value[part], left & ~part
        return None if left else [chosen[part] for part in sorted(chosen)]


class ValueTypes(NamedTuple):
    """A host's enum of whole value types."""

    type: Type
    """An enum that stands for it, with numbers that mean nothing outside."""
    patterns: dict[int, Pattern]
    """By number, each type that the host has."""

    def part(self, part: Part) -> dict[int, int]:
        """Give one part of each type, by number."""
        return {number: pattern[PARTS.index(part)] for number, pattern in self.patterns.items()}

    def differ_in(self, parts: Iterable[Part]) -> bool:
        """Tell whether no two types are alike in all of these parts."""
        columns = (self.part(part).values() for part in parts)
        return len(set(zip(*columns, strict=True))) == len(self.patterns)


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)
