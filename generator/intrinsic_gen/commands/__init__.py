"""The subcommands. Each is a module with `add_arguments(parser)` and `run(arguments, report)`.

`run` returns the exit status, and what it adds to the report is printed afterwards. A module's name
is its command's, with `_` for `-`.
"""

from __future__ import annotations

from argparse import ArgumentParser

COMMANDS = {
    "check": "report every mistake in a database",
    "generate": "check a database, and write code or data from it",
    "lock": "pin the numbers of a database's names in ROOT.lock",
    "diff": "show what changed between two versions of a database, and whether it breaks clients",
    "omissions": "list the facts that could be forgotten in silence, and make an answer bolder",
    "audit": "find the cases that a compiler's hand-kept lists have forgotten",
    "schema": "print the JSON Schema of the language, or of one database, for editors",
    "import-nir": "run Mesa's nir_intrinsics.py in a separate process, and write it as definitions",
}


def add_definition_arguments(parser: ArgumentParser, are_optional: bool = False) -> None:
    """Add `definitions` and `include_folders`, the first two arguments of `resolve`."""
    parser.add_argument(
        "definitions",
        nargs="*" if are_optional else "+",
        metavar="DEFS",
        help="the root file, then any files to add to it",
    )
    add_include_folders(parser)
    parser.add_argument("--strict", action="store_true", help="make every warning an error")


def add_include_folders(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-I",
        dest="include_folders",
        action="append",
        default=[],
        metavar="DIR",
        help="also look for included files in DIR; may be repeated",
    )


def add_output_folder(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="DIR",
        help="the folder to write in; made if need be",
    )
