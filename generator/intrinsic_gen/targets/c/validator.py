"""The compiled part of the validator: what each intrinsic requires beyond its shapes."""

from __future__ import annotations

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ...model.database import Database, Index, Intrinsic, Operand
from ..common.requirements import Requirement, last_slot, requirements
from .expressions import Expressions
from .pools import StringPool
from .syntax import Names


class CRequirement(NamedTuple):
    """A requirement as code: its test, the start of its fault, and its readings' arguments."""

    title: str
    condition: str
    fault: str
    readings: list[str]


class Validator:
    """The distinct requirements, and the lists of them that intrinsics have."""

    def __init__(
        self, database: Database, names: Names, expressions: Expressions, strings: StringPool
    ) -> None:
        self._names, self._code, self._add = names, expressions.code, strings.add
        distinct, self.lists, self._list_of = requirements(database)
        self.requirements = [self._requirement(each) for each in distinct]
        self.listed = [number for numbers in self.lists for number in numbers]
        self.starts = [0, *accumulate(map(len, self.lists))]
        self._last_slots = [last_slot(each.condition) for each in distinct]
        self.operand_tests: dict[str, int] = {}
        """Each quick test of operands, and its number. `cases_of` adds to them."""

    def cases_of(self, op: Intrinsic) -> tuple[int, int]:
        """Give the numbers of an intrinsic's list of requirements and of its operand test."""
        test, tests = _operand_test(op.srcs, op.dests), self.operand_tests
        return self._list_of[op.number], tests.setdefault(test, len(tests) + 1)

    def tests(self, numbers: tuple[int, ...]) -> str:
        """Give the quick test of one list of requirements."""
        slot = max(self._last_slots[number] for number in numbers)
        guard = [f"has_word(call, {slot})"] if slot >= 0 else []
        return " && ".join([*guard, *(f"holds_{number}(call)" for number in numbers)])

    def _requirement(self, requirement: Requirement) -> CRequirement:
        condition, subject, readings = requirement
        message = self._add(requirement.message)
        if isinstance(subject, Index):
            fault = (
                f"stray_value_in(report, {self._names.constant('INDEX', subject.name)}, {message})"
            )
        else:
            fault = f"failed_check(report, {self._add(subject.name)}, {message})"
        arguments = [
            f"{self._add(name)}, {self._names.handles.get(type_, 0)}, {self._code(value)}"
            for name, type_, value in readings
        ]
        return CRequirement(subject.name, self._code(condition), fault, arguments)


@cache
def _operand_test(srcs: tuple[Operand, ...], dests: tuple[Operand, ...]) -> str:
    """Write a test that passes if the call has each declared operand once, in a usual size."""
    tests = [f"has_counts(call, {len(srcs)}, {len(dests)})"]
    for side, operands in (("srcs", srcs), ("dests", dests)):
        for position, operand in enumerate(operands):
            own = f"call->{side}[{position}]"
            flexible: dict[object, str] = {"vec": "call->width", "any": f"{own}.components"}
            components = flexible.get(operand.components, operand.components)
            tests.append(f"plainly_fits(&{own}, {components}, {operand.common_sizes:#x})")
            if operand.bit_size_of is not None:
                tests.append(f"{own}.bit_size == call->srcs[{operand.bit_size_of}].bit_size")
    return " && ".join(tests)
