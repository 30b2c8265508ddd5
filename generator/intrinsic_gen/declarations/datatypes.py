"""Reads the `types` section: enums, bit sets, packed fields, sets and other databases' opcodes.

The section `classes` is an enum too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from ..model.database import (
    CONDITION,
    FURTHER_SCALAR_TYPES,
    INTRINSIC,
    SCALAR_TYPES,
    SOURCE,
    Field,
    Member,
    Type,
)
from ..model.values import bounds, wrap
from ..reading import expect
from ..reading.diagnostics import Abandoned, Mistake, listed, quoted
from ..reading.documents import Documents
from ..reading.nodes import Mapping, Node, Scalar, Sequence, scalar_at
from .extend import Extensions
from .lock import Lock
from .namespace import Namespace

BUILT_IN = {type_.name: type_ for type_ in (*SCALAR_TYPES, SOURCE, INTRINSIC, CONDITION)}
_FORMS = ("enum", "bits", "fields", "opcodes", "set_of")
CLASS = "class"
# Who may have the kinds of type that not every user may.
_USERS_BY_KIND = {"float": ("an index",), "set": ("a fact", "a context value")}

# Gives the opcodes of the database that a node names, and whether its own lock pins them all.
OpcodeReader = Callable[[Node], tuple[dict[str, int], bool]]


class Types:
    """The declared types, and the way from a name to any type."""

    def __init__(
        self, documents: Documents, extensions: Extensions, lock: Lock, opcodes_of: OpcodeReader
    ) -> None:
        self._reader = documents.reader
        self._lock = lock
        self._opcodes_of = opcodes_of
        self.inline: list[Type] = []
        self._counted: set[Member] = set()  # Those whose number is their place in a list.
        self.declared = Namespace[Type]("type", self._reader)
        self.classes = self._read_classes(list(documents.entries("classes")))
        entries = list(documents.entries("types"))
        inline = {key.text for key, body in documents.entries("tables") if _lists_members(body)}
        self._extensions = extensions.of("types", "type", inline | {key.text for key, _ in entries})
        self._packed = {key.text for key, body in entries if _has_form(body, "fields")}
        self._sets = {key.text for key, body in entries if _has_form(body, "set_of")}
        # Sets and then packed types come last, since they name the others.
        entries.sort(key=lambda entry: (entry[0].text in self._packed, entry[0].text in self._sets))
        self.declared.define_all(entries, self._read)

    def named(self, node: Node, user: str, also: Iterable[Type] = ()) -> Type:
        """Look a type up for `user`, which takes those with values and the special ones `also`."""
        name = expect.text(node, "a type's name")
        usable = {type_.name: type_ for type_ in (*SCALAR_TYPES, *FURTHER_SCALAR_TYPES, *also)}
        if name in self.declared.keys and name not in BUILT_IN:
            type_ = self.declared.lookup(node)
        elif name in usable:
            type_ = usable[name]
        elif name in BUILT_IN:
            raise Mistake(node, f"{user} cannot have type '{name}'")
        else:
            raise self._reader.unknown(node, "type", [*self.declared.keys, *usable])
        if user not in (users := _USERS_BY_KIND.get(type_.kind, (user,))):
            only = f"only {listed(users, last='or')} can be a {type_.kind}"
            raise Mistake(node, f"{user} cannot have type '{name}'; {only}")
        return type_

    def _read_classes(self, entries: list[tuple[Scalar, Node]]) -> Type | None:
        if not entries:
            return None
        docs = Namespace[str]("class", self._reader)
        docs.define_all(entries, lambda _, body: expect.prose(body))
        numbers = self._lock.assign("classes", docs.keys)
        members = [
            Member(name, numbers[name], docs.items.get(name, ""), name, key.model_place)
            for name, key in docs.keys.items()
        ]
        first = entries[0][0]
        type_ = Type(CLASS, "enum", doc="What kind of value an operand is.")
        type_.members = tuple(sorted(members, key=lambda member: member.value))
        type_.place = first.model_place
        self.declared.declare(scalar_at(first, CLASS))
        self.declared.items[CLASS] = type_
        return type_

    def inline_enum(self, key: Scalar, members: Node, is_private: bool) -> Type:
        """Make the enum of a table whose type is a list. No client sees a private table's."""
        if rival := self.declared.keys.get(key.text):
            raise Mistake(
                key,
                f"the list of table '{key.text}' makes a type of that name, and there is one "
                f"already; write 'type: {key.text}' to use it, or rename either",
                (rival, f"type '{key.text}' is defined here"),
            )
        parts = [members, *self._added_parts(key, "enum")]
        type_ = self._numbered(key, "enum", parts, is_locked=not is_private)
        if not is_private:
            self.inline.append(type_)
        return type_

    def _read(self, key: Scalar, body: Node) -> Type:
        if key.text in BUILT_IN:
            raise Mistake(key, f"'{key.text}' is a built-in type")
        values = self._record(body, "type")
        forms = [form for form in _FORMS if form in values]
        if len(forms) != 1:
            raise Mistake(key, f"a type needs exactly one of {listed(map(quoted, _FORMS))}")
        form = forms[0]
        parts = [values[form], *self._added_parts(key, form)]
        if form == "opcodes":
            type_ = self._opcodes(key, parts[0])
        elif form == "set_of":
            type_ = self._set(key, parts[0])
        elif form == "fields":
            type_ = self._fields(key, parts)
        else:
            type_ = self._numbered(key, form, parts)
        type_.doc = expect.prose(values.get("doc"))
        return type_

    def _record(self, body: Node, kind: str) -> dict[str, Node]:
        attempt = self._reader.report.attempt()
        values = self._reader.record(body, kind)
        if attempt.failed and not values.keys() & set(_FORMS):
            raise Abandoned
        return values

    def _added_parts(self, key: Scalar, form: str) -> Iterator[Node]:
        for body in self._extensions.get(key.text, ()):
            for added_form, part in self._record(body, "extend_type").items():
                if added_form != form:
                    message = f"type '{key.text}' has '{form}', so '{added_form}' cannot extend it"
                    raise Mistake(body, message, (key, "it is defined here"))
                yield part

    def _opcodes(self, key: Scalar, path: Node) -> Type:
        opcodes, are_pinned = self._opcodes_of(path)
        place, in_order = path.model_place, sorted(opcodes, key=opcodes.__getitem__)
        members = tuple(Member(name, opcodes[name], "", name, place) for name in in_order)
        type_ = Type(key.text, "enum", members=members, place=key.model_place)
        if not are_pinned:  # Then nothing else would notice if they moved.
            self._lock.record_members(type_, dict.fromkeys(opcodes, path))
        return type_

    def _set(self, key: Scalar, node: Node) -> Type:
        is_later = expect.text(node, "an enum's name") in self._packed | self._sets
        element = None if is_later else self.named(node, "a set")
        if not element or element.kind != "enum":
            raise Mistake(node, "'set_of' needs an enum")
        return Type(key.text, "set", place=key.model_place, element=element)

    def _numbered(self, key: Scalar, form: str, parts: list[Node], is_locked: bool = True) -> Type:
        attempt = self._reader.report.attempt()
        names = Namespace[None]("member", self._reader)
        members: list[Member] = []
        extensions: list[Member] = []
        for part in parts:
            earlier = {member.value: member.name for member in reversed(members)}
            members += (added := self._members(part, form, names, max(earlier, default=-1)))
            self._warn_of_reuse(added, earlier, names.keys)
            extensions += added if earlier else []
        if attempt.failed:
            raise Abandoned
        if extended := self._counted.intersection(extensions):
            self._lock.keep_extensions(key.text, members, extended, self._counted, names.keys)
        if not members:
            raise Mistake(key, f"'{key.text}' needs at least one member")
        type_ = Type(key.text, "enum" if form == "enum" else "bits", place=key.model_place)
        type_.members = tuple(members)
        type_.signed = form == "enum" and any(member.value < 0 for member in members)
        lowest, highest = bounds(type_)
        if not all(lowest <= member.value <= highest for member in members):
            type_.width = 64
        if is_locked:
            self._lock.record_members(type_, names.keys)
        return type_

    def _warn_of_reuse(
        self, added: list[Member], earlier: dict[int, str], keys: dict[str, Node]
    ) -> None:
        """Two names for a number in one list are meant; across files they seldom are."""
        for member in added:
            if rival := earlier.get(member.value):
                message = (
                    f"'{member.name}' is added with the number of '{rival}', {member.value}, so "
                    "neither rules nor clients can tell them apart"
                )
                note = (keys[rival], f"'{rival}' is defined here")
                self._reader.report.warn(keys[member.name], message, note)

    def _members(self, part: Node, form: str, names: Namespace[None], last: int) -> list[Member]:
        """Read one list or mapping. A list's members count up from the number `last`."""
        members = []
        if form == "enum" and isinstance(part, Sequence):
            for item in part.items:
                with self._reader.report:
                    key, body = expect.pair(item) if isinstance(item, Mapping) else (item, None)
                    members.append(self._member(key, body, form, names, last + 1))
                    last = members[-1].value
            return members
        if not isinstance(part, Mapping) and not expect.is_empty(part):
            wanted = "a list or a mapping" if form == "enum" else "a mapping of names to masks"
            raise expect.unexpected(part, wanted)
        for key, body in expect.pairs(part):
            with self._reader.report:
                members.append(self._member(key, body, form, names, None))
        # The order of a mapping's keys never matters.
        return sorted(members, key=lambda member: (member.value, member.name))

    def _member(
        self, key: Node, body: Node | None, form: str, names: Namespace[None], implied: int | None
    ) -> Member:
        name = names.declare(key, digit_first=True)
        values = {} if body is None or expect.is_empty(body) else {"value": body}
        if isinstance(body, Mapping):
            values = self._reader.record(body, "type_member")
        if "value" in values:
            limits = (-(1 << 63), (1 << 63) - 1) if form == "enum" else (0, (1 << 64) - 1)
            value = wrap(expect.integer(values["value"], *limits))
        elif implied is None or implied >> 63 > 0:
            raise Mistake(key, f"member '{name}' needs a value")
        else:
            value = implied
        doc, spelling = expect.prose(values.get("doc")), expect.prose(values.get("spelling"))
        member = Member(name, value, doc, spelling or name, key.model_place)
        if "value" not in values:
            self._counted.add(member)
        return member

    def _fields(self, key: Scalar, parts: list[Node]) -> Type:
        fields = Namespace[Field]("field", self._reader)
        for part in parts:
            fields.define_all(expect.pairs(part), self._field)
        if not fields.keys:
            raise Mistake(key, f"'{key.text}' needs at least one field")
        in_order = sorted(fields.by_name(), key=lambda field: field.offset)
        for low, high in pairwise(in_order):
            if low.offset + low.width > high.offset:
                note = (
                    fields.keys[low.name],
                    f"'{low.name}' ends at bit {low.offset + low.width - 1}",
                )
                message = f"field '{high.name}' overlaps '{low.name}'"
                self._reader.report.add(Mistake(fields.keys[high.name], message, note))
        width = 64 if any(field.offset + field.width > 32 for field in in_order) else 32
        return Type(key.text, "fields", width, fields=tuple(in_order), place=key.model_place)

    def _field(self, key: Scalar, body: Node) -> Field:
        values = self._reader.record(body, "field", key)
        offset = expect.integer(values["offset"], 0, 63)
        width = expect.integer(values["width"], 1, 64 - offset)
        type_ = BUILT_IN["uint32"]
        if node := values.get("type"):
            if expect.text(node, "a type's name") in self._packed:
                raise Mistake(node, "a field cannot have fields of its own")
            type_ = self.named(node, "a field")
        if width > type_.width:
            message = f"field '{key.text}' is wider than its type, '{type_.name}'"
            raise Mistake(values["width"], message)
        lowest, highest = bounds(type_, width)
        for member in type_.members:
            if width < 64 and not lowest <= member.value <= highest:
                message = f"'{member.name}' of '{type_.name}' does not fit in {width} bits"
                raise Mistake(values["width"], message)
        doc, spelling = expect.prose(values.get("doc")), expect.prose(values.get("spelling"))
        return Field(key.text, offset, width, type_, doc, spelling or key.text, key.model_place)


def _has_form(body: Node, form: str) -> bool:
    return isinstance(body, Mapping) and form in body.values


def _lists_members(table: Node) -> bool:
    return isinstance(table, Mapping) and isinstance(table.values.get("type"), Sequence)
