"""Compares answers and checks by what they mean for every call."""

from __future__ import annotations

from typing import Any

from ..model import fold
from ..model.database import BOOL, INT64, Member, Place, Safety, Type
from ..model.residual import Const, Expr
from ..model.spelling import dependence, show
from ..safety.boldness import Move, are_same, move_of
from .changes import Pair
from .expressions import Expressions, Opaque
from .values import Values

_NOWHERE = Place("", 0, 0, "")


class Meanings:
    def __init__(self, databases: Pair, values: Values) -> None:
        self._databases, self._values = databases, values
        self._expressions = Expressions(databases, values)
        self._orders: dict[str, list[tuple[Type, Safety]]] = {}

    def implies(self, premises: list[str], conclusion: str) -> bool:
        """Tell whether a check is sure to hold wherever all the premises do."""
        read = self._expressions.read
        wanted = read(conclusion, "bool")
        given = fold.logical("and", [read(premise, "bool") for premise in premises])
        return not move_of(BOOL, Safety((1,)), given, wanted).is_risky

    def is_reworded(self, old: str, new: str) -> bool:
        return are_same(*(self._expressions.read(text, "bool") for text in (old, new)))

    def move(self, table: str, old: Any, new: Any) -> Move | None:
        """Judge a moved answer by each side's `safe`. Give None if neither has one."""
        type_name = self._databases.declared("tables", table).get("type", "")
        before, after = (self._answer(type_name, cell) for cell in (old, new))
        if before and after and dependence(old) and are_same(before, after):
            return Move.SAME
        if table not in self._orders:
            self._orders[table] = self._read_orders(table, type_name)
        moves = [move_of(type_, safety, before, after) for type_, safety in self._orders[table]]
        return max(moves, default=None)

    def _answer(self, type_name: str, cell: Any) -> Expr | None:
        if cell is None:
            return None
        if text := dependence(cell):
            return self._expressions.read(text, type_name)
        number = self._values.number(type_name, cell)
        if number is None:
            return Opaque(INT64, show(cell))
        return fold.truth(number) if type_name == "bool" else Const(INT64, number)

    def _read_orders(self, table: str, type_name: str) -> list[tuple[Type, Safety]]:
        declared = self._databases.declared("types", type_name)
        members = declared.get("members", ())
        type_ = BOOL if type_name == "bool" else Type(type_name, declared.get("kind", "integer"))
        if members:
            type_.members = tuple(Member(m["name"], m["value"], "", "", _NOWHERE) for m in members)
        written = [side.get("tables", {}).get(table, {}).get("safe") for side in self._databases]
        safeties = {self._safety(type_, safe) for safe in written if safe is not None}
        return [(type_, safety) for safety in safeties if safety.ranking]

    def _safety(self, type_: Type, safe: Any) -> Safety:
        if type_.kind == "bits":
            return Safety.of_bits(type_, "all" if safe == "all" else "none")
        ranked = safe if isinstance(safe, list) else [safe]
        numbers = (self._values.number(type_.name, value) for value in ranked)
        return Safety(tuple(number for number in numbers if number is not None))
