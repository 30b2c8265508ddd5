"""Turns Mesa's nir_intrinsics.py into definitions: the one part of the generator that knows NIR.

That file is a program, so `runner` has `probe` run it in another process and report its tables as
JSON. From those, `outline` makes a database of its own, or `revision` a root over a catalogue.
`writer` makes YAML of either.
"""

from __future__ import annotations

import os
import tempfile

from ..reading.decoding import forbidden_character, read_text
from ..reading.diagnostics import Abandoned, Mistake, Report
from ..reading.nodes import File
from ..resolve import resolve
from ..writing.files import write_files
from .outline import HEADER, outline
from .runner import run_probe
from .signatures import Data
from .writer import write_definitions


def read_tables(file: File, seconds: float, report: Report) -> Data:
    """Give tables whose outline passes `check`, or raise `Abandoned`."""
    read_text(file, keep_blanks=True)
    if "\0" in file.text:
        raise forbidden_character(file)
    with tempfile.TemporaryDirectory(prefix="intrinsic-gen-") as scratch:
        tables = run_probe(file, seconds, scratch)
        for warning in tables["warnings"]:
            report.warn(file, warning)
        _check(outline_text(tables), file, scratch, report)
    return tables


def outline_text(tables: Data) -> str:
    return HEADER + write_definitions(outline(tables))


def _check(text: str, origin: File, scratch: str, report: Report) -> None:
    """Mesa allows a little that definitions do not, such as names that differ only by case."""
    path = os.path.join(scratch, "database.yaml")
    write_files({path: text})
    findings = Report()
    if resolve([path], [], findings) is None:
        for mistake in findings.mistakes():
            report.add(Mistake(origin, f"this cannot be imported: {mistake.message}"))
        raise Abandoned
