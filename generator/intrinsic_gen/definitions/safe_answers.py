"""Reads a table's `safe`: which of its answers cannot miscompile."""

from __future__ import annotations

from ..model.database import INTRINSIC, SOURCE, Safety, Type
from ..reading import expect
from ..reading.diagnostics import Mistake
from ..reading.expect import Reader
from ..reading.literals import read_value
from ..reading.nodes import Node, Sequence


def read_safety(reader: Reader, node: Node, type_: Type) -> Safety:
    if type_ in (SOURCE, INTRINSIC):
        message = f"a table of type '{type_.name}' takes no 'safe': no answer fits every intrinsic"
        raise Mistake(node, message)
    if type_.kind == "bits":
        return Safety.of_bits(type_, expect.one_of(node, "all", "none"))
    ranking: dict[int, Node] = {}
    for item in node.items if isinstance(node, Sequence) else [node]:
        value = read_value(reader, item, type_)
        if value in ranking:
            raise Mistake(item, "this answer is ranked twice", (ranking[value], "first here"))
        ranking[value] = item
    if not ranking:
        raise Mistake(node, "'safe' needs at least one answer, the safest first")
    return Safety(tuple(ranking))
