"""Lines of C: indenting, wrapping and the heads of functions."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from .snippets import variables

WIDTH = 100
INDENT = "    "


def indented(lines: Iterable[str]) -> list[str]:
    """Move lines in by one step."""
    return [INDENT + line if line else line for line in lines]


def wrapped(text: str) -> str:
    """Break each line that is still too long at its spaces, unless it may hold a string."""
    lines = []
    for line in text.split("\n"):
        if len(line) <= WIDTH or '"' in line or "'" in line:
            lines.append(line)
            continue
        margin = " " * (len(line) - len(line.lstrip())) + 2 * INDENT
        lines += textwrap.wrap(
            line, WIDTH, subsequent_indent=margin, break_long_words=False, break_on_hyphens=False
        )
    return "\n".join(lines)


def prototype(result: str, name: str, parameters: Iterable[str]) -> str:
    """Write a function's head, with its parameters lined up if they need several lines."""
    lines = [f"{result}{'' if result.endswith('*') else ' '}{name}("]
    margin = " " * len(lines[0])
    for parameter in parameters:
        if lines[-1].endswith(",") and len(lines[-1]) + len(parameter) + 3 > WIDTH:
            lines.append(margin)
        lines[-1] += f"{' ' if lines[-1].endswith(',') else ''}{parameter},"
    return "\n".join(lines)[:-1] + ")"


def defined(head: str, body: Iterable[str]) -> str:
    """Write a whole function."""
    return "\n".join([head, "{", *indented(body), "}"])


def unused(parameters: Iterable[str], body: Iterable[str]) -> list[str]:
    """Give the statements that keep a compiler quiet about parameters that `body` does not name."""
    named = variables("\n".join(body))
    return [f"(void){name};" for name in parameters if name not in named]
