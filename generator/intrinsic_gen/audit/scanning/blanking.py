"""Overwrites comments and literals with spaces, so that what they hold is not taken for code."""

from __future__ import annotations

import re

from .lists import Span

_C = re.compile(
    r"""//(?:[^\n\\]+|\\[ \t]*\n?)* | /\*.*?(?:\*/|\Z)
      | "(?<=R")([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)
      | "(?:[^"\\\n]+|\\[ ]?\n|\\.)*"? | '(?<![0-9A-F]')(?:\\.|[^'\\\n]){1,8}'""",
    re.VERBOSE | re.DOTALL,
)
_RUST = re.compile(
    r"""//[^\n]* | /\* | \b[bc]?r(\#{0,255})".*?(?:"\1|\Z)
      | "(?:[^"\\]+|\\.)*"? | '(?:\\.[^'\n]{0,8}|[^'\\])'""",
    re.VERBOSE | re.DOTALL,
)
_COMMENT_BRACKET = re.compile(r"/\*|\*/")


def blank(text: str, is_rust: bool) -> tuple[str, list[Span]]:
    """Give the code, in which a literal is a lone `"`, and where the comments were."""
    search = (_RUST if is_rust else _C).search
    pieces: list[str] = []
    comments: list[Span] = []
    end = 0
    while found := search(text, end):
        start = found.start()
        pieces.append(text[end:start])
        end = _end_of_nested_comment(text, start) if found[0] == "/*" else found.end()
        is_comment = text[start] == "/"
        if is_comment:
            comments.append((start, end))
        pieces.append(("" if is_comment else '"').ljust(end - start))
    return "".join([*pieces, text[end:]]), comments


def _end_of_nested_comment(text: str, start: int) -> int:
    depth = 0
    for bracket in _COMMENT_BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "/*" else -1
        if not depth:
            return bracket.end()
    return len(text)
