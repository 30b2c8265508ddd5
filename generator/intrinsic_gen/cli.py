"""The `intrinsic-gen` command: parses the call, runs one of `commands`, and sets the exit status.

The status is 0 for success, 1 if the input is wrong or a file cannot be written, and 2 if the call
is wrong.
"""

from __future__ import annotations

import argparse
import contextlib
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn, TextIO

from . import __version__
from .commands import COMMANDS
from .reading.diagnostics import Report, printable
from .writing.files import STOP_SIGNALS, WriteError


class _Signalled(BaseException):
    """Unwinds the stack on a signal, so that files written aside are removed."""


def run(argv: Sequence[str]) -> int:
    """Carry out one call in this process, and return its status."""
    arguments = _parse(argv)
    report = Report(is_strict=getattr(arguments, "strict", False))
    try:
        status: int = arguments.run(arguments, report)
    except WriteError as error:
        return _fail(str(error))
    finally:
        sys.stderr.write(report.render())
    return status


def main() -> NoReturn:
    """Be the process: its signals, its streams and its exit."""
    # Almost everything built lives to the end, so collecting would only cost time.
    gc.disable()
    _take_signals()
    was_closed = sys.stdout is None
    sys.stdout, sys.stderr = _as_utf8(sys.stdout), _as_utf8(sys.stderr)
    try:
        status = _run_to_the_end()
        if was_closed and sys.stdout.tell():
            status = _fail("cannot write to standard output: it is closed")
    except _Signalled as signalled:
        signal.signal(signalled.args[0], signal.SIG_DFL)
        signal.raise_signal(signalled.args[0])
        status = 1
    os._exit(status)  # Freeing every object would take a tenth of the run.


def _run_to_the_end() -> int:
    try:
        try:
            status = run(sys.argv[1:])
        except SystemExit as stop:  # From argparse.
            status = int(stop.code or 0)
        sys.stdout.flush()
        sys.stderr.flush()
    except MemoryError:
        problem = "out of memory"
    except ModuleNotFoundError as error:
        problem = (
            f"{sys.executable} lacks the module '{error.name}'; install PyYAML and Jinja2 "
            "(on Debian, python3-yaml and python3-jinja2)"
        )
    except OSError as error:
        problem = str(error)
    else:
        return status
    return _fail(problem)


def _fail(message: str) -> int:
    with contextlib.suppress(OSError):
        print(f"intrinsic-gen: error: {printable(message)}", file=sys.stderr, flush=True)
    return 1


def _as_utf8(stream: TextIO | None) -> TextIO:
    """Definitions are shown as they were written, under any locale. A closed stream takes all."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    return stream or io.StringIO()


def _take_signals() -> None:
    def unwind(number: int, _frame: object) -> None:
        raise _Signalled(number)

    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for number in STOP_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, unwind)


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="intrinsic-gen",
        description="Check a database of compiler intrinsics, and generate code from it.",
        epilog="See intrinsic-gen(1), and intrinsic-defs(5) for the definition language.",
    )
    version = f"%(prog)s (libintrinsics) {__version__}"
    parser.add_argument("--version", action="version", version=version)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        description = f"{summary[0].upper()}{summary[1:]}."
        subparser = subparsers.add_parser(name, help=summary, description=description)
        if argv and argv[0] == name:
            command = import_module(f".commands.{name.replace('-', '_')}", __package__)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run, parser=subparser)
            # The main parser could not let files follow options.
            return subparser.parse_intermixed_args(argv[1:])
    parser.parse_args(argv)
    return parser.error("the command must come first")
