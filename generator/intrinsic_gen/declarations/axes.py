"""A family's axes: the combinations of their values, and the placeholders that each one fills."""

from __future__ import annotations

import re
from itertools import product
from math import prod
from typing import NamedTuple

from ..model.limits import MAX_INTRINSICS
from ..reading import expect
from ..reading.diagnostics import Mistake, listed, quoted
from ..reading.expect import Reader
from ..reading.nodes import Mapping, Node, Scalar, Sequence, mapping_at, scalar_at
from .drafts import SPELLING
from .namespace import Namespace

_PLACEHOLDER = re.compile(r"\{(\w+(?:\.\w+)?)\}", re.ASCII)
_GIVEN = ("member", "variant", "value", "spelling")
# Under these keys, braces that hold no placeholder are the author's own text.
_PROSE = ("doc", "notes", "because", "waive")

Placeholders = dict[str, Node]


class Combination(NamedTuple):
    """One value of each axis, which makes a variant."""

    key: Scalar
    placeholders: Placeholders


def combinations(reader: Reader, family: Scalar, axes: Node | None) -> list[Combination]:
    """Give them with the last axis running fastest. No axes have one, named after the family."""
    values = [_axis(reader, key, body) for key, body in expect.pairs(axes)]
    if not values:
        return [Combination(family, {})]
    if prod(map(len, values)) > MAX_INTRINSICS:
        limit = f"the limit of {MAX_INTRINSICS:,} intrinsics"
        raise Mistake(axes or family, f"these axes have more combinations than {limit}")
    return [
        Combination(
            scalar_at(chosen[0].key, "_".join(each.key.text for each in chosen)),
            {name: node for each in chosen for name, node in each.placeholders.items()},
        )
        for chosen in product(*values)
    ]


def _axis(reader: Reader, key: Scalar, body: Node) -> list[Combination]:
    axis = expect.name(key)
    if axis in _GIVEN:
        raise Mistake(key, f"{{{axis}}} is a placeholder already; give the axis another name")
    names = Namespace[None]("value", reader, f"of axis '{axis}'")
    values = []
    for item in expect.items(body):
        value, attributes = expect.pair(item) if isinstance(item, Mapping) else (item, None)
        name = scalar_at(value, names.declare(value, digit_first=True))
        values.append(Combination(name, {axis: name} | with_prefix(axis, attributes)))
    if not values:
        raise Mistake(key, f"axis '{axis}' has no values, so the family would have no intrinsics")
    return values


def with_prefix(prefix: str, attributes: Node | None) -> Placeholders:
    return {f"{prefix}.{expect.name(key)}": value for key, value in expect.pairs(attributes)}


def filled(node: Node, placeholders: Placeholders, is_prose: bool = False) -> Node:
    """Give a tree with its placeholders replaced. What has none is shared, not copied."""
    if isinstance(node, Scalar):
        return _filled_scalar(node, placeholders, is_prose) if "{" in node.text else node
    if isinstance(node, Sequence):
        copy = Sequence()
        copy.mark, copy.items = node.mark, [filled(n, placeholders, is_prose) for n in node.items]
        return node if copy.items == node.items else copy
    if not isinstance(node, Mapping):
        return node
    if (unquoted := _unquoted(node)) in placeholders:
        return placeholders[unquoted]
    pairs: dict[str, tuple[Scalar, Node]] = {}
    for key, value in node.pairs():
        name = expect.text(filled(key, placeholders), "a name")
        if name in pairs:
            raise Mistake(key, f"with its placeholders filled, {quoted(name)} is given twice")
        own_key = key if name == key.text else scalar_at(key, name)
        pairs[name] = own_key, filled(value, placeholders, is_prose or name in _PROSE)
    mapping = mapping_at(node, list(pairs.values()))
    return node if mapping.children == node.children else mapping


def _unquoted(node: Mapping) -> str:
    """Without quotes, YAML reads {T} as a mapping of one key that has no value."""
    return node.keys[0].text if len(node.values) == 1 and expect.is_empty(node.children[1]) else ""


def uses_value(node: Node) -> bool:
    """Tell whether a tree has the placeholder {value}, or one of its attributes."""
    if isinstance(node, Mapping):
        return _unquoted(node).partition(".")[0] == "value" or any(map(uses_value, node.children))
    if isinstance(node, Sequence):
        return any(map(uses_value, node.items))
    return isinstance(node, Scalar) and ("{value}" in node.text or "{value." in node.text)


def filled_values(values: dict[str, Node], placeholders: Placeholders) -> dict[str, Node]:
    """Fill in a layer, all but the {spelling} of its name, which needs every layer."""

    def fill(key: str, node: Node) -> Node:
        kept: Placeholders = {"spelling": scalar_at(node, SPELLING)} if key == "name" else {}
        return filled(node, placeholders | kept, key in _PROSE)

    return {key: fill(key, node) for key, node in values.items()}


def _filled_scalar(node: Scalar, placeholders: Placeholders, is_prose: bool) -> Node:
    # A lone placeholder may stand for a list or a mapping, and a mistake in it is shown there.
    if (whole := _PLACEHOLDER.fullmatch(node.text)) and whole[1] in placeholders:
        return placeholders[whole[1]]

    def replacement(match: re.Match[str]) -> str:
        if match[1] in placeholders:
            return expect.text(placeholders[match[1]], f"text, since {match[0]} stands within text")
        if is_prose:
            return match[0]
        known = listed(f"{{{name}}}" for name in placeholders)
        message = f"nothing fills the placeholder {match[0]}; here there are {known}"
        raise Mistake(node.place_within(match.start()), message)

    return scalar_at(node, _PLACEHOLDER.sub(replacement, node.text))
