"""Reads what may be said of an operand's type: in `value_types`, in `where`, and in a shape."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Literal, NamedTuple

from ..model.database import Type
from ..model.limits import MAX_TYPE_PATTERNS, MAX_WIDTH
from ..model.value_types import PARTS, Part, Pattern, ValueType
from ..model.values import members_of
from ..reading import expect
from ..reading.diagnostics import Mistake, listed
from ..reading.documents import Documents
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from .namespace import Namespace

WIDTHS = ("vec", "any")
_OPEN = (0,)


class Form(NamedTuple):
    """The types that something allows."""

    patterns: tuple[Pattern, ...]
    is_vec: bool
    words: str


ANY_TYPE = Form((Pattern(),), False, "any type")


class Parts(NamedTuple):
    """What one mapping says of a type: the values that each part may have, where 0 is any."""

    choices: tuple[tuple[Part, tuple[int, ...]], ...] = ()
    is_vec: bool = False

    def replacing(self, pattern: Pattern) -> Iterator[Pattern]:
        """Yield the pattern with these parts in place of its own, in every combination."""
        choices = dict(self.choices)
        lists = (choices.get(part, (own,)) for part, own in zip(PARTS, pattern, strict=True))
        return map(Pattern._make, product(*lists))


def components(node: Node) -> int | Literal["vec", "any"]:
    wanted = "a component count, 'vec' or 'any'"
    word = expect.text(node, wanted)
    if word in WIDTHS:
        return "vec" if word == "vec" else "any"
    if expect.parse_number(word) is None:
        raise expect.unexpected(node, wanted)
    return expect.integer(node, 1, MAX_WIDTH)


def bit_sizes(node: Node | None) -> tuple[int, ...]:
    items = [] if _is_any(node) else expect.items(node)
    return tuple(sorted({expect.integer(size, 1, MAX_WIDTH) for size in items}))


def _is_any(node: Node | None) -> bool:
    return isinstance(node, Scalar) and node.text == "any"


class ValueTypes:
    def __init__(self, documents: Documents, classes: Type | None) -> None:
        self._reader = documents.reader
        self._classes = members_of(classes) if classes else {}
        self._class_names = {number: name for name, number in self._classes.items()}
        self.declared = Namespace[ValueType]("value type", self._reader)
        self._names: dict[Pattern, str] = {}
        entries = list(documents.entries("value_types"))
        self._lists = {key.text for key, body in entries if isinstance(body, Sequence)}
        entries.sort(key=lambda entry: entry[0].text in self._lists)  # Lists name the others.
        self.declared.define_all(entries, self._read)
        for each in self.declared.by_name():
            if len(each.patterns) == 1 and not each.is_vec:
                self._names.setdefault(each.patterns[0], each.name)

    def _read(self, key: Scalar, body: Node) -> ValueType:
        if key.text in WIDTHS:
            raise Mistake(key, f"'{key.text}' is a width already; choose another name")
        if isinstance(body, Sequence):
            for item in body.items:
                if isinstance(item, Scalar) and item.text in self._lists:
                    raise Mistake(item, "a list of types cannot name another; repeat its items")
            form, doc = self.form(body), ""
        else:
            values = self._reader.record(body, "value_type")
            form, doc = self._shape(body, values), expect.prose(values.get("doc"))
        return ValueType(key.text, form.patterns, form.is_vec, doc, key.model_place)

    def named(self, node: Node) -> Form:
        value_type = self.declared.lookup(node)
        return Form(value_type.patterns, value_type.is_vec, value_type.name)

    def form(self, node: Node) -> Form:
        """Read `any`, a value type's name, a shape, or a list of those."""
        if isinstance(node, Mapping):
            return self._shape(node, self._reader.record(node, "value_type"))
        if not isinstance(node, Sequence):
            return ANY_TYPE if _is_any(node) else self.named(node)
        forms = [self.form(item) for item in node.items]
        if not forms:
            raise Mistake(node, "no operand could have this type, since the list is empty")
        if len({form.is_vec for form in forms}) > 1:
            raise Mistake(node, "either all of these types are as wide as the call, or none is")
        patterns = self.distinct(node, (pattern for form in forms for pattern in form.patterns))
        return Form(patterns, forms[0].is_vec, listed((f.words for f in forms), last="or"))

    def _shape(self, node: Node, values: dict[str, Node]) -> Form:
        parts = self.parts(values)
        patterns = self.distinct(node, parts.replacing(Pattern()))
        return Form(patterns, parts.is_vec, self.words(patterns))

    @staticmethod
    def distinct(node: Node, patterns: Iterable[Pattern]) -> tuple[Pattern, ...]:
        kept: dict[Pattern, None] = {}
        for pattern in patterns:
            kept[pattern] = None
            if len(kept) > MAX_TYPE_PATTERNS:
                limit = f"the limit of {MAX_TYPE_PATTERNS:,} combinations"
                raise Mistake(node, f"this type has more than {limit} of class and size")
        return tuple(kept)

    def parts(self, values: dict[str, Node]) -> Parts:
        choices: dict[Part, tuple[int, ...]] = {}
        count = components(values["components"]) if "components" in values else None
        if "class" in values:
            choices["class"] = self._class_numbers(values["class"])
        if count:
            choices["components"] = (count,) if isinstance(count, int) else _OPEN
        if "bit_sizes" in values or "bit_size_of" in values:
            choices["bit_size"] = bit_sizes(values.get("bit_sizes")) or _OPEN
        return Parts(tuple(choices.items()), count == "vec")

    def _class_numbers(self, node: Node) -> tuple[int, ...]:
        if _is_any(node) and "any" not in self._classes:
            return _OPEN
        numbers: dict[int, None] = {}
        for item in expect.one_or_more(node) or [node]:
            name = expect.text(item, "a class")
            if not self._classes and not self._reader.incomplete:
                advice = f"declare it, as in classes: {{{name}: What it is.}}"
                raise Mistake(item, f"this database has no classes; {advice}")
            if name not in self._classes:
                raise self._reader.unknown(item, "class", self._classes)
            numbers[self._classes[name]] = None
        return tuple(numbers)

    def words(self, patterns: tuple[Pattern, ...]) -> str:
        """Say what some patterns allow, by the names of value types where there are any."""
        return listed((self._names.get(p) or self._pattern_words(p) for p in patterns), last="or")

    def _pattern_words(self, pattern: Pattern) -> str:
        count = {0: "", 1: "scalar "}.get(pattern.components, f"{pattern.components} x ")
        size = f"{pattern.bit_size}-bit " if pattern.bit_size else ""
        noun = self._class_names.get(pattern.value_class, "value")
        return count + size + noun if any(pattern) else ANY_TYPE.words

    def part_words(self, parts: Parts) -> Iterator[str]:
        """Say each part that a shape states."""
        for part, values in parts.choices:
            if part == "class":
                yield " or ".join(self._class_names.get(value, "any class") for value in values)
            elif part == "bit_size":
                yield f"bit size {' or '.join(map(str, values))}" if values[0] else "any bit size"
            elif values[0]:
                yield f"{values[0]} component{'s' * (values[0] > 1)}"
            else:
                yield "as wide as the call" if parts.is_vec else "any width"
