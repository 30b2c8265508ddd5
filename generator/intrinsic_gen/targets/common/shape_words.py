"""An exported operand's shape in words, for the targets that people read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...model.spelling import show


def shape_words(operand: dict[str, Any], code: Callable[[str], str] = str) -> str:
    """`code` marks up a name or a value."""
    return "; ".join(_parts(operand, code))


def _parts(operand: dict[str, Any], code: Callable[[str], str]) -> Iterator[str]:
    count = operand["components"]
    words = {"vec": "as wide as the call", "any": "any width", 1: "1 component"}
    yield words.get(count, f"{count} components")
    if operand["bit_sizes"]:
        yield f"bit size {' or '.join(map(str, operand['bit_sizes']))}"
    if "bit_size_of" in operand:
        yield f"the bit size of {code(operand['bit_size_of'])}"
    if "optional" in operand:
        yield "optional"
    if "count" in operand:
        yield "any number of them"
    for name, value in operand.get("facts", {}).items():
        yield f"{code(name)} is {code(show(value))}"
