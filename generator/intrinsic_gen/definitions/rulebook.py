"""Reads tables and checks, compiles their expressions, and puts the tables in a workable order."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import count, pairwise
from typing import Any, NamedTuple

from ..declarations.extend import Extensions
from ..declarations.namespace import Namespace
from ..declarations.revise import Revisions
from ..declarations.vocabulary import Vocabulary
from ..expr import Program, compile_expression
from ..expr.parse import place_in
from ..model.database import BOOL, CONDITION, INTRINSIC, SOURCE, Check, Fact, Rule, Table, Type
from ..model.spelling import plain_expression
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, Note
from ..reading.documents import Documents
from ..reading.nodes import Node, Scalar, Sequence, scalar_at
from .safe_answers import read_safety


class CompiledRule(NamedTuple):
    rule: Rule
    when: Program | None
    then: Program


class CompiledTable(NamedTuple):
    table: Table
    key: Scalar
    domain: Program | None
    rules: list[CompiledRule]

    def programs(self) -> Iterator[Program]:
        parts = [self.domain, *(part for rule in self.rules for part in (rule.when, rule.then))]
        return (part for part in parts if part)


class CompiledCheck(NamedTuple):
    check: Check
    key: Scalar
    domain: Program | None
    require: Program


class Requirement(NamedTuple):
    """A fact that must be written out wherever a condition holds."""

    fact: Fact
    condition: Program


class Rulebook:
    """`tables` holds those without a mistake, each after the ones that its rules read."""

    def __init__(
        self,
        documents: Documents,
        extensions: Extensions,
        revisions: Revisions,
        vocabulary: Vocabulary,
    ) -> None:
        self._vocabulary = vocabulary
        self._reader = documents.reader
        self._conditions: dict[str, Program] = {}
        self._own_checks: dict[tuple[str, str], Check] = {}
        self._bodies: dict[str, tuple[Scalar, dict[str, Node]]] = {}
        # Every table's type first, since a rule may read any table.
        tables = vocabulary.tables
        tables.define_all(_kept(documents, revisions, "tables", tables), self._declare)
        added = extensions.of("tables", "table", tables.keys | tables.removed)
        compiled: dict[str, CompiledTable] = {}
        for table in tables.by_name():
            with self._reader.report:
                compiled[table.name] = self._compile(table, added.get(table.name, []))
        self.tables = self._in_order(compiled)
        self.checks = Namespace[CompiledCheck]("check", self._reader)
        self.checks.define_all(_kept(documents, revisions, "checks", self.checks), self._check)
        self.requirements = [
            Requirement(fact, condition)
            for fact in vocabulary.facts.by_name()
            if (condition := self._optional(vocabulary.requirements.get(fact.name), BOOL))
        ]

    def compile_own(self, node: Node, type_: Type) -> Program:
        """Compile a condition or an override, which may name any of its intrinsic's sources."""
        if type_ is not CONDITION or not isinstance(node, Scalar):
            return compile_expression(self._vocabulary, node, type_, sees_any_source=True)
        if node.text not in self._conditions:
            self._conditions[node.text] = self.compile_own(node, BOOL)
        return self._conditions[node.text]._replace(node=node)

    def own_checks(self, requires: list[Program]) -> Iterator[CompiledCheck]:
        """Make checks of an intrinsic's `require`. Like ones share a `Check`, and so their code."""
        numbered = (f"require_{number}" if number > 1 else "require" for number in count(1))
        names = (name for name in numbered if name not in self.checks.keys)
        for program, name in zip(requires, names, strict=False):
            text = plain_expression(program.text)
            check = Check(name, None, text, f"{text} must hold", program.node.model_place)
            check = self._own_checks.setdefault((name, text), check)
            yield CompiledCheck(check, scalar_at(program.node, name), None, program)

    def _declare(self, key: Scalar, body: Node) -> Table:
        values = self._reader.record(body, "table", key)
        self._bodies[key.text] = key, values
        types = self._vocabulary.types
        is_private = "private" in values and expect.boolean(values["private"])
        if isinstance(values["type"], Sequence):
            type_ = types.inline_enum(key, values["type"], is_private)
        else:
            type_ = types.named(values["type"], "a table", (SOURCE, INTRINSIC))
        table = Table(key.text, type_, expect.prose(values.get("doc")), None, (), key.model_place)
        table.is_private = is_private
        table.used_by = tuple(map(expect.prose, expect.items(values.get("used_by"))))
        if "safe" in values:
            table.safe = read_safety(self._reader, values["safe"], type_)
        return table

    def _compile(self, table: Table, extensions: list[Node]) -> CompiledTable:
        report = self._reader.report
        attempt = report.attempt()
        key, values = self._bodies[table.name]
        domain = self._optional(values.get("for"), BOOL)
        parts = [self._reader.record(body, "extend_table") for body in reversed(extensions)]
        rules = []
        for part in [*parts, values]:
            for node in expect.items(part["rules"]):
                with report:
                    rules.append(self._rule(node, table.type))
        if attempt.failed:
            raise Abandoned
        table.domain, table.rules = domain and domain.text, tuple(rule.rule for rule in rules)
        return CompiledTable(table, key, domain, rules)

    def _optional(self, node: Node | None, type_: Type) -> Program | None:
        """Compile an expression if it is there, and carry on if it is mistaken."""
        if node:
            with self._reader.report:
                return compile_expression(self._vocabulary, node, type_)
        return None

    def _rule(self, node: Node, type_: Type) -> CompiledRule:
        values = self._reader.record(node, "rule")
        when = self._optional(values.get("when"), BOOL)
        then = compile_expression(self._vocabulary, values["then"], type_)
        rule = Rule(when and when.text, then.text, node.model_place, doc=self._doc(values))
        if "warning" in values:
            rule.warning = expect.prose(values["warning"]) or "no other rule holds"
        return CompiledRule(rule, when, then)

    def _doc(self, values: dict[str, Node]) -> str:
        """Read a rule's or check's doc. Format 1 lets anything stand there, so it only warns."""
        node = values.get("doc")
        if node is None or isinstance(node, Scalar):
            return expect.prose(node)
        self._reader.report.warn(node, "this doc is not text, so it is left out; quote it")
        return ""

    def _check(self, key: Scalar, body: Node) -> CompiledCheck:
        values = self._reader.record(body, "check", key)
        domain = self._optional(values.get("for"), BOOL)
        require = compile_expression(self._vocabulary, values["require"], BOOL)
        message = expect.prose(values.get("message")) or f"{require.text} must hold"
        check = Check(key.text, domain and domain.text, require.text, message, key.model_place)
        check.doc = self._doc(values)
        if "severity" in values:
            check.severity = expect.one_of(values["severity"], "error", "warning")
        return CompiledCheck(check, key, domain, require)

    def _in_order(self, compiled: dict[str, CompiledTable]) -> dict[str, CompiledTable]:
        """Sort the tables. Those in a cycle, and those that wait for one, are left out."""
        reads = {
            name: {other: program for program in table.programs() for other in program.tables_read}
            for name, table in compiled.items()
        }
        while True:
            try:
                order = list(TopologicalSorter(reads).static_order())
                return {name: compiled[name] for name in order if name in reads}
            except CycleError as error:
                cycle = error.args[1][::-1]
                self._reader.report.add(_cycle_mistake(cycle, reads))
                if self._reader.report.is_full:
                    return {}
                for name in cycle[1:]:
                    del reads[name]


def _kept(
    documents: Documents, revisions: Revisions, section: str, names: Namespace[Any]
) -> list[tuple[Scalar, Node]]:
    entries = list(documents.entries(section))
    names.removed = revisions.removed(section, names.kind, {key.text for key, _ in entries})
    return [(key, body) for key, body in entries if key.text not in names.removed]


def _cycle_mistake(cycle: list[str], reads: dict[str, dict[str, Program]]) -> Mistake:
    """`cycle` starts and ends with one table, and each in it reads the next."""
    steps: list[Note] = []
    for name, other in pairwise(cycle[:11]):
        program = reads[name][other]
        assert isinstance(program.node, Scalar)
        steps.append(
            (place_in(program.node, program.tables_read[other]), f"'{name}' reads '{other}'")
        )
    path = " -> ".join(cycle if len(cycle) <= 11 else [*cycle[:10], "...", cycle[-1]])
    return Mistake(steps[0][0], f"tables read one another in a cycle: {path}", *steps[1:])
