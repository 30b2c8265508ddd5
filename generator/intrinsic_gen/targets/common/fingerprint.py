"""A digest of all that compiled code can depend on, for on-disk caches.

It covers names, numbers, layouts, facts, answers and checks. It leaves out docs, messages,
spellings, file positions, the prefix, and how the rules that give an answer are written.

Users store digests, so the text that is hashed is frozen, and is written here and in
`frozen_text.py` alone. A new key of the language joins it only in a database that uses the key.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from hashlib import sha256

from ...model.database import Database, Intrinsic, Operand, Type
from .columns import Column, fact_columns, table_columns
from .frozen_text import Datum, answer_text, expression_text, serialise


@cache
def fingerprint(database: Database) -> str:
    """Give 32 hexadecimal digits."""
    return sha256(serialise(list(_parts(database))).encode()).hexdigest()[:32]


def _parts(database: Database) -> Iterator[Datum]:
    yield [_type(type_) for type_ in database.types]
    yield [(flag.name, flag.number) for flag in database.flags]
    yield [(role.name, role.number) for role in database.roles]
    yield [(each.name, each.number, each.type.name, each.default) for each in database.indices]
    yield [(c.name, c.number, c.type.name, c.default, c.of_source) for c in database.context]
    yield [(fact.name, fact.type.name, fact.of_source) for fact in database.facts]
    yield from map(_intrinsic, database.intrinsics)
    yield from map(_column, (*table_columns(database), *fact_columns(database)))


def _type(type_: Type) -> Datum:
    members = sorted((member.name, member.value) for member in type_.members)
    fields = sorted((f.name, f.offset, f.width, f.type.name) for f in type_.fields)
    return type_.name, type_.kind, members, fields


def _intrinsic(op: Intrinsic) -> Datum:
    place = op.membership
    return (
        op.name,
        op.number,
        _operands(op.srcs, op.dests),
        [use.definition.number for use in op.indices],
        [flag.number for flag in op.flags],
        [(check.name, expression_text(expr)) for check, expr in op.checks],
        (place.family.name, place.member, place.variant) if place else None,
    )


@cache
def _operands(srcs: tuple[Operand, ...], dests: tuple[Operand, ...]) -> str:
    return serialise((tuple(map(_operand, srcs)), tuple(map(_operand, dests))))


def _operand(operand: Operand) -> Datum:
    return {
        "name": operand.name,
        "components": operand.components,
        "bit_sizes": operand.bit_sizes,
        "bit_size_of": operand.bit_size_of,
        "optional": operand.optional,
        "repeated": operand.repeated,
        "facts": operand.facts,
    }


def _column(column: Column) -> Datum:
    texts = {value: answer_text(value) for value in dict.fromkeys(column.values)}
    return column.name, column.type.name, ";".join(map(texts.__getitem__, column.values))
