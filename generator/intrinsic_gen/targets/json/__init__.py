"""The JSON export, which `intrinsic-info` and `diff` read.

Each section and each intrinsic has a line of its own, so that a reader can find one without
parsing the rest and a change shows as a small diff.
"""

from __future__ import annotations

import json

from ...model.database import Database
from ..common.fingerprint import fingerprint
from .declarations import Object, given, rules, vocabulary
from .digest import usual
from .entries import Entries

__all__ = ["FORMAT", "Object", "export", "render"]

FORMAT = 1
_HEAD = ("format", "name", "prefix", "fingerprint", "outline")


def render(database: Database) -> dict[str, str]:
    """Give the export's file."""
    sections = export(database)
    encode = json.JSONEncoder(check_circular=False, allow_nan=False).encode
    entries = ",\n".join(map(encode, sections.pop("intrinsics")))
    head = {key: sections.pop(key) for key in _HEAD}
    lines = [encode(head)[:-1]]
    lines += [f'"{key}": {encode(section)}' for key, section in sections.items()]
    lines.append(f'"intrinsics": [\n{entries}\n]}}\n')
    return {f"{database.prefix}_intrinsics.json": ",\n".join(lines)}


def export(database: Database) -> Object:
    """Give the export as plain data. Equal parts may be one object: do not change it."""
    exporter = Entries(database)
    entries = [exporter.entry(op) for op in database.intrinsics]
    return {
        "format": FORMAT,
        "name": database.name,
        "prefix": database.prefix,
        "fingerprint": fingerprint(database),
        "outline": database.outline,
        **given(interface=database.has_full_interface and "full", scalar=database.is_scalar),
        **vocabulary(database),
        **rules(database),
        "usual": usual(entries),
        "reasons": exporter.reasons,
        "nodes": exporter.nodes.in_order,
        "intrinsics": entries,
    }
