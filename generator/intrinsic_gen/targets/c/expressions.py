"""Residual expressions as C, over the helpers of `runtime.c.j2`."""

from __future__ import annotations

from ...model.database import Context, Type
from ...model.residual import Choice, Const, IndexValue, InSet, OneOf, Quantifier
from ..common.sets import constant_bit
from ..common.translation import CHOICE, LOGIC, Bracketed, Translator, bare, is_boolean, runs
from .syntax import Names, integer


class Expressions(Translator):
    """The C dialect. Every integer is an `int64_t`, so that no comparison draws a warning."""

    def __init__(self, names: Names) -> None:
        super().__init__(names.private)
        self._names = names

    def integer(self, value: int) -> str:
        return integer(value)

    def constant(self, const: Const) -> str:
        value = self._names.value(const.type, const.value)
        if is_boolean(const.type) or value.isdigit():
            return value
        cast = f"(int64_t){value}"
        return cast if const.type.width > 32 else Bracketed.around(value, CHOICE, cast)

    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        chosen = f"{bare(condition, LOGIC)} ? {bare(then, LOGIC)} : {bare(otherwise)}"
        return Bracketed.around(chosen, CHOICE, "" if is_boolean(expr.type) else f"widen({chosen})")

    def slot(self, expr: IndexValue) -> str:
        return f"{expr.slot} /* {expr.index.name} */"

    def membership(self, expr: OneOf, value: str) -> str:
        tests = " || ".join(f"in_range(x, {integer(a)}, {integer(b)})" for a, b in runs(expr))
        body = f"(int64_t x)\n{{\n    return {tests};\n}}"
        name = self.function_of_kind("listed", lambda name: f"HELPER bool {name}{body}")
        return self.helper(name, value)

    def context(self, value: Context, operand: str | None) -> str:
        reader = "operand_context" if operand else "call_context"
        position = self._names.context(value)
        return self.helper(reader, operand or "call", position, integer(value.default))

    def in_set(self, expr: InSet, member: str) -> str:
        context = expr.context
        words = f"{self._names.private('context', context.name)}(call)->words"
        if (bit := constant_bit(expr)) is not None:
            return self.helper("has_bit", words, f"{bit} /* {bare(member)} */")
        return self.helper(
            "has_bit", words, self.helper(self._names.private("bit_in", context.type.name), member)
        )

    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        *outer, own = counters
        test, early, late = bare(body), "true", "false"
        if expr.operator == "all":
            test, early, late = f"!{body}", "false", "true"
        loop = f"uint32_t {own} = {expr.start}; {own} < {expr.variable.side}_count(call); {own}++"
        lines = [f"for ({loop})", f"    if ({test})", f"        return {early};", f"return {late};"]
        name = self.function_of_kind(
            expr.operator, lambda name: self._function(name, "bool", outer, lines)
        )
        return self.helper(name, "call", *outer)

    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        result = "bool" if is_boolean(type_) else "int64_t"
        return self._function(name, result, counters, [f"return {bare(code)};"])

    def _function(self, name: str, result: str, counters: list[str], lines: list[str]) -> str:
        parameters = [f"const {self._names.lower}call *call", *(f"uint32_t {i}" for i in counters)]
        perhaps_unused = [f"(void){parameter};" for parameter in ("call", *counters)]
        body = "".join(f"    {line}\n" for line in perhaps_unused + lines)
        return f"HELPER {result} {name}({', '.join(parameters)})\n{{\n{body}}}"


class PaddedExpressions(Expressions):
    """For a call that is known to have room for all of its intrinsic's operands and index words.

    Reading without bounds checks is quicker to run, and far quicker to compile.
    """

    def helper(self, name: str, *arguments: object) -> str:
        if name in {"unsigned_word", "signed_word", "double_word"}:
            return super().helper(f"{name}_at", *arguments[:-1])
        is_declared = name in {"src_of", "dest_of"} and str(arguments[-1]).isdigit()
        return super().helper(f"declared_{name[:-3]}" if is_declared else name, *arguments)
