"""An exported intrinsic's operands in words, for the targets that people read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from ...model.shape_keys import SHAPE_KEYS
from ...model.spelling import show


def shape_words(operand: dict[str, Any], code: Callable[[str], str] = str) -> str:
    """`code` marks up a name or a value."""
    return "; ".join(_parts(operand, code))


def value_type_words(value_type: dict[str, Any]) -> str:
    width = ["as wide as the call"] if "vec" in value_type else []
    phrases = {"class": "{}", "components": "width {}", "bit_size": "bit size {}"}
    return "; or ".join(
        ", ".join([*(phrases[part].format(value) for part, value in pattern.items()), *width])
        or "anything"
        for pattern in value_type["patterns"]
    )


def index_type(index: dict[str, Any]) -> str:
    return f"{index['type']}[{index['count']}]" if "count" in index else str(index["type"])


def written_order(entry: dict[str, Any]) -> list[str]:
    """Name the sources and the indices as they are written together."""
    names = [source["name"] for source in entry["srcs"]]
    for index in entry["indices"]:
        position = entry.get("order", {}).get(index, len(names))
        names[position:position] = [index]
    return names


def _parts(operand: dict[str, Any], code: Callable[[str], str]) -> Iterator[str]:
    if "type" in operand:  # It says all that the components and the bit sizes do.
        yield code(operand["type"]["written"])
    else:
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
