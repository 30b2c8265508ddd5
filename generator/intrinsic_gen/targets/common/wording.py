"""The words of the validator's and the parser's faults, which are the same in every language.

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
    # An operand's type, where no value type names it.
    "vector": "{components:d} x ",
    "sized": "{size:d}-bit ",
    "no_class": "value",
    # The operand, `is`, its type, `must_be`, the type that it needs, and the model if there is one.
    "is": " is ",
    "must_be": ", but must be ",
    "model": "{noun} {position:d}",
    "as_model": ", as ",
    "model_is": " is",
    "to_match": ", to match ",
    # `at_byte`, then one of `PARSE_FAULTS`.
    "at_byte": "at byte {offset:d}: ",
    "unknown_name": "expected the name of an intrinsic",
    "unknown_index": "{op} has no such index",
    "repeated_index": "index {index} of {op} is given twice",
    "missing_value": "index {index} of {op} lacks a value",
    "bad_value": "this is not a value for index {index} of {op}",
    "out_of_range": "this is out of range for index {index} of {op}",
    "extra_text": "{op} takes no further value",
    "no_room": "there is no room for the index words of {op}",
}
PARSE_FAULTS = (
    "unknown_name",
    "unknown_index",
    "repeated_index",
    "missing_value",
    "bad_value",
    "out_of_range",
    "extra_text",
    "no_room",
)
"""The kinds, in order. A phrase's `op` and `index` are spellings, which the text's author typed."""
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
