"""Makes a whole database of Mesa's tables alone: signatures, with no facts or rules."""

from __future__ import annotations

from .signatures import (
    Data,
    flags_of,
    given,
    index_notes,
    index_type,
    numbered_sources,
    opaque_types,
    signature,
)

HEADER = """\
# Imported from Mesa's nir_intrinsics.py by `intrinsic-gen import-nir`.
#
# That file has no source names, docs, enum members or rules. `outline` tells `intrinsic-gen diff`
# not to miss them; delete it once this is a database that you maintain.
"""
_FACTS = {
    "sysval": {"type": "bool", "default": False, "doc": "Defined as a system value."},
    "variables": {
        "type": "uint32",
        "default": 0,
        "doc": "How many variables it takes besides sources.",
    },
}


def outline(tables: Data) -> Data:
    """Give the database, with the intrinsics in Mesa's order."""
    intrinsics, notes = tables["intrinsics"], index_notes(tables)
    indices = {
        name: given({"type": index_type(index), "notes": notes[name]})
        for name, index in tables["indices"].items()
    }
    return {
        "format": 1,
        "name": "nir",
        "prefix": "intr",
        "outline": True,
        "flags": flags_of(tables),
        "types": opaque_types({index["type"] for index in indices.values()}),
        "indices": indices,
        "facts": {name: fact for name, fact in _FACTS.items() if any(e[name] for e in intrinsics)},
        "intrinsics": {each["name"]: _entry(each) for each in intrinsics},
    }


def _entry(intrinsic: Data) -> Data:
    facts = given({name: intrinsic[name] for name in _FACTS})
    return given(signature(intrinsic, numbered_sources(intrinsic)) | {"facts": facts})
