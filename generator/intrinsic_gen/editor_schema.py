"""Narrows the language's JSON Schema to one database, so that an editor completes its names."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import yaml

from .declarations.vocabulary import Vocabulary
from .model.database import INTRINSIC, Fact, Type
from .resolve import Resolved

Schema = dict[str, Any]

_INHERITED = {"$ref": "#/definitions/inherited"}


class _Documented(Protocol):
    name: str
    doc: str


def narrow(schema: Schema, resolved: Resolved) -> None:
    """Change the general schema in place. The names of sources and of their types stay open."""
    database, vocabulary = resolved.database, resolved.stages.vocabulary
    parts = schema["definitions"]
    schema["title"] += f", for the database {database.name}"
    parts["flag_name"] = _one_of(database.flags)
    parts["index_name"] = _one_of(vocabulary.indices.by_name())
    parts["intrinsic_name"] = {"enum": _spellings(_intrinsic_names(vocabulary))}
    parts["flag_list"]["items"] = {"anyOf": [_reference("flag_name"), _INHERITED]}
    parts["without"]["items"] = _reference("flag_name")
    if database.classes:
        parts["class_name"] = _one_of(database.classes.members)
    parts["operand_type"]["examples"] = [each.name for each in database.value_types]
    for type_ in (*database.types, *database.set_types):
        parts[f"value_of_{type_.name}"] = _declared_value(type_)
    parts["operand_facts"] = dict(parts["stated_facts"])
    for part, of_source in (("stated_facts", False), ("operand_facts", True)):
        facts = {f.name: _fact(f) for f in vocabulary.facts.by_name() if f.of_source == of_source}
        _close(parts[part], facts)
    for shape in ("source", "result"):
        parts[shape]["properties"]["facts"] = _reference("operand_facts")
    roles = {role.name: _reference("source_shape", role.doc) for role in database.roles}
    parts["srcs"]["items"]["then"]["properties"] = roles
    tables = vocabulary.tables.by_name()
    parts["overrides"]["properties"] = {t.name: _reference("override", t.doc) for t in tables}
    parts["waive"]["properties"] = {c.name: _reference("text", c.message) for c in database.checks}
    parts["type_name"]["examples"] += [type_.name for type_ in vocabulary.types.declared.by_name()]


def _reference(part: str, doc: str = "") -> Schema:
    """Draft 7 ignores whatever stands beside a `$ref`."""
    reference = {"$ref": f"#/definitions/{part}"}
    return {"description": doc, "allOf": [reference]} if doc else reference


def _close(mapping: Schema, properties: Mapping[str, Schema]) -> None:
    mapping.update(properties=properties, additionalProperties=False)


def _intrinsic_names(vocabulary: Vocabulary) -> list[str]:
    return sorted({*vocabulary.opcodes, *vocabulary.removed_intrinsics, *vocabulary.names_by_alias})


def _spellings(names: Iterable[str]) -> list[object]:
    """An editor takes a name such as `8` or `true` for a number or a boolean."""
    values: list[object] = []
    for name in names:
        values.append(name)
        if name.isalnum() and (name[0].isdigit() or len(name) <= len("false")):
            values += [value for value in [yaml.safe_load(name)] if value != name]
    return values


def _one_of(things: Iterable[_Documented]) -> Schema:
    choices = [
        {"const": value} | ({"description": thing.doc} if thing.doc else {})
        for thing in things
        for value in _spellings([thing.name])
    ]
    return {"anyOf": choices} if choices else {"not": {}}


def _declared_value(type_: Type) -> Schema:
    if type_.kind == "enum":
        return _one_of(type_.members)
    if type_.element:
        return {"type": "array", "items": _value(type_.element)}
    if type_.kind == "bits":
        return {"anyOf": [{"type": "array", "items": _one_of(type_.members)}, {"enum": [0, "0"]}]}
    fields: Schema = {"type": "object"}
    _close(fields, {field.name: _value(field.type, field.doc) for field in type_.fields})
    return {"anyOf": [fields, _reference("number")]}


def _value(type_: Type, doc: str = "") -> Schema:
    by_kind = {"bool": "boolean", "integer": "number", "source": "name", "condition": "text"}
    if type_ is INTRINSIC:
        return _reference("intrinsic_name", doc)
    return _reference(by_kind.get(type_.kind, f"value_of_{type_.name}"), doc)


def _fact(fact: Fact) -> Schema:
    nothing = [None, "null", "~", *["none"] * bool(fact.required)]
    return {"description": fact.doc, "anyOf": [_value(fact.type), {"enum": nothing}]}
