"""The shape of definition files: which keys each mapping takes, and how scalars are typed.

Nothing here knows what a name refers to. `RECORDS` is plain data, so that a test can hold the
JSON Schema to it.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from ..model.limits import MAX_NAME_LENGTH
from .diagnostics import Abandoned, Mistake, Report, listed, quoted
from .hints import RUN_TOGETHER, Speller, is_slip, pasted_in_scalar
from .nodes import Mapping, Node, Refused, Scalar, Sequence

FORMAT = 1
Word = TypeVar("Word", bound=str)


class Record(NamedTuple):
    """A mapping with fixed keys."""

    noun: str
    keys: frozenset[str]
    required: frozenset[str]


def _record(noun: str, required: str, optional: str) -> Record:
    return Record(noun, frozenset(f"{required} {optional}".split()), frozenset(required.split()))


_HEAD = "format name prefix max_opcodes outline interface include extend revise"
_SECTIONS = """
    flags types classes value_types indices roles facts context intrinsics families tables checks
"""
_LAYER = """
    doc spelling aliases where srcs dest dests indices order flags facts require overrides waive
    notes
"""
_VALUE_TYPE = "class components bit_sizes doc"
_SHAPE = f"{_VALUE_TYPE} type like bit_size_of facts count"
_INDEX = "doc default spelling notes count positional"
_LOCK = "opcodes indices flags roles context source_context classes enums"

RECORDS = {
    "file": _record("a file", "", f"{_HEAD} {_SECTIONS}"),
    "type": _record("a type", "", "doc enum bits fields opcodes set_of"),
    "value_type": _record("a value type", "", _VALUE_TYPE),
    "type_member": _record("a member", "", "value doc spelling"),
    "field": _record("a field", "offset width", "type doc spelling"),
    "index": _record("an index", "type", _INDEX),
    "index_use": _record("an intrinsic's index", "default", ""),
    "fact": _record("a fact", "type", "doc default of inverse sibling required key"),
    "context": _record("a context value", "type", "doc default of"),
    "intrinsic": _record("an intrinsic", "", _LAYER),
    "source": _record("a source's shape", "", f"{_SHAPE} optional"),
    "result": _record("a result's shape", "", _SHAPE),
    "override": _record("an override", "then because", ""),
    "family": _record("a family", "", "doc variants axes template members"),
    "variant": _record("a variant", "", f"{_LAYER} name"),
    "family_member": _record("a family's member", "", f"{_LAYER} without only variants"),
    "template": _record("a template", "", f"{_LAYER} name"),
    "template_member": _record(
        "a family's member", "", f"{_LAYER} without only variants name values"
    ),
    "member_variant": _record("a member's variant", "", f"{_LAYER} without name"),
    "table": _record("a table", "type rules", "doc for safe private used_by"),
    "rule": _record("a rule", "then", "when doc warning"),
    "check": _record("a check", "require", "for message doc severity"),
    "extend": _record("'extend'", "", "types tables families intrinsics"),
    "extend_type": _record("a type's extension", "", "enum bits fields"),
    "extend_table": _record("a table's extension", "rules", ""),
    "extend_family": _record("a family's extension", "", "variants members"),
    "extend_intrinsic": _record(
        "an intrinsic's extension", "", "facts overrides waive indices aliases"
    ),
    "revise": _record("'revise'", "", "remove intrinsics indices overrides"),
    "revise_remove": _record("'remove'", "", "intrinsics indices tables checks"),
    "revise_index": _record("an index's revision", "", f"type {_INDEX}"),
    "revise_override": _record("an override", "table intrinsics then because", ""),
    "lock": _record("a lock", "format", _LOCK),
}

QUOTE_IT: dict[type[Node], str] = dict.fromkeys(
    (Mapping, Sequence), "quote the value if it is meant as text"
)
_MAKE_LIST = {
    Scalar: "put it in square brackets",
    Mapping: "use square brackets, or start each item with '- '",
}
_MAKE_MAPPING: dict[type[Node], str] = {
    Sequence: "write 'name: value' pairs, with no '-' or square brackets round them"
}
_NUMBER = re.compile(r"([-+]?)(?:0[xX]([0-9a-fA-F]{1,64})|([0-9]{1,64}))")


def parse_number(text: str) -> int | None:
    match = _NUMBER.fullmatch(text)
    if not match:
        return None
    sign, hexadecimal, decimal = match.groups()
    return int(sign + hexadecimal, 16) if hexadecimal else int(sign + decimal)


def unexpected(node: Node, wanted: str, cures: dict[type[Node], str] | None = None) -> Abandoned:
    """Return the problem with a node that is not what its place needs. `cures` go by its kind."""
    if isinstance(node, Refused):
        return Abandoned()
    cure = (cures or {}).get(type(node))
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Sequence) else "a mapping"
    elif pasted := pasted_in_scalar(node):
        return pasted
    else:
        found = quoted(node.text) if node.text else "nothing"
        cure = "put a space after the colon" if RUN_TOGETHER.match(node.text) else cure
    return Mistake(node, f"expected {wanted}, found {found}" + (f"; {cure}" if cure else ""))


def check_format(top: Node) -> None:
    """Look at a file's version before anything else: what another format's keys mean is unknown."""
    if isinstance(top, Mapping) and (node := top.values.get("format")):
        version = text(node, "the format's number")
        if parse_number(version) != FORMAT:
            message = f"this intrinsic-gen reads format {FORMAT}, not {quoted(version)}"
            raise Mistake(node, message)


def text(node: Node, wanted: str = "") -> str:
    """Read a scalar. `wanted` says what it should be, if not just any text."""
    if isinstance(node, Scalar):
        return node.text
    raise unexpected(node, wanted or "text", None if wanted else QUOTE_IT)


def prose(node: Node | None) -> str:
    """Read a doc, a message or a reason."""
    return "" if node is None else text(node).strip()


def notes(node: Node | None) -> dict[str, str]:
    """Read the free texts that are kept for users' templates."""
    return {name(key): prose(value) for key, value in pairs(node)}


def name(node: Node, digit_first: bool = False) -> str:
    word = text(node, "a name")
    if not (word.isascii() and ("_" + word if digit_first and word else word).isidentifier()):
        raise unexpected(node, "a name of ASCII letters, digits and '_'")
    if len(word) > MAX_NAME_LENGTH:
        raise Mistake(node, f"this name is longer than the limit of {MAX_NAME_LENGTH} characters")
    return word


def boolean(node: Node) -> bool:
    word = text(node, "true or false").lower()
    if word not in ("true", "false"):
        raise unexpected(node, "true or false")
    return word == "true"


def integer(node: Node, lowest: int, highest: int) -> int:
    number = parse_number(text(node, "a number"))
    if number is None:
        raise unexpected(node, "a decimal or 0x number")
    if not lowest <= number <= highest:
        raise Mistake(node, f"{number} is out of range: it must be from {lowest} to {highest}")
    return number


def one_of(node: Node, *words: Word) -> Word:
    """Read a key whose legal values are a few fixed words, such as `of: source`."""
    wanted = listed(map(quoted, words), last="or")
    written = text(node, wanted)
    for word in words:
        if word == written:
            return word
    raise unexpected(node, wanted)


def items(node: Node | None, wanted: str = "a list") -> list[Node]:
    """Read a list; a key that is absent or has no value gives an empty one."""
    if isinstance(node, Sequence):
        return node.items
    if node is None or is_empty(node):
        return []
    raise unexpected(node, wanted, _MAKE_LIST)


def one_or_more(node: Node | None) -> list[Node]:
    """Read a list whose brackets may be left out around a single item."""
    return [node] if isinstance(node, Scalar) and node.text else items(node)


def pairs(node: Node | None) -> Iterable[tuple[Scalar, Node]]:
    """Read a mapping whose keys are the author's names."""
    if isinstance(node, Mapping):
        return node.pairs()
    if node is None or is_empty(node):
        return ()
    raise unexpected(node, "a mapping", _MAKE_MAPPING)


def pair(node: Node) -> tuple[Scalar, Node]:
    """Read a list's item of the form `name: value`."""
    if not isinstance(node, Mapping):
        raise unexpected(node, "'name: value'")
    if len(node.values) != 1:
        raise Mistake(
            node, "each item of this list is one 'name: value'; check braces and indentation"
        )
    key, value = node.children
    return key, value


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


class Reader:
    """What every stage needs in order to read nodes and carry on after a mistake."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.speller = Speller()
        # Set when definitions were lost to a mistake: an unknown name may be one of them.
        self.incomplete = False

    def record(self, node: Node, kind: str | Record, owner: Node | None = None) -> dict[str, Node]:
        """Return a record's values by key. A missing key is blamed on `owner`, its name."""
        record = RECORDS[kind] if isinstance(kind, str) else kind
        if isinstance(node, Mapping):
            values = node.values
            if not record.keys.issuperset(values):
                values = self._known_values(node, record)
        elif is_empty(node):
            values = {}
        else:
            raise unexpected(node, f"a mapping for {record.noun}")
        if record.required and (missing := record.required.difference(values)):
            if isinstance(node, Mapping) and values is not node.values:
                raise Abandoned  # The unknown key is probably the missing one.
            names = listed(map(quoted, sorted(missing)))
            raise Mistake(owner or node, f"{record.noun} needs {names}")
        return values

    def _known_values(self, node: Mapping, record: Record) -> dict[str, Node]:
        """Report unknown keys, and read a misspelt one as what it most likely means."""
        values = {key: value for key, value in node.values.items() if key in record.keys}
        for key, value in node.pairs():
            if key.text in record.keys:
                continue
            if is_empty(value) and RUN_TOGETHER.match(key.text):
                raise unexpected(key, "'key: value'")
            guess = self.speller.guess(key.text, record.noun, record.keys)
            if guess and guess not in values:
                values[guess] = value
            elif record is RECORDS["file"] and not isinstance(value, Scalar):
                self.incomplete = True
            choices = listed(sorted(record.keys), most=24, last="or")
            advice = f"did you mean '{guess}'?" if guess else f"expected {choices}"
            message = f"unknown key {quoted(key.text)} in {record.noun}; {advice}"
            self.report.add(pasted_in_scalar(key) or Mistake(key, message))
        return values

    def unknown(self, node: Node, kind: str, known: Collection[str], owner: str = "") -> Abandoned:
        """Return the problem with a node that should name one of `known`.

        `owner` follows the name in the message, as in "unknown member 'x' of 'access'".
        """
        if not isinstance(node, Scalar) or not node.text:
            return unexpected(node, "a name")
        if pasted := pasted_in_scalar(node):
            return pasted
        message = self.unknown_message(node.text, kind, known, owner)
        return Mistake(node, message) if message else Abandoned()

    def unknown_message(
        self, word: str, kind: str, known: Collection[str], owner: str = ""
    ) -> str | None:
        """Return None if the name may be that of a lost definition, unless it is a plain slip."""
        owner = owner and f" {owner}"
        guess = self.speller.guess(word, kind + owner, known)
        if self.incomplete and not (guess and is_slip(word, guess)):
            return None
        advice = self.speller.advice(word, kind + owner, known)
        return f"unknown {kind} {quoted(word)}{owner}{advice}"
