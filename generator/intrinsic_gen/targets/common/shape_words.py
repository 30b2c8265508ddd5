"""An exported intrinsic's operands in words, for the targets that people read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...model.shape_keys import SHAPE_KEYS
from ...model.spelling import show


def shape_words(operand: dict[str, Any], code: Callable[[str], str] = str) -> str:
    """`code` marks up a name or a value."""
    return "; ".join(_parts(operand, code))


def written_order(entry: dict[str, Any]) -> list[str]:
    """Name the sources and the indices as they are written together."""
    names = [source["name"] for source in entry["srcs"]]
    for index in entry["indices"]:
        position = entry.get("order", {}).get(index, len(names))
        names[position:position] = [index]
    return names


def _parts(operand: dict[str, Any], code: Callable[[str], str]) -> Iterator[str]:
    count = operand["components"]
    words = {"vec": "as wide as the call", "any": "any width", 1: "1 component"}
    if "type" in operand:  # It gives the bit sizes, and any count of components.
        yield code(operand["type"]["written"])
        if count == "vec":
            yield words[count]
    else:
        yield words.get(count, f"{count} components")
        if operand["bit_sizes"]:
            yield f"bit size {' or '.join(map(str, operand['bit_sizes']))}"
    for key in SHAPE_KEYS:
        if key.key in operand:
            yield key.phrase.format(code(str(operand[key.key])))
    for name, value in operand.get("facts", {}).items():
        yield f"{code(name)} is {code(show(value))}"
