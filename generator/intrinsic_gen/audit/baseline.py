"""Keeps advice that has been read before quiet. It knows no line numbers, so code may move."""

from __future__ import annotations

import json

from ..model.limits import MAX_EXPORT_BYTES, shallow_stack
from ..reading.decoding import read_text
from ..reading.diagnostics import Mistake
from ..reading.nodes import File, Place
from .findings import Finding

# A file, a function and an intrinsic.
Baseline = set[tuple[str, str, str]]

_CURE = "a baseline is what this command printed with '--format json'"


def read_baseline(path: str) -> Baseline:
    file = File(path)
    try:
        read_text(file, limit=MAX_EXPORT_BYTES)
    except Mistake as mistake:
        raise mistake.noting((file, _CURE)) from None
    try:
        with shallow_stack():
            entries = json.loads(file.text or "[]")
    except json.JSONDecodeError as error:
        place = Place(file, error.lineno, error.colno)
        raise Mistake(place, f"this is not valid JSON; {_CURE}") from None
    except (RecursionError, ValueError):
        entries = None
    if not isinstance(entries, list) or not all(map(_is_entry, entries)):
        message = "this is not a list of reports, each with 'file', 'function' and 'intrinsics'"
        raise Mistake(file, f"{message}; {_CURE}")
    return {
        (each["file"], each["function"], name) for each in entries for name in each["intrinsics"]
    }


def _is_entry(entry: object) -> bool:
    match entry:
        case {"file": str(), "function": str(), "intrinsics": list(names)}:
            return all(isinstance(name, str) for name in names)
    return False


def has_all(baseline: Baseline, finding: Finding) -> bool:
    place = finding.source.relative_path, finding.function
    return all((*place, name) in baseline for name in finding.lacks)
