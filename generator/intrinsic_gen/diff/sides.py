"""Reads one side of a comparison, definitions or an export, as the export's data."""

from __future__ import annotations

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..model.limits import MAX_EXPORT_BYTES, shallow_stack
from ..reading.decoding import forbidden_character, read_text
from ..reading.diagnostics import Abandoned, Mistake, Report, quoted
from ..reading.hints import describe_character
from ..reading.nodes import File
from ..resolve import resolve
from ..targets.json import FORMAT, Object, export
from .export_shape import ShapeError, check_export

# Definitions may be written as JSON too, but in them `intrinsics` is never a list.
_LISTS_INTRINSICS = re.compile(r'\s*\{.*?"intrinsics"\s*:\s*\[', re.DOTALL)
_MAPS_INTRINSICS = re.compile(r'"(intrinsics|extend)"\s*:\s*\{\s*("\w+"\s*:\s*\{|\})')


def read_side(path: str, include_folders: Sequence[str], report: Report) -> Object:
    """Raise `Abandoned` if the file is wrong. Only an export may come from a pipe."""
    file = File(path)
    read_text(file, limit=MAX_EXPORT_BYTES)
    if _is_export(file):
        return _read_export(file)
    if not os.path.isfile(path):
        raise Mistake(
            file,
            "this is not a JSON export, and definitions must be in a regular file, so that their "
            "lock and includes can be found",
        )
    resolved = resolve([path], include_folders, report)
    if resolved is None:
        raise Abandoned
    return export(resolved.database)


def _is_export(file: File) -> bool:
    is_json = file.path.lower().endswith(".json") and not _MAPS_INTRINSICS.search(file.text)
    return is_json or bool(_LISTS_INTRINSICS.match(file.text))


def _read_export(file: File) -> Object:
    data = _parse(file)
    if not isinstance(data, dict) or "format" not in data:
        advice = "make one with 'intrinsic-gen generate --target json'"
        raise Mistake(file, f"this is not an export, an object with a 'format'; {advice}")
    if data["format"] != FORMAT or type(data["format"]) is not int:
        found = quoted(json.dumps(data["format"]))
        raise Mistake(file, f"this intrinsic-gen reads exports of format {FORMAT}, not {found}")
    try:
        check_export(data)
    except ShapeError as error:
        raise Mistake(file, str(error)) from None
    return data


def _parse(file: File) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Object:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            key = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise Mistake(file, f"an object has the key {json.dumps(key[:60])} twice")
        return mapping

    try:
        with shallow_stack():
            return json.loads(file.text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise _syntax_mistake(file, error) from None
    except RecursionError:
        raise Mistake(file, "this JSON is nested too deeply to be an export") from None
    except ValueError:
        raise Mistake(file, "this JSON has a number with too many digits") from None


def _syntax_mistake(file: File, error: json.JSONDecodeError) -> Mistake:
    rest = file.text[error.pos :].strip(" \t\n")
    if "\0" in file.text:
        return forbidden_character(file)
    if not file.text.strip():
        return Mistake(file, "the file is empty")
    if not rest or error.msg.startswith("Unterminated"):
        problem = "the file ends too soon; was it cut short?"
    elif rest.startswith("```"):
        problem = "this is a Markdown fence; delete it"
    elif rest.startswith(("#", "//", "/*")):
        problem = "it cannot have comments"
    elif rest[0] in "]}" and file.text[: error.pos].rstrip().endswith(","):
        problem = "no comma may come before a closing bracket"
    elif not rest[0].isascii():
        problem = f"{describe_character(rest[0])} is not understood here"
    else:
        problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return Mistake(file.place_after(file.text[: error.pos]), f"this is not valid JSON: {problem}")
