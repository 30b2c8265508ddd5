"""Checks an expression's types, and turns it into the function that specialises it."""

from __future__ import annotations

import ast
from typing import NamedTuple

from ..declarations.vocabulary import Vocabulary
from ..model import floats, fold
from ..model.database import BOOL, INT64, INTRINSIC, SOURCE, UINT64, Type
from ..model.residual import Const, Expr
from ..model.spelling import value_text
from ..model.values import members_of, wrap
from ..reading.diagnostics import quoted
from ..reading.literals import read_value, unknown_member
from ..reading.nodes import Node, Scalar, Sequence, scalar_at
from . import access
from .comparisons import comparison_term, is_number, needs_type
from .evaluation import Evaluation
from .numbers import unsigned_operation
from .parse import parse
from .quantifiers import length_term, quantifier_term
from .sets import set_literal
from .terms import Run, Scope, Term, common_type, describe, fixed, is_numeric

_SYMBOLS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
}
_BITWISE = ("&", "|", "^")
_SHIFTS = ("<<", ">>")


class Program(NamedTuple):
    """A compiled expression."""

    run: Run
    text: str
    node: Node
    tables_read: dict[str, int]


def compile_expression(
    vocabulary: Vocabulary, node: Node, type_: Type, sees_any_source: bool = False
) -> Program:
    """Compile what a `when`, `then`, `for`, `require` or condition holds."""
    if isinstance(node, Sequence) and type_.kind == "bits":
        mask = read_value(vocabulary.reader, node, type_)
        return Program(fixed(type_, Const(type_, mask)).run, value_text(type_, mask), node, {})
    text = node.text.strip() if isinstance(node, Scalar) else ""
    if text in members_of(type_):
        return Program(fixed(type_, Const(type_, members_of(type_)[text])).run, text, node, {})
    is_word = text.isascii() and f"_{text}".isidentifier()
    if text and is_word and type_.kind == "enum":
        raise unknown_member(vocabulary.reader, node, type_)
    tree = (
        parse(node)
        if not (text.isidentifier() and is_word and type_ in (SOURCE, INTRINSIC))
        else None
    )
    assert isinstance(node, Scalar)
    compiler = _Compiler(vocabulary, node, sees_any_source)
    tree = tree or ast.Constant(text, col_offset=0, end_col_offset=len(text))
    return Program(compiler.typed(tree, type_), text, node, compiler.tables_read)


class _Compiler(Scope):
    def term(self, node: ast.expr, expected: Type | None = None) -> Term:
        if expected and expected.kind == "float" and is_number(node):
            return fixed(expected, Const(expected, self._float_bits(node, expected)))
        match node:
            case ast.Attribute():
                return access.attribute_term(self, node)
            case ast.Subscript():
                return access.element_term(self, node)
            case ast.Call():
                return self._call(node)
            case ast.BoolOp():
                return self._logical(node)
            case ast.Compare():
                return comparison_term(self, node)
            case ast.Constant(value=bool(value)):
                return fixed(BOOL, fold.truth(value))
            case ast.Constant(value=int(value)):
                return fixed(INT64, Const(INT64, wrap(value)))
            case ast.Constant(value=float()):
                advice = "only a float can be compared with it"
                raise self.mistake(node, f"{self.text_of(node)} is not a whole number; {advice}")
            case ast.Constant(value=str(value)):
                return self._quoted(node, value, expected)
            case ast.Name():
                return access.name_term(self, node, members_of(expected) if expected else {})
            case ast.UnaryOp():
                return self._unary(node, expected)
            case ast.BinOp():
                return self._binary(node, expected)
            case ast.IfExp():
                return self._choice(node, expected)
            case ast.List() | ast.Tuple():
                return self._mask(node, expected)
        raise self.mistake(node, f"{quoted(self.text_of(node))} is not in the expression language")

    def _float_bits(self, node: ast.expr, type_: Type) -> int:
        sign = ""
        while isinstance(node, ast.UnaryOp):
            sign = "-" if isinstance(node.op, ast.USub) != (sign == "-") else ""
            node = node.operand
        assert isinstance(node, ast.Constant)
        digits = str(node.value) if isinstance(node.value, int) else self.text_of(node)
        try:
            return floats.from_decimal(type_, sign + digits)
        except OverflowError:
            raise self.mistake(node, f"{digits} is out of range for '{type_.name}'") from None

    def _quoted(self, node: ast.expr, word: str, expected: Type | None) -> Term:
        if expected is INTRINSIC and word in self.vocabulary.removed_intrinsics:
            return Term(INTRINSIC, lambda _: self._refuse_removed(node, word))
        if expected is INTRINSIC:
            opcode = self.vocabulary.opcode(scalar_at(self.source, word))
            return fixed(INTRINSIC, Const(INTRINSIC, opcode, self.vocabulary.current_name(word)))
        if expected is SOURCE:
            root = ast.copy_location(ast.Name("src"), node)
            return access.attribute_term(self, ast.copy_location(ast.Attribute(root, word), node))
        if expected is None:
            message = f"nothing here tells what type {quoted(word)} is a member of"
            raise self.mistake(node, message)
        if not expected.members:
            raise self.mistake(node, f"expected {describe(expected)}, not a quoted member")
        members = members_of(expected)
        if word not in members:
            raise self.unknown(node, word, "member", members, f"of '{expected.name}'")
        return fixed(expected, Const(expected, members[word]))

    def _refuse_removed(self, node: ast.expr, name: str) -> Expr:
        """Only where the rule is reached, as it may serve intrinsics that are removed too."""
        advice = "; override that answer, or remove the table too"
        raise self.failure(node, f"gives '{name}', which 'revise' removes,", advice)

    def _mask(self, node: ast.List | ast.Tuple, expected: Type | None) -> Term:
        if expected and expected.element:
            return set_literal(self, node, expected, expected.element)
        if expected is None or expected.kind != "bits":
            raise self.mistake(node, "a list may only follow 'in', or be a value of a bits type")
        items = [self.typed(item, expected) for item in node.elts]

        def union(run: Evaluation) -> Expr:
            values = [item(run) for item in items] or [Const(expected, 0)]
            mask = values[0]
            for value in values[1:]:
                mask = fold.binary(expected, "|", mask, value)
            return mask

        return Term(expected, union)

    def _call(self, node: ast.Call) -> Term:
        word = self.text_of(node.func)
        if word not in ("has", "len", "any", "all"):
            message = f"unknown function {quoted(word)}; there are has, len, any and all"
            raise self.mistake(node, message)
        if len(node.args) != 1 or node.keywords:
            raise self.mistake(node, f"{word}() takes one argument")
        if word == "has":
            return access.has_term(self, node.args[0])
        if word == "len":
            return length_term(self, node.args[0])
        return quantifier_term(self, word, node.args[0])

    def _logical(self, node: ast.BoolOp) -> Term:
        symbol = "and" if isinstance(node.op, ast.And) else "or"
        operands = self.each_typed(node.values, BOOL)
        return Term(BOOL, lambda run: fold.logical(symbol, (part(run) for part in operands)))

    def _unary(self, node: ast.UnaryOp, expected: Type | None) -> Term:
        if isinstance(node.op, ast.Not):
            test = self.typed(node.operand, BOOL)
            return Term(BOOL, lambda run: fold.negate(test(run)))
        operand = self._number(node.operand, self.term(node.operand, expected))
        if isinstance(node.op, ast.UAdd):
            return operand
        symbol = "~" if isinstance(node.op, ast.Invert) else "-"
        keeps_type = operand.type is UINT64 or (symbol == "~" and operand.type.kind == "bits")
        type_ = operand.type if keeps_type else INT64
        return Term(type_, lambda run: fold.unary(type_, symbol, operand.run(run)))

    def _number(self, node: ast.expr, term: Term) -> Term:
        if not is_numeric(term.type):
            raise self.mistake(
                node, f"arithmetic needs an integer, but this is {describe(term.type)}"
            )
        return term

    def _pair(self, left: ast.expr, right: ast.expr, expected: Type | None) -> tuple[Term, Term]:
        """Compile two operands, first the one that can give the other its type."""
        if needs_type(left) and not needs_type(right):
            second, first = self._pair(right, left, expected)
            return first, second
        first = self.term(left, expected)
        return first, self.term(right, expected if first.type.kind == "integer" else first.type)

    def _common(self, node: ast.expr, first: Term, second: Term) -> Type:
        type_ = common_type(first.type, second.type)
        if type_ is None:
            raise self.mistake(
                node, f"this mixes {describe(first.type)} with {describe(second.type)}"
            )
        return type_

    def _binary(self, node: ast.BinOp, expected: Type | None) -> Term:
        symbol = _SYMBOLS.get(type(node.op))
        if symbol is None:
            message = (
                "this operator is not in the language; '//' divides and '<<' gives powers of two"
            )
            raise self.mistake(node.left.end_col_offset or 0, message)
        left, right = self._pair(node.left, node.right, expected)
        if symbol in _BITWISE and left.type is right.type is BOOL:
            return _bitwise_logic(symbol, left.run, right.run)
        if symbol in (*_BITWISE, *_SHIFTS) and "integer" in (left.type.kind, right.type.kind):
            # An enum's number may be made of parts, which a mask or a shift takes out.
            left, right = (
                Term(INT64, t.run) if t.type.kind == "enum" else t for t in (left, right)
            )
        left, right = self._number(node.left, left), self._number(node.right, right)
        type_ = self._common(node, left, right) if symbol in _BITWISE else INT64
        if type_.kind == "integer":
            is_unsigned = left.type is UINT64 or (right.type is UINT64 and symbol not in _SHIFTS)
            type_ = UINT64 if is_unsigned else INT64
        if symbol in _SHIFTS and not 0 <= (count := _literal(node.right) or 0) < 64:
            # Wrong for any intrinsic, so it must not wait for one that reaches it.
            raise self.mistake(node.right, f"a shift by {count} is out of range: it must be 0..63")

        def operate(run: Evaluation) -> Expr:
            first, second = left.run(run), right.run(run)
            if symbol in _SHIFTS and isinstance(second, Const) and not 0 <= second.value < 64:
                raise self.failure(node.right, f"shifts by {second.value}, outside 0..63,")
            if type_ is not UINT64:
                return fold.binary(type_, symbol, first, second)
            if result := unsigned_operation(symbol, first, second):
                return result
            advice = "; it can be shifted right by a constant, and divided by a power of two"
            raise self.failure(node.right, f"cannot apply '{symbol}' to a uint64", advice)

        return Term(type_, operate)

    def _choice(self, node: ast.IfExp, expected: Type | None) -> Term:
        test = self.typed(node.test, BOOL)
        then, otherwise = self._pair(node.body, node.orelse, expected)
        type_ = self._common(node, then, otherwise)

        def choose(run: Evaluation) -> Expr:
            condition = test(run)
            if isinstance(condition, Const):
                return (then if condition.value else otherwise).run(run)
            return fold.choice(type_, condition, then.run(run), otherwise.run(run))

        return Term(type_, choose)


def _bitwise_logic(symbol: str, left: Run, right: Run) -> Term:
    """As in Python, `&`, `|` and `^` of booleans read both sides."""
    if symbol == "^":
        return Term(BOOL, lambda run: fold.binary(BOOL, "!=", left(run), right(run)))
    word = "and" if symbol == "&" else "or"
    return Term(BOOL, lambda run: fold.logical(word, (left(run), right(run))))


def _literal(node: ast.expr) -> int | None:
    """Return the number that `node` writes out, if it does."""
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
            return -number
    return None
