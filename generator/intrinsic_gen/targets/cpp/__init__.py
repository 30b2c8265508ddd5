"""The C++ target: a C++17 header over the C files, with its own constant tables for `constexpr`."""

from __future__ import annotations

from pathlib import Path

from ...model.database import Database, Type
from .. import c
from ..c import syntax
from ..c.columns import cell_bits
from ..common import layout
from ..common.binding import Binding, Identifiers
from ..common.prose import Scope, camel, letter_first, private_names
from .reserved import X11_MACROS, namespace_for

_MACROS = ["I", "EOF", "NULL"]
_TYPES = """
    Answer Call Context Fact Fault Field Flags Index Op Operand OperandContext OperandFact Role
    Shape Span T Table
"""
_SCALARS = {"source": "unsigned", "bool": "bool", "condition": "bool"}


def render(database: Database) -> dict[str, str]:
    """Give the header and the C files."""
    binding = Binding(database)
    ids = identifiers(binding)
    namespace = namespace_for(database.prefix)

    def type_name(type_: Type) -> str:
        if type_.place:
            return f"::{namespace}::{ids[type_]}"
        if type_.kind == "intrinsic":
            return f"::{namespace}::Op"
        return _SCALARS.get(type_.kind, f"std::{type_.name}_t")

    header = binding.render(
        Path(__file__).parent / "templates",
        "header.hpp.j2",
        space=namespace,
        ids=ids,
        perhaps_macros=sorted((ids.all() & X11_MACROS | {namespace}) - {"defined"}),
        names=syntax.Names(database),
        type=type_name,
        comment=syntax.comment,
        integer=syntax.integer,
        numbers=syntax.numbers,
        c_cell_bits=cell_bits,
        private=private_names(lambda label: "_".join(label).lower()),
    )
    header = layout.wrap_lines(header, layout.C)
    return {**c.render(database), f"{database.prefix}_intrinsics.hpp": header}


def identifiers(binding: Binding) -> Identifiers:
    """Name everything in CamelCase, which keeps clear of keywords and nearly all macros."""
    database, ids = binding.db, Identifiers()

    def style(name: str) -> str:
        return letter_first(camel(name))

    ids.assign(database.types, style, Scope([*_MACROS, *_TYPES.split()]))
    ids.assign(database.intrinsics, style, Scope([*_MACROS, "Invalid"]))
    ids.assign_each(style, _MACROS, database.flags, database.roles, database.indices)
    ids.assign_each(style, _MACROS, database.context, binding.tables)
    ids.assign([*binding.facts, *binding.source_facts], style, Scope(_MACROS))
    for type_ in database.types:
        ids.assign_each(style, _MACROS, type_.members, type_.fields)
    return ids
