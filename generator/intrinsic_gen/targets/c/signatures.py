"""The private data behind the signature, family and reflection functions.

Each row is the text of a C initialiser for a struct of `signatures.c.j2` or `types.c.j2`.
"""

from __future__ import annotations

from functools import cache

from ...model.database import Database, Fact, IndexUse, Intrinsic, Operand, Type
from ...model.spelling import printed_members
from ..common.columns import by_opcode
from .pools import ListPool, StringPool
from .syntax import Names, integer, numbers
from .validator import Validator

_EMPTY = "{0}"
_NO_SOURCE = 255


def _row(*fields: object) -> str:
    return f"{{{', '.join(map(str, fields))}}}"


def _lines(rows: list[str]) -> str:
    return "    " + ",\n    ".join(rows or [_EMPTY]) + ","


class Signatures:
    """The arrays, as text, and their lengths."""

    def __init__(
        self, database: Database, names: Names, strings: StringPool, validator: Validator
    ) -> None:
        self._names, self._strings, self._validator = names, strings, validator
        self._roles = {role.name: role.number for role in database.roles}
        self._bit_sizes: ListPool[int] = ListPool()
        self._shapes: ListPool[str] = ListPool()
        self._labels: ListPool[tuple[str, tuple[tuple[str, int], ...]]] = ListPool()
        self._uses: ListPool[IndexUse] = ListPool()
        self._operand_offsets = cache(self._add_operands)

        self.signatures = _lines(by_opcode(database, self._signature, _EMPTY))
        self.names = _lines(by_opcode(database, self._name, _EMPTY))
        self.flags = numbers(by_opcode(database, lambda op: op.flag_mask, 0))
        self.shapes = _lines(self._shapes.items)
        self.bit_sizes = numbers(self._bit_sizes.items)
        self.labels = _lines([self._label(name) for name, _ in self._labels.items])
        self.uses = _lines([_row(use.definition.number, use.slot) for use in self._uses.items])
        self.relatives = self._relatives(database)
        pools = (self._bit_sizes, self._shapes, self._labels, self._uses)
        self.largest_offset = max(len(pool.items) for pool in pools)

    def source_fact(self, fact: Fact) -> str:
        """Give a per-source fact of each label: whether it is present, and its value."""
        values = [dict(facts).get(fact.name) for _, facts in self._labels.items]
        return _lines([_row(int(value is not None), integer(value or 0)) for value in values])

    def _signature(self, op: Intrinsic) -> str:
        shapes, labels = self._operand_offsets(op.srcs + op.dests)
        words = sum(use.definition.type.words for use in op.indices)
        offsets = (shapes, labels, self._uses.add(op.indices), *self._validator.cases_of(op))
        return _row(*offsets, len(op.srcs), len(op.dests), len(op.indices), words)

    def _name(self, op: Intrinsic) -> str:
        return _row(self._strings.add(op.name), len(op.name))

    def _add_operands(self, operands: tuple[Operand, ...]) -> tuple[int, int]:
        shapes = tuple(map(self._shape, operands))
        labels = tuple((operand.name, operand.facts) for operand in operands)
        return self._shapes.add(shapes), self._labels.add(labels)

    def _shape(self, operand: Operand) -> str:
        sizes = operand.bit_sizes
        traits = {
            "SHAPE_ANY": operand.components == "any",
            "SHAPE_OPTIONAL": operand.optional,
            "SHAPE_REPEATED": operand.repeated,
        }
        return _row(
            operand.components if isinstance(operand.components, int) else 0,
            self._bit_sizes.add(sizes),
            len(sizes),
            _NO_SOURCE if operand.bit_size_of is None else operand.bit_size_of,
            " | ".join(name for name, holds in traits.items() if holds) or 0,
        )

    def _label(self, name: str) -> str:
        return _row(self._strings.add(name), self._roles.get(name, -1) + 1)

    def _relatives(self, database: Database) -> str:
        """Give each intrinsic its family, its variant and the next sibling, in a ring."""
        rings: dict[object, list[int]] = {}
        for op in database.intrinsics:
            if op.membership:
                rings.setdefault(op.membership[:2], []).append(op.number)
        following = {
            op: ring[n + 1 - len(ring)] for ring in rings.values() for n, op in enumerate(ring)
        }

        def relative(op: Intrinsic) -> str:
            if not op.membership:
                return _EMPTY
            add = self._strings.add
            family, _, variant = op.membership
            return _row(add(family.name), add(variant), following[op.number])

        return _lines(by_opcode(database, relative, _EMPTY))


class Reflection:
    """The arrays that describe indices, roles, types and members."""

    def __init__(self, database: Database, names: Names, strings: StringPool) -> None:
        self._names, self._add = names, strings.add
        self._members: list[str] = []
        self.types = _lines([_EMPTY, *map(self._type, names.handles)])
        self.members = _lines(self._members)
        rows = {
            index.number: _row(
                integer(index.default),
                self._add(index.name),
                self._add(index.spelling),
                names.handles[index.type],
            )
            for index in database.indices
        }
        self.indices = _lines([rows.get(n, _EMPTY) for n in range(max(rows, default=0) + 1)])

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
        kind = self._names.constant("KIND_OF", type_.kind)
        count = len(self._members) - first
        return _row(add(type_.name), first, count, kind, type_.width, int(type_.signed))
