"""An exported operand's shape in words, for the targets that people read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...model.shape_keys import SHAPE_KEYS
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
    for key in SHAPE_KEYS:
        if key.key in operand:
            yield key.phrase.format(code(str(operand[key.key])))
    for name, value in operand.get("facts", {}).items():
        yield f"{code(name)} is {code(show(value))}"
