"""Operand types as C: the data of `operand_types.c.j2`, and the tests of the quick path."""

from __future__ import annotations

from typing import NamedTuple

from ...model.database import Database, Operand
from ...model.value_types import PARTS, Part, Pattern, Typing
from ..common.operand_types import ShapeType, WholeType, shape_types, whole_types
from .pools import ListPool, StringPool
from .syntax import Names, noted_rows, row


class TypeTest(NamedTuple):
    """A function that tells whether `*operand` matches one of some patterns."""

    name: str
    condition: str


class OperandTypes:
    """The typings and the whole value types of a database."""

    def __init__(self, database: Database, names: Names, strings: StringPool) -> None:
        self._names, self._add = names, strings.add
        self._types = shape_types(database)
        self._numbers = {typing: n for n, typing in enumerate(self._types, 1)}
        self._patterns: ListPool[Pattern] = ListPool()
        anything = self._patterns.add((Pattern(),), ["untyped"])
        self.tests: dict[tuple[Pattern, ...], TypeTest] = {}
        """`test_of` adds to them."""
        self.count = len(self._types)
        self.typings = noted_rows(
            [row(0, anything, 1, 0, 0, 0, 0, "false"), *map(self._typing, self._types.values())],
            ["untyped", *(": ".join(each.label[-2:]) for each in self._types.values())],
        )
        self.patterns = noted_rows(map(self._packed, self._patterns.items), self._patterns.notes)
        self.whole = whole_types(database)
        self.whole_rows = noted_rows(
            (row(self._packed(each.parts), self._add(each.name)) for each in self.whole),
            (each.name for each in self.whole),
        )

    def number_of(self, operand: Operand) -> int:
        """Give the row of an operand's typing, or 0."""
        return self._numbers[operand.typing] if operand.typing else 0

    def initialiser(self, whole: WholeType) -> str:
        """Write an operand of a whole type."""
        value_class, components, bit_size = whole.parts
        no_class = f"({self._names.lower}class_t)0"
        last = [self._class(value_class) if value_class else no_class]
        return row(components, bit_size, 0, "NULL", *(last if self._names.classes else []))

    def part(self, operand: str, part: Part) -> str:
        """Read a part of the type of an operand, which is written as an lvalue."""
        if part == "components" and self._names.classes:
            return f"components_of(&{operand})"
        return f"{operand}.{'value_class' if part == 'class' else part}"

    def shared_parts(self, typing: Typing) -> list[Part]:
        """Give the parts that must equal the model's. Without classes an operand has only two."""
        return [part for part in typing.shares if part != "class" or self._names.classes]

    def test_of(self, typing: Typing) -> str:
        """Name the function that tests a typing's patterns."""
        if typing.patterns not in self.tests:
            name = self._names.private("has", *self._types[typing].label)
            each = [self._condition(pattern) for pattern in typing.patterns]
            condition = " || ".join(f"({test})" for test in each) if each[1:] else each[0]
            self.tests[typing.patterns] = TypeTest(name, condition)
        return self.tests[typing.patterns].name

    def _condition(self, pattern: Pattern) -> str:
        readers = {"class": "operand->value_class", "components": "components_of(operand)"}
        values = (self._class(pattern.value_class), *pattern[1:])
        return " && ".join(
            f"{readers.get(part, 'operand->bit_size')} == {value}"
            for part, value, is_stated in zip(PARTS, values, pattern, strict=True)
            if is_stated
        )

    def _class(self, number: int) -> str:
        classes = self._names.classes
        return self._names.value(classes, number) if classes else "0"

    def _packed(self, pattern: Pattern) -> str:
        return (
            f"PARTS({self._class(pattern.value_class)}, {pattern.components}, {pattern.bit_size})"
        )

    def _typing(self, type_: ShapeType) -> str:
        notes = [": ".join(type_.label[-2:])] * len(type_.patterns)
        return row(
            self._packed(type_.common),
            self._patterns.add(type_.patterns, notes),
            len(type_.patterns),
            self._add(type_.allowed),
            self._add(type_.written),
            type_.variable,
            type_.shares,
            str(type_.can_bind).lower(),
        )
