"""Writes definitions as YAML that a person can go on editing: a line for each key of an entry."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from .signatures import Data

_WIDTH = 100
# Definitions read every scalar as text, so only YAML's own signs need quotes.
_PLAIN = re.compile(r"\w([\w .'/-]*[\w.])?", re.ASCII)


def write_definitions(database: Data) -> str:
    """Give the text, with a blank line before each section, and no empty section."""
    parts = (
        "\n" * isinstance(value, dict) + "".join(f"{line}\n" for line in _lines(key, value, ""))
        for key, value in database.items()
        if value
    )
    return "".join(parts)


def _lines(key: str, value: object, indent: str) -> Iterator[str]:
    line, inner = f"{indent}{key}: {_flow(value)}", indent + "  "
    if isinstance(value, dict) and (not indent or len(line) > _WIDTH or _is_entry(value)):
        yield f"{indent}{key}:"
        for name, part in value.items():
            yield from _lines(name, part, inner)
    elif isinstance(value, list) and len(line) > _WIDTH:
        yield f"{indent}{key}:"
        yield from (f"{inner}- {_flow(item, in_list=True)}" for item in value)
    else:
        yield line


def _is_entry(mapping: Data) -> bool:
    return not mapping.keys().isdisjoint(("srcs", "dest", "indices", "flags"))


def _flow(value: object, in_list: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_flow(item, in_list=True) for item in value)}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{key}: {_flow(part)}" for key, part in value.items())
        return pairs if in_list and len(value) == 1 else f"{{{pairs}}}"
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return value
    return json.dumps(value, ensure_ascii=False)
