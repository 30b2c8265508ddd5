"""Rewritten expressions as C that a person can read, and the helper functions that it calls."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from ...model.database import INT64, Context, Type
from ...model.residual import (
    Binary,
    Choice,
    Const,
    Expr,
    OneOf,
    OperandCount,
    OperandRef,
    Quantifier,
    Unary,
)
from ..c.syntax import integer
from ..common.translation import Translator, is_boolean
from .description import Function, Host
from .layout import defined, prototype, unused
from .nodes import Numbered, TypePart, Widened, is_reading
from .readings import Readings
from .snippets import bare, variables
from .symbols import Members

_OPERATORS = {"bit_and": "&", "bit_or": "|", "bit_xor": "^"}
_Variables = tuple[OperandRef, ...]


class Helpers:
    """What the functions of one source file share."""

    def __init__(self, host: Host, opcode_names: dict[int, str]) -> None:
        self.host, self.opcode_names = host, opcode_names
        self.members = dict(host.members)
        """With the types that the header declares."""
        self._definitions: dict[str, str] = {}
        self._names: dict[str, str] = {}

    def define(self, stem: str, write: Callable[[str], str]) -> str:
        """Give the name of the function that `write(name)` defines, defining it once."""
        key = write("")
        if key not in self._names:
            names = (f"rule_{stem}_{n}" if n > 1 else f"rule_{stem}" for n in count(1))
            name = self._names[key] = next(name for name in names if name not in self._definitions)
            self._definitions[name] = write(name)
        return self._names[key]

    def called_from(self, code: str) -> tuple[list[str], set[str]]:
        """Give the definitions that `code` needs, in order, and every name that it or they use."""
        needed, names = [], variables(code)
        for name, definition in reversed(self._definitions.items()):
            if name in names:
                needed.append(definition)
                names |= variables(definition)
        return needed[::-1], names


class Expressions(Translator):
    """The C of one function, whose parameters its loops take too."""

    def __init__(self, helpers: Helpers, function: Function) -> None:
        super().__init__()
        self._helpers, self._function = helpers, function
        self._readings = Readings(helpers.host)

    def helper(self, name: str, *arguments: object) -> str:
        if name in _OPERATORS:
            return "(" + f" {_OPERATORS[name]} ".join(map(str, arguments)) + ")"
        if name.startswith("rule_"):  # A function of the call: see `definition`.
            arguments = (*(each.name for each in self._function.parameters), *arguments[1:])
        else:
            name = f"rule_{name}"
        return f"{name}({', '.join(bare(str(each)) for each in arguments)})"

    def integer(self, value: int) -> str:
        return integer(value)

    def constant(self, const: Const) -> str:
        helpers = self._helpers
        if const.type.kind == "intrinsic":
            return helpers.host.labels[helpers.opcode_names[const.value]]
        if const.type.kind == "enum":
            return helpers.members[const.type].by_value[const.value]
        if const.type.kind != "bits":
            return super().constant(const)
        symbols = helpers.members[const.type].parts(const.value) or ["0"]
        return f"({' | '.join(symbols)})" if symbols[1:] else symbols[0]

    def function(self, define: Callable[[str], str]) -> str:
        return self._helpers.define("part", define)

    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        cast = _widening(expr.type)
        return f"({condition} ? {cast}{then} : {cast}{otherwise})"

    def membership(self, expr: OneOf, value: str) -> str:
        type_ = expr.choices[0].type
        labels = [f"case {self.constant(choice)}:" for choice in expr.choices]
        stem = "is_listed" if type_ is INT64 else f"is_listed_{type_.name.lower()}"
        return self._switch(stem, "bool", type_, [*labels, "    return true;"], "false", value)

    def context(self, value: Context, operand: str | None) -> str:
        raise AssertionError("the host's text reads context values")

    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        *outer, own = counters
        test, early, late = bare(body), "true", "false"
        if expr.operator == "all":
            test, early, late = f"!{body}", "false", "true"
        end = self._readings.code(OperandCount(INT64, expr.variable.side), str)
        lines = [
            f"for (unsigned {own} = {expr.start}; {own} < (unsigned){end}; {own}++)",
            f"    if ({test})",
            f"        return {early};",
            f"return {late};",
        ]
        stem = f"{expr.operator}_{expr.variable.side}"
        name = self._helpers.define(stem, lambda name: self._of_call(name, "bool", outer, lines))
        return self.helper(name, "call", *outer)

    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        result = "bool" if is_boolean(type_) else "uint64_t" if type_.kind == "bits" else "int64_t"
        return self._of_call(name, result, counters, [f"return {bare(code)};"])

    def _of_call(self, name: str, result: str, counters: list[str], lines: list[str]) -> str:
        parameters = {each.name: each.declaration for each in self._function.parameters}
        parameters |= {counter: f"unsigned {counter}" for counter in counters}
        head = prototype(f"static inline {result}", name, parameters.values())
        return defined(head, unused(parameters, lines) + lines)

    def _switch(
        self, stem: str, result: str, type_: Type, cases: list[str], other: str, value: str
    ) -> str:
        """Call a function that switches on one value."""
        members = self._helpers.members.get(type_)
        c_type = (members and members.symbols.c_type) or "int64_t"
        lines = ["switch (value) {", *cases, "default:", f"    return {other};", "}"]
        head = f"static inline {result} {{}}({c_type} value)"
        name = self._helpers.define(stem, lambda name: defined(head.replace("{}", name), lines))
        return f"{name}({bare(value)})"

    def _code(self, expr: Expr, loops: _Variables, depth: int) -> str:
        def inner(child: Expr) -> str:
            return self._code(child, loops, depth + 1)

        def position(operand: OperandRef) -> str:
            if operand.position is not None:
                return str(operand.position)
            return f"i{len(loops) - 1 - loops[::-1].index(operand)}"

        match expr:
            case OperandRef():
                return position(expr)
            case Numbered():
                return self._numbered(expr.reading.type, inner(expr.reading))
            case TypePart():
                return self._part(expr, inner(expr.whole))
            case Widened():
                return f"{_widening(expr.type)}{inner(expr.value)}"
            case Unary() if expr.type.kind == "bits":
                return f"~{_widening(expr.type)}{inner(expr.operand)}"
            case Binary() if is_boolean(expr.left.type):  # The host's truth may be any number.
                return f"((bool){inner(expr.left)} {expr.operator} (bool){inner(expr.right)})"
        if is_reading(expr):
            return self._readings.code(expr, position)
        return super()._code(expr, loops, depth)

    def _part(self, expr: TypePart, whole: str) -> str:
        value_types, members = self._helpers.host.value_types, self._helpers.members.get(expr.type)
        assert value_types
        symbols, parts = (
            self._helpers.members[value_types.type].by_value,
            value_types.part(expr.part),
        )
        spelt = members.by_value if members else {part: str(part) for part in parts.values()}
        cases = [f"case {symbols[n]}: return {spelt[p]};" for n, p in parts.items() if p in spelt]
        other = spelt.get(0, "-1") if members else "0"
        return self._switch(f"{expr.part}_of", "int64_t", value_types.type, cases, other, whole)

    def _numbered(self, type_: Type, value: str) -> str:
        if type_.kind in ("integer", "float"):
            return self.helper("widen", value)
        members, stem = self._helpers.members[type_], f"{type_.name.lower()}_number"
        if type_.kind == "bits":
            name = self._helpers.define(stem, lambda name: _mask_numbering(name, members))
            return f"{name}({bare(value)})"
        cases = [f"case {s}: return {integer(n)};" for n, s in members.by_value.items()]
        return self._switch(stem, "int64_t", type_, cases, "-1", value)


def _widening(type_: Type) -> str:
    return {"bits": "(uint64_t)", "enum": "(int64_t)"}.get(type_.kind, "")


def _mask_numbering(name: str, members: Members) -> str:
    lines = ["int64_t number = 0;"]
    for bit, symbol in members.atoms.items():
        lines.append(f"number |= (value & {symbol}) != 0 ? {integer(bit)} : 0;")
    lines += [*unused(["value"], lines), "return number;"]
    return defined(f"static inline int64_t {name}(uint64_t value)", lines)
