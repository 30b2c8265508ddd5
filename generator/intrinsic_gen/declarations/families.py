"""Names every intrinsic of a database, expanding families into the layers that each is built from.

Only names are read here. That is all that numbering needs, and all that an `opcodes` type needs of
another database.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..model.database import Family, Membership
from ..model.limits import MAX_INTRINSICS
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, listed
from ..reading.documents import Documents
from ..reading.nodes import Mapping, Node, Scalar, Sequence, mapping_at, scalar_at
from .axes import Placeholders, combinations, filled_values, uses_value, with_prefix
from .drafts import Draft, LayerText, member_draft
from .extend import Extensions
from .lock import Lock
from .namespace import Namespace, defined_twice
from .revise import Revisions

# In a member's `values`, this leaves a variant out.
_GAP = ("~", "null")
# A member's keys that choose among its variants, and say nothing of any one.
_ABOUT_VARIANTS = ("only", "variants", "values")


class _FamilyText:
    """A family's parts, gathered from every file."""

    def __init__(self, key: Scalar) -> None:
        self.key = key
        self.doc = ""
        self.has_definition = False
        self.axes: Node | None = None
        self.template: Node | None = None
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
        self.names_by_alias = self._former_names()
        # Whether an unknown intrinsic's name is sure to be a mistake of its own.
        self.is_complete = is_complete and self._attempts <= MAX_INTRINSICS

    def _former_names(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for name, draft in self.drafts.items():
            try:
                for alias in draft.aliases():
                    if alias.text not in self.drafts:  # That clash is reported with the others.
                        names.setdefault(alias.text, name)
            except Abandoned as problem:
                self._report.add(problem)
        return names

    def number(self, lock: Lock) -> dict[str, int]:
        """Give each intrinsic its opcode, and each family its `members`."""
        lock.follow_renames(self.names_by_alias)
        opcodes = lock.assign("opcodes", self.keys())
        for name in sorted(self.drafts, key=opcodes.__getitem__):
            if membership := self.drafts[name].membership:
                family, member, variant = membership
                family.members.setdefault(member, {})[variant] = opcodes[name]
        return opcodes

    def keys(self) -> dict[str, Node]:
        return {name: draft.key for name, draft in self.drafts.items()}

    def _gather(self, documents: Documents, extensions: Extensions) -> dict[str, _FamilyText]:
        texts: dict[str, _FamilyText] = {}
        for key, body in documents.entries("families"):
            with self._report:
                text = texts.setdefault(expect.name(key), _FamilyText(key))
                values = self._reader.record(body, "family")
                if values.keys() & {"variants", "axes", "template"}:
                    if text.has_definition:
                        advice = (key, "to add variants, put them under 'extend'")
                        raise defined_twice("family", key.text, key, text.key, advice)
                    text.key, text.has_definition = key, True
                    text.axes, text.template = values.get("axes"), values.get("template")
                text.doc = expect.prose(values.get("doc")) or text.doc
                self._add_parts(text, values)
        defined = {name: text for name, text in texts.items() if text.has_definition}
        for name in sorted(texts.keys() - defined.keys()):
            problem = self._reader.unknown(texts[name].key, "family", defined)
            self._report.add(
                problem.noting((texts[name].key, "a new family needs 'variants' or a 'template'"))
            )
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
        try:
            axes = self._combine_axes(text, variants) if text.axes or text.template else None
            is_complete = axes is not None or self._read_variants(text, variants)
        except Abandoned as problem:
            self._report.add(problem)
            return False
        names = tuple(sorted(variants.items))
        family = Family(text.key.text, text.doc, names, text.key.model_place)
        self.families.append(family)
        for key, body in text.members:
            try:
                members.declare(key, digit_first=True)
                for name, layers in self._member_layers(key, body, variants, axes):
                    self._add(member_draft(layers, Membership(family, key.text, name)))
            except Abandoned as problem:
                self._report.add(problem)
                is_complete = False
        return is_complete

    def _read_variants(self, text: _FamilyText, variants: Namespace[LayerText]) -> bool:
        """Tell whether each could be named."""
        if not text.variants:
            raise Mistake(text.key, f"family '{text.key.text}' needs a variant")
        for key, body in sorted(text.variants, key=lambda pair: pair[0].text):
            with self._report:
                name = variants.declare(key, digit_first=True)
                variants.items[name] = self._layer(key, body, "variant")
        self.variants += variants.items.values()
        return len(variants.items) == len(text.variants)

    def _combine_axes(
        self, text: _FamilyText, variants: Namespace[LayerText]
    ) -> dict[str, Placeholders]:
        """Make the template a variant for each combination, and give what each fills in."""
        if text.variants:
            message = "a family has either 'variants', or 'axes' and a 'template' that make them"
            raise Mistake(text.variants[0][0], message)
        template = self._layer(text.key, text.template or mapping_at(text.key, []), "template")
        axes = {}
        for key, placeholders in combinations(self._reader, text.key, text.axes):
            name = variants.declare(key, digit_first=True)
            variants.items[name] = template._replace(key=key)
            axes[name] = {"variant": key, **placeholders}
        return axes

    def _member_layers(
        self,
        key: Scalar,
        body: Node,
        variants: Namespace[LayerText],
        axes: dict[str, Placeholders] | None,
    ) -> Iterator[tuple[str, tuple[LayerText, ...]]]:
        if axes is None:
            yield from self._in_variants(self._layer(key, body, "family_member"), variants)
            return
        if not isinstance(body, Mapping) and not expect.is_empty(body):
            body = mapping_at(body, [(scalar_at(body, "values"), body)])
        member = self._layer(key, body, "template_member")
        values = _values_by_variant(member.values.get("values"), list(axes))
        chosen = list(self._in_variants(member, variants))
        parts = (node for _, layers in chosen for layer in layers for node in layer.values.values())
        if "values" in member.values and not any(map(uses_value, parts)):
            advice = (
                "say what they are, as in facts: {code: \"{value}\"}, or choose variants by 'only'"
            )
            raise Mistake(member.values["values"], f"nothing uses this member's values; {advice}")
        for name, layers in chosen:
            if name in values:
                placeholders = {"member": key, **axes[name], **values[name]}
                yield name, tuple(_filled(layer, placeholders) for layer in layers)

    def _in_variants(
        self, member: LayerText, variants: Namespace[LayerText]
    ) -> Iterator[tuple[str, tuple[LayerText, ...]]]:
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
            yield name, (variant, member, *particular.get(name, ()))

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


def _filled(layer: LayerText, placeholders: Placeholders) -> LayerText:
    own = {key: node for key, node in layer.values.items() if key not in _ABOUT_VARIANTS}
    return layer._replace(values=filled_values(own, placeholders))


def _values_by_variant(node: Node | None, variants: list[str]) -> dict[str, Placeholders]:
    """Read a member's `values`: one for each variant that it has, or one for them all."""
    if node is None:
        return {name: {} for name in variants}
    items = node.items if isinstance(node, Sequence) else [node] * len(variants)
    if len(items) != len(variants):
        wanted = f"one for each of {listed(variants)}, with ~ for any that this member lacks"
        raise Mistake(node, f"this list has {len(items)} values, but needs {wanted}")
    return {
        name: {"value": item} | with_prefix("value", item if isinstance(item, Mapping) else None)
        for name, item in zip(variants, items, strict=True)
        if not (isinstance(item, Scalar) and item.text in _GAP)
    }
