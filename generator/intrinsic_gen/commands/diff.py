"""`intrinsic-gen diff`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from ..diff import compare
from ..diff.changes import Kind, Pair
from ..diff.sides import read_side
from ..diff.summary import summarise
from ..reading.diagnostics import Report
from . import add_include_folders


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a root file of definitions, or a JSON export")
    parser.add_argument("new", metavar="NEW", help="likewise")
    add_include_folders(parser)
    parser.epilog = "The status is 1 if a change is breaking, or if a side cannot be read."


def run(arguments: Namespace, report: Report) -> int:
    sides = []
    for path in (arguments.old, arguments.new):
        with report:
            sides.append(read_side(path, arguments.include_folders, report))
    if len(sides) < 2:
        return 1
    databases = Pair(*sides)
    changes = compare(databases)
    sys.stdout.write(summarise(changes, databases))
    return int(any(change.finding.kind is Kind.BREAKING for change in changes))
