"""The checked database: all that a target sees.

Every name is resolved, every number assigned and every rule specialised. A value of any
type is an `int` here (a member's number, a mask, a float's bits, a source's position, an opcode,
0 or 1), and its `Type` says how to read it. Objects compare by identity.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from .residual import Expr, IndexValue
from .value_types import Typing, ValueType

TypeKind = Literal[
    "bool", "integer", "float", "enum", "bits", "fields", "set", "source", "intrinsic", "condition"
]


class Place(NamedTuple):
    """Where something is written. Lines and columns count from 1."""

    path: str
    line: int
    column: int
    portable_path: str
    """The path from the root file's folder or the include folder: the same on any machine."""


@dataclass(eq=False, slots=True)
class Member:
    """A member of an enum, with its number, or of a bit set, with its mask."""

    name: str
    value: int
    doc: str
    spelling: str
    place: Place


@dataclass(eq=False, slots=True)
class Field:
    """A run of bits in a packed type. It is sign-extended if its type is signed."""

    name: str
    offset: int
    width: int
    type: Type
    doc: str
    spelling: str
    place: Place


@dataclass(eq=False, slots=True)
class Type:
    """A built-in or declared type. A table's inline list is an enum named after the table."""

    name: str
    kind: TypeKind
    width: int = 32
    """Bits: 1, 8, 16, 32 or 64. A declared type has 32 unless a member or field needs 64."""
    signed: bool = False
    """True for the signed integers, and for an enum with a negative member."""
    members: tuple[Member, ...] = ()
    """In declaration order."""
    fields: tuple[Field, ...] = ()
    """By offset."""
    doc: str = ""
    place: Place | None = None
    """None for a built-in type."""
    element: Type | None = None
    """Of a set: its enum. A set's value has a bit for each of `values.set_members`."""

    @property
    def words(self) -> int:
        """How many 32-bit slots an index of this type takes. The low word comes first."""
        return 2 if self.width > 32 else 1

    @property
    def all_members(self) -> int:
        """Of a bit set: the union of its members."""
        return reduce(or_, (member.value for member in self.members), 0)


BOOL = Type("bool", "bool", 1)
INT64 = Type("int64", "integer", 64, signed=True)
SOURCE = Type("source", "source", signed=True)
INTRINSIC = Type("intrinsic", "intrinsic")
CONDITION = Type("condition", "condition", 1)
SCALAR_TYPES = (
    BOOL,
    Type("uint8", "integer", 8),
    Type("uint16", "integer", 16),
    Type("int32", "integer", 32, signed=True),
    Type("uint32", "integer", 32),
    INT64,
)
UINT64 = Type("uint64", "integer", 64)
# Format 1 began without these, so a declared type may hide one, and generated code has only those
# that a database uses.
FURTHER_SCALAR_TYPES = (
    Type("int8", "integer", 8, signed=True),
    Type("int16", "integer", 16, signed=True),
    UINT64,
    Type("float32", "float", 32),
    Type("float64", "float", 64),
)


@dataclass(eq=False, slots=True)
class Flag:
    """A flag. Its mask is `1 << number`."""

    name: str
    number: int
    doc: str
    place: Place


@dataclass(eq=False, slots=True)
class Role:
    """A source name that clients may ask for. Numbered from 0."""

    name: str
    number: int
    doc: str
    place: Place


@dataclass(eq=False, slots=True)
class Index:
    """A constant operand. Numbered from 0."""

    name: str
    number: int
    type: Type
    defaults: tuple[int, ...]
    """One value, or one for each element of an array."""
    doc: str
    spelling: str
    place: Place
    notes: dict[str, str] = field(default_factory=dict)
    """For users' templates. Nothing else reads them."""
    count: int | None = None
    """Of an array: its length. Each element is stored as an index of its type would be."""
    is_positional: bool = False
    """Its text is the bare value, which is always written."""

    @property
    def default(self) -> int:
        return self.defaults[0]

    @property
    def words(self) -> int:
        return self.type.words * len(self.defaults)


@dataclass(eq=False, slots=True)
class Fact:
    """A word of the database's vocabulary. The inverse of a relation is a fact of its own."""

    name: str
    type: Type
    of_source: bool
    doc: str
    place: Place
    required: str | None = None
    """The text of the condition under which an intrinsic must state it."""
    is_key: bool = False
    """No two intrinsics have the same value, so a value can be decoded."""


@dataclass(eq=False, slots=True)
class Context:
    """A value that the caller supplies. Per-call and per-source values each count from 0."""

    name: str
    number: int
    type: Type
    default: int
    of_source: bool
    doc: str
    place: Place


class Condition(NamedTuple):
    """The value of a `condition` fact: as written, and specialised to its intrinsic."""

    text: str
    expr: Expr


class Operand(NamedTuple):
    """A source or a result. The result of `dest: SHAPE` is named `dest`."""

    name: str
    components: int | Literal["vec", "any"]
    bit_sizes: tuple[int, ...] = ()
    """Ascending. Empty allows any."""
    bit_size_of: int | None = None
    """The position of the source whose bit size it must have."""
    optional: bool = False
    repeated: bool = False
    """`count: any`: it stands for this position and all later ones, perhaps none."""
    facts: tuple[tuple[str, int], ...] = ()
    """Per-source facts by name, with defaults."""
    typing: Typing | None = None
    """What its type demands. `components` and `bit_sizes` have as much of that as they can hold."""
    doc: str = ""

    @property
    def common_sizes(self) -> int:
        """The allowed bit sizes that are powers of two, ORed: what a validator tries first."""
        return (
            sum(size for size in self.bit_sizes if size.bit_count() == 1)
            if self.bit_sizes
            else 0xFFFF
        )


class IndexUse(NamedTuple):
    """An index of one intrinsic, and its first slot."""

    definition: Index
    slot: int
    defaults: tuple[int, ...]
    """The intrinsic's own, or else the index's."""

    def elements(self, type_: Type | None = None) -> list[IndexValue]:
        """Give the read of its value, or of each element. `type_` replaces the index's."""
        index = self.definition
        return [
            IndexValue(type_ or index.type, index, self.slot + n * index.type.words, default, n)
            for n, default in enumerate(self.defaults)
        ]


@dataclass(eq=False, slots=True)
class Rule:
    """A table's rule or an intrinsic's override, as written."""

    when: str | None
    then: str
    place: Place
    because: str | None = None
    """The reason, if it is an override."""
    doc: str = ""
    warning: str = ""
    """What each intrinsic is warned of, if this rule can decide its answer."""


class Safety(NamedTuple):
    """Which of a table's answers are the more careful."""

    ranking: tuple[int, ...]
    """Values, safest first. Any other is bolder than these, and has no order among its like."""
    bits: Literal["all", "none"] | None = None
    """For a bit set: whether more bits are safer, or fewer. The ranking is then that extreme."""

    @staticmethod
    def of_bits(type_: Type, bits: Literal["all", "none"]) -> Safety:
        return Safety((type_.all_members if bits == "all" else 0,), bits)

    @property
    def safest(self) -> int:
        return self.ranking[0]


@dataclass(eq=False, slots=True)
class Table:
    """A question that every intrinsic inside its `for` answers."""

    name: str
    type: Type
    doc: str
    domain: str | None
    """The text of its `for`."""
    rules: tuple[Rule, ...]
    """In the order tried, extensions first."""
    place: Place
    safe: Safety | None = None
    is_private: bool = False
    used_by: tuple[str, ...] = ()


@dataclass(eq=False, slots=True)
class Answer:
    """What a table says of an intrinsic, and why. Like intrinsics may share one object."""

    value: Expr | None
    """A `Const`, an expression over the call, or None outside the table's `for`."""
    rules: tuple[Rule, ...]
    """The rules that can decide, in order, or the override alone."""
    reads: tuple[tuple[str, str], ...]
    """The constants read on the way, as text: `("facts.reads", "heap")`."""


@dataclass(eq=False, slots=True)
class Check:
    """A declared check, or the `require` of some intrinsics, which `Database.checks` lacks."""

    name: str
    domain: str | None
    require: str
    message: str
    place: Place
    doc: str = ""
    severity: Literal["error", "warning"] = "error"


@dataclass(eq=False, slots=True)
class Family:
    """A family. The intrinsics of one member are siblings."""

    name: str
    doc: str
    variants: tuple[str, ...]
    place: Place
    members: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each member, its opcode in each of its variants, in order of opcode."""


class Membership(NamedTuple):
    """Where an intrinsic stands in its family."""

    family: Family
    member: str
    variant: str

    @property
    def siblings(self) -> dict[str, int]:
        """The member's opcode in each of its variants, this one included, in order of opcode."""
        return self.family.members[self.member]


@dataclass(eq=False, slots=True)
class Intrinsic:
    """One operation."""

    name: str
    number: int
    doc: str
    srcs: tuple[Operand, ...]
    dests: tuple[Operand, ...]
    indices: tuple[IndexUse, ...]
    flags: tuple[Flag, ...]
    """By number."""
    facts: dict[str, int | Condition]
    """By name, with defaults and inverses."""
    place: Place
    membership: Membership | None = None
    answers: dict[str, Answer] = field(default_factory=dict)
    """By table name, for every table."""
    checks: tuple[tuple[Check, Expr], ...] = ()
    """The checks that depend on the call, by name, each with what must hold."""
    waivers: dict[str, str] = field(default_factory=dict)
    """The reason for each waived check."""
    notes: dict[str, str] | None = None
    """For users' templates. Nothing else reads them."""
    stated_spelling: str = ""
    aliases: tuple[str, ...] = ()
    """Its former and other names, as written."""
    where: tuple[tuple[str, str], ...] = ()
    """Each type variable, with what it may be in words."""
    stated_order: tuple[int, ...] = ()

    @property
    def spelling(self) -> str:
        """Its name in the world outside."""
        return self.stated_spelling or self.name

    @property
    def order(self) -> tuple[int, ...]:
        """Where each index stands when it is written among the sources; by default, last."""
        first = len(self.srcs)
        return self.stated_order or tuple(range(first, first + len(self.indices)))

    @property
    def index_words(self) -> int:
        return sum(use.definition.words for use in self.indices)

    @property
    def flag_mask(self) -> int:
        """Its flags as one number."""
        return sum(1 << flag.number for flag in self.flags)


@dataclass(eq=False, slots=True)
class Database:
    """A whole database. What has a number is in that order; the rest is by name."""

    name: str
    prefix: str
    flags: tuple[Flag, ...]
    types: tuple[Type, ...]
    """The declared types and the public tables' inline enums."""
    indices: tuple[Index, ...]
    roles: tuple[Role, ...]
    facts: tuple[Fact, ...]
    context: tuple[Context, ...]
    families: tuple[Family, ...]
    tables: tuple[Table, ...]
    """The public ones: those that get queries."""
    checks: tuple[Check, ...]
    intrinsics: tuple[Intrinsic, ...]
    private_tables: tuple[Table, ...] = ()
    """Those that only other rules read."""
    max_opcodes: int | None = None
    outline: bool = False
    """It states signatures only, so `diff` passes over its numbers, operand names and prose."""
    classes: Type | None = None
    """The enum `class`, which is among `types` too. Its members count from 1."""
    value_types: tuple[ValueType, ...] = ()
    # Sets do not fit in the 64 bits of other values, so `types`, `facts` and `context` lack them.
    set_types: tuple[Type, ...] = ()
    set_facts: tuple[Fact, ...] = ()
    set_context: tuple[Context, ...] = ()
    has_full_interface: bool = False
    """It gets the functions and types that format 1 began without, such as printing and parsing."""
    is_typed: bool = False
    """It has classes or value types, or an operand has a `typing`."""
    is_scalar: bool = False
    """It is typed and never speaks of components, so every operand has one."""

    @property
    def has_floats(self) -> bool:
        return any(index.type.kind == "float" for index in self.indices)

    @property
    def further_scalar_types(self) -> list[Type]:
        """Those of `FURTHER_SCALAR_TYPES` that it uses."""
        fields = [each for type_ in self.types for each in type_.fields]
        typed = (self.indices, fields, self.facts, self.context, self.tables)
        used = {each.type for group in typed for each in group}
        return [type_ for type_ in FURTHER_SCALAR_TYPES if type_ in used]
