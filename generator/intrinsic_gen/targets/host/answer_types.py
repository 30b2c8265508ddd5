"""Declares the enums and bit sets that only answers have, which the host therefore lacks."""

from __future__ import annotations

from ...model.database import Type
from ...model.spelling import printed_members
from ...reading.nodes import scalar_at
from ..c.syntax import comment, integer, is_c_enum
from ..common.identifiers import Identifiers
from ..common.prose import Scope
from .description import Host
from .snippets import Snippet
from .symbols import Members, Symbols


def declare_types(host: Host) -> tuple[dict[Type, Members], list[str]]:
    """Give the symbols of each such type, and the C declarations."""
    declared: dict[Type, Members] = {}
    identifiers, scope = Identifiers(), Scope()
    for query in host.queries:
        type_ = query.table.type
        if type_.kind not in ("enum", "bits") or type_ in host.members or type_ in declared:
            continue
        stem = f"{host.name}_{type_.name}_".upper()
        pattern = Snippet(f"{stem}{{NAME}}", scalar_at(query.function.node, stem))
        none = f"{host.name}_NO_{type_.name}".upper() if type_.kind == "enum" else None
        symbols = Symbols(pattern, c_type=f"{host.name}_{type_.name.lower()}_t", none=none)
        declared[type_] = Members(type_, symbols, is_counted_from_one=type_ is host.classes)
        identifiers.assign(type_.members, pattern.fill, scope)
    return declared, [_declaration(each, identifiers) for each in declared.values()]


def _declaration(bound: Members, identifiers: Identifiers) -> str:
    type_, symbols = bound.type, bound.symbols
    members = sorted(type_.members, key=lambda member: (member.value % (1 << 64), member.name))
    if type_.kind == "bits":
        lines = [f"typedef uint{type_.width}_t {symbols.c_type};"]
        for member in members:
            mask = f"UINT{type_.width}_C({member.value % (1 << 64):#x})"
            lines += [f"#define {name} {mask}" for name in identifiers.every(member)]
        return "\n".join(lines)
    numbers = list(printed_members(type_))
    ranks = dict(zip(numbers, numbers if is_c_enum(type_) else range(len(numbers)), strict=True))
    lines = ["typedef enum {"]
    for member in sorted(members, key=lambda member: member.value):
        doc, rank = f" /* {comment(member.doc)} */" if member.doc else "", ranks[member.value]
        lines += [f"    {name} = {integer(rank)},{doc}" for name in identifiers.every(member)]
    lines += [f"    {symbols.none} /* The table has no answer. */", f"}} {symbols.c_type};"]
    return "\n".join(lines)
