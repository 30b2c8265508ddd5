"""Runs the probe in a process of its own, and explains every way in which that can go wrong."""

from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from ..reading.diagnostics import Mistake, Where, quoted
from ..reading.nodes import File, Place

_PROBE = Path(__file__).with_name("probe.py")


def run_probe(file: File, seconds: float, scratch: str) -> dict[str, Any]:
    """Give the tables that the file builds, in the form that `probe` describes."""
    if sys.platform == "win32":
        raise Mistake(file, "import-nir limits this file's time and memory in ways that need POSIX")
    source, result, output = (Path(scratch, name) for name in ("source", "result", "output"))
    source.write_text(file.text, encoding="utf-8")
    arguments = [os.path.abspath(file.path), str(source), str(result), str(seconds)]
    status = _run([sys.executable, "-IB", "-Wignore", str(_PROBE), *arguments], output, seconds)
    if status is None:
        raise Mistake(file, f"it was still running after {seconds:g} s; --timeout allows longer")
    with output.open(encoding="utf-8", errors="replace") as stream:
        printed = stream.read(1024)
    if printed:
        first_line = quoted(printed.strip().partition("\n")[0])
        raise Mistake(file, f"it printed {first_line}; it should only define intrinsics")
    try:
        tables: dict[str, Any] = json.loads(result.read_bytes())
    except (OSError, ValueError):
        raise Mistake(file, f"running it {_ending(status)}") from None
    if "error" in tables:
        raise Mistake(_place(file, tables["line"], tables.get("column")), tables["error"])
    return tables


def _run(command: list[str], output: Path, seconds: float) -> int | None:
    """Give the exit status, or None if time ran out. Nothing that it started outlives it."""
    with output.open("wb") as stream:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=stream, stderr=stream, start_new_session=True
        )
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _ending(status: int) -> str:
    if status < 0:
        return f"ended in signal {-status} ({signal.strsignal(-status)})"
    return f"ended Python early, with status {status}"


def _place(file: File, line: int | None, column: int | None) -> Where:
    if not line:
        return file
    text = Place(file, line, 1).line_text
    return Place(file, line, column or len(text) - len(text.lstrip()) + 1)
