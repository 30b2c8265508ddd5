"""The compiled part of the validator: what each intrinsic requires beyond its shapes."""

from __future__ import annotations

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from ...model.database import Database, Index, Intrinsic
from ..common.prose import Label
from ..common.requirements import Reading, Requirement, last_slot, requirements
from ..common.translation import bare
from .expressions import PaddedExpressions
from .operand_tests import operand_test
from .operand_types import OperandTypes
from .pools import ListPool, StringPool
from .syntax import Names, row

_LONGEST_COPIED = 120
"""A condition with more code than this is compiled once, not into each list that has it."""


class CRequirement(NamedTuple):
    """A requirement as code: its test, and the row that describes its fault."""

    function: str
    condition: str
    row: str

    @property
    def is_short(self) -> bool:
        """Tell whether it is worth compiling in line."""
        return len(self.condition) <= _LONGEST_COPIED


class OperandTest(NamedTuple):
    """The case of a quick test of operands, and the intrinsics that it serves."""

    number: int
    users: list[str]


class Validator:
    """The distinct requirements, and the lists of them that intrinsics have."""

    def __init__(
        self, database: Database, names: Names, strings: StringPool, types: OperandTypes
    ) -> None:
        self._names, self._add = names, strings.add
        self._operand_test = cache(lambda srcs, dests: operand_test(srcs, dests, types))
        self.expressions = PaddedExpressions(names)
        self.values: dict[str, int] = {}
        """The code of each value that a fault can show, and its case."""
        self.readings: ListPool[str] = ListPool()
        distinct, self.lists, self._list_of, self.users, labels = requirements(database)
        self.requirements = list(map(self._requirement, distinct, labels))
        self.listed = [number for numbers in self.lists for number in numbers]
        self.starts = [0, *accumulate(map(len, self.lists))]
        self._last_slots = [last_slot(each.condition) for each in distinct]
        self.operand_tests: dict[str, OperandTest] = {}
        """Each quick test of operands. `cases_of` adds to them."""

    def cases_of(self, op: Intrinsic) -> tuple[int, int]:
        """Give the numbers of an intrinsic's list of requirements and of its operand test."""
        tests, code = self.operand_tests, self._operand_test(op.srcs, op.dests)
        test = tests.setdefault(code, OperandTest(len(tests) + 1, []))
        test.users.append(op.name)
        return self._list_of[op.number], test.number

    def tests(self, numbers: tuple[int, ...]) -> str:
        """Give the quick test of one list of requirements."""
        slot = max(self._last_slots[number] for number in numbers)
        guard = [f"has_word(call, {slot})"] if slot >= 0 else []
        return " && ".join([*guard, *(f"{self.requirements[n].function}(call)" for n in numbers)])

    def _requirement(self, requirement: Requirement, label: Label) -> CRequirement:
        condition, subject, readings, _ = requirement
        index, check = (subject.number, "") if isinstance(subject, Index) else (0, subject.name)
        first = self.readings.add(
            tuple(self._reading(each, label) for each in readings), (each.name for each in readings)
        )
        return CRequirement(
            self._names.private("holds", *label),
            bare(self.expressions.code(condition, label)),
            row(self._add(check), self._add(requirement.message), index, first, len(readings)),
        )

    def _reading(self, reading: Reading, label: Label) -> str:
        code = bare(self.expressions.code(reading.value, label))
        case = self.values.setdefault(code, len(self.values))
        return row(self._add(reading.name), self._names.handles.get(reading.type, 0), case)
