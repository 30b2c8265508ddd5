"""Gathers what goes wrong in specialisation, and reports each cause once, with whom it hits."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from ..declarations.vocabulary import Vocabulary
from ..definitions.builder import Definition
from ..definitions.rulebook import CompiledCheck, CompiledRule, CompiledTable, Requirement
from ..expr.memo import Failed, Reads
from ..expr.parse import place_in
from ..expr.quantifiers import WITNESS
from ..model.database import INTRINSIC
from ..model.values import members_of
from ..reading.diagnostics import Mistake, Note, Where, listed, quoted
from ..reading.nodes import Node, Scalar
from .answers import Hole

_NAMES_SHOWN = 8
_SECTIONS = {"flags": "flags", "facts": "facts", "index": "indices"}


class Owner(NamedTuple):
    """What was being specialised: `table 'x'`, and where to point at it."""

    what: str
    node: Node
    # Conditions with one text share a compiled form, whose failures point into the first of them.
    is_shared: bool = False
    doc: str = ""


# The intrinsics that share one finding, each with what was read of it.
_Offenders = list[tuple[Definition, Reads]]
# Words a finding for some intrinsics, given what was read of the first.
_Wording = Callable[[list[Definition], Reads], Mistake]


class Findings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._report = vocabulary.reader.report
        self._vocabulary = vocabulary
        self._failures: dict[Hashable, tuple[Owner, Failed, list[Definition]]] = {}
        self._lapses: dict[Hashable, tuple[_Wording, _Offenders]] = {}

    def add_failure(self, owner: Owner, failed: Failed, definition: Definition) -> None:
        failure = failed.failure
        cause = (owner, failure.source, failure.offset, failure.problem)
        self._failures.setdefault(cause, (owner, failed, []))[2].append(definition)

    def add_violation(self, check: CompiledCheck, definition: Definition, reads: Reads) -> None:
        wording = partial(_violation, check, self._vocabulary)
        self._add_lapse(check.check, wording, definition, reads)

    def add_unstated(self, requirement: Requirement, definition: Definition, reads: Reads) -> None:
        wording = partial(_unstated, requirement, self._vocabulary)
        self._add_lapse(requirement.fact, wording, definition, reads)

    def add_warning(
        self, table: CompiledTable, rule: CompiledRule, definition: Definition, reads: Reads
    ) -> None:
        self._add_lapse(rule.rule, partial(_rule_warning, table, rule), definition, reads)

    def _add_lapse(
        self, cause: Hashable, wording: _Wording, definition: Definition, reads: Reads
    ) -> None:
        self._lapses.setdefault(cause, (wording, []))[1].append((definition, reads))

    def summary(self) -> set[tuple[Hashable, int]]:
        """Give each cause with the opcode of each intrinsic that it hits."""
        hits = [(cause, group) for cause, (_, _, group) in self._failures.items()]
        hits += [(cause, [each for each, _ in group]) for cause, (_, group) in self._lapses.items()]
        return {(cause, each.intrinsic.number) for cause, group in hits for each in group}

    def report(self) -> None:
        for owner, failed, definitions in self._failures.values():
            self._report.add(_failure(owner, failed, definitions))
        for wording, offenders in self._lapses.values():
            # A few are separate mistakes; a crowd has one cause.
            few = len(offenders) <= _NAMES_SHOWN
            for group in [[offender] for offender in offenders] if few else [offenders]:
                self._report.add(wording([each for each, _ in group], group[0][1]))


def _names(definitions: Sequence[Definition]) -> str:
    names = listed([f"'{each.draft.name}'" for each in definitions], _NAMES_SHOWN)
    return names if len(definitions) == 1 else f"{len(definitions):,} intrinsics, {names}"


def _looked_at(reads: Reads) -> str:
    return listed([f"{label} = {value}" for label, value in reads], most=40) or "no fact"


def _failure(owner: Owner, failed: Failed, definitions: list[Definition]) -> Mistake:
    failure, first = failed.failure, definitions[0].draft
    message = f"{owner.what} {failure.problem} for {_names(definitions)}{failure.advice}"
    notes: list[Note] = first.origin()
    if failure.source:
        source = (
            owner.node if owner.is_shared and isinstance(owner.node, Scalar) else failure.source
        )
        notes.insert(0, (first.key, f"'{first.name}' is defined here"))
        return Mistake(place_in(source, failure.offset), message, *notes)
    if isinstance(failure, Hole):
        note = f"for '{first.name}' the rules looked at {_looked_at(failed.reads)}"
        notes.insert(0, (owner.node, note + _says("table", owner.doc)))
    else:
        notes.insert(0, (owner.node, f"{owner.what} is defined here"))
    return Mistake(first.key, message, *notes)


def _violation(
    check: CompiledCheck, vocabulary: Vocabulary, definitions: list[Definition], reads: Reads
) -> Mistake:
    first = definitions[0]
    facts = vocabulary.facts.items.values()
    relations = {WITNESS, *(f"facts.{fact.name}" for fact in facts if fact.type is INTRINSIC)}
    related = [value for label, value in reads if label in relations]
    also = f" (with {listed(map(quoted, related))})" if related else ""
    message = _one_line(check.check.message)
    return Mistake(
        first.draft.key,
        f"check '{check.check.name}' fails for {_names(definitions)}{also}: {message}",
        (check.key, f"for '{first.draft.name}' the check looked at {_looked_at(reads)}"),
        *first.draft.origin(),
        *_where_given(first, reads),
        severity=check.check.severity,
    )


def _unstated(
    requirement: Requirement, vocabulary: Vocabulary, definitions: list[Definition], reads: Reads
) -> Mistake:
    fact, first = requirement.fact, definitions[0].draft
    nothing = "null" if "none" in members_of(fact.type) else "none"
    meant = "take the default" if fact.name in vocabulary.defaults else "leave it out"
    advice = f"state it, or write '{fact.name}: {nothing}' to {meant} on purpose"
    why = f"it is required of '{first.name}'" + (f", since {_looked_at(reads)}" if reads else "")
    return Mistake(
        first.key,
        f"the fact '{fact.name}' is not stated for {_names(definitions)}; {advice}",
        (requirement.condition.node, why + _says("fact", fact.doc)),
        *first.origin(),
        severity="warning",
    )


def _rule_warning(
    table: CompiledTable, rule: CompiledRule, definitions: list[Definition], reads: Reads
) -> Mistake:
    first = definitions[0].draft
    answer = f"table '{table.table.name}' answers {_one_line(rule.then.text)}"
    return Mistake(
        first.key,
        f"{answer} for {_names(definitions)}: {_one_line(rule.rule.warning)}",
        (rule.then.node, f"for '{first.name}' the rules looked at {_looked_at(reads)}"),
        *first.origin(),
        severity="warning",
    )


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _says(noun: str, doc: str) -> str:
    """Quote a doc, which often says what to state."""
    return f"; the {noun} says: {_one_line(doc)[:400]}" if doc else ""


def _where_given(definition: Definition, reads: Reads) -> list[Note]:
    """Point at the lines, perhaps of a family or an extension, that gave what a check read."""
    notes: dict[Where, str] = {}
    for label, _ in reads:
        root, _, name = label.removeprefix("has(").removesuffix(")").partition(".")
        if root in _SECTIONS and (node := definition.where_given(_SECTIONS[root], name)):
            notes[node] = f"{root}.{name} is given here"
    return list(notes.items())[:_NAMES_SHOWN]
