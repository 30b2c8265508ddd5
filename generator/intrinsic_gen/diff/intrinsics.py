"""Compares the intrinsics of two databases: numbers, signatures, facts, checks and answers.

A text never names its intrinsic, so that the summary can show one edit to many of them once.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..model.spelling import show
from ..safety.boldness import Move
from ..targets.json import Object
from .changes import Change, Finding, Kind, Pair, breaking, breaking_unless, compatible
from .declared import changed_notes, renumbered
from .indices import default_changes, order_changes, slot_changes
from .meanings import Meanings
from .names import name_changes
from .operand_types import is_typed, type_changes
from .operands import Operands, presence_changes, shape_changes
from .values import Values

NOUN = "intrinsic"


def intrinsic_changes(databases: Pair, values: Values) -> Iterator[Change]:
    old, new = databases.by_name("intrinsics")
    entries = Pair({values.current_name(name): entry for name, entry in old.items()}, new)
    yield from (Change(NOUN, name, breaking("removed")) for name in entries.removed())
    vacated = {entries.old[name]["id"]: name for name in entries.removed()}
    for name in entries.added():
        finding, number = compatible("added"), entries.new[name]["id"]
        if number in vacated and not databases.has_outline:
            finding = breaking("added with a removed one's opcode", f"that of {vacated[number]}")
        yield Change(NOUN, name, finding)
        for table, answer in entries.new[name]["tables"].items():
            if answer is not None and not databases.has_outline:
                yield Change(NOUN, name, Finding(Kind.NEW_ANSWER, f"{table}: {show(answer)}"))
    comparer = _Comparer(databases, values)
    for name in entries.kept():
        yield from (Change(NOUN, name, each) for each in comparer.findings(entries.part(name)))


class _Comparer:
    def __init__(self, databases: Pair, values: Values) -> None:
        self._databases, self._values = databases, values
        self._is_outline = databases.has_outline
        self._meanings = Meanings(databases, self._values)
        self._roles = databases.old.get("roles", databases.new.get("roles"))
        self._shared = {
            section: _names(databases.old, section) & _names(databases.new, section)
            for section in ("facts", "tables")
        }
        # Without both declarations nothing else would report a table or fact that came or went.
        self._declares = {section: databases.states(section) for section in self._shared}

    def findings(self, entry: Pair) -> Iterator[Finding]:
        if entry.differs("name"):
            yield compatible("renamed", f"from {entry.old['name']}")
        # Only where both sides could have said more does a missing key mean the default.
        says_all = entry.states("dests") and not self._is_outline
        if says_all:
            yield from name_changes(entry, "interface" in self._databases.old)
            yield from default_changes(entry, self._databases, self._values)
        yield from self._operands(entry, says_all)
        yield from slot_changes(entry, self._databases.new.get("indices", {}))
        flags = Pair(*(dict.fromkeys(side["flags"]) for side in entry))
        yield from (breaking(f"flag {name} removed") for name in flags.removed())
        yield from (compatible(f"flag {name} added") for name in flags.added())
        yield from self._facts("", entry)
        yield from changed_notes(entry, self._is_outline)
        yield from self._answers(entry.part("tables"))
        if not self._is_outline:
            if entry.differs("id"):
                yield renumbered(entry)
            yield from _checks(entry.part("checks"), self._meanings)
            yield from _family(entry, self._values)
            if entry.differs("doc"):
                yield compatible("doc edited")

    def _operands(self, entry: Pair, says_all: bool) -> Iterator[Finding]:
        is_full = entry.states("dests")  # Else one side has only the fixed keys.
        results = [
            side["dests"] if is_full else [side["dest"]] if side["dest"] else [] for side in entry
        ]
        sources = Operands("source", entry.old["srcs"], entry.new["srcs"], not self._is_outline)
        dests = Operands("result", results[0], results[1], says_all)
        has_types = says_all and any(map(is_typed, entry))
        for operands, roles in ((sources, self._roles), (dests, ())):
            yield from operands.rearrangements(roles)
            for label, pair in operands.pairs():
                if not has_types:
                    yield from shape_changes(label, pair, sources)
                if is_full:
                    yield from presence_changes(label, pair)
                    yield from self._facts(f"{label} ", pair)
                if says_all and pair.old.get("doc") != pair.new.get("doc"):
                    yield compatible(f"{label} doc edited")
        if has_types and any(map(entry.differs, ("srcs", "dests"))):
            yield from type_changes(entry, [*sources.pairs(), *dests.pairs()], self._databases)
        if says_all:
            yield from order_changes(entry, sources.positions)

    def _facts(self, owner: str, holder: Pair) -> Iterator[Finding]:
        facts = holder.part_or_none("facts")
        for name in self._moved("facts", facts):
            if name in facts.old and self._databases.old.get("facts", {}).get(name, {}).get("key"):
                yield breaking(f"key {name}: {facts.move(name)}")
            else:
                yield breaking_unless(name in facts.new, f"{owner}fact {name}: {facts.move(name)}")

    def _answers(self, answers: Pair) -> Iterator[Finding]:
        for name in self._moved("tables", answers):
            if name not in self._shared["tables"]:
                yield breaking_unless(name in answers.new, _came_or_went(name, answers))
                continue
            move = self._meanings.move(name, answers.old.get(name), answers.new.get(name))
            if move is Move.SAME:
                continue
            text = f"{name}: {answers.move(name)}" + (f" [{move.label}]" if move else "")
            yield Finding(Kind.ANSWER, text, may_be_bolder=move is not Move.CAREFUL)
            if answers.new.get(name) is None:
                yield breaking(f"table {name} no longer has an answer")

    def _moved(self, section: str, values: Pair) -> Iterator[str]:
        if values.old == values.new:
            return
        for name in values.old | values.new:
            if name in self._shared[section]:
                if self._values.moved(section, name, values.old.get(name), values.new.get(name)):
                    yield name
            elif not (self._is_outline or self._declares[section]):
                yield name


def _names(database: Object, section: str) -> set[str]:
    """Name the facts or tables, which an export with only the fixed keys does not declare."""
    if section in database:
        return set(database[section])
    return {name for entry in database["intrinsics"] for name in entry[section]}


def _came_or_went(table: str, answers: Pair) -> str:
    return f"table {table} {'added' if table in answers.new else 'removed'}"


def _checks(checks: Pair, meanings: Meanings) -> Iterator[Finding]:
    """A check breaks nothing if it follows from those that calls already had to pass."""
    passed = list(checks.old.values())
    for name in checks.removed():
        yield compatible(f"check {name} no longer applies to calls")
    for name in checks.added():
        text = f"check {name} now applies to calls: {show(checks.new[name])}"
        yield breaking_unless(meanings.implies(passed, checks.new[name]), text)
    for name in filter(checks.differs, checks.kept()):
        if meanings.is_reworded(checks.old[name], checks.new[name]):
            continue
        text = f"check {name}: ({show(checks.old[name])}) -> ({show(checks.new[name])})"
        yield breaking_unless(meanings.implies(passed, checks.new[name]), text)


def _family(entry: Pair, values: Values) -> Iterator[Finding]:
    if not entry.differs("family"):
        return
    old, new = (side["family"] for side in entry)
    if not old:
        yield compatible(f"joined {_standing(new)}")
    elif not new:
        yield breaking(f"left {_standing(old)}")
    elif _standing(old) != _standing(new):
        yield breaking(f"moved from {_standing(old)} to {_standing(new)}")
    else:
        siblings = Pair(old["siblings"], new["siblings"])
        for variant in filter(siblings.differs, siblings.kept()):
            if values.current_name(siblings.old[variant]) != siblings.new[variant]:
                yield breaking(f"its sibling in variant '{variant}' is another intrinsic")
        yield from (breaking(f"lost its sibling in variant '{v}'") for v in siblings.removed())


def _standing(family: Object) -> str:
    return f"family '{family['name']}' as variant '{family['variant']}'"
