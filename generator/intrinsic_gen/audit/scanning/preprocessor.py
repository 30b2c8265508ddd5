"""Takes C's directives out of the code, keeping the macros that they define.

No condition but a literal 0 or 1 is decided: a list holds what any configuration gives it.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass

from .lists import Span
from .macros import Macro, Macros
from .tokens import HIDDEN

_DIRECTIVE = re.compile(r"#[ \t]*(\w*)((?:[^\n\\]+|\\[ \t]*\n?)*)")
_DEFINITION = re.compile(r"\s*(\w+)(?:\(([^)]*)\))?(.*)", re.DOTALL)
_BRACE = re.compile("[{}]")


@dataclass
class _Conditional:
    """An `#if` whose `#endif` is still to come."""

    start: int
    """Of the present branch."""
    is_dead: bool
    is_settled: bool
    """A branch is surely taken, so that the later ones are dead."""
    has_live_branch: bool = False


class Preprocessor:
    def __init__(self, code: str) -> None:
        self.macros = Macros()
        self._code = code
        self._open: list[_Conditional] = []
        self._blanked: list[Span] = []
        self._dead: list[Span] = []
        self._includes: set[int] = set()
        self._alternatives: list[Span] = []
        for found in _DIRECTIVE.finditer(code):
            self._blanked.append(found.span())
            self._obey(found[1], found[2].replace("\\", " "), *found.span())
        self.code = self._without_directives()

    def live(self, comments: list[Span]) -> list[Span]:
        """Leave out the comments in code that no configuration has."""
        dead = {
            at
            for span in self._dead
            for at in range(*(bisect_left(comments, (offset, 0)) for offset in span))
        }
        return [comment for at, comment in enumerate(comments) if at not in dead]

    def _obey(self, word: str, rest: str, start: int, end: int) -> None:
        condition = rest.strip()
        if word in ("if", "ifdef", "ifndef"):
            self._open.append(_Conditional(end, condition == "0", condition == "1"))
        elif word.startswith(("el", "endif")) and self._open:
            self._end_branch(word, condition, start, end)
        elif any(conditional.is_dead for conditional in self._open[-64:]):
            return
        elif word == "include":
            self._includes.add(start)
        elif word in ("define", "undef") and (found := _DEFINITION.match(rest)):
            name, parameters, body = found.groups()
            macro = Macro.of_c(name, parameters, body, (start, end)) if word == "define" else None
            self.macros.define(name, start, macro)

    def _end_branch(self, word: str, condition: str, start: int, end: int) -> None:
        conditional = self._open[-1]
        if conditional.is_dead:
            self._dead.append((conditional.start, start))
        elif conditional.has_live_branch:
            self._alternatives.append((conditional.start, start))
        conditional.has_live_branch |= not conditional.is_dead
        conditional.start = end
        conditional.is_dead = conditional.is_settled or condition == "0"
        if word == "endif":
            self._open.pop()

    def _without_directives(self) -> str:
        code = _overwritten(self._code, self._blanked + self._dead, self._includes)
        return _overwritten(code, _repeated_braces(code, self._alternatives), set())


def _repeated_braces(code: str, alternatives: list[Span]) -> list[Span]:
    """Find the braces that a later branch leaves unmatched: the first branch has their like."""
    repeated: set[int] = set()
    for start, end in alternatives:
        opened = []
        for brace in _BRACE.finditer(code, start, end):
            if brace.start() in repeated:
                continue
            if brace[0] == "{":
                opened.append(brace.start())
            elif opened:
                opened.pop()
            else:
                repeated.add(brace.start())
        repeated.update(opened)
    return [(offset, offset + 1) for offset in repeated]


def _overwritten(code: str, spans: list[Span], hidden: set[int]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            mark = HIDDEN if start in hidden and start >= done else ""
            pieces += [code[done:start], mark.ljust(end - max(start, done))]
            done = end
    return "".join([*pieces, code[done:]])
