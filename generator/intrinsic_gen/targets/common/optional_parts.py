"""Which parts of a binding a database needs, for the targets that have a template for each."""

from __future__ import annotations

from ...model.database import Database
from .lookups import outside_names
from .operand_types import fixed_parts
from .wording import PARSE_FAULTS


def part_variables(database: Database) -> dict[str, object]:
    """Give `parts`, the names of the templates, and what those ask of the database as a whole."""
    ops, is_full = database.intrinsics, database.has_full_interface
    needed = {
        "typing": database.is_typed,
        "sets": bool(database.set_types),
        **dict.fromkeys(("names", "reflect", "printing", "parsing"), is_full),
        "floats": database.has_floats,
    }
    names = outside_names(database)
    in_fields = (field.type for type_ in database.types for field in type_.fields)
    types = [*in_fields, *(index.type for index in database.indices), *database.types]
    return {
        "parts": [part for part, is_needed in needed.items() if is_needed],
        "has_aliases": any(op.aliases for op in ops),
        "has_spellings": any(op.stated_spelling for op in ops),
        "has_orders": any(op.stated_order for op in ops),
        "other_names": [name for name in names if name.text != name.op.name],
        "longest_name": max((len(name.text.encode()) for name in names), default=1),
        "reflected_types": list(dict.fromkeys(types)),
        "fixed_parts": fixed_parts,
        "parse_faults": PARSE_FAULTS,
    }
