"""Residual expressions as C, over `call` and the helpers of `runtime.c.j2`."""

from __future__ import annotations

from ...model import Context, Type
from ...residual import (
    Binary,
    Choice,
    Const,
    ContextValue,
    Expr,
    FieldValue,
    HasBits,
    IndexValue,
    Logical,
    OneOf,
    OperandRef,
    OperandValue,
    Quantifier,
    Unary,
)
from .syntax import Names, integer

# Functions, because C's own operators overflow, trap or draw warnings on some constants.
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
_UNARY = {"not": "(!{})", "-": "wrapping_sub(0, {})", "~": "bit_xor({}, -1)"}
_MAX_DEPTH = 24
"""C11 promises 63 levels of parentheses; what is deeper than this goes into a function."""

_Scope = tuple[OperandRef, ...]
"""The variables of the enclosing quantifiers, outermost first."""


def is_boolean(type_: Type) -> bool:
    """Tell whether values of a type are `bool` in C, not `int64_t`."""
    return type_.kind in {"bool", "condition"}


def runs(numbers: list[int]) -> list[tuple[int, int]]:
    """Give the first and last of each run of consecutive numbers."""
    present = set(numbers)
    firsts = sorted(number for number in present if number - 1 not in present)
    lasts = sorted(number for number in present if number + 1 not in present)
    return list(zip(firsts, lasts, strict=True))


class Expressions:
    """Translates expressions, and gathers the functions that they need."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._function_names: dict[tuple[str, str, str], str] = {}
        self.functions: list[str] = []
        """Definitions, each after those that it calls."""

    def code(self, expr: Expr) -> str:
        """Give a C expression."""
        return self._code(expr, (), 0)

    def _code(self, expr: Expr, scope: _Scope, depth: int) -> str:
        if depth > _MAX_DEPTH:
            result = "bool" if is_boolean(expr.type) else "int64_t"
            return self._local(result, scope, f"return {self._code(expr, scope, 0)};")

        def inner(child: Expr) -> str:
            return self._code(child, scope, depth + 1)

        match expr:
            case Unary():
                return _UNARY[expr.operator].format(inner(expr.operand))
            case Binary() if expr.operator in _ARITHMETIC:
                return f"{_ARITHMETIC[expr.operator]}({inner(expr.left)}, {inner(expr.right)})"
            case Binary():
                return f"({inner(expr.left)} {expr.operator} {inner(expr.right)})"
            case Logical():
                operator = " && " if expr.operator == "and" else " || "
                return f"({operator.join(map(inner, expr.operands))})"
            case Choice():
                chosen = f"({inner(expr.condition)} ? {inner(expr.then)} : {inner(expr.otherwise)})"
                return chosen if is_boolean(expr.type) else f"widen{chosen}"
            case OneOf():
                return f"{self._membership(expr)}({inner(expr.value)})"
            case HasBits():
                return f"has_bits({inner(expr.value)}, {inner(expr.mask)})"
            case Quantifier():
                return self._quantifier(expr, scope)
            case FieldValue():
                field = expr.field
                reader = "signed_field" if field.type.signed else "unsigned_field"
                return _typed(expr, f"{reader}({inner(expr.packed)}, {field.offset}, {field.width})")
        return self._leaf(expr, scope)

    def _leaf(self, expr: Expr, scope: _Scope) -> str:
        match expr:
            case Const():
                value = self._names.value(expr.type, expr.value)
                return value if is_boolean(expr.type) or value.isdigit() else f"(int64_t){value}"
            case IndexValue():
                index = expr.index
                reader = "signed_word" if index.type.signed else "unsigned_word"
                reader = "double_word" if index.type.words > 1 else reader
                return _typed(expr, f"{reader}(call, {expr.slot}, {integer(index.default)})")
            case ContextValue():
                return _typed(expr, f"call_context(call, {self._context(expr.context)})")
            case OperandRef():
                return f"widen({_position(expr, scope)})"
        assert isinstance(expr, OperandValue)
        operand = f"{expr.operand.side}_of(call, {_position(expr.operand, scope)})"
        if isinstance(expr.what, Context):
            return _typed(expr, f"operand_context({operand}, {self._context(expr.what)})")
        member = "components" if expr.what == "present" else expr.what
        return _typed(expr, f"widen({operand}->{member})")

    def _context(self, value: Context) -> str:
        return f"{self._names.context(value)}, {integer(value.default)}"

    def _membership(self, expr: OneOf) -> str:
        tests = [
            f"in_range(value, {integer(first)}, {integer(last)})"
            for first, last in runs([choice.value for choice in expr.choices])
        ]
        return self._function("bool", "int64_t value", f"return {' || '.join(tests)};")

    def _quantifier(self, expr: Quantifier, scope: _Scope) -> str:
        inside = (*scope, expr.variable)
        counter, side = _position(expr.variable, inside), expr.variable.side
        test, decided, exhausted = self._code(expr.body, inside, 0), "true", "false"
        if expr.operator == "all":
            test, decided, exhausted = f"!{test}", "false", "true"
        loop = f"uint32_t {counter} = {expr.start}; {counter} < {side}_count(call); {counter}++"
        body = f"for ({loop})\n        if ({test})\n            return {decided};"
        return self._local("bool", scope, f"{body}\n    return {exhausted};")

    def _local(self, result: str, scope: _Scope, body: str) -> str:
        """Call a function with this body, which sees `call` and the quantifiers' counters."""
        counters = [f"i{level}" for level in range(len(scope))]
        parameters = [f"const {self._names.lower}call *call", *(f"uint32_t {i}" for i in counters)]
        unused = "".join(f"(void){name};\n    " for name in ("call", *counters))
        name = self._function(result, ", ".join(parameters), unused + body)
        return f"{name}({', '.join(('call', *counters))})"

    def _function(self, result: str, parameters: str, body: str) -> str:
        key = (result, parameters, body)
        if key not in self._function_names:
            name = self._function_names[key] = f"part{len(self.functions)}"
            self.functions.append(f"HELPER {result} {name}({parameters})\n{{\n    {body}\n}}\n")
        return self._function_names[key]


def _position(operand: OperandRef, scope: _Scope) -> str:
    if operand.position is not None:
        return str(operand.position)
    return f"i{len(scope) - 1 - scope[::-1].index(operand)}"


def _typed(expr: Expr, code: str) -> str:
    return f"({code} != 0)" if is_boolean(expr.type) else code
