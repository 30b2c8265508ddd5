"""Reads Rust's patterns: the arms of a `match`, and what `matches!` and `let` test."""

from __future__ import annotations

from collections.abc import Iterator

from .body import Body
from .comparisons import Test
from .lists import RANGE, HandList, Mention
from .tokens import HIDDEN

_RANGES = ("..", "..=", "...")
_WRAPPERS = ("Some", "None", "Ok", "Err")
_LONGEST_SUBJECT = 400


def read_matches(body: Body) -> None:
    tokens = body.tokens
    for keyword in tokens.positions(("match",)):
        brace = tokens.find(("{", ";"), keyword + 1, keyword + _LONGEST_SUBJECT)
        if tokens[brace] == "{":
            _read_match(body, keyword, brace)


def _read_match(body: Body, keyword: int, brace: int) -> None:
    tokens = body.tokens
    whole = body.new_list("match", body.statement(keyword)[0], brace, [])
    whole.start = tokens.offset(keyword)
    whole.subject = tokens.text(keyword + 1, brace).lstrip("*&")
    heads = list(_arm_heads(body, brace))
    arms = [_pattern(body, start, tokens.find(("if",), start, arrow)) for start, arrow in heads]
    body.add(keyword, whole, arms)
    ends = [*(start for start, _ in heads[1:]), tokens.partner(brace)]
    guarded: list[Mention] = []  # These may still come to the default arm.
    for (start, arrow), arm, end in zip(heads, arms, ends, strict=False):
        body.end_statement(start - 1)
        if not arm.mentions and arrow == start + 1:
            whole.is_exhaustive = tokens.is_fatal(arrow + 1, end)
        body.add_branch(whole, (arrow + 1, end), arm.mentions or guarded, not arm.mentions)
        guarded += arm.mentions if tokens.find(("if",), start, arrow) < arrow else []


def _arm_heads(body: Body, brace: int) -> Iterator[tuple[int, int]]:
    """Give where each arm's pattern starts, and its `=>`."""
    tokens, start = body.tokens, brace + 1
    for at in tokens.level(brace + 1, tokens.partner(brace)):
        after = tokens.after(at)
        if tokens[at] == "=>":
            yield start, at
            start = after
        elif (
            tokens[at] == ","
            or (tokens[at] == "{" and tokens[after] not in ("|", "if", "=>"))
            or (tokens[at] == "{" and tokens[at - 1] == "=>")
            or (tokens[at] == "[" and tokens[at - 1] == "#")
        ):
            start = after


def _pattern(body: Body, start: int, end: int) -> HandList:
    tokens = body.tokens
    arm = body.new_list("arm", start, end, [])
    bars = [at for at in tokens.level(start, end) if tokens[at] == "|"]
    for bar, stop in zip([start - 1, *bars], [*bars, end], strict=True):
        named = [at for at in range(bar + 1, stop) if at in body.mentions]
        word = tokens[bar + 1].rpartition(":")[2]
        is_constant = word[:1].isupper() or word[:1].isdigit() or "::" in tokens[bar + 1]
        if any(tokens[at - 1] in _RANGES or tokens[at + 1] in _RANGES for at in named):
            arm.doubt = RANGE
        elif not named and word not in _WRAPPERS:
            is_macro = word in (HIDDEN, "$") or tokens[bar + 2] == "!"
            arm.doubt = body.hidden_by(bar + 1) if is_constant or is_macro else arm.doubt
        taken = body.take(bar + 1, stop)
        arm.mentions += [
            each for each in taken if each.is_known or each.identifier not in _WRAPPERS
        ]
    return arm


def pattern_tests(body: Body) -> Iterator[Test]:
    """Read `matches!(subject, PATTERN)` and `let PATTERN = subject`."""
    tokens = body.tokens
    for at in tokens.positions(("matches", "let")):
        if tokens[at] == "let":
            start, end = at + 1, tokens.find(("=", ":"), at, body.statement(at)[1])
            subject = end + 1, tokens.find(("&&", "else"), end, body.statement(end)[1])
        elif tokens[at + 1] == "!":
            close = tokens.partner(at + 2)
            start = tokens.find((",",), at + 3, close) + 1
            end, subject = tokens.find(("if", ","), start, close), (at + 3, start - 1)
        else:
            continue
        if start < end and (arm := _pattern(body, start, end)).is_about_intrinsics:
            text = tokens.text(*subject).lstrip("*&")
            yield Test(at, end, text, tokens[at - 1] != "!", arm.mentions, arm.doubt)
