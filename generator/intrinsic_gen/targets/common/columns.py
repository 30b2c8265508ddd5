"""Tables and facts as columns: one answer for each opcode number, equal answers merged."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

from ...model.database import Answer, Condition, Database, Fact, Intrinsic, Type
from ...model.residual import Const, Expr

_Cell = TypeVar("_Cell")


class Column(NamedTuple):
    """A table, or a fact about whole intrinsics."""

    name: str
    type: Type
    doc: str
    values: list[Expr | None]
    """By opcode number; None where there is no answer, or no intrinsic."""


def opcode_limit(database: Database) -> int:
    """Give one more than the highest opcode number."""
    return database.intrinsics[-1].number + 1 if database.intrinsics else 1


def by_opcode(database: Database, cell: Callable[[Intrinsic], _Cell], gap: _Cell) -> list[_Cell]:
    """Lay out one cell for each intrinsic by number, with `gap` for the unused numbers."""
    cells = [gap] * opcode_limit(database)
    for op in database.intrinsics:
        cells[op.number] = cell(op)
    return cells


@cache
def table_columns(database: Database) -> list[Column]:
    """Give a column for each table."""
    no_answers = dict.fromkeys((table.name for table in database.tables), Answer(None, (), ()))
    rows = by_opcode(database, lambda op: op.answers, no_answers)
    return [
        Column(t.name, t.type, t.doc, [row[t.name].value for row in rows]) for t in database.tables
    ]


@cache
def fact_columns(database: Database) -> list[Column]:
    """Give a column for each fact that is not about a source."""
    no_facts: dict[str, int | Condition] = {}
    rows = by_opcode(database, lambda op: op.facts, no_facts)
    return [_fact_column(rows, fact) for fact in database.facts if not fact.of_source]


def _fact_column(rows: list[dict[str, int | Condition]], fact: Fact) -> Column:
    values = [row.get(fact.name) for row in rows]
    exprs = {value: _fact_expr(fact.type, value) for value in dict.fromkeys(values)}
    return Column(fact.name, fact.type, fact.doc, [exprs[value] for value in values])


def _fact_expr(type_: Type, value: int | Condition | None) -> Expr | None:
    if isinstance(value, Condition):
        return value.expr
    return None if value is None else Const(type_, value)
