"""Takes one file through every step of the scan."""

from __future__ import annotations

from bisect import bisect_right

from .arrays import drop_declarations, read_arrays
from .blanking import blank
from .body import Body
from .comparisons import comparisons, read_chains
from .lists import Function, HandList, Source, names_of
from .macros import Macro, Macros, rust_macros
from .matches import pattern_tests, read_matches
from .naming import Naming
from .outline import Item, name_of, outline
from .preprocessor import Preprocessor
from .switches import read_switches
from .tokens import HIDDEN, split

_UNBALANCED = "the file's braces do not balance"


def scan(path: str, relative_path: str, text: str, naming: Naming) -> Source:
    source = Source(path, relative_path, plain_text(text))
    _Scanner(source, naming).run()
    return source


def plain_text(text: str) -> str:
    """End every line with a line feed, and blank a byte-order mark, moving no character."""
    return text.replace("\r\n", " \n").replace("\r", "\n").replace("\ufeff", " ")


class _Scanner:
    def __init__(self, source: Source, naming: Naming) -> None:
        self._source, self._naming = source, naming
        self._is_rust = source.path.lower().endswith(".rs")
        code, source.comments = blank(source.text, self._is_rust)
        self._macros: Macros
        if self._is_rust:
            source.code, self._macros = rust_macros(code)
        else:
            preprocessor = Preprocessor(code)
            source.code, self._macros = preprocessor.code, preprocessor.macros
            source.comments = preprocessor.live(source.comments)
        self._aliases = naming.file_aliases(source.code)
        self._macros.attend_to([*naming.needles, *(alias for alias, _ in self._aliases)])

    def run(self) -> None:
        source = self._source
        items, is_balanced = outline(source.code, self._is_rust)
        source.functions = [function for item in items if (function := self._function(item))]
        source.functions += filter(None, map(self._definition, self._macros))
        for _, whole in source.lists() if not is_balanced else ():
            for each in whole.with_arms():
                each.doubt = _UNBALANCED

    def _function(self, item: Item) -> Function | None:
        code = self._source.code[item.start : item.end]
        aliases = self._aliases | self._naming.member_aliases(item.container, self._is_rust)
        if aliases == self._aliases and not self._macros.may_hold_names(code):
            return None
        is_plain = not (self._is_rust or self._macros.uses_a_holder(code))
        if is_plain and self._naming.is_only_other_words(code):
            return None
        name = name_of(item.header, self._is_rust)
        aliases |= self._naming.member_aliases(name.rpartition("::")[0], self._is_rust)
        tokens = self._macros.expand(*split(self._source.code, item.start, item.end))
        body = Body(tokens, self._naming.mentions(tokens, aliases), self._macros)
        drop_declarations(body)
        names = names_of(mention for mention in body.mentions.values() if mention.is_known)
        lists = self._lists(body)
        if not (names or lists):
            return None
        start = item.start + len(code) - len(code.lstrip(f" \t\n{HIDDEN}"))
        return Function(name, start, lists, names)

    def _definition(self, macro: Macro) -> Function | None:
        """Take the names that a macro spells out as a list, which a comment above it can check."""
        if macro.name not in self._macros.holders or macro.parameters:
            return None
        tokens = self._macros.expand_definition(macro)
        mentions = list(self._naming.mentions(tokens, self._aliases).values())
        whole = HandList("macro", macro.span[0], macro.span, mentions)
        return Function(macro.name, whole.start, [whole], whole.names) if whole.names else None

    def _lists(self, body: Body) -> list[HandList]:
        if self._is_rust:
            read_matches(body)
            read_chains(body, [*pattern_tests(body), *comparisons(body)])
        else:
            read_switches(body)
            read_chains(body, comparisons(body))
        read_arrays(body, self._is_rust)
        found = [(at, each) for at, each in body.lists if each.is_about_intrinsics]
        found.sort(key=lambda pair: pair[0])
        _nest(found, body)
        return [each for _, each in found] + self._unexpanded(body)

    def _unexpanded(self, body: Body) -> list[HandList]:
        """Stand in for the lists that a macro holds and could not give."""
        uses = {
            body.tokens.offset(at): at
            for at in body.tokens.positions((HIDDEN,))
            if body.tokens[at + 1] in self._macros.holders
        }
        lists = [body.new_list("macro", at, at, []) for at in uses.values()]
        for at, each in zip(uses.values(), lists, strict=True):
            each.doubt = f"the macro '{body.tokens[at + 1]}' is too intricate or large to expand"
        return lists


def _nest(lists: list[tuple[int, HandList]], body: Body) -> None:
    """Tell each list what the arms around it let through."""
    positions = [at for at, _ in lists]
    for (start, end), subject, within, outside in sorted(body.branches, key=lambda b: b.body):
        for _, inner in lists[
            bisect_right(positions, start - 1) : bisect_right(positions, end - 1)
        ]:
            # If it names one that could not come here, the subject may have changed on the way.
            can_come = inner.names <= (inner.names if within is None else within) - outside
            for each in inner.with_arms():
                each.is_nested = True
                if inner.subject == subject and can_come:
                    each.within = each.within if within is None else within
                    each.outside |= outside
