"""The simple predicates from which explanations are built, each with whom it holds for."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from ..model import fold
from ..model.database import BOOL, Fact, Intrinsic
from ..model.residual import Const, Expr
from ..model.spelling import printed_members, value_text
from ..model.values import members_in
from ..targets.common.columns import Column, fact_columns, table_columns
from .expression import Expression
from .possibility import may_hold
from .universe import Universe

_MOST_NUMBERS = 32
# Other negations were seldom what a list's author meant, and can hide an omission.
_WORTH_NEGATING = ("flags.", "has(dest)", "has(facts.", "variant.")


class Kind(IntEnum):
    """From the plainest to the least likely to be what a list's author meant."""

    PLAIN = 0
    FAMILY = 1
    DEPENDENT = 2
    NEGATED = 3


class Atom(NamedTuple):
    test: str
    mask: int
    guard: str = ""
    """The `has(...)` that must come before the test, if not every intrinsic has what it reads."""
    subject: str = ""
    choices: tuple[str, ...] = ()
    """For `a == b` and `a in [b, c]`, the two sides."""
    kind: Kind = Kind.PLAIN

    @property
    def text(self) -> str:
        return f"{self.guard} and {self.test}" if self.guard else self.test


def atoms(universe: Universe) -> list[Atom]:
    """Give the atoms, the plainest first, and no set twice unless it is a value's."""
    database = universe.database
    candidates: list[Atom] = []
    for column in table_columns(database):
        candidates += _of_column(universe, "tables", column)
    candidates += _of_signatures(universe)
    keys = {fact.name for fact in database.facts if fact.is_key}
    for column in fact_columns(database):
        # A key's value is only another name for one intrinsic.
        found = _of_column(universe, "facts", column)
        candidates += [atom for atom in found if not (atom.subject and column.name in keys)]
    candidates += _of_sets(universe)
    candidates += _of_classes(universe)
    # A term that holds for one intrinsic is only another name for it.
    terms = universe.family_terms.items()
    candidates += [
        Atom(term, mask, kind=Kind.FAMILY) for term, mask in terms if mask.bit_count() > 1
    ]
    candidates += [
        Atom(f"not {atom.test}", universe.all & ~atom.mask, kind=Kind.NEGATED)
        for atom in candidates
        if atom.test.startswith(_WORTH_NEGATING)
    ]
    candidates.sort(key=lambda atom: (atom.kind, bool(atom.guard)))
    met, kept = {0, universe.all}, []
    for atom in candidates:
        if atom.mask not in met or (atom.subject and atom.mask.bit_count() > 2):
            kept.append(atom)
            met.add(atom.mask)
    return kept


def _of_signatures(universe: Universe) -> Iterator[Atom]:
    roles = {role.name for role in universe.database.roles}

    def tests(intrinsic: Intrinsic) -> Iterator[str]:
        yield from (f"flags.{flag.name}" for flag in intrinsic.flags)
        yield from ["has(dest)"] if intrinsic.dests else []
        yield from (f"has(src.{each.name})" for each in intrinsic.srcs if each.name in roles)
        yield from (f"has(index.{use.definition.name})" for use in intrinsic.indices)

    for test, mask in universe.grouped(tests).items():
        yield Atom(test, mask)
    for fact in universe.database.facts:
        if fact.of_source:
            value = f" and s.{fact.name}" if fact.type is BOOL else ""
            test = f"any(has(s.{fact.name}){value} for s in srcs)"
            yield Atom(test, universe.extent(Expression.alone(test, fact.name)).some_calls)


def _of_sets(universe: Universe) -> Iterator[Atom]:
    for fact in universe.database.set_facts:
        assert fact.type.element
        groups = universe.grouped(partial(_members_held, fact))
        guard = f"has(facts.{fact.name})" if groups.get(None) != universe.all else ""
        if guard:
            yield Atom(guard, groups.get(None, 0))
        for number, member in printed_members(fact.type.element).items():
            yield Atom(f"'{member.name}' in facts.{fact.name}", groups.get(number, 0), guard)


def _members_held(fact: Fact, intrinsic: Intrinsic) -> list[int | None]:
    """None stands for having the fact at all."""
    value = intrinsic.facts.get(fact.name)
    return [None, *members_in(fact.type, value)] if isinstance(value, int) else []


def _of_classes(universe: Universe) -> Iterator[Atom]:
    classes = universe.database.classes
    for member in classes.members if classes else ():
        test = f"class == '{member.name}'"
        for atom in (Atom(f"dest.{test}", 0, "has(dest)"), Atom(f"any(s.{test} for s in srcs)", 0)):
            some, every = universe.extent(Expression.alone(atom.text, member.name))
            yield atom._replace(mask=some, kind=Kind.PLAIN if some == every else Kind.DEPENDENT)


def _of_column(universe: Universe, root: str, column: Column) -> Iterator[Atom]:
    groups = universe.grouped(lambda intrinsic: [column.values[intrinsic.number]])
    present = universe.all & ~groups.get(None, 0)
    values = {value: mask for value, mask in groups.items() if value is not None}
    name = f"{root}.{column.name}"
    guard = "" if present == universe.all else f"has({name})"
    if guard:
        yield Atom(guard, present)
    for test, choice, specialised in _tests(name, column, values):
        outcomes = [(specialised(value), mask) for value, mask in values.items()]
        mask = sum(mask for outcome, mask in outcomes if may_hold(outcome))
        is_constant = all(isinstance(each, Const) or not may_hold(each) for each, _ in outcomes)
        subject, choices = (name, (choice,)) if choice else ("", ())
        kind = Kind.PLAIN if is_constant else Kind.DEPENDENT
        kind = Kind.NEGATED if test.startswith("not ") else kind
        yield Atom(test, mask, guard, subject, choices, kind)


def _tests(
    name: str, column: Column, values: dict[Expr, int]
) -> Iterator[tuple[str, str | None, Callable[[Expr], Expr]]]:
    """Give each test's text, its right side if it is `==`, and what it comes to for an answer."""

    def compared(symbol: str, number: int) -> Callable[[Expr], Expr]:
        return lambda value: fold.binary(BOOL, symbol, value, Const(type_, number))

    def holding(number: int) -> Callable[[Expr], Expr]:
        return lambda value: fold.has_bits(value, Const(type_, number))

    type_ = column.type
    counts = {v.value: mask.bit_count() for v, mask in values.items() if isinstance(v, Const)}
    if type_.kind in ("bool", "condition"):
        yield name, None, lambda value: value
        yield f"not {name}", None, fold.negate
    elif type_.kind == "bits":
        yield from ((f"'{m.name}' in {name}", None, holding(m.value)) for m in type_.members)
        yield f"{name} != 0", None, compared("!=", 0)
    elif type_.kind in ("enum", "integer") and counts:
        spelt = {number: f"'{member.name}'" for number, member in printed_members(type_).items()}
        if type_.kind == "integer":
            spelt = {n: value_text(type_, n) for n in sorted(counts)[:_MOST_NUMBERS]}
        for number, text in spelt.items():
            yield f"{name} == {text}", text, compared("==", number)
        # The commonest answer is the one that means "nothing special".
        usual = max(counts, key=counts.__getitem__)
        if usual in spelt and 2 * counts[usual] > sum(counts.values()):
            yield f"{name} != {spelt[usual]}", None, compared("!=", usual)
