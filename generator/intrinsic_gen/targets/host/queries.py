"""A chosen table as a function."""

from __future__ import annotations

from ...model import fold
from ...model.database import BOOL, INT64, UINT64, Database, Intrinsic
from ...model.residual import Choice, Const, Expr, FieldValue, OperandValue
from ...reading.diagnostics import Mistake, Report
from .description import Query
from .expressions import Helpers
from .nodes import WholeType
from .numbering import InexpressibleError, Numbering, negated, one_of
from .simplifier import Simplifier, optional_operands
from .switches import Lines, Switch, Written
from .type_tests import strange_types


class QueryWriter:
    """Writes the function for one table."""

    def __init__(self, helpers: Helpers, query: Query, report: Report) -> None:
        self._helpers, self._query, self._report = helpers, query, report
        self._table, self._type, self._node = query.table, query.table.type, query.function.node
        self._switch = Switch(helpers, query.function, f"table '{self._table.name}'", report)
        self._members = helpers.members.get(self._type)
        is_opcode = self._type.kind == "intrinsic"
        self._symbols = (
            helpers.host.opcodes if is_opcode else self._members and self._members.symbols
        )

    def write(self, database: Database) -> Written:
        """Give the function."""
        table = self._table
        if self._type.kind == "fields":
            message = (
                f"table '{table.name}' answers with a packed value, whose layout is the host's"
            )
            raise Mistake(self._node, f"{message} own; write a table for each field")

        def likeness(op: Intrinsic) -> object:
            return op.answers[table.name].value, optional_operands(op)

        cases = self._switch.cases(database.intrinsics, likeness, self._answer)
        doc = table.doc
        if any(op.answers[table.name].value is None for op in database.intrinsics):
            doc += f" It is {self._no_answer()} for an intrinsic that the table is not for."
        why = "An opcode that the database lacks"
        why += " gets the safe answer." if table.safe and not self._query.unknown else "."
        return self._switch.function(doc, self._result(), cases, self._unknown(), why)

    def _result(self) -> str:
        if self._symbols and self._symbols.c_type:
            return self._symbols.c_type
        return self._helpers.host.c_type(self._type)

    def _no_answer(self) -> str:
        symbols, kind = self._symbols, self._type.kind
        if symbols and symbols.none:
            return symbols.none
        if symbols and kind != "bits" and (symbols.c_type or self._type.signed):
            owner = "'opcode'" if kind == "intrinsic" else f"the type '{self._type.name}'"
            message = f"table '{self._table.name}' needs a value that means no answer"
            raise Mistake(self._node, f"{message}; add 'none' to {owner}")
        if symbols and symbols.c_type:
            return f"({symbols.c_type})0"
        return {"bool": "false", "bits": "0", "integer": "0"}.get(kind, "-1")

    def _unknown(self) -> Lines:
        table = self._table
        if self._query.unknown:
            return (f"return {self._query.unknown};",)
        if table.safe:
            try:
                safest = self._rewritten(Const(self._type, table.safe.safest), Numbering({}))
            except InexpressibleError as error:
                message = f"the safe answer of table '{table.name}' is {error}; add 'unknown'"
                raise Mistake(self._node, message) from None
            return self._switch.returning(safest, self._cast, level=1)
        if self._type.kind in ("bool", "integer", "bits"):
            self._report.warn(
                self._node,
                f"table '{table.name}' has no 'safe' answer, so an opcode that the database lacks "
                f"gets {self._no_answer()}; give the table 'safe', or add 'unknown' here",
            )
        return (f"return {self._no_answer()};",)

    def _answer(self, op: Intrinsic) -> Lines:
        host, value = self._helpers.host, op.answers[self._table.name].value
        if value is None:
            return (f"return {self._no_answer()};",)
        numbering = Numbering(host.members)
        simplifier = Simplifier(host, optional_operands(op))
        strange = strange_types(host, value, simplifier.presence)
        tests = list(map(Numbering(host.members).test, strange))
        value = self._rewritten(simplifier.simplify(value, {}), numbering)
        if not self._switch.gaps.can_read(value):
            return ()
        return (*self._strangers(numbering, tests), *self._switch.returning(value, self._cast))

    def _strangers(self, numbering: Numbering, tests: list[Expr]) -> Lines:
        """Treat a type, or a ranked member, that only the host has as an unknown opcode."""
        for reading in numbering.ranked:
            members, whole = self._helpers.host.members.get(reading.type), reading
            while isinstance(whole, FieldValue):
                whole = whole.packed
            if members and not isinstance(whole, OperandValue | WholeType):
                tests.append(negated(one_of(reading, list(members.by_value), reading.type)))
        is_stranger = fold.logical("or", tests)
        has_refuge = self._table.safe or self._query.unknown
        if tests and has_refuge and self._switch.gaps.can_read(is_stranger):
            return self._switch.guarded(is_stranger, ("break;",))
        return ()

    def _rewritten(self, value: Expr, numbering: Numbering) -> Expr:
        if self._type is BOOL:
            return numbering.test(value)
        if self._members:
            return numbering.member(value, self._members)
        if isinstance(value, Choice):
            return numbering.choice(self._type, value, lambda arm: self._rewritten(arm, numbering))
        if self._type.kind != "intrinsic":
            return numbering.number(value, True)
        assert isinstance(value, Const)
        if (name := self._helpers.opcode_names[value.value]) not in self._helpers.host.labels:
            raise InexpressibleError(f"the opcode '{name}', which is 'absent'")
        return value

    def _cast(self, value: Expr) -> str:
        """A symbol or a number converts by itself; what operators give may not, in C++."""
        if self._type.kind == "bits" and self._symbols and self._symbols.c_type:
            return f"({self._result()})"
        is_exact = self._type.kind in ("bool", "bits") or self._type is INT64
        is_plain = isinstance(value, Const) and (value.value >= 0 or self._type is not UINT64)
        return "" if is_exact or is_plain else f"({self._result()})"
