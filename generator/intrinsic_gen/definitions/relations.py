"""Fills in the relations that nobody states: those to a sibling, and the inverses of others."""

from __future__ import annotations

from ..declarations.vocabulary import Vocabulary
from ..reading.diagnostics import Mistake, Report
from .builder import Definition


def complete_relations(definitions: dict[int, Definition], vocabulary: Vocabulary) -> None:
    if vocabulary.siblings:
        _relate_siblings(definitions, vocabulary.siblings)
    if vocabulary.inverses:
        _invert(definitions, vocabulary.inverses, vocabulary.reader.report)


def _relate(definition: Definition, fact: str, opcode: int) -> object:
    """Give a fact unless it is there, keeping the facts in order, and return its value."""
    intrinsic = definition.intrinsic
    if fact not in intrinsic.facts:
        intrinsic.facts = dict(sorted({**intrinsic.facts, fact: opcode}.items()))
    return intrinsic.facts[fact]


def _relate_siblings(definitions: dict[int, Definition], variants: dict[str, str]) -> None:
    for opcode, definition in definitions.items():
        if membership := definition.draft.membership:
            for fact, variant in variants.items():
                if (sibling := membership.siblings.get(variant, opcode)) != opcode:
                    _relate(definition, fact, sibling)


def _invert(definitions: dict[int, Definition], inverses: dict[str, str], report: Report) -> None:
    stated = [
        (definition, fact, definitions[target])
        for definition in definitions.values()
        for fact, target in definition.intrinsic.facts.items()
        if fact in inverses and isinstance(target, int)
    ]
    for definition, fact, target in stated:
        draft, opcode = definition.draft, definition.intrinsic.number
        holder = _relate(target, inverses[fact], opcode)
        if holder != opcode and isinstance(holder, int):
            rival = definitions[holder].draft
            message = (
                f"'{inverses[fact]}' of '{target.draft.name}' must be unique, "
                f"but would be both '{rival.name}' and '{draft.name}'"
            )
            where = definition.where_given("facts", fact) or draft.key
            note = (rival.key, f"'{rival.name}' is defined here")
            report.add(Mistake(where, message, note, *draft.origin()))
