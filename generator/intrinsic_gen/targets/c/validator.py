"""The compiled part of the validator: what each intrinsic requires beyond its shapes."""

from __future__ import annotations

from typing import NamedTuple

from ...model import Database, Index
from ..requirements import Requirement, requirements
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
        distinct, self.lists, self.list_of = requirements(database)
        self.requirements = [self._requirement(each) for each in distinct]

    def _requirement(self, requirement: Requirement) -> CRequirement:
        condition, subject, readings = requirement
        message = self._add(requirement.message)
        if isinstance(subject, Index):
            fault = f"index_fault(report, {self._names.constant('INDEX', subject.name)}, {message})"
        else:
            fault = f"check_fault(report, {self._add(subject.name)}, {message})"
        arguments = [
            f"{self._add(name)}, {self._names.handles.get(type_, 0)}, {self._code(value)}"
            for name, type_, value in readings
        ]
        return CRequirement(subject.name, self._code(condition), fault, arguments)
