"""The keys of an operand's shape beyond its components and bit sizes, each described once.

Every target declares, fills in and prints these by walking `SHAPE_KEYS`, so a key of a known kind
needs a field of `Operand` and a row here, and no change to a target.
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from .database import Database, Operand


class ShapeKey(NamedTuple):
    """A key that a shape may leave out."""

    name: str
    """The field of `Operand`, and of the shape in each language."""
    kind: Literal["source", "flag"]
    doc: str
    """A noun phrase, for the generated field."""
    phrase: str
    """What a reference says of an operand that has it. `{}` is the value."""
    written: tuple[str, str] | None = None
    """The key and the value that set a flag, where those are not `name: true`."""
    is_original: bool = False
    """Format 1 began with it. Any other appears only in a database that uses it."""

    @property
    def key(self) -> str:
        """Give its name in definitions and in the export."""
        return self.written[0] if self.written else self.name

    def of(self, operand: Operand) -> int | None:
        """Give a source's position or None, or a flag's truth."""
        value: int | None = getattr(operand, self.name)
        return value

    def is_stated(self, operand: Operand) -> bool:
        """Tell whether an operand has it."""
        return self.of(operand) is not (False if self.kind == "flag" else None)


SHAPE_KEYS = (
    ShapeKey(
        "bit_size_of",
        "source",
        "the position of the source whose bit size it must have",
        "the bit size of {}",
        is_original=True,
    ),
    ShapeKey("optional", "flag", "whether a call may leave it out", "optional", is_original=True),
    ShapeKey(
        "repeated",
        "flag",
        "whether it also stands for every later position",
        "any number of them",
        written=("count", "any"),
        is_original=True,
    ),
)


def shape_keys(database: Database) -> list[ShapeKey]:
    """Give the keys that a database's generated shapes have."""
    operands = {operand for op in database.intrinsics for operand in op.srcs + op.dests}
    return [key for key in SHAPE_KEYS if key.is_original or any(map(key.is_stated, operands))]


def stated_keys(operand: Operand, sources: tuple[Operand, ...]) -> dict[str, str | bool]:
    """Give the keys that an operand has, as definitions write them."""
    stated: dict[str, str | bool] = {}
    for key in SHAPE_KEYS:
        if key.is_stated(operand) and key.kind == "source":
            stated[key.key] = sources[key.of(operand) or 0].name
        elif key.is_stated(operand):
            stated[key.key] = key.written[1] if key.written else True
    return stated
