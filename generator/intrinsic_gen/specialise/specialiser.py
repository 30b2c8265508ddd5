"""Specialises every condition, table and check to every intrinsic, and stores the results.

Tables are taken in an order that suits their rules. Conditions and overrides may read anything, so
what they need is worked out on demand, and a cycle through them shows only then.
"""

from __future__ import annotations

from functools import partial

from ..declarations.vocabulary import Vocabulary
from ..definitions.builder import Definition
from ..definitions.rulebook import CompiledCheck, Rulebook
from ..expr import fold
from ..expr.memo import Failed, Memo
from ..expr.terms import Run
from ..model.database import Answer, Condition
from ..model.limits import MAX_READING_DEPTH
from ..model.residual import Expr
from ..reading.diagnostics import Abandoned, Mistake
from ..reading.nodes import Scalar
from . import answers
from .findings import Findings, Owner

# An intrinsic, and `tables.x` or `facts.x`.
_Task = tuple[Definition, str]


class Specialiser:
    """Also the `World` in which expressions are evaluated."""

    def __init__(
        self, definitions: dict[int, Definition], rulebook: Rulebook, vocabulary: Vocabulary
    ) -> None:
        self._definitions = definitions
        self._rulebook = rulebook
        self._report = vocabulary.reader.report
        self._findings = Findings(vocabulary)
        self._tables = {
            name: Memo(partial(answers.table_answer, table))
            for name, table in rulebook.tables.items()
        }
        self._conditions: dict[Run, Memo] = {}
        self._open: dict[_Task, Owner] = {}
        self._failed: set[_Task] = set()
        self._needed_waivers: dict[Scalar, bool] = {}

    def run(self) -> None:
        sound = [definition for definition in self._definitions.values() if definition.is_sound]
        for definition in sound:
            definition.world = self
        for name in self._rulebook.tables:
            self._fill_table(name, sound)
        for definition in sound:
            if definition.conditions:
                self._fill_conditions(definition)
        for check in self._rulebook.checks.by_name():
            self._apply_check(check, sound)
        self._findings.report()
        self._warn_of_waivers()

    def subject(self, opcode: int) -> Definition:
        if not self._definitions[opcode].is_sound:
            raise Abandoned
        return self._definitions[opcode]

    def name(self, opcode: int) -> str:
        return self._definitions[opcode].draft.name

    def table(self, subject: Definition, name: str) -> Expr | None:
        table = self._rulebook.tables.get(name)
        if table is None:
            raise Abandoned
        owner, memo = Owner(f"table '{name}'", table.key, doc=table.table.doc), self._tables[name]
        if override := subject.overrides.get(name):
            owner = Owner(f"the override of '{name}'", override.key)
            memo = Memo(partial(answers.override_answer, table, override.rule, override.program))
        answer = subject.intrinsic.answers[name] = self._work_out(
            subject, f"tables.{name}", owner, memo
        )
        return answer.value

    def condition(self, subject: Definition, name: str) -> Expr:
        known = subject.intrinsic.facts.get(name)
        if isinstance(known, Condition):
            return known.expr
        program = subject.conditions[name]
        if program.run not in self._conditions:
            self._conditions[program.run] = Memo(partial(answers.condition_answer, program))
        owner = Owner(f"fact '{name}'", program.node, is_shared=True)
        value = self._work_out(subject, f"facts.{name}", owner, self._conditions[program.run]).value
        assert value
        subject.intrinsic.facts[name] = Condition(program.text, value)
        return value

    def _work_out(
        self,
        subject: Definition,
        label: str,
        owner: Owner,
        memo: Memo,
    ) -> Answer:
        task = (subject, label)
        if task in self._failed:
            raise Abandoned
        if task in self._open or len(self._open) == MAX_READING_DEPTH:
            raise self._tangle(task, owner)
        self._open[task] = owner
        try:
            outcome = memo.outcome(subject)
            if isinstance(outcome, Failed):
                self._findings.add_failure(owner, outcome, subject)
                raise Abandoned
        except Abandoned:
            self._failed.add(task)
            raise
        finally:
            del self._open[task]
        return outcome

    def _tangle(self, task: _Task, owner: Owner) -> Mistake:
        tasks = list(self._open)
        draft = task[0].draft
        if task not in tasks:
            limit = f"the limit of {MAX_READING_DEPTH}"
            message = f"conditions and overrides read one another deeper than {limit}"
            return Mistake(self._open[tasks[0]].node, message)
        cycle = tasks[tasks.index(task) :]
        path = " -> ".join(label for _, label in [*cycle, task])
        steps = [(self._open[step].node, f"through {self._open[step].what}") for step in cycle[1:]]
        note = (draft.key, f"met for '{draft.name}'")
        return Mistake(
            owner.node, f"{owner.what} depends on itself, in a cycle: {path}", *steps, note
        )

    def _fill_table(self, name: str, definitions: list[Definition]) -> None:
        memo = self._tables[name]
        for definition in definitions:
            known = definition.intrinsic.answers
            if name in known:
                continue
            # The usual case needs none of the bookkeeping in `table`.
            try:
                if name not in definition.overrides and isinstance(
                    outcome := memo.outcome(definition), Answer
                ):
                    known[name] = outcome
                else:
                    self.table(definition, name)
            except Abandoned as problem:
                self._failed.add((definition, f"tables.{name}"))
                self._report.add(problem)

    def _fill_conditions(self, definition: Definition) -> None:
        for name in definition.conditions:
            with self._report:
                self.condition(definition, name)
        definition.intrinsic.facts = dict(sorted(definition.intrinsic.facts.items()))

    def _apply_check(self, check: CompiledCheck, definitions: list[Definition]) -> None:
        memo, name = Memo(partial(answers.check_answer, check)), check.check.name
        for definition in definitions:
            try:
                outcome = memo.outcome(definition)
            except Abandoned as problem:
                self._report.add(problem)
                continue
            holds = isinstance(outcome, Answer) and outcome.value is fold.TRUE
            if name in definition.waivers:
                key, definition.intrinsic.waivers[name] = definition.waivers[name]
                self._needed_waivers[key] = self._needed_waivers.get(key, False) or not holds
            elif not holds:
                self._keep_check(check, definition, outcome)

    def _keep_check(
        self, check: CompiledCheck, definition: Definition, outcome: Answer | Failed
    ) -> None:
        if isinstance(outcome, Failed):
            owner = Owner(f"check '{check.check.name}'", check.key)
            self._findings.add_failure(owner, outcome, definition)
        elif outcome.value is fold.FALSE:
            self._findings.add_violation(check, definition, outcome.reads)
        elif outcome.value:
            definition.intrinsic.checks += ((check.check, outcome.value),)

    def _warn_of_waivers(self) -> None:
        """A family's waiver is needed if any of the intrinsics that inherit it needs it."""
        doubtful = {
            waiver.key
            for definition in self._definitions.values()
            if not definition.is_sound
            for waiver in definition.waivers.values()
        }
        for key, is_needed in self._needed_waivers.items():
            if not is_needed and key not in doubtful:
                message = f"this waiver is not needed: check '{key.text}' holds without it"
                self._report.warn(key, message)
