"""Checks that each outside name, and each value of a key, stands for only one intrinsic."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ..model.database import Fact
from ..model.spelling import value_text
from ..reading.diagnostics import Mistake, Report, quoted
from ..reading.nodes import Mapping, Node
from .builder import Definition


def check_outside_names(definitions: Collection[Definition], report: Report) -> None:
    if not any(definition.outside_names for definition in definitions):
        return
    owners: dict[str, tuple[Definition, str, Node]] = {
        each.draft.name: (each, "the name", each.draft.key) for each in definitions
    }
    for definition in definitions:
        for what, node in definition.outside_names:
            rival, its_use, place = owners.setdefault(node.text, (definition, what, node))
            if rival is not definition:
                mine, theirs = definition.draft, rival.draft
                message = f"{what} of '{mine.name}', is also {its_use} of '{theirs.name}'"
                note = (place, f"'{theirs.name}' has it here")
                report.add(Mistake(node, f"{quoted(node.text)}, {message}", note, *mine.origin()))


def check_keys(definitions: Collection[Definition], facts: Iterable[Fact], report: Report) -> None:
    for fact in (fact for fact in facts if fact.is_key):
        owners: dict[int, Definition] = {}
        for definition in definitions:
            value = definition.intrinsic.facts.get(fact.name)
            if isinstance(value, int) and owners.setdefault(value, definition) is not definition:
                report.add(_repeated_key(fact, value, definition, owners[value]))


def _repeated_key(fact: Fact, value: int, second: Definition, first: Definition) -> Mistake:
    shown = value_text(fact.type, value) + (f" ({value:#x})" if value > 9 else "")
    names = f"'{first.draft.name}' and '{second.draft.name}'"
    message = f"the key '{fact.name}' must be unique, but is {shown} for both {names}"
    note = (_value_node(first, fact), f"'{first.draft.name}' has it here")
    return Mistake(_value_node(second, fact), message, note, *second.draft.origin())


def _value_node(definition: Definition, fact: Fact) -> Node:
    """Find the value rather than the key, which a template shares among many intrinsics."""
    mappings = (layer.values.get("facts") for layer in reversed(definition.draft.layers))
    stated = (each.values for each in mappings if isinstance(each, Mapping))
    return next(values[fact.name] for values in stated if fact.name in values)
