"""Compares an intrinsic's sources and results. A change is compatible if every old call fits."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..model.spelling import show
from ..targets.json import Object
from .changes import Finding, Pair, breaking, breaking_unless, compatible, with_moves


class Operands:
    """The sources or the results of one intrinsic, each old one matched with a new one."""

    def __init__(self, noun: str, old: list[Object], new: list[Object], by_name: bool) -> None:
        self._noun, self._old, self._new, self._by_name = noun, old, new, by_name
        self.positions = _match(old, new, by_name)
        """The new position of each old operand that is left."""

    def pairs(self) -> Iterator[tuple[str, Pair]]:
        """Yield the matched operands, with what to call each."""
        for before, after in self.positions.items():
            yield self._label(self._old, before), Pair(self._old[before], self._new[after])

    def rearrangements(self, roles: Collection[str] | None) -> list[Finding]:
        """Find those that went, came, moved or were renamed. `roles` is None if not known."""
        moves = [
            f"{self._old[before]['name']} {before} -> {after}"
            for before, after in self.positions.items()
            if before != after
        ]
        causes = [*self._departures(roles), *self._arrivals()]
        return with_moves(causes, f"{self._noun}s moved", moves)

    def _departures(self, roles: Collection[str] | None) -> Iterator[Finding]:
        for before, operand in enumerate(self._old):
            label, after = self._label(self._old, before), self.positions.get(before)
            if after is None:
                yield breaking(f"{label} removed")
            elif self._by_name and operand["name"] != self._new[after]["name"]:
                is_free = roles is not None and operand["name"] not in roles
                yield breaking_unless(is_free, f"{label} renamed to '{self._new[after]['name']}'")

    def _arrivals(self) -> Iterator[Finding]:
        for after in sorted(set(range(len(self._new))).difference(self.positions.values())):
            operand = self._new[after]
            may_be_absent = bool(operand.get("optional") or operand.get("count"))
            text = f"{self._label(self._new, after)} added, with {_shape(operand)}"
            yield breaking_unless(may_be_absent and after >= len(self._old), text)

    def same_source(self, old_name: str | None, new_name: str | None) -> bool:
        """Tell whether two names, such as those of `bit_size_of`, are of matched operands."""
        return any(
            (pair.old["name"], pair.new["name"]) == (old_name, new_name) for _, pair in self.pairs()
        )

    def _label(self, operands: list[Object], position: int) -> str:
        if self._noun == "result" and max(len(self._old), len(self._new)) == 1:
            return "result"
        name = f"'{operands[position]['name']}'" if self._by_name else position
        return f"{self._noun} {name}"


def _match(old: list[Object], new: list[Object], by_name: bool) -> dict[int, int]:
    """Match by name, and then take what is left at the same position as renamed."""
    named = {operand["name"]: position for position, operand in enumerate(new)} if by_name else {}
    positions = {n: named[each["name"]] for n, each in enumerate(old) if each.get("name") in named}
    unclaimed = set(range(len(new))).difference(positions.values())
    return {n: positions.get(n, n) for n in range(len(old)) if n in positions or n in unclaimed}


def _shape(operand: Object) -> str:
    sizes = f" and bit sizes {_sizes(operand)}" if _sizes(operand) != "any" else ""
    return f"components {operand['components']}{sizes}"


def _sizes(operand: Object) -> str:
    if "bit_size_of" in operand:
        return f"those of '{operand['bit_size_of']}'"
    return show(sorted(operand["bit_sizes"])) if operand["bit_sizes"] else "any"


def shape_changes(label: str, pair: Pair, sources: Operands) -> Iterator[Finding]:
    """Compare the components and bit sizes of one operand."""
    old, new = pair
    if pair.differs("components"):
        text = f"{label} components: {pair.move('components')}"
        yield breaking_unless(new["components"] == "any", text)
    before, after = set(old["bit_sizes"]), set(new["bit_sizes"])
    text = f"{label} bit sizes: {_sizes(old)} -> {_sizes(new)}"
    if "bit_size_of" in new:
        if not sources.same_source(old.get("bit_size_of"), new["bit_size_of"]):
            yield breaking(text)
    elif before != after or "bit_size_of" in old:
        yield breaking_unless(not after or (bool(before) and before <= after), text)


def presence_changes(label: str, pair: Pair) -> Iterator[Finding]:
    """Compare how many times a call may give one operand."""
    for key, word in (("optional", "optional"), ("count", "repeated")):
        if pair.old.get(key) and not pair.new.get(key):
            # A repeated operand may be absent too, but a call may not pass an empty one for it.
            yield breaking(f"{label} is no longer {word}")
        elif pair.new.get(key) and not pair.old.get(key):
            yield compatible(f"{label} is now {word}")
