"""Reads the words that intrinsics and rules use: flags, indices, roles, facts, context."""

from __future__ import annotations

from collections.abc import Iterable

from ..model.database import (
    CONDITION,
    INTRINSIC,
    SOURCE,
    Context,
    Fact,
    Flag,
    Index,
    Role,
    Table,
    Type,
)
from ..model.limits import MAX_OPERANDS
from ..model.values import members_of
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake
from ..reading.documents import Documents
from ..reading.literals import read_elements, read_value
from ..reading.nodes import Mapping, Node, Scalar
from .datatypes import CLASS, Types
from .families import Expansion
from .lock import Lock
from .namespace import Namespace
from .revise import Revisions
from .value_types import ValueTypes

_OPERAND_PROPERTIES = ("components", "bit_size", "is_vec", "present")
_NULLS = {"null", "~"}

# A fact's value as written. One that names a source, or is a condition, stays a node until there
# is an intrinsic to read it against.
FactValue = int | Scalar
# What one mapping says of facts. None is a fact that it leaves out on purpose.
WrittenFacts = dict[str, FactValue | None]


def stated(facts: WrittenFacts) -> dict[str, FactValue]:
    return {name: value for name, value in facts.items() if value is not None}


class Vocabulary:
    """Every name that an intrinsic or an expression can refer to."""

    def __init__(
        self,
        documents: Documents,
        types: Types,
        expansion: Expansion,
        revisions: Revisions,
        lock: Lock,
    ) -> None:
        self.reader = reader = documents.reader
        self.types = types
        self._expansion = expansion
        self.removed_intrinsics = expansion.removed
        self.names_by_alias = expansion.names_by_alias
        self.opcodes = expansion.number(lock)
        self.value_types = ValueTypes(documents, types.classes)
        self.operand_properties = (*_OPERAND_PROPERTIES, *[CLASS] * bool(types.classes))
        self.flags = Namespace[Flag]("flag", reader)
        self.roles = Namespace[Role]("role", reader)
        self.indices = Namespace[Index]("index", reader)
        self.context = Namespace[Context]("context value", reader)
        self.facts = Namespace[Fact]("fact", reader)
        self.tables = Namespace[Table]("table", reader)  # Filled in by the `Rulebook`.
        self.defaults: dict[str, FactValue] = {}
        self.source_defaults: dict[str, FactValue] = {}
        self.inverses: dict[str, str] = {}  # Both ways.
        self.siblings: dict[str, str] = {}  # The variant that a fact leads to.
        self.requirements: dict[str, Node] = {}  # Each fact's `required`, for the `Rulebook`.

        self.flags.define_all(documents.entries("flags"), _flag)
        self.roles.define_all(documents.entries("roles"), _role)
        indices = list(documents.entries("indices"))
        names = {key.text for key, _ in indices}
        self._revised_indices = revisions.of("indices", "index", names)
        # A removed index stays known, so that rules can still ask whether a call has it.
        self.indices.removed = revisions.removed("indices", "index", names)
        self.indices.define_all(indices, self._index)
        self.context.define_all(documents.entries("context"), self._context)
        self.facts.define_all(documents.entries("facts"), self._fact)
        self._number_all(lock)

    def _number_all(self, lock: Lock) -> None:
        _number(lock, "flags", self.flags.items.values(), self.flags.keys)
        _number(lock, "roles", self.roles.items.values(), self.roles.keys)
        _number(lock, "indices", self.indices.items.values(), self.indices.keys)
        for section, of_source in (("context", False), ("source_context", True)):
            chosen = [
                value
                for value in self.context.items.values()
                if value.of_source == of_source and value.type.kind != "set"
            ]
            _number(lock, section, chosen, self.context.keys)

    def current_name(self, name: str) -> str:
        return self.names_by_alias.get(name, name)

    def opcode(self, node: Node) -> int:
        """Look up the intrinsic that a node names, perhaps by a former name."""
        drafts = self._expansion.drafts
        if isinstance(node, Scalar) and (name := self.current_name(node.text)) in drafts:
            return self.opcodes[name]
        if not self._expansion.is_complete:
            raise Abandoned
        raise self.reader.unknown(node, "intrinsic", drafts)

    def fact_value(self, fact: Fact, node: Node) -> FactValue | None:
        """Give None where the fact is left out on purpose, or names a removed intrinsic."""
        if isinstance(node, Scalar) and self._means_none(fact, node.text):
            return None
        if fact.type is INTRINSIC:
            return self.opcode(node)
        if fact.type is not SOURCE and fact.type is not CONDITION:
            return read_value(self.reader, node, fact.type)
        if not isinstance(node, Scalar):
            wanted = "a name" if fact.type is SOURCE else "an expression"
            raise expect.unexpected(node, wanted, expect.QUOTE_IT)
        return node

    def read_facts(self, node: Node, of_source: bool) -> WrittenFacts:
        """Read the `facts` of an intrinsic or of a shape, leaving out those that are mistaken."""
        facts: WrittenFacts = {}
        for key, value in expect.pairs(node):
            try:
                fact = self.facts.lookup(key)
                if fact.of_source != of_source:
                    raise self._misplaced(fact, key)
                facts[fact.name] = self.fact_value(fact, value)
            except Abandoned as problem:
                self.reader.report.add(problem)
        return facts

    def _means_none(self, fact: Fact, word: str) -> bool:
        if word not in _NULLS and not (word == "none" and fact.required):
            return fact.type is INTRINSIC and word in self.removed_intrinsics
        # A value that has such a name comes first, and here any source might have.
        if fact.type is SOURCE:
            return word != "null"
        return word not in (self.opcodes if fact.type is INTRINSIC else members_of(fact.type))

    def _misplaced(self, fact: Fact, key: Scalar) -> Mistake:
        home = (
            "a source: give it in a shape" if fact.of_source else "a whole intrinsic, not a source"
        )
        note = (self.facts.keys[fact.name], "it is declared here")
        return Mistake(key, f"fact '{fact.name}' is about {home}", note)

    def _defaults(
        self, values: dict[str, Node], type_: Type, count: int | None = None
    ) -> tuple[int, ...]:
        node = values.get("default")
        is_null = isinstance(node, Scalar) and node.text in _NULLS - members_of(type_).keys()
        if node is None or is_null:
            return (0,) * (count or 1)
        return read_elements(self.reader, node, type_, count)

    def _index(self, key: Scalar, body: Node) -> Index:
        values = self.reader.record(body, "index", key)
        for revision in self._revised_indices.get(key.text, ()):
            values = values | self.reader.record(revision, "revise_index")
        type_ = self.types.named(values["type"], "an index")
        doc, spelling = expect.prose(values.get("doc")), expect.prose(values.get("spelling"))
        count = _array_length(values["count"], type_) if "count" in values else None
        defaults = self._defaults(values, type_, count)
        if "default" not in values and (enum := _enum_without_zero(type_)):
            self.reader.report.warn(
                key,
                f"index '{key.text}' defaults to 0, which is no member of '{enum.name}', so a call "
                "that leaves it unset is invalid; give it a 'default', "
                "or 'default: null' if that is meant",
            )
        index = Index(key.text, 0, type_, defaults, doc, spelling or key.text, key.model_place)
        index.notes, index.count = expect.notes(values.get("notes")), count
        index.is_positional = "positional" in values and expect.boolean(values["positional"])
        return index

    def _context(self, key: Scalar, body: Node) -> Context:
        values = self.reader.record(body, "context", key)
        of_source = self._of_source(key, values)
        user = "a source's context value" if of_source else "a context value"
        type_ = self.types.named(values["type"], user)
        (default,), doc = self._defaults(values, type_), expect.prose(values.get("doc"))
        return Context(key.text, 0, type_, default, of_source, doc, key.model_place)

    def _of_source(self, key: Scalar, values: dict[str, Node]) -> bool:
        if "of" not in values:
            return False
        if key.text in self.operand_properties:
            raise Mistake(key, f"every source has '{key.text}' already; choose another name")
        return bool(expect.one_of(values["of"], "source"))

    def _fact(self, key: Scalar, body: Node) -> Fact:
        # Declared first, so that a mistake further on does not also make it unknown.
        inverse = body.values.get("inverse") if isinstance(body, Mapping) else None
        inverse_name = self.facts.declare(inverse) if inverse else ""
        values = self.reader.record(body, "fact", key)
        of_source = self._of_source(key, values)
        if of_source:
            type_ = self.types.named(values["type"], "a source's fact", (SOURCE, INTRINSIC))
            self._check_not_context(key)
        else:
            type_ = self.types.named(values["type"], "a fact", (SOURCE, INTRINSIC, CONDITION))
        fact = Fact(key.text, type_, of_source, expect.prose(values.get("doc")), key.model_place)
        for word in ("inverse", "sibling"):
            if word in values and (type_ is not INTRINSIC or of_source or "default" in values):
                message = f"'{word}' needs a fact of type 'intrinsic', without 'of' or 'default'"
                raise Mistake(values[word], message)
        fact.is_key = "key" in values and expect.boolean(values["key"])
        is_number = type_.kind in ("integer", "enum")
        if fact.is_key and (not is_number or of_source or "default" in values):
            message = "'key' needs a fact of an integer or enum type, without 'of' or 'default'"
            raise Mistake(values["key"], message)
        if required := values.get("required"):
            if of_source:
                advice = f"write a check such as all(has(s.{fact.name}) for s in srcs)"
                raise Mistake(required, f"'required' is not for a fact of a source; {advice}")
            fact.required = expect.prose(required)
            self.requirements[fact.name] = required
        if "sibling" in values:
            self.siblings[fact.name] = self._variant(values["sibling"])
        if inverse:
            doc = f"The inverse of `{fact.name}`."
            self.facts.items[inverse_name] = Fact(
                inverse_name, type_, False, doc, inverse.model_place
            )
            self.inverses.update({fact.name: inverse_name, inverse_name: fact.name})
        if "default" in values:
            defaults = self.source_defaults if of_source else self.defaults
            defaults |= stated({fact.name: self.fact_value(fact, values["default"])})
        return fact

    def _variant(self, node: Node) -> str:
        variants = sorted({name for family in self._expansion.families for name in family.variants})
        if isinstance(node, Scalar) and node.text in variants:
            return node.text
        raise self.reader.unknown(node, "variant", variants)

    def _check_not_context(self, key: Scalar) -> None:
        context = self.context.items.get(key.text)
        if context and context.of_source:
            raise Mistake(
                key,
                f"'{key.text}' of a source would mean both this fact and a context value",
                (self.context.keys[key.text], "the context value is declared here"),
            )


def _flag(key: Scalar, body: Node) -> Flag:
    return Flag(key.text, 0, expect.prose(body), key.model_place)


def _role(key: Scalar, body: Node) -> Role:
    return Role(key.text, 0, expect.prose(body), key.model_place)


def _enum_without_zero(type_: Type) -> Type | None:
    types = [type_, *(field.type for field in type_.fields)]
    return next((t for t in types if t.kind == "enum" and 0 not in members_of(t).values()), None)


def _array_length(node: Node, type_: Type) -> int:
    if isinstance(node, Scalar) and node.text == "any":
        advice = "declare a list of any length as a source with 'count: any'"
        raise Mistake(node, f"an index has a fixed length; {advice}")
    return expect.integer(node, 1, MAX_OPERANDS // type_.words)


def _number(
    lock: Lock, section: str, items: Iterable[Flag | Role | Index | Context], keys: dict[str, Node]
) -> None:
    by_name = {item.name: item for item in items}
    numbers = lock.assign(section, {name: keys[name] for name in by_name})
    for name, item in by_name.items():
        item.number = numbers[name]
