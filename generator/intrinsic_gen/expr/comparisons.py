"""Compiles comparisons, which may be chained, and membership tests."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator

from ..model import fold
from ..model.database import BOOL, INTRINSIC, UINT64, Type
from ..model.residual import Const, Expr, OperandRef
from . import evaluation as asks
from .access import RESERVED_WORDS
from .evaluation import Evaluation
from .numbers import MIRRORED, float_comparison, unsigned_comparison
from .sets import set_comparison
from .terms import SIDES, Scope, Term, common_type, describe

_SYMBOLS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}

# Given the value on its left, a link gives its own truth and the value on its right.
Link = Callable[[Evaluation, Expr], tuple[Expr, Expr]]


def needs_type(node: ast.expr) -> bool:
    """Tell whether a node is made of members or fractions, so that its neighbour gives its type."""
    if isinstance(node, ast.IfExp):
        return needs_type(node.body) and needs_type(node.orelse)
    if isinstance(node, ast.BinOp):
        return needs_type(node.left) and needs_type(node.right)
    if isinstance(node, ast.UnaryOp):
        return needs_type(node.operand)
    is_fraction = isinstance(node, ast.Constant) and isinstance(node.value, float)
    return isinstance(node, ast.List | ast.Tuple) or is_quoted(node) or is_fraction


def is_number(node: ast.expr) -> bool:
    """Tell whether a node is a number that is written out, with or without a sign."""
    while isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd):
        node = node.operand
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def is_quoted(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def comparison_term(scope: Scope, node: ast.Compare) -> Term:
    chain = _Chain(scope, node)
    if any(term.type.element for term in chain.terms.values()):
        return set_comparison(scope, node, chain.terms)
    first = chain.operand(node.left)
    links = [chain.link(position) for position in range(len(node.ops))]

    def tests(run: Evaluation) -> Iterator[Expr]:
        value = first.run(run)
        for link in links:
            holds, value = link(run, value)
            yield holds

    return Term(BOOL, lambda run: fold.logical("and", tests(run)))


class _Chain:
    """The operands of one comparison. Each is compiled once, and all have a type in common."""

    def __init__(self, scope: Scope, node: ast.Compare) -> None:
        self._scope, self._node = scope, node
        everything = [node.left]
        for operator, right in zip(node.ops, node.comparators, strict=True):
            everything += _choices(operator, right) or [right]
        self.terms = {part: scope.term(part) for part in everything if self._has_type(part)}
        types = [term.type for term in self.terms.values()]
        self._type = next((t for t in types if t.kind != "integer"), types[0] if types else None)

    def _has_type(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Name):  # Any other word is probably a member without its quotes.
            return node.id in self._scope.variables or node.id.lower() in RESERVED_WORDS
        return not needs_type(node)

    def operand(self, node: ast.expr) -> Term:
        scope, type_ = self._scope, self._type
        if is_quoted(node) and type_ and (type_ is INTRINSIC or type_ in SIDES):
            advice = (
                "rules cannot see an intrinsic's name" if type_ is INTRINSIC else "write src.NAME"
            )
            raise scope.mistake(node, f"{describe(type_)} cannot be compared with a name; {advice}")
        is_float = type_ and type_.kind == "float" and is_number(node)
        term = (not is_float and self.terms.get(node)) or scope.term(node, type_)
        if type_ and not common_type(term.type, type_):
            raise scope.mistake(
                node, f"cannot compare {describe(type_)} with {describe(term.type)}"
            )
        return term

    def link(self, position: int) -> Link:
        operator, right = self._node.ops[position], self._node.comparators[position]
        if isinstance(operator, ast.In | ast.NotIn):
            link = self._membership(operator, right, position + 1 == len(self._node.ops))
            return link if isinstance(operator, ast.In) else _negated(link)
        if type(operator) not in _SYMBOLS:
            raise self._scope.mistake(right, "'is' is not in the language; write '==' or '!='")
        symbol, term = _SYMBOLS[type(operator)], self.operand(right)
        type_ = self._type or term.type
        if symbol not in ("==", "!=") and type_.kind in ("bool", "source", "intrinsic"):
            raise self._scope.mistake(right, f"{describe(type_)} has no order; use '==' or '!='")

        before = self.terms.get([self._node.left, *self._node.comparators][position])
        is_unsigned = term.type is UINT64 or bool(before and before.type is UINT64)

        def compare(run: Evaluation, left: Expr) -> tuple[Expr, Expr]:
            value = term.run(run)
            if type_ in SIDES and _surely_differ(run, type_, left, value):
                return fold.truth(symbol == "!="), value
            return self._compare(symbol, left, value, is_unsigned), value

        return compare

    def _compare(self, symbol: str, left: Expr, right: Expr, is_unsigned: bool = False) -> Expr:
        if is_unsigned:
            return unsigned_comparison(symbol, left, right)
        if left.type.kind != "float":
            return fold.binary(BOOL, symbol, left, right)
        if isinstance(right, Const):
            return float_comparison(left.type, symbol, left, right)
        if isinstance(left, Const):
            return float_comparison(left.type, MIRRORED[symbol], right, left)
        advice = "; a float can be compared only with a number that is written out"
        raise self._scope.failure(self._node, "compares two floats of the call", advice)

    def _one_of(self, value: Expr, choices: list[Expr]) -> Expr:
        if value.type.kind == "float":
            return fold.logical("or", (self._compare("==", value, each) for each in choices))
        return fold.one_of(value, choices)

    def _membership(self, operator: ast.cmpop, right: ast.expr, is_last: bool) -> Link:
        if is_last and (choices := _choices(operator, right)) is not None:
            items = [self.operand(choice).run for choice in choices]
            return lambda run, left: (self._one_of(left, [item(run) for item in items]), left)
        if needs_type(right) or (self.terms.get(right) or self.operand(right)).type.kind != "bits":
            message = "'in' needs a list such as ['a', 'b'], or a value of a bits type"
            raise self._scope.mistake(
                right, message + ("; ('a') is no list" if is_quoted(right) else "")
            )
        bits = self.operand(right).run

        def test(run: Evaluation, left: Expr) -> tuple[Expr, Expr]:
            value = bits(run)
            return fold.has_bits(value, left), value

        return test


def _choices(operator: ast.cmpop, right: ast.expr) -> list[ast.expr] | None:
    is_list = isinstance(operator, ast.In | ast.NotIn) and isinstance(right, ast.List | ast.Tuple)
    return getattr(right, "elts", None) if is_list else None


def _negated(link: Link) -> Link:
    def test(run: Evaluation, left: Expr) -> tuple[Expr, Expr]:
        holds, value = link(run, left)
        return fold.negate(holds), value

    return test


def _surely_differ(run: Evaluation, type_: Type, left: Expr, right: Expr) -> bool:
    """Tell a loop's variable from an operand that comes before the repeated one."""
    for variable, other in ((left, right), (right, left)):
        if isinstance(variable, OperandRef) and isinstance(other, Const):
            return other.value < run.ask(asks.operand_count, SIDES[type_]) - 1
    return False
