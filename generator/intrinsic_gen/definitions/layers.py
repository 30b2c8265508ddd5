"""Reads one layer of an intrinsic: its own entry, a variant, a member or an extension.

A variant's layer is read once, however many members it has, so its mistakes are reported once.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Generic, NamedTuple, TypeVar

from ..declarations.drafts import LayerText
from ..declarations.vocabulary import Vocabulary, WrittenFacts
from ..expr import Program
from ..model.database import CONDITION, Flag, Rule
from ..model.limits import MAX_OPERANDS
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake
from ..reading.nodes import Node, Scalar, scalar_at
from .indices import IndexText, read_index
from .operand_types import Variable
from .rulebook import Rulebook
from .shapes import Operands, OperandText

T = TypeVar("T")
INHERITED = "..."


class Spliced(Generic[T]):
    """A layer's list, split where the inherited list goes."""

    __slots__ = ("after", "before")

    def __init__(self, before: list[T] | None, after: list[T]) -> None:
        """`before` is None if the list has no `...`."""
        self.before, self.after = before, after

    def around(self, inherited: list[T], replaces: bool = False) -> list[T]:
        if self.before is None:
            return self.after if replaces else inherited + self.after
        return self.before + inherited + self.after


class Override(NamedTuple):
    key: Scalar
    rule: Rule
    program: Program


class Waiver(NamedTuple):
    key: Scalar
    reason: str


class Layer:
    """What one mapping says. The class holds the value of each key that it leaves out."""

    doc: str | None = None
    dest: OperandText | None = None
    srcs: Spliced[OperandText] | None = None
    dests: Spliced[OperandText] | None = None
    where: dict[str, Variable] | None = None
    indices: Spliced[IndexText] | None = None
    order: list[Node] | None = None
    require: Spliced[Program] | None = None
    flags: Spliced[Flag] | None = None
    without: Spliced[Flag] | None = None
    facts: WrittenFacts | None = None
    conditions: dict[str, Program] | None = None
    overrides: dict[str, Override] | None = None
    waive: dict[str, Waiver] | None = None
    notes: dict[str, str] | None = None
    replaces = False
    is_sound = True


class LayerReader:
    def __init__(self, vocabulary: Vocabulary, operands: Operands, rulebook: Rulebook) -> None:
        self._vocabulary = vocabulary
        self._operands = operands
        self._rulebook = rulebook
        self._report = vocabulary.reader.report
        self._has_conditions = any(f.type is CONDITION for f in vocabulary.facts.items.values())
        self._readers: dict[str, Callable[[Node], object]] = {
            "doc": expect.prose,
            "dest": lambda node: operands.read(scalar_at(node, "dest"), node, "result"),
            "srcs": self._list_of(lambda item: operands.read_item(item, "source")),
            "dests": self._list_of(lambda item: operands.read_item(item, "result")),
            "where": self._mapping_of(operands.types.variable, ()),
            "indices": self._list_of(lambda item: read_index(vocabulary, item)),
            "order": expect.items,
            "require": self._list_of(
                lambda item: rulebook.compile_own(item, CONDITION), expect.one_or_more
            ),
            "flags": self._list_of(vocabulary.flags.lookup),
            "without": self._list_of(vocabulary.flags.lookup),
            "facts": lambda node: vocabulary.read_facts(node, of_source=False),
            "overrides": self._mapping_of(self._override, vocabulary.tables.removed),
            "waive": self._mapping_of(self._waiver, rulebook.checks.removed),
            "notes": expect.notes,
        }

    def read(self, text: LayerText) -> Layer:
        """Read what can be read; `is_sound` tells whether that was everything."""
        attempt = self._report.attempt()
        layer = Layer()
        layer.replaces = text.replaces
        for key, node in text.values.items():
            if read := self._readers.get(key):
                try:
                    setattr(layer, key, read(node))
                except Abandoned as problem:
                    self._report.add(problem)
        if layer.dest and layer.dests:
            self._report.add(Mistake(text.values["dest"], "give 'dest' or 'dests', not both"))
        if self._has_conditions and layer.facts:
            layer.conditions = self.take_conditions(layer.facts)
        if attempt.failed or not text.is_sound:
            layer.is_sound = False
        return layer

    def take_conditions(self, facts: WrittenFacts) -> dict[str, Program]:
        """Remove the conditions from `facts`, and return them compiled."""
        conditions = {}
        for name, value in list(facts.items()):
            fact = self._vocabulary.facts.items.get(name)
            if isinstance(value, Scalar) and fact and fact.type is CONDITION:
                del facts[name]
                with self._report:
                    conditions[name] = self._rulebook.compile_own(value, CONDITION)
        return conditions

    def _list_of(
        self, read_item: Callable[[Node], T], items_of: Callable[[Node], list[Node]] = expect.items
    ) -> Callable[[Node], Spliced[T]]:
        def read(node: Node) -> Spliced[T]:
            before: list[T] | None = None
            after: list[T] = []
            items = items_of(node)
            if len(items) > MAX_OPERANDS + 1:  # Before a family multiplies it.
                raise Mistake(node, f"this list is longer than the limit of {MAX_OPERANDS}")
            for item in items:
                try:
                    if not isinstance(item, Scalar) or item.text != INHERITED:
                        after.append(read_item(item))
                    elif before is None:
                        before, after = after, []
                    else:
                        raise Mistake(item, "'...' may stand only once in a list")
                except Abandoned as problem:
                    self._report.add(problem)
            return Spliced(before, after)

        return read

    def _mapping_of(
        self, read_one: Callable[[Scalar, Node], T], removed: Container[str]
    ) -> Callable[[Node], dict[str, T]]:
        def read(node: Node) -> dict[str, T]:
            entries = {}
            for key, body in expect.pairs(node):
                if key.text not in removed:
                    with self._report:
                        entries[key.text] = read_one(key, body)
            return entries

        return read

    def _override(self, key: Scalar, body: Node) -> Override:
        table = self._vocabulary.tables.lookup(key)
        values = self._vocabulary.reader.record(body, "override", key)
        program = self._rulebook.compile_own(values["then"], table.type)
        rule = Rule(None, program.text, key.model_place, _reason(key, values["because"]))
        return Override(key, rule, program)

    def _waiver(self, key: Scalar, body: Node) -> Waiver:
        self._rulebook.checks.lookup(key)
        return Waiver(key, _reason(key, body))


def _reason(key: Scalar, node: Node) -> str:
    reason = expect.prose(node)
    if not reason:
        raise Mistake(key, f"give the reason for making an exception to '{key.text}'")
    return reason
