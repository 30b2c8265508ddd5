"""The identifiers of definitions in one language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Protocol

from ...model.database import Intrinsic
from ...model.words import has_inner_words, with_underscores
from .prose import AsWritten, Scope

_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class Named(Protocol):
    """A definition."""

    @property
    def name(self) -> str: ...


def worded(name: str) -> str:
    """Mark the words of a CamelCase name, for a style to join. Any other name stays as it is."""
    return AsWritten(with_underscores(name)) if has_inner_words(name) else name


def further_names(items: Iterable[Named]) -> list[tuple[Named, str]]:
    """Give the names that get an identifier too, if it is free: aliases, then worded forms."""
    names = [(item, item.name) for item in items]
    aliases: list[tuple[Named, str]] = [
        (item, alias)
        for item, _ in names
        if isinstance(item, Intrinsic)
        for alias in item.aliases
        if _IDENTIFIER.fullmatch(alias)
    ]
    in_words = [(item, worded(name)) for item, name in names + aliases if has_inner_words(name)]
    return aliases + in_words


class Identifiers:
    """The identifier of each definition: `ids[op]`, `ids[member]`, and `ids.added(op)`."""

    def __init__(self) -> None:
        self._by_identity: dict[int, str] = {}
        self._offers: list[tuple[Named, str, Scope]] = []
        self._added: dict[int, list[str]] = {}

    def assign(self, items: Iterable[Named], style: Callable[[str], str], scope: Scope) -> None:
        """Name each item, in order, within a scope, and offer its further names."""
        items = list(items)
        for item in items:
            self._by_identity[id(item)] = scope.claim(style(item.name))
        for item, name in further_names(items):
            self.offer(item, style(name), scope)

    def assign_each(
        self, style: Callable[[str], str], reserved: list[str], *scopes: Iterable[Named]
    ) -> None:
        """Name the items of several scopes that have one style."""
        for items in scopes:
            self.assign(items, style, Scope(reserved))

    def offer(self, item: Named, identifier: str, scope: Scope) -> None:
        """Give an item a further identifier, if it is still free once all have their own."""
        self._offers.append((item, identifier, scope))

    def added(self, item: Named) -> list[str]:
        """Give an item's further identifiers. Ask only when everything has been assigned."""
        self._settle()
        return self._added.get(id(item), [])

    def every(self, item: Named) -> list[str]:
        """Give an item's own identifier, then its further ones."""
        return [self[item], *self.added(item)]

    def all(self) -> set[str]:
        """Give every identifier that has been assigned or added."""
        self._settle()
        return set(self._by_identity.values()).union(*self._added.values())

    def __getitem__(self, item: Named) -> str:
        return self._by_identity[id(item)]

    def _settle(self) -> None:
        for item, identifier, scope in self._offers:
            if identifier not in scope:
                self._added.setdefault(id(item), []).append(scope.claim(identifier))
        self._offers.clear()
