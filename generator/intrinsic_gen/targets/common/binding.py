"""What the bindings' templates share: the database, merged and numbered for constant tables."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment

from ...model.database import Database, IndexUse, Intrinsic, Operand, Type
from ...model.residual import Const, Expr
from ...model.shape_keys import shape_keys
from ...model.spelling import describe, printed_members
from ...model.values import members_in, set_members
from . import perfect_hash, tokens
from .columns import (
    Column,
    by_opcode,
    fact_columns,
    labelled_rows,
    opcode_limit,
    table_columns,
    users,
)
from .fingerprint import fingerprint
from .lookups import key_tables, outside_names
from .operand_types import shape_types, whole_types
from .prose import Label, one_line, rows
from .requirements import MAX_READINGS, requirements
from .sets import set_columns, set_words
from .templating import environment
from .translation import bare


class Case(NamedTuple):
    """An answer that depends on the call."""

    cell: int
    expr: Expr
    users: list[str]
    label: Label


class Coded(NamedTuple):
    """A column whose cells number its distinct answers: none, the constants, then the rest."""

    group: str
    name: str
    type: Type
    doc: str
    cells: list[int]
    constants: list[int]
    dynamic: list[Case]
    safe: int | None
    """The answer for a number that is no intrinsic's."""

    @property
    def cell_bits(self) -> int:
        """Give the size of a cell."""
        return 8 if len(self.constants) + len(self.dynamic) < 1 << 8 else 16


def _coded(database: Database, column: Column) -> Coded:
    values = column.values
    if column.safe:  # The first row also serves the numbers beyond the last.
        values = by_opcode(database, lambda op: column.values[op.number], column.safe)
    distinct = [value for value in dict.fromkeys(values) if value is not None]
    constants = [value for value in distinct if isinstance(value, Const)]
    dynamic = [value for value in distinct if not isinstance(value, Const)]
    codes = {value: code for code, value in enumerate((None, *constants, *dynamic))}
    cells = [codes[value] for value in values]
    numbers = [const.value for const in constants]
    names = users(database, column.values) if dynamic else {}
    label = (column.group, column.name, "for")
    cases = [Case(codes[expr], expr, names[expr], (*label, names[expr][0])) for expr in dynamic]
    safe = column.safe.value if column.safe else None
    return Coded(column.group, column.name, column.type, column.doc, cells, numbers, cases, safe)


class Binding:
    """A database as the bindings' templates see it."""

    def __init__(self, database: Database) -> None:
        self.db = database
        ops = database.intrinsics
        self.fingerprint = fingerprint(database)
        self.limit = opcode_limit(database)
        self.by_number: list[Intrinsic | None] = by_opcode(database, lambda op: op, None)
        self.tables = [_coded(database, column) for column in table_columns(database)]
        self.facts = [_coded(database, column) for column in fact_columns(database)]
        self.source_facts = [fact for fact in database.facts if fact.of_source]
        self.call_context = [value for value in database.context if not value.of_source]
        self.operand_context = [value for value in database.context if value.of_source]
        self.requirements = requirements(database)
        self.roles = {role.name: role for role in database.roles}
        self.shape_keys = shape_keys(database)
        self.whole_types = whole_types(database)
        self.shape_types = shape_types(database)
        self.outside_names = outside_names(database)
        self.key_tables = key_tables(database)
        self.set_facts = set_columns(database)

        # Equal lists are written once, and named after the first intrinsic that has them.
        self.operand_lists: dict[tuple[Operand, ...], Label] = {(): ("no", "operands")}
        self.index_lists: dict[tuple[IndexUse, ...], Label] = {(): ("no", "slots")}
        self.sibling_lists: dict[Label, list[Intrinsic | None]] = {}
        for op in ops:
            if op.membership and (label := self.siblings(op)) not in self.sibling_lists:
                numbers = op.membership.siblings.values()
                self.sibling_lists[label] = [self.by_number[number] for number in numbers]
            self.operand_lists.setdefault(op.srcs, ("srcs", "of", op.name))
            self.operand_lists.setdefault(op.dests, ("dests", "of", op.name))
            self.index_lists.setdefault(op.indices, ("slots", "of", op.name))

    def siblings(self, op: Intrinsic) -> Label:
        """Name the list of the intrinsics of one family member, `op` among them."""
        assert op.membership
        return "siblings", "of", op.membership.family.name, op.membership.member

    def rows(self, cells: list[object], form: str, separator: str = ", ") -> str:
        """Write cells by opcode, as `labelled_rows` does."""
        return labelled_rows(self.db, cells, form, separator)

    def hash(self) -> perfect_hash.PerfectHash:
        """Give the tables of the name look-up."""
        return perfect_hash.for_database(self.db)

    def render(self, folder: Path, template: str, **functions: Any) -> str:
        """Render one of `templates`."""
        return self.templates(folder, **functions).get_template(template).render()

    def templates(self, folder: Path, **functions: Any) -> Environment:
        """Give the templates of a folder, with `functions` as their filters and variables."""
        templates = environment(folder, self.db.prefix)
        templates.filters.update(one_line=one_line, rows=rows, printed=printed_members)
        templates.filters.update(describe=describe, bare=bare, set_words=set_words)
        templates.filters.update(set_members=set_members, members_in=members_in)
        templates.filters.update({k: v for k, v in functions.items() if callable(v)})
        templates.globals.update(b=self, db=self.db, hashing=perfect_hash, tokens=tokens)
        templates.globals.update(max_readings=MAX_READINGS, has_floats=self.db.has_floats)
        templates.globals.update(functions)
        return templates
