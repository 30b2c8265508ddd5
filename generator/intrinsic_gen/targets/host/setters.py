"""The host's C that puts each thing into a new instruction, or what the host file must add."""

from __future__ import annotations

from ...model.database import IndexUse
from ...model.residual import Side
from .builder_keys import TYPE_KEYS
from .description import Builders, Host, is_default
from .readings import UnboundError
from .snippets import Snippet, bare, is_part_of

COUNTER = "i0"


def loop(start: int, end: str, statements: list[str]) -> list[str]:
    """Run statements for each value of `COUNTER`."""
    return under(f"for (unsigned {COUNTER} = {start}; {COUNTER} < {end}; {COUNTER}++)", statements)


def under(head: str, statements: list[str]) -> list[str]:
    """Make statements the body of an `if` or a loop."""
    body = [f"    {line}" for line in statements]
    return [f"{head} {{", *body, "}"] if body[1:] else [head, *body] if body else []


class Setters:
    """What `builders` has no statement for is assigned to the member from which it is read."""

    def __init__(self, host: Host, builders: Builders) -> None:
        self._host, self._builders = host, builders
        self._variable = builders.function.parameters[0].name

    def stated(self, key: str, **values: object) -> list[str]:
        """Give the statements of one key of `builders`."""
        return [f"{bare(each.fill('', **values))};" for each in self._builders.setters.get(key, ())]

    def opcode(self, symbol: str, is_created_with_it: bool) -> list[str]:
        """Set the opcode."""
        cure = "put {opcode} in the 'create' of 'builders'"
        return (
            []
            if is_created_with_it
            else [self._assign(self._host.opcode, symbol, "the opcode", cure)]
        )

    def count(self, side: Side, value: str) -> list[str]:
        """Set the number of operands. One that is no member of the instruction sets itself."""
        key, reading = f"{side}_count", self._host.operands[side].properties.get("count")
        is_seen_to = key in self._builders.setters or self._builders.create.has(f"num_{side}s")
        if not is_seen_to and reading and is_part_of(self._variable, reading.fill()):
            return [f"{reading.fill()} = {bare(value)};"]
        return self.stated(key, value=value)

    def keeps_width(self) -> bool:
        """Tell whether an instruction holds the call's width."""
        return bool(self._builders.setters.get("width", self._host.width))

    def width(self, value: str) -> list[str]:
        """Set the call's width."""
        if "width" in self._builders.setters or not self._host.width:
            return self.stated("width", value=value)
        cure = "add 'width' to 'builders'"
        return [self._assign(self._host.width.fill(), value, "the call's width", cure)]

    def result_keys(self) -> list[str]:
        """Give what an instruction holds of a result's type."""
        statements, dest = self._builders.setters.get("dest"), self._host.operands["dest"]
        if statements is not None:
            return [key for key in TYPE_KEYS if any(each.has(key) for each in statements)]
        return [key for key in TYPE_KEYS if key in dest.properties and key not in dest.constants]

    def result(self, position: str, values: dict[str, str]) -> list[str]:
        """Set a result's type, given a value for each of `result_keys`."""
        statements = self._builders.setters.get("dest")
        places = {key: self._host.operands["dest"].properties.get(key) for key in values}
        if statements is None:
            is_placed = all(each and each.has("n") for each in places.values())
        else:
            is_placed = not statements or any(each.has("n") for each in statements)
        if position != "0" and not is_placed:
            cure = "say with {n} in 'dest' which result is meant"
            raise UnboundError("the type of a result after the first", cure)
        if statements is not None:
            return self.stated("dest", n=position, **values)
        cure = "add 'dest' to 'builders'"
        return [
            self._assign(place.fill(n=position), values[key], f"a result's '{key}'", cure)
            for key, place in places.items()
            if place
        ]

    def keeps_index(self, use: IndexUse) -> bool:
        """Tell whether the host has an index at all."""
        return not is_default(self._host.indices.of(use.definition.name))

    def index(self, use: IndexUse, value: str) -> list[str]:
        """Set an index, or each element of an array."""
        index, name = use.definition, use.definition.name
        setter = self._builders.indices.of(name)
        snippet, cure = setter or self._host.indices.of(name), "add 'index' to 'builders'"
        if self._builders.indices.exceptions or self._host.indices.exceptions:
            cure = f"add '{name}' to the 'except' of the 'index' of 'builders'"
        if snippet is None:
            raise UnboundError(f"a way to set index.{name}", cure)
        is_by_element = snippet.has("slot", "element")
        is_looped = bool(index.count) and (is_by_element or not setter)
        element = COUNTER if is_looped else 0
        lines = []
        for slot, word in _words(use, snippet, f"{value}[{COUNTER}]" if is_looped else value):
            code = snippet.fill(name, slot=slot, element=element, value=word)
            place = f"{code}[{COUNTER}]" if is_looped and not is_by_element else code
            lines.append(
                f"{bare(code)};" if setter else self._assign(place, word, f"index.{name}", cure)
            )
        return loop(0, str(index.count), lines) if is_looped else lines

    def _assign(self, place: str, value: str, what: str, cure: str) -> str:
        if not is_part_of(self._variable, place):
            raise UnboundError(f"a way to set {what}", cure)
        return f"{place} = {bare(value)};"


def _words(use: IndexUse, snippet: Snippet, value: str) -> list[tuple[str, str]]:
    """Give each slot of a value, with what goes there: its raw bits, if the host keeps words."""
    type_ = use.definition.type
    if not snippet.has("slot"):
        return [("", value)]
    step = COUNTER if type_.words == 1 else f"2 * {COUNTER}"
    slots = range(use.slot, use.slot + type_.words)
    places = [str(slot) for slot in slots]
    if use.definition.count:
        places = [f"({slot} + {step})" if slot else f"({step})" for slot in slots]
    bits = f"rule_{type_.name}_bits({value})" if type_.kind == "float" else value
    return list(
        zip(places, (f"(uint32_t){bits}", f"(uint32_t)((uint64_t){bits} >> 32)"), strict=False)
    )
