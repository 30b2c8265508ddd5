"""Weighs the evidence that a list has forgotten an intrinsic."""

from __future__ import annotations

import heapq
import math
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .analogies import Analogies, Analogy
from .atoms import atoms
from .concepts import Concepts, Support
from .likeness import Likeness, share
from .progress import with_progress
from .survey import Site, Survey
from .universe import bits

# The strength of the best concept has weight 1. The rest were set by a large compiler's past fixes.
_SHARE_OF_RELATIVES = 0.45
_NOVELTY = -0.9
_ANALOGY = 0.4
_LOG_SIZE = 0.07
_ALREADY_WHOLE = -0.25
_NAMED_IN_FUNCTION = -0.2
_LEAST_EVIDENCE = 0.5
# These only rank what has evidence enough.
_NAMED_IN_FOLDER = 0.3
_NAMED_NOWHERE = -0.5
_USUALLY_ABSENT = -0.5

_WITHOUT_A_CONCEPT = 0.25
_STRONG = 0.75
_RELATIVES = 5


@dataclass(eq=False, slots=True)
class Suspicion:
    site: Site
    position: int
    score: float
    support: Support | None
    analogy: Analogy | None


def suspicions(survey: Survey) -> list[Suspicion]:
    """Give the strongest first."""
    weigher = _Weigher(survey)
    sites = with_progress("weighing list", list(survey.sites()))
    found = [each for site in sites for each in weigher.suspicions(site)]
    _weigh_by_use(survey, found)
    return sorted(found, key=lambda each: -each.score)


class _Weigher:
    def __init__(self, survey: Survey) -> None:
        universe, all_atoms = survey.universe, atoms(survey.universe)
        self._survey = survey
        self._likeness = Likeness(universe, all_atoms)
        self._concepts = Concepts(all_atoms, survey.seen)
        self._analogies = Analogies(universe, survey.seen)
        self._whole_sets = {atom.mask & survey.seen for atom in all_atoms}
        self._seen = list(bits(survey.seen))
        self._relatives = cache(self._find_relatives)
        self._evidence = cache(self._find_evidence)

    def suspicions(self, site: Site) -> Iterator[Suspicion]:
        survey, hand_list = self._survey, site.hand_list
        if hand_list.doubt or len(hand_list.names) < 2:
            return
        candidates = survey.open_to_guesses(hand_list)
        for position, score, support, analogy in self._evidence(survey.members(hand_list)):
            score += _NAMED_IN_FUNCTION * (survey.universe.names[position] in site.function.names)
            if candidates >> position & 1 and score >= _LEAST_EVIDENCE:
                yield Suspicion(site, position, score, support, analogy)

    def _find_evidence(
        self, members: int
    ) -> list[tuple[int, float, Support | None, Analogy | None]]:
        supports, analogies = self._concepts.support(members), self._analogies.of(members)
        traits, base = self._likeness.traits_of(members), _LOG_SIZE * math.log(members.bit_count())
        evidence = []
        for position in sorted({*supports, *analogies}):
            support, analogy = supports.get(position), analogies.get(position)
            score = (
                base
                + (support.strength if support else _WITHOUT_A_CONCEPT)
                + (_ANALOGY * analogy.strength if analogy else 0)
                + _NOVELTY * self._likeness.novelty(position, traits)
                + _ALREADY_WHOLE * self._is_whole(members, position, support)
            )
            if score + _SHARE_OF_RELATIVES >= _LEAST_EVIDENCE:
                score += _SHARE_OF_RELATIVES * share(self._relatives(position), members)
                evidence.append((position, score, support, analogy))
        return evidence

    def _is_whole(self, members: int, position: int, support: Support | None) -> bool:
        """Tell whether the members that speak for an intrinsic are all of a kind that it is not."""
        held = members & support.formula.mask if support else members
        return bool(self._survey.seen >> position & 1) and held in self._whole_sets

    def _find_relatives(self, position: int) -> dict[int, float]:
        alike = self._likeness.to_each(position)
        among = self._seen if self._survey.seen >> position & 1 else range(len(alike))
        nearest = heapq.nlargest(_RELATIVES, among, key=alike.__getitem__)
        return {each: alike[each] ** 2 for each in nearest}


def _weigh_by_use(survey: Survey, found: list[Suspicion]) -> None:
    """One that most lists go without is probably lowered early, or belongs to another back end."""
    users: Counter[str] = Counter()
    in_folder: dict[str, set[str]] = {}
    for source in survey.sources:
        for function in source.functions:
            users.update(function.names)
            in_folder.setdefault(os.path.dirname(source.path), set()).update(function.names)
    absences = Counter(
        at
        for at, _ in {
            (each.position, each.site.function) for each in found if each.score >= _STRONG
        }
    )
    for each in found:
        name, others = survey.universe.names[each.position], max(0, absences[each.position] - 1)
        each.score += (
            _NAMED_IN_FOLDER * (name in in_folder[os.path.dirname(each.site.source.path)])
            + _NAMED_NOWHERE * (not users[name])
            + _USUALLY_ABSENT * others / (others + users[name] + 1)
        )
