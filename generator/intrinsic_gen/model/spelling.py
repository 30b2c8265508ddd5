"""Values and residual expressions, spelt as the definition language would."""

from __future__ import annotations

import math
import re
from functools import cache

from .database import UINT64, Member, Type
from .floats import shortest
from .residual import (
    Binary,
    Choice,
    Const,
    ContextValue,
    Expr,
    FieldValue,
    HasBits,
    IndexValue,
    InSet,
    Logical,
    OneOf,
    OperandCount,
    OperandRef,
    OperandValue,
    Quantifier,
    Unary,
)
from .simplify import simplified
from .values import extract, members_in

Spelt = bool | int | float | str | list["Spelt"] | dict[str, "Spelt"]

_LEVELS = ("if", "or", "and", "not", "== != < <= > >= in", "|", "^", "&", "<< >>", "+ -", "* // %")
_PRECEDENCE = {operator: n for n, level in enumerate(_LEVELS) for operator in level.split()}
_SIGN, _ATOM = len(_LEVELS), len(_LEVELS) + 1


@cache
def printed_members(type_: Type) -> dict[int, Member]:
    """Give the member that is printed for each number of an enum, in order of number."""
    printed: dict[int, Member] = {}
    for member in sorted(type_.members, key=lambda member: (member.value, member.name)):
        printed.setdefault(member.value, member)
    return printed


@cache
def spell(type_: Type, value: int) -> Spelt:
    """Spell a value as YAML would. What no member names stays a number."""
    if type_.kind in {"bool", "condition"}:
        return bool(value)
    if type_.kind == "enum":
        member = printed_members(type_).get(value)
        return member.name if member else value
    if type_.kind == "bits":
        return _spell_bits(type_, value)
    if type_.kind == "fields":
        return {field.name: spell(field.type, extract(value, field)) for field in type_.fields}
    if type_.element:
        return [spell(type_.element, number) for number in members_in(type_, value)]
    # Many readers of JSON have no number for these, so they are text.
    if type_.kind == "float":
        number = shortest(type_, value)
        return number if math.isfinite(number) else str(number)
    return hex(value % (1 << 64)) if type_ is UINT64 and value < 0 else value


def _spell_bits(type_: Type, value: int) -> list[Spelt]:
    """Name the bits by the smallest members, as masks may overlap."""
    chosen, left = set(), value
    for member in sorted(type_.members, key=lambda member: member.value.bit_count()):
        if member.value & value == member.value and member.value & left:
            chosen.add(member)
            left &= ~member.value
    names: list[Spelt] = [member.name for member in type_.members if member in chosen]
    return [*names, left] if left else names


def dependence(cell: Spelt | None) -> str | None:
    """Give the text of a table's cell, if it is one that depends on the call."""
    text = cell.get("depends") if isinstance(cell, dict) and len(cell) == 1 else None
    return text if isinstance(text, str) else None


def show(value: Spelt | None) -> str:
    """Write a spelt value, or a table's cell, on one line."""
    if value is None:
        return "(none)"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return f"[{', '.join(map(show, value))}]"
    if condition := dependence(value):
        return f"({condition})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {show(part)}' for key, part in value.items())}}}"
    return " ".join(str(value).split())


@cache
def value_text(type_: Type, value: int) -> str:
    """Write a value on one line, as the definitions would."""
    if type_.kind == "bits":  # Every member that it holds, since a rule may ask for any of them.
        return show([m.name for m in type_.members if m.value and value & m.value == m.value])
    return str(value) if type_.kind == "fields" else show(spell(type_, value))


def plain_expression(text: str) -> str:
    """Put an expression as it was written on one line, without comments or `True` for `true`."""
    line = " ".join(re.sub("#.*", "", text).split())
    return re.sub(r"(?i)(?<![\w.'\"])(true|false)\b", lambda word: word[0].lower(), line)


class Named(Expr):
    """Stands for a part of an expression that `describe` is to call by a name."""

    def __init__(self, type_: Type, name: str) -> None:
        self.type, self.name = type_, name


def describe(expr: Expr) -> str:
    """Write an expression for people to read, simplified."""
    return _text(simplified(expr))


def _text(expr: Expr) -> str:
    return _describe(expr)[0]


def _inner(expr: Expr, least_precedence: int) -> str:
    text, precedence = _describe(expr)
    return text if precedence >= least_precedence else f"({text})"


@cache
def _describe(expr: Expr) -> tuple[str, int]:
    match expr:
        case Unary(operand=OneOf() | HasBits() | InSet() as test):
            return _describe_membership(test, "not in"), _PRECEDENCE["in"]
        case Unary(operator="not"):
            return f"not {_inner(expr.operand, _PRECEDENCE['not'])}", _PRECEDENCE["not"]
        case Unary():
            return expr.operator + _inner(expr.operand, _SIGN), _SIGN
        case Binary(operator="<" | "<=" | ">" | ">=") if any(map(_is_bits, expr.children())):
            left, right = map(_as_signed, expr.children())
            return f"{left} {expr.operator} {right}", _PRECEDENCE["=="]
        case Binary():
            level = _PRECEDENCE[expr.operator]
            # Comparisons chain, so one may not stand bare on the left of another.
            first = _inner(expr.left, level + (level == _PRECEDENCE["=="]))
            return f"{first} {expr.operator} {_inner(expr.right, level + 1)}", level
        case Logical():
            level = _PRECEDENCE[expr.operator]
            return f" {expr.operator} ".join(_inner(part, level) for part in expr.operands), level
        case Choice():
            then, condition = _inner(expr.then, 1), _inner(expr.condition, 1)
            return f"{then} if {condition} else {_text(expr.otherwise)}", 0
        case OneOf() | HasBits() | InSet():
            return _describe_membership(expr, "in"), _PRECEDENCE["in"]
    return _describe_atom(expr), _ATOM


def _is_bits(expr: Expr) -> bool:
    """Tell the values that a residual orders by their bits, and not by what they mean."""
    return expr.type is UINT64 or expr.type.kind == "float"


def _as_signed(expr: Expr) -> str:
    if isinstance(expr, Const) and expr.type.kind != "float":
        return str(expr.value)
    return f"bits({_text(expr)})" if _is_bits(expr) else _inner(expr, _PRECEDENCE["=="] + 1)


def _describe_membership(expr: OneOf | HasBits | InSet, operator: str) -> str:
    if isinstance(expr, InSet):
        member = _inner(expr.member, _PRECEDENCE["in"] + 1)
        return f"{member} {operator} context.{expr.context.name}"
    value = _inner(expr.value, _PRECEDENCE["in"] + 1)
    if isinstance(expr, OneOf):
        return f"{value} {operator} [{', '.join(map(_text, expr.choices))}]"
    return f"{_text(expr.mask)} {operator} {value}"


def _describe_atom(expr: Expr) -> str:
    match expr:
        case Const():
            return _describe_constant(expr)
        case Named():
            return expr.name
        case IndexValue():
            return f"index.{expr.name}"
        case FieldValue():
            return f"{_inner(expr.packed, _ATOM)}.{expr.field.name}"
        case ContextValue():
            return f"context.{expr.context.name}"
        case OperandCount():
            return f"len({expr.side}s)"
        case OperandRef():
            is_bare = expr.position is None or expr.name == expr.side == "dest"
            return expr.name if is_bare else f"{expr.side}.{expr.name}"
        case OperandValue():
            what = expr.what if isinstance(expr.what, str) else expr.what.name
            return f"{_text(expr.operand)}.{what}"
    assert isinstance(expr, Quantifier)
    operands = f"{expr.variable.side}s" + (f"[{expr.start}:]" if expr.start else "")
    return f"{expr.operator}({_text(expr.body)} for {expr.variable.name} in {operands})"


def _describe_constant(const: Const) -> str:
    if const.label:
        return f"src.{const.label}" if const.type.kind == "source" else f"'{const.label}'"
    if const.type.kind in {"bool", "condition"}:
        return "true" if const.value else "false"
    member = printed_members(const.type).get(const.value)
    if member:
        return f"'{member.name}'"
    is_number = const.type.kind in {"integer", "float"}
    return str(spell(const.type, const.value) if is_number else const.value)
