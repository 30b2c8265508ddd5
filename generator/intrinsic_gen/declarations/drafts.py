"""An intrinsic that is named but not yet read, and the other names that its layers give it."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model.database import Membership
from ..model.limits import MAX_NAME_LENGTH
from ..reading import expect
from ..reading.diagnostics import Mistake, Note, quoted
from ..reading.hints import pasted_in_scalar
from ..reading.nodes import Node, Scalar, scalar_at

SPELLING = "{spelling}"
_PLACEHOLDER = re.compile(r"\{(member|variant)\}")


class LayerText(NamedTuple):
    """One mapping that contributes to an intrinsic, not yet read."""

    key: Scalar
    values: dict[str, Node]
    is_sound: bool
    replaces: bool = False
    """It is a revision: a list in it replaces the inherited one, unless it has `...`."""


class Draft(NamedTuple):
    """An intrinsic that has a name, and layers from the most general to the most particular."""

    name: str
    key: Scalar
    layers: tuple[LayerText, ...]
    membership: Membership | None = None

    def origin(self) -> list[Note]:
        """Return the note on the family that it came through, if any."""
        if not self.membership:
            return []
        family, member, variant = self.membership
        text = f"'{self.name}' is member '{member}' of family '{family.name}', in this variant"
        return [(self.layers[0].key, f"{text}, '{variant}'")]

    def spelling(self) -> Scalar | None:
        node = _last(self.layers, "spelling")
        return self._outside_name(node) if node else None

    def aliases(self) -> list[Scalar]:
        nodes: list[Node] = []
        for layer in self.layers:
            if "aliases" in layer.values:
                inherited = [] if layer.replaces else nodes
                nodes = inherited + expect.one_or_more(layer.values["aliases"])
        return [self._outside_name(node) for node in nodes]

    def _outside_name(self, node: Node) -> Scalar:
        text = expect.text(node)
        name = scalar_at(node, _fill(text, self.membership) if self.membership else text)
        if not name.text or not name.text.isprintable() or " " in name.text:
            raise pasted_in_scalar(name) or expect.unexpected(node, "a name without spaces")
        if len(name.text.encode()) > MAX_NAME_LENGTH:
            raise Mistake(node, f"this name is longer than the limit of {MAX_NAME_LENGTH} bytes")
        return name


def member_draft(layers: tuple[LayerText, ...], membership: Membership) -> Draft:
    """Name one variant of a family's member, by the last pattern that its layers have."""
    key, node = layers[1].key, _last(layers, "name")
    if node is None:
        return Draft(expect.name(key), key, layers, membership)
    pattern = expect.text(node)
    if SPELLING in pattern and (spelling := Draft("", key, layers, membership).spelling()):
        pattern = pattern.replace(SPELLING, re.sub(r"\W", "_", spelling.text, flags=re.ASCII))
    if odd := re.search(r"\{.*?\}|[^\w]", _PLACEHOLDER.sub("", pattern), re.ASCII):
        advice = "a pattern may use {member}, {variant}, and {spelling} if there is one"
        raise Mistake(node, f"{quoted(odd.group())} cannot be in a name; {advice}")
    try:
        name = expect.name(scalar_at(key, _fill(pattern, membership)))
    except Mistake as mistake:
        raise mistake.noting((node, "the name comes from this pattern")) from None
    return Draft(name, key, layers, membership)


def _last(layers: tuple[LayerText, ...], key: str) -> Node | None:
    for layer in reversed(layers):
        if key in layer.values:
            return layer.values[key]
    return None


def _fill(pattern: str, membership: Membership) -> str:
    return _PLACEHOLDER.sub(lambda match: str(getattr(membership, match[1])), pattern)
