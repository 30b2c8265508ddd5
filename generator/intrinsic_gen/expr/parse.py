"""Parses an expression's text into a Python syntax tree.

The language differs from Python in its tokens: a keyword may follow a dot, `010` is ten, and lines
may break anywhere. Such tokens are masked with others of the same length before `ast` sees them,
so a node's column is still an offset into the text, and then put back into the tree.
"""

from __future__ import annotations

import ast
import re

from ..model.limits import MAX_EXPRESSION_BYTES, MAX_EXPRESSION_DEPTH
from ..reading.diagnostics import Mistake, quoted
from ..reading.expect import QUOTE_IT, parse_number, unexpected
from ..reading.hints import describe_character, pasted_in_scalar
from ..reading.literals import DECIMAL
from ..reading.nodes import Node, Place, Scalar

_TOKEN = re.compile(
    r"""(?P<space>\s+) | (?P<member>'[^'\n]*'|"[^"\n]*") | (?P<attribute>\.\s*[A-Za-z_]\w*)
      | (?P<number>\d[\d.]*[eE][-+]\d[\w.]* | \d[\w.]*) | (?P<word>\w+) | (?P<comment>\#.*)
      | (?P<operator>&&|\|\||[=!<>]=|.)""",
    re.VERBOSE | re.ASCII,
)
_GLUES_TO_STRING = re.compile(r"""['"].*|[bfru]{1,2}""", re.IGNORECASE)
_FOREIGN_OPERATORS = {
    "&&": "write 'and'",
    "||": "write 'or'",
    "!": "write 'not'",
    "=": "write '==' to compare",
    "?": "write 'a if condition else b'",
    "\\": "a line may break without it",
    "'": "the quote is never closed",
    '"': "the quote is never closed",
}


def parse(node: Node) -> ast.expr:
    """Return the tree of the expression that `node` holds."""
    if not isinstance(node, Scalar) or not node.text.strip():
        raise unexpected(node, "an expression", QUOTE_IT)
    if len(node.text) > MAX_EXPRESSION_BYTES:
        limit = MAX_EXPRESSION_BYTES >> 10
        raise Mistake(node, f"this expression is longer than the limit of {limit} KiB")
    return _Parser(node).parse()


def place_in(scalar: Scalar, offset: int) -> Place:
    """Return where a column of the tree stands in the file."""
    return scalar.place_within(len(scalar.text) - len(scalar.text.lstrip()) + offset)


class _Parser:
    def __init__(self, scalar: Scalar) -> None:
        self._scalar = scalar
        self._text = scalar.text.strip()
        self._constants: dict[int, int | float | str] = {}  # By where they start.
        self._attributes: dict[int | None, str] = {}  # By where they end.
        self._open_brackets = 0
        self._previous = ""

    def parse(self) -> ast.expr:
        masked = _TOKEN.sub(self._mask, self._text)
        try:
            tree = ast.parse(masked.rstrip(), mode="eval").body
        except SyntaxError as error:
            offset = error.offset - 1 if error.offset else len(masked) - 1
            cause = "" if error.msg.startswith("invalid syntax") else f": {error.msg}"
            raise Mistake(self._at(offset), f"cannot read this expression{cause}") from None
        except (RecursionError, MemoryError):
            raise self._too_deep(0) from None
        self._unmask(tree, 1)
        return tree

    def _at(self, offset: int) -> Place:
        return place_in(self._scalar, offset)

    def _too_deep(self, offset: int) -> Mistake:
        message = f"this expression is nested deeper than the limit of {MAX_EXPRESSION_DEPTH}"
        return Mistake(self._at(offset), message)

    def _mask(self, match: re.Match[str]) -> str:
        token, kind, start = match.group(), match.lastgroup, match.start()
        if kind == "space":
            return " " * len(token)
        if kind == "comment":
            return self._mask_comment(token, start)
        previous, self._previous = self._previous, token
        if kind == "attribute":
            self._attributes[match.end()] = token[1:].lstrip()
            return "." + "_" * (len(token) - 1)
        if kind == "number":
            self._constants[start] = self._number(token, start, previous == "-")
            return "0" * len(token)
        if kind == "member":
            # Python would join two strings, or take a letter before one for a prefix.
            if _GLUES_TO_STRING.fullmatch(previous):
                raise Mistake(self._at(start), "a comma or an operator is missing before this")
            self._constants[start] = token[1:-1]
            return "'" + "_" * (len(token) - 2) + "'"
        if kind == "operator":
            self._check_operator(token, start)
        return token

    def _mask_comment(self, token: str, start: int) -> str:
        # Any other style folds lines together, so the comment would swallow those after it.
        if "|" not in self._scalar.opening or not start:
            message = "a comment may only end a line of an expression that is a '|' block"
            raise Mistake(self._at(start), message)
        return " " * len(token)

    def _number(self, token: str, start: int, negated: bool) -> int | float:
        number = parse_number(token)
        if number is None and DECIMAL.fullmatch(token) and not token.isdigit():
            return float(token)
        if number is None:
            advice = "; quote it if it is a member's name" if token.isalnum() else ""
            message = f"{quoted(token)} is not a decimal or 0x number{advice}"
            raise Mistake(self._at(start), message)
        if number >= (1 << 64 if "x" in token.lower() else (1 << 63) + negated):
            raise Mistake(self._at(start), f"{token} is out of range for 64 bits")
        return number

    def _check_operator(self, token: str, start: int) -> None:
        if token in _FOREIGN_OPERATORS:
            message = f"unexpected {token} in an expression; {_FOREIGN_OPERATORS[token]}"
            raise Mistake(self._at(start), message)
        if not (token.isascii() and token.isprintable()):
            message = f"unexpected {describe_character(token)} in an expression"
            raise pasted_in_scalar(self._scalar) or Mistake(self._at(start), message)
        self._open_brackets += (token in "([{") - (token in ")]}")
        if self._open_brackets > MAX_EXPRESSION_DEPTH:
            raise self._too_deep(start)

    def _unmask(self, tree: ast.AST, depth: int) -> None:
        if isinstance(tree, ast.expr) and depth > MAX_EXPRESSION_DEPTH:
            raise self._too_deep(tree.col_offset)
        if isinstance(tree, ast.Attribute):
            tree.attr = self._attributes[tree.end_col_offset]
            self._unmask(tree.value, depth + 1)
        elif isinstance(tree, ast.Constant):
            tree.value = self._constants.get(tree.col_offset, tree.value)
        else:
            depth += len(getattr(tree, "generators", ()))  # Each `for` nests what follows it.
            for child in ast.iter_child_nodes(tree):
                self._unmask(child, depth + isinstance(child, ast.expr))
