"""`audit new`: which lists should name an intrinsic that is being added?"""

from __future__ import annotations

import heapq
import math
import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from .atoms import atoms
from .check import shortfalls
from .findings import Finding, in_words
from .likeness import Likeness, share, words_of
from .progress import with_progress
from .scanning.lists import Function, HandList, Source
from .survey import Survey
from .universe import bits

# A logistic regression on intrinsics that a large compiler added, and where they were a year on.
_BASE = -6.9
_CLOSEST_MEMBER = 3.1
_SHARE_OF_RELATIVES = 2.7
_LOG_SIZE = 0.42
_NOVELTY = -2.0
_WORDS_IN_COMMON = 1.3
_LEAST_SCORE = -6.5
_RELATIVES = 12


class _Host(NamedTuple):
    """A function that might take a new intrinsic."""

    source: Source
    function: Function
    members: list[int]
    mask: int
    traits: int
    words: frozenset[str]


class _Guess(NamedTuple):
    score: float
    name: str
    relatives: list[str]
    """The nearest of those that the function names."""


def where_they_belong(survey: Survey, names: list[str]) -> list[Finding]:
    """Give first the lists whose comments ask for one, then the functions, likeliest first."""
    likeness = Likeness(survey.universe, atoms(survey.universe))
    hosts = list(_hosts(survey, likeness))
    uses = Counter(position for host in hosts for position in host.members)
    guesses: dict[int, list[_Guess]] = {}
    for name in with_progress("placing intrinsic", names):
        for number, guess in _guesses(survey, likeness, hosts, uses, name):
            guesses.setdefault(number, []).append(guess)
    ranked = sorted(guesses, key=lambda number: -max(guesses[number]).score)
    certain = shortfalls(survey, survey.universe.mask(names), "belongs")
    return certain + [_finding(survey, hosts[number], guesses[number]) for number in ranked]


def _hosts(survey: Survey, likeness: Likeness) -> Iterator[_Host]:
    for source in survey.sources:
        for function in source.functions:
            if mask := survey.universe.mask(function.names):
                words = words_of(f"{function.name} {os.path.basename(source.path)}")
                traits = likeness.traits_of(mask)
                yield _Host(source, function, list(bits(mask)), mask, traits, frozenset(words))


def _guesses(
    survey: Survey, likeness: Likeness, hosts: list[_Host], uses: Counter[int], name: str
) -> Iterator[tuple[int, _Guess]]:
    universe, position = survey.universe, survey.universe.positions[name]
    alike, words = likeness.to_each(position), set(words_of(name))
    nearest = heapq.nlargest(_RELATIVES, uses, key=alike.__getitem__)
    # A relative that is named everywhere says less of any one function.
    relatives = {each: alike[each] ** 3 / math.sqrt(uses[each]) for each in nearest}
    best_likeness = max(map(alike.__getitem__, nearest), default=0) or 1
    for number, host in enumerate(hosts):
        score = (
            _BASE
            + _CLOSEST_MEMBER * max(map(alike.__getitem__, host.members)) / best_likeness
            + _SHARE_OF_RELATIVES * share(relatives, host.mask)
            + _LOG_SIZE * math.log(len(host.members))
            + _NOVELTY * likeness.novelty(position, host.traits)
            + _WORDS_IN_COMMON * len(words & host.words) / (len(words) or 1)
        )
        if score >= _LEAST_SCORE and _could_take(survey, host, position):
            closest = heapq.nlargest(3, host.members, key=alike.__getitem__)
            yield number, _Guess(score, name, [universe.names[each] for each in closest])


def _could_take(survey: Survey, host: _Host, position: int) -> bool:
    if (host.mask | ~survey.among) >> position & 1:
        return False
    lists = host.function.lists
    return not lists or any(survey.open_to_guesses(each) >> position & 1 for each in lists)


def _finding(survey: Survey, host: _Host, guesses: list[_Guess]) -> Finding:
    guesses.sort(key=lambda guess: -guess.score)
    best, names = guesses[0], [guess.name for guess in guesses]
    source, function = host.source, host.function
    hand_list = _list_with(survey, function, best)
    message = f"it names {in_words(best.relatives)}, which '{best.name}' is like"
    if names[1:]:
        message += f"; {in_words(names[1:], 6)} may belong here too"
    advice = f"add '{best.name}' if it needs the same treatment"
    if hand_list:
        message += hand_list.remark
        arm = next((arm for arm in hand_list.arms if best.relatives[0] in arm.names), hand_list)
        advice += f" (see line {source.line(arm.start)}); if not, say so above the list:"
        advice += f" /* intrinsics: except {best.name}: REASON */"
    offset = hand_list.start if hand_list else function.start
    finding = Finding.at("belongs", source, function, offset, message, advice)
    finding.lacks = names
    finding.details["score"] = round(1 / (1 + math.exp(-best.score)), 3)
    return finding


def _list_with(survey: Survey, function: Function, guess: _Guess) -> HandList | None:
    """Choose the list that the intrinsic can come to and that names its nearest relative."""
    position = survey.universe.positions[guess.name]
    return max(
        (each for each in function.lists if survey.open_to_guesses(each) >> position & 1),
        key=lambda each: ([name in each.names for name in guess.relatives], len(each.names)),
        default=None,
    )
