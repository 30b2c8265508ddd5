"""The private data that describes types, their members, and indices.

Each row is the text of a C initialiser for a struct of `types.c.j2` or `indices.c.j2`.
"""

from __future__ import annotations

from ...model.database import Database, Type
from ...model.spelling import printed_members
from ..common import tokens
from .pools import DefaultPool, StringPool
from .syntax import EMPTY_ROW, Names, integer, noted_rows, row


class Reflection:
    """The arrays, as text."""

    def __init__(
        self, database: Database, names: Names, strings: StringPool, defaults: DefaultPool
    ) -> None:
        self._names, self._add = names, strings.add
        self._has_text = database.has_full_interface
        self._members: list[str] = []
        self._member_names: list[str] = []
        types = [EMPTY_ROW, *map(self._type, names.handles)]
        self.types = noted_rows(types, ["none", *(type_.name for type_ in names.handles)])
        self.members = noted_rows(self._members, self._member_names)
        rows = {
            index.number: row(
                self._add(index.name),
                self._add(index.spelling),
                defaults.add(index.defaults),
                names.handles[index.type],
                len(index.defaults),
                str(index.is_positional).lower(),
            )
            for index in database.indices
        }
        index_names = {index.number: index.name for index in database.indices}
        every = range(max(rows, default=0) + 1)
        self.indices = noted_rows(
            (rows.get(n, EMPTY_ROW) for n in every), (index_names.get(n, "unused") for n in every)
        )

    def _type(self, type_: Type) -> str:
        first = len(self._members)
        self._add_members(type_)
        self._add_fields(type_)
        kind, count = self._names.constant("KIND_OF", type_.kind), len(self._members) - first
        fields = [self._add(type_.name), first, count, kind, type_.width, int(type_.signed)]
        if self._has_text:
            fields.append(self._add(tokens.no_bits_token(type_)) if type_.kind == "bits" else 0)
        return row(*fields)

    def _add_members(self, type_: Type) -> None:
        add, members = self._add, type_.members
        if type_.kind == "enum":
            # By value, the printed one of each first, for a binary search.
            printed = set(printed_members(type_).values())
            members = tuple(sorted(members, key=lambda m: (m.value, m not in printed)))
        texts = {each.member: each for each in tokens.member_tokens(type_) if self._has_text}
        claimants = sorted(range(len(texts)), key=lambda n: texts[members[n]].rank)
        for n, member in enumerate(members):
            fields = [integer(member.value), add(member.name), add(member.spelling), 0, 0, 0]
            if self._has_text:
                fields += [add(texts[member].token), claimants[n] if type_.kind == "bits" else 0]
            self._members.append(row(*fields))
            self._member_names.append(f"{type_.name}: {member.name}")

    def _add_fields(self, type_: Type) -> None:
        add = self._add
        for field, token in zip(type_.fields, tokens.field_tokens(type_), strict=True):
            layout = (self._names.handles[field.type], field.offset, field.width)
            text = (add(token), 0) if self._has_text else ()
            self._members.append(row(0, add(field.name), add(field.spelling), *layout, *text))
            self._member_names.append(f"{type_.name}: {field.name}")
