"""Compares the types of one intrinsic's operands. A change is compatible if every old call fits.

Only what the types allow is compared, so the names of value types and variables do not matter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from ..model.spelling import show
from ..model.value_types import PARTS
from ..targets.json import Object
from .changes import Finding, Pair, breaking, breaking_unless, compatible

_Pattern = tuple[Any, ...]
"""In the order of `PARTS`. None is open, and the components may be `vec`."""
_Matched = Sequence[tuple[str, Pair]]
"""The operands that both sides have, each with what to call it."""


def is_typed(entry: Object) -> bool:
    return any("type" in operand for operand in entry["srcs"] + entry["dests"])


def type_changes(entry: Pair, matched: _Matched, databases: Pair) -> Iterator[Finding]:
    for label, pair in matched:
        before, after = map(_patterns, pair)
        is_harmless = _covers(after, before)
        if not (is_harmless and _covers(before, after)):
            yield breaking_unless(is_harmless, f"{label} type: {_move(pair)}")
    old, new = (
        _Ties(side, "classes" in database) for side, database in zip(entry, databases, strict=True)
    )
    for label, tie in _further_ties(matched, old, new):
        yield breaking(f"{label} must now match {tie}")
    for label, tie in _further_ties([(label, Pair(b, a)) for label, (a, b) in matched], new, old):
        yield compatible(f"{label} need no longer match {tie}")


def value_type_changes(pair: Pair) -> Iterator[Finding]:
    """The operands that have it tell of the calls. Only its ready operand is its own."""
    shapes = Pair(*({"components": "vec" if s.get("vec") else "any", "type": s} for s in pair))
    if "operand" in pair.old and pair.old["operand"] != pair.new.get("operand"):
        yield breaking(f"its ready operand: {pair.move('operand')}")
    elif _patterns(shapes.old) != _patterns(shapes.new):
        yield compatible(" -> ".join(map(_words, shapes)))


def _patterns(operand: Object) -> set[_Pattern]:
    """Give all that an operand allows, whether it has a type or only a shape."""
    width = None if operand["components"] == "any" else operand["components"]
    typed = operand["type"]["patterns"] if "type" in operand else [{}]
    return {
        (pattern.get("class"), pattern.get("components", width), size)
        for pattern in typed
        for size in ([pattern["bit_size"]] if "bit_size" in pattern else _sizes(operand))
    }


def _sizes(operand: Object) -> list[int | None]:
    return operand.get("bit_sizes") or [None]


def _covers(wide: set[_Pattern], narrow: set[_Pattern]) -> bool:
    return all(
        not wide.isdisjoint(product(*((part, None) for part in pattern))) for pattern in narrow
    )


def _move(pair: Pair) -> str:
    before, after = (side["type"]["allowed"] if "type" in side else _words(side) for side in pair)
    # A value type may have kept its name and changed its meaning.
    return f"{before} -> {after}" if before != after else " -> ".join(map(_words, pair))


def _words(operand: Object) -> str:
    stated: Iterator[Object] = (
        {name: part for name, part in zip(PARTS, pattern, strict=True) if part}
        for pattern in _patterns(operand)
    )
    return " or ".join(sorted(show(parts) if parts else "any" for parts in stated))


class _Ties:
    """Which parts of two operands are equal, in the valid calls of an intrinsic that have both."""

    def __init__(self, entry: Object, has_classes: bool) -> None:
        self._has_classes = has_classes
        self._required = {src["name"]: src for src in entry["srcs"] if _is_required(src)}
        self._always_bound = {
            _variable(operand, "class")
            for operand in entry["srcs"] + entry["dests"]
            if _binds(operand) and _is_required(operand)
        }
        self._sources = {src["name"]: src for src in entry["srcs"]}

    def may_demand(self, first: Object, second: Object, part: str) -> bool:
        is_known = self._has_classes or part != "class"
        return is_known and (_share(first, second, part) or self._is_sized_by(first, second, part))

    def ensures(self, first: Object, second: Object, part: str) -> bool:
        if self._is_sized_by(first, second, part) or (part == "class" and not self._has_classes):
            return True
        if _share(first, second, part) and (_binds(first) or _binds(second)):
            return True
        return not self._origins(first, part).isdisjoint(self._origins(second, part))

    def _is_sized_by(self, first: Object, second: Object, part: str) -> bool:
        return part == "bit_size" and any(
            self._sources.get(one.get("bit_size_of")) is other
            for one, other in ((first, second), (second, first))
        )

    def _origins(self, operand: Object, part: str) -> set[tuple[str, Any]]:
        """Give the things that the part is sure to equal."""
        source = self._required.get(operand.get("bit_size_of")) if part == "bit_size" else None
        origins = {("source", source["name"])} if source else set()
        for each in filter(None, (operand, source)):
            values = {pattern[PARTS.index(part)] for pattern in _patterns(each)}
            if len(values) == 1 and None not in values:
                origins.add(("value", values.pop()))
            if (variable := _variable(each, part)) in self._always_bound - {None}:
                origins.add(("variable", variable))
        return origins


def _further_ties(matched: _Matched, old: _Ties, new: _Ties) -> Iterator[tuple[str, str]]:
    """Give, for each operand, the first tie that the new side demands and the old did not."""
    for position, (label, mine) in enumerate(matched):
        # A repeated operand is also tied to its own other positions.
        itself = [("one another", mine)] if all("count" in side for side in mine) else []
        for other, theirs in [*matched[:position], *itself]:
            parts = [
                part.replace("_", " ")
                for part in PARTS
                if new.may_demand(mine.new, theirs.new, part)
                and not old.ensures(mine.old, theirs.old, part)
            ]
            if parts:
                yield label, f"{other} in {', '.join(parts)}"
                break


def _is_required(operand: Object) -> bool:
    return not (operand.get("optional") or operand.get("count"))


def _variable(operand: Object, part: str) -> str | None:
    """Name the variable from which an operand has this part."""
    typing = operand.get("type", {})
    return typing.get("variable") if part in typing.get("shares", ()) else None


def _binds(operand: Object) -> bool:
    return all(_variable(operand, part) for part in PARTS)


def _share(first: Object, second: Object, part: str) -> bool:
    return _variable(first, part) is not None and _variable(first, part) == _variable(second, part)
