"""What a call's sources say of its width, and of the types of its results."""

from __future__ import annotations

from collections.abc import Iterator

from ...model import fold
from ...model.database import BOOL, INT64, SOURCE, Database, Intrinsic, Operand
from ...model.residual import Const, Expr, OperandRef, OperandValue
from ...model.value_types import PARTS, Part, Pattern
from ...model.values import members_of
from ..common.operand_types import fixed_parts
from .description import Host
from .nodes import WholeType
from .readings import UnboundError


class Inference:
    """Gives expressions over the sources that every call has, or None where those do not decide."""

    def __init__(self, host: Host, database: Database, op: Intrinsic) -> None:
        self._host, self._database, self._op = host, database, op
        self._sources = {
            OperandRef(SOURCE, "src", position, shape.name): shape
            for position, shape in enumerate(op.srcs)
            if not (shape.optional or shape.repeated)
        }

    def width(self) -> Expr | None:
        """Give the number of components of the call's `vec` operands."""
        models = [source for source, shape in self._sources.items() if shape.components == "vec"]
        for dest in self._op.dests:
            models += self._sharing(dest, "components") if dest.components == "vec" else []
        return self._read(models[0], "components") if models else None

    def part(self, dest: Operand, part: Part) -> Expr | None:
        """Give a result's class, components or bit size."""
        if part == "components" and dest.components == "vec":
            return self.width()
        models = self._sharing(dest, part)
        if part == "bit_size":
            models += [each for each in self._sources if each.position == dest.bit_size_of]
        stated = fixed_parts(self._database, dest)[PARTS.index(part)]
        # A host may have vectors though the database never speaks of them.
        is_presumed = part == "components" and dest.components == "any"
        if stated and not (is_presumed and models):
            return Const((part == "class" and self._host.classes) or INT64, stated)
        return self._read(models[0], part) if models else None

    def whole_type(self, dest: Operand, parts: tuple[Part, ...]) -> Expr | None:
        """Give a result's type, in a host whose enum of types tells these parts."""
        value_types = self._host.value_types
        assert value_types
        values = {part: self.part(dest, part) for part in parts}
        candidates = [
            Const(value_types.type, number)
            for number, pattern in value_types.patterns.items()
            if self._allows(dest, pattern, values)
        ]
        if not candidates:
            cure = "declare one that fits, or list the intrinsic in the 'without' of 'builders'"
            raise UnboundError(f"a value type for the result '{dest.name}'", cure)
        # Of two names for one type, take the one that the definition uses.
        written = members_of(value_types.type).get(dest.typing.written if dest.typing else "")
        candidates.sort(key=lambda each: each.value != written)
        if len(candidates) == 1:
            return candidates[0]
        varying = {
            part: value
            for part, value in values.items()
            if len({value_types.part(part)[each.value] for each in candidates}) > 1 or value
        }
        if None in varying.values():
            return None
        for source in self._sources if parts == self._host.operands["src"].parts_in_type() else ():
            if all(source in self._sharing(dest, part) for part in parts):
                return WholeType(value_types.type, source)

        def is_chosen(candidate: Const) -> Iterator[Expr]:
            for part, value in varying.items():
                assert value
                own = Const(value.type, value_types.part(part)[candidate.value])
                yield fold.binary(BOOL, "==", value, own)

        # Sources that fit no type get `none` or the last one, and the validator then says so.
        has_none = 0 in self._host.members[value_types.type].by_value
        arms = [(fold.logical("and", is_chosen(each)), each) for each in candidates]
        otherwise = Const(value_types.type, 0) if has_none else candidates[-1]
        return fold.first_match(value_types.type, arms, otherwise)

    def _allows(self, dest: Operand, pattern: Pattern, values: dict[Part, Expr | None]) -> bool:
        """Tell whether a type of the host's can be a result's, going by the parts in `values`."""
        own = dict(zip(PARTS, pattern, strict=True))
        if any(isinstance(v, Const) and v.value != own[part] for part, v in values.items()):
            return False
        if "bit_size" in values and own["bit_size"] not in (dest.bit_sizes or [own["bit_size"]]):
            return False
        return any(
            all(n in (0, own[p]) for p, n in zip(PARTS, allowed, strict=True) if p in values)
            for allowed in _patterns(dest)
        )

    def _sharing(self, dest: Operand, part: Part) -> list[OperandRef]:
        """Give the sources that have a part in common with a result, by their type variable."""
        own = dest.typing
        if not (own and part in own.shares):
            return []
        return [
            source
            for source, shape in self._sources.items()
            if shape.typing
            and shape.typing.variable == own.variable
            and part in shape.typing.shares
        ]

    def _read(self, source: OperandRef, part: Part) -> Expr:
        return OperandValue((part == "class" and self._host.classes) or INT64, source, part)


def _patterns(shape: Operand) -> tuple[Pattern, ...]:
    return shape.typing.patterns if shape.typing else (Pattern(),)
