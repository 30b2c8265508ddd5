"""Residual expressions as data, for programs that evaluate or translate them.

The trees share one flat list, in which a node names its operands by position. So what many answers
have in common is written once, and no reader meets deep nesting.
"""

from __future__ import annotations

from typing import Any

from ...model import residual
from ...model.residual import Expr
from ...model.spelling import spell


class Nodes:
    def __init__(self) -> None:
        self.in_order: list[dict[str, Any]] = []
        self._positions: dict[Expr, int] = {}

    def add(self, expr: Expr) -> int:
        """Give the position of a tree's root, which follows those of its operands."""
        if expr not in self._positions:
            op, details = _describe(expr)
            operands = [self.add(operand) for operand in expr.children()]
            self._positions[expr] = len(self.in_order)
            self.in_order.append(
                {"op": op, "type": expr.type.name, **details, "operands": operands}
            )
        return self._positions[expr]


def _describe(expr: Expr) -> tuple[str, dict[str, Any]]:
    match expr:
        case residual.Const():
            value = expr.label or spell(expr.type, expr.value)
            return "const", {"value": value, "number": expr.value}
        case residual.IndexValue():
            element = {"element": expr.element} if expr.index.count else {}
            return "index", {"name": expr.index.name, "slot": expr.slot, **element}
        case residual.FieldValue():
            return "field", {"name": expr.field.name}
        case residual.ContextValue():
            return "context", {"name": expr.context.name}
        case residual.InSet():
            return "in_set", {"name": expr.context.name}
        case residual.OperandCount():
            return "len", {"side": expr.side}
        case residual.OperandRef():
            return "operand", {"side": expr.side, "position": expr.position, "name": expr.name}
        case residual.OperandValue():
            return "property", {"name": expr.what if isinstance(expr.what, str) else expr.what.name}
        case residual.Unary(operator="-"):
            return "neg", {}
        case residual.Unary() | residual.Binary() | residual.Logical():
            return expr.operator, {}
        case residual.Quantifier():
            return expr.operator, {"start": expr.start}
        case residual.Choice():
            return "if", {}
    return "one_of" if isinstance(expr, residual.OneOf) else "has_bits", {}
