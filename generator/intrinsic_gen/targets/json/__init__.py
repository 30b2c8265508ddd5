"""The JSON export, which `intrinsic-info` and `diff` read.

Each section and each intrinsic has a line of its own, so that a reader can find one without
parsing the rest and a change shows as a small diff.
"""

from __future__ import annotations

import json
from functools import cache
from typing import Any

from ...model.database import (
    Answer,
    Condition,
    Database,
    Intrinsic,
    Operand,
    Place,
    Rule,
    Safety,
    Table,
    Type,
)
from ...model.residual import Const, Expr
from ...model.shape_keys import stated_keys
from ...model.spelling import Spelt, describe, spell
from ..common.fingerprint import fingerprint
from .digest import cases, usual
from .trees import Nodes

FORMAT = 1
_HEAD = ("format", "name", "prefix", "fingerprint", "outline")
Object = dict[str, Any]


def render(database: Database) -> dict[str, str]:
    """Give the export's file."""
    sections = export(database)
    entries = ",\n".join(map(json.dumps, sections.pop("intrinsics")))
    head = {key: sections.pop(key) for key in _HEAD}
    lines = [json.dumps(head)[:-1]]
    lines += [f'"{key}": {json.dumps(section)}' for key, section in sections.items()]
    lines.append(f'"intrinsics": [\n{entries}\n]}}\n')
    return {f"{database.prefix}_intrinsics.json": ",\n".join(lines)}


def export(database: Database) -> Object:
    """Give the export as plain data. Equal parts may be one object: do not change it."""
    exporter = _Exporter(database)
    entries = [exporter.entry(op) for op in database.intrinsics]
    return {
        "format": FORMAT,
        "name": database.name,
        "prefix": database.prefix,
        "fingerprint": fingerprint(database),
        "outline": database.outline,
        **_vocabulary(database),
        **_rules(database),
        "usual": usual(entries),
        "reasons": exporter.reasons,
        "nodes": exporter.nodes.in_order,
        "intrinsics": entries,
    }


def _vocabulary(database: Database) -> Object:
    return {
        "flags": {flag.name: {"id": flag.number, "doc": flag.doc} for flag in database.flags},
        "types": {type_.name: _type(type_) for type_ in database.types},
        "indices": {
            index.name: {
                "id": index.number,
                "type": index.type.name,
                "slots": index.type.words,
                "default": spell(index.type, index.default),
                "spelling": index.spelling,
                "doc": index.doc,
                **_given(notes=index.notes),
            }
            for index in database.indices
        },
        "roles": {role.name: {"id": role.number, "doc": role.doc} for role in database.roles},
        "facts": {
            fact.name: {"type": fact.type.name, "of_source": fact.of_source, "doc": fact.doc}
            | _given(required=fact.required)
            for fact in database.facts
        },
        "context": {
            value.name: {
                "id": value.number,
                "type": value.type.name,
                "default": spell(value.type, value.default),
                "of_source": value.of_source,
                "doc": value.doc,
            }
            for value in database.context
        },
    }


def _rules(database: Database) -> Object:
    return {
        "families": {
            family.name: {"doc": family.doc, "variants": list(family.variants), **_at(family.place)}
            for family in database.families
        },
        "tables": {table.name: _table(table) for table in database.tables},
        "private_tables": {table.name: _table(table) for table in database.private_tables},
        "checks": {
            check.name: {
                "for": check.domain,
                "require": check.require,
                "message": check.message,
                **_at(check.place),
                **_given(doc=check.doc, severity=check.severity == "warning" and "warning"),
            }
            for check in database.checks
        },
    }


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
    }


def _table(table: Table) -> Object:
    rules = [
        {"when": rule.when, "then": rule.then, **_at(rule.place)}
        | _given(doc=rule.doc, warning=rule.warning)
        for rule in table.rules
    ]
    return {
        "type": table.type.name,
        "doc": table.doc,
        "for": table.domain,
        **_at(table.place),
        "rules": rules,
        **(_safety(table.type, table.safe) if table.safe else {}),
        **_given(used_by=list(table.used_by)),
    }


def _safety(type_: Type, safe: Safety) -> Object:
    ranking = [spell(type_, value) for value in safe.ranking]
    return {"safe": safe.bits or (ranking if ranking[1:] else ranking[0]), "safest": ranking[0]}


def _given(**values: object) -> Object:
    """Keep the keys that the definitions give."""
    return {key: value for key, value in values.items() if value}


def _at(place: Place) -> Object:
    return {"defined": {"file": place.portable_path, "line": place.line}}


@cache
def _depends(value: Expr) -> Spelt:
    return {"depends": describe(value)}


class _Exporter:
    """Writes the intrinsics' entries, gathering the reasons that they share."""

    def __init__(self, database: Database) -> None:
        self._tables = database.tables
        self._table_names = dict.fromkeys(table.name for table in database.tables)
        self._fact_types = {fact.name: fact.type for fact in database.facts}
        self._names = {op.number: op.name for op in database.intrinsics}
        self._reason_numbers: dict[object, int] = {}
        self.reasons: list[Object] = []
        self.nodes = Nodes()

    def entry(self, op: Intrinsic) -> Object:
        answers = [(table, op.answers[table.name]) for table in self._tables]
        return {
            "name": op.name,
            "id": op.number,
            "doc": op.doc,
            "srcs": [{"name": src.name, **self._shape(op, src)} for src in op.srcs],
            "dest": self._shape(op, op.dests[0]) if op.dests else None,
            "dests": [{"name": dest.name, **self._shape(op, dest)} for dest in op.dests],
            "indices": [use.definition.name for use in op.indices],
            "slots": {use.definition.name: use.slot for use in op.indices},
            "flags": [flag.name for flag in op.flags],
            "facts": {name: self._fact(op, name, op.facts[name]) for name in sorted(op.facts)},
            "tables": {table.name: self._cell(op, table, a.value) for table, a in answers},
            "trees": {
                table.name: self.nodes.add(answer.value)
                for table, answer in answers
                if answer.value and not isinstance(answer.value, Const)
            },
            "cases": cases(op, self._table_names),
            "checks": {check.name: describe(expr) for check, expr in op.checks},
            "waived": dict(sorted(op.waivers.items())),
            "family": self._family(op),
            **_at(op.place),
            **_given(notes=op.notes),
            "why": {table.name: self._reason(table, answer) for table, answer in answers},
        }

    def _shape(self, op: Intrinsic, operand: Operand) -> Object:
        shape: Object = {"components": operand.components, "bit_sizes": list(operand.bit_sizes)}
        shape |= stated_keys(operand, op.srcs)
        if operand.facts:
            shape["facts"] = {name: self._fact(op, name, value) for name, value in operand.facts}
        return shape

    def _fact(self, op: Intrinsic, name: str, value: int | Condition) -> Spelt:
        if isinstance(value, Condition):
            return value.text
        return self._value(op, self._fact_types[name], value)

    def _cell(self, op: Intrinsic, table: Table, value: Expr | None) -> Spelt | None:
        if isinstance(value, Const):
            return self._value(op, table.type, value.value)
        return None if value is None else _depends(value)

    def _value(self, op: Intrinsic, type_: Type, value: int) -> Spelt:
        if type_.kind == "source":
            return op.srcs[value].name
        return self._names[value] if type_.kind == "intrinsic" else spell(type_, value)

    def _family(self, op: Intrinsic) -> Object | None:
        if not op.membership:
            return None
        family, member, variant = op.membership
        siblings = {name: self._names[n] for name, n in sorted(op.membership.siblings.items())}
        return {"name": family.name, "member": member, "variant": variant, "siblings": siblings}

    def _reason(self, table: Table, answer: Answer) -> int:
        number = self._reason_numbers.setdefault((answer.rules, answer.reads), len(self.reasons))
        if number == len(self.reasons):
            self.reasons.append({**_deciders(table, answer.rules), "reads": dict(answer.reads)})
        return number


def _deciders(table: Table, rules: tuple[Rule, ...]) -> Object:
    if rules and rules[0].because is not None:
        override = {"then": rules[0].then, "because": rules[0].because, **_at(rules[0].place)}
        return {"override": override, "rules": []}
    return {"rules": [table.rules.index(rule) for rule in rules]}
