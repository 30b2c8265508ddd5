"""`intrinsic-gen lock`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from ..declarations.lock import lock_path
from ..reading.diagnostics import Mistake, Report, listed
from ..reading.nodes import File
from ..resolve import resolve
from ..writing.files import one_at_a_time, write_files
from . import add_definition_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser)
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if any name is not pinned"
    )


def run(arguments: Namespace, report: Report) -> int:
    path = lock_path(arguments.definitions[0])
    with one_at_a_time(path):
        return _pin(path, arguments, report)


def _pin(path: str, arguments: Namespace, report: Report) -> int:
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is None:
        return 1
    unpinned = resolved.lock.unpinned()
    if os.path.exists(path) and not unpinned:
        return 0
    if not arguments.check:
        write_files({path: resolved.lock.render()}, durable=True)
        return 0
    names = listed(f"'{name}' ({section})" for section, name in unpinned)
    problem = (
        f"the lock does not pin {names}" if os.path.exists(path) else "the lock does not exist"
    )
    report.add(Mistake(File(path), f"{problem}; run 'intrinsic-gen lock'"))
    return 1
