"""Tables and facts as C: the cells that inline queries read, and the code behind the rest."""

from __future__ import annotations

from typing import NamedTuple

from ...model.database import Database, Type
from ...model.residual import Const, Expr
from ..common.columns import Column, fact_columns, table_columns, users
from ..common.translation import bare, is_boolean
from .expressions import Expressions
from .syntax import Names, by_opcode_rows, integer, uint_for

# The highest numbers of a cell are not values. Old programs have these codes, and the size of each
# kind's cells, compiled in: they cannot change.
_NONE, _DEPENDS, _WIDE = -1, -2, -3
_BYTE_KINDS = {"bool", "condition", "enum", "source"}


def cell_bits(type_: Type) -> int:
    """Give the size of the cells of a column of this type."""
    return 8 if type_.kind in _BYTE_KINDS else 16


class Case(NamedTuple):
    """The code of an answer that no cell holds, and the intrinsics that give it."""

    code: str
    users: list[str]


class CColumn:
    """One column, ready for the templates."""

    def __init__(
        self, database: Database, column: Column, names: Names, expressions: Expressions
    ) -> None:
        self.group = column.group
        self.name = column.name.lower()
        self.symbol = f"{names.lower}{column.group}_column_{self.name}"
        self.doc = column.doc
        self.type = names.type(column.type)
        self.absent = names.absent(column.type)
        self.safe = column.safe and names.value(column.type, column.safe.value)
        self.is_total = column.values.count(None) == len(column.values) - len(database.intrinsics)
        self.is_boolean = is_boolean(column.type)
        self.is_condition = column.type.kind == "condition"
        self.cell_bits = cell_bits(column.type)

        cells = {value: self._cell(value) for value in dict.fromkeys(column.values)}
        stored = {value: str(cell % (1 << self.cell_bits)) for value, cell in cells.items()}
        self.cells = by_opcode_rows(database, [stored[value] for value in column.values])

        # What no cell holds has a number: first the distinct expressions, then the wide constants.
        uncelled = [value for value in cells if cells[value] in (_DEPENDS, _WIDE)]
        sharers = users(database, column.values) if uncelled else {}
        codes: dict[Expr | None, str] = {
            value: bare(expressions.code(value, (self.group, self.name, "for", sharers[value][0])))
            for value in uncelled
            if value and not isinstance(value, Const)
        }
        case_numbers = {code: n for n, code in enumerate(dict.fromkeys(codes.values()), 1)}
        choices = {value: case_numbers[code] for value, code in codes.items()}
        self.cases = [Case(code, []) for code in case_numbers]
        for value, number in choices.items():
            self.cases[number - 1].users.extend(sharers[value])
        wide = [value for value in uncelled if isinstance(value, Const)]
        self.constants = [Case(integer(value.value), sharers[value]) for value in wide]
        choices.update({value: n for n, value in enumerate(wide, len(self.cases) + 1)})
        self.choice_type = uint_for(len(self.cases) + len(wide))
        self.choices = choices and by_opcode_rows(
            database, [choices.get(value, 0) for value in column.values]
        )

    def _cell(self, value: Expr | None) -> int:
        if not isinstance(value, Const):
            return _NONE if value is None else _DEPENDS
        fits = 0 <= value.value < (1 << self.cell_bits) + _WIDE
        return value.value if fits else _WIDE


class Columns:
    """All of a database's columns."""

    def __init__(self, database: Database, names: Names, expressions: Expressions) -> None:
        self.tables = [CColumn(database, c, names, expressions) for c in table_columns(database)]
        self.facts = [CColumn(database, c, names, expressions) for c in fact_columns(database)]
        self.all = self.tables + self.facts
