"""Builders: for each intrinsic, a function that makes the host's instruction."""

from __future__ import annotations

from ...model.database import Database, IndexUse, Intrinsic, Operand, Type
from ...model.residual import Const, Expr
from ...model.value_types import PARTS
from ...reading.diagnostics import Report
from .description import Builders
from .expressions import Expressions, Helpers
from .gaps import Gaps
from .inference import Inference
from .nodes import is_reading
from .numbering import Numbering
from .readings import Readings, UnboundError
from .setters import COUNTER, Setters, loop, under
from .signature import Signature, free_names
from .simplifier import Optionals, Simplifier
from .snippets import NAMES, bare
from .switches import Written


def write_builders(
    helpers: Helpers, builders: Builders, database: Database, report: Report
) -> list[Written]:
    """Give the functions, in order of name."""
    host = helpers.host
    gaps = Gaps(host, builders.function, "the builder", report)
    drafts = []
    for op in sorted(database.intrinsics, key=lambda op: op.name):
        if op.name in host.labels and op.name not in builders.without:
            with gaps.of([op.name]):
                drafts.append(_Builder(helpers, builders, database, op, gaps).draft())
    gaps.report()
    taken = {each.name for each in host.functions}
    taken.update(*(each.signature.identifiers(each.lines) for each in drafts))
    names = free_names([builders.pattern.fill(each.op.name) for each in drafts], taken)
    return [
        each.signature.written(name, each.op.doc or f"Builds {each.op.name}.", each.lines)
        for each, name in zip(drafts, names, strict=True)
    ]


class _Builder:
    """Writes the function for one intrinsic."""

    def __init__(
        self, helpers: Helpers, builders: Builders, database: Database, op: Intrinsic, gaps: Gaps
    ) -> None:
        self.op, self._host, self._builders, self._gaps = op, helpers.host, builders, gaps
        self._expressions = Expressions(helpers, builders.function)
        self._setters = Setters(self._host, builders)
        self._inference = Inference(self._host, database, op)
        self._role_docs = {role.name: role.doc for role in database.roles}
        self._call, *leading = builders.function.parameters
        self._gives_value = bool(builders.result) and [d.repeated for d in op.dests] == [False]
        result = builders.value if self._gives_value else builders.instruction
        self.signature = Signature(result, leading)
        self.lines: list[str] = []
        self._width = ""

    def draft(self) -> _Builder:
        """Write the parameters and the statements, with the parameters' names left open."""
        op, setters = self.op, self._setters
        index_at, shapes = dict(zip(op.order, op.indices, strict=True)), iter(op.srcs)
        sources, indices = [], []
        for position in range(len(op.srcs) + len(op.indices)):
            if position not in index_at:
                sources.append(self._source(next(shapes)))
            elif setters.keeps_index(use := index_at[position]):
                indices += setters.index(use, self._index(use))
        num_srcs, placed = self._place_sources(sources)
        is_wide = any(shape.components == "vec" for shape in (*op.srcs, *op.dests))
        width = setters.width(self._call_width()) if is_wide and setters.keeps_width() else []
        num_dests, results = self._place_results()
        self.lines += [
            *self._creation(num_srcs, num_dests),
            *placed,
            *setters.count("src", num_srcs),
            *indices,
            *width,
            *setters.count("dest", num_dests),
            *(line for line in results if line not in width),
            *setters.stated("finish"),
        ]
        result = self._builders.result if self._gives_value else None
        self.lines.append(f"return {bare(result.fill(n=0)) if result else self._call.name};")
        return self

    def _source(self, shape: Operand) -> tuple[str, str]:
        """Give a source's parameter, and that for its count if it is repeated."""
        builders, note = self._builders, shape.doc or self._role_docs.get(shape.name, "")
        if shape.optional:
            which = "Each" if shape.repeated else "It"
            note += f" {which} may be {builders.none or 'left out'}."
        if not shape.repeated:
            return self.signature.parameter(builders.value, shape.name, note), ""
        values = self.signature.array(builders.value, shape.name, note)
        return values, self.signature.parameter("unsigned", f"num_{shape.name}")

    def _index(self, use: IndexUse) -> str:
        index, c_type = use.definition, self._host.c_type(use.definition.type)
        if index.count:
            return self.signature.parameter(
                f"const {c_type}", index.name, index.doc, f"[{index.count}]"
            )
        return self.signature.parameter(c_type, index.name, index.doc)

    def _place_sources(self, sources: list[tuple[str, str]]) -> tuple[str, list[str]]:
        """Give their number, and the statements. A count leaves out those omitted at the end."""
        is_counted, fewest = "count" in self._host.operands["src"].properties, 0
        for position, shape in enumerate(self.op.srcs):
            if not (shape.repeated or (shape.optional and is_counted)):
                fewest = position + 1
        count = str(fewest)
        for position, (value, length) in list(enumerate(sources))[fewest:]:
            if not length:
                count = f"({self._is_given(value)} ? {position + 1}u : {bare(count)})"
            elif position == fewest:
                count = f"({position} + {length})" if position else length
            else:
                count = f"({length} ? {position} + {length} : {bare(count)})"
        if "?" in count:
            formula, count = count, self.signature.local("num_srcs")
            self.lines.append(f"const unsigned {count} = {bare(formula)};")
        lines, setters = [], self._setters
        for n, (value, length) in enumerate(sources):
            if length:
                setting = setters.stated("src", n=COUNTER, value=value + _subscript(n))
                lines += loop(n, count, setting)
            else:
                setting = setters.stated("src", n=n, value=value)
                lines += setting if n < fewest else under(f"if ({count} > {n})", setting)
        return count, lines

    def _is_given(self, value: str) -> str:
        builders = self._builders
        if builders.given:
            return builders.given.fill(value=value)
        if builders.none is None:
            cure = "add 'none' or 'given' to 'builders'"
            raise UnboundError("a way to tell that a source is left out", cure)
        return f"{value} != {builders.none}"

    def _call_width(self) -> str:
        if not self._width:
            value, note = self._inference.width(), "How many components its vectors have."
            parameter = self.signature.parameter
            self._width = self._code(value) if value else parameter("unsigned", "width", note)
        return self._width

    def _place_results(self) -> tuple[str, list[str]]:
        """Give their number, and the statements."""
        dests, lines = self.op.dests, []
        count = str(len(dests))
        for position, shape in enumerate(dests):
            values = {key: self._of_result(position, key) for key in self._setters.result_keys()}
            if shape.repeated:
                length = self.signature.parameter("unsigned", f"num_{shape.name}", shape.doc)
                count = f"({position} + {length})" if position else length
                lines += loop(position, bare(count), self._setters.result(COUNTER, values))
            else:
                lines += self._setters.result(str(position), values)
                title = f"Result {position} ({shape.name})" if dests[1:] else "Result"
                self.signature.note(title, shape.doc)
        return count, lines

    def _of_result(self, position: int, key: str) -> str:
        """Give one of the things that the host keeps of a result's type."""
        host, shape, enum = self._host, self.op.dests[position], None
        if key == "type" and host.value_types:
            parts = host.operands["dest"].parts_in_type(self._setters.result_keys())
            enum, value = host.value_types.type, self._inference.whole_type(shape, parts)
        elif key == "components" and shape.components == "vec":
            return self._call_width()
        else:
            enum = host.classes if key == "class" else None
            value = self._inference.part(shape, next(part for part in PARTS if part == key))
        if value:
            return self._code(value, enum)
        c_type = host.c_type(enum) if enum else "unsigned"
        name = f"{shape.name}_{key}" if self.op.dests[1:] else key.replace("class", "value_class")
        note = f"Of the result, which must be {shape.typing.allowed}." if shape.typing else ""
        if shape.repeated:
            return self.signature.array(c_type, name, note) + _subscript(position)
        return self.signature.parameter(c_type, name, note)

    def _code(self, value: Expr, enum: Type | None = None) -> str:
        """Write what the sources decide, which is read from the instruction once it has them."""
        host, numbering = self._host, Numbering(self._host.members)
        value = Simplifier(host, Optionals()).simplify(value, {})
        members = Readings(host).members(enum) if enum else None
        value = numbering.member(value, members) if members else numbering.number(value, True)
        if not self._gaps.can_read(value):
            return "0"
        cast = "" if isinstance(value, Const) or is_reading(value) else enum and host.c_type(enum)
        return f"({cast}){self._expressions.code(value)}" if cast else self._expressions.code(value)

    def _creation(self, num_srcs: str, num_dests: str) -> list[str]:
        builders, call, opcode = self._builders, self._call, self._host.labels[self.op.name]
        made = builders.create.fill(
            self.op.name, opcode=opcode, num_srcs=num_srcs, num_dests=num_dests
        )
        nothing = builders.none if self._gives_value else "NULL"
        can_fail = builders.instruction.endswith("*") and nothing
        return [
            f"{call.declaration} = {bare(made)};",
            *(under(f"if (!{call.name})", [f"return {nothing};"]) if can_fail else ()),
            *self._setters.opcode(opcode, builders.create.has("opcode", *NAMES)),
        ]


def _subscript(first: int) -> str:
    """Choose the element for a loop's position, where a repeated operand starts at `first`."""
    return f"[{COUNTER} - {first}]" if first else f"[{COUNTER}]"
