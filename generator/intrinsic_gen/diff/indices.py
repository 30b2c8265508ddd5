"""Compares the indices of one intrinsic: their slots, their defaults and their order."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.spelling import show
from ..targets.common.shape_words import written_order
from ..targets.json import Object
from .changes import Finding, Pair, breaking, breaking_unless, with_moves
from .values import Values


def slot_changes(entry: Pair, declared: Object) -> list[Finding]:
    """`declared` holds the new database's indices."""
    if entry.states("slots"):
        unit, places = "slot", entry.part("slots")
    else:
        unit = "position"
        places = Pair(*({name: n for n, name in enumerate(side["indices"])} for side in entry))
    causes = [breaking(f"index {name} removed") for name in places.removed()]
    # Old calls read a new index as its default, unless they have something else in its place.
    end = max(places.old.values(), default=-1)
    for name in places.added():
        if declared.get(name, {}).get("positional"):
            causes.append(breaking(f"index {name} added, which its text must give"))
        else:
            causes.append(breaking_unless(places.new[name] > end, f"index {name} added"))
    moves = [f"{name} {places.move(name)}" for name in places.kept() if places.differs(name)]
    return with_moves(causes, f"index {unit}s moved", moves)


def default_changes(entry: Pair, databases: Pair, values: Values) -> Iterator[Finding]:
    """Where neither side has a default of its own, the index's declaration tells of a change."""
    own = entry.part_or_none("defaults")
    for name in own.old | own.new:
        if all(name in side["indices"] for side in entry):
            usual = (side.get("indices", {}).get(name, {}).get("default") for side in databases)
            defaults = Pair(*({name: d} | mine for d, mine in zip(usual, own, strict=True)))
            if values.moved("indices", name, defaults.old[name], defaults.new[name]):
                yield breaking(f"default of index {name}: {defaults.move(name)}")


def order_changes(entry: Pair, positions: dict[int, int]) -> Iterator[Finding]:
    """`positions` gives the new position of each old source that is left."""
    if not any("order" in side for side in entry):
        return
    counts = Pair(*map(_sources_before, entry))
    for name in counts.kept():
        before, after = counts.old[name], counts.new[name]
        if any((old < before) != (new < after) for old, new in positions.items()):
            yield breaking(f"order: {' -> '.join(show([*written_order(side)]) for side in entry)}")
            return


def _sources_before(entry: Object) -> dict[str, int]:
    order, count = entry.get("order", {}), len(entry["srcs"])
    return {name: order.get(name, count + n) - n for n, name in enumerate(entry["indices"])}
