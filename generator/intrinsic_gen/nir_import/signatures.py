"""Puts what the probe found into the terms of the definition language, as data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Data = dict[str, Any]

_OPAQUE_TYPES = {1: "opaque", 2: "opaque_pair"}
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


def index_type(index: Data) -> str:
    built_in = _BUILT_IN_TYPES.get(index["c_type"]) if index["words"] == 1 else None
    return built_in or _OPAQUE_TYPES[index["words"]]


def index_notes(tables: Data) -> dict[str, Data]:
    """Give what Mesa's scripts need of each index: its C type, and its place among them all."""
    return {
        name: {"c_type": index["c_type"], "position": position} if index["c_type"] else {}
        for position, (name, index) in enumerate(tables["indices"].items())
    }


def opaque_types(used: set[str]) -> Data:
    return {
        name: {
            "doc": f"{32 * words} bits whose meaning is left to Mesa's C code.",
            "bits": {"all": hex((1 << 32 * words) - 1)},
        }
        for words, name in _OPAQUE_TYPES.items()
        if name in used
    }


def flags_of(tables: Data) -> Data:
    names = {flag for intrinsic in tables["intrinsics"] for flag in intrinsic["flags"]}
    return {name: f"NIR_INTRINSIC_{name}" for name in sorted(names)}


def numbered_sources(intrinsic: Data) -> list[str]:
    return [f"src{position}" for position in range(len(intrinsic["srcs"]))]


def signature(intrinsic: Data, source_names: Sequence[str]) -> Data:
    """Give every key of an entry, the empty ones too."""
    sources = zip(source_names, intrinsic["srcs"], strict=True)
    stray_sizes = intrinsic["bit_sizes"] if intrinsic["dest"] is None else []
    return {
        "srcs": [{name: _COMPONENTS.get(count, count)} for name, count in sources],
        "dest": _dest(intrinsic, source_names),
        "indices": intrinsic["indices"],
        "flags": intrinsic["flags"],
        # Mesa gives bit sizes to a few intrinsics that have no result.
        "notes": {"bit_sizes": ", ".join(map(str, stray_sizes))} if stray_sizes else {},
    }


def _dest(intrinsic: Data, source_names: Sequence[str]) -> object:
    components = _COMPONENTS.get(intrinsic["dest"], intrinsic["dest"])
    if components is not None and intrinsic["bit_size_src"] is not None:
        return {"components": components, "bit_size_of": source_names[intrinsic["bit_size_src"]]}
    if components is not None and intrinsic["bit_sizes"]:
        return {"components": components, "bit_sizes": intrinsic["bit_sizes"]}
    return components


def given(entry: Data) -> Data:
    """Leave out the keys that say nothing."""
    return {key: value for key, value in entry.items() if value}
