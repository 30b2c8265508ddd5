"""`intrinsic-gen import-nir`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..nir_import import outline_text, read_tables
from ..nir_import.against import Catalogue, refuse_to_lose_edits
from ..reading.diagnostics import Report, printable
from ..reading.nodes import File
from ..writing.files import refuse_to_overwrite, write_files
from . import add_include_folders, add_output_folder

_DEFAULT_SECONDS = 10
_MOST_SECONDS = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="any revision of Mesa's nir_intrinsics.py")
    add_output_folder(parser)
    parser.add_argument(
        "--against",
        metavar="DEFS",
        help="include the database DEFS, such as nir.yaml, and revise it to have FILE's signatures",
    )
    add_include_folders(parser)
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
    with report.attempt() as attempt:
        refuse_to_lose_edits(path)
        write_files({path: _convert(arguments, path, report)})
    return int(attempt.failed)


def _convert(arguments: Namespace, path: str, report: Report) -> str:
    file = File(arguments.file)
    tables = read_tables(file, arguments.timeout, report)
    if arguments.against is None:
        return outline_text(tables)
    catalogue = Catalogue(arguments.against, arguments.include_folders, report)
    refuse_to_overwrite(catalogue.resolved.dependencies, [path])
    return catalogue.root_text(tables, file, arguments.output, report)
