"""`intrinsic-gen schema`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..reading.diagnostics import Report
from ..reading.documents import PACKAGE_FOLDER

SCHEMA = Path(PACKAGE_FOLDER, "intrinsic-defs.schema.json")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--path", action="store_true", help="print where it is installed instead")


def run(arguments: Namespace, _report: Report) -> int:
    sys.stdout.write(f"{SCHEMA}\n" if arguments.path else SCHEMA.read_text(encoding="utf-8"))
    return 0
