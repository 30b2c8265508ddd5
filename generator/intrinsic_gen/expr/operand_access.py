"""Compiles what follows a source or a result: its shape, its facts and its context values.

At specialisation an operand is a `Const` that holds its position and name, or the `OperandRef` of
a run-time loop over a repeated operand. The loop's operands all have the last one's shape.
"""

from __future__ import annotations

import ast
from collections.abc import Callable

from ..declarations.datatypes import CLASS
from ..model import fold
from ..model.database import BOOL, INT64, INTRINSIC, SOURCE, Context, Fact, Type
from ..model.residual import Const, Expr, OperandRef, OperandValue, Side
from ..model.spelling import value_text
from ..reading.diagnostics import Abandoned
from ..reading.hints import is_slip
from . import evaluation as asks
from .evaluation import Evaluation
from .terms import SIDES, Scope, Term, after_dot


def operand_at(run: Evaluation, side: Side, position: int) -> Const:
    return Const(SOURCE, position, run.ask(asks.operand_property, (side, position, "name")))


def constant(run: Evaluation, type_: Type, value: int) -> Const:
    """Make the constant for a fact's value, labelled if it is a source or an intrinsic."""
    if type_ is SOURCE:
        return operand_at(run, "src", value)
    if type_ is INTRINSIC:
        return Const(INTRINSIC, value, run.world.name(value))
    return Const(type_, value)


def noted(run: Evaluation, label: str, value: Expr) -> Expr:
    """Record what was read, for people."""
    if isinstance(value, Const):
        run.reads[label] = value.label or value_text(value.type, value.value)
    return value


class Chosen:
    """One operand in one evaluation."""

    def __init__(self, run: Evaluation, side: Side, value: Expr) -> None:
        self.run, self.side = run, side
        if isinstance(value, Const):
            self.position, name = value.value, value.label
            self.reference = OperandRef(SOURCE, side, value.value, name)
        else:
            assert isinstance(value, OperandRef)
            self.position, name = -1, operand_at(run, side, -1).label
            self.reference = value
        self.label = name if name == side == "dest" else f"{side}.{name}"

    def shape(self, field: str) -> object:
        return self.run.ask(asks.operand_property, (self.side, self.position, field))

    def fact(self, name: str) -> int | None:
        return self.run.ask(asks.operand_fact, (self.side, self.position, name))

    def components(self) -> Expr:
        count = self.shape("components")
        if isinstance(count, int):
            return Const(INT64, count)
        return OperandValue(INT64, self.reference, "components")

    def bit_size(self) -> Expr:
        if size := self.run.ask(asks.single_bit_size, (self.side, self.position)):
            return Const(INT64, size)
        return OperandValue(INT64, self.reference, "bit_size")

    def value_class(self, classes: Type) -> Expr:
        if number := self.run.ask(asks.single_class, (self.side, self.position)):
            return Const(classes, number)
        return OperandValue(classes, self.reference, "class")

    def is_vec(self) -> Expr:
        return fold.truth(self.shape("components") == "vec")

    def present(self) -> Expr:
        # A loop visits only the operands that the call has.
        if self.shape("optional") or (self.position >= 0 and self.shape("repeated")):
            return OperandValue(BOOL, self.reference, "present")
        return fold.TRUE


_PROPERTIES: dict[str, tuple[Type, Callable[[Chosen], Expr]]] = {
    "components": (INT64, Chosen.components),
    "bit_size": (INT64, Chosen.bit_size),
    "is_vec": (BOOL, Chosen.is_vec),
    "present": (BOOL, Chosen.present),
}


def _declared(scope: Scope, node: ast.Attribute) -> Fact | Context:
    """Find the per-source fact or context value that a name means."""
    facts, context, name = scope.vocabulary.facts, scope.vocabulary.context, node.attr
    for word in (facts.items.get(name), context.items.get(name)):
        if word and word.of_source:
            return word
    for names, root in ((facts, "facts"), (context, "context")):
        if name in names.items:
            message = f"'{name}' is not declared 'of: source'; write {root}.{name}"
            raise scope.mistake(after_dot(node), message)
        if name in names.keys:
            raise Abandoned
    raise scope.unknown(after_dot(node), name, "property", _property_names(scope), "of a source")


def _property_names(scope: Scope) -> list[str]:
    vocabulary = scope.vocabulary
    words: list[Fact | Context] = [*vocabulary.facts.items.values()]
    words += vocabulary.context.items.values()
    return [*vocabulary.operand_properties, *(word.name for word in words if word.of_source)]


def names_result(scope: Scope, node: ast.Attribute) -> bool:
    """Tell `dest.NAME`, one of several results, from a property of the first."""
    if not isinstance(node.value, ast.Name) or node.value.id != "dest":
        return False
    name, properties = node.attr, _property_names(scope)
    if name in properties:
        return False
    if name in scope.vocabulary.roles.keys:
        return True
    return scope.sees_any_source and not any(is_slip(name, each) for each in properties)


def _each(owner: Term, type_: Type, label: str, read: Callable[[Chosen], Expr]) -> Term:
    """Read from whichever operand `owner` comes to. `label` has a hole for the operand's own."""
    side = SIDES[owner.type]

    def read_one(run: Evaluation, value: Expr) -> Expr:
        chosen = Chosen(run, side, value)
        return noted(run, label.format(chosen.label), read(chosen))

    return Term(type_, lambda run: fold.across(type_, owner.run(run), lambda v: read_one(run, v)))


def operand_attribute(scope: Scope, node: ast.Attribute, owner: Term) -> Term:
    name = node.attr
    if name in _PROPERTIES:
        type_, read = _PROPERTIES[name]
        return _each(owner, type_, "{}." + name, read)
    if name == CLASS and (classes := scope.vocabulary.types.classes):
        return _each(owner, classes, "{}.class", lambda chosen: chosen.value_class(classes))
    word = _declared(scope, node)

    def read_word(chosen: Chosen) -> Expr:
        if isinstance(word, Context):
            return OperandValue(word.type, chosen.reference, word)
        value = chosen.fact(name)
        if value is None:
            raise scope.lacks(node)
        return constant(chosen.run, word.type, value)

    return _each(owner, word.type, "{}." + name, read_word)


def operand_has(scope: Scope, node: ast.Attribute, owner: Term) -> Term | None:
    """Compile `has` of a per-source fact. Return None for what every operand has."""
    name = node.attr
    if name in scope.vocabulary.operand_properties or isinstance(_declared(scope, node), Context):
        return None
    return _each(owner, BOOL, f"has({{}}.{name})", lambda o: fold.truth(o.fact(name) is not None))
