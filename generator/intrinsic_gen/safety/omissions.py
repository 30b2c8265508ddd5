"""Leaves each stated fact out of each intrinsic in turn, to see what forgetting it would cost.

A trial builds the intrinsic again from its text less that fact, and specialises it, and whatever
reads it, in a fork of the specialiser. The memos are shared, so a trial evaluates almost nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from ..declarations.drafts import Draft
from ..definitions.builder import Definition
from ..definitions.relations import complete_relations
from ..expr.census import Census
from ..expr.evaluation import Survey
from ..model.database import Intrinsic, Table
from ..model.residual import Expr
from ..reading.nodes import Mapping, Node, Scalar, Sequence, mapping_at
from ..resolve import Resolved
from ..specialise.specialiser import Specialiser
from .boldness import Move, move_of


class Bolder(NamedTuple):
    """An answer that an omission makes bolder, perhaps that of another intrinsic."""

    intrinsic: Intrinsic
    table: Table
    old: Expr | None
    new: Expr | None
    move: Move


class Omission(NamedTuple):
    intrinsic: Intrinsic
    fact: Scalar
    operand: str | None
    """The source or result that the fact is about, if it is not about the whole intrinsic."""
    answers: list[Bolder]


class Trials:
    def __init__(self, resolved: Resolved) -> None:
        self._stages = resolved.stages
        self._world = resolved.stages.specialiser
        self._known_findings = self._world.findings.summary()
        self._tables = [(table, table.safe) for table in resolved.database.tables if table.safe]
        vocabulary = self._stages.vocabulary
        self._relations = vocabulary.inverses.keys() | vocabulary.siblings.keys()
        self.count = 0

    def silent_and_bolder(self) -> Iterator[Omission]:
        """Yield each omission that draws no diagnostic, and yet makes an answer bolder."""
        for definition in self._world.definitions.values():
            for operand, key, draft in _without_each_fact(definition.draft):
                self.count += 1
                if answers := self._try(definition, key.text, draft):
                    yield Omission(definition.intrinsic, key, operand, answers)

    def _try(self, definition: Definition, fact: str, draft: Draft) -> list[Bolder]:
        with self._stages.vocabulary.reader.report.aside() as diagnostics:
            changed = self._rebuild(definition, fact, draft)
            if diagnostics:
                return []
            censuses = self._unchanged_censuses(changed)
            outdated = self._world.censuses.keys() - censuses.keys()
            self._add_readers(changed, [*changed, *outdated & self._world.censuses_for_answers])
            world = self._world.fork(changed, censuses)
            world.answer(list(changed.values()))
            if diagnostics or self._finds_more(world):
                return []
            answers = [each for new in changed.values() for each in self._bolder(new.intrinsic)]
            if answers:
                world.check(list(changed.values()))
            if answers and not self._finds_more(world):
                others = self._add_readers(changed, outdated)
                world.answer(others)
                world.check(others)
            return [] if diagnostics or self._finds_more(world) else answers

    def _finds_more(self, world: Specialiser) -> bool:
        return not world.findings.summary() <= self._known_findings

    def _rebuild(self, old: Definition, fact: str, draft: Draft) -> dict[int, Definition]:
        """Build an intrinsic from a changed draft, with the relations that nobody states."""
        opcode, build = old.intrinsic.number, self._stages.builder.rebuild
        changed = {opcode: build(draft, opcode)}
        if fact not in self._relations:
            derived = {k: v for k, v in old.intrinsic.facts.items() if k in self._relations}
            changed[opcode].intrinsic.facts |= derived
            return changed
        waiting = [*self._relatives(old), *self._relatives(changed[opcode])]
        while waiting:
            if (other := waiting.pop()) not in changed:
                changed[other] = build(self._world.definitions[other].draft, other)
                waiting += self._relatives(self._world.definitions[other])
        complete_relations(changed, self._stages.vocabulary)
        return changed

    def _relatives(self, definition: Definition) -> Iterator[int]:
        for name, value in definition.intrinsic.facts.items():
            if name in self._relations and isinstance(value, int):
                yield value
        if definition.draft.membership:
            yield from definition.draft.membership.siblings.values()

    def _unchanged_censuses(self, changed: dict[int, Definition]) -> dict[Survey, Census]:
        def holds(survey: Survey, census: Census, opcode: int) -> bool:
            old, new = (
                survey.traits(self._world.definitions[opcode]),
                survey.traits(changed[opcode]),
            )
            return old == new or (census.first_with[old] != opcode and new in census.first_with)

        return {
            survey: census
            for survey, census in self._world.censuses.items()
            if all(holds(survey, census, opcode) for opcode in changed)
        }

    def _add_readers(
        self, changed: dict[int, Definition], causes: Iterable[int | Survey]
    ) -> list[Definition]:
        """Add, unanswered, all that read the causes, directly or not, and return those."""
        added, waiting = [], list(causes)
        while waiting:
            for opcode in self._world.readers.get(waiting.pop(), set()) - changed.keys():
                changed[opcode] = _unanswered(self._world.definitions[opcode])
                added.append(changed[opcode])
                waiting.append(opcode)
        return added

    def _bolder(self, new: Intrinsic) -> Iterator[Bolder]:
        old = self._world.definitions[new.number].intrinsic
        for table, safety in self._tables:
            before, after = old.answers[table.name].value, new.answers[table.name].value
            if (
                before is not after
                and (move := move_of(table.type, safety, before, after)).is_risky
            ):
                yield Bolder(old, table, before, after, move)


def _unanswered(definition: Definition) -> Definition:
    other, facts = copy(definition), definition.intrinsic.facts
    other.intrinsic = replace(other.intrinsic, answers={}, checks=(), waivers={})
    other.intrinsic.facts = {name: value for name, value in facts.items() if isinstance(value, int)}
    return other


def _without_each_fact(draft: Draft) -> Iterator[tuple[str | None, Scalar, Draft]]:
    """Yield each fact that decides something, and the draft as it would be without that line."""
    seen: set[tuple[str | None, str]] = set()
    for position, layer in reversed(list(enumerate(draft.layers))):
        for section, node in layer.values.items():
            for operand, facts in _fact_mappings(section, node):
                for key in facts.keys:
                    if (operand, key.text) not in seen:
                        seen.add((operand, key.text))
                        values = layer.values | {section: _without(node, key)}
                        layers = list(draft.layers)
                        layers[position] = layer._replace(values=values)
                        yield operand, key, draft._replace(layers=tuple(layers))


def _fact_mappings(section: str, node: Node) -> Iterator[tuple[str | None, Mapping]]:
    if section == "facts" and isinstance(node, Mapping):
        yield None, node
    shapes = [("dest", node)] if section == "dest" else []
    if section in ("srcs", "dests") and isinstance(node, Sequence):
        shapes = [
            p for item in node.items if isinstance(item, Mapping) for p in item.values.items()
        ]
    for name, shape in shapes:
        if isinstance(shape, Mapping) and isinstance(facts := shape.values.get("facts"), Mapping):
            yield name, facts


def _without(node: Node, key: Scalar) -> Node:
    """Copy a tree, leaving one key out."""
    if isinstance(node, Mapping):
        return mapping_at(node, [(k, _without(v, key)) for k, v in node.pairs() if k is not key])
    if isinstance(node, Sequence):
        node = copy(node)
        node.items = [_without(item, key) for item in node.items]
    return node
