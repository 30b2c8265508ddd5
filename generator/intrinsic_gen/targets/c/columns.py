"""Tables and facts as C: the cells that inline queries read, and the code behind the rest."""

from __future__ import annotations

from ...model.database import Database, Type
from ...model.residual import Const, Expr
from ..common.columns import Column, fact_columns, table_columns
from ..common.translation import is_boolean
from .expressions import Expressions
from .syntax import Names, integer, numbers, uint_for

# The highest numbers of a cell are not values. Old programs have these codes, and the size of each
# kind's cells, compiled in: they cannot change.
_NONE, _DEPENDS, _WIDE = -1, -2, -3
_BYTE_KINDS = {"bool", "condition", "enum", "source"}


def cell_bits(type_: Type) -> int:
    """Give the size of the cells of a column of this type."""
    return 8 if type_.kind in _BYTE_KINDS else 16


class CColumn:
    """One column, ready for the templates."""

    def __init__(self, column: Column, group: str, names: Names, expressions: Expressions) -> None:
        self.name = column.name.lower()
        self.symbol = f"{names.lower}{group}_column_{self.name}"
        self.doc = column.doc
        self.type = names.type(column.type)
        self.absent = names.absent(column.type)
        self.is_boolean = is_boolean(column.type)
        self.is_condition = column.type.kind == "condition"
        self.cell_bits = cell_bits(column.type)

        cells = {value: self._cell(value) for value in dict.fromkeys(column.values)}
        stored = {value: str(cell % (1 << self.cell_bits)) for value, cell in cells.items()}
        self.cells = numbers([stored[value] for value in column.values])

        # What no cell holds has a number: first the distinct expressions, then the wide constants.
        dynamic = [value for value in cells if value and cells[value] == _DEPENDS]
        codes = {value: expressions.code(value) for value in dynamic}
        self.cases = list(dict.fromkeys(codes.values()))
        wide = [value for value in cells if isinstance(value, Const) and cells[value] == _WIDE]
        self.constants = [integer(value.value) for value in wide]
        case_numbers = {code: n for n, code in enumerate(self.cases, 1)}
        choices: dict[Expr | None, int] = {value: case_numbers[codes[value]] for value in codes}
        choices.update({value: n for n, value in enumerate(wide, len(self.cases) + 1)})
        self.choice_type = uint_for(len(self.cases) + len(wide))
        self.choices = choices and numbers([choices.get(value, 0) for value in column.values])

    def _cell(self, value: Expr | None) -> int:
        if not isinstance(value, Const):
            return _NONE if value is None else _DEPENDS
        fits = 0 <= value.value < (1 << self.cell_bits) + _WIDE
        return value.value if fits else _WIDE


class Columns:
    """All of a database's columns."""

    def __init__(self, database: Database, names: Names, expressions: Expressions) -> None:
        self.tables = [CColumn(c, "table", names, expressions) for c in table_columns(database)]
        self.facts = [CColumn(c, "fact", names, expressions) for c in fact_columns(database)]
        self.all = self.tables + self.facts
