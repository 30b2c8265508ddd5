"""The compiled part of the validator: what each intrinsic requires beyond its shapes."""

from __future__ import annotations

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ...model.database import Database, Index, Intrinsic, Operand
from ..common.prose import Label
from ..common.requirements import Requirement, last_slot, requirements
from ..common.translation import bare
from .expressions import Expressions
from .pools import StringPool
from .syntax import Names


class CRequirement(NamedTuple):
    """A requirement as code: its test, the start of its fault, and its readings' arguments."""

    function: str
    condition: str
    fault: str
    readings: list[str]


class OperandTest(NamedTuple):
    """The case of a quick test of operands, and the intrinsics that it serves."""

    number: int
    users: list[str]


class Validator:
    """The distinct requirements, and the lists of them that intrinsics have."""

    def __init__(
        self, database: Database, names: Names, expressions: Expressions, strings: StringPool
    ) -> None:
        self._names, self._code, self._add = names, expressions.code, strings.add
        distinct, self.lists, self._list_of, self.users, labels = requirements(database)
        self.requirements = list(map(self._requirement, distinct, labels))
        self.listed = [number for numbers in self.lists for number in numbers]
        self.starts = [0, *accumulate(map(len, self.lists))]
        self._last_slots = [last_slot(each.condition) for each in distinct]
        self.operand_tests: dict[str, OperandTest] = {}
        """Each quick test of operands. `cases_of` adds to them."""

    def cases_of(self, op: Intrinsic) -> tuple[int, int]:
        """Give the numbers of an intrinsic's list of requirements and of its operand test."""
        tests = self.operand_tests
        test = tests.setdefault(_operand_test(op.srcs, op.dests), OperandTest(len(tests) + 1, []))
        test.users.append(op.name)
        return self._list_of[op.number], test.number

    def tests(self, numbers: tuple[int, ...]) -> str:
        """Give the quick test of one list of requirements."""
        slot = max(self._last_slots[number] for number in numbers)
        guard = [f"has_word(call, {slot})"] if slot >= 0 else []
        return " && ".join([*guard, *(f"{self.requirements[n].function}(call)" for n in numbers)])

    def _requirement(self, requirement: Requirement, label: Label) -> CRequirement:
        condition, subject, readings, _ = requirement
        message = self._add(requirement.message)
        if isinstance(subject, Index):
            fault = (
                f"stray_value_in(report, {self._names.constant('INDEX', subject.name)}, {message})"
            )
        else:
            fault = f"failed_check(report, {self._add(subject.name)}, {message})"
        handles = self._names.handles
        arguments = [
            f"{self._add(name)}, {handles.get(type_, 0)}, {bare(self._code(value, label))}"
            for name, type_, value in readings
        ]
        function = self._names.private("holds", *label)
        return CRequirement(function, bare(self._code(condition, label)), fault, arguments)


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
