"""`intrinsic-gen generate`."""

from __future__ import annotations

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from .. import depfile
from ..diagnostics import Report, listed, printable
from ..limits import MAX_NAME_LENGTH
from ..output import WriteError, write_files
from ..resolve import resolve
from ..targets import TARGETS, render
from . import add_definition_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser)
    parser.add_argument(
        "--target",
        dest="targets",
        action="extend",
        type=_targets,
        required=True,
        metavar="T",
        help=f"what to write: {listed(TARGETS, last='or')}; repeat it, or join several with commas",
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="DIR",
        help="the folder to write in; made if need be",
    )
    parser.add_argument(
        "--prefix", type=_prefix, metavar="P", help="start names with P, not the database's prefix"
    )
    parser.add_argument(
        "--depfile", metavar="F", help="write Make rules that list every input to F"
    )


def _targets(text: str) -> list[str]:
    for target in text.split(","):
        if target not in TARGETS:
            choices = listed(TARGETS, last="or")
            raise ArgumentTypeError(f"unknown target '{printable(target)}'; expected {choices}")
    return text.split(",")


def _prefix(text: str) -> str:
    if not (text.isascii() and text.isidentifier() and len(text) <= MAX_NAME_LENGTH):
        raise ArgumentTypeError(f"'{printable(text)}' is not an ASCII identifier")
    return text


def run(arguments: Namespace, report: Report) -> int:
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is None:
        return 1
    database = resolved.database
    database.prefix = arguments.prefix or database.prefix
    files = {
        os.path.join(arguments.output, name): text
        for target in dict.fromkeys(arguments.targets)
        for name, text in render(target, database).items()
    }
    if arguments.depfile:
        files[arguments.depfile] = depfile.render(files, resolved.dependencies)
    _refuse_to_overwrite(resolved.dependencies, list(files))
    write_files(files)
    return 0


def _refuse_to_overwrite(inputs: list[str], outputs: list[str]) -> None:
    read = set(map(os.path.realpath, inputs))
    for path in outputs:
        if os.path.realpath(path) in read:
            raise WriteError(f"cannot write '{path}': it is one of the inputs")
