"""The private data behind the signature, family and reflection functions.

Each row is the text of a C initialiser for a struct of `signatures.c.j2` or `types.c.j2`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ...model.database import Database, Fact, IndexUse, Intrinsic, Operand, Type
from ...model.shape_keys import ShapeKey, shape_keys
from ...model.spelling import printed_members
from ..common.columns import by_opcode
from .pools import ListPool, StringPool
from .syntax import Names, by_opcode_rows, integer, numbers
from .validator import Validator

_EMPTY = "{0}"


def _row(*fields: object) -> str:
    return f"{{{', '.join(map(str, fields))}}}"


def _lines(rows: Iterable[str], notes: Iterable[str]) -> str:
    """Write rows, each with a comment that says what it is for."""
    lines = [f"    {row}, /* {note} */" for row, note in zip(rows, notes, strict=True)]
    return "\n".join(lines) or f"    {_EMPTY},"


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

        def for_each_opcode(row: Callable[[Intrinsic], str]) -> str:
            return _lines(by_opcode(database, row, _EMPTY), op_names)

        self.signatures = for_each_opcode(self._signature)
        self.names = for_each_opcode(self._name)
        self.relatives = for_each_opcode(self._relative)
        self.flags = by_opcode_rows(database, by_opcode(database, lambda op: op.flag_mask, 0))
        self.shapes = _lines(self._shapes.items, self._shapes.notes)
        self.bit_sizes = numbers(self._bit_sizes.items)
        labels = [self._label(name) for name, _ in self._labels.items]
        self.labels = _lines(labels, self._labels.notes)
        uses = [_row(use.definition.number, use.slot) for use in self._uses.items]
        self.uses = _lines(uses, self._uses.notes)
        pools = (self._bit_sizes, self._shapes, self._labels, self._uses)
        self.largest_offset = max(len(pool.items) for pool in pools)

    def source_fact(self, fact: Fact) -> str:
        """Give a per-source fact of each label: whether it is present, and its value."""
        values = [dict(facts).get(fact.name) for _, facts in self._labels.items]
        rows = [_row(int(value is not None), integer(value or 0)) for value in values]
        return _lines(rows, self._labels.notes)

    def _signature(self, op: Intrinsic) -> str:
        shapes, labels = self._add_operands(op)
        words = sum(use.definition.type.words for use in op.indices)
        uses = self._uses.add(op.indices, (f"{op.name}: {u.definition.name}" for u in op.indices))
        offsets = (shapes, labels, uses, *self._validator.cases_of(op))
        return _row(*offsets, len(op.srcs), len(op.dests), len(op.indices), words)

    def _name(self, op: Intrinsic) -> str:
        return _row(self._strings.add(op.name), len(op.name))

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
        return _row(
            operand.components if isinstance(operand.components, int) else 0,
            self._bit_sizes.add(operand.bit_sizes),
            len(operand.bit_sizes),
            str(operand.components == "any").lower(),
            *(_key_value(key, operand) for key in self._keys),
        )

    def _label(self, name: str) -> str:
        return _row(self._strings.add(name), self._roles.get(name, -1) + 1)

    def _relative(self, op: Intrinsic) -> str:
        """Give an intrinsic its family, its variant and the next sibling, in a ring."""
        if not op.membership:
            return _EMPTY
        add, following = self._strings.add, self._next_sibling[op.number]
        return _row(add(op.membership.family.name), add(op.membership.variant), following)


class Reflection:
    """The arrays that describe indices, roles, types and members."""

    def __init__(self, database: Database, names: Names, strings: StringPool) -> None:
        self._names, self._add = names, strings.add
        self._members: list[str] = []
        self._member_names: list[str] = []
        types = [_EMPTY, *map(self._type, names.handles)]
        self.types = _lines(types, ["none", *(type_.name for type_ in names.handles)])
        self.members = _lines(self._members, self._member_names)
        rows = {
            index.number: _row(
                integer(index.default),
                self._add(index.name),
                self._add(index.spelling),
                names.handles[index.type],
            )
            for index in database.indices
        }
        index_names = {index.number: index.name for index in database.indices}
        every = range(max(rows, default=0) + 1)
        self.indices = _lines(
            (rows.get(n, _EMPTY) for n in every), (index_names.get(n, "unused") for n in every)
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
                _row(integer(member.value), add(member.name), add(member.spelling), 0, 0, 0)
            )
        for field in type_.fields:
            layout = (self._names.handles[field.type], field.offset, field.width)
            self._members.append(_row(0, add(field.name), add(field.spelling), *layout))
        self._member_names += [f"{type_.name}: {part.name}" for part in members or type_.fields]
        kind = self._names.constant("KIND_OF", type_.kind)
        count = len(self._members) - first
        return _row(add(type_.name), first, count, kind, type_.width, int(type_.signed))
