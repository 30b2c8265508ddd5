"""Reads one YAML file into nodes.

The nodes are built from the C parser's events, without recursion. PyYAML's own composer is slower,
crashes on deep nesting, is silent about repeated keys and lets a few aliases stand for millions of
nodes. An alias here shares its node, but counts towards the limits as a copy.
"""

from __future__ import annotations

import io
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import yaml

from ..model.limits import MAX_ALIASED_CHARACTERS, MAX_NODES, MAX_YAML_DEPTH
from .decoding import forbidden_character, read_text
from .diagnostics import Abandoned, Mistake, Report, quoted
from .expect import is_empty
from .hints import ODD_SPACE, pasted_in_scalar
from .nodes import File, Mapping, Node, Refused, Scalar, Sequence, place_of
from .yaml_errors import comma_in_braces, explain_syntax_error

Event = Any  # PyYAML's stubs do not tell its events and marks apart.
# PyYAML can be built without its C parser; the other gives the same events, far more slowly.
_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COLON = re.compile(r"""['"]?\s*:""")


def load_file(file: File, report: Report) -> Node | None:
    """Return the file's document, or None if it has none. Raise if it cannot be read at all."""
    read_text(file)
    try:
        parser = _Parser(_Stream(file))
        return _Builder(file, report).build(parser.get_event)
    except yaml.MarkedYAMLError as error:
        marks: Event = error
        start = marks.context_mark and place_of(marks.context_mark)
        place = place_of(marks.problem_mark)
        raise explain_syntax_error(str(error.problem), place, error.context or "", start) from None
    except yaml.YAMLError:
        raise forbidden_character(file) from None
    except UnicodeDecodeError:  # A percent escape in a tag; PyYAML gives no place for it.
        raise Mistake(file, "YAML tags are not allowed") from None


def _is_followed_by_colon(key: Scalar) -> bool:
    end = key.mark.column + len(key.opening) + len(key.text)
    return bool(_COLON.match(key.place.line_text, end))


class _Stream(io.BytesIO):
    """The parser copies a stream's `name` into each mark, so every node knows its file for free."""

    name: Any

    def __init__(self, file: File) -> None:
        super().__init__(file.text.encode())
        self.name = file


class _Extent(NamedTuple):
    """How much a node stands for, with its aliases written out."""

    nodes: int
    characters: int
    depth: int


class _Builder:
    def __init__(self, file: File, report: Report) -> None:
        self._report = report
        self._has_odd_spaces = not file.text.isascii() and bool(ODD_SPACE.search(file.text))
        self._open_nodes: list[tuple[Event, list[Node]]] = []  # Each with its earlier siblings.
        self._anchors: dict[str, Node | None] = {}  # None while the node is still open.
        self._extents: dict[Node, _Extent] = {}
        self._characters = 0
        # Reported last, since a syntax error further on is likely to have the same cause.
        self._commas: list[Scalar] = []

    def build(self, next_event: Callable[[], Event]) -> Node | None:
        """Half of a large run is spent in this loop, so the usual events are handled in line."""
        starts = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
        scalar, mapping_end = yaml.ScalarEvent, yaml.MappingEndEvent
        sequence_end, stream_end = yaml.SequenceEndEvent, yaml.StreamEndEvent
        open_nodes = self._open_nodes
        children: list[Node] = []
        count = 0
        while True:
            event = next_event()
            kind = type(event)
            if kind is scalar:
                leaf = Scalar()
                leaf.text, leaf.mark = event.value, event.start_mark
                children.append(leaf)
                count += 1
                if event.anchor or event.tag or not event.value or count > MAX_NODES:
                    self._finish_unusual(event, children, count)
            elif kind in starts:
                open_nodes.append((event, children))
                children = []
                count += 1
                if event.anchor or count > MAX_NODES or len(open_nodes) > MAX_YAML_DEPTH:
                    self._check_size(event, count, len(open_nodes))
                    self._anchors[event.anchor] = None
            elif kind is mapping_end or kind is sequence_end:
                if kind is mapping_end:
                    node: Node = self._mapping(children)
                else:
                    node = sequence = Sequence()
                    sequence.items = children
                event, children = open_nodes.pop()
                node.mark = event.start_mark
                children.append(node)
                if event.anchor or event.tag:
                    self._finish_unusual(event, children, count)
            elif kind is stream_end:
                return children[0] if children else None
            else:
                count = self._other_event(event, children, count)

    def _other_event(self, event: Event, children: list[Node], count: int) -> int:
        """Handle an alias or the edge of a document, and return the new count of nodes."""
        kind = type(event)
        if kind is yaml.AliasEvent:
            node, extent = self._alias(event)
            count += extent.nodes
            self._check_size(event, count, len(self._open_nodes) + extent.depth)
            children.append(node)
        elif kind is yaml.DocumentEndEvent:
            for key in self._commas:
                self._report.add(comma_in_braces(key))
        elif children:
            raise Mistake(
                place_of(event.start_mark),
                "a second YAML document starts here; a file holds one, so move it to a file of "
                "its own and include that",
            )
        return count

    def _finish_unusual(self, event: Event, children: list[Node], count: int) -> None:
        """Deal with the newest child's tag, anchor or emptiness."""
        self._check_size(event, count, 0)
        node = children[-1]
        if event.tag:
            message = "YAML reads '!' as a tag, and tags are not allowed; to negate, write 'not'"
            self._report.add(Mistake(node, message + "; to keep it as text, quote the value"))
            children[-1] = Refused(node.mark)
        if event.anchor:
            self._anchors[event.anchor] = children[-1]
        elif is_empty(children[-1]) and len(children) >= 4 and len(children) % 2 == 0:
            self._rejoin_at_comma(children)

    def _rejoin_at_comma(self, children: list[Node]) -> None:
        """Drop a last key without a value, if it is only the tail of the value before it."""
        parent, key = self._open_nodes[-1][0], children[-2]
        in_braces = isinstance(parent, yaml.MappingStartEvent) and parent.flow_style
        if in_braces and isinstance(key, Scalar) and not _is_followed_by_colon(key):
            if not isinstance(children[-3], Refused):
                self._commas.append(key)
            children[-3:] = [Refused(children[-3].mark)]

    def _check_size(self, event: Event, count: int, depth: int) -> None:
        if depth > MAX_YAML_DEPTH:
            message = f"the YAML is nested deeper than the limit of {MAX_YAML_DEPTH}"
            raise Mistake(place_of(event.start_mark), message)
        if count > MAX_NODES:
            message = f"the file has more than the limit of {MAX_NODES:,} nodes, aliases included"
            raise Mistake(place_of(event.start_mark), message)

    def _alias(self, event: Event) -> tuple[Node, _Extent]:
        place, name = place_of(event.start_mark), quoted(event.anchor)
        if event.anchor not in self._anchors:
            advice = "quote the value if '*' is part of it"
            raise Mistake(place, f"no anchor named {name} comes before this alias; {advice}")
        node = self._anchors[event.anchor]
        if node is None:
            raise Mistake(place, f"the alias {name} is inside the node that it stands for")
        extent = self._extent(node)
        self._characters += extent.characters
        if self._characters > MAX_ALIASED_CHARACTERS:
            limit = MAX_ALIASED_CHARACTERS >> 20
            raise Mistake(place, f"aliases expand to more than the limit of {limit} MiB of text")
        return node, extent

    def _extent(self, node: Node) -> _Extent:
        if isinstance(node, Scalar):
            return _Extent(1, len(node.text), 0)
        if not isinstance(node, Mapping | Sequence):
            return _Extent(1, 0, 0)
        if node not in self._extents:
            below = node.items if isinstance(node, Sequence) else node.children
            parts = [self._extent(child) for child in below]
            self._extents[node] = _Extent(
                1 + sum(part.nodes for part in parts),
                sum(part.characters for part in parts),
                1 + max((part.depth for part in parts), default=0),
            )
        return self._extents[node]

    def _mapping(self, children: list[Any]) -> Mapping:
        mapping = Mapping()
        values = mapping.values = {}
        mapping.children = children
        rest = iter(children)
        try:
            for key in rest:
                values[key.text] = next(rest)
        except AttributeError:  # A key that is no scalar.
            return self._unusual_mapping(children)
        if 2 * len(values) < len(children) or "<<" in values or self._has_odd_spaces:
            return self._unusual_mapping(children)
        return mapping

    def _unusual_mapping(self, children: list[Node]) -> Mapping:
        """Build a mapping that may have merge keys, repeated keys or keys that are not text."""
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key, Refused):
                raise Abandoned
            if not isinstance(key, Scalar):
                raise Mistake(key, "a key must be text; quote it if the brackets are part of it")
            if ODD_SPACE.search(key.text) and (pasted := pasted_in_scalar(key)):
                # Most likely it indents the line, and the file's whole structure is misread.
                raise pasted
            if key.text in pairs:
                first = (pairs[key.text][0], "it is first given here")
                self._report.add(Mistake(key, f"{quoted(key.text)} is given twice", first))
            else:
                pairs[key.text] = key, value
        if "<<" in pairs:
            self._merge(pairs.pop("<<")[1], pairs)
        mapping = Mapping()
        mapping.values = {name: value for name, (_, value) in pairs.items()}
        mapping.children = [node for pair in pairs.values() for node in pair]
        return mapping

    @staticmethod
    def _merge(merged: Node, pairs: dict[str, tuple[Scalar, Node]]) -> None:
        for mapping in merged.items if isinstance(merged, Sequence) else [merged]:
            if not isinstance(mapping, Mapping):
                raise Mistake(mapping, "'<<' merges a mapping, or a list of mappings")
            for key, value in mapping.pairs():
                pairs.setdefault(key.text, (key, value))
