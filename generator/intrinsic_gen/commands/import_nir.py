"""`intrinsic-gen import-nir`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..nir_import import convert
from ..reading.diagnostics import Report, printable
from ..writing.files import refuse_to_overwrite, write_files
from . import add_output_folder

_DEFAULT_SECONDS = 10
_MOST_SECONDS = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="any revision of Mesa's nir_intrinsics.py")
    add_output_folder(parser)
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=_DEFAULT_SECONDS,
        metavar="SECONDS",
        help="stop FILE after this long (default: %(default)s)",
    )
    parser.epilog = (
        "This runs FILE as Python, in a separate process with a time limit. That process has your "
        "rights and is not a sandbox: import only a file that you trust. "
        "The result is DIR/database.yaml."
    )


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) <= _MOST_SECONDS:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{printable(text)}' is not a time above 0 and up to {_MOST_SECONDS}")


def run(arguments: Namespace, report: Report) -> int:
    path = os.path.join(arguments.output, "database.yaml")
    refuse_to_overwrite([arguments.file], [path])
    with report:
        write_files({path: convert(arguments.file, arguments.timeout, report)})
    return int(report.failures > 0)
