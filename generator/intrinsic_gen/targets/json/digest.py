"""What the export says only so that a page about an intrinsic can be short."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from typing import Any

from ...model.database import BOOL, Intrinsic, Rule
from ...model.residual import Choice, Const, Expr, Logical, Unary
from ...model.simplify import simplified
from ...model.spelling import Named, describe, value_text

# A value that no more intrinsics than this have is worth listing for each of them.
_WORTH_LISTING = 16
_Case = dict[str, str | None]


def usual(entries: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Give the value of each table and fact that most intrinsics have, where there is one."""
    least = max(_WORTH_LISTING, len(entries) // 2)
    found: dict[str, dict[str, Any]] = {"tables": {}, "facts": {}}
    for section, values in found.items():
        columns = defaultdict(list)
        for entry in entries:
            for name, cell in entry[section].items():
                columns[name].append(cell)
        for name, cells in sorted(columns.items()):
            # Equal cells that are lists or mappings are one object.
            is_plain = {list, dict}.isdisjoint(map(type, cells))
            keys = cells if is_plain else [id(c) if type(c) in (list, dict) else c for c in cells]
            ((commonest, count),) = Counter(keys).most_common(1)
            if count > least:
                values[name] = cells[keys.index(commonest)]
    return found


def cases(op: Intrinsic, tables: Collection[str]) -> dict[str, list[_Case]]:
    """Lay out the answers that are choices or hold another's. `tables` depend on the call."""
    laid_out = {}
    for table in tables:
        others = tuple(
            (name, other)
            for name in _tables_read(op, table)
            if name in tables and isinstance(other := op.answers[name].value, Logical | Choice)
        )
        if found := _cases(op.answers[table].value, others):
            laid_out[table] = found
    return laid_out


def _tables_read(op: Intrinsic, table: str) -> list[str]:
    """Give the tables that the deciding rules name, then those that theirs do, and so on."""
    names = [table]
    for name in names:
        mentioned = _mentions(op.answers[name].rules)
        names += [other for other in mentioned if other in op.answers and other not in names]
    return names[1:]


@cache
def _mentions(rules: tuple[Rule, ...]) -> list[str]:
    text = " ".join(f"{rule.when} {rule.then}" for rule in rules)
    return list(dict.fromkeys(re.findall(r"(?<![\w.])tables\.(\w+)", text)))


@cache
def _cases(value: Expr, others: tuple[tuple[str, Expr], ...]) -> list[_Case]:
    named = value
    for name, other in others:
        named = _replaced(named, other, Named(other.type, f"tables.{name}"))
    rest = simplified(named)
    if named is value and not isinstance(rest, Choice):
        return []
    found: list[_Case] = []
    while isinstance(rest, Choice):
        found.append({"when": describe(rest.condition), "then": _answer(rest.then)})
        rest = rest.otherwise
    return [*found, {"when": None, "then": _answer(rest)}]


def _answer(expr: Expr) -> str:
    if isinstance(expr, Const):
        return expr.label or value_text(expr.type, expr.value)
    return describe(expr)


def _replaced(expr: Expr, old: Expr, new: Expr) -> Expr:
    if expr is old:
        return new
    if isinstance(expr, Unary):
        return Unary(expr.type, expr.operator, _replaced(expr.operand, old, new))
    if isinstance(expr, Choice):
        return Choice(expr.type, *(_replaced(part, old, new) for part in expr.children()))
    if not isinstance(expr, Logical):
        return expr
    parts = list(expr.operands)
    # Folding has spread the operands of an `and` within an `and`.
    if isinstance(old, Logical) and old.operator == expr.operator and {*old.operands} <= {*parts}:
        parts = [old if part in old.operands else part for part in parts]
    return Logical(BOOL, expr.operator, tuple(_replaced(part, old, new) for part in parts))
