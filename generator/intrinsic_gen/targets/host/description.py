"""What a host file says, once it has been checked against the database."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.database import Table, Type
from ...model.residual import Side
from ...model.value_types import PARTS, Part
from ...reading.nodes import Node
from ..c.syntax import is_c_enum
from .snippets import Parameter, Snippet
from .symbols import Members, Spelling, Symbols, ValueTypes


def is_default(snippet: Snippet | None) -> bool:
    """Tell whether the host has no such index or context value, so that it is the default."""
    return snippet is not None and snippet.text == "default"


class Function(NamedTuple):
    """A function to write."""

    name: str
    parameters: tuple[Parameter, ...]
    """The call first."""
    node: Node
    is_looked_up: bool
    """It finds an opcode's case in an array."""


class Query(NamedTuple):
    """A chosen table."""

    table: Table
    function: Function
    unknown: str | None
    """What to return for an opcode that the database lacks, if the host file says."""


class Validator(NamedTuple):
    """The validator, if it is wanted."""

    function: Function
    without: frozenset[str]
    """The checks and indices that it leaves alone."""


Statements = tuple[Snippet, ...]


class Builders(NamedTuple):
    """How to make an instruction, if builders are wanted."""

    function: Function
    """All but the name, which is `pattern`'s. Its call is the instruction, a local variable."""
    pattern: Snippet
    instruction: str
    """The C type of an instruction."""
    value: str
    """The C type of a source."""
    create: Snippet
    setters: dict[str, Statements]
    """By key. What has none is assigned where the host file reads it."""
    indices: Spelling
    result: Snippet | None
    none: str | None
    """What is no value."""
    given: Snippet | None
    """Tests whether an optional source was passed."""
    without: frozenset[str]


class Limit(NamedTuple):
    """The most of something that the host's instructions hold."""

    most: int | str
    """A number, or a constant of the host's."""
    node: Node


@dataclass
class Operands:
    """How to read the sources, or the results."""

    properties: dict[str, Snippet] = field(default_factory=dict)
    """Any of `count`, `present`, `type`, `class`, `components` and `bit_size`."""
    context: dict[str, Snippet] = field(default_factory=dict)
    constants: dict[Part, int] = field(default_factory=dict)
    """The parts that are the same in every operand."""

    def parts_in_type(self, keys: Collection[str] | None = None) -> tuple[Part, ...]:
        """Give the parts that only `type` tells, of a host that keeps `keys` or the properties."""
        keys = self.properties if keys is None else keys
        others = (*keys, *self.constants) if "type" in keys else PARTS
        return tuple(part for part in PARTS if part not in others)


@dataclass
class Host:
    """A whole host file."""

    name: str = ""
    includes: list[str] = field(default_factory=list)
    """Each in its quotes or angle brackets."""
    queries: list[Query] = field(default_factory=list)
    validator: Validator | None = None
    builders: Builders | None = None
    limits: dict[str, Limit] = field(default_factory=dict)

    opcode: str = ""
    """The C that reads it."""
    opcodes: Symbols = field(default_factory=Symbols)
    labels: dict[str, str] = field(default_factory=dict)
    """The symbol for each intrinsic that the host has."""
    opcode_count: str | None = None
    """A constant above every opcode."""
    other_opcodes: list[str] = field(default_factory=list)
    """The members of the host's enum that are no intrinsics of the database, on purpose."""
    width: Snippet | None = None
    indices: Spelling = field(default_factory=Spelling)
    operands: dict[Side, Operands] = field(default_factory=dict)
    context: dict[str, Snippet] = field(default_factory=dict)
    members: dict[Type, Members] = field(default_factory=dict)
    """The bound enums and bit sets."""
    fields: dict[Type, Spelling] = field(default_factory=dict)
    """The bound packed types."""
    packed_types: dict[Type, str] = field(default_factory=dict)
    """The C types of those that have one."""
    classes: Type | None = None
    value_types: ValueTypes | None = None

    def no_type(self, side: Side) -> tuple[str, str] | None:
        """Give the property, `type` or `class`, that has a value for "no type", and that value."""
        enums = {"type": self.value_types and self.value_types.type, "class": self.classes}
        for key, enum in enums.items():
            members = self.members.get(enum) if enum else None
            if key in self.operands[side].properties and members and members.symbols.none:
                return key, members.symbols.none
        return None

    def presence_key(self, side: Side) -> str | None:
        """Give the property that tells whether a position within the count holds an operand."""
        operands, (key, _) = self.operands[side], self.no_type(side) or (None, None)
        if "present" in operands.properties:
            return "present"
        has_components = "components" in operands.properties.keys() - operands.constants.keys()
        return "components" if has_components else key

    def c_type(self, type_: Type) -> str:
        """Give the C type in which the host passes a value."""
        members = self.members.get(type_)
        if own := self.packed_types.get(type_) or (members and members.symbols.c_type):
            return own
        if type_.kind == "integer":
            return f"{type_.name}_t"
        if type_.kind == "enum" and not is_c_enum(type_):
            return "int64_t"
        floating, packed = "float" if type_.width == 32 else "double", f"uint{type_.width}_t"
        by_kind = {"bool": "bool", "bits": "uint64_t", "float": floating, "fields": packed}
        return by_kind.get(type_.kind, "int")

    @property
    def functions(self) -> list[Function]:
        """The functions that read a call."""
        return [each.function for each in (*self.queries, self.validator) if each]
