"""Residual expressions as code: the walk that all target languages share.

The code reads `call` through helpers that each target's template defines under the same names.
Arithmetic goes through helpers too, because the languages' own operators differ at the edges.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable

from ...model.database import Context, Type
from ...model.residual import (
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
from .prose import Label, private_names

_ARITHMETIC = {
    "+": "wrapping_add",
    "-": "wrapping_sub",
    "*": "wrapping_mul",
    "//": "floor_div",
    "%": "floor_mod",
    "&": "bit_and",
    "|": "bit_or",
    "^": "bit_xor",
    "<<": "shift_left",
    ">>": "shift_right",
}
_MAX_DEPTH = 24
"""Compilers limit nesting (C11 promises 63 levels), so what is deeper goes into a function."""

_Variables = tuple[OperandRef, ...]
"""The variables of the enclosing quantifiers, outermost first."""


CHOICE, LOGIC, TEST = range(3)
"""How tightly a compound expression binds."""


class Bracketed(str):
    """A compound expression in the brackets that let it be the operand of any operator."""

    inside: str
    rank: int

    @classmethod
    def around(cls, inside: str, rank: int, whole: str = "") -> str:
        """Bracket an expression, or stand `whole` for that, so that `bare` can undo it."""
        code = cls(whole or f"({inside})")
        code.inside, code.rank = inside, rank
        return code


def bare(code: object, least_rank: int = CHOICE) -> str:
    """Drop the brackets of an expression that binds at least so tightly."""
    return code.inside if isinstance(code, Bracketed) and code.rank >= least_rank else str(code)


def is_boolean(type_: Type) -> bool:
    """Tell whether code of this type is a boolean, not a signed 64-bit integer."""
    return type_.kind in {"bool", "condition"}


def runs(expr: OneOf) -> list[tuple[int, int]]:
    """Give the first and last of each run of consecutive choices."""
    present = {choice.value for choice in expr.choices}
    firsts = sorted(number for number in present if number - 1 not in present)
    lasts = sorted(number for number in present if number + 1 not in present)
    return list(zip(firsts, lasts, strict=True))


class Translator(ABC):
    """Translates expressions, and gathers the functions that they need."""

    NOT, AND, OR = "!", " && ", " || "
    WORDS = "call"
    """What the helpers that read an index take."""

    def __init__(self, private: Callable[..., str] | None = None) -> None:
        self._private = private or private_names("_".join)
        self._label: Label = ()
        self._known: dict[tuple[Expr, _Variables, int], str] = {}
        self._function_names: dict[str, str] = {}
        self._function_counts: Counter[Label] = Counter()
        self.functions: list[str] = []
        """Definitions, each after those that it calls."""

    def code(self, expr: Expr, label: Label = ()) -> str:
        """Give an operand for any operator. The functions that it needs are named after `label`."""
        self._label = label
        return self._code(expr, (), 0)

    def number(self, expr: Expr, label: Label = ()) -> str:
        """Give an integer expression, with 0 and 1 for a boolean."""
        code = self.code(expr, label)
        return self.helper("one_if", code) if is_boolean(expr.type) else bare(code)

    def helper(self, name: str, *arguments: object) -> str:
        """Call one of the template's helpers."""
        return f"{name}({', '.join(map(bare, arguments))})"

    def slot(self, expr: IndexValue) -> str:
        """Write where an index lies."""
        return str(expr.slot)

    def integer(self, value: int) -> str:
        """Write a number."""
        return str(value)

    def constant(self, const: Const) -> str:
        """Write a constant."""
        return (
            str(bool(const.value)).lower() if is_boolean(const.type) else self.integer(const.value)
        )

    def in_set(self, expr: InSet, member: str) -> str:
        """Ask a set of the call's context, through a helper that the template defines for it."""
        return self.helper(self._private("context", expr.context.name, "has"), "call", member)

    def function(self, define: Callable[[str], str]) -> str:
        """Give the name of a part of an expression, which `define(name)` defines."""
        return self.function_of_kind("part", define)

    def function_of_kind(self, kind: str, define: Callable[[str], str]) -> str:
        """Give the name of the function that `define(name)` writes, defining it once."""
        key = define("")
        if key not in self._function_names:
            label = (kind, "in", *self._label)
            self._function_counts[label] += 1
            if (count := self._function_counts[label]) > 1:
                label += (str(count),)
            self._function_names[key] = self._private(*label)
            self.functions.append(define(self._function_names[key]))
        return self._function_names[key]

    @abstractmethod
    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        """Write a conditional expression."""

    @abstractmethod
    def membership(self, expr: OneOf, value: str) -> str:
        """Write a test of `value` against the choices."""

    @abstractmethod
    def context(self, value: Context, operand: str | None) -> str:
        """Read a context value of the call, or of an operand, as an integer."""

    @abstractmethod
    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        """Write a loop. Its own counter is the last of `counters`."""

    @abstractmethod
    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        """Define a function of `call` and the counters that returns `code`."""

    def _code(self, expr: Expr, variables: _Variables, depth: int) -> str:
        if depth > _MAX_DEPTH:
            return self._outlined(expr, variables)

        def inner(child: Expr) -> str:
            key = child, variables, depth + 1
            return self._known.get(key) or self._known.setdefault(key, self._code(*key))

        match expr:
            case Unary(operator="not"):
                return Bracketed.around(f"{self.NOT}{inner(expr.operand)}", TEST)
            case Unary():
                return self.helper(
                    "wrapping_sub", 0 if expr.operator == "-" else -1, inner(expr.operand)
                )
            case Binary() if expr.operator in _ARITHMETIC:
                return self.helper(_ARITHMETIC[expr.operator], inner(expr.left), inner(expr.right))
            case Binary():
                test = f"{inner(expr.left)} {expr.operator} {inner(expr.right)}"
                return Bracketed.around(test, TEST)
            case Logical():
                operator = self.AND if expr.operator == "and" else self.OR
                return Bracketed.around(
                    operator.join([bare(inner(p), TEST) for p in expr.operands]), LOGIC
                )
            case Choice():
                return self.choice(expr, *map(inner, (expr.condition, expr.then, expr.otherwise)))
            case OneOf():
                return self.membership(expr, inner(expr.value))
            case InSet():
                return self.in_set(expr, inner(expr.member))
            case HasBits():
                return self.helper("has_bits", inner(expr.value), inner(expr.mask))
            case Quantifier():
                inside = (*variables, expr.variable)
                return self.quantifier(
                    expr, _counters(inside), self._code(expr.body, inside, depth + 1)
                )
            case FieldValue():
                field = expr.field
                reader = "signed_field" if field.type.signed else "unsigned_field"
                return _typed(
                    expr, self.helper(reader, inner(expr.packed), field.offset, field.width)
                )
            case Const():
                return self.constant(expr)
        return _typed(expr, self._reading(expr, variables))

    def _outlined(self, expr: Expr, variables: _Variables) -> str:
        counters, code = _counters(variables), self._code(expr, variables, 0)
        name = self.function(lambda name: self.definition(name, expr.type, counters, code))
        return self.helper(name, "call", *counters)

    def _reading(self, expr: Expr, variables: _Variables) -> str:
        match expr:
            case IndexValue():
                index = expr.index
                reader = "signed_word" if index.type.signed else "unsigned_word"
                reader = "double_word" if index.type.words > 1 else reader
                return self.helper(reader, self.WORDS, self.slot(expr), self.integer(expr.default))
            case ContextValue():
                return self.context(expr.context, None)
            case OperandRef():
                return self.helper("widen", _position(expr, variables))
            case OperandCount():
                return self.helper("widen", self.helper(f"{expr.side}_count", "call"))
        assert isinstance(expr, OperandValue)
        operand = self.helper(f"{expr.operand.side}_of", "call", _position(expr.operand, variables))
        if isinstance(expr.what, Context):
            return self.context(expr.what, operand)
        return self.helper(
            "components_of" if expr.what == "present" else f"{expr.what}_of", operand
        )


def _counters(variables: _Variables) -> list[str]:
    return [f"i{level}" for level in range(len(variables))]


def _position(operand: OperandRef, variables: _Variables) -> str:
    if operand.position is not None:
        return str(operand.position)
    return f"i{len(variables) - 1 - variables[::-1].index(operand)}"


def _typed(expr: Expr, integer_code: str) -> str:
    return Bracketed.around(f"{integer_code} != 0", TEST) if is_boolean(expr.type) else integer_code
