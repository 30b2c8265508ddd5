"""Compiles `any(... for s in srcs if ...)` and `all(...)`.

The declared operands are unrolled, each guarded by its presence if it is optional. Only a repeated
operand leaves a loop for run time. A loop over `intrinsics` is unrolled over their `census`.
"""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import count

from ..model import fold
from ..model.database import BOOL, INTRINSIC, SOURCE
from ..model.limits import MAX_UNROLLED_NODES
from ..model.residual import Expr, OperandRef, Quantifier, Side
from . import evaluation as asks
from .access import RESERVED_WORDS
from .census import IntrinsicSurvey
from .evaluation import Evaluation
from .operand_access import Chosen, operand_at
from .terms import RESULT, SIDES, Run, Scope, Term

_LISTS = {"srcs": SOURCE, "dests": RESULT, "intrinsics": INTRINSIC}
_Comprehension = ast.GeneratorExp | ast.ListComp
# In an evaluation's reads: the intrinsic that decided a quantifier over `intrinsics`.
WITNESS = "found"


def quantifier_term(scope: Scope, word: str, node: ast.expr) -> Term:
    if not isinstance(node, ast.GeneratorExp | ast.ListComp):
        raise scope.mistake(node, f"expected the form {word}(... for s in srcs)")
    return Term(BOOL, _loop(scope, word, node, 0))


def _loop(scope: Scope, word: str, node: _Comprehension, depth: int) -> Run:
    clause = node.generators[depth]
    variable, items = clause.target, clause.iter
    if not isinstance(items, ast.Name) or items.id not in _LISTS or clause.is_async:
        raise scope.mistake(items, f"{word}() goes over 'srcs', 'dests' or 'intrinsics'")
    if not isinstance(variable, ast.Name) or not _is_free(scope, variable.id):
        raise scope.mistake(variable, "the variable must be one name that is not in use yet")
    type_ = scope.variables[variable.id] = _LISTS[items.id]
    kind = _OverIntrinsics if type_ is INTRINSIC else _OverOperands
    try:
        return kind(scope, word, node, depth, variable.id).run
    finally:
        del scope.variables[variable.id]
        scope.surveyed.pop(variable.id, None)


class _Loop(ABC):
    """One `for` clause, and everything inside it."""

    def __init__(
        self, scope: Scope, word: str, node: _Comprehension, depth: int, variable: str
    ) -> None:
        self._scope, self._word, self._node, self._variable = scope, word, node, variable
        self._type = scope.variables[variable]
        self._cost = sum(isinstance(part, ast.expr) for part in ast.walk(node))
        self._joiner, self._guard = ("or", "and") if word == "any" else ("and", "or")
        self._filters = [scope.typed(test, BOOL) for test in node.generators[depth].ifs]
        is_last = depth + 1 == len(node.generators)
        self._body = scope.typed(node.elt, BOOL) if is_last else _loop(scope, word, node, depth + 1)

    def run(self, run: Evaluation) -> Expr:
        return fold.logical(self._joiner, self._cases(run))

    @abstractmethod
    def _cases(self, run: Evaluation) -> Iterator[Expr]: ...

    def _case(self, run: Evaluation, item: Expr, present: Expr) -> Expr:
        run.unrolled += self._cost
        if run.unrolled > MAX_UNROLLED_NODES:
            problem = f"unrolls to more than the limit of {MAX_UNROLLED_NODES:,} nodes"
            raise self._scope.failure(self._node, problem)
        run.variables[self._variable] = item
        return fold.logical(self._guard, self._guarded_body(run, present))

    def _guarded_body(self, run: Evaluation, present: Expr) -> Iterator[Expr]:
        """Yield `present and filter and body` for `any`; `not present or ... or body` for `all`."""
        guard = fold.negate if self._word == "all" else lambda test: test
        yield guard(present)
        for test in self._filters:
            yield guard(test(run))
        yield self._body(run)


class _OverIntrinsics(_Loop):
    def __init__(
        self, scope: Scope, word: str, node: _Comprehension, depth: int, variable: str
    ) -> None:
        scope.surveyed[variable] = {}
        super().__init__(scope, word, node, depth, variable)
        demands = [(test, True) for test in node.generators[depth].ifs]
        if depth + 1 == len(node.generators):
            demands.append((node.elt, word == "any"))
        self._survey = IntrinsicSurvey(scope, variable, demands)

    def _cases(self, run: Evaluation) -> Iterator[Expr]:
        deciding, own_reads = fold.truth(self._word == "any"), run.reads
        for other in self._survey.candidates(run.ask(asks.census, self._survey), run):
            run.reads = dict(own_reads)
            case = self._case(run, other, fold.TRUE)
            if case is deciding:
                run.reads[WITNESS] = other.label
            else:  # What was read of one that decides nothing would only mislead.
                run.reads = own_reads
            yield case


class _OverOperands(_Loop):
    @property
    def _side(self) -> Side:
        return SIDES[self._type]

    def _cases(self, run: Evaluation) -> Iterator[Expr]:
        operands = run.ask(asks.operand_count, self._side)
        for position in range(operands):
            is_last = position == operands - 1
            if run.is_about_declaration:
                yield self._case(run, operand_at(run, self._side, position), fold.TRUE)
            elif is_last and run.ask(asks.operand_property, (self._side, position, "repeated")):
                yield self._repeated(run, position)
            else:
                yield self._operand_case(run, operand_at(run, self._side, position))

    def _operand_case(self, run: Evaluation, operand: Expr) -> Expr:
        return self._case(run, operand, Chosen(run, self._side, operand).present())

    def _repeated(self, run: Evaluation, start: int) -> Expr:
        # The variable's name must differ from those around it, and from any that an inlined table
        # brings inside it.
        taken = {variable.name for variable in run.loops}
        while True:
            names = (f"{self._side[0]}{number or ''}" for number in count())
            name = next(name for name in names if name not in taken)
            variable = OperandRef(SOURCE, self._side, None, name)
            run.loops.append(variable)
            body = self._operand_case(run, variable)
            run.loops.pop()
            if name not in fold.bound_names(body):
                break
            taken |= fold.bound_names(body)
        if body is fold.truth(self._word == "all"):
            return body
        return Quantifier(BOOL, self._word, variable, start, body)


def _is_free(scope: Scope, name: str) -> bool:
    return name not in scope.variables and name.lower() not in RESERVED_WORDS
