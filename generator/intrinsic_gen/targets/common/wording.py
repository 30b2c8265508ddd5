"""The words of the validator's faults, which are the same in every language.

A fault is written piece by piece, as C and Rust cannot build a string. A template asks for a piece
with `say("like", expected="code")`, and gets its language's format string and arguments.
"""

from __future__ import annotations

import re
from collections.abc import Callable

# `{name:d}` is a number, and any other hole is text.
PHRASES = {
    "no_opcode": "no intrinsic has the opcode {opcode:d}",
    "source": "source",
    "result": "result",
    "only_result": "the result",
    "operand": "{noun} {position:d} ({name})",
    "count": "has {found:d} {noun}{plural}, but must have {bound}{expected:d}",
    "at_least": "at least ",
    "at_most": "at most ",
    "components": " has {found:d} component{plural}, but must have ",
    "some": "at least 1",
    "width": "{expected:d}, the call's width",
    "bit_size": " has bit size {found:d}, but must have ",
    "like": "{expected:d}, like ",
    "or": " or ",
    "reading": "{name} is ",
    "index": "index ",
    "allowed": ", but {allowed}",
    "check": "{message} (check {check}",
}
_HOLE = re.compile(r"\{(\w+)(:d)?\}")

Hole = Callable[[str, bool], tuple[str, str | None]]
"""From code and whether it is a number, to a placeholder and the argument that it needs."""


def speaker(hole: Hole) -> Callable[..., str]:
    """Make one language's `say`."""

    def say(phrase: str, /, **codes: str) -> str:
        arguments = []

        def placeholder(match: re.Match[str]) -> str:
            text, argument = hole(codes[match[1]], bool(match[2]))
            arguments.extend([argument] if argument else [])
            return text

        return ", ".join([f'"{_HOLE.sub(placeholder, PHRASES[phrase])}"', *arguments])

    return say
