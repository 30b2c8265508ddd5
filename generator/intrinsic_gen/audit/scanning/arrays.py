"""Reads the intrinsics that are written out as the elements, keys or rows of an initialiser."""

from __future__ import annotations

from .body import Body
from .tokens import CLOSERS, OPENERS, Tokens, is_word

# Two arguments are more often the old and the new than a list.
_FEWEST_ARGUMENTS = 3
_DEEPEST_ROW = 4


def drop_declarations(body: Body) -> None:
    """Forget the names in an `enum` or a `use`: to declare an intrinsic is not to handle it."""
    tokens = body.tokens
    for keyword in tokens.positions(("enum", "use", "using")):
        end = body.statement(keyword)[1]
        if not {"=", "(", ")"}.intersection(tokens.texts[keyword:end]):
            body.take(keyword, tokens.after(end))


def read_arrays(body: Body, is_rust: bool) -> None:
    tokens, bracket = body.tokens, "[" if is_rust else "{"
    groups: dict[int, list[int]] = {}
    for at, mention in body.mentions.items():
        before, after = tokens[at - 1], tokens[at + 1]
        is_key = (before, after, tokens[at + 2]) == ("[", "]", "=") and tokens[at - 2] in ("{", ",")
        is_element = (before == "," or before in OPENERS) and (after == "," or after in CLOSERS)
        if is_key or (is_element and (mention.is_known or before != "(")):
            groups.setdefault(_outermost_row(tokens, at - is_key, bracket), []).append(at)
    for opener, places in groups.items():
        known = sum(body.mentions[at].is_known for at in places)
        fewest = {"(": _FEWEST_ARGUMENTS, bracket: 1}.get(tokens[opener])
        if fewest and known >= fewest and not _is_subscript(tokens, opener):
            mentions = [body.mentions.pop(at) for at in places]
            start = min(body.statement(opener)[0], opener)
            whole = body.new_list("array", start, places[-1], mentions)
            whole.start = tokens.offset(opener)
            body.add(opener, whole, [])


def _is_subscript(tokens: Tokens, opener: int) -> bool:
    before = tokens[opener - 1]
    is_value = before in (")", "]") or (is_word(before) and before not in ("in", "if", "return"))
    return tokens[opener] == "[" and is_value


def _outermost_row(tokens: Tokens, at: int, bracket: str) -> int:
    opener = tokens.enclosing(at)
    for _ in range(_DEEPEST_ROW):
        outer = tokens.enclosing(opener)
        if tokens[opener - 1] not in (",", bracket) or tokens[outer] != bracket:
            break
        opener = outer
    return opener
