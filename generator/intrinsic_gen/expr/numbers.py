"""Compiles what unsigned 64-bit and floating-point values mean down to signed 64-bit arithmetic."""

from __future__ import annotations

import math

from ..model import floats, fold
from ..model.database import BOOL, INT64, UINT64, Type
from ..model.residual import Const, Expr
from ..model.values import wrap

MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_ZERO = Const(INT64, 0)


def unsigned_comparison(symbol: str, left: Expr, right: Expr) -> Expr:
    """Where the top bits differ, the value that looks negative is the greater."""
    if symbol in ("==", "!="):
        return fold.binary(BOOL, symbol, left, right)
    left_is_high, right_is_high = (fold.binary(BOOL, "<", side, _ZERO) for side in (left, right))
    alike = fold.binary(BOOL, "==", left_is_high, right_is_high)
    otherwise = right_is_high if symbol.startswith("<") else left_is_high
    if isinstance(left, Const) or isinstance(right, Const):
        otherwise = _when_unlike(otherwise, left_is_high, right_is_high)
    return fold.choice(BOOL, alike, fold.binary(BOOL, symbol, left, right), otherwise)


def _when_unlike(test: Expr, first: Expr, second: Expr) -> Expr:
    """Settle one of two tests, one of which is a constant, given that they differ."""
    return test if isinstance(test, Const) else fold.negate(second if test is first else first)


def unsigned_operation(symbol: str, left: Expr, right: Expr) -> Expr | None:
    """Give None for a division or a shift that signed arithmetic cannot do in a few steps."""
    if symbol not in ("//", "%", ">>"):
        return fold.binary(UINT64, symbol, left, right)
    if not isinstance(right, Const):
        return None
    number = right.value % (1 << 64)
    if symbol != ">>" and isinstance(left, Const):
        quotient, rest = divmod(left.value % (1 << 64), number) if number else (0, 0)
        return Const(UINT64, wrap(rest if symbol == "%" else quotient))
    if symbol != ">>" and number.bit_count() != 1:
        return None
    if symbol == "%":
        return fold.binary(UINT64, "&", left, Const(INT64, number - 1))
    places = number if symbol == ">>" else number.bit_length() - 1
    shifted = fold.binary(UINT64, ">>", left, Const(INT64, places))
    return fold.binary(UINT64, "&", shifted, Const(INT64, wrap((1 << 64 - places) - 1)))


def float_comparison(type_: Type, symbol: str, value: Expr, limit: Const) -> Expr:
    """Compare as IEEE 754 does: the two zeros are equal, and only `!=` holds of a NaN."""
    number = floats.number_of(type_, limit.value)
    if symbol in ("==", "!="):
        equals = [Const(type_, floats.bits_of(type_, n)) for n in (number, -number)]
        test = fold.binary(BOOL, "==", value, limit) if number else fold.one_of(value, equals)
        return test if symbol == "==" else fold.negate(test)
    # The bits of each sign's numbers ascend with their magnitude, up to that sign's infinity.
    sides = ((1.0, symbol), (-1.0, MIRRORED[symbol]))
    return fold.logical("or", (_magnitudes(type_, value, s, test, s * number) for s, test in sides))


def _magnitudes(type_: Type, value: Expr, sign: float, symbol: str, limit: float) -> Expr:
    """Test that a float has a sign, and a magnitude that compares as `symbol` with `limit`."""
    zero, edge, infinity = (
        Const(type_, floats.bits_of(type_, math.copysign(n, sign))) for n in (0.0, limit, math.inf)
    )
    lower, upper = (">=", zero), ("<=", infinity)
    if symbol.startswith("<"):
        if limit < 0 or (limit == 0 and symbol == "<"):
            return fold.FALSE
        upper = symbol, edge
    elif limit >= 0:
        lower = symbol, edge
    needed = [upper] if lower == (">=", Const(type_, -(1 << 63))) else [lower, upper]
    return fold.logical("and", (fold.binary(BOOL, test, value, bound) for test, bound in needed))
