"""How Markdown spells a user's text, so that CommonMark and GitHub show it as it was written."""

from __future__ import annotations

import re

from ..common.prose import one_line

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_MARKUP = re.compile(
    r"""[\\`*\[\]|~$@{}\#]
    | (?<![^\W_])_ | _(?![^\W_])  # An underscore inside a word is not emphasis.
    | :(?=\S) | (?<=www)\.        # Bare links and emoji.
    | ^[-+=:]                     # What opens a block.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^\d+(?=[.)])")


def text(prose: str) -> str:
    """Write text on one line, fit for a paragraph, a list's item or a table's cell."""
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(prose)).translate(_ENTITIES)
    return _LIST_NUMBER.sub(r"\g<0>\\", escaped)


def paragraphs(prose: str) -> str:
    """Write text, keeping its blank lines."""
    return "\n\n".join(filter(None, map(text, re.split(r"\n\s*\n", prose))))


def code(source: object) -> str:
    """Write a name, a value, an expression or a spelling, which may hold backticks."""
    line = one_line(str(source))
    if "`" not in line:
        return f"`{line}`"
    fence = "`" * (max(map(len, re.findall("`+", line))) + 1)
    return f"{fence} {line} {fence}"


def link(name: str, noun: str) -> str:
    """Link to the heading `Noun name`. No two names of a kind differ only by case."""
    return f"[`{name}`](#{noun}-{name.lower()})"
