"""Values of the declared and built-in types: reading one from YAML, and spelling one in a message.

Every value is a signed 64-bit integer, and its type says what it means.
"""

from __future__ import annotations

from functools import cache

from ..model.database import Field, Type
from . import expect
from .expect import Reader
from .nodes import Mapping, Node, Scalar


def wrap(number: int) -> int:
    """Reduce to signed 64 bits."""
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)


def bounds(type_: Type, width: int = 0) -> tuple[int, int]:
    """Return the least and greatest number that a type holds, or `width` bits of it."""
    width = width or type_.width
    if type_.signed:
        return -(1 << width - 1), (1 << width - 1) - 1
    return 0, (1 << width) - 1


@cache
def members_of(type_: Type) -> dict[str, int]:
    return {member.name: member.value for member in type_.members}


@cache
def fields_of(type_: Type) -> dict[str, Field]:
    return {field.name: field for field in type_.fields}


def extract(packed: int, field: Field) -> int:
    bits = (packed >> field.offset) & ((1 << field.width) - 1)
    is_negative = field.type.signed and bits >> (field.width - 1)
    return wrap(bits - (1 << field.width) if is_negative else bits)


def read_value(reader: Reader, node: Node, type_: Type, width: int = 0) -> int:
    """Read a value of a type that needs no intrinsic to make sense, in at most `width` bits."""
    if type_.kind == "bool":
        return int(expect.boolean(node))
    if type_.kind == "enum":
        return _member(reader, node, type_)
    if type_.kind == "bits":
        return _mask(reader, node, type_)
    if type_.kind == "fields" and isinstance(node, Mapping):
        return _packed(reader, node, type_)
    return wrap(expect.integer(node, *bounds(type_, width)))


def _member(reader: Reader, node: Node, type_: Type) -> int:
    members = members_of(type_)
    if isinstance(node, Scalar) and node.text in members:
        return members[node.text]
    raise reader.unknown(node, "member", members, f"of '{type_.name}'")


def _mask(reader: Reader, node: Node, type_: Type) -> int:
    if isinstance(node, Scalar) and node.text == "0":
        return 0
    mask = 0
    for item in expect.items(node, f"a list of members of '{type_.name}'"):
        mask |= _member(reader, item, type_)
    return mask


def _packed(reader: Reader, node: Mapping, type_: Type) -> int:
    packed = 0
    for key, value in node.pairs():
        field = fields_of(type_).get(key.text)
        if field is None:
            raise reader.unknown(key, "field", fields_of(type_), f"of '{type_.name}'")
        bits = read_value(reader, value, field.type, field.width)
        packed |= (bits & ((1 << field.width) - 1)) << field.offset
    return wrap(packed)


@cache
def _printed_names(type_: Type) -> dict[int, str]:
    """Of two members with one number, the name first in byte order is printed."""
    return {value: name for name, value in sorted(members_of(type_).items(), reverse=True)}


def spell(type_: Type, value: int) -> str:
    """Write a value as the definitions would."""
    if type_.kind == "bool":
        return "true" if value else "false"
    if type_.kind == "enum":
        return _printed_names(type_).get(value, str(value))
    if type_.kind == "bits":
        names = [m.name for m in type_.members if m.value and value & m.value == m.value]
        return f"[{', '.join(names)}]"
    return str(value)
