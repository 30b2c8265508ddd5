"""Pairs of names that differ in the same way, such as `load_x` and `store_x` for several x."""

from __future__ import annotations

from collections import Counter
from itertools import permutations
from typing import NamedTuple

from .likeness import words_of
from .universe import Universe, bits

_MOST_ALIKE = 24  # Names that share only so little with so many others say nothing.
_DOUBT = 1.5

# Words that go out of a name, and words that come in.
_Change = tuple[tuple[str, ...], tuple[str, ...]]


class Analogy(NamedTuple):
    """An intrinsic that a list lacks is to `partner` as the second of `example` is to the first."""

    strength: float
    partner: int
    example: tuple[int, int]
    pairs: int
    """How many pairs like the example the list holds."""


class Analogies:
    def __init__(self, universe: Universe, seen: int) -> None:
        self._seen = seen
        frames: dict[tuple[str, ...], list[tuple[int, tuple[str, ...]]]] = {}
        for position, name in enumerate(universe.names):
            words = tuple(words_of(name))
            cuts = {(at, at + length) for length in (1, 2) for at in range(len(words) - length + 1)}
            for start, end in sorted({(0, 0), *cuts}):
                if rest := words[:start] + words[end:]:
                    frames.setdefault(tuple(sorted(rest)), []).append((position, words[start:end]))
        self._changes: dict[int, dict[_Change, int]] = {}
        for group in (group for group in frames.values() if len(group) <= _MOST_ALIKE):
            for (first, old), (second, new) in permutations(group, 2):
                if first != second and set(old).isdisjoint(new):
                    self._changes.setdefault(first, {})[old, new] = second

    def of(self, members: int) -> dict[int, Analogy]:
        """Give, for each intrinsic that would complete a pair, the commonest such pairing."""
        whole: dict[_Change, list[tuple[int, int]]] = {}
        broken: list[tuple[_Change, int, int]] = []
        for first in bits(members):
            for change, second in self._changes.get(first, {}).items():
                if members >> second & 1:
                    whole.setdefault(change, []).append((first, second))
                else:
                    broken.append((change, first, second))
        gaps = Counter(change for change, _, second in broken if self._seen >> second & 1)
        best: dict[int, Analogy] = {}
        for change, first, second in broken:
            if pairs := whole.get(change):
                strength = len(pairs) / (len(pairs) + max(1, gaps[change]) + _DOUBT)
                analogy = Analogy(strength, first, pairs[0], len(pairs))
                best[second] = max(analogy, best.get(second, analogy))
        return best
