"""How C spells names, types, numbers, strings and comments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ...model.database import SCALAR_TYPES, Context, Database, Type
from ...model.spelling import printed_members
from ..common.columns import labelled_rows
from ..common.prose import Label, one_line, private_names, rows

_INT_RANGE = range(-(1 << 31), 1 << 31)
_BREAKS_COMMENT = re.compile(r"\*(?=/)|/(?=\*)|\?(?=\?)")
_COMMENT = re.compile(r"(?ms)^ */\*(?>.*?\*/)\n| */\*.*?\*/")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]|\?(?=\?)')
EMPTY_ROW = "{0}"
MAX_STRING = 4095
"""The longest string literal that C11 promises."""


def comment(text: str) -> str:
    """Make a user's text safe inside `/* */`, on one line."""
    return _BREAKS_COMMENT.sub(r"\g<0> ", one_line(text))


def without_comments(code: str) -> str:
    """Remove comments, and the lines that hold nothing else. No string in `code` may hold one."""
    return _COMMENT.sub("", code)


def string(text: bytes) -> str:
    """Write a string literal."""
    escaped = _NEEDS_ESCAPE.sub(lambda match: b"\\%03o" % match[0][0], text)
    return f'"{escaped.decode()}"'


def integer(value: int) -> str:
    """Write a signed 64-bit number."""
    if value == -(1 << 63):
        return "INT64_MIN"
    return str(value) if abs(value) in _INT_RANGE else f"INT64_C({value})"


def numbers(values: Sequence[object]) -> str:
    """Write the lines of an array's initialiser. C has no empty array, so none gives one 0."""
    return rows(values or [0])


def row(*fields: object) -> str:
    """Write the initialiser of a struct."""
    return f"{{{', '.join(map(str, fields))}}}"


def noted_rows(rows: Iterable[str], notes: Iterable[str]) -> str:
    """Write the lines of an array of structs, each with a comment that says what it is for."""
    lines = [f"    {each}, /* {note} */" for each, note in zip(rows, notes, strict=True)]
    return "\n".join(lines) or f"    {EMPTY_ROW},"


def by_opcode_rows(database: Database, cells: Sequence[object]) -> str:
    """Write the initialiser of an array with a number for each opcode."""
    return labelled_rows(database, cells, "    %s, /* %s */")


def printf_hole(code: str, is_number: bool) -> tuple[str, str]:
    """Give the placeholder and the argument of a value in a fault's words."""
    return ('%" PRId64 "', f"(int64_t){code}") if is_number else ("%s", code)


def uint_for(largest: int) -> str:
    """Give the smallest unsigned type that holds `largest`."""
    return next(f"uint{bits}_t" for bits in (8, 16, 32, 64) if largest < 1 << bits)


def is_c_enum(type_: Type) -> bool:
    """Tell whether a type can be a C enum, whose members are `int`s below the sentinel."""
    return type_.kind == "enum" and all(member.value in _INT_RANGE[:-1] for member in type_.members)


class Names:
    """The C names of one database's definitions. `model.identifiers` lists them to find clashes."""

    def __init__(self, database: Database) -> None:
        self.lower = f"{database.prefix}_"
        self.upper = self.lower.upper()
        self.ops = {op.number: f"{self.upper}OP_{op.name.upper()}" for op in database.intrinsics}
        # The further built-in types come last, so that using one moves no other's handle.
        reflected = (*SCALAR_TYPES, *database.types, *database.further_scalar_types)
        self.handles = {type_: n for n, type_ in enumerate(reflected, 1)}
        """The number by which the reflection functions know each type."""
        self.classes = database.classes
        self.private = private_names(self._private)
        """Names what only the source file sees."""

    def _private(self, label: Label) -> str:
        """A name that does not start with the prefix cannot be one of the interface's."""
        name = "_".join(label).lower()
        return f"own_{name}" if name.startswith(self.lower) else name

    def constant(self, group: str, name: str) -> str:
        """Name a member of a group: `constant("FLAG", "pure")`."""
        return f"{self.upper}{group}_{name}".upper()

    def context(self, value: Context) -> str:
        """Name the position of a context value."""
        return self.constant("SRC_CONTEXT" if value.of_source else "CONTEXT", value.name)

    def type(self, type_: Type) -> str:
        """Name the C type of a value."""
        if type_.kind == "integer":
            return f"{type_.name}_t"
        if type_.kind == "float":
            return "float" if type_.width == 32 else "double"
        fixed = {"bool": "bool", "condition": "bool", "source": "int"}
        if type_.kind == "intrinsic":
            return f"{self.lower}op"
        return fixed.get(type_.kind) or f"{self.lower}{type_.name.lower()}_t"

    def absent(self, type_: Type) -> str:
        """Give the value that stands for no answer."""
        if type_.kind == "enum":
            return self.constant("NO", type_.name)
        return {"source": "-1", "intrinsic": f"{self.upper}OP_INVALID"}.get(type_.kind, "0")

    def value(self, type_: Type, value: int) -> str:
        """Write a constant, by name if it has one."""
        if type_.kind in {"bool", "condition"}:
            return "true" if value else "false"
        if type_.kind == "intrinsic":
            return self.ops[value]
        member = printed_members(type_).get(value)
        return self.constant(type_.name, member.name) if member else integer(value)
