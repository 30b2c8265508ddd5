"""The data of `outside_names.c.j2` and `keys.c.j2`: from a spelling or a number to an opcode."""

from __future__ import annotations

from ...model.database import Database
from ..common.columns import by_opcode
from ..common.lookups import key_tables, outside_names
from .pools import StringPool
from .syntax import Names, by_opcode_rows, row


class Lookups:
    """The arrays, as text. Each is empty if the names alone would do."""

    def __init__(self, database: Database, names: Names, strings: StringPool) -> None:
        self.keys = key_tables(database)
        every = outside_names(database)
        # The perfect hash finds a spelling that is also the name.
        others = [each for each in every if each.text != each.op.name]
        self.longest = max((len(each.text.encode()) for each in every), default=0)
        self.has_aliases = any(each.is_alias for each in others)
        self.others = [
            row(strings.add(text), len(text.encode()), str(is_alias).lower(), names.ops[op.number])
            for text, op, is_alias in others
        ]
        self.spellings = ""
        if any(op.spelling != op.name for op in database.intrinsics):
            offsets = by_opcode(database, lambda op: strings.add(op.spelling), 0)
            self.spellings = by_opcode_rows(database, offsets)
