"""A digest of all that compiled code can depend on, for on-disk caches.

It covers names, numbers, layouts, facts, answers and checks. It leaves out docs, messages,
spellings, file positions, the prefix, and how the rules that give an answer are written.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from hashlib import sha256

from ...model.database import Database, Type
from ...model.residual import Const, Expr
from ...model.spelling import describe
from .columns import fact_columns, table_columns


@cache
def fingerprint(database: Database) -> str:
    """Give 32 hexadecimal digits."""
    return sha256(repr(list(_parts(database))).encode()).hexdigest()[:32]


def _parts(database: Database) -> Iterator[object]:
    yield [_type_layout(type_) for type_ in database.types]
    yield [(flag.name, flag.number) for flag in database.flags]
    yield [(role.name, role.number) for role in database.roles]
    yield [(each.name, each.number, each.type.name, each.default) for each in database.indices]
    yield [(c.name, c.number, c.type.name, c.default, c.of_source) for c in database.context]
    yield [(fact.name, fact.type.name, fact.of_source) for fact in database.facts]
    operands_text = cache(repr)
    for op in database.intrinsics:
        place = op.membership
        yield (
            op.name,
            op.number,
            operands_text((op.srcs, op.dests)),
            [use.definition.number for use in op.indices],
            [flag.number for flag in op.flags],
            [(check.name, describe(expr)) for check, expr in op.checks],
            place and (place.family.name, place.member, place.variant),
        )
    for column in (*table_columns(database), *fact_columns(database)):
        texts = {value: _answer_text(value) for value in dict.fromkeys(column.values)}
        yield column.name, column.type.name, ";".join(map(texts.__getitem__, column.values))


def _type_layout(type_: Type) -> object:
    members = sorted((member.name, member.value) for member in type_.members)
    fields = sorted((f.name, f.offset, f.width, f.type.name) for f in type_.fields)
    return type_.name, type_.kind, members, fields


def _answer_text(value: Expr | None) -> str:
    if isinstance(value, Const):
        return str(value.value)
    return "" if value is None else describe(value)
