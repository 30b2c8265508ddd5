"""Guesses at what the author meant: near spellings, and characters that came in by pasting."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable

from .diagnostics import Mistake, listed
from .nodes import Place, Scalar

# Spaces that are not U+0020, characters without width, curly quotes and typeset dashes.
_ODD_SPACES = "\xa0\xad\u1680\u2000-\u200f\u202a-\u202f\u205f\u2060\u3000\ufeff"
ODD_SPACE = re.compile(f"[{_ODD_SPACES}]")
_PASTED = re.compile(f"[{_ODD_SPACES}\u2018-\u201f\u2010-\u2015\u2212\u2026\uff01-\uff5e]")
# In prose such characters are harmless. These are in the place of indentation or punctuation.
_PASTED_AS_SYNTAX = re.compile(
    rf"(?:^ *-?|^[ -]*\w+ ?|[:\[{{] ?|^[ -]*\w+: [\[{{].*?, ?){_PASTED.pattern}"
)
# Inside brackets, full-width punctuation and odd spaces run two items together.
_PASTED_AS_SEPARATOR = re.compile(
    rf"[ -]*(?:\w+: *)?[\[{{][^'\"#]*?[{_ODD_SPACES}\uff0c\uff1a\uff3d\uff5d]"
)
# `a:1`, which YAML reads as one word.
RUN_TOGETHER = re.compile(r"\w+:\S")


class Speller:
    """Suggests names. Comparing is slow, so a run has a budget, after which it stops trying."""

    def __init__(self) -> None:
        self._comparisons_left = 100_000
        self._guesses: dict[tuple[str, str], str | None] = {}

    def guess(self, word: str, kind: str, known: Collection[str]) -> str | None:
        """Return the name, of those of one `kind`, that `word` most likely means."""
        if (kind, word) not in self._guesses and self._comparisons_left > 0:
            self._comparisons_left -= len(known)
            self._guesses[kind, word] = closest(word, known)
        guess = self._guesses.get((kind, word))
        return guess if guess in known else None

    def advice(self, word: str, kind: str, known: Collection[str]) -> str:
        """Return the end of a message about an unknown `word`: a suggestion, or the choices."""
        if not known:
            return "; there is none"
        if guess := self.guess(word, kind, known):
            return f"; did you mean '{guess}'?"
        return f"; expected {listed(known, last='or')}" if len(known) <= 12 else ""


def closest(word: str, known: Collection[str], cutoff: float = 0.7) -> str | None:
    """Return the known word most like `word`, whatever their letter case, if any is close."""
    import difflib

    by_lower_case = {name.lower(): name for name in known}
    word = word[:300].lower()
    matches = difflib.get_close_matches(word, by_lower_case, cutoff=cutoff)
    matches.sort(key=lambda match: not (is_slip(word, match) or match.startswith(word)))
    return by_lower_case[matches[0]] if matches else None


def is_slip(word: str, intended: str) -> bool:
    """Tell whether two words differ by letter case, or by one letter missed, added or misplaced."""
    if abs(len(word) - len(intended)) > 1:
        return False
    word, intended = word.lower(), intended.lower()
    while word and intended and word[0] == intended[0]:
        word, intended = word[1:], intended[1:]
    swapped = word[1:2] + word[:1] + word[2:]
    return intended in (word[1:], swapped) or intended[1:] in (word, word[1:])


class Neighbours:
    """Narrows many words down to the few that another could be a slip for."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_remnant: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for numbered in enumerate(words):
            for remnant in _remnants(numbered[1]):
                self._by_remnant[remnant].append(numbered)

    def of(self, word: str) -> list[str]:
        """Give some of the words, in their order. `is_slip` is false of all the others."""
        found = {each for remnant in _remnants(word) for each in self._by_remnant.get(remnant, ())}
        return [near for _, near in sorted(found)]


def _remnants(word: str) -> set[str]:
    """Give the word less any one letter, or none. A slip shares one with what was meant."""
    word = word.lower()
    return {word[:n] + word[n + 1 :] for n in range(len(word) + 1)}


def describe_character(character: str) -> str:
    return f"U+{ord(character):04X} ({unicodedata.name(character, 'a control character').lower()})"


def _pasted(place: Place, character: str) -> Mistake:
    if ODD_SPACE.match(character):
        cure = "delete it, or type a plain space"
    elif "\u2018" <= character <= "\u201f":
        cure = "type a straight quote, not a curly one"
    else:
        cure = "type it in ASCII"
    return Mistake(place, f"{describe_character(character)} is not understood here; {cure}")


def pasted_in_scalar(scalar: Scalar) -> Mistake | None:
    """Explain a scalar that made no sense, if a look-alike character is the cause."""
    found = _PASTED.search(scalar.text)
    if not found:
        return None
    in_line = _PASTED.search(scalar.place.line_text, scalar.mark.column)
    if in_line and in_line.group() == found.group():  # `place_within` cannot find a space.
        return _pasted(scalar.place._replace(column=in_line.start() + 1), found.group())
    return _pasted(scalar.place_within(found.start()), found.group())


def pasted_in_line(place: Place) -> Mistake | None:
    """Explain a line that is not YAML, if a look-alike stands where YAML's own signs belong."""
    line = place.line_text
    found = _PASTED_AS_SYNTAX.search(line) or _PASTED_AS_SEPARATOR.match(line)
    return _pasted(place._replace(column=found.end()), found.group()[-1]) if found else None
