"""Concepts: the small groups that one or two atoms pick out, and which of them a list nearly is."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .atoms import Atom, Kind
from .search import Formula
from .universe import bits

_LARGEST = 127  # So that a count, with its bias, fits a byte.
_MOST_ATOMS_TO_PAIR = 800
# As if each group had this many more members outside the list: two of three is weak evidence.
_DOUBT = 3
_LEAST_STRENGTH = 0.3
_TOP_BITS = bytes(byte >> 7 for byte in range(256))


class Support(NamedTuple):
    """How strongly a list's members suggest that the rest of a concept belongs with them."""

    strength: float
    formula: Formula


class Concepts:
    """Counts a list's members in every concept at once, in an integer with a byte for each."""

    def __init__(self, atoms: list[Atom], seen: int) -> None:
        self._seen = seen
        distinct: dict[int, Formula] = {}
        for formula, mask in _conjunctions(atoms):
            if 2 <= (mask & seen).bit_count() <= _LARGEST and mask.bit_count() > 2:
                distinct.setdefault(mask, formula)
        self._masks, self._formulas = list(distinct), list(distinct.values())
        self._seen_sizes = [(mask & seen).bit_count() for mask in distinct]
        self._sizes = [mask.bit_count() for mask in distinct]
        rows = {position: bytearray(len(distinct)) for position in bits(seen)}
        for number, mask in enumerate(distinct):
            for position in bits(mask & seen):
                rows[position][number] = 1
        self._rows = {position: int.from_bytes(row) for position, row in rows.items()}
        # Added to the counts, it sets the top bit of each that is high enough.
        self._biases = bytes(128 - _least_held(size) for size in self._seen_sizes)
        self._bias = int.from_bytes(self._biases)

    def support(self, members: int) -> dict[int, Support]:
        """Give, for each intrinsic outside a list, the concept that speaks best for it."""
        total = sum((self._rows[position] for position in bits(members)), self._bias)
        counts = total.to_bytes(len(self._masks))
        held = {n: counts[n] - self._biases[n] for n in _ones(counts.translate(_TOP_BITS))}
        # What the sources never name may not exist in them, so it counts only against its like.
        return {
            **self._best(held, self._seen_sizes, self._seen & ~members),
            **self._best(held, self._sizes, ~self._seen),
        }

    def _best(self, held: dict[int, int], sizes: list[int], wanted: int) -> dict[int, Support]:
        best = {}
        for negated, number in sorted((-k / (sizes[n] + _DOUBT), n) for n, k in held.items()):
            if -negated < _LEAST_STRENGTH:
                break
            if fresh := self._masks[number] & wanted:
                wanted &= ~fresh
                best.update(dict.fromkeys(bits(fresh), Support(-negated, self._formulas[number])))
        return best


def _conjunctions(atoms: list[Atom]) -> Iterator[tuple[Formula, int]]:
    plain = [atom for atom in atoms if atom.kind != Kind.NEGATED and atom.mask.bit_count() > 2]
    yield from ((Formula(atom), atom.mask) for atom in plain)
    met = {0, *(atom.mask for atom in plain)}
    for first, second in combinations(plain[:_MOST_ATOMS_TO_PAIR], 2):
        if (mask := first.mask & second.mask) not in met:
            met.add(mask)
            yield Formula(first, "and", Formula(second)), mask


def _least_held(size: int) -> int:
    return max(2, math.ceil(_LEAST_STRENGTH * (size + _DOUBT)))


def _ones(flags: bytes) -> Iterator[int]:
    position = -1
    while (position := flags.find(1, position + 1)) >= 0:
        yield position
