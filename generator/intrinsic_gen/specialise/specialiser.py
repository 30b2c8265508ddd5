"""Specialises every condition, table and check to every intrinsic, and stores the results.

Tables are taken in an order that suits their rules. Conditions and overrides may read anything, so
what they need is worked out on demand, and a cycle through them shows only then.
"""

from __future__ import annotations

from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping
from copy import copy
from functools import partial
from typing import cast

from ..declarations.vocabulary import Vocabulary
from ..definitions.builder import Definition
from ..definitions.rulebook import CompiledCheck, Requirement, Rulebook
from ..expr.census import Census
from ..expr.evaluation import Survey
from ..expr.memo import Failed, Memo
from ..expr.terms import Run
from ..model import fold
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
        self._rulebook = rulebook
        self._report = vocabulary.reader.report
        self._vocabulary = vocabulary
        self._tables = {
            name: Memo(partial(answers.table_answer, table))
            for name, table in rulebook.tables.items()
        }
        self._checks = [
            (check, Memo(partial(answers.check_answer, check)))
            for check in rulebook.checks.by_name()
        ]
        self._requirements = [
            (requirement, Memo(partial(answers.requirement_answer, requirement.condition)))
            for requirement in rulebook.requirements
        ]
        self._warning_rules = [
            (table, rule)
            for table in rulebook.tables.values()
            for rule in table.rules
            if rule.rule.warning
        ]
        self._conditions: dict[Run, Memo] = {}
        self._own_checks: dict[Run, Memo] = {}
        self._is_whole = all(definition.is_sound for definition in definitions.values())
        # The opcodes of those that read another intrinsic, by its opcode, or a census of all.
        self.readers: defaultdict[int | Survey, set[int]] = defaultdict(set)
        self.censuses_for_answers: set[Survey] = set()  # The others serve only checks.
        self._start(definitions, {})

    def _start(self, definitions: Mapping[int, Definition], censuses: dict[Survey, Census]) -> None:
        self.definitions = definitions
        self.censuses = censuses
        self.findings = Findings(self._vocabulary)
        self._open: dict[_Task, Owner] = {}
        self._failed: set[_Task] = set()
        self._needed_waivers: dict[Scalar, bool] = {}

    def fork(self, changed: dict[int, Definition], censuses: dict[Survey, Census]) -> Specialiser:
        """Give the world in which some definitions differ. It shares all that the memos know."""
        other = copy(self)
        other._start(ChainMap(changed, cast("dict[int, Definition]", self.definitions)), censuses)
        return other

    def run(self) -> None:
        sound = [definition for definition in self.definitions.values() if definition.is_sound]
        self.answer(sound)
        self.censuses_for_answers = set(self.censuses)
        self.check(sound)
        self.findings.report()
        self._warn_of_waivers()

    def answer(self, definitions: list[Definition]) -> None:
        """Work out every table and condition."""
        for definition in definitions:
            definition.world = self
        for name in self._rulebook.tables:
            self._fill_table(name, definitions)
        for definition in definitions:
            if definition.conditions:
                self._fill_conditions(definition)

    def check(self, definitions: list[Definition]) -> None:
        """Find what is wrong with answered definitions, and keep the checks on their calls."""
        for table, rule in self._warning_rules:
            for definition in definitions:
                answer = definition.intrinsic.answers.get(table.table.name)
                if answer and rule.rule in answer.rules:
                    self.findings.add_warning(table, rule, definition, answer.reads)
        for requirement, memo in self._requirements:
            self._apply_requirement(requirement, memo, definitions)
        for check, memo in self._checks:
            self._apply_check(check, memo, definitions)
        for definition in definitions:
            if definition.requires:
                self._apply_own_checks(definition)

    def subject(self, opcode: int) -> Definition:
        if not self.definitions[opcode].is_sound:
            raise Abandoned
        return self.definitions[opcode]

    def related(self, reader: Definition, opcode: int) -> Definition:
        self.readers[opcode].add(reader.intrinsic.number)
        return self.subject(opcode)

    def census(self, reader: Definition, survey: Survey) -> Census:
        if not self._is_whole:
            raise Abandoned
        self.readers[survey].add(reader.intrinsic.number)
        if survey not in self.censuses:
            self.censuses[survey] = survey.take(self.definitions.values())
        return self.censuses[survey]

    def name(self, opcode: int) -> str:
        return self.definitions[opcode].draft.name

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
                self.findings.add_failure(owner, outcome, subject)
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

    def _outcomes(
        self, memo: Memo, definitions: list[Definition]
    ) -> Iterator[tuple[Definition, Answer | Failed]]:
        for definition in definitions:
            try:
                yield definition, memo.outcome(definition)
            except Abandoned as problem:
                self._report.add(problem)

    def _apply_requirement(
        self, requirement: Requirement, memo: Memo, definitions: list[Definition]
    ) -> None:
        name = requirement.fact.name
        for definition, outcome in self._outcomes(memo, definitions):
            if isinstance(outcome, Failed):
                owner = Owner(f"the 'required' of fact '{name}'", requirement.condition.node)
                self.findings.add_failure(owner, outcome, definition)
            elif outcome.value is fold.TRUE and not self._states(definition, name):
                self.findings.add_unstated(requirement, definition, outcome.reads)

    def _states(self, definition: Definition, fact: str) -> bool:
        """Tell whether a fact is written out, or derived from one that is."""
        if fact in definition.intrinsic.facts and fact not in self._vocabulary.defaults:
            return True
        return definition.where_given("facts", fact) is not None

    def _apply_check(self, check: CompiledCheck, memo: Memo, definitions: list[Definition]) -> None:
        name = check.check.name
        for definition, outcome in self._outcomes(memo, definitions):
            holds = isinstance(outcome, Answer) and outcome.value is fold.TRUE
            if name in definition.waivers:
                key, definition.intrinsic.waivers[name] = definition.waivers[name]
                self._needed_waivers[key] = self._needed_waivers.get(key, False) or not holds
            elif not holds:
                self._keep_check(check, definition, outcome)

    def _apply_own_checks(self, definition: Definition) -> None:
        for check in self._rulebook.own_checks(definition.requires):
            memo = Memo(partial(answers.check_answer, check))
            memo = self._own_checks.setdefault(check.require.run, memo)
            for _, outcome in self._outcomes(memo, [definition]):
                if isinstance(outcome, Failed):
                    owner = Owner("'require'", check.require.node, is_shared=True)
                    self.findings.add_failure(owner, outcome, definition)
                elif outcome.value is not fold.TRUE:
                    self._keep_check(check, definition, outcome)

    def _keep_check(
        self, check: CompiledCheck, definition: Definition, outcome: Answer | Failed
    ) -> None:
        if isinstance(outcome, Failed):
            owner = Owner(f"check '{check.check.name}'", check.key)
            self.findings.add_failure(owner, outcome, definition)
        elif outcome.value is fold.FALSE:
            self.findings.add_violation(check, definition, outcome.reads)
        elif outcome.value:
            definition.intrinsic.checks += ((check.check, outcome.value),)

    def _warn_of_waivers(self) -> None:
        """A family's waiver is needed if any of the intrinsics that inherit it needs it.

        That of a revised intrinsic may be needed where the revision does not apply.
        """
        doubtful = {
            waiver.key
            for definition in self.definitions.values()
            if not definition.is_sound or definition.draft.layers[-1].replaces
            for waiver in definition.waivers.values()
        }
        for key, is_needed in self._needed_waivers.items():
            if not is_needed and key not in doubtful:
                message = f"this waiver is not needed: check '{key.text}' holds without it"
                self._report.warn(key, message)
