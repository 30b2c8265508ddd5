"""One specialisation in progress, and the questions that it can ask of its intrinsic.

An expression learns about the intrinsic only through `Evaluation.ask`, which records the question
and the reply. Two intrinsics that give the same replies therefore get the same result, which is
what `memo` relies on. The narrower a question, the more intrinsics share a result.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Protocol, TypeVar

from ..model.database import Flag, Index, IndexUse, Intrinsic, Operand
from ..model.residual import Expr, OperandRef, Side
from ..model.value_types import common_parts
from ..reading.nodes import Scalar

Topic = TypeVar("Topic", bound=Hashable)
Reply = TypeVar("Reply", bound=Hashable)
Question = Callable[["Subject", Any], Hashable]


class World(Protocol):
    """The rest of the database. Each call raises `Abandoned` if what it asks for is broken."""

    def subject(self, opcode: int) -> Subject: ...

    def related(self, reader: Any, opcode: int) -> Subject: ...

    def census(self, reader: Any, survey: Survey) -> Hashable: ...

    def name(self, opcode: int) -> str: ...

    def table(self, subject: Any, name: str) -> Expr | None: ...

    def condition(self, subject: Any, name: str) -> Expr: ...


class Survey(Protocol):
    """What a quantifier over `intrinsics` needs to know of them all. `census` has the rest."""

    def traits(self, subject: Subject) -> Hashable: ...

    def take(self, subjects: Iterable[Subject]) -> Any: ...


class Subject(Protocol):
    """An intrinsic, as expressions see it."""

    intrinsic: Intrinsic
    sources: dict[str, int]
    world: World

    @property
    def conditions(self) -> Mapping[str, object]: ...


class Failure(Exception):  # noqa: N818
    """An expression has no value for an intrinsic. It reads: OWNER `problem` for NAMES `advice`."""

    def __init__(self, source: Scalar | None, offset: int, problem: str, advice: str = "") -> None:
        super().__init__(problem)
        self.source, self.offset, self.problem, self.advice = source, offset, problem, advice


class Evaluation:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self.world = subject.world
        self.replies: dict[tuple[Question, Hashable], Any] = {}
        self.reads: dict[str, str] = {}  # The same for people: what `--why` and messages show.
        self.variables: dict[str, Expr] = {}
        self.loops: list[OperandRef] = []  # The variables of the open run-time quantifiers.
        self.unrolled = 0
        # Whether `any` and `all` visit each declared operand once, whatever a call has.
        self.is_about_declaration = False

    def ask(self, question: Callable[[Subject, Topic], Reply], topic: Topic) -> Reply:
        reply = self.replies[question, topic] = question(self._subject, topic)
        return reply


def opcode(subject: Subject, _: None) -> int:
    return subject.intrinsic.number


def has_flag(subject: Subject, flag: Flag) -> bool:
    return flag in subject.intrinsic.flags


def index_use(subject: Subject, index: Index) -> IndexUse | None:
    for use in subject.intrinsic.indices:
        if use.definition is index:
            return use
    return None


def has_index(subject: Subject, index: Index) -> bool:
    for use in subject.intrinsic.indices:  # noqa: SIM110 - twice as fast as any()
        if use.definition is index:
            return True
    return False


def has_fact(subject: Subject, name: str) -> bool:
    return name in subject.intrinsic.facts or name in subject.conditions


def fact_value(subject: Subject, name: str) -> int | None:
    value = subject.intrinsic.facts.get(name)
    return value if isinstance(value, int) else None


def condition_value(subject: Subject, name: str) -> Expr | None:
    return subject.world.condition(subject, name) if name in subject.conditions else None


def table_value(subject: Subject, name: str) -> Expr | None:
    answer = subject.intrinsic.answers.get(name)
    return answer.value if answer else subject.world.table(subject, name)


def has_answer(subject: Subject, name: str) -> bool:
    return table_value(subject, name) is not None


def of_other(subject: Subject, topic: tuple[int, Question, Hashable]) -> Any:
    """Put a question to the intrinsic that has an opcode."""
    other, question, own_topic = topic
    return question(subject.world.related(subject, other), own_topic)


def census(subject: Subject, survey: Survey) -> Any:
    return subject.world.census(subject, survey)


def has_source(subject: Subject, name: str) -> bool:
    return name in subject.sources


def source_position(subject: Subject, name: str) -> int | None:
    return subject.sources.get(name)


def _operands(subject: Subject, side: Side) -> tuple[Operand, ...]:
    return subject.intrinsic.srcs if side == "src" else subject.intrinsic.dests


def has_result(subject: Subject, _: None) -> bool:
    return bool(subject.intrinsic.dests)


def result_position(subject: Subject, name: str) -> int | None:
    names = [result.name for result in subject.intrinsic.dests]
    return names.index(name) if name in names else None


def fixed_count(subject: Subject, side: Side) -> int | None:
    """Give the number of operands, unless a call may have more or fewer."""
    operands = _operands(subject, side)
    return None if operands and (operands[-1].optional or operands[-1].repeated) else len(operands)


def single_class(subject: Subject, topic: tuple[Side, int]) -> int:
    typing = _operands(subject, topic[0])[topic[1]].typing
    return common_parts(typing.patterns).value_class if typing else 0


def operand_count(subject: Subject, side: Side) -> int:
    return len(_operands(subject, side))


def operand_property(subject: Subject, topic: tuple[Side, int, str]) -> Any:
    """Give one field of the `Operand` at a position."""
    side, position, field = topic
    return getattr(_operands(subject, side)[position], field)


def single_bit_size(subject: Subject, topic: tuple[Side, int]) -> int | None:
    sizes = _operands(subject, topic[0])[topic[1]].bit_sizes
    return sizes[0] if len(sizes) == 1 else None


def operand_fact(subject: Subject, topic: tuple[Side, int, str]) -> int | None:
    side, position, name = topic
    return dict(_operands(subject, side)[position].facts).get(name)
