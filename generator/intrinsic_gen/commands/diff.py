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
    parser.add_argument(
        "--fail-on",
        choices=("breaking", "bolder"),
        default="breaking",
        help="with 'bolder', also fail if an answer became bolder, or cannot be shown not to have",
    )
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
    findings = [change.finding for change in changes]
    if arguments.fail_on == "bolder" and (count := sum(f.may_be_bolder for f in findings)):
        print(f"Changes that are bolder, or that no 'safe' shows to be more careful: {count:,}.")
        return 1
    return int(any(finding.kind is Kind.BREAKING for finding in findings))
