"""The pieces of C that a host file holds: checking them, and filling in their placeholders."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from ...model.words import with_underscores
from ...reading import expect
from ...reading.diagnostics import Mistake, listed, quoted
from ...reading.hints import pasted_in_scalar
from ...reading.nodes import Node, Scalar

NAMES = ("name", "NAME", "Name", "snake_name", "SNAKE_NAME")
"""The placeholders for a name. `Name` is as it is written; `snake_name` parts CamelCase's words."""

_PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")
_LITERAL = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
_COMMENT = re.compile(r"/\*.*?\*/")
_TOKEN = re.compile(r"[][(){}]|[^][(){}]+")
_POSTFIX = re.compile(r"(?:\w+|@)(?:@|(?:->|\.|::)\w+)*")
_VARIABLE = re.compile(r"(?<![\w.])(?<!->)[A-Za-z_]\w*")
_DECLARED_NAME = re.compile(r".*?\(\s*\*\s*(\w+)\s*\)\s*\(.*|.*[\s*&]([A-Za-z_]\w*)\s*(?:\[.*\])?")
_TYPE_WORDS = {"char", "short", "int", "long", "signed", "unsigned", "float", "double", "const"}


class Snippet(NamedTuple):
    """C text with placeholders, and where it is written."""

    text: str
    node: Scalar

    def has(self, *placeholders: str) -> bool:
        """Tell whether it has any of them."""
        return any(f"{{{word}}}" in self.text for word in placeholders)

    def fill(self, name: str = "", /, **values: object) -> str:
        """Fill it in, in parentheses unless it can stand as the operand of any operator."""
        words = with_underscores(name)
        forms = (name.lower(), name.upper(), name, words.lower(), words.upper())
        values |= dict(zip(NAMES, forms, strict=True))
        return _as_operand(_PLACEHOLDER.sub(lambda match: str(values[match[1]]), self.text))


class Parameter(NamedTuple):
    """A parameter of a generated function."""

    declaration: str
    name: str
    node: Node


def _outline(code: str) -> str:
    """Give `code` with an @ for each literal and each outermost pair of brackets."""
    kept: list[str] = []
    opened: list[int] = []
    for token in _TOKEN.findall(_LITERAL.sub("@", code)):
        if opened and kept[opened[-1]] + token in ("()", "[]", "{}"):
            kept[opened.pop() :] = "@"
            continue
        if token in ("(", "[", "{"):
            opened.append(len(kept))
        kept.append(token)
    return "".join(kept)


@cache
def _as_operand(code: str) -> str:
    return code if _POSTFIX.fullmatch(_outline(code)) else f"({code})"


@cache
def bare(code: str) -> str:
    """Take off the parentheses round a whole expression, unless they hold a comma operator."""
    inside = _outline(code[1:-1]) if code.startswith("(") and code.endswith(")") else ","
    return code if set(inside) & set(",()") else bare(code[1:-1])


def is_part_of(variable: str, code: str) -> bool:
    """Tell whether `code` is `variable` or a member of it, to which C can assign."""
    return bool(re.fullmatch(rf"{variable}(?:@|(?:->|\.)\w+)*", _outline(code))) and code[-1] != ")"


def variables(code: str) -> set[str]:
    """Give the identifiers of `code` that are not members of a struct."""
    return set(_VARIABLE.findall(_COMMENT.sub("", _LITERAL.sub("", code))))


def read_snippet(node: Node, *placeholders: str) -> Snippet:
    """Read C text. What would break the code around it is a mistake here, not the compiler's."""
    text = " ".join(line.strip() for line in expect.text(node).splitlines()).strip()
    assert isinstance(node, Scalar)
    if not text:
        raise expect.unexpected(node, "C text")
    code = _LITERAL.sub("", text)
    if not code.isascii() and (pasted := pasted_in_scalar(node)):
        raise pasted
    if ";" in code or "//" in code or "/*" in code:
        raise Mistake(node, "this goes inside other C, so it cannot have a ';' or a comment")
    if stray := re.search(r"""[][(){}"']""", _outline(text)):
        advice = "if it holds a comma or a '#', put the whole value in quotes"
        raise Mistake(node, f"the {stray[0]} in {quoted(text)} has no partner; {advice}")
    for word in _PLACEHOLDER.findall(text):
        if word not in placeholders:
            known = listed((f"{{{each}}}" for each in placeholders), last="or")
            advice = f"expected {known}" if known else "there is none here"
            raise Mistake(node, f"unknown placeholder {{{word}}}; {advice}")
    return Snippet(text, node)


def read_name_pattern(node: Node, *others: str) -> Snippet:
    """Read C text that must differ from one name to the next."""
    snippet = read_snippet(node, *NAMES, *others)
    if not snippet.has(*NAMES):
        raise Mistake(node, "this needs {name} or {NAME}, or it is the same for every name")
    return snippet


def read_parameter(node: Node) -> Parameter:
    """Read the declaration of one parameter."""
    declaration = read_snippet(node).text
    match = _DECLARED_NAME.fullmatch(declaration)
    name = match and (match[1] or match[2])
    if not name or name in _TYPE_WORDS or "," in _outline(declaration):
        raise expect.unexpected(node, "one C parameter with a name, such as 'const struct op *op'")
    if re.fullmatch(r"i\d+", name):
        raise Mistake(node, f"generated loops count with i0, i1 and so on; rename '{name}'")
    return Parameter(declaration, name, node)
