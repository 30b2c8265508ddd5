"""The private data behind the signature, family and reflection functions.

Each row is the text of a C initialiser for a struct of `signatures.c.j2` or `types.c.j2`.
"""

from __future__ import annotations

from collections.abc import Callable

from ...model.database import Database, Fact, IndexUse, Intrinsic, Operand, Type
from ...model.shape_keys import ShapeKey, shape_keys
from ...model.spelling import printed_members
from ..common.columns import by_opcode
from .pools import ListPool, StringPool
from .syntax import EMPTY_ROW, Names, by_opcode_rows, integer, noted_rows, numbers, row
from .validator import Validator


def _key_value(key: ShapeKey, operand: Operand) -> object:
    value = key.of(operand)
    return "NO_SOURCE" if value is None else str(value).lower()


class Signatures:
    """The arrays, as text, and their lengths."""

    def __init__(self, database: Database, strings: StringPool, validator: Validator) -> None:
        self._strings, self._validator = strings, validator
        self._roles = {role.name: role.number for role in database.roles}
        self._bit_sizes: ListPool[int] = ListPool()
        self._shapes: ListPool[str] = ListPool()
        self._labels: ListPool[tuple[str, tuple[tuple[str, int], ...]]] = ListPool()
        self._uses: ListPool[IndexUse] = ListPool()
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
        uses = [row(use.definition.number, use.slot) for use in self._uses.items]
        self.uses = noted_rows(uses, self._uses.notes)
        pools = (self._bit_sizes, self._shapes, self._labels, self._uses)
        self.largest_offset = max(len(pool.items) for pool in pools)

    def source_fact(self, fact: Fact) -> str:
        """Give a per-source fact of each label: whether it is present, and its value."""
        values = [dict(facts).get(fact.name) for _, facts in self._labels.items]
        rows = [row(int(value is not None), integer(value or 0)) for value in values]
        return noted_rows(rows, self._labels.notes)

    def _signature(self, op: Intrinsic) -> str:
        shapes, labels = self._add_operands(op)
        words = sum(use.definition.type.words for use in op.indices)
        uses = self._uses.add(op.indices, (f"{op.name}: {u.definition.name}" for u in op.indices))
        offsets = (shapes, labels, uses, *self._validator.cases_of(op))
        return row(*offsets, len(op.srcs), len(op.dests), len(op.indices), words)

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
        )

    def _label(self, name: str) -> str:
        return row(self._strings.add(name), self._roles.get(name, -1) + 1)

    def _relative(self, op: Intrinsic) -> str:
        """Give an intrinsic its family, its variant and the next sibling, in a ring."""
        if not op.membership:
            return EMPTY_ROW
        add, following = self._strings.add, self._next_sibling[op.number]
        return row(add(op.membership.family.name), add(op.membership.variant), following)


class Reflection:
    """The arrays that describe indices, roles, types and members."""

    def __init__(self, database: Database, names: Names, strings: StringPool) -> None:
        self._names, self._add = names, strings.add
        self._members: list[str] = []
        self._member_names: list[str] = []
        types = [EMPTY_ROW, *map(self._type, names.handles)]
        self.types = noted_rows(types, ["none", *(type_.name for type_ in names.handles)])
        self.members = noted_rows(self._members, self._member_names)
        rows = {
            index.number: row(
                integer(index.default),
                self._add(index.name),
                self._add(index.spelling),
                names.handles[index.type],
            )
            for index in database.indices
        }
        index_names = {index.number: index.name for index in database.indices}
        every = range(max(rows, default=0) + 1)
        self.indices = noted_rows(
            (rows.get(n, EMPTY_ROW) for n in every), (index_names.get(n, "unused") for n in every)
        )

    def _type(self, type_: Type) -> str:
        first, add = len(self._members), self._add
        members = type_.members
        if type_.kind == "enum":
            # By value, the printed one of each first, for a binary search.
            printed = set(printed_members(type_).values())
            members = tuple(sorted(members, key=lambda m: (m.value, m not in printed)))
        for member in members:
            self._members.append(
                row(integer(member.value), add(member.name), add(member.spelling), 0, 0, 0)
            )
        for field in type_.fields:
            layout = (self._names.handles[field.type], field.offset, field.width)
            self._members.append(row(0, add(field.name), add(field.spelling), *layout))
        self._member_names += [f"{type_.name}: {part.name}" for part in members or type_.fields]
        kind = self._names.constant("KIND_OF", type_.kind)
        count = len(self._members) - first
        return row(add(type_.name), first, count, kind, type_.width, int(type_.signed))
