"""What a host file says, once it has been checked against the database."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.database import Table, Type
from ...model.residual import Side
from ...reading.nodes import Node
from .snippets import Parameter, Snippet
from .symbols import Members, Spelling, Symbols

DEFAULT = "default"
"""In place of C text: the host has no such index or context value, so it is always the default."""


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


class Limit(NamedTuple):
    """The most of something that the host's instructions hold."""

    most: int | str
    """A number, or a constant of the host's."""
    node: Node


@dataclass
class Operands:
    """How to read the sources, or the results."""

    properties: dict[str, Snippet] = field(default_factory=dict)
    """Any of `count`, `present`, `components` and `bit_size`."""
    context: dict[str, Snippet] = field(default_factory=dict)


@dataclass
class Host:
    """A whole host file."""

    name: str = ""
    includes: list[str] = field(default_factory=list)
    """Each in its quotes or angle brackets."""
    queries: list[Query] = field(default_factory=list)
    validator: Validator | None = None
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

    @property
    def functions(self) -> list[Function]:
        """Every function that the header declares."""
        return [each.function for each in (*self.queries, self.validator) if each]
