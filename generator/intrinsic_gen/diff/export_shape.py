"""Checks that parsed JSON has the shape of an export, so that comparing it cannot fail.

A shape is a `Scalar`, `[shape]` for a list, `{str: shape}` for a mapping of names, or a mapping of
keys, where `key?` may be absent. Unknown keys pass: a later release may add some.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from ..model.limits import MAX_NAME_LENGTH
from ..reading.diagnostics import quoted
from ..targets.json import Object


class ShapeError(Exception):
    """Says what is wrong, and gathers the way to it as it is passed up."""

    def __init__(self, problem: str) -> None:
        self.problem, self.path = problem, ""

    def __str__(self) -> str:
        return f"{self.path.lstrip('.') or 'the export'} {self.problem}"


class Scalar(NamedTuple):
    wanted: str
    accepts: Callable[[Any], bool]


class Nullable(NamedTuple):
    shape: Any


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
        return depth < 2 and all(_is_value(part, depth + 1) for part in parts)
    return value is None or isinstance(value, int) or _is_text(value)


def _number(least: int, most: int) -> Scalar:
    wanted = f"a whole number from {least} to {most}"
    return Scalar(wanted, lambda value: type(value) is int and least <= value <= most)


_TEXT = Scalar("text", _is_text)
_NAME = Scalar("a name", _is_name)
_VALUE = Scalar("a value or an answer", _is_value)
_BOOL = Scalar("true or false", lambda value: isinstance(value, bool))
_NUMBER = Scalar("a whole number", lambda value: type(value) is int)
_COMPONENTS = Scalar("a count, 'vec' or 'any'", lambda v: type(v) is int or v in ("vec", "any"))

_PROSE = {"doc?": _TEXT, "spelling?": _TEXT}
_SHAPE = {
    "components": _COMPONENTS,
    "bit_sizes": [_NUMBER],
    "bit_size_of?": _NAME,
    "optional?": _BOOL,
    "count?": _TEXT,
    "facts?": {str: _VALUE},
}
_OPERAND = {"name": _NAME, **_SHAPE}
_MEMBERSHIP = {"name": _NAME, "member": _NAME, "variant": _NAME, "siblings": {str: _NAME}}
_ENTRY = {
    "name": _NAME,
    "id": _NUMBER,
    "doc?": _TEXT,
    "srcs": [_OPERAND],
    "dest": Nullable({"name?": _NAME, **_SHAPE}),
    "dests?": [_OPERAND],
    "indices": [_NAME],
    "slots?": {str: _NUMBER},
    "flags": [_NAME],
    "facts": {str: _VALUE},
    "tables": {str: _VALUE},
    "checks?": {str: _TEXT},
    "family?": Nullable(_MEMBERSHIP),
}
_FIELD = {"name": _NAME, "offset": _number(0, 63), "width": _number(1, 64), "type": _NAME, **_PROSE}
_TYPE = {
    "kind": _NAME,
    "width": _NUMBER,
    "members": [{"name": _NAME, "value": _NUMBER, **_PROSE}],
    "fields": [_FIELD],
}
_RULE = {"when": Nullable(_TEXT), "then": _TEXT}
# One comparison serves every section, so each of its keys is checked wherever it stands.
_DECLARED = {
    "id?": _NUMBER,
    "type?": _NAME,
    "default?": _VALUE,
    "of_source?": _BOOL,
    "variants?": [_NAME],
    "for?": Nullable(_TEXT),
    "require?": _TEXT,
    "message?": _TEXT,
    "rules?": [_RULE],
    **_PROSE,
}
_SECTIONS = ("flags", "indices", "roles", "context", "facts", "families", "tables", "checks")
_EXPORT = {
    "name": _NAME,
    "prefix?": _NAME,
    "fingerprint?": _TEXT,
    "outline?": _BOOL,
    "types?": {str: _DECLARED | _TYPE},
    **{f"{section}?": {str: _DECLARED} for section in _SECTIONS},
    "intrinsics": [_ENTRY],
}


def check_export(export: Object) -> None:
    """Raise a `ShapeError` for the first thing that is wrong."""
    _check(export, _EXPORT)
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


def _check(value: Any, shape: Any) -> None:
    if isinstance(shape, Nullable):
        if value is not None:
            _check(value, shape.shape)
    elif isinstance(shape, Scalar):
        _expect(shape.accepts(value), shape.wanted, value)
    elif isinstance(shape, list):
        _expect(isinstance(value, list), "a list", value)
        for position, item in enumerate(value):
            _check_part(position, item, shape[0])
    else:
        _expect(isinstance(value, dict), "an object", value)
        _check_object(value, shape)


def _check_object(value: Object, shape: dict[Any, Any]) -> None:
    if str in shape:
        for name, part in value.items():
            if not _is_name(name):
                raise ShapeError(f"has the key {quoted(json.dumps(name))}, which is not a name")
            _check_part(name, part, shape[str])
        return
    for spec, part_shape in shape.items():
        key = spec.removesuffix("?")
        if key in value:
            _check_part(key, value[key], part_shape)
        elif key == spec:
            raise ShapeError(f"lacks the key '{key}'")


def _check_part(step: str | int, value: Any, shape: Any) -> None:
    try:
        _check(value, shape)
    except ShapeError as error:
        error.path = (f"[{step}]" if isinstance(step, int) else f".{step}") + error.path
        raise


def _expect(holds: bool, wanted: str, value: Any) -> None:
    if not holds:
        nouns: dict[type, str] = {dict: "an object", list: "a list"}
        found = nouns.get(type(value)) or json.dumps(value)[:60]
        raise ShapeError(f"should be {wanted}, but is {found}")
