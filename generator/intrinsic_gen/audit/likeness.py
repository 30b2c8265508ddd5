"""How alike two intrinsics are: by the traits that they share, the rarer the weightier."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import or_

from ..model.database import Intrinsic
from ..model.words import with_underscores
from .atoms import Atom, Kind
from .universe import Universe, bits

_BITS_PER_UNIT_OF_WEIGHT = 1.5


class Likeness:
    """Weighted Jaccard similarity. A trait has as many bits as it weighs, so `&` does the sum.

    The traits are the atoms, and also how an intrinsic is named and where it is defined.
    """

    def __init__(self, universe: Universe, atoms: list[Atom]) -> None:
        count = len(universe.names)
        self._traits, self._weights = [0] * count, [0] * count
        meanings = dict.fromkeys(atom.mask for atom in atoms if atom.kind != Kind.NEGATED)
        used = 0
        for group in [*meanings, *universe.grouped(_wording).values()]:
            width = round(_BITS_PER_UNIT_OF_WEIGHT * math.log(count / group.bit_count()))
            # What only one intrinsic has adds to its weight, and needs no bits.
            field = ((1 << width) - 1) << used if group.bit_count() > 1 else 0
            used += width if field else 0
            for position in bits(group) if width else ():
                self._traits[position] |= field
                self._weights[position] += width

    def to_each(self, position: int) -> list[float]:
        """Give one intrinsic's likeness to each, from 0 to 1; to itself, 0."""
        own, weight = self._traits[position], self._weights[position]
        row = [
            (shared := (own & other).bit_count()) / ((weight + other_weight - shared) or 1)
            for other, other_weight in zip(self._traits, self._weights, strict=True)
        ]
        row[position] = 0.0
        return row

    def traits_of(self, members: int) -> int:
        return reduce(or_, map(self._traits.__getitem__, bits(members)), 0)

    def novelty(self, position: int, traits: int) -> float:
        """Give the share of an intrinsic's traits, by weight, that are not among some others."""
        own = self._traits[position]
        return 1 - (own & traits).bit_count() / (own.bit_count() or 1)


def share(weights: dict[int, float], members: int) -> float:
    """Give the part of some intrinsics' weight that a list holds."""
    held = sum(weight for position, weight in weights.items() if members >> position & 1)
    return held / (sum(weights.values()) or 1)


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", with_underscores(text).lower())


def _wording(intrinsic: Intrinsic) -> Iterator[object]:
    words = words_of(intrinsic.name)
    yield from words
    yield from pairwise(["", *words, ""])
    yield None, intrinsic.place.path
    yield None, tuple(source.name for source in intrinsic.srcs)
