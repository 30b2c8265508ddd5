"""Gives operands their types, once an intrinsic's layers have said what its variables may be."""

from __future__ import annotations

from typing import NamedTuple

from ..declarations.value_types import ANY_TYPE, WIDTHS, Form, Parts, ValueTypes
from ..model.database import Operand
from ..model.value_types import PARTS, Pattern, Typing, common_parts
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake
from ..reading.expect import Reader
from ..reading.nodes import Node, Scalar


class Variable(NamedTuple):
    key: Scalar
    form: Form


class TypeText(NamedTuple):
    """What a shape says of its type."""

    node: Node
    """The name after `type` or `like`, or the shape if it has neither."""
    name: str
    is_like: bool
    parts: Parts


def is_type_name(shape: Node) -> bool:
    """Tell a shape that is only a type's name from one that is only a width."""
    return isinstance(shape, Scalar) and shape.text not in WIDTHS and shape.text.isidentifier()


class OperandTypes:
    def __init__(self, reader: Reader, value_types: ValueTypes) -> None:
        self._reader, self._value_types = reader, value_types
        self._known: dict[tuple[object, ...], Operand] = {}

    def read(self, shape: Node, values: dict[str, Node]) -> TypeText | None:
        if "type" in values and "like" in values:
            raise Mistake(values["like"], "a shape has 'type' or 'like', not both")
        node = values.get("type") or values.get("like")
        if node is None and "class" not in values:
            return None
        name = expect.name(node) if node else ""
        return TypeText(node or shape, name, "like" in values, self._value_types.parts(values))

    def variable(self, key: Scalar, body: Node) -> Variable:
        name = expect.name(key)
        if name in WIDTHS or name in self._value_types.declared.keys:
            what = "a width" if name in WIDTHS else "a value type"
            raise Mistake(key, f"'{name}' is {what} already; give the variable another name")
        return Variable(key, self._value_types.form(body))

    def apply(self, operand: Operand, text: TypeText, variables: dict[str, Variable]) -> Operand:
        form = self._form(text, variables)
        variable = text.name if text.name in variables else ""
        key = (operand, *text[1:], form, variable)
        if key not in self._known:
            self._known[key] = self._typed(operand, text, form, variable)
        return self._known[key]

    def _form(self, text: TypeText, variables: dict[str, Variable]) -> Form:
        declared = self._value_types.declared.keys
        if text.name in variables:
            return variables[text.name].form
        if text.name in declared:
            return self._value_types.named(text.node)
        if not text.name:
            return ANY_TYPE
        if not declared and not variables and not self._reader.incomplete:
            wanted = "a component count, 'vec', 'any', or a name from 'value_types' or 'where'"
            raise expect.unexpected(text.node, wanted)
        problem = self._reader.unknown(text.node, "type", [*declared, *variables])
        advice = f"if '{text.name}' is a type variable, bind it, as in where: {{{text.name}: any}}"
        raise problem.noting((text.node, advice)) if text.name[0].isupper() else problem

    def _typed(self, operand: Operand, text: TypeText, form: Form, variable: str) -> Operand:
        parts, stated = text.parts, dict(text.parts.choices)
        if text.is_like:
            found = [new for pattern in form.patterns for new in parts.replacing(pattern)]
            is_vec = parts.is_vec if "components" in stated else form.is_vec
        else:
            meetings = (a.meet(b) for a in form.patterns for b in parts.replacing(Pattern()))
            is_vec = parts.is_vec or form.is_vec
            found = [each for each in meetings if each and not (is_vec and each.components)]
        details = list(self._value_types.part_words(parts))
        if not found:
            advice = "write 'like' in place of 'type' to replace those parts"
            raise Mistake(text.node, f"'{text.name}' is never {', '.join(details)}; {advice}")
        patterns = self._value_types.distinct(text.node, found)
        allowed = self._value_types.words(patterns) if stated else form.words
        written = ", ".join(["like " * text.is_like + text.name, *details])
        shares = tuple(part for part in PARTS if variable and not (text.is_like and part in stated))
        sizes = {pattern.bit_size for pattern in patterns}
        return operand._replace(
            components="vec" if is_vec else common_parts(patterns).components or "any",
            bit_sizes=() if 0 in sizes else tuple(sorted(sizes)),
            typing=Typing(patterns, allowed, written if text.name else allowed, variable, shares),
        )

    def check_variables(self, variables: dict[str, Variable], operands: list[Operand]) -> None:
        attempt = self._reader.report.attempt()
        for name, (key, _) in variables.items():
            uses = [o.typing for o in operands if o.typing and o.typing.variable == name]
            if not uses:
                message = f"no source or result uses the type variable '{name}'"
                self._reader.report.add(Mistake(key, message))
            elif not any(use.can_bind for use in uses):
                advice = f"give one of them the type '{name}' itself"
                message = f"nothing decides '{name}', since operands are only like it; {advice}"
                self._reader.report.add(Mistake(key, message))
        if attempt.failed:
            raise Abandoned
