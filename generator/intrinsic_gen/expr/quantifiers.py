"""Compiles `any(... for s in srcs if ...)`, `all(...)` and `len(...)`.

The declared operands are unrolled, each guarded by its presence if it is optional. Only a repeated
operand leaves a loop for run time. A loop over `intrinsics` is unrolled over their `census`,
and one over an array or a set over its elements.
"""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from itertools import count, repeat

from ..model import fold
from ..model.database import BOOL, INT64, INTRINSIC, SOURCE, Type
from ..model.limits import MAX_UNROLLED_NODES
from ..model.residual import Const, Expr, OperandCount, OperandRef, Quantifier, Side
from . import evaluation as asks
from .access import RESERVED_WORDS, array_in, index_elements
from .census import IntrinsicSurvey
from .evaluation import Evaluation
from .operand_access import Chosen, noted, operand_at
from .sets import elements
from .terms import RESULT, SIDES, Run, Scope, Term, fixed

_LISTS = {"srcs": SOURCE, "dests": RESULT, "intrinsics": INTRINSIC}
_Comprehension = ast.GeneratorExp | ast.ListComp
# Gives each value of an array or a set, with the test of whether it is there.
_Values = Callable[[Evaluation], Iterable[tuple[Expr, Expr]]]
# In an evaluation's reads: the intrinsic that decided a quantifier over `intrinsics`.
WITNESS = "found"


def quantifier_term(scope: Scope, word: str, node: ast.expr) -> Term:
    if not isinstance(node, ast.GeneratorExp | ast.ListComp):
        raise scope.mistake(node, f"expected the form {word}(... for s in srcs)")
    return Term(BOOL, _loop(scope, word, node, 0))


def length_term(scope: Scope, node: ast.expr) -> Term:
    if array := array_in(scope, node):
        return fixed(INT64, Const(INT64, len(array.defaults)))
    if not isinstance(node, ast.Name) or node.id not in ("srcs", "dests"):
        raise scope.mistake(node, "len() takes 'srcs', 'dests' or an index that is an array")
    side = SIDES[_LISTS[node.id]]

    def count_them(run: Evaluation) -> Expr:
        question = asks.operand_count if run.is_about_declaration else asks.fixed_count
        number = run.ask(question, side)
        value = OperandCount(INT64, side) if number is None else Const(INT64, number)
        return noted(run, f"len({side}s)", value)

    return Term(INT64, count_them)


def _items(scope: Scope, word: str, clause: ast.comprehension) -> tuple[Type, _Values | None]:
    """Give the type of what a clause goes over, and the values if it is an array or a set."""
    node = clause.iter
    if isinstance(node, ast.Name) and node.id in _LISTS and not clause.is_async:
        return _LISTS[node.id], None
    if isinstance(node, ast.Attribute) and not clause.is_async:
        if array := array_in(scope, node):
            return array.type, lambda run: zip(
                index_elements(scope, node, array, run), repeat(fold.TRUE)
            )
        if element := (term := scope.term(node)).type.element:
            return element, lambda run: elements(term.type, term.run(run))
    lists = "'srcs', 'dests', 'intrinsics', an array or a set"
    raise scope.mistake(node, f"{word}() goes over {lists}")


def _loop(scope: Scope, word: str, node: _Comprehension, depth: int) -> Run:
    clause = node.generators[depth]
    variable = clause.target
    type_, values = _items(scope, word, clause)
    if not isinstance(variable, ast.Name) or not _is_free(scope, variable.id):
        raise scope.mistake(variable, "the variable must be one name that is not in use yet")
    scope.variables[variable.id] = type_
    kind = _OverIntrinsics if type_ is INTRINSIC else _OverOperands
    try:
        if values:
            return _OverValues(scope, word, node, depth, variable.id, values).run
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


class _OverValues(_Loop):
    def __init__(
        self,
        scope: Scope,
        word: str,
        node: _Comprehension,
        depth: int,
        variable: str,
        values: _Values,
    ) -> None:
        super().__init__(scope, word, node, depth, variable)
        self._values = values

    def _cases(self, run: Evaluation) -> Iterator[Expr]:
        return (self._case(run, value, present) for value, present in self._values(run))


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
