"""Tells whether a check on calls can refuse nothing that the old checks let through.

It knows `and`, `or` and comparisons with constants. What it cannot prove is taken as false, so a
doubtful change is called breaking.
"""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable
from functools import cache
from typing import Any

# The proof takes time in proportion to the product of the two sides' sizes.
_LONGEST_TEXT = 4_000
_ORDERS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@cache
def implies(premises: tuple[str, ...], conclusion: str) -> bool:
    """Tell whether `conclusion` holds wherever all the premises do."""
    if conclusion in premises:
        return True
    given, wanted = [tree for tree in map(_parse, premises) if tree], _parse(conclusion)
    return wanted is not None and _follows(ast.BoolOp(ast.And(), given), wanted)


@cache
def _parse(text: str) -> ast.expr | None:
    if len(text) > _LONGEST_TEXT:
        return None
    try:  # A keyword may follow a dot.
        return ast.parse(re.sub(r"\.(?=[A-Za-z_])", "._", text), mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return None


@cache
def _follows(given: ast.expr, wanted: ast.expr) -> bool:
    if parts := _parts(wanted, ast.And):
        return all(_follows(given, part) for part in parts)
    if parts := _parts(given, ast.Or):
        return all(_follows(part, wanted) for part in parts)
    return (
        any(_follows(part, wanted) for part in _parts(given, ast.And))
        or any(_follows(given, part) for part in _parts(wanted, ast.Or))
        or _text(given) == _text(wanted)
        or _comparison_follows(given, wanted)
    )


def _parts(tree: ast.expr, joiner: type[ast.boolop]) -> list[ast.expr]:
    return tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, joiner) else []


@cache
def _text(tree: ast.expr) -> str:
    return ast.dump(tree)


def _comparison_follows(given: ast.expr, wanted: ast.expr) -> bool:
    if not (isinstance(given, ast.Compare) and isinstance(wanted, ast.Compare)):
        return False
    if given.ops[1:] or wanted.ops[1:] or _text(given.left) != _text(wanted.left):
        return False
    before, after = type(given.ops[0]), type(wanted.ops[0])
    allowed, demanded = _constants(given), _constants(wanted)
    if not (allowed and demanded):
        return False
    if after in (ast.Eq, ast.In):
        return before in (ast.Eq, ast.In) and set(allowed) <= set(demanded)
    # Members are ordered by their numbers, which the text does not give.
    if after not in _ORDERS or not all(isinstance(each, int) for each in allowed + demanded):
        return False
    if before in (ast.Eq, ast.In):
        return all(_ORDERS[after](each, demanded[0]) for each in allowed)
    for strict, loose, step in ((ast.Lt, ast.LtE, -1), (ast.Gt, ast.GtE, 1)):
        if before in (strict, loose) and after in (strict, loose):
            return _ORDERS[after](allowed[0] + step * (before is strict), demanded[0])
    return False


def _constants(comparison: ast.Compare) -> list[Any]:
    """Give the numbers or members on the right of a comparison; none if anything else is there."""
    try:
        value = ast.literal_eval(comparison.comparators[0])
    except (ValueError, TypeError):
        return []
    values = value if isinstance(value, list) else [value]
    return values if all(isinstance(each, int | str) for each in values) else []
