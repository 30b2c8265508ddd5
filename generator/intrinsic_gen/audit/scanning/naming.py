"""Tells which intrinsics an identifier stands for, by the user's patterns and our case macros."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...model.words import with_underscores
from .lists import Mention
from .tokens import Tokens

_PATTERN = re.compile(r"(?:::)?((?:\w+::)*)(\w*)\{(name|NAME|Name)\}(\w*)", re.ASCII)
_NOT_A_VALUE = re.compile(r"\s*[(\[*]|\s+[a-z_]")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")

# Pairs of a qualifier, such as `Self` or none at all, and the scope that it may stand for.
Aliases = frozenset[tuple[str, str]]


class Pattern(NamedTuple):
    """How a compiler spells its intrinsics: `ir::Op::k{Name}`."""

    scope: tuple[str, ...]
    prefix: str
    style: str
    suffix: str

    @classmethod
    def parse(cls, text: str) -> Pattern:
        found = _PATTERN.fullmatch(text.strip())
        if not found:
            raise ValueError(
                f"'{text}' is not an identifier or a path that holds one of {{name}}, {{NAME}} and "
                "{Name}, such as 'op_{name}' or 'Op::{Name}'"
            )
        return cls(tuple(found[1].split("::")[:-1]), found[2], found[3], found[4])

    @property
    def needle(self) -> str:
        """Text that any file with a use of the pattern must hold."""
        return self.scope[-1] if self.scope else self.prefix or self.suffix

    def is_in_style(self, word: str) -> bool:
        if self.style == "Name":
            return word[0].isupper()
        return word.islower() if self.style == "name" else word.isupper()


class Naming:
    def __init__(
        self,
        patterns: Sequence[Pattern],
        names: Collection[str],
        outside_names: Mapping[str, str],
        case_macros: Mapping[str, Collection[str]],
    ) -> None:
        self._patterns, self._case_macros = patterns, case_macros
        self._macros_by_letters = {_letters(macro): macro for macro in case_macros}
        self._meant = {name: name for name in names} | dict(outside_names)
        # As in generated code, a name comes before an alias, and both before a form with words.
        self._by_lower_case: dict[str, str] = {}
        self._by_letters: dict[str, set[str]] = {}
        for written, name in self._meant.items():
            self._by_lower_case.setdefault(written.lower(), name)
            self._by_letters.setdefault(_letters(written), set()).add(name)
        for written, name in self._meant.items():
            self._by_lower_case.setdefault(with_underscores(written).lower(), name)
        self._scopes = {pattern.scope[-1] for pattern in patterns if pattern.scope}
        self.mention = cache(self._mention)
        macro_stems = {"".join(macro.partition("_CASES_")[:2]) for macro in case_macros}
        self.needles = sorted({pattern.needle for pattern in patterns} | macro_stems)
        self._needle = re.compile("|".join(self.needles))
        self._prefixed = None
        if all(pattern.prefix and not pattern.scope for pattern in patterns):
            self._prefixed = re.compile(rf"(?:{self._needle.pattern})\w*")

    def file_aliases(self, code: str) -> Aliases:
        """Find what `using` and `use` declarations let a file write in place of a scope."""
        aliases = set()
        for scope in self._scopes:
            path = rf"(?:::)?(?:\w+::)*{scope}\b"
            if re.search(rf"\busing\s+(?:enum|namespace)\s+{path}|\b{scope}::[*{{]", code):
                aliases.add(("", scope))
            renamings = (
                rf"\b(?:using|type|namespace)\s+(\w+)\s*=\s*{path}\s*;"
                rf"|\btypedef\s+(?:enum\s+)?{path}\s+(\w+)\s*;|\b{scope}\s+as\s+(\w+)\s*[,;}}]"
            )
            aliases.update(("".join(words), scope) for words in re.findall(renamings, code))
        return frozenset(aliases)

    def member_aliases(self, owner: str, is_rust: bool) -> Aliases:
        """Give what the methods of a class or an `impl`, whose header is `owner`, may write."""
        if not self._scopes:
            return frozenset()
        scopes = self._scopes.intersection(re.findall(r"\w+", owner.rpartition(" for ")[2]))
        return frozenset(("Self" if is_rust else "", scope) for scope in scopes)

    def mentions(self, tokens: Tokens, aliases: Aliases) -> dict[int, Mention]:
        """Find the tokens that may be intrinsics. An unknown one may well be something else."""
        suspects = tokens.distinct if aliases else filter(self._needle.search, tokens.distinct)
        found = {text: mention for text in suspects if (mention := self.mention(text, aliases))}
        return {at: found[tokens.texts[at]] for at in tokens.positions(found)}

    def name_meant(self, written: str) -> str:
        """Take a name that a user typed as the database spells it, or as the sources do."""
        if written in self._meant:
            return self._meant[written]
        mention = self.mention(written, frozenset())
        return mention.names[0] if mention and not mention.is_case_macro else written

    def is_only_other_words(self, code: str) -> bool:
        """Tell quickly that what fits the patterns here is, say, a type's or a function's name."""
        if not self._prefixed:
            return False
        for found in self._prefixed.finditer(code):
            mention = self.mention(found[0], frozenset())
            if not mention or mention.is_known or not _NOT_A_VALUE.match(code, found.end()):
                return False
        return True

    def _mention(self, token: str, aliases: Aliases) -> Mention | None:
        identifier = "".join(token.split())
        is_inexact = identifier not in self._case_macros and identifier.isupper()
        macro = self._macros_by_letters.get(_letters(identifier), "") if is_inexact else identifier
        if macro in self._case_macros:
            return Mention(identifier, tuple(self._case_macros[macro]), is_case_macro=True)
        found = [self._by_pattern(pattern, identifier, aliases) for pattern in self._patterns]
        return max(filter(None, found), key=lambda mention: mention.is_known, default=None)

    def _by_pattern(self, pattern: Pattern, identifier: str, aliases: Aliases) -> Mention | None:
        *path, last = identifier.split("::")
        word = last[len(pattern.prefix) : len(last) - len(pattern.suffix)]
        if not (word and last == pattern.prefix + word + pattern.suffix and last.isidentifier()):
            return None
        if pattern.scope and not _is_in_scope(path, pattern.scope, aliases):
            return None
        is_marked = bool(pattern.prefix or pattern.suffix or (pattern.scope and path))
        if not (is_marked or pattern.is_in_style(word)):
            return None
        # Compilers differ on where the words of a name start: `LoadTls`, `LoadTLS`, `load_tls`.
        snake_case = _WORD_START.sub("_", word).lower()
        alike = self._by_letters.get(_letters(word), set())
        name = min(alike) if len(alike) == 1 else self._by_lower_case.get(snake_case)
        name = name or self._by_lower_case.get(word.lower())
        return Mention(identifier, (name or snake_case,), name is not None, is_marked)


def _is_in_scope(path: list[str], scope: tuple[str, ...], aliases: Aliases) -> bool:
    if ("".join(path[-1:]), scope[-1]) in aliases:
        return True
    shared = zip(reversed(path), reversed(scope), strict=False)
    return bool(path) and all(written in (wanted, "crate", "super") for written, wanted in shared)


def _letters(name: str) -> str:
    return name.replace("_", "").lower()
