"""An expression of the definition language that stands in a comment or on the command line."""

from __future__ import annotations

from dataclasses import dataclass

from ..reading.nodes import File, Place, Scalar


@dataclass
class _Mark:
    name: File
    line: int
    column: int


class Expression(Scalar):
    """Its text is laid out as in the file, with spaces for the marks of the comment."""

    def __init__(self, text: str, place: Place) -> None:
        self.text, self.mark = text, _Mark(place.file, place.line - 1, place.column - 1)

    @classmethod
    def alone(cls, text: str, origin: str) -> Expression:
        file = File(origin)
        file.text = text
        return cls(text, Place(file, 1, 1))

    def rewritten(self, text: str) -> Expression:
        return Expression(text, self.place)

    @property
    def opening(self) -> str:
        return ""

    def place_within(self, offset: int) -> Place:
        file, line, column = self.place
        *earlier, last = self.text[:offset].split("\n")
        return Place(file, line + len(earlier), len(last) + (1 if earlier else column))
