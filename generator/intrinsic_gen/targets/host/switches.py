"""Writes one function: a switch in which the opcodes that get the same code share a case."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from ...model.database import BOOL, Intrinsic
from ...model.residual import Binary, Choice, Expr, Logical, Unary
from ...reading.diagnostics import Report
from ..c.syntax import uint_for
from ..common.layout import WIDTH
from .description import Function
from .expressions import Expressions, Helpers
from .gaps import Gaps
from .layout import INDENT, defined, indented, prototype, unused
from .snippets import bare

Lines = tuple[str, ...]
Groups = list[tuple[Lines, list[str]]]
"""Statements, each with the labels that lead to them."""
_DEEPEST_COLUMN = 36
"""Each level of layout takes a column, so this also keeps nesting within what compilers allow."""


class Written(NamedTuple):
    """A function, for the header and for the source file."""

    doc: str
    head: str
    body: str
    notes: Lines = ()
    """Further lines of its comment."""


class Switch:
    """Builds one function, and reports what the host file lacks for it."""

    def __init__(self, helpers: Helpers, function: Function, subject: str, report: Report) -> None:
        self._helpers, self._host, self._function = helpers, helpers.host, function
        self._expressions = Expressions(helpers, function)
        self.gaps = Gaps(helpers.host, function, subject, report)

    def cases(
        self,
        intrinsics: Iterable[Intrinsic],
        likeness: Callable[[Intrinsic], Hashable],
        write: Callable[[Intrinsic], Lines],
    ) -> dict[Lines, list[str]]:
        """Give the labels for each piece of code. `write` runs once for those that are alike."""
        alike: dict[Hashable, list[Intrinsic]] = {}
        for op in sorted(intrinsics, key=lambda op: op.name):
            if op.name in self._host.labels:
                alike.setdefault(likeness(op), []).append(op)
        cases: dict[Lines, list[str]] = {}
        for ops in alike.values():
            names = [op.name for op in ops]
            with self.gaps.of(names):
                cases.setdefault(write(ops[0]), []).extend(names)
        self.gaps.report()
        labels = self._host.labels
        return {lines: [labels[name] for name in sorted(names)] for lines, names in cases.items()}

    def returning(self, expr: Expr, cast: Callable[[Expr], str], level: int = 2) -> Lines:
        """Write the statements that return `expr`, with the cast that each value needs."""
        lines: list[str] = []
        while isinstance(expr, Choice) and level * len(INDENT) < _DEEPEST_COLUMN - 12:
            lines += self.guarded(expr.condition, self.returning(expr.then, cast, level + 1), level)
            expr = expr.otherwise
        if prefix := cast(expr):
            return (*lines, f"return {prefix}{self._expressions.code(expr)};")
        return (*lines, *self._laid_out("return ", expr, ";", level * len(INDENT)))

    def guarded(self, test: Expr, statements: Lines, level: int = 2) -> Lines:
        """Write an `if`."""
        is_block = sum(line.endswith(";") for line in statements) > 1
        head = self._laid_out("if (", test, ") {" if is_block else ")", level * len(INDENT))
        return (*head, *indented(statements), *(["}"] if is_block else []))

    def _laid_out(self, before: str, expr: Expr, after: str, column: int) -> list[str]:
        """Put the operands of a long &&, || or choice of booleans each on a line of its own."""
        line = f"{before}{bare(self._expressions.code(expr))}{after}"
        signs = _signs_between_operands(expr)
        if column + len(line) <= WIDTH or not signs or column > _DEEPEST_COLUMN:
            return [line]
        lines = []
        for operand, end in zip(expr.children(), [*signs, after], strict=True):
            if _signs_between_operands(operand):
                lines += self._laid_out("(", operand, f"){end}", column + len(before))
            else:
                code = self._expressions.code(operand)
                lines.append((bare(code) if isinstance(operand, Binary | Unary) else code) + end)
        return [before + lines[0], *(" " * len(before) + line for line in lines[1:])]

    def function(
        self, doc: str, result: str, cases: dict[Lines, list[str]], unknown: Lines, why: str
    ) -> Written:
        """Write the function. `unknown` follows the switch, for an opcode in none of its cases."""
        function = self._function
        groups = sorted(cases.items(), key=lambda case: (len(case[1]), case[1]))
        lines = self._looked_up(groups) if function.is_looked_up else self._switched(groups)
        lines += [f"/* {why} */", *unknown]
        parameters = {each.name: each.declaration for each in function.parameters}
        body = "\n".join(indented(unused(parameters, lines) + lines))
        return Written(doc, prototype(result, function.name, parameters.values()), body)

    def _switched(self, groups: Groups) -> list[str]:
        """It has no `default`, so that -Wswitch finds an opcode that the database lacks."""
        host = self._host
        cast = f"({host.opcodes.c_type})" if host.opcodes.c_type else ""
        return _switch(cast + host.opcode, [*groups, (("break;",), host.other_opcodes)])

    def _looked_up(self, groups: Groups) -> list[str]:
        """Compilers search a switch of a few scattered sets, where one load would do."""
        host, count = self._host, self._host.opcode_count
        every: Groups = [(("break;",), [*sorted(host.labels.values()), *host.other_opcodes])]
        comment = "/* This switch does nothing but let -Wswitch find an opcode that is missing. */"
        lines = [comment, *_switch("opcode", every), "return (size_t)opcode;"]
        head = f"static inline size_t {{}}({host.opcodes.c_type} opcode)"
        position = self._helpers.define("position", lambda n: defined(head.replace("{}", n), lines))
        cells = [f"[{label}] = {n}," for n, (_, labels) in enumerate(groups, 1) for label in labels]
        numbered = [(statements, [str(n)]) for n, (statements, _) in enumerate(groups, 1)]
        return [
            f"static const {uint_for(len(groups))} rule_cases[{count}] = {{",
            *indented(cells or ["0"]),
            "};",
            f"size_t rule_at = {position}(({host.opcodes.c_type}){host.opcode});",
            *_switch(f"rule_at < (size_t){count} ? rule_cases[rule_at] : 0", numbered),
        ]


def _switch(value: str, groups: Groups) -> list[str]:
    lines: list[str] = []
    for statements, labels in groups:
        if labels:
            lines += ["", *(f"case {label}:" for label in labels), *indented(statements)]
    return [f"switch ({value}) {{", *lines[1:], "}"]


def _signs_between_operands(expr: Expr) -> list[str]:
    if isinstance(expr, Logical):
        return [" &&" if expr.operator == "and" else " ||"] * (len(expr.operands) - 1)
    return [" ?", " :"] if isinstance(expr, Choice) and expr.type is BOOL else []
