"""The header's long lists: constants and typed index accessors."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...model.database import Context, Database, Field, Index, Intrinsic, Member, Role, Type
from ..common.sets import set_words
from .syntax import Names, comment, integer, is_c_enum, row


class Accessor(NamedTuple):
    """The getter and setter of an index, or of one of its fields."""

    name: str
    type: str
    constant: str
    field: Field | None
    definition: Index

    @property
    def element(self) -> str:
        """Give the parameter that an array's accessors have."""
        return ", unsigned element" if self.definition.count else ""


class Declarations:
    """Each method gives finished lines: Jinja2 is too slow for a loop over every intrinsic."""

    def __init__(self, database: Database, names: Names) -> None:
        self._database, self._names = database, names
        ops = database.intrinsics
        self.max_srcs = max((len(op.srcs) for op in ops), default=0)
        self.max_dests = max((len(op.dests) for op in ops), default=0)
        self.max_index_words = max((op.index_words for op in ops), default=0)
        self.variants = sorted({name for family in database.families for name in family.variants})
        self.accessors = [each for index in database.indices for each in self._accessors(index)]
        self.source_facts = [fact for fact in database.facts if fact.of_source]

    def _enumerators(self, group: str, items: Iterable[tuple[str, int, str]]) -> str:
        constant = self._names.constant
        return "".join(
            f"{_above(doc, '    ')}    {constant(group, name)} = {_enumerator(number)},\n"
            for name, number, doc in items
        )

    def numbered(self, group: str, items: Iterable[Intrinsic | Index | Role | Context]) -> str:
        """Write the enumerators of definitions that have a number."""
        return self._enumerators(group, ((item.name, item.number, item.doc) for item in items))

    def context(self, *, of_source: bool) -> str:
        """Write the positions, count and defaults of one kind of context."""
        group, upper = "SRC_CONTEXT" if of_source else "CONTEXT", self._names.upper
        values = [value for value in self._database.context if value.of_source == of_source]
        defaults = {value.number: self._names.value(value.type, value.default) for value in values}
        count = max(defaults, default=0) + 1
        initialiser = ", ".join(defaults.get(number, "0") for number in range(count))
        positions = self.numbered(group, values)
        return (
            f"enum {{\n{positions}    {upper}NUM_{group} = {count}\n}};\n"
            f"#define {upper}DEFAULT_{group} {{{initialiser}}}"
        )

    def type(self, type_: Type) -> str:
        """Declare a type and its members."""
        name, absent = self._names.type(type_), self._names.absent(type_)
        doc = _above(type_.doc)
        if is_c_enum(type_):
            members = self._enumerators(
                type_.name, ((m.name, m.value, m.doc) for m in type_.members)
            )
            return f"{doc}typedef enum {{\n{members}    {absent} = 0x7fffffff\n}} {name};\n"
        macros = "".join(self._macro(type_, member) for member in type_.members)
        if type_.kind == "enum":
            return f"{doc}typedef int64_t {name};\n{macros}#define {absent} INT64_MAX\n"
        return f"{doc}typedef uint{type_.width}_t {name};\n{macros}"

    def set_value(self, type_: Type, value: int) -> str:
        """Write the initialiser of a set."""
        return row(row(*(f"UINT64_C({word:#x})" for word in set_words(type_, value))))

    def _macro(self, type_: Type, member: Member) -> str:
        value = f"({integer(member.value)})"
        if type_.kind == "bits":
            value = f"UINT{type_.width}_C({member.value % (1 << type_.width):#x})"
        name = self._names.constant(type_.name, member.name)
        return f"{_above(member.doc)}#define {name} {value}\n"

    def _accessors(self, index: Index) -> Iterator[Accessor]:
        constant, name = self._names.constant("INDEX", index.name), index.name.lower()
        yield Accessor(name, self._names.type(index.type), constant, None, index)
        for field in index.type.fields:
            field_name = f"{name}_{field.name.lower()}"
            yield Accessor(field_name, self._names.type(field.type), constant, field, index)


def _enumerator(number: int) -> str:
    return "INT32_MIN" if number == -(1 << 31) else str(number)


def _above(doc: str, indent: str = "") -> str:
    return f"{indent}/* {comment(doc)} */\n" if doc else ""
