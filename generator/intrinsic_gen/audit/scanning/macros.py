"""Expands the macros that a file defines: C's `#define`, and the simple forms of `macro_rules!`."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from .lists import Span
from .tokens import CLOSERS, HIDDEN, OPENERS, Tokens, is_word, split_macro

MAX_EXPANDED_TOKENS = 500_000  # In one file.
_MAX_DEPTH = 64
_RUST_DEFINITION = re.compile(r"\bmacro_rules\s*!\s*(\w+)\s*[({\[]")
_STRINGISED = re.compile(r"(?<!#)#\s*\w+")
_WORD = re.compile(r"\w+")
_BRACKET = re.compile(r"[][(){}]")
# Fragments between commas, of which the last may be repeated; spelt with no space in it.
_RUST_MATCHER = re.compile(r"(\$\w+:\w+(,|$))*(\$\(\$\w+:\w+\)[,|][*+])?(\$\(,\)\?)?")


class Macro:
    """A definition. Most are never used near an intrinsic, so it is split only on demand."""

    def __init__(self, name: str, parameters: list[str] | None, body: str, span: Span) -> None:
        self.name, self.parameters, self.body, self.span = name, parameters, body, span
        self.is_variadic = False
        self.is_understood = True

    @classmethod
    def of_c(cls, name: str, parameters: str | None, body: str, span: Span) -> Macro:
        if parameters is None:
            return cls(name, None, body, span)
        words = [word.strip() for word in parameters.split(",") if word.strip()]
        macro = cls(name, [word.rstrip(". ") or "__VA_ARGS__" for word in words], body, span)
        macro.is_variadic = "..." in parameters
        return macro

    @classmethod
    def of_rust(cls, name: str, rules: str, span: Span) -> Macro:
        texts = split_macro(rules)
        tokens = Tokens(texts, [])
        arrow = tokens.after(0)
        end = tokens.after(arrow + 1)
        matcher = "".join(texts[1 : arrow - 1])
        parameters = re.findall(r"(\$\w+):", matcher)
        macro = cls(name, parameters, " ".join(texts[arrow + 2 : end - 1]), span)
        macro.is_variadic = "$($" in matcher
        if texts[end:] not in ([], [";"]) or not _RUST_MATCHER.fullmatch(matcher):
            macro.is_understood, macro.body = False, rules
        return macro

    def substituted(self, arguments: list[list[str]]) -> Iterator[str]:
        parameters = self.parameters or []
        fixed = len(parameters) - self.is_variadic
        values = dict(zip(parameters[:fixed], [*arguments, *[[]] * fixed], strict=False))
        rest = [argument for argument in arguments[fixed:] if argument]
        if self.is_variadic:
            values[parameters[-1]] = [text for each in rest for text in (",", *each)][1:]
        body, done = self._paired, 0
        for at in body.positions(("$",)) if self.is_variadic else ():
            if at >= done and body[at + 1] == "(":
                yield from _filled(body.texts[done:at], values)
                close = body.partner(at + 1)
                separator = [] if body[close + 1] in ("*", "+") else [body[close + 1]]
                for number, argument in enumerate(rest):
                    yield from separator if number else []
                    repeated = body.texts[at + 2 : close]
                    yield from _filled(repeated, {**values, parameters[-1]: argument})
                done = close + 2 + len(separator)
        yield from _filled(body.texts[done:], values)

    @cached_property
    def _paired(self) -> Tokens:
        return Tokens(split_macro(_STRINGISED.sub('"', self.body)), [])


def _filled(texts: list[str], values: dict[str, list[str]]) -> Iterator[str]:
    """Replace parameters. An empty argument leaves an empty token, for `##` to paste."""
    for text in texts:
        if text in values:
            yield from values[text] or [""]
        else:
            yield text


class Macros:
    """The macros of one file, each with the stretch in which it is defined."""

    def __init__(self, is_rust: bool = False) -> None:
        self._is_rust = is_rust
        self._history: dict[str, tuple[list[int], list[Macro | None]]] = {}
        self._budget = MAX_EXPANDED_TOKENS
        self._needles: list[str] = []
        self.holders: set[str] = set()
        """The macros that hold a needle, themselves or through another macro."""

    def __iter__(self) -> Iterator[Macro]:
        return (macro for _, macros in self._history.values() for macro in macros if macro)

    def define(self, name: str, offset: int, macro: Macro | None) -> None:
        offsets, macros = self._history.setdefault(name, ([], []))
        offsets.append(offset)
        macros.append(macro)

    def attend_to(self, needles: list[str]) -> None:
        """Expand only a macro that holds one of these texts, or that is handed one."""
        users: dict[str, list[str]] = {}
        pending = [macro.name for macro in self if any(text in macro.body for text in needles)]
        for macro in self if pending else ():
            for text in _WORD.findall(macro.body):
                users.setdefault(text, []).append(macro.name)
        while pending:
            self.holders.add(name := pending.pop())
            pending += users.pop(name, [])
        self._needles = needles

    def may_hold_names(self, code: str) -> bool:
        return any(needle in code for needle in self._needles) or self.uses_a_holder(code)

    def uses_a_holder(self, code: str) -> bool:
        return bool(self.holders) and not self.holders.isdisjoint(_WORD.findall(code))

    def is_free_of_labels(self, name: str) -> bool:
        """Tell whether a name is that of a macro here that plainly makes no label."""
        macros = self._history.get(name, ((), ()))[1]
        return bool(macros) and not any(each and "case" in each.body.lower() for each in macros)

    def expand(self, texts: list[str], offsets: list[int]) -> Tokens:
        tokens = Tokens(texts, offsets)
        if tokens.distinct.isdisjoint(self._history):
            return tokens
        expanded = self._expand(tokens, frozenset())
        return tokens if expanded[0] == texts else Tokens(*expanded)

    def expand_definition(self, macro: Macro) -> Tokens:
        """Expand a macro that has no parameters, as a use just after its definition would."""
        return Tokens(self._replacement(macro, [], macro.span[1], frozenset()), [macro.span[0]])

    def _expand(self, tokens: Tokens, active: frozenset[str]) -> tuple[list[str], list[int]]:
        texts: list[str] = []
        offsets: list[int] = []
        done = 0
        for at in tokens.positions(self._history.keys() & tokens.distinct):
            offset = tokens.offset(at)
            macro = self._defined_at(tokens[at], offset)
            if at < done or not macro or macro.name in active:
                continue
            call = self._call(macro, tokens, at)
            if call and self.may_hold_names(" ".join(tokens.texts[at : call[1]])):
                made = self._replacement(macro, call[0], offset, active)
                texts += [*tokens.texts[done:at], *made]
                offsets += [*tokens.offsets[done:at], *[offset] * len(made)]
                done = call[1]
        return texts + tokens.texts[done:], offsets + tokens.offsets[done:]

    def _defined_at(self, name: str, offset: int) -> Macro | None:
        offsets, macros = self._history[name]
        count = bisect_right(offsets, offset)
        return macros[count - 1] if count else None

    def _call(self, macro: Macro, tokens: Tokens, at: int) -> tuple[list[list[str]], int] | None:
        """Give the arguments of a use and where it ends, if this is one."""
        if macro.parameters is None:
            return [], at + 1
        opener = at + 1 + self._is_rust
        is_call = tokens[at + 1] == "!" if self._is_rust else tokens[opener] == "("
        if not is_call or tokens[opener] not in OPENERS:
            return None
        close = tokens.partner(opener)
        separators = (",", "|") if self._is_rust and macro.is_variadic else (",",)
        cuts = [cut for cut in tokens.level(opener + 1, close) if tokens[cut] in separators]
        bounds = zip([opener, *cuts], [*cuts, close], strict=True)
        return [tokens.texts[start + 1 : end] for start, end in bounds], close + 1

    def _replacement(
        self, macro: Macro, arguments: list[list[str]], offset: int, active: frozenset[str]
    ) -> list[str]:
        if not macro.is_understood or len(active) > _MAX_DEPTH or self._budget < 0:
            return [HIDDEN, macro.name]
        made: list[str] = []
        for text in macro.substituted(arguments):
            self._budget -= 1 + len(text) // 64
            if self._budget < 0:
                return [HIDDEN, macro.name]
            _append(made, text)
        made = [text for text in made if text]
        self._budget -= 1
        return self._expand(Tokens(made, [offset] * len(made)), active | {macro.name})[0]


def _append(texts: list[str], text: str) -> None:
    """Add a token, pasting at `##` and joining the parts of a path."""
    if len(texts) > 1 and texts[-1] == "##":
        texts[-2:] = [texts[-2] + text] if texts[-2] != "," else [",", text]
    elif len(texts) > 1 and texts[-1] == "::" and is_word(texts[-2]) and is_word(text):
        texts[-2:] = [f"{texts[-2]}::{text}"]
    else:
        texts.append(text)


def rust_macros(code: str) -> tuple[str, Macros]:
    """Take the definitions out of Rust code. One that is not understood is left to be scanned."""
    macros, pieces, done, position = Macros(is_rust=True), [], 0, 0
    while found := _RUST_DEFINITION.search(code, position):
        depth, position = 1, len(code)
        for bracket in _BRACKET.finditer(code, found.end()):
            depth += -1 if bracket[0] in CLOSERS else 1
            if not depth:
                position = bracket.end()
                break
        macro = Macro.of_rust(found[1], code[found.end() : position - 1], (found.start(), position))
        macros.define(macro.name, found.start(), macro)
        if macro.is_understood and not depth:
            pieces += [code[done : found.start()], " " * (position - found.start())]
            done = position
    return "".join([*pieces, code[done:]]), macros
