"""What the parts of the expression compiler share: typed terms, and the scope they are read in."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple, TypeVar

from ..declarations.namespace import Namespace
from ..declarations.vocabulary import Vocabulary
from ..model.database import BOOL, INT64, INTRINSIC, SOURCE, UINT64, Type
from ..model.residual import Expr, Side
from ..reading.diagnostics import Abandoned, Mistake, Note
from ..reading.nodes import Scalar
from .evaluation import Evaluation, Failure, Question
from .parse import place_in

T = TypeVar("T")
Run = Callable[[Evaluation], Expr]

# A result's value is its position, like a source's, but the two must not be mixed.
RESULT = Type("result", "source", signed=True)
SIDES: dict[Type, Side] = {SOURCE: "src", RESULT: "dest"}


class Term(NamedTuple):
    """A well-typed expression, as the function that specialises it."""

    type: Type
    run: Run


def fixed(type_: Type, value: Expr) -> Term:
    return Term(type_, lambda _: value)


def is_numeric(type_: Type) -> bool:
    return type_.kind in ("integer", "bits", "fields")


def common_type(first: Type, second: Type) -> Type | None:
    """Return the type in which two values meet. Integers mix with anything made of bits."""
    if first is second:
        return first
    if first.kind == second.kind == "integer":
        return UINT64 if UINT64 in (first, second) else INT64
    if is_numeric(first) and is_numeric(second) and "integer" in (first.kind, second.kind):
        return second if first.kind == "integer" else first
    return None


def describe(type_: Type) -> str:
    special = {BOOL: "a boolean", SOURCE: "a source", RESULT: "a result", INTRINSIC: "an intrinsic"}
    if type_.kind == "integer":
        return "an integer"
    return special.get(type_) or f"a value of type '{type_.name}'"


class Scope(ABC):
    """The state of compiling one expression."""

    def __init__(self, vocabulary: Vocabulary, source: Scalar, sees_any_source: bool) -> None:
        self.vocabulary = vocabulary
        self.source = source
        # An intrinsic's own expressions may name its sources; others may name only roles.
        self.sees_any_source = sees_any_source
        self.variables: dict[str, Type] = {}
        # For each variable that ranges over the intrinsics, the questions that are put to it.
        self.surveyed: dict[str, dict[tuple[Question, Hashable], None]] = {}
        self.tables_read: dict[str, int] = {}  # With the offset of the first mention.

    @abstractmethod
    def term(self, node: ast.expr, expected: Type | None = None) -> Term:
        """Compile a node. `expected` gives a type to a quoted member; it is not enforced."""

    def typed(self, node: ast.expr, expected: Type) -> Run:
        """Compile a node that must have a given type."""
        term = self.term(node, expected)
        if not common_type(term.type, expected):
            raise self.mistake(
                node, f"expected {describe(expected)}, but this is {describe(term.type)}"
            )
        return term.run

    def each_typed(self, nodes: list[ast.expr], expected: Type) -> list[Run]:
        """Compile independent operands, reporting the mistakes of all of them."""
        runs = []
        for node in nodes:
            variables = dict(self.variables)
            with self.vocabulary.reader.report:
                runs.append(self.typed(node, expected))
            self.variables = variables
        if len(runs) < len(nodes):
            raise Abandoned
        return runs

    def mistake(self, at: ast.expr | int, message: str, *notes: Note) -> Mistake:
        offset = at if isinstance(at, int) else at.col_offset
        return Mistake(place_in(self.source, offset), message, *notes)

    def failure(self, node: ast.expr, problem: str, advice: str = "") -> Failure:
        return Failure(self.source, node.col_offset, problem, advice)

    def lacks(self, node: ast.expr) -> Failure:
        text = self.text_of(node)
        advice = f"; test has({text}) first"
        return self.failure(node, f"reads {text}, which does not exist", advice)

    def text_of(self, node: ast.expr) -> str:
        return " ".join(self.source.text.lstrip()[node.col_offset : node.end_col_offset].split())

    def unknown(
        self, at: ast.expr | int, word: str, kind: str, known: Collection[str], owner: str = ""
    ) -> Abandoned:
        message = self.vocabulary.reader.unknown_message(word, kind, known, owner)
        return self.mistake(at, message) if message else Abandoned()

    def lookup(self, names: Namespace[T], node: ast.Attribute) -> T:
        if node.attr in names.items:
            return names.items[node.attr]
        if node.attr in names.keys:
            raise Abandoned
        if removal := names.removed.get(node.attr):
            message = f"this reads {names.kind} '{node.attr}', which 'revise' removes"
            raise self.mistake(node, message, (removal, "it is removed here"))
        raise self.unknown(after_dot(node), node.attr, names.kind, names.keys)


def after_dot(node: ast.Attribute) -> int:
    return max(0, (node.end_col_offset or 0) - len(node.attr))
