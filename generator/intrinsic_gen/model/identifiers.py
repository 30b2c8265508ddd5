"""The identifiers that definitions generate, and the clashes among them.

Every target must work for a database that passes `check`, so clashes are looked for in all
targets at once. The C names are the flattest: two names that differ there differ everywhere.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .database import Database, Fact, Place, Type


class Owner(NamedTuple):
    """A definition that generates an identifier."""

    what: str
    """For messages: `intrinsic 'fence'`."""
    place: Place


class Clash(NamedTuple):
    """An identifier that two definitions generate. `first` is None if it is reserved."""

    identifier: str
    first: Owner | None
    second: Owner


# The C interface's own names, less the prefix, where a definition could generate them too.
_RESERVED = """
    OP_INVALID UNKNOWN_OP UNKNOWN_INDEX UNKNOWN_ROLE NUM_CONTEXT NUM_SRC_CONTEXT
    DEFAULT_CONTEXT DEFAULT_SRC_CONTEXT MAX_INDEX_WORDS MAX_SRCS INTRINSICS_H
    ANSWER_NONE ANSWER_FIXED ANSWER_DEPENDS ANSWER_MAX_ENUM
    COMPONENTS_VEC COMPONENTS_ANY CELL_NONE CELL_DEPENDS CELL_WIDE
    KIND_OF_BOOL KIND_OF_INTEGER KIND_OF_ENUM KIND_OF_BITS KIND_OF_FIELDS KIND_OF_MAX_ENUM
    FAULT_OPCODE FAULT_COUNT FAULT_COMPONENTS FAULT_BIT_SIZE FAULT_BIT_SIZE_MISMATCH
    FAULT_INDEX FAULT_CHECK FAULT_MAX_ENUM
"""
_RESERVED_IF_FULL = """
    FAULT_TYPE FAULT_TYPE_MISMATCH KIND_OF_FLOAT PARSE_FAULT_UNKNOWN_NAME PARSE_FAULT_UNKNOWN_INDEX
    PARSE_FAULT_REPEATED_INDEX PARSE_FAULT_MISSING_VALUE PARSE_FAULT_BAD_VALUE
    PARSE_FAULT_OUT_OF_RANGE PARSE_FAULT_EXTRA_TEXT PARSE_FAULT_NO_ROOM PARSE_FAULT_MAX_ENUM
"""


def clashes(database: Database) -> list[Clash]:
    """Give the first clash of each definition that has one."""
    reserved = _RESERVED + (_RESERVED_IF_FULL if database.has_full_interface else "")
    owners: dict[str, Owner | None] = dict.fromkeys(reserved.split())
    found = []
    for owner, identifiers in _definitions(database):
        for identifier in identifiers:
            first = owners.setdefault(identifier, owner)
            if first is not owner:
                prefix = database.prefix.upper() if identifier.isupper() else database.prefix
                found.append(Clash(f"{prefix}_{identifier}", first, owner))
                break
    return found


_Definition = tuple[Owner, tuple[str, ...]]


def _definitions(database: Database) -> Iterator[_Definition]:
    for op in database.intrinsics:
        yield Owner(f"intrinsic '{op.name}'", op.place), (f"OP_{op.name.upper()}",)
    for flag in database.flags:
        yield Owner(f"flag '{flag.name}'", flag.place), (f"FLAG_{flag.name.upper()}",)
    for role in database.roles:
        yield Owner(f"role '{role.name}'", role.place), (f"ROLE_{role.name.upper()}",)
    for value in database.context:
        group = "SRC_CONTEXT" if value.of_source else "CONTEXT"
        yield (
            Owner(f"context value '{value.name}'", value.place),
            (f"{group}_{value.name.upper()}",),
        )
    for value in database.set_context:
        default = f"DEFAULT_CONTEXT_{value.name.upper()}"
        yield Owner(f"context value '{value.name}'", value.place), (default,)
    for value_type in database.value_types:
        owner = Owner(f"value type '{value_type.name}'", value_type.place)
        yield owner, (f"TYPE_{value_type.name.upper()}",)
    for fact in (*database.facts, *database.set_facts):
        yield Owner(f"fact '{fact.name}'", fact.place), _functions_of_fact(fact)
    variants = {name: family for family in database.families for name in family.variants}
    for name, family in variants.items():
        yield Owner(f"variant '{name}'", family.place), (f"VARIANT_{name.upper()}",)
    for family in database.families:
        cases = f"CASES_FAMILY_{family.name.upper()}"
        yield Owner(f"family '{family.name}'", family.place), (cases,)
    for type_ in (*database.types, *database.set_types):
        yield from _type_definitions(type_)
    yield from _index_definitions(database)
    yield from _table_definitions(database)


def _functions_of_fact(fact: Fact) -> tuple[str, ...]:
    stems = ["fact", "fact_column", "has_fact", "cells_of_fact"]
    if fact.of_source:
        stems += ["src_fact", "dest_fact", "has_src_fact", "has_dest_fact"]
    return tuple(f"{stem}_{fact.name.lower()}" for stem in stems + ["from"] * fact.is_key)


def _type_definitions(type_: Type) -> Iterator[_Definition]:
    assert type_.place is not None
    lower, upper = type_.name.lower(), type_.name.upper()
    functions = {
        "enum": (f"name_of_{lower}", f"spelling_of_{lower}"),
        "set": (f"{lower}_add", f"{lower}_remove", f"{lower}_has", f"{lower}_is_subset"),
    }
    names = (f"{lower}_t", f"NO_{upper}", *functions.get(type_.kind, ()))
    yield Owner(f"type '{type_.name}'", type_.place), names
    for member in type_.members:
        owner = Owner(f"member '{member.name}' of '{type_.name}'", member.place)
        yield owner, (f"{upper}_{member.name.upper()}",)


def _index_definitions(database: Database) -> Iterator[_Definition]:
    for index in database.indices:
        lower = index.name.lower()
        owner = Owner(f"index '{index.name}'", index.place)
        yield owner, (f"INDEX_{index.name.upper()}", f"get_{lower}", f"set_{lower}")
        for field in index.type.fields:
            owner = Owner(f"field '{field.name}' of '{index.name}'", field.place)
            yield owner, tuple(f"{verb}_{lower}_{field.name.lower()}" for verb in ("get", "set"))


def _table_definitions(database: Database) -> Iterator[_Definition]:
    for table in database.tables:
        lower, upper = table.name.lower(), table.name.upper()
        classes = ["true", "false"] if table.type.kind == "bool" else []
        if table.type.kind == "enum":
            classes = [member.name for member in table.type.members]
        cases = [f"CASES_{upper}_{name.upper()}" for name in classes]
        stems = ("op", "call", "answer", "table_column", "cells_of_table")
        names = (*(f"{stem}_{lower}" for stem in stems), f"CASES_DEPENDS_{upper}", *cases)
        yield Owner(f"table '{table.name}'", table.place), names
