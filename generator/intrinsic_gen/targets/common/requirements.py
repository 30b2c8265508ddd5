"""What the validator requires of a call beyond its shapes: valid indices and declared checks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...model import fold
from ...model.database import BOOL, INT64, UINT64, Check, Context, Database, Index, IndexUse, Type
from ...model.residual import (
    Binary,
    Const,
    ContextValue,
    Expr,
    FieldValue,
    IndexValue,
    Logical,
    OneOf,
    OperandCount,
    OperandValue,
)
from ...model.spelling import describe, printed_members
from ...model.values import bounds, wrap
from .columns import by_opcode, users
from .prose import Label, one_line

MAX_READINGS = 3
_MOST_MEMBERS_LISTED = 12


class Reading(NamedTuple):
    """A value of the call that a fault shows."""

    name: str
    type: Type
    value: Expr


class Requirement(NamedTuple):
    """A condition on a call, and the index or the check that is at fault if it is false."""

    condition: Expr
    subject: Index | Check
    readings: tuple[Reading, ...]
    expected: Expr | None = None
    """What one operand or element must satisfy, if the condition is its share of a check."""

    @property
    def is_check(self) -> bool:
        """Tell whether it is a declared check, not the validity of an index."""
        return isinstance(self.subject, Check)

    @property
    def message(self) -> str:
        """Give a check's message, or what the index allows."""
        if isinstance(self.subject, Check):
            expected = f"; expected {describe(self.expected)}" if self.expected else ""
            return one_line(self.subject.message) + expected
        return _what_is_allowed(self.readings[0].type)


class Requirements(NamedTuple):
    """Every intrinsic's requirements, with equal ones and equal lists merged."""

    distinct: list[Requirement]
    lists: list[tuple[int, ...]]
    """Positions in `distinct`. The first list is the empty one."""
    list_of: list[int]
    """By opcode number, a position in `lists`."""
    users: dict[int, list[str]]
    """The intrinsics that have each list."""
    labels: list[Label]
    """For each of `distinct`, its index or check and the first intrinsic that has it."""


@cache
def requirements(database: Database) -> Requirements:
    """Gather each intrinsic's requirements: its indices' in order, then its checks."""
    distinct: dict[Requirement, int] = {}
    lists: dict[tuple[int, ...], int] = {(): 0}

    @cache
    def list_number(indices: tuple[IndexUse, ...], checks: tuple[tuple[Check, Expr], ...]) -> int:
        found = [requirement for use in indices for requirement in _of_index(use)]
        found += [requirement for check in checks for requirement in of_check(*check)]
        numbers = tuple(distinct.setdefault(each, len(distinct)) for each in found)
        return lists.setdefault(numbers, len(lists))

    list_of = by_opcode(database, lambda op: list_number(op.indices, op.checks), 0)
    sharers = users(database, list_of)
    first = {n: sharers[lists[each]][0] for each in reversed(lists) for n in each}
    labels = [(*_title(each), "for", first[n]) for each, n in distinct.items()]
    return Requirements(list(distinct), list(lists), list_of, sharers, labels)


@cache
def of_check(check: Check, condition: Expr) -> tuple[Requirement, ...]:
    """Split a check on several operands or elements, so that a fault names the wrong one."""
    *exemptions, demand = _parts(condition, "or")
    shares: dict[frozenset[Expr], list[Expr]] = {}
    for part in _parts(demand, "and"):
        shares.setdefault(frozenset(_subjects(part)), []).append(part)
    if len(shares) < 2 or frozenset() in shares:
        return (Requirement(condition, check, _readings(condition)),)
    expectations = (fold.logical("and", parts) for parts in shares.values())
    return tuple(
        Requirement(fold.logical("or", [*exemptions, each]), check, _readings(each), each)
        for each in expectations
    )


def _subjects(expr: Expr) -> dict[Expr, None]:
    """Give the operands, and the elements of arrays, that `expr` reads."""
    subjects: dict[Expr, None] = {}
    for leaf in _leaves(expr):
        if isinstance(leaf, OperandValue):
            subjects[leaf.operand] = None
        elif isinstance(leaf, IndexValue) and leaf.index.count:
            subjects[leaf.as_type(leaf.index.type)] = None
    return subjects


def _parts(expr: Expr, operator: str) -> tuple[Expr, ...]:
    return expr.operands if isinstance(expr, Logical) and expr.operator == operator else (expr,)


def _title(requirement: Requirement) -> Label:
    if not requirement.is_check:
        return "index", *re.findall(r"\w+", requirement.readings[0].name)
    subjects = _subjects(requirement.expected) if requirement.expected else ()
    names = ("_".join(re.findall(r"\w+", describe(subject))) for subject in subjects)
    return "check", requirement.subject.name, *names


def _what_is_allowed(type_: Type) -> str:
    if type_.kind in {"bits", "fields"}:
        return f"{type_.name} has only the bits {_allowed_bits(type_) % (1 << 64):#x}"
    if type_.kind == "integer" and type_.signed:
        return "must be from {} to {}".format(*bounds(type_))
    if type_.kind != "enum":
        return f"must be at most {_allowed_bits(type_)}"
    members = [f"{member.name} ({value})" for value, member in printed_members(type_).items()]
    if not 0 < len(members) <= _MOST_MEMBERS_LISTED:
        return f"must be a member of {type_.name}"
    return "must be " + " or ".join(filter(None, (", ".join(members[:-1]), members[-1])))


def _allowed_bits(type_: Type) -> int:
    """Give the bits that a value of an unsigned type other than an enum may have set."""
    bits = type_.all_members if type_.kind in {"bits", "fields"} else (1 << type_.width) - 1
    for field in type_.fields:
        bits |= (1 << field.width) - 1 << field.offset
    return wrap(bits)


@cache
def _of_index(use: IndexUse) -> tuple[Requirement, ...]:
    index = use.definition
    readings = (Reading(value.name, index.type, value) for value in use.elements(INT64))
    bits = 32 * index.type.words
    return tuple(each for reading in readings for each in _of_value(index, reading, bits))


def _of_value(index: Index, reading: Reading, stored_bits: int) -> Iterator[Requirement]:
    type_, value = reading.type, reading.value
    if type_.kind == "enum":
        numbers = sorted({member.value for member in type_.members})
        members = tuple(Const(INT64, number) for number in numbers)
        is_member = OneOf(BOOL, value, members) if members else Const(BOOL, False)
        yield Requirement(is_member, index, (reading,))
    elif type_.signed and type_.width < stored_bits:
        least, most = (Const(INT64, bound) for bound in bounds(type_))
        limits = Binary(BOOL, ">=", value, least), Binary(BOOL, "<=", value, most)
        yield Requirement(Logical(BOOL, "and", limits), index, (reading,))
    elif not type_.signed and (stray := wrap((1 << stored_bits) - 1 & ~_allowed_bits(type_))):
        stray_bits = Binary(INT64, "&", value, Const(INT64, stray))
        yield Requirement(Binary(BOOL, "==", stray_bits, Const(INT64, 0)), index, (reading,))
    for field in type_.fields:
        part = Reading(f"{reading.name}.{field.name}", field.type, FieldValue(INT64, value, field))
        yield from _of_value(index, part, field.width)


@cache
def _readings(condition: Expr) -> tuple[Reading, ...]:
    leaves = list(dict.fromkeys(map(_as_declared, _leaves(condition))))[:MAX_READINGS]
    return tuple(Reading(describe(leaf).removeprefix("index."), leaf.type, leaf) for leaf in leaves)


def _as_declared(leaf: Expr) -> Expr:
    """Undo the lowering of floats and `uint64` to signed integers, so that a fault shows them."""
    match leaf:
        case IndexValue() if leaf.index.type.kind == "float" or leaf.index.type is UINT64:
            return leaf.as_type(leaf.index.type)
        case FieldValue() if leaf.field.type is UINT64:
            return FieldValue(UINT64, leaf.packed, leaf.field)
        case ContextValue() if leaf.context.type is UINT64:
            return ContextValue(UINT64, leaf.context)
        case OperandValue(what=Context() as context) if context.type is UINT64:
            return OperandValue(UINT64, leaf.operand, context)
    return leaf


@cache
def _leaves(expr: Expr) -> dict[Expr, None]:
    """Give the values of the call that `expr` reads outside any loop, in order."""
    if isinstance(expr, OperandValue):
        return {} if expr.operand.position is None else {expr: None}
    if isinstance(expr, IndexValue | ContextValue | OperandCount):
        return {expr: None}
    inner = {leaf: None for child in expr.children() for leaf in _leaves(child)}
    is_plain_field = isinstance(expr, FieldValue) and list(inner) == [expr.packed]
    return {expr: None} if is_plain_field else inner


@cache
def last_slot(expr: Expr) -> int:
    """Give the last index word that `expr` reads, or -1."""
    if isinstance(expr, IndexValue):
        return expr.slot + expr.index.type.words - 1
    return max(map(last_slot, expr.children()), default=-1)
