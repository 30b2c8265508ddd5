"""The host's C for each value of a call, or what the host file must add to have it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...model.database import UINT64, Context, Type
from ...model.residual import (
    Const,
    ContextValue,
    Expr,
    FieldValue,
    IndexValue,
    InSet,
    OperandCount,
    OperandRef,
    OperandValue,
)
from .description import Host
from .nodes import WholeType, Width
from .snippets import Snippet, bare, variables
from .symbols import Members

Position = Callable[[OperandRef], str]
"""Gives the C for an operand's position: a number, or a loop's counter."""


class UnboundError(Exception):
    """The host file does not say how to read something."""

    def __init__(self, what: str, cure: str) -> None:
        super().__init__(what, cure)
        self.what, self.cure = what, cure


class Readings:
    """Reads calls through one host file."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def code(self, reading: Expr, position: Position) -> str:
        """Give C that can stand as the operand of any operator."""
        host = self._host
        match reading:
            case Width():
                return _bound(host.width, "the call's width", "add 'width'").fill()
            case OperandCount():
                count = host.operands[reading.side].properties.get("count")
                noun = "sources" if reading.side == "src" else "results"
                cure = f"add 'count' to '{reading.side}'"
                return _bound(count, f"the number of {noun}", cure).fill()
            case IndexValue():
                return self._index(reading)
            case FieldValue():
                return _as_integer(reading.field.type, self._field(reading, position))
            case ContextValue():
                return _as_integer(reading.context.type, self._context(reading.context).fill())
            case InSet():
                return self._in_set(reading, position)
            case WholeType():
                return self._operand(reading.operand, "type", position)
        assert isinstance(reading, OperandValue)
        if reading.what == "present":
            return self._presence(reading.operand, position)
        if reading.what == "components":
            return self._components(reading.operand, position)
        code = self._operand(reading.operand, reading.what, position)
        return _as_integer(reading.what.type, code) if isinstance(reading.what, Context) else code

    def members(self, type_: Type) -> Members:
        """Give the host's symbols for an enum or a bit set."""
        if type_ not in self._host.members:
            cure = f"add '{type_.name}: {{member: PATTERN}}' to 'types'"
            raise UnboundError(f"the type '{type_.name}'", cure)
        return self._host.members[type_]

    def gaps(self, reading: Expr, out_of_reach: set[str]) -> Iterator[UnboundError]:
        """Yield all that is missing for a reading, in a function that lacks some parameters."""
        try:
            if reading.type.kind in ("enum", "bits"):
                self.members(reading.type)
        except UnboundError as error:
            yield error
        try:
            for name in sorted(variables(self.code(reading, lambda _: "0")) & out_of_reach):
                yield UnboundError(f"'{name}'", "add it to this function's 'parameters'")
        except UnboundError as error:
            yield error

    def _index(self, reading: IndexValue) -> str:
        name, type_ = reading.index.name, reading.index.type
        has_others = self._host.indices.exceptions
        cure = f"add '{name}' to the 'except' of 'index'" if has_others else "add 'index'"
        snippet = _bound(self._host.indices.of(name), f"index.{name}", cure)
        low = snippet.fill(name, slot=reading.slot, element=reading.element)
        if not snippet.has("slot"):
            is_subscripted = reading.index.count and not snippet.has("element")
            return _as_integer(type_, f"{low}[{reading.element}]" if is_subscripted else low)
        if type_.kind == "fields" and type_.words == 1:
            return low
        # A slot is 32 raw bits, which the host may keep signed or unsigned.
        if type_.words == 1:
            members = self._host.members.get(type_)
            return f"({(members and members.symbols.c_type) or _word_type(type_)}){low}"
        high = snippet.fill(name, slot=reading.slot + 1, element=reading.element)
        return f"(int64_t)((uint64_t)(uint32_t){high} << 32 | (uint32_t){low})"

    def _context(self, value: Context) -> Snippet:
        form = "a test of {member}" if value.type.element else "C"
        cure = f"add '{value.name}' to 'context', as {form} or as the word default"
        return _bound(self._host.context.get(value.name), f"context.{value.name}", cure)

    def _in_set(self, test: InSet, position: Position) -> str:
        snippet, member = self._context(test.context), test.member
        symbols = self.members(member.type).by_value if snippet.has("member") else {}
        if not isinstance(member, Const):
            return snippet.fill(member=self.code(member, position))
        return snippet.fill(member.label, member=symbols.get(member.value))

    def _field(self, reading: FieldValue, position: Position) -> str:
        type_, name = reading.packed.type, reading.field.name
        spelling = self._host.fields.get(type_)
        if spelling is None:
            cure = f"add '{type_.name}: {{field: PATTERN}}' to 'types'"
            raise UnboundError(f"the type '{type_.name}'", cure)
        cure = f"add 'field' to '{type_.name}', or '{name}' to its 'except'"
        snippet = _bound(spelling.of(name), f"the field '{name}' of '{type_.name}'", cure)
        packed = self.code(reading.packed, position) if snippet.has("value") else ""
        return snippet.fill(name, value=f"({packed})" if packed.startswith("(int64_t)") else packed)

    def _operand(self, operand: OperandRef, what: str | Context, position: Position) -> str:
        side = operand.side
        operands, noun = self._host.operands[side], "source" if side == "src" else "result"
        if isinstance(what, Context):
            name, snippet = what.name, operands.context.get(what.name)
            cure = f"add '{name}' to the 'context' of '{side}', as C or as the word default"
        else:
            name, snippet, cure = what, operands.properties.get(what), f"add '{what}' to '{side}'"
            if what in ("class", "components", "bit_size") and self._host.classes:
                cure += ", or 'type' if you have one enum of value types"
        snippet = _bound(snippet, f"a {noun}'s '{name}'", cure)
        if side == "dest" and operand.position != 0 and not snippet.has("n"):
            cure = f"say with {{n}} in the '{name}' of 'dest' which result is meant"
            raise UnboundError(f"the '{name}' of a result after the first", cure)
        return snippet.fill(n=position(operand))

    def _has_type(self, operand: OperandRef, position: Position) -> str | None:
        key, none = self._host.no_type(operand.side) or ("", "")
        return f"({self._operand(operand, key, position)} != {none})" if key else None

    def _components(self, operand: OperandRef, position: Position) -> str:
        count = self._operand(operand, "components", position)
        has_type = self._has_type(operand, position)
        return f"rule_components({bare(count)}, {bare(has_type)})" if has_type else count

    def _presence(self, operand: OperandRef, position: Position) -> str:
        properties = self._host.operands[operand.side].properties
        key, tests = self._host.presence_key(operand.side), []
        if "count" in properties and operand.position is not None:
            tests.append(f"{properties['count'].fill()} > {operand.position}")
        if key in ("type", "class"):
            tests.append(str(self._has_type(operand, position)))
        elif key == "present" or "components" not in properties:
            tests.append(self._operand(operand, "present", position))
        else:
            tests.append(f"({self._components(operand, position)} != 0)")
        return f"({' && '.join(tests)})" if tests[1:] else tests[0]


def _as_integer(type_: Type, code: str) -> str:
    """Rules see a float as its bits, and the largest unsigned numbers as negative."""
    if type_.kind == "float":
        return f"rule_{type_.name}_bits({bare(code)})"
    return f"(int64_t){code}" if type_ is UINT64 else code


def _bound(snippet: Snippet | None, what: str, cure: str) -> Snippet:
    if snippet is None:
        raise UnboundError(what, cure)
    return snippet


def _word_type(type_: Type) -> str:
    fits_c_enum = type_.kind == "enum" and all(each.value < 1 << 31 for each in type_.members)
    return "int32_t" if type_.signed or fits_c_enum else "uint32_t"
