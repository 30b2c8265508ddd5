"""The export's entry for each intrinsic."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from operator import call
from typing import NamedTuple

from ...model.database import Answer, Condition, Database, Intrinsic, Operand, Rule, Table
from ...model.residual import Const, Expr
from ...model.shape_keys import stated_keys
from ...model.spelling import Spelt, describe, spell
from .declarations import Object, at, check_of, default_of, given, patterns_of
from .digest import cases
from .trees import Nodes


class _Cell(NamedTuple):
    value: Spelt | None
    reason: int
    tree: int | None = None


class Entries:
    """Writes the entries, gathering the reasons and the trees that they share."""

    def __init__(self, database: Database) -> None:
        self._classes = database.classes
        self._checks = set(database.checks)
        self._tables = dict.fromkeys(table.name for table in database.tables)
        # Like intrinsics share their answers, so each is worked out once.
        self._columns: list[Callable[[Answer], _Cell]] = [
            cache(partial(self._cell, table)) for table in database.tables
        ]
        self._fact_types = {fact.name: fact.type for fact in database.facts + database.set_facts}
        self._names = {op.number: op.name for op in database.intrinsics}
        self._siblings = {
            (family, member): {variant: self._names[n] for variant, n in sorted(opcodes.items())}
            for family in database.families
            for member, opcodes in family.members.items()
        }
        self._reason_numbers: dict[object, int] = {}
        self.reasons: list[Object] = []
        self.nodes = Nodes()

    def entry(self, op: Intrinsic) -> Object:
        answers = map(op.answers.__getitem__, self._tables)
        cells = list(zip(self._tables, map(call, self._columns, answers), strict=True))
        trees = {table: cell.tree for table, cell in cells if cell.tree is not None}
        return {
            "name": op.name,
            "id": op.number,
            **given(spelling=op.spelling != op.name and op.spelling, aliases=list(op.aliases)),
            "doc": op.doc,
            "srcs": [{"name": src.name, **self._shape(op, src)} for src in op.srcs],
            "dest": self._shape(op, op.dests[0]) if op.dests else None,
            "dests": [{"name": dest.name, **self._shape(op, dest)} for dest in op.dests],
            "indices": [use.definition.name for use in op.indices],
            "slots": {use.definition.name: use.slot for use in op.indices},
            **given(where=dict(op.where), defaults=_own_defaults(op), order=_own_order(op)),
            "flags": [flag.name for flag in op.flags],
            "facts": {name: self._fact(op, name, op.facts[name]) for name in sorted(op.facts)},
            "tables": {table: cell.value for table, cell in cells},
            "trees": trees,
            "cases": cases(op, trees),
            "checks": {check.name: describe(expr) for check, expr in op.checks},
            **given(require={c.name: check_of(c) for c, _ in op.checks if c not in self._checks}),
            "waived": dict(sorted(op.waivers.items())),
            "family": self._family(op),
            **at(op.place),
            **given(notes=op.notes),
            "why": {table: cell.reason for table, cell in cells},
        }

    def _shape(self, op: Intrinsic, operand: Operand) -> Object:
        shape: Object = {"components": operand.components, "bit_sizes": list(operand.bit_sizes)}
        shape |= stated_keys(operand, op.srcs)
        if operand.facts:
            shape["facts"] = {name: self._fact(op, name, value) for name, value in operand.facts}
        if typing := operand.typing:
            shape["type"] = {
                "written": typing.written,
                "allowed": typing.allowed,
                "patterns": patterns_of(self._classes, typing.patterns),
                **given(variable=typing.variable, shares=list(typing.shares)),
            }
        return shape | given(doc=operand.doc)

    def _fact(self, op: Intrinsic, name: str, value: int | Condition) -> Spelt:
        if isinstance(value, Condition):
            return value.text
        type_ = self._fact_types[name]
        if type_.kind == "source":
            return op.srcs[value].name
        return self._names[value] if type_.kind == "intrinsic" else spell(type_, value)

    def _cell(self, table: Table, answer: Answer) -> _Cell:
        value, reason = answer.value, self._reason(table, answer)
        if isinstance(value, Const):
            return _Cell(value.label or spell(table.type, value.value), reason)
        if value is None:
            return _Cell(None, reason)
        return _Cell(_depends(value), reason, self.nodes.add(value))

    def _family(self, op: Intrinsic) -> Object | None:
        if not op.membership:
            return None
        family, member, variant = op.membership
        siblings = self._siblings[family, member]
        return {"name": family.name, "member": member, "variant": variant, "siblings": siblings}

    def _reason(self, table: Table, answer: Answer) -> int:
        number = self._reason_numbers.setdefault((answer.rules, answer.reads), len(self.reasons))
        if number == len(self.reasons):
            self.reasons.append({**_deciders(table, answer.rules), "reads": dict(answer.reads)})
        return number


def _own_defaults(op: Intrinsic) -> Object:
    return {
        index.name: default_of(index, defaults)
        for index, _, defaults in op.indices
        if defaults != index.defaults
    }


def _own_order(op: Intrinsic) -> Object:
    """Give nothing if the indices follow the sources."""
    if not op.indices or op.order[0] == len(op.srcs):
        return {}
    return {use.definition.name: n for use, n in zip(op.indices, op.order, strict=True)}


@cache
def _depends(value: Expr) -> Spelt:
    return {"depends": describe(value)}


def _deciders(table: Table, rules: tuple[Rule, ...]) -> Object:
    if rules and rules[0].because is not None:
        override = {"then": rules[0].then, "because": rules[0].because, **at(rules[0].place)}
        return {"override": override, "rules": []}
    return {"rules": [table.rules.index(rule) for rule in rules]}
