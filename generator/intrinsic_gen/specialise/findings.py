"""Gathers what goes wrong in specialisation, and reports each cause once, with whom it hits."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..declarations.vocabulary import Vocabulary
from ..definitions.builder import Definition
from ..definitions.rulebook import CompiledCheck
from ..expr.memo import Failed, Reads
from ..expr.parse import place_in
from ..model.database import INTRINSIC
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


class Findings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._report = vocabulary.reader.report
        facts = vocabulary.facts.items.values()
        self._relations = {f"facts.{fact.name}" for fact in facts if fact.type is INTRINSIC}
        self._failures: dict[Hashable, tuple[Owner, Failed, list[Definition]]] = {}
        self._violations: dict[str, tuple[CompiledCheck, list[tuple[Definition, Reads]]]] = {}

    def add_failure(self, owner: Owner, failed: Failed, definition: Definition) -> None:
        failure = failed.failure
        cause = (owner, failure.source, failure.offset, failure.problem)
        self._failures.setdefault(cause, (owner, failed, []))[2].append(definition)

    def add_violation(self, check: CompiledCheck, definition: Definition, reads: Reads) -> None:
        self._violations.setdefault(check.check.name, (check, []))[1].append((definition, reads))

    def report(self) -> None:
        for owner, failed, definitions in self._failures.values():
            self._report.add(_failure(owner, failed, definitions))
        for check, offenders in self._violations.values():
            # A few are separate mistakes; a crowd has one cause.
            few = len(offenders) <= _NAMES_SHOWN
            for group in [[offender] for offender in offenders] if few else [offenders]:
                self._report.add(
                    _violation(check, [each for each, _ in group], group[0][1], self._relations)
                )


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
        # A table's doc often says which fact to state.
        doc = f"; the table says: {' '.join(owner.doc.split())[:400]}" if owner.doc else ""
        notes.insert(0, (owner.node, note + doc))
    else:
        notes.insert(0, (owner.node, f"{owner.what} is defined here"))
    return Mistake(first.key, message, *notes)


def _violation(
    check: CompiledCheck, definitions: list[Definition], reads: Reads, relations: set[str]
) -> Mistake:
    first = definitions[0]
    message = " ".join(check.check.message.split())
    related = [value for label, value in reads if label in relations]
    also = f" (with {listed(map(quoted, related))})" if related else ""
    return Mistake(
        first.draft.key,
        f"check '{check.check.name}' fails for {_names(definitions)}{also}: {message}",
        (check.key, f"for '{first.draft.name}' the check looked at {_looked_at(reads)}"),
        *first.draft.origin(),
        *_where_given(first, reads),
    )


def _where_given(definition: Definition, reads: Reads) -> list[Note]:
    """Point at the lines, perhaps of a family or an extension, that gave what a check read."""
    notes: dict[Where, str] = {}
    for label, _ in reads:
        root, _, name = label.removeprefix("has(").removesuffix(")").partition(".")
        if root in _SECTIONS and (node := definition.where_given(_SECTIONS[root], name)):
            notes[node] = f"{root}.{name} is given here"
    return list(notes.items())[:_NAMES_SHOWN]
