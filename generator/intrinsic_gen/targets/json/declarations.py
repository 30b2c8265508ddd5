"""The export's sections that map names to declarations."""

from __future__ import annotations

from functools import cache
from operator import attrgetter
from typing import Any

from ...model.database import Check, Database, Index, Place, Safety, Table, Type
from ...model.spelling import Spelt, spell
from ...model.value_types import PARTS, Pattern
from ..common.operand_types import whole_types

Object = dict[str, Any]
_NAME = attrgetter("name")


def vocabulary(database: Database) -> Object:
    classes = database.classes.members if database.classes else ()
    return {
        "flags": {flag.name: {"id": flag.number, "doc": flag.doc} for flag in database.flags},
        "types": {type_.name: _type(type_) for type_ in database.types + database.set_types},
        **given(
            classes={each.name: {"id": each.value, "doc": each.doc} for each in classes},
            value_types=_value_types(database),
        ),
        "indices": {index.name: _index(index) for index in database.indices},
        "roles": {role.name: {"id": role.number, "doc": role.doc} for role in database.roles},
        "facts": {
            fact.name: {"type": fact.type.name, "of_source": fact.of_source, "doc": fact.doc}
            | given(required=fact.required, key=fact.is_key)
            for fact in sorted(database.facts + database.set_facts, key=_NAME)
        },
        "context": {
            value.name: {
                # A set is a field of the call, so it has no place among the numbered values.
                **({} if value.type.element else {"id": value.number}),
                "type": value.type.name,
                "default": spell(value.type, value.default),
                "of_source": value.of_source,
                "doc": value.doc,
            }
            for value in database.context + database.set_context
        },
    }


def rules(database: Database) -> Object:
    return {
        "families": {
            family.name: {"doc": family.doc, "variants": list(family.variants), **at(family.place)}
            for family in database.families
        },
        "tables": {table.name: _table(table) for table in database.tables},
        "private_tables": {table.name: _table(table) for table in database.private_tables},
        "checks": {check.name: check_of(check) for check in database.checks},
    }


def check_of(check: Check) -> Object:
    return {
        "for": check.domain,
        "require": check.require,
        "message": check.message,
        **at(check.place),
        **given(doc=check.doc, severity=check.severity == "warning" and "warning"),
    }


def _index(index: Index) -> Object:
    return {
        "id": index.number,
        "type": index.type.name,
        "slots": index.words,
        "default": default_of(index, index.defaults),
        "spelling": index.spelling,
        "doc": index.doc,
        **given(notes=index.notes, count=index.count, positional=index.is_positional),
    }


def default_of(index: Index, defaults: tuple[int, ...]) -> Spelt:
    values = [spell(index.type, value) for value in defaults]
    return values if index.count else values[0]


def _value_types(database: Database) -> Object:
    exported = {}
    for name, patterns, is_vec, doc, place in database.value_types:
        spelt = patterns_of(database.classes, patterns)
        allowed = "; or ".join(_words(pattern, is_vec) for pattern in spelt)
        exported[name] = {"allowed": allowed, "patterns": spelt, "doc": doc, **at(place)}
        exported[name] |= given(vec=is_vec)
    for name, parts, _ in whole_types(database):
        (exported[name]["operand"],) = patterns_of(database.classes, (parts,))
    return exported


def _words(pattern: Object, is_vec: bool) -> str:
    count, size = pattern.get("components"), pattern.get("bit_size")
    words = (
        pattern.get("class"),
        "as wide as the call" if is_vec else count and f"{count} component{'s' * (count > 1)}",
        size and f"bit size {size}",
    )
    return ", ".join(filter(None, words)) or "anything"


@cache
def patterns_of(classes: Type | None, patterns: tuple[Pattern, ...]) -> list[Object]:
    """A part that is open is left out."""
    spelt = [
        (classes and value_class and spell(classes, value_class), *rest)
        for value_class, *rest in patterns
    ]
    return [given(**dict(zip(PARTS, parts, strict=True))) for parts in spelt]


def _type(type_: Type) -> Object:
    return {
        "kind": type_.kind,
        "width": type_.width,
        "signed": type_.signed,
        "doc": type_.doc,
        "members": [
            {"name": member.name, "value": member.value, "spelling": member.spelling}
            | {"doc": member.doc}
            for member in type_.members
        ],
        "fields": [
            {"name": field.name, "offset": field.offset, "width": field.width}
            | {"type": field.type.name, "spelling": field.spelling, "doc": field.doc}
            for field in type_.fields
        ],
        **given(element=type_.element and type_.element.name),
    }


def _table(table: Table) -> Object:
    rules = [
        {"when": rule.when, "then": rule.then, **at(rule.place)}
        | given(doc=rule.doc, warning=rule.warning)
        for rule in table.rules
    ]
    return {
        "type": table.type.name,
        "doc": table.doc,
        "for": table.domain,
        **at(table.place),
        "rules": rules,
        **(_safety(table.type, table.safe) if table.safe else {}),
        **given(used_by=list(table.used_by)),
    }


def _safety(type_: Type, safe: Safety) -> Object:
    ranking = [spell(type_, value) for value in safe.ranking]
    return {"safe": safe.bits or (ranking if ranking[1:] else ranking[0]), "safest": ranking[0]}


def given(**values: object) -> Object:
    """Keep the keys that the definitions give."""
    return {key: value for key, value in values.items() if value}


def at(place: Place) -> Object:
    return {"defined": {"file": place.portable_path, "line": place.line}}
