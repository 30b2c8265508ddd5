"""The C++ target: a C++17 header over the C files, with its own constant tables for `constexpr`."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from ...model.database import Database, Type
from ...model.limits import MAX_OPERANDS
from .. import c
from ..c import syntax
from ..c.columns import cell_bits
from ..common import layout
from ..common.binding import Binding
from ..common.identifiers import Identifiers, Named
from ..common.prose import Scope, camel, letter_first, private_names
from .reserved import X11_MACROS, namespace_for

_MACROS = ["I", "EOF", "NULL"]
_TYPES = """
    Answer Call Context Fact Fault Field Flags Index Op Operand OperandContext OperandFact Role
    Shape Span T Table
"""
_FULL_TYPES = "ArrayIndex ParseFault Parsed Prefix SetFact"
_SCALARS = {"source": "unsigned", "bool": "bool", "condition": "bool"}


def render(database: Database, *, is_split: bool = False) -> dict[str, str]:
    """Give the header and the C files, and if `is_split`, the core header and those of `core`."""
    binding = Binding(database)
    ids = identifiers(binding)
    namespace = namespace_for(database.prefix)

    def type_name(type_: Type) -> str:
        if type_.place:
            return f"::{namespace}::{ids[type_]}"
        if type_.kind == "intrinsic":
            return f"::{namespace}::Op"
        if type_.kind == "float":
            return "float" if type_.width == 32 else "double"
        return _SCALARS.get(type_.kind, f"std::{type_.name}_t")

    key_names = Identifiers()
    keys = (table.fact for table in binding.key_tables)
    key_names.assign(keys, lambda name: f"from_{name.lower()}", Scope())
    templates = binding.templates(
        Path(__file__).parent / "templates",
        space=namespace,
        ids=ids,
        key_names=key_names,
        aliases=[name for name in binding.outside_names if name.is_alias],
        max_index_words=MAX_OPERANDS,
        perhaps_macros=sorted((ids.all() & X11_MACROS | {namespace}) - {"defined"}),
        names=syntax.Names(database),
        type=type_name,
        comment=syntax.comment,
        without_comments=syntax.without_comments,
        string=_string,
        escapes=lambda cells: [_escape(cell) for cell in cells],
        integer=syntax.integer,
        numbers=syntax.numbers,
        c_cell_bits=cell_bits,
        private=private_names(lambda label: "_".join(label).lower()),
    )
    files = c.render(database, is_split=is_split)
    for suffix, name in (("hpp", "header.hpp.j2"), ("core.hpp", "core.hpp.j2"))[: 1 + is_split]:
        text = templates.get_template(name).render(is_core=suffix != "hpp")
        files[f"{database.prefix}_intrinsics.{suffix}"] = layout.wrap_lines(text, layout.C)
    return files


def _string(text: str) -> str:
    """Write a literal in which `without_comments` finds no comment."""
    return syntax.string(text.encode()).replace("*", r"\052")


@cache
def _escape(cell: int) -> str:
    return f"\\x{cell:x}"


def identifiers(binding: Binding) -> Identifiers:
    """Name everything in CamelCase, which keeps clear of keywords and nearly all macros."""
    database, ids = binding.db, Identifiers()

    def style(name: str) -> str:
        return letter_first(camel(name))

    own_types = f"{_TYPES} {_FULL_TYPES if database.has_full_interface else ''}".split()
    ids.assign(database.types + database.set_types, style, Scope([*_MACROS, *own_types]))
    ids.assign(database.intrinsics, style, Scope([*_MACROS, "Invalid"]))
    ids.assign_each(style, _MACROS, database.flags, database.roles, database.indices)
    ids.assign_each(style, _MACROS, database.context + database.set_context, binding.tables)
    facts: list[Named] = [*binding.facts, *binding.source_facts, *database.set_facts]
    ids.assign_each(style, _MACROS, facts, binding.whole_types)
    for type_ in database.types:
        ids.assign_each(style, _MACROS, type_.members, type_.fields)
    return ids
