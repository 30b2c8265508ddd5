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

from ...model.database import Check, Database, Flag, IndexUse, Intrinsic, Operand, Type
from ...model.residual import Expr
from ...model.shape_keys import SHAPE_KEYS
from ...model.values import set_members
from .columns import Column, fact_columns, table_columns
from .frozen_text import Datum, answer_text, expression_text, serialise, tuple_text


@cache
def fingerprint(database: Database) -> str:
    """Give 32 hexadecimal digits."""
    return sha256(f"[{', '.join(_parts(database))}]".encode()).hexdigest()[:32]


def _parts(database: Database) -> Iterator[str]:
    yield from map(serialise, _declarations(database))
    yield from map(_intrinsic, database.intrinsics)
    yield from map(_column, (*table_columns(database), *fact_columns(database)))
    yield from (serialise(part) for part in _later_keys(database) if part[1])


def _later_keys(database: Database) -> Iterator[tuple[str, Datum]]:
    """Give what format 1 began without. Each part is empty unless a key is used."""
    ops, indices = database.intrinsics, database.indices
    yield "value types", [(t.name, t.patterns, t.is_vec) for t in database.value_types]
    yield "aliases", [(op.name, sorted(op.aliases)) for op in ops if op.aliases]
    yield "keys", [fact.name for fact in database.facts if fact.is_key]
    yield "order", [(op.name, op.stated_order) for op in ops if op.stated_order]
    yield "arrays", [(index.name, index.defaults) for index in indices if index.count]
    uses = ((op, use) for op in ops for use in op.indices)
    own = [(op, use) for op, use in uses if use.defaults != use.definition.defaults]
    yield "defaults", [(op.name, use.definition.name, use.defaults) for op, use in own]
    yield "sets", [(type_.name, set_members(type_)) for type_ in database.set_types]
    yield "set context", [(c.name, c.type.name, hex(c.default)) for c in database.set_context]
    for fact in database.set_facts:
        values = (op.facts.get(fact.name) for op in ops)
        yield fact.name, [hex(value) if isinstance(value, int) else None for value in values]
    if database.is_typed:
        yield "typing", [list(_typing(op)) for op in ops]


def _typing(op: Intrinsic) -> Iterator[Datum]:
    """Variables go by number, since their names change nothing."""
    variables = {"": 0}
    for operand in op.srcs + op.dests:
        typing = operand.typing
        number = variables.setdefault(typing.variable, len(variables)) if typing else 0
        yield typing and (sorted(typing.patterns), number, typing.shares)


def _declarations(database: Database) -> Iterator[Datum]:
    yield [_type(type_) for type_ in database.types]
    yield [(flag.name, flag.number) for flag in database.flags]
    yield [(role.name, role.number) for role in database.roles]
    yield [(each.name, each.number, each.type.name, each.default) for each in database.indices]
    yield [(c.name, c.number, c.type.name, c.default, c.of_source) for c in database.context]
    yield [(fact.name, fact.type.name, fact.of_source) for fact in database.facts]
    # A table's safe answer is what its queries give for an unknown opcode.
    if safe := [(table.name, table.safe.safest) for table in database.tables if table.safe]:
        yield "safe", safe


def _type(type_: Type) -> Datum:
    members = sorted((member.name, member.value) for member in type_.members)
    fields = sorted((f.name, f.offset, f.width, f.type.name) for f in type_.fields)
    return type_.name, type_.kind, members, fields


def _intrinsic(op: Intrinsic) -> str:
    place = op.membership
    family = (place.family.name, place.member, place.variant) if place else None
    shared = _signature(op.srcs, op.dests, op.indices, op.flags)
    return f"('{op.name}', {op.number:d}, {shared}, {_checks(op.checks)}, {serialise(family)})"


@cache
def _signature(
    srcs: tuple[Operand, ...],
    dests: tuple[Operand, ...],
    indices: tuple[IndexUse, ...],
    flags: tuple[Flag, ...],
) -> str:
    sides = [tuple_text(list(map(_operand, side))) for side in (srcs, dests)]
    parts: list[Datum] = [
        tuple_text(sides),
        [use.definition.number for use in indices],
        [flag.number for flag in flags],
    ]
    return ", ".join(map(serialise, parts))


@cache
def _operand(operand: Operand) -> str:
    fields: dict[str, Datum] = {
        "name": operand.name,
        "components": operand.components,
        "bit_sizes": operand.bit_sizes,
        **{k.name: k.of(operand) for k in SHAPE_KEYS if k.is_original or k.is_stated(operand)},
        "facts": operand.facts,
    }
    return f"Operand({', '.join(f'{name}={serialise(value)}' for name, value in fields.items())})"


@cache
def _checks(checks: tuple[tuple[Check, Expr], ...]) -> str:
    return serialise([(check.name, expression_text(expr)) for check, expr in checks])


def _column(column: Column) -> str:
    texts = {value: answer_text(value) for value in set(column.values)}
    answers = ";".join(map(texts.__getitem__, column.values))
    return serialise((column.name, column.type.name, answers))
