"""Reads the shapes of sources and results, and ties them together once all layers are joined."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from . import schema
from .diagnostics import Mistake
from .hints import is_slip
from .limits import MAX_OPERANDS, MAX_WIDTH
from .model import Operand
from .nodes import Mapping, Node, Scalar
from .vocabulary import FactValue, Vocabulary

Components = int | Literal["vec", "any"]

# Shorter names are one letter apart by design: x and y, lo and hi.
_SHORTEST_CONFUSABLE_ROLE = 4


class OperandText(NamedTuple):
    """An operand that may name sources which only another layer has."""

    operand: Operand
    key: Node
    bit_size_of: Node | None = None
    facts: dict[str, FactValue] | None = None  # Only if one of them names a source.


class Operands:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._reader = vocabulary.reader
        self._components: dict[str, Components] = {"vec": "vec", "any": "any"}
        self._bit_sizes: dict[str, int] = {}
        self._good_names: set[str] = set()
        self._near_roles: dict[str, str | None] = {}

    def read_item(self, item: Node, kind: str) -> OperandText:
        """Read one `name: shape` of a list. `kind` is `source` or `result`."""
        key, shape = schema.pair(item)
        if key.text not in self._good_names:
            self._good_names.add(schema.name(key))
        return self.read(key.text, key, shape, kind)

    def read(self, name: str, key: Node, shape: Node, kind: str) -> OperandText:
        facts = self._vocabulary.source_defaults
        bit_size_of = None
        if isinstance(shape, Mapping):
            values = self._reader.record(shape, kind)
            bit_size_of = values.get("bit_size_of")
            if bit_size_of and "bit_sizes" in values:
                raise Mistake(bit_size_of, "a shape has 'bit_sizes' or 'bit_size_of', not both")
            if "facts" in values:
                facts = facts | self._vocabulary.read_facts(values["facts"], of_source=True)
            operand = self._operand(name, values)
        else:
            operand = Operand(name, self._read_components(shape))
        if not facts:
            return OperandText(operand, key, bit_size_of)
        settled = sorted((name, value) for name, value in facts.items() if isinstance(value, int))
        unsettled = facts if len(settled) < len(facts) else None
        return OperandText(operand._replace(facts=tuple(settled)), key, bit_size_of, unsettled)

    def _operand(self, name: str, values: dict[str, Node]) -> Operand:
        return Operand(
            name,
            self._read_components(values["components"]) if "components" in values else "any",
            self._read_bit_sizes(values["bit_sizes"]) if "bit_sizes" in values else (),
            None,
            "optional" in values and schema.boolean(values["optional"]),
            "count" in values and schema.keyword(values["count"], "any"),
        )

    def _read_components(self, node: Node) -> Components:
        wanted = "a component count, 'vec' or 'any'"
        text = schema.text(node, wanted)
        if text not in self._components:
            if schema.parse_number(text) is None:
                raise schema.unexpected(node, wanted)
            self._components[text] = schema.integer(node, 1, MAX_WIDTH)
        return self._components[text]

    def _read_bit_sizes(self, node: Node) -> tuple[int, ...]:
        sizes = set()
        for item in schema.items(node):
            text = schema.text(item, "a number")
            if text not in self._bit_sizes:
                self._bit_sizes[text] = schema.integer(item, 1, MAX_WIDTH)
            sizes.add(self._bit_sizes[text])
        return tuple(sorted(sizes))

    def positions(self, texts: Sequence[OperandText], kind: str) -> dict[str, int]:
        """Check an intrinsic's whole list of sources or results, and return where each stands."""
        if len(texts) > MAX_OPERANDS:
            message = f"an intrinsic has more than the limit of {MAX_OPERANDS} {kind}s"
            raise Mistake(texts[MAX_OPERANDS].key, message)
        positions: dict[str, int] = {}
        for position, (operand, key, _, _) in enumerate(texts):
            if operand.name in positions:
                first = (texts[positions[operand.name]].key, "the first is here")
                raise Mistake(key, f"two {kind}s are named '{operand.name}'", first)
            if operand.repeated and position < len(texts) - 1:
                later = (texts[position + 1].key, f"this {kind} follows it")
                raise Mistake(key, f"only the last {kind} may say 'count: any'", later)
            positions[operand.name] = position
        return positions

    def warn_of_near_roles(self, texts: Sequence[OperandText], positions: dict[str, int]) -> None:
        for text in texts:
            name = text.operand.name
            if name not in self._near_roles:
                self._near_roles[name] = self._near_role(name)
            if (role := self._near_roles[name]) and role not in positions:
                message = (
                    f"source '{name}' is not a role, so tables miss it; did you mean '{role}'?"
                )
                message += " If not, list it in 'roles' too"
                self._reader.report.add(Mistake(text.key, message, severity="warning"))

    def _near_role(self, name: str) -> str | None:
        roles = self._vocabulary.roles.keys
        if name in roles or name[-1].isdigit():  # `value2` is meant.
            return None
        for role in roles:
            is_short = len(role) < _SHORTEST_CONFUSABLE_ROLE
            if role.lower() == name.lower() or (not is_short and is_slip(name, role)):
                return role
        return None

    def link(self, text: OperandText, sources: dict[str, int], own: int | None) -> Operand:
        """Replace the names of sources by positions. `own` is the operand's, if it is a source."""
        operand = text.operand
        if text.bit_size_of:
            position = self.source_position(text.bit_size_of, sources)
            if position == own:
                raise Mistake(text.bit_size_of, "a source cannot take its bit size from itself")
            operand = operand._replace(bit_size_of=position)
        if text.facts:
            facts = self.settle(text.facts, sources, self._vocabulary.source_defaults)
            operand = operand._replace(facts=tuple(facts.items()))
        return operand

    def settle(
        self, facts: dict[str, FactValue], sources: dict[str, int], defaults: dict[str, FactValue]
    ) -> dict[str, int]:
        """Sort facts, and turn sources into positions. A default needs its source to be there."""
        settled = {}
        for name, value in sorted(facts.items()):
            if not isinstance(value, Scalar):
                settled[name] = value
            elif value.text in sources or value is not defaults.get(name):
                settled[name] = self.source_position(value, sources)
        return settled

    def source_position(self, node: Node, sources: dict[str, int]) -> int:
        if isinstance(node, Scalar) and node.text in sources:
            return sources[node.text]
        raise self._reader.unknown(node, "source", sources)
