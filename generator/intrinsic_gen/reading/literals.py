"""Reads a value of a declared or built-in type from YAML."""

from __future__ import annotations

import re

from ..model import floats
from ..model.database import Type
from ..model.values import bounds, fields_of, members_of, set_of, wrap
from . import expect
from .diagnostics import Abandoned, Mistake
from .expect import Reader
from .nodes import Mapping, Node, Scalar, Sequence

DECIMAL = re.compile(r"[-+]?(\d{1,400}\.?\d{0,400}|\.\d{1,400})([eE][-+]?\d{1,4})?", re.ASCII)
_NOT_FINITE = re.compile(r"([-+]?)\.?(inf|nan)", re.IGNORECASE | re.ASCII)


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
    if type_.kind == "float":
        return _float(node, type_)
    if type_.element:
        return _set(reader, node, type_, type_.element)
    return wrap(expect.integer(node, *bounds(type_, width)))


def read_elements(reader: Reader, node: Node, type_: Type, count: int | None) -> tuple[int, ...]:
    """Read an index's value. An array takes a list, or one value for all its elements."""
    if not count or not isinstance(node, Sequence) or _is_one_mask(node, type_):
        return (read_value(reader, node, type_),) * (count or 1)
    if len(node.items) != count:
        message = f"the array has {count} elements, but this list has {len(node.items)}"
        raise Mistake(node, f"{message}; give one value for each, or one for all")
    return tuple(read_value(reader, item, type_) for item in node.items)


def _is_one_mask(node: Sequence, type_: Type) -> bool:
    return type_.kind == "bits" and not any(isinstance(item, Sequence) for item in node.items)


def _float(node: Node, type_: Type) -> int:
    text = expect.text(node, "a number")
    if special := _NOT_FINITE.fullmatch(text):
        return floats.bits_of(type_, float(special[1] + special[2]))
    if not DECIMAL.fullmatch(text):
        raise expect.unexpected(node, "a decimal number, 'inf' or 'nan'")
    try:
        return floats.from_decimal(type_, text)
    except OverflowError:
        raise Mistake(node, f"{text} is out of range for '{type_.name}'") from None


def _set(reader: Reader, node: Node, type_: Type, element: Type) -> int:
    items = expect.items(node, f"a list of members of '{element.name}'")
    return set_of(type_, [_member(reader, item, element) for item in items])


def _member(reader: Reader, node: Node, type_: Type) -> int:
    members = members_of(type_)
    if isinstance(node, Scalar) and node.text in members:
        return members[node.text]
    raise unknown_member(reader, node, type_)


def unknown_member(reader: Reader, node: Node, type_: Type) -> Abandoned:
    """Return the problem, and say how to add a member to a type that another file defines."""
    problem = reader.unknown(node, "member", members_of(type_), f"of '{type_.name}'")
    if isinstance(node, Scalar) and type_.place and type_.place.path != node.place.file.path:
        members = f"[{node.text}]" if type_.kind == "enum" else f"{{{node.text}: MASK}}"
        extension = f"extend: {{types: {{{type_.name}: {{{type_.kind}: {members}}}}}}}"
        if node.text.isidentifier():
            problem.noting((node.place.file, f"if it is a new member, add it with: {extension}"))
    return problem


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
