"""`intrinsic-gen omissions`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from ..model.database import Table
from ..model.residual import Const, Expr
from ..model.spelling import Spelt, describe, show, spell
from ..reading.diagnostics import Report, printable
from ..reading.nodes import File
from ..resolve import resolve
from ..safety.omissions import Omission, Trials
from . import add_definition_arguments


def add_arguments(parser: ArgumentParser) -> None:
    add_definition_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the list as JSON")
    parser.epilog = (
        "Only tables that declare 'safe' are compared. The status is 1 if any is listed."
    )


def run(arguments: Namespace, report: Report) -> int:
    resolved = resolve(arguments.definitions, arguments.include_folders, report)
    if resolved is None:
        return 1
    judged = sum(table.safe is not None for table in resolved.database.tables)
    if not judged:
        message = "no table declares 'safe', so no answer can be called bolder"
        report.warn(File(arguments.definitions[0]), message)
    trials = Trials(resolved)
    omissions = list(trials.silent_and_bolder())
    if arguments.json:
        print(json.dumps([_as_data(omission) for omission in omissions], indent=2))
    else:
        for line in (line for omission in omissions for line in _as_text(omission)):
            print(printable(line))
        print(
            f"Facts left out in turn: {trials.count:,}. Tables with a safe answer: {judged:,}. "
            f"Omissions that are silently bolder: {len(omissions):,}."
        )
    return int(bool(omissions) or report.refuses_warnings)


def _cell(table: Table, value: Expr | None) -> Spelt | None:
    if isinstance(value, Const):
        return spell(table.type, value.value)
    return None if value is None else {"depends": describe(value)}


def _as_text(omission: Omission) -> Iterator[str]:
    intrinsic, fact, operand, answers = omission
    owner = f"'{operand}' of '{intrinsic.name}'" if operand else f"'{intrinsic.name}'"
    yield f"{fact.place}: leaving '{fact.text}' out of {owner} draws no warning, and yet:"
    for other, table, old, new, move in answers:
        whose = "" if other is intrinsic else f" of '{other.name}'"
        change = f"{show(_cell(table, old))} -> {show(_cell(table, new))}"
        yield f"    {table.name}{whose}: {change} [{move.label}]"


def _as_data(omission: Omission) -> dict[str, object]:
    place = omission.fact.place
    return {
        "intrinsic": omission.intrinsic.name,
        "fact": omission.fact.text,
        "operand": omission.operand,
        "file": place.file.path,
        "line": place.line,
        "answers": [
            {
                "intrinsic": other.name,
                "table": table.name,
                "old": _cell(table, old),
                "new": _cell(table, new),
                "move": move.label,
            }
            for other, table, old, new, move in omission.answers
        ],
    }
