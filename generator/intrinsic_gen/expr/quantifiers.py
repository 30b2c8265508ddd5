"""Compiles `any(... for s in srcs if ...)` and `all(...)`.

The declared operands are unrolled, each guarded by its presence if it is optional. Only a repeated
operand leaves a loop for run time.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import count

from ..model.database import BOOL, SOURCE
from ..model.limits import MAX_UNROLLED_NODES
from ..model.residual import Expr, OperandRef, Quantifier
from . import evaluation as asks
from . import fold
from .access import RESERVED_WORDS
from .evaluation import Evaluation
from .operand_access import Chosen, operand_at
from .terms import RESULT, SIDES, Run, Scope, Term

_LISTS = {"srcs": SOURCE, "dests": RESULT}


def quantifier_term(scope: Scope, word: str, node: ast.expr) -> Term:
    if not isinstance(node, ast.GeneratorExp | ast.ListComp):
        raise scope.mistake(node, f"expected the form {word}(... for s in srcs)")
    return Term(BOOL, _Loop(scope, word, node, 0).run)


class _Loop:
    """One `for` clause, and everything inside it."""

    def __init__(
        self, scope: Scope, word: str, node: ast.GeneratorExp | ast.ListComp, depth: int
    ) -> None:
        clause = node.generators[depth]
        variable, operands = clause.target, clause.iter
        if not isinstance(operands, ast.Name) or operands.id not in _LISTS or clause.is_async:
            raise scope.mistake(operands, f"{word}() goes over 'srcs' or 'dests'")
        if not isinstance(variable, ast.Name) or not _is_free(scope, variable.id):
            raise scope.mistake(variable, "the variable must be one name that is not in use yet")
        self._scope, self._word, self._node, self._variable = scope, word, node, variable.id
        self._side = SIDES[_LISTS[operands.id]]
        self._cost = sum(isinstance(part, ast.expr) for part in ast.walk(node))
        self._joiner, self._guard = ("or", "and") if word == "any" else ("and", "or")
        scope.variables[variable.id] = _LISTS[operands.id]
        self._filters = [scope.typed(test, BOOL) for test in clause.ifs]
        is_last = depth + 1 == len(node.generators)
        self._body: Run = (
            scope.typed(node.elt, BOOL) if is_last else _Loop(scope, word, node, depth + 1).run
        )
        del scope.variables[variable.id]

    def run(self, run: Evaluation) -> Expr:
        return fold.logical(self._joiner, self._cases(run))

    def _cases(self, run: Evaluation) -> Iterator[Expr]:
        operands = run.ask(asks.operand_count, self._side)
        for position in range(operands):
            is_last = position == operands - 1
            if is_last and run.ask(asks.operand_property, (self._side, position, "repeated")):
                yield self._repeated(run, position)
            else:
                yield self._case(run, operand_at(run, self._side, position))

    def _case(self, run: Evaluation, operand: Expr) -> Expr:
        run.unrolled += self._cost
        if run.unrolled > MAX_UNROLLED_NODES:
            problem = f"unrolls to more than the limit of {MAX_UNROLLED_NODES:,} nodes"
            raise self._scope.failure(self._node, problem)
        run.variables[self._variable] = operand
        return fold.logical(self._guard, self._guarded_body(run, operand))

    def _guarded_body(self, run: Evaluation, operand: Expr) -> Iterator[Expr]:
        """Yield `present and filter and body` for `any`; `not present or ... or body` for `all`."""
        guard = fold.negate if self._word == "all" else lambda test: test
        yield guard(Chosen(run, self._side, operand).present())
        for test in self._filters:
            yield guard(test(run))
        yield self._body(run)

    def _repeated(self, run: Evaluation, start: int) -> Expr:
        # The variable's name must differ from those around it, and from any that an inlined table
        # brings inside it.
        taken = {variable.name for variable in run.loops}
        while True:
            names = (f"{self._side[0]}{number or ''}" for number in count())
            name = next(name for name in names if name not in taken)
            variable = OperandRef(SOURCE, self._side, None, name)
            run.loops.append(variable)
            body = self._case(run, variable)
            run.loops.pop()
            if name not in fold.bound_names(body):
                break
            taken |= fold.bound_names(body)
        if body is fold.truth(self._word == "all"):
            return body
        return Quantifier(BOOL, self._word, variable, start, body)


def _is_free(scope: Scope, name: str) -> bool:
    return name not in scope.variables and name.lower() not in RESERVED_WORDS
