"""What is left of an expression once it is specialised to an intrinsic: the part about the call.

Nodes are interned, so equal expressions are one object: compare and hash them by identity.
A node is a boolean if its type is `BOOL`, and otherwise a signed 64-bit integer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar, cast

if TYPE_CHECKING:
    from .database import Context, Field, Index, Type

Side = Literal["src", "dest"]
_Node = TypeVar("_Node")


class _Interned(type):
    """Makes a call of a node class return the one node with those (positional) arguments."""

    _nodes: ClassVar[dict[tuple[object, ...], object]] = {}

    def __call__(cls: type[_Node], *arguments: Any) -> _Node:
        key = (cls, *arguments)
        node = _Interned._nodes.get(key)
        if node is None:
            node = _Interned._nodes[key] = type.__call__(cls, *arguments)
        return cast("_Node", node)


class Expr(metaclass=_Interned):
    """A node. Every constructor takes the node's type first."""

    type: Type

    def children(self) -> list[Expr]:
        """Give the nodes that it is made of, in the order of its constructor's arguments."""
        children: list[Expr] = []
        for part in vars(self).values():
            if isinstance(part, Expr | tuple):
                children += part if isinstance(part, tuple) else [part]
        return children


class Const(Expr):
    """A constant. One of type `source` is a position, and also has the source's name."""

    def __init__(self, type_: Type, value: int, label: str = "") -> None:
        self.type, self.value = type_, int(value)
        self.label = label
        """The name of a source or an intrinsic; empty for other types."""


class IndexValue(Expr):
    """An index or an element of one, or its default where the call lacks the words."""

    def __init__(self, type_: Type, index: Index, slot: int, default: int, element: int) -> None:
        self.type, self.index, self.slot, self.default = type_, index, slot, default
        self.element = element

    @property
    def name(self) -> str:
        """Give `ALIGN`, or `LANES[3]`."""
        return f"{self.index.name}[{self.element}]" if self.index.count else self.index.name

    def as_type(self, type_: Type) -> IndexValue:
        return IndexValue(type_, self.index, self.slot, self.default, self.element)


class FieldValue(Expr):
    """A field of a packed value."""

    def __init__(self, type_: Type, packed: Expr, field: Field) -> None:
        self.type, self.packed, self.field = type_, packed, field


class ContextValue(Expr):
    """A per-call context value, or its default where the call lacks it."""

    def __init__(self, type_: Type, context: Context) -> None:
        self.type, self.context = type_, context


class InSet(Expr):
    """Whether a member is in a context value of a set type. A number that is no member is not."""

    def __init__(self, type_: Type, member: Expr, context: Context) -> None:
        self.type, self.member, self.context = type_, member, context


class OperandCount(Expr):
    """How many sources or results the call has, with the optional ones that it leaves empty."""

    def __init__(self, type_: Type, side: Side) -> None:
        self.type, self.side = type_, side


class OperandRef(Expr):
    """A source or result of the call; as a value, its position.

    `position` is None for the variable of an enclosing `Quantifier`; `name` is then the
    variable's, which differs from those of the quantifiers around it.
    """

    def __init__(self, type_: Type, side: Side, position: int | None, name: str) -> None:
        self.type, self.side, self.position, self.name = type_, side, position, name


class OperandValue(Expr):
    """Something about an operand. One that the call lacks gives 0, false or the default.

    An operand is present if the call has it and it has any components.
    """

    def __init__(
        self,
        type_: Type,
        operand: OperandRef,
        what: Literal["class", "components", "bit_size", "present"] | Context,
    ) -> None:
        self.type, self.operand, self.what = type_, operand, what


class Unary(Expr):
    """`not`, `-` or `~`."""

    def __init__(self, type_: Type, operator: str, operand: Expr) -> None:
        self.type, self.operator, self.operand = type_, operator, operand


class Binary(Expr):
    """One of `+ - * // % & | ^ << >>` on integers, or a comparison of two values of a kind."""

    def __init__(self, type_: Type, operator: str, left: Expr, right: Expr) -> None:
        self.type, self.operator, self.left, self.right = type_, operator, left, right


class Logical(Expr):
    """`and` or `or` of two or more booleans."""

    def __init__(self, type_: Type, operator: str, operands: tuple[Expr, ...]) -> None:
        self.type, self.operator, self.operands = type_, operator, operands


class Choice(Expr):
    """`then if condition else otherwise`."""

    def __init__(self, type_: Type, condition: Expr, then: Expr, otherwise: Expr) -> None:
        self.type, self.condition, self.then, self.otherwise = type_, condition, then, otherwise


class OneOf(Expr):
    """`value in [...]`, for one or more constants."""

    def __init__(self, type_: Type, value: Expr, choices: tuple[Const, ...]) -> None:
        self.type, self.value, self.choices = type_, value, choices


class HasBits(Expr):
    """`'member' in value`: all bits of the mask are set."""

    def __init__(self, type_: Type, value: Expr, mask: Const) -> None:
        self.type, self.value, self.mask = type_, value, mask


class Quantifier(Expr):
    """`any` or `all` over a repeated operand: the call's operands from position `start` on.

    A quantifier over operands that are not repeated is unrolled, and never appears here.
    """

    def __init__(
        self, type_: Type, operator: str, variable: OperandRef, start: int, body: Expr
    ) -> None:
        self.type, self.operator, self.variable = type_, operator, variable
        self.start, self.body = start, body
