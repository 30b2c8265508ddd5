"""Turns Mesa's nir_intrinsics.py into definitions: the one part of the generator that knows NIR.

That file is a program, so `runner` has `probe` run it in another process and report its tables as
JSON. `writer` makes YAML of those.
"""

from __future__ import annotations

import os
import tempfile

from ..reading.decoding import forbidden_character, read_text
from ..reading.diagnostics import Abandoned, Mistake, Report
from ..reading.nodes import File
from ..resolve import resolve
from ..writing.files import write_files
from .runner import run_probe
from .writer import write_definitions


def convert(path: str, seconds: float, report: Report) -> str:
    """Give definitions that pass `check`, or raise `Abandoned`."""
    file = File(path)
    read_text(file, keep_blanks=True)
    if "\0" in file.text:
        raise forbidden_character(file)
    with tempfile.TemporaryDirectory(prefix="intrinsic-gen-") as scratch:
        tables = run_probe(file, seconds, scratch)
        for warning in tables["warnings"]:
            report.add(Mistake(file, warning, severity="warning"))
        text = write_definitions(tables)
        _check(text, file, scratch, report)
    return text


def _check(text: str, origin: File, scratch: str, report: Report) -> None:
    """Mesa allows a little that definitions do not, such as names that differ only by case."""
    path = os.path.join(scratch, "database.yaml")
    write_files({path: text})
    findings = Report()
    if resolve([path], [], findings) is None:
        for mistake in findings.mistakes():
            report.add(Mistake(origin, f"this cannot be imported: {mistake.message}"))
        raise Abandoned
