"""An intrinsic's indices: their own defaults, their slots, and their places among the sources."""

from __future__ import annotations

from typing import NamedTuple

from ..declarations.vocabulary import Vocabulary
from ..model.database import Index, IndexUse, Intrinsic
from ..model.limits import MAX_OPERANDS
from ..reading import expect
from ..reading.diagnostics import Mistake, listed, quoted
from ..reading.expect import Reader
from ..reading.literals import read_elements
from ..reading.nodes import Mapping, Node


class IndexText(NamedTuple):
    """An item of `indices`."""

    definition: Index
    key: Node
    defaults: tuple[int, ...] | None = None


def read_index(vocabulary: Vocabulary, item: Node) -> IndexText:
    if not isinstance(item, Mapping):
        return IndexText(vocabulary.indices.lookup(item), item)
    key, body = expect.pair(item)
    index, reader = vocabulary.indices.lookup(key), vocabulary.reader
    node = reader.record(body, "index_use", key)["default"]
    return IndexText(index, key, read_elements(reader, node, index.type, index.count))


def merge_defaults(texts: list[IndexText], own: list[IndexText]) -> list[IndexText]:
    """Let a layer's `own` items give defaults to inherited indices, which keep their places."""
    inherited = {text.definition for text in texts if text not in own}
    newer = {
        text.definition: text for text in own if text.defaults and text.definition in inherited
    }
    return [newer.get(text.definition, text) for text in texts if text not in newer.values()]


def lay_out(texts: list[IndexText], removed: dict[str, Node]) -> tuple[IndexUse, ...]:
    uses, slot = [], 0
    seen: dict[Index, Node] = {}
    for index, node, defaults in texts:
        if index.name in removed:
            message = f"index '{index.name}' is listed here, but 'revise' removes it"
            raise Mistake(node, message, (removed[index.name], "it is removed here"))
        if index in seen:
            advice = "for two values, declare two indices, or one with 'count: 2'"
            message = f"index '{index.name}' is listed twice; {advice}"
            raise Mistake(node, message, (seen[index], "first here"))
        seen[index] = node
        uses.append(IndexUse(index, slot, defaults or index.defaults))
        slot += index.words
        if slot > MAX_OPERANDS:
            raise Mistake(
                node, f"an intrinsic has more than the limit of {MAX_OPERANDS} index words"
            )
    return tuple(uses)


def interleave(reader: Reader, order: list[Node], intrinsic: Intrinsic) -> tuple[int, ...]:
    """Give each index's position, unless all are last. What `order` leaves out follows it."""
    sources = [source.name for source in intrinsic.srcs]
    indices = [use.definition.name for use in intrinsic.indices]
    known, positions = [*sources, *indices], []
    for position, node in enumerate(order):
        name = expect.text(node, "a name")
        if name not in known:
            raise reader.unknown(node, "source or index", known)
        if sources[:1] == [name]:
            del sources[0]
        elif indices[:1] == [name]:
            del indices[0]
            positions.append(position)
        else:
            expected = listed(map(quoted, [*sources[:1], *indices[:1]]), last="or") or "no more"
            rule = "'order' only interleaves, so sources keep their own order, and so do indices"
            raise Mistake(node, f"expected {expected} here: {rule}")
    positions += range(len(known) - len(indices), len(known))
    return () if min(positions, default=len(known)) >= len(intrinsic.srcs) else tuple(positions)
