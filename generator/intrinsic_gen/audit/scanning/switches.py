"""Reads the `switch` statements of C and C++."""

from __future__ import annotations

from typing import NamedTuple

from .body import Body
from .lists import RANGE, HandList, Mention
from .tokens import HIDDEN, Tokens, is_word

_JUMPS = ("break", "return", "continue", "goto")
_LONGEST_LABEL = 64


class _Label(NamedTuple):
    start: int
    colon: int


def read_switches(body: Body) -> None:
    tokens = body.tokens
    keywords = {tokens.after(at + 1): at for at in tokens.positions(("switch",))}
    macros = [at for at, mention in body.mentions.items() if mention.is_case_macro]
    labels: dict[int, list[_Label]] = {}
    owners: dict[int, int] = {}
    for at in sorted([*tokens.positions(("case", "default")), *macros]):
        colon = tokens.find((":", ";"), at + 1, at + _LONGEST_LABEL)
        if tokens[colon] == ":":
            body.end_statement(colon)
            brace = _switch_around(tokens, at, keywords, owners)
            labels.setdefault(brace, []).append(_Label(at, colon))
    for brace, found in labels.items():
        if not any(at in body.mentions for label in found for at in range(*label)):
            continue
        if brace >= 0:
            _Switch(body, keywords[brace], brace, found).read()
        else:
            stray = body.new_list("switch", found[0].start, found[0].colon, [])
            stray.doubt = "its labels are in no 'switch' that can be seen"
            body.add(found[0].start, stray, [_arm(body, found)])


def _switch_around(tokens: Tokens, at: int, switches: dict[int, int], known: dict[int, int]) -> int:
    passed = []
    at = tokens.enclosing(at)
    while at >= 0 and at not in switches and at not in known:
        passed.append(at)
        at = tokens.enclosing(at)
    at = known.get(at, at)
    known.update(dict.fromkeys(passed, at))
    return at


def _arm(body: Body, labels: list[_Label]) -> HandList:
    tokens = body.tokens
    arm = body.new_list("arm", labels[0].start, labels[-1].colon, [])
    for start, colon in labels:
        mentions = body.take(start, colon)
        # In a cast, the type may fit the pattern too.
        arm.mentions += [mention for mention in mentions if mention.is_known] or mentions[-1:]
        texts = tokens.texts[start:colon]
        if "..." in texts or "+" in texts or "-" in texts:
            arm.doubt = RANGE
        elif tokens[start] == "case" and not mentions:
            arm.doubt = body.hidden_by(start + 1)
    return arm


class _Switch:
    def __init__(self, body: Body, keyword: int, brace: int, labels: list[_Label]) -> None:
        self._body, self._tokens = body, body.tokens
        self._keyword, self._brace = keyword, brace
        self._runs: list[list[_Label]] = []
        for label in labels:
            if self._runs and self._does_nothing(self._runs[-1][-1].colon + 1, label.start):
                self._runs[-1].append(label)
            else:
                self._runs.append([label])

    def read(self) -> None:
        body, tokens = self._body, self._tokens
        whole = body.new_list("switch", self._keyword, self._brace, [])
        whole.subject = tokens.text(self._keyword + 1, self._brace)
        arms = [_arm(body, run) for run in self._runs]
        self._doubt_hidden_labels(whole, arms)
        body.add(self._keyword, whole, arms)
        ends = [*(run[0].start for run in self._runs[1:]), tokens.partner(self._brace)]
        arrivals: list[Mention] = []
        is_default = False
        for run, arm, end in zip(self._runs, arms, ends, strict=True):
            start = run[-1].colon + 1
            if any(tokens[label.start] == "default" for label in run):
                whole.is_exhaustive = tokens.is_fatal(start, end)
                is_default = True
            arrivals += arm.mentions
            body.add_branch(whole, (start, end), arrivals, is_default)
            if self._leaves(end):
                arrivals, is_default = [], False

    def _does_nothing(self, start: int, end: int) -> bool:
        texts = self._tokens.texts[start : min(end, start + 8)]
        return all(text in ";[]()" or _is_fallthrough(text) for text in texts)

    def _leaves(self, end: int) -> bool:
        """Tell whether control surely does not come to a token from the statement before it."""
        tokens = self._tokens
        while tokens[end - 1] == "}" and tokens[tokens.partner(end - 1) - 1] in (":", ";"):
            end -= 1
        last = self._body.statement(end - 1)[0]
        return tokens[end - 1] == ";" and (tokens[last] in _JUMPS or tokens.is_fatal(last, end))

    def _doubt_hidden_labels(self, whole: HandList, arms: list[HandList]) -> None:
        """Look for a macro of another file, or an `#include`, in the place of labels."""
        tokens = self._tokens
        labels = {label.start for run in self._runs for label in run}
        beside = {
            at: arm
            for run, arm in zip(self._runs, arms, strict=True)
            for at in (run[-1].colon + 1, self._body.statement(run[0].start)[0])
        }
        for at in tokens.level(self._brace + 1, tokens.partner(self._brace)):
            starts_statement = tokens[at - 1] in (";", ":", "{", "}")
            if tokens[at] == HIDDEN or (
                starts_statement and at not in labels and self._may_hide_labels(at)
            ):
                beside.get(at, whole).doubt = self._body.hidden_by(at)

    def _may_hide_labels(self, at: int) -> bool:
        tokens, word = self._tokens, self._tokens[at]
        if not is_word(word) or _is_fallthrough(word) or word in _JUMPS:
            return False
        if self._body.macros.is_free_of_labels(word):
            return False
        has_arguments = tokens[at + 1] == "("
        following = tokens[tokens.after(at + 1) if has_arguments else at + 1]
        is_unended = following in (":", "case", "default", "}", *_JUMPS)
        if word.isupper() and (is_unended or (has_arguments and is_word(following))):
            return True
        if not (following in (";", "{") if word.isupper() else has_arguments and is_unended):
            return False
        # It looks like a statement, but nothing could reach one here.
        is_unreachable = at == self._brace + 1 or self._leaves(at)
        return is_unreachable and not tokens.is_fatal(at, at + 1)


def _is_fallthrough(word: str) -> bool:
    return "fallthr" in word.lower().replace("_", "")
