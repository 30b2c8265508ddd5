"""Names every intrinsic of a database, expanding families into the layers that each is built from.

Only names are read here. That is all that numbering needs, and all that an `opcodes` type needs of
another database.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ..model.database import Family, Membership
from ..model.limits import MAX_INTRINSICS
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, Note, quoted
from ..reading.documents import Documents
from ..reading.nodes import Node, Scalar, scalar_at
from .extend import Extensions
from .namespace import Namespace, defined_twice
from .revise import Revisions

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


class _FamilyText:
    """A family's parts, gathered from every file."""

    def __init__(self, key: Scalar) -> None:
        self.key = key
        self.doc = ""
        self.has_definition = False
        self.variants: list[tuple[Scalar, Node]] = []
        self.members: list[tuple[Scalar, Node]] = []


class Expansion:
    """The drafts and families of one database."""

    def __init__(self, documents: Documents, extensions: Extensions, revisions: Revisions) -> None:
        self._reader = reader = documents.reader
        self._report = reader.report
        self.drafts: dict[str, Draft] = {}
        self.families: list[Family] = []
        self.variants: list[LayerText] = []  # To be checked even if no member uses them.
        self._attempts = 0
        attempt = self._report.attempt()
        texts = self._gather(documents, extensions)
        is_complete = not attempt.failed
        for name in sorted(texts):
            is_complete &= self._expand(texts[name])
        for key, body in documents.entries("intrinsics"):
            try:
                self._add(Draft(expect.name(key), key, (self._layer(key, body, "intrinsic"),)))
            except Abandoned as problem:
                self._report.add(problem)
        self.removed = revisions.removed("intrinsics", "intrinsic", self.drafts)
        for name in self.removed:
            del self.drafts[name]
        # Whether an unknown intrinsic's name is sure to be a mistake of its own.
        self.is_complete = is_complete and self._attempts <= MAX_INTRINSICS

    def keys(self) -> dict[str, Node]:
        return {name: draft.key for name, draft in self.drafts.items()}

    def group_siblings(self, opcodes: dict[str, int]) -> None:
        """Fill in each family's `members`, once the intrinsics have numbers."""
        for name in sorted(self.drafts, key=opcodes.__getitem__):
            if membership := self.drafts[name].membership:
                family, member, variant = membership
                family.members.setdefault(member, {})[variant] = opcodes[name]

    def _gather(self, documents: Documents, extensions: Extensions) -> dict[str, _FamilyText]:
        texts: dict[str, _FamilyText] = {}
        for key, body in documents.entries("families"):
            with self._report:
                text = texts.setdefault(expect.name(key), _FamilyText(key))
                values = self._reader.record(body, "family")
                if "variants" in values:
                    if text.has_definition:
                        advice = (key, "to add variants, put them under 'extend'")
                        raise defined_twice("family", key.text, key, text.key, advice)
                    text.key, text.has_definition = key, True
                text.doc = expect.prose(values.get("doc")) or text.doc
                self._add_parts(text, values)
        defined = {name: text for name, text in texts.items() if text.has_definition}
        for name in sorted(texts.keys() - defined.keys()):
            problem = self._reader.unknown(texts[name].key, "family", defined)
            self._report.add(problem.noting((texts[name].key, "a new family needs 'variants'")))
        for name, bodies in extensions.of("families", "family", defined).items():
            for body in bodies if name else ():
                with self._report:
                    self._add_parts(defined[name], self._reader.record(body, "extend_family"))
        return defined

    @staticmethod
    def _add_parts(text: _FamilyText, values: dict[str, Node]) -> None:
        text.variants += expect.pairs(values.get("variants"))
        text.members += expect.pairs(values.get("members"))

    def _expand(self, text: _FamilyText) -> bool:
        """Add a family's drafts, and tell whether every one of them could be named."""
        variants = Namespace[LayerText]("variant", self._reader, f"of '{text.key.text}'")
        members = Namespace[None]("member", self._reader)
        for key, body in sorted(text.variants, key=lambda pair: pair[0].text):
            with self._report:
                name = variants.declare(key, digit_first=True)
                variants.items[name] = self._layer(key, body, "variant")
        if not text.variants:
            self._report.add(Mistake(text.key, f"family '{text.key.text}' needs a variant"))
            return False
        family = Family(text.key.text, text.doc, tuple(variants.items), text.key.model_place)
        self.families.append(family)
        self.variants += variants.items.values()
        is_complete = len(variants.items) == len(text.variants)
        for key, body in text.members:
            try:
                members.declare(key, digit_first=True)
                self._expand_member(family, variants, self._layer(key, body, "family_member"))
            except Abandoned as problem:
                self._report.add(problem)
                is_complete = False
        return is_complete

    def _expand_member(
        self, family: Family, variants: Namespace[LayerText], member: LayerText
    ) -> None:
        chosen = variants.items
        if "only" in member.values:
            named = [variants.lookup(node) for node in expect.items(member.values["only"])]
            chosen = {variant.key.text: variant for variant in named}
            if not chosen:
                raise Mistake(member.values["only"], "'only' needs at least one variant")
        particular = {}
        for key, body in expect.pairs(member.values.get("variants")):
            variants.lookup(key)
            if key.text not in chosen:
                raise Mistake(key, f"variant '{key.text}' is left out by this member's 'only'")
            particular[key.text] = (self._layer(key, body, "member_variant"),)
        for name, variant in chosen.items():
            layers = (variant, member, *particular.get(name, ()))
            membership = Membership(family, member.key.text, name)
            self._add(Draft(_name(layers, membership), member.key, layers, membership))

    def _layer(self, key: Scalar, body: Node, kind: str) -> LayerText:
        values = {}
        with self._report.attempt() as attempt:
            values = self._reader.record(body, kind)
        return LayerText(key, values, not attempt.failed)

    def _add(self, draft: Draft) -> None:
        self._attempts += 1
        if self._attempts == MAX_INTRINSICS + 1:
            self._reader.incomplete = True
            raise Mistake(
                draft.key, f"there are more than the limit of {MAX_INTRINSICS:,} intrinsics"
            )
        if self._attempts > MAX_INTRINSICS:
            raise Abandoned
        first = self.drafts.setdefault(draft.name, draft)
        if first is draft:
            return
        if first.key is draft.key:
            variant, other = draft.layers[0].key, first.layers[0].key
            raise Mistake(
                variant,
                f"variants '{other.text}' and '{variant.text}' give their members the same names; "
                'give one a pattern such as name: "{member}_{variant}"',
            )
        origins = first.origin() + draft.origin()
        raise defined_twice("intrinsic", draft.name, draft.key, first.key, *origins)


def _name(layers: tuple[LayerText, ...], membership: Membership) -> str:
    """Fill in the last layer's pattern."""
    node = layers[-1].values.get("name") or layers[0].values.get("name")
    if node is None:
        return expect.name(layers[1].key)
    pattern = expect.text(node)
    if odd := re.search(r"\{.*?\}|[^\w]", _PLACEHOLDER.sub("", pattern), re.ASCII):
        advice = "a pattern may use {member} and {variant}"
        raise Mistake(node, f"{quoted(odd.group())} cannot be in a name; {advice}")
    name = _PLACEHOLDER.sub(lambda match: str(getattr(membership, match.group(1))), pattern)
    try:
        return expect.name(scalar_at(layers[1].key, name))
    except Mistake as mistake:
        raise mistake.noting((node, "the name comes from this pattern")) from None
