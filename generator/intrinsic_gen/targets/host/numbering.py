"""Keeps the database's numbers and the host's apart.

In what comes out, a node of an enum or bit-set type has the host's number, and such a constant is
written as the host's symbols. Every other number is a plain integer. A rule that orders members, or
does arithmetic on them, means the database's numbers; it gets a test of symbols, or a `Numbered`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from ...model import fold
from ...model.database import BOOL, INT64, Type
from ...model.residual import (
    Binary,
    Choice,
    Const,
    Expr,
    FieldValue,
    HasBits,
    Logical,
    OneOf,
    OperandRef,
    Quantifier,
    Unary,
)
from ...model.values import wrap
from .nodes import Numbered, TypePart, Widened, is_reading
from .symbols import Members

_BITWISE = ("&", "|", "^")
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MOST_COMPARISONS = 4
"""Beyond this, a test against a list becomes a function."""


class InexpressibleError(Exception):
    """No C over the host's symbols gives this value. The message says what it needs."""


def negated(test: Expr) -> Expr:
    """Negate a test, in the form that a person would write."""
    if isinstance(test, Binary):
        return Binary(BOOL, _OPPOSITES[test.operator], test.left, test.right)
    if isinstance(test, Logical):
        return fold.logical("or" if test.operator == "and" else "and", map(negated, test.operands))
    return fold.negate(test)


def one_of(value: Expr, numbers: list[int], type_: Type) -> Expr:
    """Test a value against constants."""
    choices = tuple(Const(type_, number) for number in numbers)
    if len(choices) > _MOST_COMPARISONS:
        return OneOf(BOOL, value, choices)
    return fold.logical("or", (Binary(BOOL, "==", value, choice) for choice in choices))


class Numbering:
    """Rewrites the expressions of one function."""

    def __init__(self, members: dict[Type, Members]) -> None:
        self._members = members
        self.ranked: dict[Expr, None] = {}
        """The enum readings whose number mattered. A member that only the host has, has none."""

    def test(self, expr: Expr) -> Expr:
        """Rewrite a boolean."""
        match expr:
            case Unary():
                return negated(self.test(expr.operand))
            case Logical():
                return fold.logical(expr.operator, map(self.test, expr.operands))
            case Choice():
                return self.choice(BOOL, expr, self.test)
            case Quantifier():
                body = self.test(expr.body)
                return Quantifier(BOOL, expr.operator, expr.variable, expr.start, body)
            case Binary():
                return self._comparison(expr.operator, expr.left, expr.right)
            case OneOf():
                return self._one_of(expr.value, [choice.value for choice in expr.choices])
            case HasBits():
                return self._has_bits(expr.value, expr.mask.value)
            case FieldValue() if not is_reading(expr):
                return FieldValue(BOOL, self.number(expr.packed), expr.field)
        return expr

    def number(self, expr: Expr, is_widened: bool = False) -> Expr:
        """Rewrite an integer. `is_widened` says that C will convert it to int64_t anyway."""
        match expr:
            case Const():
                return Const(INT64, expr.value)
            case OperandRef() | TypePart():
                return expr
            case Unary():
                return Unary(INT64, expr.operator, self.number(expr.operand, True))
            case Binary():
                is_call = expr.operator not in _BITWISE
                left, right = self.number(expr.left, is_call), self.number(expr.right, is_call)
                return fold.binary(INT64, expr.operator, left, right)
            case Choice():
                return self.choice(INT64, expr, self.number)
            case FieldValue() if not is_reading(expr):
                return FieldValue(INT64, self.number(expr.packed), expr.field)
        return self._number_read(expr, is_widened)

    def member(self, expr: Expr, members: Members) -> Expr:
        """Rewrite an answer that is a member or a mask."""
        type_ = members.type
        if isinstance(expr, Choice):
            return self.choice(type_, expr, lambda arm: self.member(arm, members))
        if type_.kind == "bits":
            return self._mask(expr, members) or self._mask_of_number(expr, members)
        if isinstance(expr, TypePart) and expr.part == "class":
            return TypePart(type_, expr.whole, expr.part)
        if isinstance(expr, Const) and expr.value not in members.by_value:
            name = next((each.name for each in type_.members if each.value == expr.value), None)
            if name is None:
                raise InexpressibleError(f"a value for no '{type_.name}', which has no 'none'")
            raise InexpressibleError(f"the member '{name}' of '{type_.name}', which is 'absent'")
        if not (isinstance(expr, Const) or is_reading(expr)):
            raise InexpressibleError(f"a member of '{type_.name}' that arithmetic gives")
        return expr

    def choice(self, type_: Type, expr: Choice, rewrite: Callable[[Expr], Expr]) -> Expr:
        """Rewrite a choice, given how to rewrite its arms."""
        test = self.test(expr.condition)
        if isinstance(test, Const):
            return rewrite(expr.then if test.value else expr.otherwise)
        return fold.choice(type_, test, rewrite(expr.then), rewrite(expr.otherwise))

    def _number_read(self, reading: Expr, is_widened: bool) -> Expr:
        type_ = reading.type
        if type_.kind == "fields":
            return self._packed(reading)
        if type_.kind in ("integer", "float") and is_widened:
            return reading
        if type_.kind == "enum":
            self.ranked[reading] = None
        elif type_ in self._members and not _has_single_bits(self._members[type_]):
            raise InexpressibleError(
                f"the number of a '{type_.name}', whose masks span several bits"
            )
        return Numbered(INT64, reading)

    def _packed(self, reading: Expr) -> Expr:
        """Pack the host's fields as the database lays them out."""
        parts: list[Expr] = []
        for field in reading.type.fields:
            part: Expr = FieldValue(field.type, reading, field)
            if field.type is BOOL:
                part = Choice(INT64, part, Const(INT64, 1), Const(INT64, 0))
            part = Binary(INT64, "&", part, Const(INT64, wrap((1 << field.width) - 1)))
            parts.append(self.number(Binary(INT64, "<<", part, Const(INT64, field.offset))))
        return _joined(INT64, parts)

    def _comparison(self, operator: str, left: Expr, right: Expr) -> Expr:
        if left.type is BOOL:
            return fold.binary(BOOL, operator, self.test(left), self.test(right))
        members = self._members.get(left.type) or self._members.get(right.type)
        if members and members.type.kind == "enum":
            by_symbols = self._enum_comparison(operator, left, right, members)
        elif members and operator in ("==", "!="):
            by_symbols = self._mask_comparison(operator, left, right, members)
        else:
            by_symbols = None
        # Any C integer compares with such a constant as it should, and without a warning.
        least = 0 if operator in ("==", "!=") else 1
        is_plain = isinstance(right, Const) and least <= right.value < 127
        return by_symbols or fold.binary(
            BOOL, operator, self.number(left, is_plain), self.number(right)
        )

    def _enum_comparison(
        self, operator: str, left: Expr, right: Expr, members: Members
    ) -> Expr | None:
        is_equality, type_ = operator in ("==", "!="), members.type
        if is_reading(left) and is_reading(right) and is_equality:
            return Binary(BOOL, operator, Widened(type_, left), Widened(type_, right))
        reading, other = (left, right) if is_reading(left) else (right, left)
        if not (is_reading(reading) and isinstance(other, Const)):
            return None
        if is_equality:
            is_equal = self._one_of(reading, [other.value])
            return is_equal if operator == "==" else negated(is_equal)

        def holds(number: int) -> bool:
            sides = (Const(type_, number) if side is reading else side for side in (left, right))
            return fold.binary(BOOL, operator, *sides) is fold.TRUE

        self.ranked[reading] = None
        return self._one_of(reading, list(filter(holds, members.by_value)))

    def _one_of(self, value: Expr, numbers: list[int]) -> Expr:
        members = self._members.get(value.type)
        if members and value.type.kind == "enum" and is_reading(value):
            return one_of(value, [n for n in numbers if n in members.by_value], value.type)
        if members or len(numbers) <= _MOST_COMPARISONS:
            tests = (self._comparison("==", value, Const(INT64, number)) for number in numbers)
            return fold.logical("or", tests)
        return one_of(self.number(value, True), numbers, INT64)

    def _has_bits(self, value: Expr, mask: int) -> Expr:
        members, wanted = self._members.get(value.type), Const(INT64, mask)
        masked = Binary(value.type, "&", value, wanted)
        if members and mask in members.atoms and mask.bit_count() == 1:
            return self._comparison("!=", masked, Const(INT64, 0))
        return self._comparison("==", masked, wanted)

    def _mask_comparison(
        self, operator: str, left: Expr, right: Expr, members: Members
    ) -> Expr | None:
        """Masks are equal if they agree in the bits that the host has, and in those it lacks."""
        first, second = self._mask(left, members), self._mask(right, members)
        if first is None or second is None:
            return None
        if not (isinstance(first, Const) or isinstance(second, Const)):
            first, second = Widened(members.type, first), Widened(members.type, second)
        lacking = Const(INT64, ~members.present_bits)
        rests = [self._with_empty_readings(Binary(INT64, "&", s, lacking)) for s in (left, right)]
        differ = fold.binary(INT64, "^", *rests)
        tests = (
            fold.across(BOOL, differ, lambda arm: fold.binary(BOOL, "==", arm, Const(INT64, 0))),
            fold.binary(BOOL, "==", first, second),
        )
        is_equal = fold.logical("and", tests)
        return is_equal if operator == "==" else negated(is_equal)

    def _with_empty_readings(self, expr: Expr) -> Expr:
        """Work out a mask that `_mask` accepts, as if no reading had any bit set."""
        inner = self._with_empty_readings
        match expr:
            case Const():
                return Const(INT64, expr.value)
            case Unary():
                return fold.unary(INT64, "~", inner(expr.operand))
            case Binary():
                return fold.binary(INT64, expr.operator, inner(expr.left), inner(expr.right))
            case Choice():
                return self.choice(INT64, expr, inner)
        return Const(INT64, 0)

    def _mask(self, expr: Expr, members: Members) -> Expr | None:
        """Give a mask in the host's bits, if only bitwise operators lead to it."""
        type_ = members.type
        match expr:
            case Const():
                is_complement = bool(expr.value & members.unnamed_bit)
                named = ~expr.value if is_complement else expr.value
                if members.parts(named) is None:
                    return None
                mask = Const(type_, named & members.present_bits)
                return Unary(type_, "~", mask) if is_complement else mask
            case Unary(operator="~"):
                operand = self._mask(expr.operand, members)
                if operand and not members.unnamed_bit:
                    return Binary(type_, "^", operand, Const(type_, members.present_bits))
                return operand and Unary(type_, "~", operand)
            case Binary() if expr.operator in _BITWISE:
                left, right = self._mask(expr.left, members), self._mask(expr.right, members)
                if expr.operator == "&" and Const(type_, 0) in (left, right):
                    return left and right and Const(type_, 0)
                return left and right and fold.binary(type_, expr.operator, left, right)
            case Choice():
                then, other = self._mask(expr.then, members), self._mask(expr.otherwise, members)
                return then and other and fold.choice(type_, self.test(expr.condition), then, other)
        return expr if is_reading(expr) and expr.type is type_ else None

    def _mask_of_number(self, expr: Expr, members: Members) -> Expr:
        """Turn an integer, in the database's bits, into the host's."""
        type_, number = members.type, self.number(expr)
        if not _has_single_bits(members):
            raise InexpressibleError(f"part of a mask of '{type_.name}'")
        parts = []
        for bit in members.atoms:
            masked = fold.binary(INT64, "&", number, Const(INT64, bit))
            is_set = fold.binary(BOOL, "!=", masked, Const(INT64, 0))
            parts.append(fold.choice(type_, is_set, Const(type_, bit), Const(type_, 0)))
        return _joined(type_, parts)


def _has_single_bits(members: Members) -> bool:
    return all(mask.bit_count() == 1 for mask in members.atoms)


def _joined(type_: Type, parts: list[Expr]) -> Expr:
    return reduce(lambda a, b: fold.binary(type_, "|", a, b), parts or [Const(type_, 0)])
