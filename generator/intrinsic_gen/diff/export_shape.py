"""Checks that parsed JSON has the shape of an export, so that comparing it cannot fail.

The shape is the table in targets/json/export_keys.def, which intrinsic-info reads too.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..model.limits import MAX_NAME_LENGTH
from ..reading.diagnostics import quoted
from ..targets.json import Object

_TABLE = Path(__file__).parent.parent / "targets" / "json" / "export_keys.def"


class ShapeError(Exception):
    """Says what is wrong, and gathers the way to it as it is passed up."""

    def __init__(self, problem: str) -> None:
        self.problem, self.path = problem, ""

    def __str__(self) -> str:
        return f"{self.path.lstrip('.') or 'the export'} {self.problem}"


class Key(NamedTuple):
    name: str
    need: str
    form: str
    kind: str
    """A scalar or a record."""


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and (
        value.isascii() or not any("\ud800" <= character <= "\udfff" for character in value)
    )


def _is_name(value: Any) -> bool:
    is_word = isinstance(value, str) and value.isascii() and f"_{value}".isidentifier()
    return is_word and 0 < len(value) <= MAX_NAME_LENGTH


def _is_value(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth < 3 and all(_is_value(part, depth + 1) for part in parts)
    return value is None or isinstance(value, int | float) or _is_text(value)


_ACCEPTS: dict[str, Callable[[Any], bool]] = {
    "text": _is_text,
    "name": _is_name,
    "number": lambda value: type(value) is int,
    "truth": lambda value: isinstance(value, bool),
    "value": _is_value,
    "components": lambda value: type(value) is int or value in ("vec", "any"),
    "offset": lambda value: type(value) is int and 0 <= value <= 63,
    "width": lambda value: type(value) is int and 1 <= value <= 64,
}


@cache
def _rows(macro: str, first: str) -> list[str]:
    """Give the rest of each row that starts `macro(first, `."""
    return re.findall(rf"(?m)^{macro}\({first}, (.*)\)$", _TABLE.read_text(encoding="utf-8"))


@cache
def keys_of(record: str) -> list[Key]:
    """Give the keys that the table lists for a record."""
    own = [Key(*row.split(", ")) for row in _rows("KEY", record)]
    return own + [key for other in _rows("LIKE", record) for key in keys_of(other)]


def check_export(export: Object) -> None:
    """Raise a `ShapeError` for the first thing that is wrong."""
    _check(export, "export")
    entries = export["intrinsics"]
    _refuse_repeats("intrinsics are named", [entry["name"] for entry in entries])
    _refuse_repeats("intrinsics have the id", [entry["id"] for entry in entries])
    for entry in entries:
        owner = f"of '{entry['name']}' are named"
        _refuse_repeats(f"sources {owner}", [source["name"] for source in entry["srcs"]])
        _refuse_repeats(f"indices {owner}", entry["indices"])


def _refuse_repeats(what: str, values: list[Any]) -> None:
    if len(set(values)) < len(values):
        raise ShapeError(f"is ambiguous: two {what} {Counter(values).most_common(1)[0][0]!r}")


def _check(value: Any, kind: str, form: str = "ONE") -> None:
    if form == "LIST":
        _expect(isinstance(value, list), "a list", value)
        for position, item in enumerate(value):
            _check_part(position, item, kind)
    elif form == "MAP":
        _expect(isinstance(value, dict), "an object", value)
        for name, part in value.items():
            if not _is_name(name):
                raise ShapeError(f"has the key {quoted(json.dumps(name))}, which is not a name")
            _check_part(name, part, kind)
    elif value is None and form == "NULLABLE":
        return
    elif kind not in _ACCEPTS:
        _check_record(value, kind)
    elif not _ACCEPTS[kind](value):
        _expect(False, _rows("SCALAR", kind)[0].split('"')[1], value)


def _check_record(value: Any, record: str) -> None:
    _expect(isinstance(value, dict), "an object", value)
    for key in keys_of(record):
        if key.name in value:
            _check_part(key.name, value[key.name], key.kind, key.form)
        elif key.need == "REQUIRED":
            raise ShapeError(f"lacks the key '{key.name}'")


def _check_part(step: str | int, value: Any, kind: str, form: str = "ONE") -> None:
    try:
        _check(value, kind, form)
    except ShapeError as error:
        error.path = (f"[{step}]" if isinstance(step, int) else f".{step}") + error.path
        raise


def _expect(holds: bool, wanted: str, value: Any) -> None:
    if not holds:
        nouns: dict[type, str] = {dict: "an object", list: "a list"}
        found = nouns.get(type(value)) or json.dumps(value)[:60]
        raise ShapeError(f"should be {wanted}, but is {found}")
