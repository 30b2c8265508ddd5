"""Tells whether two spellings of a value mean the same.

A new member may change how an old number is spelt, and a new field how a packed value is, though
no program could tell.
"""

from __future__ import annotations

from typing import Any

from ..model.database import SCALAR_TYPES
from ..model.spelling import plain_expression
from ..model.values import bounds
from ..targets.json import Object
from .changes import Pair

BUILT_IN = {type_.name: type_ for type_ in SCALAR_TYPES}


class Values:
    """Compares the values of two databases."""

    def __init__(self, databases: Pair) -> None:
        self._databases = databases
        self._readers = [_Reader(side.get("types", {})) for side in databases]

    def number(self, type_name: str, value: Any) -> int | None:
        """Give a constant of either side as the new side numbers it, where it can."""
        old, new = (reader.number(type_name, value) for reader in self._readers)
        return old if new is None else new

    def moved(self, section: str, name: str, old: Any, new: Any) -> bool:
        """Compare two values of the fact, table, index or context value `name`."""
        if old == new and type(old) is type(new):
            return False
        types = [side.get(section, {}).get(name, {}).get("type") for side in self._databases]
        if isinstance(old, str) and isinstance(new, str) and "condition" in types:
            return plain_expression(old) != plain_expression(new)
        before, after = map(_Reader.number, self._readers, types, (old, new))
        if before is not None and after is not None:
            return before != after
        if isinstance(old, list) and isinstance(new, list):
            return set(map(str, old)) != set(map(str, new))
        return True


class _Reader:
    """Turns one database's spelt values back into numbers."""

    def __init__(self, types: Object) -> None:
        self._members = {
            name: {member["name"]: member["value"] for member in type_["members"]}
            for name, type_ in types.items()
        }
        self._fields = {name: type_["fields"] for name, type_ in types.items()}

    def number(self, type_name: str, value: Any) -> int | None:
        """Give None for what is not a constant of a declared or built-in type."""
        if isinstance(value, int):
            return int(value)
        if isinstance(value, str):
            return self._members.get(type_name, {}).get(value)
        if isinstance(value, list):
            return _union([self.number(type_name, item) for item in value])
        fields = self._fields.get(type_name)
        if isinstance(value, dict) and fields:
            return _union([self._placed(field, value.get(field["name"])) for field in fields])
        return None

    def _placed(self, field: Object, value: Any) -> int | None:
        number = self.number(field["type"], value)
        return number and (number & (1 << field["width"]) - 1) << field["offset"]


def _union(masks: list[int | None]) -> int | None:
    union = 0
    for mask in masks:
        if mask is None:
            return None
        union |= mask
    return union


def is_widened(old: str, new: str) -> bool:
    """Tell whether a built-in integer type gives way to one with its values, in as many slots."""
    before, after = BUILT_IN.get(old), BUILT_IN.get(new)
    if not (before and after and before.kind == after.kind and before.words == after.words):
        return False
    (old_least, old_most), (new_least, new_most) = bounds(before), bounds(after)
    return new_least <= old_least and old_most <= new_most
