"""The validator's quick tests of operands. One that fails only sends the call the slow way."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ...model.database import Operand


@cache
def operand_test(srcs: tuple[Operand, ...], dests: tuple[Operand, ...]) -> str:
    """Write a test that passes if the call has each declared operand once, in a usual size."""
    sides = {"srcs": srcs, "dests": dests}
    tests = [f"call->num_{side} == {len(operands)}" for side, operands in sides.items()]
    tests += [f"call->{side}" for side, operands in sides.items() if operands]
    if any(operand.components == "vec" for operand in srcs + dests):
        tests.append("call->width")
    for side, operands in sides.items():
        for position, operand in enumerate(operands):
            tests += _shape_tests(f"call->{side}[{position}]", operand)
    return " && ".join(tests)


def _shape_tests(own: str, operand: Operand) -> Iterator[str]:
    flexible: dict[object, str] = {"vec": " == call->width", "any": ""}
    yield f"{own}.components{flexible.get(operand.components, f' == {operand.components}')}"
    if len(operand.bit_sizes) == 1:
        yield f"{own}.bit_size == {operand.bit_sizes[0]}"
    elif operand.bit_sizes:
        yield f"is_one_bit_of({own}.bit_size, {operand.common_sizes:#x})"
    if operand.bit_size_of is not None:
        yield f"{own}.bit_size == call->srcs[{operand.bit_size_of}].bit_size"
