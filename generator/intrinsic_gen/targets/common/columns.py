"""Tables and facts as columns: one answer for each opcode number, equal answers merged."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from ...model.database import Answer, Condition, Database, Fact, Intrinsic, Table, Type
from ...model.residual import Const, Expr

_Cell = TypeVar("_Cell")
_Key = TypeVar("_Key", bound=Hashable)


class Column(NamedTuple):
    """A table, or a fact about whole intrinsics."""

    group: Literal["table", "fact"]
    name: str
    type: Type
    doc: str
    values: list[Expr | None]
    """By opcode number; None where there is no answer, or no intrinsic."""
    safe: Const | None = None
    """The answer for a number that is no intrinsic's."""


def opcode_limit(database: Database) -> int:
    """Give one more than the highest opcode number."""
    return database.intrinsics[-1].number + 1 if database.intrinsics else 1


def by_opcode(database: Database, cell: Callable[[Intrinsic], _Cell], gap: _Cell) -> list[_Cell]:
    """Lay out one cell for each intrinsic by number, with `gap` for the unused numbers."""
    cells = [gap] * opcode_limit(database)
    for op in database.intrinsics:
        cells[op.number] = cell(op)
    return cells


def users(database: Database, keys: Sequence[_Key]) -> dict[_Key, list[str]]:
    """Name the intrinsics that share each key. `keys` is by opcode number."""
    names: dict[_Key, list[str]] = {key: [] for key in dict.fromkeys(keys)}
    for op in database.intrinsics:
        names[keys[op.number]].append(op.name)
    return names


def labelled_rows(
    database: Database, cells: Sequence[object], form: str, separator: str = ", "
) -> str:
    """Write cells by opcode in rows. `form` places a row, and a label that says where it starts."""
    widest = max(len(str(cell)) for cell in set(cells))
    stride = widest + len(separator)
    count = 16 if stride <= 3 else 10 if stride <= 5 else 5
    return _blank_rows(database, count, form, separator) % tuple(cells)


@cache
def _blank_rows(database: Database, count: int, form: str, separator: str) -> str:
    names = by_opcode(database, lambda op: op.name, "unused")
    rows = ((start, names[start : start + count]) for start in range(0, len(names), count))
    blanks = ((separator.join(["%s"] * len(row)), f"{n}: {row[0]}") for n, row in rows)
    return "\n".join(form % blank for blank in blanks)


def case_groups(database: Database) -> dict[str, list[Intrinsic]]:
    """Give the members of each family and table class that has any, by the name of its C macro."""
    groups: dict[str, list[Intrinsic]] = {}
    for op in database.intrinsics:
        if op.membership:
            groups.setdefault(f"FAMILY_{op.membership.family.name}", []).append(op)
    for column in table_columns(database):
        targets = {
            value: [groups.setdefault(name, []) for name in _classes(column, value)]
            for value in dict.fromkeys(column.values)
        }
        for op in database.intrinsics:
            for group in targets[column.values[op.number]]:
                group.append(op)
    return {f"{database.prefix}_CASES_{name}".upper(): ops for name, ops in groups.items()}


def _classes(column: Column, value: Expr | None) -> list[str]:
    if not isinstance(value, Const):
        return [] if value is None else [f"DEPENDS_{column.name}"]
    if column.type.kind == "bool":
        return [f"{column.name}_{bool(value.value)}"]
    members = column.type.members if column.type.kind == "enum" else ()
    return [f"{column.name}_{member.name}" for member in members if member.value == value.value]


@cache
def table_columns(database: Database) -> list[Column]:
    """Give a column for each table."""
    no_answers = dict.fromkeys((table.name for table in database.tables), Answer(None, (), ()))
    rows = by_opcode(database, lambda op: op.answers, no_answers)
    return [
        Column("table", t.name, t.type, t.doc, [row[t.name].value for row in rows], _safe(t))
        for t in database.tables
    ]


def _safe(table: Table) -> Const | None:
    return Const(table.type, table.safe.safest) if table.safe else None


@cache
def fact_columns(database: Database) -> list[Column]:
    """Give a column for each fact that is not about a source."""
    no_facts: dict[str, int | Condition] = {}
    rows = by_opcode(database, lambda op: op.facts, no_facts)
    return [_fact_column(rows, fact) for fact in database.facts if not fact.of_source]


def _fact_column(rows: list[dict[str, int | Condition]], fact: Fact) -> Column:
    values = [row.get(fact.name) for row in rows]
    exprs = {value: _fact_expr(fact.type, value) for value in dict.fromkeys(values)}
    return Column("fact", fact.name, fact.type, fact.doc, [exprs[value] for value in values])


def _fact_expr(type_: Type, value: int | Condition | None) -> Expr | None:
    if isinstance(value, Condition):
        return value.expr
    return None if value is None else Const(type_, value)
