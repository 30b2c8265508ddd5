"""Tells whether two spellings of a value mean the same.

A new member may change how an old number is spelt, and a new field how a packed value is, though
no program could tell.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ..model.database import FURTHER_SCALAR_TYPES, SCALAR_TYPES, Type
from ..model.floats import bits_of, from_decimal
from ..model.spelling import plain_expression
from ..model.values import bounds, wrap
from ..targets.json import Object
from .changes import Pair
from .names import renames

_BUILT_IN = {type_.name: type_ for type_ in SCALAR_TYPES + FURTHER_SCALAR_TYPES}


class Values:
    """Compares the values of two databases."""

    def __init__(self, databases: Pair) -> None:
        self._databases = databases
        self._readers = [_Reader(side.get("types", {})) for side in databases]
        self._renames = renames(databases) if databases.states("intrinsics") else {}

    def current_name(self, intrinsic: str) -> str:
        """Give an intrinsic of either side the name that it has on the new side."""
        return self._renames.get(intrinsic, intrinsic)

    def built_in(self, old: str, new: str) -> list[Type | None]:
        """Give the built-in type that a name of each side means, if it means one."""
        return list(map(_Reader.built_in, self._readers, (old, new)))

    def is_widened(self, old: str, new: str) -> bool:
        """Tell whether a built-in type gives way to one with its values, in as many slots."""
        before, after = self.built_in(old, new)
        if not (before and after and before.kind == after.kind and before.words == after.words):
            return False
        (old_least, old_most), (new_least, new_most) = bounds(before), bounds(after)
        return new_least <= old_least and old_most <= new_most

    def number(self, type_name: str, value: Any) -> int | None:
        """Give a constant of either side as the new side numbers it, where it can."""
        old, new = (reader.number(type_name, value) for reader in self._readers)
        return old if new is None else new

    def moved(self, section: str, name: str, old: Any, new: Any) -> bool:
        """Compare two values of the fact, table, index or context value `name`."""
        if repr(old) == repr(new):  # `==` takes 1 for true, and one zero for the other.
            return False
        declared = [side.get(section, {}).get(name, {}) for side in self._databases]
        types = [each.get("type", "") for each in declared]
        if isinstance(old, str) and isinstance(new, str):
            if "condition" in types:
                return plain_expression(old) != plain_expression(new)
            if "intrinsic" in types:
                return self.current_name(old) != new
        if isinstance(old, list) and isinstance(new, list) and any("count" in d for d in declared):
            pairs = zip(old, new, strict=True)
            return len(old) != len(new) or any(self._differ(types, *pair) for pair in pairs)
        return self._differ(types, old, new)

    def _differ(self, types: list[str], old: Any, new: Any) -> bool:
        if repr(old) == repr(new):
            return False
        before, after = map(_Reader.meaning, self._readers, types, (old, new))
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
        self._elements = {name: type_.get("element") for name, type_ in types.items()}

    def built_in(self, type_name: str) -> Type | None:
        return None if type_name in self._members else _BUILT_IN.get(type_name)

    def meaning(self, type_name: str, value: Any) -> int | set[int | None] | None:
        """Give a constant's number, or the numbers that a set holds."""
        if (element := self._elements.get(type_name)) and isinstance(value, list):
            numbers = {self.number(element, member) for member in value}
            return None if None in numbers else numbers
        return self.number(type_name, value)

    def number(self, type_name: str, value: Any) -> int | None:
        """Give None for what is not a constant of a declared or built-in type."""
        if (type_ := self.built_in(type_name)) and isinstance(value, str | float):
            return _bits(type_, str(value))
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


def _bits(type_: Type, text: str) -> int | None:
    """Read a float other than NaN, or an unsigned value that is too large for a JSON number."""
    if type_.kind == "float" and text in ("inf", "-inf"):
        return bits_of(type_, float(text))
    with suppress(ValueError, ArithmeticError):
        return from_decimal(type_, text) if type_.kind == "float" else wrap(int(text, 0))
    return None
