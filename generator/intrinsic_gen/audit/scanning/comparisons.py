"""Reads chains of comparisons, and the ladders of `if` statements that go on testing one value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .body import Body
from .lists import RANGE, HandList, Mention, Span
from .tokens import CLOSERS, HIDDEN, OPENERS, Tokens, is_word

_EQUALITIES = ("==", "!=")
_ORDERINGS = ("<", "<=", ">", ">=")
_CASTS = ("static_cast", "int", "unsigned", "Some")
_BESIDE_AN_OPERAND = frozenset(
    ("&&", "||", ",", "=", "?", ":", ";", "{", "}", "=>", "|", "", "return", "if", "else", "while")
).union(_EQUALITIES, _ORDERINGS)
_LONGEST_OPERAND = 64


class Test(NamedTuple):
    """One comparison, or one pattern."""

    first: int
    last: int
    subject: str
    is_positive: bool
    mentions: list[Mention]
    doubt: str = ""


class _Chain(NamedTuple):
    """The tests of one subject in one statement."""

    statement: Span
    tests: list[Test]

    @property
    def subject(self) -> str:
        return self.tests[0].subject

    @property
    def is_lone(self) -> bool:
        return len(self.tests) == len(self.tests[0].mentions) == 1


def comparisons(body: Body) -> Iterator[Test]:
    tokens = body.tokens
    for at, mention in list(body.mentions.items()):
        if not mention.is_known and tokens[at + 1] in ("(", "[", ".", "->", "*", "&", "!"):
            continue
        first, last = _with_casts(tokens, at)
        before, after = tokens[first - 1], tokens[last + 1]
        is_template_argument = before in ("<", ",") and after in (">", ">>", ",")
        operators = _EQUALITIES if is_template_argument else _EQUALITIES + _ORDERINGS
        if before in operators:
            operator, start = before, _operand_start(tokens, first - 1)
            first, subject = start, tokens.text(start, first - 1)
        elif after in operators:
            operator, end = after, _operand_end(tokens, last + 2)
            last, subject = end - 1, tokens.text(last + 2, end)
        elif mention.is_known and (before in ("-", "..", "..=") or after in ("+", "..", "..=")):
            operator, subject = "<", ""
        else:
            continue
        if operator in _EQUALITIES or mention.is_known:
            del body.mentions[at]
            doubt = "" if operator in _EQUALITIES else RANGE
            yield Test(first, last, subject.lstrip("*&"), operator != "!=", [mention], doubt)


def _with_casts(tokens: Tokens, at: int) -> Span:
    """Widen a name to take in the parentheses and casts around it."""
    first = last = at
    for _ in range(8):
        before = tokens[first - 1]
        if tokens[last + 1] == "as":
            last += 2
        elif before in ("&", "::") and not is_word(tokens[first - 2]):
            first -= 1
        elif before == ")" and tokens[tokens.partner(first - 1) - 1] not in ("if", "while"):
            first = tokens.partner(first - 1)
        elif before != "(" or tokens[last + 1] != ")":
            break
        elif tokens[first - 2] == ">" and tokens[first - 5] in _CASTS:
            first, last = first - 5, last + 1
        elif tokens[first - 2] in _CASTS or not is_word(tokens[first - 2]):
            first, last = first - 1 - (tokens[first - 2] in _CASTS), last + 1
    return first, last


def _operand_start(tokens: Tokens, operator: int) -> int:
    at = operator
    while at > operator - _LONGEST_OPERAND and tokens[at - 1] not in OPENERS:
        if tokens[at - 1] == ">" and tokens[at - 4] in _CASTS:
            at -= 4
        elif tokens[at - 1] in _BESIDE_AN_OPERAND:
            break
        else:
            at = tokens.partner(at - 1) if tokens[at - 1] in CLOSERS else at - 1
    return at


def _operand_end(tokens: Tokens, start: int) -> int:
    return tokens.find(_BESIDE_AN_OPERAND | CLOSERS, start, start + _LONGEST_OPERAND)


def read_chains(body: Body, tests: Iterable[Test]) -> None:
    chains: dict[tuple[Span, str], _Chain] = {}
    for test in sorted(tests, key=lambda test: test.first):
        statement = body.statement(test.first)
        chains.setdefault((statement, test.subject), _Chain(statement, [])).tests.append(test)
    ladders: list[list[_Chain]] = []
    awaited: dict[tuple[int, str], list[_Chain]] = {}
    for chain in chains.values():
        start = chain.statement[0]
        ladder = awaited.get((start, chain.subject))
        # Without `else`, only a row of single tests is plainly one list.
        is_row = bool(ladder and ladder[-1].is_lone and chain.is_lone)
        if not ladder or not (is_row or body.tokens[start] == "else"):
            ladders.append(ladder := [])
        ladder.append(chain)
        if _is_condition(body.tokens, chain):
            awaited[body.tokens.after(chain.statement[1]), chain.subject] = ladder
    for ladder in ladders:
        _add_ladder(body, ladder)


def _is_condition(tokens: Tokens, chain: _Chain) -> bool:
    start = chain.statement[0]
    return "if" in (tokens[start], tokens[start + 1])


def _add_ladder(body: Body, ladder: list[_Chain]) -> None:
    first = ladder[0]
    arms = [_arm(body, chain) for chain in ladder]
    for chain, arm in zip(ladder[1:], arms[1:], strict=True):
        arm.head = body.tokens.offset(chain.statement[0]), arm.head[1]
    whole = body.new_list("chain", first.statement[0], first.tests[-1].last, [])
    whole.start, whole.subject = arms[0].start, first.subject
    body.add(first.tests[0].first, whole, arms)
    for chain, arm in zip(ladder, arms, strict=True):
        start, end = chain.statement
        is_plain = _is_condition(body.tokens, chain) and _is_only_alternatives(body.tokens, chain)
        if is_plain and body.tokens[end] == "{" and start < end:
            body.add_branch(whole, (end, body.tokens.partner(end)), arm.mentions)


def _is_only_alternatives(tokens: Tokens, chain: _Chain) -> bool:
    """Tell whether the condition holds for the intrinsics that it names and no others."""
    texts = tokens.texts[slice(*chain.statement)]
    is_positive = all(test.is_positive for test in chain.tests) and "!" not in texts
    return is_positive and texts.count("||") == len(chain.tests) - 1


def _arm(body: Body, chain: _Chain) -> HandList:
    tests = chain.tests
    mentions = [mention for test in tests for mention in test.mentions]
    arm = body.new_list("arm", tests[0].first, tests[-1].last, mentions)
    arm.doubt = next((test.doubt for test in tests if test.doubt), "")
    if len({test.is_positive for test in tests}) > 1:
        arm.doubt = arm.doubt or "it mixes '==' with '!='"
    arm.doubt = arm.doubt or _other_test(body, chain)
    return arm


def _other_test(body: Body, chain: _Chain) -> str:
    """Look for a test of the same subject that names no intrinsic, and so may stand for any."""
    tokens = body.tokens
    understood = {at for test in chain.tests for at in range(test.first, test.last + 1)}
    start, end = chain.statement
    reach = range(max(start, chain.tests[0].first - 200), min(end, chain.tests[-1].last + 200))
    for at in reach:
        if at in understood:
            continue
        text, after = tokens[at], tokens.after(at + 1)
        if text == HIDDEN:
            return body.hidden_by(at)
        is_comparison = text in _EQUALITIES + _ORDERINGS
        if is_comparison and tokens.text(_operand_start(tokens, at), at) == chain.subject:
            return body.hidden_by(at + 1) if text in _EQUALITIES else RANGE
        is_call = is_word(text) and tokens[at + 1] == "("
        is_alternative = "||" in (tokens[at - 1], tokens[after]) or tokens[at - 1] == "!"
        if is_call and is_alternative and tokens.text(at + 1, after) == chain.subject:
            return f"it leaves some intrinsics to {text}()"
    return ""
