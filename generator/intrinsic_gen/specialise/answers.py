"""What a table, a check, an override and a condition each mean, as functions of one evaluation."""

from __future__ import annotations

from ..definitions.rulebook import CompiledCheck, CompiledTable
from ..expr import Program
from ..expr.evaluation import Evaluation, Failure
from ..model import fold
from ..model.database import BOOL, Answer, Rule, Type
from ..model.limits import MAX_RESIDUAL_NODES
from ..model.residual import Const, Expr
from ..model.values import bounds
from ..reading.nodes import Scalar


class Hole(Failure):
    """No rule of a table is sure to hold."""


def table_answer(table: CompiledTable, run: Evaluation) -> Answer:
    if not is_within(table, run):
        return _answer(run, None, ())
    type_ = table.table.type
    arms: list[tuple[Expr, Expr]] = []
    deciding: list[Rule] = []
    for rule, when, then in table.rules:
        condition = when.run(run) if when else fold.TRUE
        if condition is fold.FALSE:
            continue
        deciding.append(rule)
        value = _value(then, type_, run)
        if condition is fold.TRUE:
            return _answer(run, fold.first_match(type_, arms, value), tuple(deciding))
        arms.append((condition, value))
        if len(arms) > MAX_RESIDUAL_NODES:
            raise _too_large()
    advice = "; conditions on the call never count as exhaustive" if arms else ""
    raise Hole(None, 0, "has no answer", advice)


def is_within(table: CompiledTable, run: Evaluation) -> bool:
    if table.domain is None:
        return True
    within = table.domain.run(run)
    if not isinstance(within, Const):
        advice = "; move that part into a rule"
        raise _failure_in(table.domain, "has a 'for' that depends on the call", advice)
    return bool(within.value)


def override_answer(table: CompiledTable, rule: Rule, then: Program, run: Evaluation) -> Answer:
    if not is_within(table, run):
        raise _failure_in(then, "has no answer to replace", ": that is outside the table's 'for'")
    run.reads.clear()
    return _answer(run, _value(then, table.table.type, run), (rule,))


def check_answer(check: CompiledCheck, run: Evaluation) -> Answer:
    run.is_about_declaration = check.check.severity == "warning"
    exempt = fold.negate(check.domain.run(run)) if check.domain else fold.FALSE
    holds = exempt if exempt is fold.TRUE else fold.logical("or", (exempt, check.require.run(run)))
    if run.is_about_declaration and not isinstance(holds, Const):
        advice = "; the validator knows only errors, so leave out 'severity'"
        raise _failure_in(check.require, "is a warning, but depends on the call", advice)
    return _answer(run, holds, ())


def requirement_answer(condition: Program, run: Evaluation) -> Answer:
    run.is_about_declaration = True
    holds = condition.run(run)
    if not isinstance(holds, Const):
        raise _failure_in(condition, "depends on the call", "; a fact is stated for all calls")
    return _answer(run, holds, ())


def condition_answer(condition: Program, run: Evaluation) -> Answer:
    return _answer(run, _value(condition, BOOL, run), ())


def _value(program: Program, type_: Type, run: Evaluation) -> Expr:
    value = program.run(run)
    if not isinstance(value, Const) or value.label:
        return value
    lowest, highest = bounds(type_)
    if type_.width < 64 and not lowest <= value.value <= highest:
        raise _failure_in(
            program, f"gives {value.value}, which is out of range for '{type_.name}',"
        )
    return Const(type_, value.value)


def _answer(run: Evaluation, value: Expr | None, rules: tuple[Rule, ...]) -> Answer:
    if value and fold.size(value) > MAX_RESIDUAL_NODES:
        raise _too_large()
    return Answer(value, rules, tuple(run.reads.items()))


def _too_large() -> Failure:
    problem = (
        f"grows beyond the limit of {MAX_RESIDUAL_NODES:,} nodes, with the tables that it reads,"
    )
    return Failure(None, 0, problem)


def _failure_in(program: Program, problem: str, advice: str = "") -> Failure:
    return Failure(program.node if isinstance(program.node, Scalar) else None, 0, problem, advice)
