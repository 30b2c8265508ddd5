"""The notation that the fingerprint hashes. Changing one character of it changes users' digests.

Nobody reads this text. It resembles what `describe` prints, but that is free to improve.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from ...model import residual as node
from ...model.residual import Const, Expr

Datum = bool | int | str | Sequence["Datum"] | None

_LEVELS = ("if", "or", "and", "not", "== != < <= > >= in", "|", "^", "&", "<< >>", "+ -", "* // %")
_RANK = {operator: rank for rank, level in enumerate(_LEVELS) for operator in level.split()}
_SIGN, _ATOM = len(_LEVELS), len(_LEVELS) + 1


def serialise(datum: Datum) -> str:
    """Write nested data. Its strings are names and expressions, so none needs an escape."""
    if isinstance(datum, str):
        return f'"{datum}"' if "'" in datum else f"'{datum}'"
    if isinstance(datum, bool):
        return "True" if datum else "False"
    if isinstance(datum, int):
        return f"{datum:d}"
    if datum is None:
        return "None"
    if isinstance(datum, list):
        return f"[{', '.join(map(serialise, datum))}]"
    return tuple_text(list(map(serialise, datum)))


def tuple_text(items: list[str]) -> str:
    """Write a tuple of what is already text."""
    return f"({', '.join(items)}{',' if len(items) == 1 else ''})"


def answer_text(value: Expr | None) -> str:
    """Write a table's or a fact's value for one intrinsic."""
    if isinstance(value, Const):
        return f"{value.value:d}"
    return "" if value is None else expression_text(value)


def expression_text(expr: Expr, least_rank: int = 0) -> str:
    """Write an expression, in parentheses if it binds less tightly than `least_rank`."""
    text, rank = _ranked(expr)
    return text if rank >= least_rank else f"({text})"


@cache
def _ranked(expr: Expr) -> tuple[str, int]:
    text, comparison = expression_text, _RANK["=="]
    match expr:
        case node.Unary(operator="not"):
            return f"not {text(expr.operand, _RANK['not'])}", _RANK["not"]
        case node.Unary():
            return expr.operator + text(expr.operand, _SIGN), _SIGN
        case node.Binary():
            rank = _RANK[expr.operator]
            left = text(expr.left, rank + (rank == comparison))
            return f"{left} {expr.operator} {text(expr.right, rank + 1)}", rank
        case node.Logical():
            rank = _RANK[expr.operator]
            return f" {expr.operator} ".join(text(part, rank) for part in expr.operands), rank
        case node.Choice():
            then, condition = text(expr.then, _RANK["or"]), text(expr.condition, _RANK["or"])
            return f"{then} if {condition} else {text(expr.otherwise)}", _RANK["if"]
        case node.OneOf():
            choices = ", ".join(map(text, expr.choices))
            return f"{text(expr.value, comparison + 1)} in [{choices}]", comparison
        case node.HasBits():
            return f"{text(expr.mask)} in {text(expr.value, comparison + 1)}", comparison
        case node.InSet():
            return f"{text(expr.member, comparison + 1)} in context.{expr.context.name}", comparison
        case node.OperandCount():
            return f"len({expr.side}s)", _ATOM
    return _atom(expr), _ATOM


def _atom(expr: Expr) -> str:
    match expr:
        case Const():
            return _constant(expr)
        case node.IndexValue():
            return f"index.{expr.name}"
        case node.FieldValue():
            return f"{expression_text(expr.packed, _ATOM)}.{expr.field.name}"
        case node.ContextValue():
            return f"context.{expr.context.name}"
        case node.OperandRef():
            is_bare = expr.position is None or expr.name == expr.side == "dest"
            return expr.name if is_bare else f"{expr.side}.{expr.name}"
        case node.OperandValue():
            what = expr.what if isinstance(expr.what, str) else expr.what.name
            return f"{_atom(expr.operand)}.{what}"
    assert isinstance(expr, node.Quantifier)
    operands = f"{expr.variable.side}s" + (f"[{expr.start}:]" if expr.start else "")
    return f"{expr.operator}({expression_text(expr.body)} for {expr.variable.name} in {operands})"


def _constant(const: Const) -> str:
    if const.label:
        return f"src.{const.label}" if const.type.kind == "source" else f"'{const.label}'"
    if const.type.kind in {"bool", "condition"}:
        return "true" if const.value else "false"
    names = [member.name for member in const.type.members if member.value == const.value]
    return f"'{min(names)}'" if names else f"{const.value:d}"
