"""`intrinsic-gen schema`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..editor_schema import narrow
from ..reading.diagnostics import Report
from ..reading.documents import PACKAGE_FOLDER
from ..resolve import resolve
from . import add_definition_arguments

SCHEMA = Path(PACKAGE_FOLDER, "intrinsic-defs.schema.json")


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser, are_optional=True)
    parser.add_argument("--path", action="store_true", help="print where it is installed instead")
    parser.epilog = "With DEFS, the schema also knows that database's own names, and their docs."


def run(arguments: Namespace, report: Report) -> int:
    if not arguments.definitions:
        sys.stdout.write(f"{SCHEMA}\n" if arguments.path else SCHEMA.read_text(encoding="utf-8"))
        return 0
    if arguments.path:
        arguments.parser.error("--path names the general schema, so it takes no DEFS")
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is None:
        return 1
    schema = json.loads(SCHEMA.read_bytes())
    narrow(schema, resolved)
    print(json.dumps(schema, indent=2))
    return 0
