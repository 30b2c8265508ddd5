"""The validator: a function that gives the first thing wrong with a call, or NULL."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Literal

from ...model import fold
from ...model.database import BOOL, INT64, SOURCE, Database, Intrinsic, Operand
from ...model.residual import (
    Binary,
    Const,
    Expr,
    FieldValue,
    IndexValue,
    OperandRef,
    OperandValue,
    Quantifier,
    Side,
)
from ...reading.diagnostics import Report, listed
from ..c.syntax import string
from ..common.requirements import of_check
from .description import Host, Validator
from .expressions import Helpers
from .nodes import Count, Width
from .numbering import Numbering, negated
from .simplifier import Optionals, Simplifier, optional_operands
from .switches import Lines, Switch, Written

Demand = tuple[Expr, str]
"""What must hold of a call, and what to say if it does not."""

_DOC = "Gives NULL for a valid call, and otherwise a sentence on the first thing wrong with it."
_NOUNS = {"src": "source", "dest": "result"}


def write_validator(
    helpers: Helpers, validator: Validator, database: Database, report: Report
) -> Written:
    """Give the function."""
    host, switch = helpers.host, Switch(helpers, validator.function, "the validator", report)

    @cache
    def failure(holds: Expr, optionals: Optionals) -> Expr:
        simplified = Simplifier(host, optionals).simplify(holds, {})
        return negated(Numbering(host.members).test(simplified))

    def statements(op: Intrinsic) -> Lines:
        lines: list[str] = []
        for holds, message in _demands(host, op, validator.without):
            fails = failure(holds, optional_operands(op))
            if switch.can_read(fails) and fails is not fold.FALSE:
                lines += switch.guarded(fails, (f"return {string(message.encode())};",))
        return (*lines, "return NULL;")

    cases = switch.cases(
        database.intrinsics, lambda op: (op.srcs, op.dests, op.indices, op.checks), statements
    )
    unknown = ('return "the opcode is not in the database";',)
    why = "Nothing is known of any other opcode."
    return switch.function(_DOC, "const char *", cases, unknown, why)


def _demands(host: Host, op: Intrinsic, without: frozenset[str]) -> Iterator[Demand]:
    """Yield them in an order in which each may rely on those before it."""
    sides: tuple[tuple[Side, tuple[Operand, ...]], ...] = (("src", op.srcs), ("dest", op.dests))
    for side, operands in sides:
        if "count" in host.operands[side].properties:
            yield from _of_count(side, operands)
        if "present" in host.operands[side].properties:
            for position, shape in enumerate(operands):
                operand = _Operand(side, position, shape)
                if not shape.optional:
                    yield operand.demand(operand.read("present"), "is missing")
    for side, operands in sides:
        for position, shape in enumerate(operands):
            yield from _Operand(side, position, shape).demands(op)
    for use in op.indices:
        for value in use.elements() if use.definition.name not in without else ():
            yield from _of_value(value, value.name, host)
    for check, holds in op.checks:
        for part in of_check(check, holds) if check.name not in without else ():
            yield part.condition, f"{part.message} (check {check.name})"


def _compared(value: Expr, operator: str, number: int) -> Expr:
    return Binary(BOOL, operator, value, Const(INT64, number))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _of_count(side: Side, operands: tuple[Operand, ...]) -> Iterator[Demand]:
    """Optional and repeated operands at the end may be left off."""
    count, noun = Count(INT64, side), _NOUNS[side]
    needed = [n for n, each in enumerate(operands, 1) if not (each.optional or each.repeated)]
    fewest, most = max(needed, default=0), len(operands)
    if fewest == most:
        yield _compared(count, "==", most), f"the call must have {_counted(most, noun)}"
        return
    if fewest:
        yield (
            _compared(count, ">=", fewest),
            f"the call must have at least {_counted(fewest, noun)}",
        )
    if not operands[-1].repeated:
        yield _compared(count, "<=", most), f"the call must have at most {_counted(most, noun)}"


class _Operand:
    """A declared source or result."""

    def __init__(self, side: Side, position: int, shape: Operand) -> None:
        self._position, self._shape = position, shape
        self._reference = OperandRef(SOURCE, side, None if shape.repeated else position, shape.name)
        self._title = f"{_NOUNS[side]} {position} ({shape.name})"
        if shape.repeated:
            self._title = f"a {_NOUNS[side]} from {position} on ({shape.name})"
        elif shape.name == side == "dest":
            self._title = "the result"

    def read(self, what: Literal["components", "bit_size", "present"]) -> Expr:
        return OperandValue(BOOL if what == "present" else INT64, self._reference, what)

    def demand(self, holds: Expr, complaint: str) -> Demand:
        if self._shape.optional:
            holds = fold.logical("or", (fold.negate(self.read("present")), holds))
        if self._shape.repeated:
            holds = Quantifier(BOOL, "all", self._reference, self._position, holds)
        return holds, f"{self._title} {complaint}"

    def demands(self, op: Intrinsic) -> Iterator[Demand]:
        shape, components, size = self._shape, self.read("components"), self.read("bit_size")
        if isinstance(shape.components, int):
            wanted = _counted(shape.components, "component")
            yield self.demand(_compared(components, "==", shape.components), f"must have {wanted}")
        else:
            yield self.demand(_compared(components, "!=", 0), "must have at least 1 component")
        if shape.components == "vec":
            is_as_wide = Binary(BOOL, "==", components, Width(INT64))
            yield self.demand(is_as_wide, "must have as many components as the call's width")
        if shape.bit_sizes:
            is_allowed = fold.one_of(size, [Const(INT64, each) for each in shape.bit_sizes])
            sizes = listed(map(str, shape.bit_sizes), last="or")
            yield self.demand(is_allowed, f"must have bit size {sizes}")
        if shape.bit_size_of is not None:
            yield self._like(shape.bit_size_of, op.srcs[shape.bit_size_of])

    def _like(self, position: int, shape: Operand) -> Demand:
        model = _Operand("src", position, shape._replace(repeated=False))
        holds: Expr = Binary(BOOL, "==", self.read("bit_size"), model.read("bit_size"))
        if shape.optional or shape.repeated:
            holds = fold.logical("or", (fold.negate(model.read("present")), holds))
        return self.demand(holds, f"must have the bit size of {model._title}")


def _of_value(value: Expr, name: str, host: Host) -> Iterator[Demand]:
    """Demand that an index, or a field of one, holds a value of its type."""
    type_ = value.type
    if type_.kind == "enum":
        members = [Const(type_, member.value) for member in type_.members]
        yield fold.one_of(value, members), f"index {name} must be a member of {type_.name}"
    elif type_.kind == "bits":
        stray = Binary(type_, "&", value, Const(type_, ~type_.all_members))
        yield _compared(stray, "==", 0), f"index {name} has a bit that {type_.name} lacks"
    elif isinstance(value, IndexValue) and type_.width < 32 and _is_raw_word(value, host):
        most, word = (1 << type_.width) - 1, value.as_type(INT64)
        yield _compared(word, "<=", most), f"index {name} must be at most {most}"
    for field in type_.fields:
        yield from _of_value(FieldValue(field.type, value, field), f"{name}.{field.name}", host)


def _is_raw_word(value: IndexValue, host: Host) -> bool:
    """A host's own member has a type of its own, in which any number may be true."""
    snippet = host.indices.of(value.index.name)
    return value.type is not BOOL or (snippet is not None and snippet.has("slot"))
