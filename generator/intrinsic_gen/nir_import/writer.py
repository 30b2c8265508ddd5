"""Writes the probe's tables as YAML that a person can go on editing.

The probe has checked every name, and definitions read scalars as text, so nothing needs quoting.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ..targets.common.prose import one_line

_HEADER = """\
# Imported from Mesa's nir_intrinsics.py by `intrinsic-gen import-nir`.
#
# That file has no source names, docs, enum members or rules. `outline` tells `intrinsic-gen diff`
# not to miss them; delete it once this is a database that you maintain.
format: 1
name: nir
prefix: intr
outline: true
"""
_OPAQUE = """\
types:
  opaque:
    doc: A 32-bit word whose meaning is left to Mesa's C code.
    bits: {all: 0xffffffff}
"""
_FACTS = {
    "sysval": "{type: bool, default: false, doc: Defined as a system value.}",
    "variables": "{type: uint32, default: 0, doc: How many variables it takes besides sources.}",
}
_BUILT_IN_TYPES = {
    "bool": "bool",
    "int": "int32",
    "int32_t": "int32",
    "unsigned": "uint32",
    "unsigned int": "uint32",
    "uint8_t": "uint8",
    "uint16_t": "uint16",
    "uint32_t": "uint32",
}
_COMPONENTS = {0: "vec", -1: "any"}


def write_definitions(tables: dict[str, Any]) -> str:
    """Give the text of a whole database, with the intrinsics in Mesa's order."""
    intrinsics, indices = tables["intrinsics"], tables["indices"]
    flags = sorted({flag for intrinsic in intrinsics for flag in intrinsic["flags"]})
    facts = [name for name in _FACTS if any(intrinsic[name] for intrinsic in intrinsics)]
    sections = [
        _HEADER,
        _section("flags", [f"{flag}: NIR_INTRINSIC_{flag}" for flag in flags]),
        _OPAQUE if set(indices.values()) - _BUILT_IN_TYPES.keys() else "",
        _section("indices", [f"{name}: {_index(c_type)}" for name, c_type in indices.items()]),
        _section("facts", [f"{name}: {_FACTS[name]}" for name in facts]),
        _section("intrinsics", [line for each in intrinsics for line in _intrinsic(each)]),
    ]
    return "\n".join(filter(None, sections))


def _section(name: str, lines: list[str]) -> str:
    return f"{name}:\n" + "".join(f"  {line}\n" for line in lines) if lines else ""


def _index(c_type: str | None) -> str:
    if c_type is None:
        return "{type: opaque}"
    if c_type in _BUILT_IN_TYPES:
        return f"{{type: {_BUILT_IN_TYPES[c_type]}}}"
    doc = json.dumps(f"In C, {one_line(c_type)}.", ensure_ascii=False)
    return f"{{type: opaque, doc: {doc}}}"


def _intrinsic(intrinsic: dict[str, Any]) -> Iterator[str]:
    srcs = [f"src{n}: {_COMPONENTS.get(count, count)}" for n, count in enumerate(intrinsic["srcs"])]
    facts = [f"{name}: {json.dumps(intrinsic[name])}" for name in _FACTS if intrinsic[name]]
    body = {
        "srcs": _flow("[]", srcs),
        "dest": _dest(intrinsic),
        "indices": _flow("[]", intrinsic["indices"]),
        "flags": _flow("[]", intrinsic["flags"]),
        "facts": _flow("{}", facts),
    }
    yield f"{intrinsic['name']}:" + ("" if any(body.values()) else " {}")
    yield from (f"  {key}: {value}" for key, value in body.items() if value)


def _dest(intrinsic: dict[str, Any]) -> str:
    """Mesa gives bit sizes to a few intrinsics that have no result; those are dropped."""
    if intrinsic["dest"] is None:
        return ""
    components = _COMPONENTS.get(intrinsic["dest"], intrinsic["dest"])
    if intrinsic["bit_size_src"] is not None:
        return f"{{components: {components}, bit_size_of: src{intrinsic['bit_size_src']}}}"
    if intrinsic["bit_sizes"]:
        return f"{{components: {components}, bit_sizes: {_flow('[]', intrinsic['bit_sizes'])}}}"
    return str(components)


def _flow(brackets: str, items: Iterable[object]) -> str:
    """Write a list or mapping on one line, or nothing if it is empty."""
    text = ", ".join(map(str, items))
    return text and f"{brackets[0]}{text}{brackets[1]}"
