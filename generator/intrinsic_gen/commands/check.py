"""`intrinsic-gen check`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from ..reading.diagnostics import Report
from ..resolve import resolve
from . import add_definition_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser)


def run(arguments: Namespace, report: Report) -> int:
    return 0 if resolve(arguments.definitions, arguments.include_folders, report) else 1
