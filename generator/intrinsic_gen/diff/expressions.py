"""Reads the export's texts of answers and checks back into expressions, to compare their meaning.

Exports of every release have the texts, though their wording differs. Only as much is understood as
`boldness` can use: logic, choices, and tests against constants. The rest is `Opaque`.
"""

from __future__ import annotations

import ast
import re

from ..model import fold
from ..model.database import BOOL, INT64, Type
from ..model.residual import Const, Expr
from ..model.values import wrap
from .changes import Pair
from .values import Values

# Each comparison as one of three, and whether it is that one's opposite.
_COMPARISONS: dict[type[ast.cmpop], tuple[str, bool]] = {
    ast.Eq: ("==", False),
    ast.NotEq: ("==", True),
    ast.Lt: ("<", False),
    ast.GtE: ("<", True),
    ast.LtE: ("<=", False),
    ast.Gt: ("<=", True),
    ast.In: ("in", False),
    ast.NotIn: ("in", True),
}
_MASK_OPERATORS: dict[type[ast.operator], str] = {ast.BitAnd: "&", ast.BitOr: "|"}


class Opaque(Expr):
    """A value that is known only to equal others that are written alike."""

    def __init__(self, type_: Type, wording: str, body: Expr | None = None) -> None:
        self.type, self.wording, self.body = type_, wording, body


class Expressions:
    def __init__(self, databases: Pair, values: Values) -> None:
        self._databases, self._values = databases, values
        self._known: dict[tuple[str, str], Expr] = {}

    def read(self, text: str, type_name: str) -> Expr:
        if (text, type_name) not in self._known:
            self._known[text, type_name] = self._parse(text, type_name)
        return self._known[text, type_name]

    def _parse(self, text: str, type_name: str) -> Expr:
        is_test = type_name == "bool"
        try:  # A keyword may follow a dot, so each name there gets a `_` before it.
            tree = ast.parse(re.sub(r"\.(?=[A-Za-z_])", "._", text), mode="eval").body
            return self._test(tree, False) if is_test else self._value(tree, type_name)
        except (SyntaxError, ValueError, MemoryError, RecursionError):
            return Opaque(BOOL if is_test else INT64, text)

    def _test(self, node: ast.expr, negated: bool) -> Expr:
        """Read a condition, moving each `not` inward so that wordings of one meaning meet."""
        match node:
            case ast.UnaryOp(op=ast.Not()):
                return self._test(node.operand, not negated)
            case ast.BoolOp():
                symbol = "and" if isinstance(node.op, ast.And) != negated else "or"
                return fold.logical(symbol, [self._test(part, negated) for part in node.values])
            case ast.IfExp():
                arms = (self._test(arm, negated) for arm in (node.body, node.orelse))
                return fold.choice(BOOL, self._test(node.test, False), *arms)
            case ast.Compare(ops=[operator]) if type(operator) in _COMPARISONS:
                symbol, is_opposite = _COMPARISONS[type(operator)]
                test, negated = self._comparison(node, symbol), negated != is_opposite
            case ast.Call(
                func=ast.Name(id="any" | "all" as word), args=[ast.GeneratorExp() as loop]
            ):
                over = " ".join(map(ast.dump, loop.generators))
                test = Opaque(BOOL, over, self._test(loop.elt, word == "all"))
                negated = negated != (word == "all")
            case ast.Name(id="true" | "false" as word):
                test = fold.truth(word == "true")
            case _:
                test = Opaque(BOOL, ast.dump(node))
        return fold.negate(test) if negated else test

    def _comparison(self, node: ast.Compare, symbol: str) -> Expr:
        right = node.comparators[0]
        element = self._databases.declared("types", self._type_of(right)).get("element")
        if element and symbol == "in":  # A member of a set is a number, and not a mask.
            return Opaque(BOOL, ast.dump(right), self._value(node.left, element))
        type_name = self._type_of(node.left) or self._type_of(right)
        left = self._value(node.left, type_name)
        if symbol != "in":
            return fold.binary(BOOL, symbol, left, self._value(right, type_name))
        if isinstance(right, ast.List):
            return fold.one_of(left, [self._value(item, type_name) for item in right.elts])
        return fold.has_bits(self._value(right, type_name), left)

    def _value(self, node: ast.expr, type_name: str) -> Expr:
        match node:
            case ast.Constant(value=int(number)):
                return Const(INT64, wrap(number))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
                return Const(INT64, wrap(-number))
            case ast.Constant(value=str(name)) if type_name == "intrinsic":
                return Opaque(INT64, self._values.current_name(name))
            case ast.Constant(value=str() | float()) | ast.UnaryOp() | ast.Name(id="inf"):
                word = node.value if isinstance(node, ast.Constant) else ast.unparse(node)
                if (value := self._values.number(type_name, word)) is not None:
                    return Const(INT64, value)
            case ast.Call(func=ast.Name(id="bits"), args=[number]):  # As which `==` takes a float.
                return self._value(number, type_name)
            case ast.IfExp():
                arms = (self._value(arm, type_name) for arm in (node.body, node.orelse))
                return fold.choice(INT64, self._test(node.test, False), *arms)
            case ast.BinOp() if type(node.op) in _MASK_OPERATORS:
                sides = (self._value(side, type_name) for side in (node.left, node.right))
                return fold.binary(INT64, _MASK_OPERATORS[type(node.op)], *sides)
        return Opaque(INT64, ast.dump(node))

    def _type_of(self, node: ast.expr) -> str:
        """Name the declared type of what an expression reads, or give nothing."""
        match node:
            case ast.BinOp():
                return self._type_of(node.left) or self._type_of(node.right)
            case ast.IfExp():
                return self._type_of(node.body) or self._type_of(node.orelse)
            case ast.Subscript(value=whole) | ast.Call(func=ast.Name(id="bits"), args=[whole]):
                return self._type_of(whole)
            case ast.Attribute(attr="_class") if self._is_class_of_operand(node):
                return "class"
            case ast.Attribute(value=ast.Name(id="index")):
                return str(self._databases.declared("indices", node.attr[1:]).get("type", ""))
            case ast.Attribute():
                owner = self._databases.declared("types", self._type_of(node.value))
                types = [f["type"] for f in owner.get("fields", ()) if f["name"] == node.attr[1:]]
                # What is not a field is a context value, of the call or of an operand.
                return (
                    types[0]
                    if types
                    else str(self._databases.declared("context", node.attr[1:]).get("type", ""))
                )
        return ""

    def _is_class_of_operand(self, node: ast.Attribute) -> bool:
        """An index, a field or a context value may be named `class` too."""
        is_root = isinstance(node.value, ast.Name) and node.value.id in ("index", "context")
        return "classes" in self._databases.new and not is_root and not self._type_of(node.value)
