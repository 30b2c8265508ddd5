"""Renders users' Jinja2 templates over the export's data. docs/using/templates.md is the manual.

`sandbox` is the language that they are written in, and `loader` finds their files.
"""

from __future__ import annotations

import copy
import os
import re
import traceback

import jinja2

from ...model.limits import shallow_stack
from ...reading.diagnostics import Mistake, Note, Where
from ...reading.nodes import File
from ..json import Object
from .loader import Loader
from .sandbox import Sandbox

_ENDING = re.compile(r"(?<=.)\.(j2|jinja2?)$", re.IGNORECASE)
_QUOTED = re.compile(r"""'([^']+)'|"([^"]+)\"""")
_TAG = re.compile(r"\{[{%#]|$")


def output_name(path: str) -> str:
    """Name a template's output: `ops.def.j2` gives `ops.def`."""
    return _ENDING.sub("", os.path.basename(path))


def render_template(path: str, export: Object) -> tuple[str, list[str]]:
    """Give a template's output and the paths that it depends on, or raise a `Mistake`."""
    loader = Loader(path)
    data = copy.deepcopy(export)  # What one template changes, the next must not see.
    try:
        with shallow_stack():
            text = Sandbox(loader).get_template(loader.root).render(data, database=data)
        text.encode()
    except Mistake:
        raise
    except Exception as error:  # A template's expressions can raise anything.
        raise _mistake(error, loader) from None
    return text, loader.dependencies


def _mistake(error: Exception, loader: Loader) -> Mistake:
    """Jinja2 rewrites tracebacks so that their frames are lines of the templates."""
    message = _message(error)
    frames = [
        (loader.files[frame.f_code.co_filename], line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in loader.files
    ]
    if not frames:
        return Mistake(loader.files.get(loader.root) or File(loader.root), message)
    # Recursion repeats its frames.
    innermost, *callers = dict.fromkeys(reversed(frames))
    notes: list[Note] = [(_place(*caller, ""), "reached from here") for caller in callers]
    return Mistake(_place(*innermost, message), message, *notes)


def _message(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "this nests too deeply; does a template include itself, or a macro call itself?"
    if isinstance(error, MemoryError):
        return "out of memory"
    if isinstance(error, jinja2.TemplateError) and error.message:
        text = error.message
    else:
        text = f"{type(error).__name__}: {error}"
    return text.encode(errors="backslashreplace").decode()


def _place(file: File, line: int, message: str) -> Where:
    """Jinja2 gives no column: point at what the message quotes, or else at the line's first tag."""
    lines = file.text.split("\n")
    line = max(1, min(line, len(lines)))
    text = lines[line - 1]
    first_tag = _TAG.search(text)
    start = first_tag.start() if first_tag and first_tag[0] else 0
    words = (match[1] or match[2] for match in _QUOTED.finditer(message.partition(";")[0]))
    found = (re.compile(rf"(?<!\w){re.escape(word)}(?!\w)").search(text, start) for word in words)
    column = next((match.start() for match in found if match), start)
    return file.place_after("\n".join([*lines[: line - 1], text[:column]]))
