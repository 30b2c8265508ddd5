"""Text that every target writes: users' prose, long lists and identifiers."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from .layout import WIDTH, fill

Label = tuple[str, ...]
"""The words of a private name: `("srcs", "of", "load_heap")`."""

_WORD_BREAK = re.compile(r"_+(?=\D|$)|(?<![\d_])_+")


def one_line(text: str) -> str:
    """Put a user's text on one line, without control or invisible characters."""
    if text.isprintable():
        return text.strip()
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def rows(items: Sequence[object], indent: str = "    ") -> str:
    """Write a list's items in indented rows, each ending in a comma."""
    return "\n".join(indent + row for row in fill([f"{i}," for i in items], WIDTH - len(indent)))


class AsWritten(str):
    """A name whose capitals `camel` keeps."""

    __slots__ = ()


def camel(name: str) -> str:
    """Turn `load_2d_16_8` into `Load2d16_8`: only digits need an underscore between them."""
    words = _WORD_BREAK.split(name)
    if isinstance(name, AsWritten):
        return "".join(word[:1].upper() + word[1:] for word in words)
    return "".join(word.capitalize() for word in words)


def letter_first(name: str) -> str:
    """Make a name start like an identifier: `2D` becomes `_2D`."""
    if name[:1].isdigit() and not name.endswith("_"):
        return f"_{name}"
    return name if name[:1].isalpha() else f"X{name}"


class Scope:
    """Hands out the identifiers of one scope. One that is taken gets a trailing underscore."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = set(reserved)
        self._last_given: dict[str, str] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._taken

    def claim(self, name: str) -> str:
        """Give `name`, or the nearest free identifier."""
        free = self._last_given.get(name, name)
        while free in self._taken:
            free += "_"
        self._taken.add(free)
        self._last_given[name] = free
        return free


def private_names(style: Callable[[Label], str]) -> Callable[..., str]:
    """Make a function that gives each label an identifier of its own, and always the same one."""
    scope = Scope()
    return cache(lambda *label: scope.claim(style(label)))
