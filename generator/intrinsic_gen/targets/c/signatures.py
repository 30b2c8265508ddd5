"""The private data behind the signature and family functions.

Each row is the text of a C initialiser for a struct of `signatures.c.j2` or `names.c.j2`.
"""

from __future__ import annotations

from collections.abc import Callable

from ...model.database import Database, Fact, IndexUse, Intrinsic, Operand
from ...model.shape_keys import ShapeKey, shape_keys
from ..common.columns import by_opcode
from ..common.tokens import index_tokens
from .operand_types import OperandTypes
from .pools import DefaultPool, ListPool, StringPool
from .syntax import EMPTY_ROW, by_opcode_rows, integer, noted_rows, numbers, row
from .validator import Validator


def _key_value(key: ShapeKey, operand: Operand) -> object:
    value = key.of(operand)
    return "NO_SOURCE" if value is None else str(value).lower()


class Signatures:
    """The arrays, as text, and their lengths."""

    def __init__(
        self,
        database: Database,
        strings: StringPool,
        defaults: DefaultPool,
        validator: Validator,
        operand_types: OperandTypes,
    ) -> None:
        self._database, self._strings, self._defaults = database, strings, defaults
        self._validator, self._operand_types = validator, operand_types
        self.has_order = any(op.stated_order for op in database.intrinsics)
        self._roles = {role.name: role.number for role in database.roles}
        self._bit_sizes: ListPool[int] = ListPool()
        self._shapes: ListPool[str] = ListPool()
        self._labels: ListPool[tuple[str, tuple[tuple[str, int], ...]]] = ListPool()
        self._uses: ListPool[str] = ListPool()
        self._use_offsets: dict[tuple[tuple[IndexUse, ...], tuple[int, ...]], int] = {}
        self._keys = shape_keys(database)
        self._operand_offsets: dict[tuple[Operand, ...], tuple[int, int]] = {}
        rings = [[*ops.values()] for each in database.families for ops in each.members.values()]
        self._next_sibling = {ring[n - 1]: op for ring in rings for n, op in enumerate(ring)}
        op_names = by_opcode(database, lambda op: op.name, "unused")

        def for_each_opcode(cell: Callable[[Intrinsic], str]) -> str:
            return noted_rows(by_opcode(database, cell, EMPTY_ROW), op_names)

        self.signatures = for_each_opcode(self._signature)
        self.names = for_each_opcode(self._name)
        self.relatives = for_each_opcode(self._relative)
        self.flags = by_opcode_rows(database, by_opcode(database, lambda op: op.flag_mask, 0))
        self.shapes = noted_rows(self._shapes.items, self._shapes.notes)
        self.bit_sizes = numbers(self._bit_sizes.items)
        labels = [self._label(name) for name, _ in self._labels.items]
        self.labels = noted_rows(labels, self._labels.notes)
        self.uses = noted_rows(self._uses.items, self._uses.notes)
        pools = (self._bit_sizes, self._shapes, self._labels, self._uses)
        self.largest_offset = max(len(pool.items) for pool in pools)

    def source_fact(self, fact: Fact) -> str:
        """Give a per-source fact of each label: whether it is present, and its value."""
        values = [dict(facts).get(fact.name) for _, facts in self._labels.items]
        rows = [row(int(value is not None), integer(value or 0)) for value in values]
        return noted_rows(rows, self._labels.notes)

    def _signature(self, op: Intrinsic) -> str:
        shapes, labels = self._add_operands(op)
        words = op.index_words
        offsets = (shapes, labels, self._add_uses(op), *self._validator.cases_of(op))
        return row(*offsets, len(op.srcs), len(op.dests), len(op.indices), words)

    def _add_uses(self, op: Intrinsic) -> int:
        srcs_after = tuple(len(op.srcs) + n - place for n, place in enumerate(op.stated_order))
        key = op.indices, srcs_after
        if key not in self._use_offsets:
            rows = tuple(self._use(op.indices, srcs_after, n) for n in range(len(op.indices)))
            notes = (f"{op.name}: {use.definition.name}" for use in op.indices)
            self._use_offsets[key] = self._uses.add(rows, notes)
        return self._use_offsets[key]

    def _use(self, uses: tuple[IndexUse, ...], srcs_after: tuple[int, ...], n: int) -> str:
        fields = [uses[n].definition.number, uses[n].slot, self._defaults.add(uses[n].defaults)]
        if self.has_order:
            fields.append(srcs_after[n] if srcs_after else 0)
        if self._database.has_full_interface:
            fields.append(self._strings.add(index_tokens(uses)[n]))
        return row(*fields)

    def _name(self, op: Intrinsic) -> str:
        return row(self._strings.add(op.name), len(op.name))

    def _add_operands(self, op: Intrinsic) -> tuple[int, int]:
        operands = op.srcs + op.dests
        if operands not in self._operand_offsets:
            notes = [f"{op.name}: {operand.name}" for operand in operands]
            self._operand_offsets[operands] = (
                self._shapes.add(tuple(map(self._shape, operands)), notes),
                self._labels.add(tuple((each.name, each.facts) for each in operands), notes),
            )
        return self._operand_offsets[operands]

    def _shape(self, operand: Operand) -> str:
        return row(
            operand.components if isinstance(operand.components, int) else 0,
            self._bit_sizes.add(operand.bit_sizes),
            len(operand.bit_sizes),
            str(operand.components == "any").lower(),
            *(_key_value(key, operand) for key in self._keys),
            *([self._operand_types.number_of(operand)] if self._database.is_typed else []),
        )

    def _label(self, name: str) -> str:
        return row(self._strings.add(name), self._roles.get(name, -1) + 1)

    def _relative(self, op: Intrinsic) -> str:
        """Give an intrinsic its family, its variant and the next sibling, in a ring."""
        if not op.membership:
            return EMPTY_ROW
        add, following = self._strings.add, self._next_sibling[op.number]
        return row(add(op.membership.family.name), add(op.membership.variant), following)
