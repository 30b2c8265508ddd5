"""The validator: a function that gives the first thing wrong with a call, or NULL."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ...model import fold
from ...model.database import BOOL, INT64, Database, Intrinsic
from ...model.residual import (
    Binary,
    Const,
    Expr,
    FieldValue,
    IndexValue,
)
from ...model.values import bounds
from ...reading.diagnostics import Report
from ..c.syntax import string
from ..common.requirements import of_check
from .description import Host, Validator
from .expressions import Helpers
from .numbering import Numbering, negated
from .operand_demands import Demand, compared, of_operands
from .simplifier import Optionals, Simplifier, optional_operands
from .switches import Lines, Switch, Written

_DOC = "Gives NULL for a valid call, and otherwise a sentence on the first thing wrong with it."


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
            complaint = f"return {string(message.encode())};"
            if fails is fold.TRUE:
                return (*lines, complaint)
            if switch.gaps.can_read(fails) and fails is not fold.FALSE:
                lines += switch.guarded(fails, (complaint,))
        return (*lines, "return NULL;")

    cases = switch.cases(
        database.intrinsics, lambda op: (op.srcs, op.dests, op.indices, op.checks), statements
    )
    unknown = ('return "the opcode is not in the database";',)
    why = "Nothing is known of any other opcode."
    return switch.function(_DOC, "const char *", cases, unknown, why)


def _demands(host: Host, op: Intrinsic, without: frozenset[str]) -> Iterator[Demand]:
    """Yield them in an order in which each may rely on those before it."""
    yield from of_operands(host, op)
    for use in op.indices:
        for value in use.elements() if use.definition.name not in without else ():
            yield from _of_value(value, value.name, host)
    for check, holds in op.checks:
        for part in of_check(check, holds) if check.name not in without else ():
            yield part.condition, f"{part.message} (check {check.name})"


def _of_value(value: Expr, name: str, host: Host) -> Iterator[Demand]:
    """Demand that an index, or a field of one, holds a value of its type."""
    type_ = value.type
    if type_.kind == "enum":
        members = [Const(type_, member.value) for member in type_.members]
        yield fold.one_of(value, members), f"index {name} must be a member of {type_.name}"
    elif type_.kind == "bits":
        stray = Binary(type_, "&", value, Const(type_, ~type_.all_members))
        yield compared(stray, "==", 0), f"index {name} has a bit that {type_.name} lacks"
    elif isinstance(value, IndexValue) and type_.width < 32 and _is_raw_word(value, host):
        (least, most), word = bounds(type_), value.as_type(INT64)
        yield compared(word, "<=", most), f"index {name} must be at most {most}"
        if least:
            yield compared(word, ">=", least), f"index {name} must be at least {least}"
    for field in type_.fields:
        yield from _of_value(FieldValue(field.type, value, field), f"{name}.{field.name}", host)


def _is_raw_word(value: IndexValue, host: Host) -> bool:
    """A host's own member has a type of its own, in which any number may be true."""
    snippet = host.indices.of(value.index.name)
    return value.type is not BOOL or (snippet is not None and snippet.has("slot"))
