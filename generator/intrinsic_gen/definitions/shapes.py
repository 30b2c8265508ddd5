"""Reads the shapes of sources and results, and ties them together once all layers are joined."""

from __future__ import annotations

from collections.abc import Hashable

from ..declarations.value_types import bit_sizes, components
from ..declarations.vocabulary import FactValue, Vocabulary, stated
from ..model.database import Operand
from ..model.limits import MAX_OPERANDS
from ..reading import expect
from ..reading.diagnostics import Mistake
from ..reading.hints import Neighbours, is_slip
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from .operand_types import OperandTypes, TypeText, Variable, is_type_name

# Shorter names are one letter apart by design: x and y, lo and hi.
_SHORTEST_CONFUSABLE_ROLE = 4


# An operand that may name sources or type variables which only another layer has: the operand so
# far, its key, its `bit_size_of`, its facts if any of them names a source, and its type. A plain
# tuple is quickest to make.
OperandText = tuple[Operand, Scalar, Node | None, dict[str, FactValue] | None, TypeText | None]


class Operands:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._reader = vocabulary.reader
        # A database has few distinct shapes, written many times.
        self._known: dict[tuple[str, str, Hashable], Operand] = {}
        self.types = OperandTypes(vocabulary.reader, vocabulary.value_types)
        self._near_roles: dict[str, str | None] = {}
        self._roles = Neighbours(vocabulary.roles.keys)

    def read_item(self, item: Node, kind: str) -> OperandText:
        """Read one `name: shape` of a list. `kind` is `source` or `result`."""
        key, shape = expect.pair(item)
        return self.read(key, shape, kind)

    def read(self, key: Scalar, shape: Node, kind: str) -> OperandText:
        wording = _wording(shape)
        known = self._known.get((key.text, kind, wording))
        if known:
            return known, key, None, None, None
        attempt = self._reader.report.attempt()
        text = self._read_afresh(key, shape, kind)
        if wording and not attempt.failed and not any(text[2:]):
            self._known[key.text, kind, wording] = text[0]
        return text

    def _read_afresh(self, key: Scalar, shape: Node, kind: str) -> OperandText:
        if isinstance(shape, Mapping):
            values = self._reader.record(shape, kind)
        else:
            values = {"type" if is_type_name(shape) else "components": shape}
        bit_size_of = values.get("bit_size_of")
        if bit_size_of and "bit_sizes" in values:
            raise Mistake(bit_size_of, "a shape has 'bit_sizes' or 'bit_size_of', not both")
        facts = self._vocabulary.source_defaults
        if "facts" in values:
            facts = facts | stated(self._vocabulary.read_facts(values["facts"], of_source=True))
        settled = sorted((name, value) for name, value in facts.items() if isinstance(value, int))
        operand = Operand(
            name=expect.name(key),
            components=components(values["components"]) if "components" in values else "any",
            bit_sizes=bit_sizes(values.get("bit_sizes")),
            optional="optional" in values and expect.boolean(values["optional"]),
            repeated="count" in values and bool(expect.one_of(values["count"], "any")),
            facts=tuple(settled),
            doc=expect.prose(values.get("doc")),
        )
        unsettled = facts if len(settled) < len(facts) else None
        return operand, key, bit_size_of, unsettled, self.types.read(shape, values)

    def positions(self, texts: list[OperandText], kind: str) -> dict[str, int]:
        """Check an intrinsic's whole list of sources or results, and return where each stands."""
        positions: dict[str, int] = {}
        repeated = None
        for operand, key, _, _, _ in texts:
            if operand.name in positions:
                first = texts[positions[operand.name]][1]
                message = f"two {kind}s are named '{operand.name}'"
                raise Mistake(key, message, (first, "the first is here"))
            if repeated:
                message = f"only the last {kind} may say 'count: any'"
                raise Mistake(repeated, message, (key, f"this {kind} follows it"))
            if len(positions) == MAX_OPERANDS:
                message = f"an intrinsic has more than the limit of {MAX_OPERANDS} {kind}s"
                raise Mistake(key, message)
            positions[operand.name] = len(positions)
            repeated = key if operand.repeated else None
        return positions

    def warn_of_near_roles(self, texts: list[OperandText], positions: dict[str, int]) -> None:
        for _, key, _, _, _ in texts:
            name = key.text
            if name not in self._near_roles:
                self._near_roles[name] = self._near_role(name)
            if (role := self._near_roles[name]) and role not in positions:
                advice = f"did you mean '{role}'? If not, list it in 'roles' too"
                message = f"source '{name}' is not a role, so tables miss it; {advice}"
                self._reader.report.warn(key, message)

    def _near_role(self, name: str) -> str | None:
        if name in self._vocabulary.roles.keys or name[-1].isdigit():  # `value2` is meant.
            return None
        for role in self._roles.of(name):
            is_short = len(role) < _SHORTEST_CONFUSABLE_ROLE
            if role.lower() == name.lower() or (not is_short and is_slip(name, role)):
                return role
        return None

    def link(
        self,
        texts: list[OperandText],
        sources: dict[str, int],
        variables: dict[str, Variable],
        are_sources: bool,
    ) -> tuple[Operand, ...]:
        """Replace the names of sources by positions, and those of types by what they allow."""
        linked: list[Operand] = []
        for operand, _, bit_size_of, facts, type_text in texts:
            if type_text:
                operand = self.types.apply(operand, type_text, variables)
            if bit_size_of:
                position = self.source_position(bit_size_of, sources)
                if are_sources and position == len(linked):
                    raise Mistake(bit_size_of, "a source cannot take its bit size from itself")
                operand = operand._replace(bit_size_of=position)
            if facts:
                settled = self.settle(facts, sources, self._vocabulary.source_defaults)
                operand = operand._replace(facts=tuple(settled.items()))
            linked.append(operand)
        return tuple(linked)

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


def _wording(shape: Node) -> Hashable:
    """Return what a shape says, without where; or None if it is too intricate to be worth it."""
    if isinstance(shape, Scalar):
        return shape.text
    if not isinstance(shape, Mapping):
        return None
    words: list[Hashable] = []
    for child in shape.children:
        if isinstance(child, Scalar):
            words.append(child.text)
        elif isinstance(child, Sequence):
            words.append(len(child.items))
            for item in child.items:
                if not isinstance(item, Scalar):
                    return None
                words.append(item.text)
        else:
            return None
    return tuple(words)
