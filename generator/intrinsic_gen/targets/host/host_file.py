"""Reads a host file, and checks each name in it against the database."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...model.database import Database, Table, Type
from ...model.residual import Side
from ...model.values import fields_of, members_of
from ...reading import expect
from ...reading.diagnostics import Abandoned, Mistake, Report
from ...reading.expect import Reader, Record
from ...reading.nodes import File, Mapping, Node, Place, Scalar, scalar_at
from ...reading.yaml_loader import load_file
from .description import Function, Host, Limit, Operands, Query, Validator
from .limits import MEASURES
from .snippets import NAMES, Snippet, read_name_pattern, read_parameter, read_snippet
from .symbols import Members, Spelling, Symbols


def _record(noun: str, required: str, optional: str) -> Record:
    return Record(noun, frozenset(f"{required} {optional}".split()), frozenset(required.split()))


_FILE = _record(
    "a host file",
    "name call opcode",
    "format include function tables validator limits width index src dest context types",
)
_TABLE = _record("a host's table", "", "function call parameters unknown lookup")
_VALIDATOR = _record("a host's validator", "", "function call parameters without")
_OPCODE = _record("a host's 'opcode'", "value member", "except absent others type none count")
_INDEX = _record("a host's 'index'", "", "value except")
_OPERANDS = _record("a host's 'src' or 'dest'", "", "count present components bit_size context")
_MEMBERS = _record("the binding of an enum or bit set", "member", "except absent type none")
_FIELDS = _record("the binding of a packed type", "", "field except")
_LIMITS = _record("a host's 'limits'", "", " ".join(MEASURES))


def read_host(file: File, database: Database, report: Report) -> Host:
    """Read a host file. If it has mistakes, report them all and raise `Abandoned`."""
    attempt = report.attempt()
    top = load_file(file, report)
    if top is None:
        raise Mistake(Place(file, 1, 1), "this host file is empty")
    expect.check_format(top)
    if isinstance(top, Mapping) and top.values.keys() & {"intrinsics", "facts", "indices"}:
        raise Mistake(top, "these are definitions; --host takes the file that describes your IR")
    host = _HostReader(top, database, report).read()
    if attempt.failed:
        raise Abandoned
    return host


class _HostReader:
    def __init__(self, top: Node, database: Database, report: Report) -> None:
        self._database, self._report, self._reader = database, report, Reader(report)
        self._keys = self._reader.record(top, _FILE)
        self._host = Host(name=expect.name(self._keys["name"]))

    def read(self) -> Host:
        steps = (
            *(self._includes, self._opcode, self._width, self._indices, self._operands),
            *(self._context, self._types, self._queries, self._validator, self._limits),
        )
        for step in steps:
            with self._report:
                step()
        if not self._keys.keys() & {"tables", "validator", "limits"}:
            raise Mistake(self._keys["name"], "say what to write, with 'tables' or 'validator'")
        _refuse_twins("function", [(each.name, each.node) for each in self._host.functions])
        return self._host

    def _known(self, node: Node, kind: str, known: Collection[str], owner: str = "") -> str:
        if isinstance(node, Scalar) and node.text in known:
            return node.text
        raise self._reader.unknown(node, kind, known, owner)

    def _named(
        self, node: Node | None, kind: str, known: Collection[str], owner: str = ""
    ) -> Iterator[tuple[Scalar, Node]]:
        """Yield the pairs of a mapping whose keys are names of the database."""
        for key, value in expect.pairs(node):
            if key.text in known:
                yield key, value
            else:
                self._report.add(self._reader.unknown(key, kind, known, owner))

    def _snippets(
        self, pairs: Iterator[tuple[Scalar, Node]], *placeholders: str
    ) -> dict[str, Snippet]:
        snippets = {}
        for key, value in pairs:
            with self._report:
                snippets[key.text] = read_snippet(value, *placeholders)
        return snippets

    def _includes(self) -> None:
        node = self._keys.get("include")
        for entry in [node] if isinstance(node, Scalar) and node.text else expect.items(node):
            text = expect.text(entry).strip()
            is_system = text.startswith("<") and text.endswith(">")
            path = text[1:-1] if is_system else text.strip('"')
            if not (path and path.isprintable()) or set(path) & set('"<>'):
                raise expect.unexpected(entry, "a header, such as ir.h or <stdio.h>")
            if path == f"{self._host.name}.h":
                raise Mistake(entry, f"'{path}' is also the header to be written; change 'name'")
            self._host.includes.append(text if is_system else f'"{path}"')

    def _symbols(
        self, keys: dict[str, Node], kind: str, known: Collection[str], owner: str = ""
    ) -> Symbols:
        absent = [self._known(n, kind, known, owner) for n in expect.items(keys.get("absent"))]
        return Symbols(
            read_name_pattern(keys["member"]),
            self._snippets(self._named(keys.get("except"), kind, known, owner), *NAMES),
            frozenset(absent),
            read_snippet(keys["type"]).text if "type" in keys else None,
            read_snippet(keys["none"]).fill() if "none" in keys else None,
        )

    def _opcode(self) -> None:
        host, keys = self._host, self._reader.record(self._keys["opcode"], _OPCODE)
        names = {op.name: None for op in self._database.intrinsics}
        host.opcode = read_snippet(keys["value"]).fill()
        host.opcodes = opcodes = self._symbols(keys, "intrinsic", names)
        host.opcode_count = read_snippet(keys["count"]).fill() if "count" in keys else None
        others = [read_snippet(node) for node in expect.items(keys.get("others"))]
        host.other_opcodes = [other.fill() for other in others]
        host.labels = {name: label for name in names if (label := opcodes.symbol(name))}
        places = {name: snippet.node for name, snippet in opcodes.exceptions.items()}
        labels = [(label, places.get(name, keys["member"])) for name, label in host.labels.items()]
        _refuse_twins("opcode", labels + [(other.fill(), other.node) for other in others])

    def _width(self) -> None:
        if node := self._keys.get("width"):
            self._host.width = read_snippet(node)

    def _indices(self) -> None:
        node = self._keys.get("index")
        if node is None:
            return
        keys = self._reader.record(node, _INDEX) if isinstance(node, Mapping) else {"value": node}
        names = [index.name for index in self._database.indices]
        exceptions = self._snippets(self._named(keys.get("except"), "index", names), *NAMES, "slot")
        pattern = read_snippet(keys["value"], *NAMES, "slot") if "value" in keys else None
        if pattern and not pattern.has(*NAMES, "slot") and len(names) > len(exceptions) + 1:
            raise Mistake(
                pattern.node, "this needs {name} or {slot}, or it reads one index for all"
            )
        self._host.indices = Spelling(pattern, exceptions)

    def _operands(self) -> None:
        sides: tuple[Side, ...] = ("src", "dest")
        for side in sides:
            operands = self._host.operands[side] = Operands()
            node = self._keys.get(side)
            for key, value in (self._reader.record(node, _OPERANDS) if node else {}).items():
                with self._report:
                    if key == "context":
                        operands.context = self._context_values(value, of_source=True)
                    else:
                        placeholders = () if key == "count" else ("n",)
                        operands.properties[key] = read_snippet(value, *placeholders)

    def _context(self) -> None:
        self._host.context = self._context_values(self._keys.get("context"), of_source=False)

    def _context_values(self, node: Node | None, of_source: bool) -> dict[str, Snippet]:
        declared = {value.name: value for value in self._database.context}
        pairs = list(self._named(node, "context value", declared))
        for key, _ in pairs:
            if declared[key.text].of_source != of_source:
                whose, where = ("the call", "top") if of_source else ("each source", "'src'")
                message = f"'{key.text}' is a value of {whose}; bind it in the {where} 'context'"
                self._report.add(Mistake(key, message))
        return self._snippets(iter(pairs), *(["n"] if of_source else []))

    def _types(self) -> None:
        types = {type_.name: type_ for type_ in self._database.types}
        for key, node in self._named(self._keys.get("types"), "type", types):
            with self._report:
                self._type(types[key.text], key, node)

    def _type(self, type_: Type, key: Scalar, node: Node) -> None:
        owner = f"of '{type_.name}'"
        if type_.kind == "fields":
            keys = self._reader.record(node, _FIELDS, key)
            pairs = self._named(keys.get("except"), "field", fields_of(type_), owner)
            exceptions = self._snippets(pairs, *NAMES, "value")
            pattern = read_name_pattern(keys["field"], "value") if "field" in keys else None
            self._host.fields[type_] = Spelling(pattern, exceptions)
            return
        keys = self._reader.record(node, _MEMBERS, key)
        members = Members(type_, self._symbols(keys, "member", members_of(type_), owner))
        _refuse_twins("member", [(symbol, key) for symbol in members.by_value.values()])
        self._host.members[type_] = members

    def _function(self, keys: dict[str, Node], key: Node, name: str) -> Function:
        if "function" in keys:
            pattern = read_snippet(keys["function"], *NAMES)
        elif "function" in self._keys:
            pattern = read_snippet(self._keys["function"], *NAMES)
        else:
            pattern = read_snippet(scalar_at(key, f"{self._host.name}_{{name}}"), *NAMES)
        name = pattern.fill(name)
        if not (name.isascii() and name.isidentifier()):
            raise expect.unexpected(pattern.node, "the name of a C function")
        nodes = [keys.get("call", self._keys["call"]), *expect.items(keys.get("parameters"))]
        parameters = tuple(map(read_parameter, nodes))
        _refuse_twins("parameter", [(each.name, each.node) for each in parameters])
        is_looked_up = "lookup" in keys and expect.boolean(keys["lookup"])
        if is_looked_up and not (self._host.opcode_count and self._host.opcodes.c_type):
            raise Mistake(keys["lookup"], "a look-up needs 'type' and 'count' in 'opcode'")
        return Function(name, parameters, key, is_looked_up)

    def _queries(self) -> None:
        database = self._database
        tables = {table.name: table for table in (*database.tables, *database.private_tables)}
        for key, node in self._named(self._keys.get("tables"), "table", tables):
            with self._report:
                self._host.queries.append(self._query(tables[key.text], key, node))

    def _query(self, table: Table, key: Scalar, node: Node) -> Query:
        if table.is_private:
            raise Mistake(key, f"table '{table.name}' is private: only other rules may read it")
        keys = self._reader.record(node, _TABLE)
        unknown = read_snippet(keys["unknown"]).fill() if "unknown" in keys else None
        return Query(table, self._function(keys, key, table.name), unknown)

    def _validator(self) -> None:
        node = self._keys.get("validator")
        if node is None:
            return
        keys = self._reader.record(node, _VALIDATOR)
        names = [each.name for each in self._database.checks]
        names += [each.name for each in self._database.indices]
        without = [
            self._known(n, "check or index", names) for n in expect.items(keys.get("without"))
        ]
        function = self._function(keys, node, "validate")
        self._host.validator = Validator(function, frozenset(without))

    def _limits(self) -> None:
        node = self._keys.get("limits")
        for key, value in (self._reader.record(node, _LIMITS) if node else {}).items():
            with self._report:
                snippet = read_snippet(value)
                is_number = snippet.text[0] in "+-0123456789"
                most = expect.integer(value, 0, 1 << 32) if is_number else snippet.fill()
                self._host.limits[key] = Limit(most, value)


def _refuse_twins(kind: str, named: list[tuple[str, Node]]) -> None:
    """Refuse two things of one kind that come to the same C."""
    seen: dict[str, Node] = {}
    for name, node in named:
        if name in seen:
            notes = [(seen[name], "the other is here")] if seen[name] is not node else []
            raise Mistake(node, f"two {kind}s are both spelt {name}", *notes)
        seen[name] = node
