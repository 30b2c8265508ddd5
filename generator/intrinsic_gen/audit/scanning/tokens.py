"""The tokens of one function, and how its brackets pair."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import accumulate, compress, count

# Stands for code that cannot be seen: an `#include`, or a macro that could not be expanded.
HIDDEN = "`"
OPENERS, CLOSERS = frozenset("([{"), frozenset(")]}")

_SYMBOLS = r"[=!<>]=|&&|\|\||->|=>|::|<<|>>|\.\.[.=]?|\#\#|\S"
# A path such as `ir::Op::Load` is one token, except in a macro, where a part may be a parameter.
_TOKEN = re.compile(rf"(\w+(?:\s*::\s*\w+)*|{_SYMBOLS})")
_TOKEN_WITHOUT_PATHS = re.compile(rf"((?=\S)(?:\w+|[(),;]|{_SYMBOLS}))")  # Only quicker.
_MACRO_TOKEN = re.compile(rf"\$?\w+|{_SYMBOLS}")
_BRACKETS = OPENERS | CLOSERS
_OPENER_OF = {")": "(", "]": "[", "}": "{"}
_FATAL = re.compile(
    r"(?i)unreachable|abort|panic|fatal|unimplemented|^(todo|throw|exit|die|__builtin_trap)$"
)


def split(code: str, start: int, end: int) -> tuple[list[str], list[int]]:
    """Give the tokens of a stretch of code, and their offsets."""
    stretch = code[start:end]
    pieces = (_TOKEN if "::" in stretch else _TOKEN_WITHOUT_PATHS).split(stretch)
    return pieces[1::2], list(accumulate(map(len, pieces), initial=start))[1:-1:2]


def split_macro(body: str) -> list[str]:
    return _MACRO_TOKEN.findall(body)


def is_word(token: str) -> bool:
    return token[:1].isalpha() or token[:1] == "_"


class Tokens:
    """Indexing beyond either end gives an empty token, so that broken code needs no care."""

    def __init__(self, texts: list[str], offsets: list[int]) -> None:
        self.texts, self.offsets = texts, offsets
        self.distinct = frozenset(texts)
        self._brackets = self.positions(_BRACKETS)
        self._partners: dict[int, int] = {}
        self._open_after: list[int] = []
        stack = [-1]
        for at in self._brackets:
            text = texts[at]
            if text in OPENERS:
                stack.append(at)
            else:
                while text == "}" and self[stack[-1]] in ("(", "["):
                    self._partners[stack.pop()] = at - 1
                if self[stack[-1]] == _OPENER_OF[text]:
                    opener = stack.pop()
                    self._partners[opener], self._partners[at] = at, opener
            self._open_after.append(stack[-1])

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, at: int) -> str:
        return self.texts[at] if 0 <= at < len(self.texts) else ""

    def offset(self, at: int) -> int:
        """Give where a token is in the file: for one that a macro made, where that is used."""
        return self.offsets[max(0, min(at, len(self.offsets) - 1))]

    def positions(self, wanted: Collection[str]) -> list[int]:
        present = self.distinct.intersection(wanted)
        return list(compress(count(), map(present.__contains__, self.texts))) if present else []

    def partner(self, at: int) -> int:
        """Give the other bracket of a pair. One that is never closed reaches to the end."""
        return self._partners.get(at, len(self.texts) if self[at] in OPENERS else at)

    def after(self, at: int) -> int:
        """Step over a token, or over all that a bracket holds."""
        return (max(at, self.partner(at)) if self[at] in OPENERS else at) + 1

    def enclosing(self, at: int) -> int:
        """Give the innermost bracket that is open before a token, or -1."""
        passed = bisect_left(self._brackets, at)
        return self._open_after[passed - 1] if passed else -1

    def level(self, start: int, end: int) -> Iterator[int]:
        """Go through a range without entering brackets."""
        end = min(end, len(self.texts))
        while start < end:
            yield start
            start = self.after(start)

    def find(self, wanted: Collection[str], start: int, end: int) -> int:
        """Give the first wanted token of a range that is outside brackets, or else the end."""
        return next((at for at in self.level(start, end) if self.texts[at] in wanted), end)

    def text(self, start: int, end: int) -> str:
        """Spell a range, less any parentheses around all of it."""
        while self[start] == "(" and self.partner(start) == end - 1:
            start, end = start + 1, end - 1
        return "".join(self.texts[max(0, start) : end])

    def is_fatal(self, start: int, end: int) -> bool:
        """Tell whether a range stops the program whatever happens."""
        while self[start] == "{":
            start, end = start + 1, min(end, self.partner(start))
        for at in self.level(start, end):
            text = self.texts[at]
            if text == "if":
                return False
            argument = "".join(self.texts[at + 1 : at + 4]).lstrip("!")
            fails = "assert" in text.lower() and argument.startswith(("(0", "(false", '(!"'))
            if fails or _FATAL.search(text):
                return True
        return False
