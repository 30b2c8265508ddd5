"""Keeps advice that has been read before quiet. It knows no line numbers, so code may move."""

from __future__ import annotations

import json

from ..model.limits import MAX_EXPORT_BYTES, shallow_stack
from ..reading.decoding import read_text
from ..reading.diagnostics import Mistake
from ..reading.nodes import File, Place
from .findings import Finding

_CURE = "a baseline is what this command printed with '--format json'"


class Baseline:
    def __init__(self) -> None:
        self._names: dict[tuple[str, str], set[str]] = {}

    def names(self, file: str, function: str) -> set[str]:
        return self._names.setdefault((file, function), set())

    def has_all(self, finding: Finding) -> bool:
        return self.names(finding.source.relative_path, finding.function).issuperset(finding.lacks)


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
    baseline = Baseline()
    for entry in entries:
        baseline.names(entry["file"], entry["function"]).update(entry["intrinsics"])
    return baseline


def _is_entry(entry: object) -> bool:
    match entry:
        case {"file": str(), "function": str(), "intrinsics": list(names)}:
            return all(isinstance(name, str) for name in names)
    return False
