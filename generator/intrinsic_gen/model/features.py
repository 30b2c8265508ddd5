"""Which of the optional parts of the generated interface a database has asked for by using them.

A database that uses none generates only the names that format 1 began with, so that no new name
can clash with one of its client's.
"""

from __future__ import annotations

from .database import Database


def note_features(database: Database) -> None:
    operands = {operand for op in database.intrinsics for operand in op.srcs + op.dests}
    typings = [operand.typing for operand in operands if operand.typing]
    database.is_typed = bool(database.classes or database.value_types or typings)
    patterns = [p for each in database.value_types for p in each.patterns]
    patterns += [p for each in typings for p in each.patterns]
    database.is_scalar = (
        database.is_typed
        and all(operand.components == "any" for operand in operands)
        and not any(value_type.is_vec for value_type in database.value_types)
        and not any(pattern.components for pattern in patterns)
    )
    database.has_full_interface = bool(
        database.is_typed
        or database.set_types
        or any(fact.is_key for fact in database.facts)
        or database.has_floats
        or any(index.count or index.is_positional for index in database.indices)
        or any(op.stated_spelling or op.aliases or op.stated_order for op in database.intrinsics)
    )
