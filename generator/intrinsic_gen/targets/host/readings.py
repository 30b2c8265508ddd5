"""The host's C for each value of a call, or what the host file must add to have it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...model.database import Context, Type
from ...model.residual import ContextValue, Expr, FieldValue, IndexValue, OperandRef, OperandValue
from ...model.spelling import describe
from .description import Host
from .nodes import Count, Width
from .snippets import Snippet, variables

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
            case Count():
                count = host.operands[reading.side].properties.get("count")
                noun = "sources" if reading.side == "src" else "results"
                cure = f"add 'count' to '{reading.side}'"
                return _bound(count, f"the number of {noun}", cure).fill()
            case IndexValue():
                return self._index(reading)
            case FieldValue():
                return self._field(reading, position)
            case ContextValue():
                name = reading.context.name
                cure = f"add '{name}' to 'context', as C or as the word default"
                return _bound(host.context.get(name), describe(reading), cure).fill()
        assert isinstance(reading, OperandValue)
        if reading.what == "present":
            return self._presence(reading.operand, position)
        return self._operand(reading.operand, reading.what, position)

    def gaps(self, reading: Expr, out_of_reach: set[str]) -> Iterator[UnboundError]:
        """Yield all that is missing for a reading, in a function that lacks some parameters."""
        type_ = reading.type
        if type_.kind in ("enum", "bits") and type_ not in self._host.members:
            cure = f"add '{type_.name}: {{member: PATTERN}}' to 'types'"
            yield UnboundError(f"the type '{type_.name}'", cure)
        try:
            for name in sorted(variables(self.code(reading, lambda _: "0")) & out_of_reach):
                yield UnboundError(f"'{name}'", "add it to this function's 'parameters'")
        except UnboundError as error:
            yield error

    def _index(self, reading: IndexValue) -> str:
        name, type_ = reading.index.name, reading.index.type
        has_others = self._host.indices.exceptions
        cure = f"add '{name}' to the 'except' of 'index'" if has_others else "add 'index'"
        snippet = _bound(self._host.indices.of(name), describe(reading), cure)
        low = snippet.fill(name, slot=reading.slot)
        if not snippet.has("slot") or (type_.kind == "fields" and type_.words == 1):
            return low
        # A slot is 32 raw bits, which the host may keep signed or unsigned.
        if type_.words == 1:
            members = self._host.members.get(type_)
            return f"({(members and members.symbols.c_type) or _word_type(type_)}){low}"
        high = snippet.fill(name, slot=reading.slot + 1)
        return f"(int64_t)((uint64_t)(uint32_t){high} << 32 | (uint32_t){low})"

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
        snippet = _bound(snippet, f"a {noun}'s '{name}'", cure)
        if side == "dest" and operand.position != 0 and not snippet.has("n"):
            cure = f"say with {{n}} in the '{name}' of 'dest' which result is meant"
            raise UnboundError(f"the '{name}' of a result after the first", cure)
        return snippet.fill(n=position(operand))

    def _presence(self, operand: OperandRef, position: Position) -> str:
        properties = self._host.operands[operand.side].properties
        tests = []
        if "count" in properties and operand.position is not None:
            tests.append(f"{properties['count'].fill()} > {operand.position}")
        if "present" in properties or "components" not in properties:
            tests.append(self._operand(operand, "present", position))
        else:
            tests.append(f"({self._operand(operand, 'components', position)} != 0)")
        return f"({' && '.join(tests)})" if tests[1:] else tests[0]


def _bound(snippet: Snippet | None, what: str, cure: str) -> Snippet:
    if snippet is None:
        raise UnboundError(what, cure)
    return snippet


def _word_type(type_: Type) -> str:
    fits_c_enum = type_.kind == "enum" and all(each.value < 1 << 31 for each in type_.members)
    return "int32_t" if type_.signed or fits_c_enum else "uint32_t"
