"""The validator's quick tests of operands. One that fails only sends the call the slow way."""

from __future__ import annotations

from collections.abc import Iterator

from ...model.database import Operand
from ...model.value_types import Typing
from .operand_types import OperandTypes

_Models = dict[str, tuple[str, Typing]]
"""For each type variable, the code and the typing of the first operand that can bind it."""


def operand_test(srcs: tuple[Operand, ...], dests: tuple[Operand, ...], types: OperandTypes) -> str:
    """Write a test that passes if the call has each declared operand once, in a usual size."""
    sides = {"srcs": srcs, "dests": dests}
    tests = [f"call->num_{side} == {len(each)}" for side, each in sides.items()]
    tests += [f"call->{side}" for side, each in sides.items() if each]
    if any(operand.components == "vec" for operand in srcs + dests):
        tests.append("call->width")
    operands = {f"call->{side}[{n}]": each for side in sides for n, each in enumerate(sides[side])}
    models: _Models = {}
    for own, operand in operands.items():
        if operand.typing and operand.typing.variable and operand.typing.can_bind:
            models.setdefault(operand.typing.variable, (own, operand.typing))
    for own, operand in operands.items():
        if operand.typing:
            tests += _type_tests(own, operand.typing, models, types)
        tests += _shape_tests(own, operand, types)
    return " && ".join(tests)


def _type_tests(own: str, typing: Typing, models: _Models, types: OperandTypes) -> Iterator[str]:
    model, model_typing = models.get(typing.variable, (own, typing))
    if model != own:
        for part in types.shared_parts(typing):
            yield f"{types.part(own, part)} == {types.part(model, part)}"
        if typing.can_bind and typing.patterns == model_typing.patterns:
            return
    if all(map(any, typing.patterns)):
        yield f"{types.test_of(typing)}(&{own})"


def _shape_tests(own: str, operand: Operand, types: OperandTypes) -> Iterator[str]:
    """Leave out what the operand's patterns imply."""
    patterns = operand.typing.patterns if operand.typing else ()
    components = types.part(own, "components")
    if operand.components == "any":
        if not patterns or not all(each.components or each.value_class for each in patterns):
            yield components
    elif {each.components for each in patterns} != {operand.components}:
        expected = "call->width" if operand.components == "vec" else operand.components
        yield f"{components} == {expected}"
    sizes = operand.bit_sizes
    if sizes and not (patterns and all(each.bit_size in sizes for each in patterns)):
        is_listed = f"is_one_bit_of({own}.bit_size, {operand.common_sizes:#x})"
        yield is_listed if sizes[1:] else f"{own}.bit_size == {sizes[0]}"
    if operand.bit_size_of is not None:
        yield f"{own}.bit_size == call->srcs[{operand.bit_size_of}].bit_size"
