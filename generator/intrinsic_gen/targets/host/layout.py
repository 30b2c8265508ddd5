"""Lines of C: indenting, and the heads of functions."""

from __future__ import annotations

from collections.abc import Iterable

from ..common.layout import WIDTH
from .snippets import variables

INDENT = "    "


def indented(lines: Iterable[str]) -> list[str]:
    """Move lines in by one step."""
    return [INDENT + line if line else line for line in lines]


def declared(c_type: str, name: str) -> str:
    """Write a declaration."""
    return f"{c_type}{'' if c_type.endswith('*') else ' '}{name}"


def prototype(result: str, name: str, parameters: Iterable[str]) -> str:
    """Write a function's head, with its parameters lined up if they need several lines."""
    lines = [f"{declared(result, name)}("]
    margin = " " * len(lines[0])
    for parameter in list(parameters) or ["void"]:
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
