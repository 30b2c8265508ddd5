"""What the validator demands of a call's operands: their number, their types and their shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from ...model import fold
from ...model.database import BOOL, INT64, SOURCE, Intrinsic, Operand
from ...model.residual import (
    Binary,
    Const,
    Expr,
    OperandCount,
    OperandRef,
    OperandValue,
    Quantifier,
    Side,
)
from ...model.value_types import PARTS, Part, Pattern, Typing, common_parts
from ...reading.diagnostics import listed
from .description import Host
from .nodes import WholeType, Width
from .simplifier import sides_of

Demand = tuple[Expr, str]
"""What must hold of a call, and what to say if it does not."""

_NOUNS = {"src": "source", "dest": "result"}
_PART_NOUNS = {"class": "class", "components": "components", "bit_size": "bit size"}


def compared(value: Expr, operator: str, number: int) -> Expr:
    return Binary(BOOL, operator, value, Const(INT64, number))


def of_operands(host: Host, op: Intrinsic) -> Iterator[Demand]:
    """Yield them in an order in which each may rely on those before it."""
    operands: list[Declared] = []
    for side, shapes in sides_of(op):
        if "count" in host.operands[side].properties:
            yield from _of_count(side, shapes)
        own = [Declared(host, side, position, shape) for position, shape in enumerate(shapes)]
        for operand in own:
            yield from operand.presence_demands()
        operands += own
    # Those that can bind a variable go first, so that no operand is blamed for a model's fault.
    binders = [each for each in operands if each.typing.can_bind]
    for operand in (*binders, *(each for each in operands if each not in binders)):
        yield from operand.demands(binders)
    for operand in operands:
        yield from operand.last_demands(op, binders)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _of_count(side: Side, operands: tuple[Operand, ...]) -> Iterator[Demand]:
    """Optional and repeated operands at the end may be left off."""
    count, noun = OperandCount(INT64, side), _NOUNS[side]
    needed = [n for n, each in enumerate(operands, 1) if not (each.optional or each.repeated)]
    fewest, most = max(needed, default=0), len(operands)
    if fewest == most:
        yield compared(count, "==", most), f"the call must have {_counted(most, noun)}"
        return
    if fewest:
        yield compared(count, ">=", fewest), f"the call must have at least {_counted(fewest, noun)}"
    if not operands[-1].repeated:
        yield compared(count, "<=", most), f"the call must have at most {_counted(most, noun)}"


class Declared:
    """A declared source or result."""

    def __init__(self, host: Host, side: Side, position: int, shape: Operand) -> None:
        self._host, self._side, self._position, self._shape = host, side, position, shape
        self._reference = OperandRef(SOURCE, side, None if shape.repeated else position, shape.name)
        self.typing = shape.typing or Typing((Pattern(),), "", "")
        self._title = f"{_NOUNS[side]} {position} ({shape.name})"
        if shape.repeated:
            self._title = f"a {_NOUNS[side]} from {position} on ({shape.name})"
        elif shape.name == side == "dest":
            self._title = "the result"

    def read(self, what: Part | Literal["present"]) -> Expr:
        """Give one of its properties."""
        type_ = {"present": BOOL, "class": self._host.classes}.get(what) or INT64
        return OperandValue(type_, self._reference, what)

    def whole_type(self) -> Expr:
        """Give its type, in a host that has an enum of them."""
        assert self._host.value_types
        return WholeType(self._host.value_types.type, self._reference)

    def presence_demands(self) -> Iterator[Demand]:
        """Demand that it is there, unless a test of its components or its class will."""
        key = self._host.presence_key(self._side)
        has_class = all(pattern.value_class for pattern in self.typing.patterns)
        is_tested = key == "present" or (key in ("type", "class") and not has_class)
        if is_tested and not self._shape.optional:
            yield self._demand(self.read("present"), "is missing")

    def demands(self, binders: list[Declared]) -> Iterator[Demand]:
        """Demand its type, and as much of its shape as that leaves open."""
        shape, components, size = self._shape, self.read("components"), self.read("bit_size")
        patterns = self.typing.patterns
        is_open = not (isinstance(shape.components, int) or all(p.components for p in patterns))
        if is_open and "components" not in self._host.operands[self._side].parts_in_type():
            yield self._demand(compared(components, "!=", 0), "must have at least 1 component")
        yield from self._type_demands(binders)
        if isinstance(shape.components, int) and not common_parts(patterns).components:
            wanted = _counted(shape.components, "component")
            yield self._demand(compared(components, "==", shape.components), f"must have {wanted}")
        if shape.components == "vec":
            is_as_wide = Binary(BOOL, "==", components, Width(INT64))
            yield self._demand(is_as_wide, "must have as many components as the call's width")
        if shape.bit_sizes and any(each.bit_size not in shape.bit_sizes for each in patterns):
            is_allowed = fold.one_of(size, [Const(INT64, each) for each in shape.bit_sizes])
            sizes = listed(map(str, shape.bit_sizes), last="or")
            yield self._demand(is_allowed, f"must have bit size {sizes}")

    def last_demands(self, op: Intrinsic, binders: list[Declared]) -> Iterator[Demand]:
        """Demand what depends on an operand that may have been tested after it."""
        shape = self._shape
        if shape.bit_size_of is not None:
            model = Declared(self._host, "src", shape.bit_size_of, op.srcs[shape.bit_size_of])
            yield self._like(model, ("bit_size",))
        # A repeated operand whose first position is empty takes a later one as its model.
        if shape.optional and shape.repeated and self in binders:
            later = binders[binders.index(self) + 1 :]
            kin = (each for each in later if each.typing.variable == self.typing.variable)
            yield from (self._like(model, PARTS) for model in kin)

    def _demand(self, holds: Expr, complaint: str) -> Demand:
        if self._shape.optional:
            holds = fold.logical("or", (fold.negate(self.read("present")), holds))
        if self._shape.repeated:
            holds = Quantifier(BOOL, "all", self._reference, self._position, holds)
        return holds, f"{self._title} {complaint}"

    def _type_demands(self, binders: list[Declared]) -> Iterator[Demand]:
        """It must agree with each earlier binder that is there, as those agree with one another."""
        typing, models = self.typing, []
        for binder in (each for each in binders if each.typing.variable == typing.variable):
            if binder is not self:
                models.append(binder)
            if binder is self or not (binder._shape.optional or binder._shape.repeated):
                break
        if typing.shares:
            yield from (self._like(model, typing.shares) for model in models)
        last = models[-1] if models and typing.can_bind else self
        is_sure = last is not self and not (last._shape.optional or last._shape.repeated)
        if is_sure and last.typing.patterns == typing.patterns:
            return
        yield self._demand(self._matches(typing.patterns), f"must be {typing.allowed}")
        if typing.can_bind and self._shape.repeated:
            yield self._like(self, PARTS)

    def _matches(self, patterns: tuple[Pattern, ...]) -> Expr:
        common = common_parts(patterns)

        def has(values: Iterable[int]) -> Expr:
            parts = zip(map(self.read, PARTS), values, strict=True)
            tests = (Binary(BOOL, "==", part, Const(part.type, n)) for part, n in parts if n)
            return fold.logical("and", tests)

        rests = (has(n * (n != c) for n, c in zip(each, common, strict=True)) for each in patterns)
        return fold.logical("and", (has(common), fold.logical("or", rests)))

    def _like(self, declared: Declared, parts: tuple[Part, ...]) -> Demand:
        """Demand that it has these parts of another operand, or of the first of a repeated one."""
        host, shape = self._host, declared._shape
        model = Declared(host, declared._side, declared._position, shape._replace(repeated=False))
        tests, rest = [], list(parts)
        in_type = host.operands[self._side].parts_in_type()
        is_alike = in_type == host.operands[model._side].parts_in_type() and set(in_type) <= set(
            parts
        )
        if in_type and is_alike and host.value_types and host.value_types.differ_in(in_type):
            tests.append(Binary(BOOL, "==", self.whole_type(), model.whole_type()))
            rest = [part for part in parts if part not in in_type]
        tests += [Binary(BOOL, "==", self.read(part), model.read(part)) for part in rest]
        holds = fold.logical("and", tests)
        if shape.optional or shape.repeated:
            holds = fold.logical("or", (fold.negate(model.read("present")), holds))
        nouns = [_PART_NOUNS[part] for part in parts if part != "class" or host.classes]
        what = "type" if parts == PARTS else listed(nouns)
        return self._demand(holds, f"must have the {what} of {model._title}")
