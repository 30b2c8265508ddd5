"""Joins each intrinsic's layers and extensions into one definition."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import pairwise
from operator import attrgetter

from ..declarations.drafts import Draft, LayerText
from ..declarations.extend import Bodies, Extensions
from ..declarations.families import Expansion
from ..declarations.revise import Revisions
from ..declarations.vocabulary import Vocabulary, WrittenFacts, stated
from ..expr import Program
from ..expr.evaluation import World
from ..model.database import Flag, Intrinsic
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, listed, quoted
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from .indices import IndexText, interleave, lay_out, merge_defaults
from .layers import Layer, LayerReader, Override, Waiver
from .operand_types import Variable
from .rulebook import Rulebook
from .shapes import Operands, OperandText

_NUMBER = attrgetter("number")


class Definition:
    """An intrinsic before specialisation: its model, and what only the front end needs of it."""

    __slots__ = (
        "conditions",
        "draft",
        "intrinsic",
        "is_sound",
        "outside_names",
        "overrides",
        "requires",
        "sources",
        "waivers",
        "world",
    )
    world: World  # Set for specialisation.

    def __init__(self, draft: Draft, number: int) -> None:
        self.draft = draft
        self.intrinsic = Intrinsic(
            draft.name, number, "", (), (), (), (), {}, draft.key.model_place, draft.membership
        )
        self.sources: dict[str, int] = {}  # Positions by name.
        self.conditions: dict[str, Program] = {}
        self.overrides: dict[str, Override] = {}
        self.waivers: dict[str, Waiver] = {}
        self.requires: list[Program] = []
        self.outside_names: list[tuple[str, Scalar]] = []  # Each with what it is, for messages.
        # False once a mistake in it is reported: what rules would make of the rest means nothing.
        self.is_sound = True

    def where_given(self, section: str, name: str) -> Node | None:
        """Find the layer's mention of a flag, an index or a fact."""
        for layer in reversed(self.draft.layers):
            node = layer.values.get(section)
            named: list[Node] = [*node.keys] if isinstance(node, Mapping) else []
            for item in node.items if isinstance(node, Sequence) else named:
                if isinstance(item, Scalar) and item.text == name:
                    return item
        return None


class _Joined:
    """The lists and facts of the layers applied so far."""

    __slots__ = ("dests", "facts", "flags", "indices", "order", "srcs", "variables")

    def __init__(self) -> None:
        self.srcs: list[OperandText] = []
        self.dests: list[OperandText] = []
        self.variables: dict[str, Variable] = {}
        self.indices: list[IndexText] = []
        self.order: list[Node] = []
        self.flags: list[Flag] = []
        self.facts: WrittenFacts = {}

    def apply(self, layer: Layer, definition: Definition) -> None:
        if layer.doc is not None:
            definition.intrinsic.doc = layer.doc
        if layer.srcs:
            self.srcs = layer.srcs.around(self.srcs, layer.replaces)
        if layer.dest:
            self.dests = [layer.dest]
        elif layer.dests:
            self.dests = layer.dests.around(self.dests, layer.replaces)
        if layer.where is not None:
            self.variables = layer.where if layer.replaces else self.variables | layer.where
        if layer.indices:
            inherited, self.indices = (
                self.indices,
                layer.indices.around(self.indices, layer.replaces),
            )
            if inherited:
                self.indices = merge_defaults(self.indices, layer.indices.around([]))
        if layer.order is not None:
            self.order = layer.order
        if layer.require:
            definition.requires = layer.require.around(definition.requires, layer.replaces)
        if layer.without:
            dropped = layer.without.around([])
            self.flags = [flag for flag in self.flags if flag not in dropped]
        if layer.flags:
            self.flags = layer.flags.around(self.flags, layer.replaces)
        if layer.facts:
            self.facts.update(layer.facts)
            for name in definition.conditions.keys() & layer.facts.keys():
                del definition.conditions[name]
        if layer.conditions:
            definition.conditions.update(layer.conditions)
        if layer.overrides:
            definition.overrides.update(layer.overrides)
        if layer.waive:
            definition.waivers.update(layer.waive)
        if layer.notes:
            definition.intrinsic.notes = (definition.intrinsic.notes or {}) | layer.notes
        if not layer.is_sound:
            definition.is_sound = False


class Builder:
    """Turns drafts into definitions."""

    def __init__(self, vocabulary: Vocabulary, rulebook: Rulebook) -> None:
        self._vocabulary = vocabulary
        self._report = vocabulary.reader.report
        self._operands = Operands(vocabulary)
        self._layer_reader = LayerReader(vocabulary, self._operands, rulebook)
        self._shared_layers: dict[int, Layer] = {}
        self._has_source_facts = any(fact.of_source for fact in vocabulary.facts.items.values())
        attempt = self._report.attempt()
        defaults: WrittenFacts = {**vocabulary.defaults}
        self._default_conditions = self._layer_reader.take_conditions(defaults)
        self._defaults = stated(defaults)
        # A default that does not compile would look like an absent fact.
        self._defaults_are_sound = not attempt.failed

    def build(
        self, expansion: Expansion, extensions: Extensions, revisions: Revisions
    ) -> dict[int, Definition]:
        """Return the definitions by opcode, in order."""
        drafts = expansion.drafts
        known = {*drafts, *expansion.removed, *expansion.names_by_alias}
        added = self._by_current_name(extensions.of("intrinsics", "intrinsic", known))
        revised = self._by_current_name(revisions.of("intrinsics", "intrinsic", known))
        opcodes = self._vocabulary.opcodes
        for text in expansion.variants:
            self._shared_layer(text)
        definitions = {}
        for name in sorted(drafts, key=opcodes.__getitem__):
            definition = Definition(drafts[name], opcodes[name])
            read = self._shared_layer if definition.draft.membership else self._layer_reader.read
            self._define(definition, read, added.get(name, ()), revised.get(name, ()))
            definition.is_sound &= self._defaults_are_sound
            definitions[opcodes[name]] = definition
        return definitions

    def _by_current_name(self, bodies: Bodies) -> Bodies:
        merged: Bodies = {}
        for name, nodes in bodies.items():
            merged.setdefault(self._vocabulary.current_name(name), []).extend(nodes)
        return merged

    def rebuild(self, draft: Draft, opcode: int) -> Definition:
        """Build one definition afresh from a built one's draft, which has its extensions."""
        definition = Definition(draft, opcode)
        self._define(definition, self._layer_reader.read)
        return definition

    def _shared_layer(self, text: LayerText) -> Layer:
        if id(text) not in self._shared_layers:
            self._shared_layers[id(text)] = self._layer_reader.read(text)
        return self._shared_layers[id(text)]

    def _define(
        self,
        definition: Definition,
        read: Callable[[LayerText], Layer],
        extensions: Iterable[Node] = (),
        revisions: Iterable[Node] = (),
    ) -> None:
        draft, joined = definition.draft, _Joined()
        for text in draft.layers:
            joined.apply(read(text), definition)
        if draft.membership and self._has_source_facts:
            self._warn_of_dropped_facts(draft)
        try:
            for body in extensions:
                joined.apply(self._extension(definition, joined, body), definition)
            for body in revisions:
                joined.apply(self._revision(definition, body), definition)
            self._settle(definition, joined)
        except Abandoned as problem:
            definition.is_sound = False
            self._report.add(problem.noting(*draft.origin()))
        if not definition.is_sound:  # Its relations still give others their inverse facts.
            definition.intrinsic.facts = {
                k: v for k, v in joined.facts.items() if isinstance(v, int)
            }

    def _warn_of_dropped_facts(self, draft: Draft) -> None:
        layers = [layer.values for layer in draft.layers if not layer.replaces]
        shapes = [values["dest"] for values in layers if "dest" in values]
        for inherited, own in pairwise(shapes):
            if dropped := _fact_names(inherited) - _fact_names(own):
                facts = listed(map(quoted, sorted(dropped)))
                message = f"this 'dest' replaces the inherited one whole, and so drops {facts}"
                advice = "repeat such a fact under 'facts' here, or give it as null"
                note = (inherited, "the inherited 'dest' is here")
                self._report.warn(own, f"{message}; {advice}", note)

    def _extension(self, definition: Definition, joined: _Joined, body: Node) -> Layer:
        """Read an extension, which may only add, and list it among the definition's layers."""
        attempt = self._report.attempt()
        values = self._vocabulary.reader.record(body, "extend_intrinsic")
        draft = definition.draft
        text = LayerText(draft.key, values, not attempt.failed)
        layer = self._layer_reader.read(text)
        for section in ("facts", "overrides", "waive"):
            for key, _ in expect.pairs(values.get(section)):
                earlier = definition.where_given(section, key.text)
                if earlier and not (section == "facts" and self._is_open(key.text, joined, layer)):
                    message = f"'{draft.name}' has '{key.text}' already; 'extend' cannot replace it"
                    self._report.add(Mistake(key, message, (earlier, "it is given here")))
                    layer.is_sound = False
        definition.draft = draft._replace(layers=(*draft.layers, text))
        if layer.indices and layer.indices.before:
            raise Mistake(values["indices"], "'extend' only appends indices, so that no slot moves")
        if layer.indices:  # Lest a default replace that of an index which is there.
            lay_out([*joined.indices, *layer.indices.after], {})
        return layer

    def _is_open(self, fact: str, joined: _Joined, extension: Layer) -> bool:
        """Tell whether a fact is written out only to say that nothing, or the same, is known.

        An included file may come to do that, and what extends it must go on working.
        """
        harmless = [None, (extension.facts or {}).get(fact)]
        if fact in self._vocabulary.requirements:
            harmless.append(self._defaults.get(fact))
        return fact in joined.facts and joined.facts[fact] in harmless

    def _revision(self, definition: Definition, body: Node) -> Layer:
        attempt, draft = self._report.attempt(), definition.draft
        values = self._vocabulary.reader.record(body, "intrinsic")
        text = LayerText(draft.key, values, not attempt.failed, replaces=True)
        definition.draft = draft._replace(layers=(*draft.layers, text))
        return self._layer_reader.read(text)

    def _settle(self, definition: Definition, joined: _Joined) -> None:
        intrinsic, operands = definition.intrinsic, self._operands
        facts = self._defaults | stated(joined.facts)
        intrinsic.flags = tuple(sorted(set(joined.flags), key=_NUMBER))
        _name(definition)
        if joined.indices:
            intrinsic.indices = lay_out(joined.indices, self._vocabulary.indices.removed)
        if not definition.is_sound:
            return  # A source may be missing, and what names it would be blamed.
        sources = definition.sources = operands.positions(joined.srcs, "source")
        operands.warn_of_near_roles(joined.srcs, sources)
        if len(joined.dests) > 1:
            operands.positions(joined.dests, "result")
        if facts:
            intrinsic.facts = {**operands.settle(facts, sources, self._defaults)}
        variables = joined.variables
        intrinsic.srcs = operands.link(joined.srcs, sources, variables, are_sources=True)
        intrinsic.dests = operands.link(joined.dests, sources, variables, are_sources=False)
        if variables:
            operands.types.check_variables(variables, [*intrinsic.srcs, *intrinsic.dests])
            intrinsic.where = tuple(
                (name, variables[name].form.words) for name in sorted(variables)
            )
        if joined.order:
            intrinsic.stated_order = interleave(self._vocabulary.reader, joined.order, intrinsic)
        if self._default_conditions:
            definition.conditions = self._default_conditions | definition.conditions


def _name(definition: Definition) -> None:
    intrinsic, draft = definition.intrinsic, definition.draft
    if spelling := draft.spelling():
        intrinsic.stated_spelling = spelling.text
        definition.outside_names.append(("the spelling", spelling))
    if aliases := draft.aliases():
        intrinsic.aliases = tuple({a.text: None for a in aliases if a.text != intrinsic.name})
        definition.outside_names += [("an alias", alias) for alias in aliases]


def _fact_names(shape: Node) -> set[str]:
    facts = shape.values.get("facts") if isinstance(shape, Mapping) else None
    return set(facts.values) if isinstance(facts, Mapping) else set()
