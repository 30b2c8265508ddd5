"""Reads a host file, and checks each name in it against the database."""

from __future__ import annotations

from ...model.database import Database, Member, Table, Type
from ...model.residual import Side
from ...model.value_types import PARTS
from ...model.values import fields_of, members_of
from ...reading import expect
from ...reading.diagnostics import Abandoned, Mistake, Report
from ...reading.nodes import File, Mapping, Node, Place, Scalar, scalar_at
from ...reading.yaml_loader import load_file
from ..common.operand_types import whole_types
from .builder_keys import BuilderReader
from .description import Function, Host, Limit, Operands, Query, Validator, is_default
from .keys import KeyReader, record, refuse_twins
from .limits import MEASURES
from .snippets import NAMES, Snippet, read_name_pattern, read_parameter, read_snippet
from .symbols import Members, Spelling, ValueTypes

_FILE = record(
    "a host file",
    "name call opcode",
    "format include function tables validator builders limits width index src dest context types "
    "value_types",
)
_TABLE = record("a host's table", "", "function call parameters unknown lookup")
_VALIDATOR = record("a host's validator", "", "function call parameters without")
_OPCODE = record("a host's 'opcode'", "value member", "except absent others type none count")
_OPERANDS = record(
    "a host's 'src' or 'dest'", "", "count present type class components bit_size context"
)
_MEMBERS = record("the binding of an enum or bit set", "member", "except absent type none")
_FIELDS = record("the binding of a packed type", "", "field except type")
_LIMITS = record("a host's 'limits'", "", " ".join(MEASURES))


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


class _HostReader(KeyReader):
    def __init__(self, top: Node, database: Database, report: Report) -> None:
        super().__init__(database, report)
        self._keys = self._reader.record(top, _FILE)
        self._host = Host(name=expect.name(self._keys["name"]), classes=database.classes)

    def read(self) -> Host:
        steps = (
            *(self._includes, self._opcode, self._width, self._indices, self._operands),
            *(self._context, self._types, self._value_types, self._queries, self._validator),
            *(self._builders, self._limits),
        )
        for step in steps:
            with self._report:
                step()
        if not self._keys.keys() & {"tables", "validator", "builders", "limits"}:
            message = "say what to write, with 'tables', 'validator' or 'builders'"
            raise Mistake(self._keys["name"], message)
        refuse_twins("function", [(each.name, each.node) for each in self._host.functions])
        return self._host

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
        refuse_twins("opcode", labels + [(other.fill(), other.node) for other in others])

    def _width(self) -> None:
        if node := self._keys.get("width"):
            self._host.width = read_snippet(node)

    def _indices(self) -> None:
        if node := self._keys.get("index"):
            self._host.indices = self._by_index(node)

    def _operands(self) -> None:
        sides: tuple[Side, ...] = ("src", "dest")
        for side in sides:
            operands = self._host.operands[side] = Operands()
            node = self._keys.get(side)
            keys = self._reader.record(node, _OPERANDS) if node else {}
            if not self._database.classes:
                operands.constants["class"] = 0
            if self._database.is_scalar and "components" not in keys:
                operands.constants["components"] = 1
            for key, value in keys.items():
                with self._report:
                    self._property(operands, key, value)

    def _property(self, operands: Operands, key: str, node: Node) -> None:
        if key == "context":
            operands.context = self._context_values(node, of_source=True)
            return
        if key == "class" and not self._database.classes:
            raise Mistake(node, "the database declares no 'classes', so no operand has a class")
        if key == "type" and "value_types" not in self._keys:
            raise Mistake(node, "give your symbols for this, with 'value_types: {member: PATTERN}'")
        snippet = read_snippet(node) if key == "count" else read_snippet(node, "n")
        operands.properties[key] = snippet
        number = expect.parse_number(snippet.text)
        for part in PARTS[1:]:
            if part == key and number is not None:
                operands.constants[part] = number

    def _context(self) -> None:
        self._host.context = self._context_values(self._keys.get("context"), of_source=False)

    def _context_values(self, node: Node | None, of_source: bool) -> dict[str, Snippet]:
        declared = {
            value.name: value for value in (*self._database.context, *self._database.set_context)
        }
        pairs = list(self._named(node, "context value", declared))
        for key, _ in pairs:
            if declared[key.text].of_source != of_source:
                whose, where = ("the call", "top") if of_source else ("each source", "'src'")
                message = f"'{key.text}' is a value of {whose}; bind it in the {where} 'context'"
                self._report.add(Mistake(key, message))
        tests = [pair for pair in pairs if declared[pair[0].text].type.element]
        values = (pair for pair in pairs if pair not in tests)
        of_sets = self._snippets(iter(tests), "member", *NAMES)
        for name, test in of_sets.items():
            if not (test.has("member", *NAMES) or is_default(test)):
                message = f"'{name}' is a set; write a test of one {{member}}, or of one {{name}}"
                self._report.add(Mistake(test.node, message))
        return of_sets | self._snippets(values, *(["n"] if of_source else []))

    def _types(self) -> None:
        types = {type_.name: type_ for type_ in (*self._database.types, *self._database.set_types)}
        for key, node in self._named(self._keys.get("types"), "type", types):
            with self._report:
                self._type(types[key.text], key, node)

    def _type(self, type_: Type, key: Scalar, node: Node) -> None:
        owner = f"of '{type_.name}'"
        if type_.element:
            message = f"a set is bound by a test in 'context'; here, bind '{type_.element.name}'"
            raise Mistake(key, message)
        if type_.kind == "fields":
            keys = self._reader.record(node, _FIELDS, key)
            pairs = self._named(keys.get("except"), "field", fields_of(type_), owner)
            exceptions = self._snippets(pairs, *NAMES, "value")
            pattern = read_name_pattern(keys["field"], "value") if "field" in keys else None
            self._host.fields[type_] = Spelling(pattern, exceptions)
            if "type" in keys:
                self._host.packed_types[type_] = read_snippet(keys["type"]).text
            return
        keys = self._reader.record(node, _MEMBERS, key)
        symbols = self._symbols(keys, "member", members_of(type_), owner)
        self._bind(Members(type_, symbols, is_counted_from_one=type_ is self._host.classes), key)

    def _bind(self, members: Members, node: Node) -> None:
        refuse_twins("member", [(symbol, node) for symbol in members.by_value.values()])
        self._host.members[members.type] = members

    def _value_types(self) -> None:
        node, database = self._keys.get("value_types"), self._database
        if node is None:
            return
        known = {each.name: each for each in database.value_types}
        symbols = self._symbols(self._reader.record(node, _MEMBERS), "value type", known)
        patterns = {each.name: each.parts for each in whole_types(database)}
        for name, snippet in symbols.exceptions.items():
            pattern, *others = known[name].patterns
            if others or known[name].is_vec:
                raise Mistake(snippet.node, f"'{name}' is several types, so it has no one symbol")
            patterns[name] = pattern._replace(components=pattern.components or 1)
        names = enumerate(sorted(patterns.keys() - symbols.absent), 1)
        members = tuple(Member(name, n, "", name, known[name].place) for n, name in names)
        if not members:
            message = "no value type of the database states one class, size and count of components"
            raise Mistake(node, f"{message}; name the types that you have in 'except'")
        type_ = Type("value_type", "enum", members=members)
        self._host.value_types = ValueTypes(type_, {m.value: patterns[m.name] for m in members})
        self._bind(Members(type_, symbols, is_counted_from_one=True), node)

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
        refuse_twins("parameter", [(each.name, each.node) for each in parameters])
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
        database = self._database
        names = dict.fromkeys(each.name for each in database.checks)
        names |= dict.fromkeys(check.name for op in database.intrinsics for check, _ in op.checks)
        names |= dict.fromkeys(each.name for each in database.indices)
        without = [
            self._known(n, "check or index", names) for n in expect.items(keys.get("without"))
        ]
        function = self._function(keys, node, "validate")
        self._host.validator = Validator(function, frozenset(without))

    def _builders(self) -> None:
        if node := self._keys.get("builders"):
            reader = BuilderReader(self._database, self._report)
            self._host.builders = reader.read(node, self._keys, self._host.name)

    def _limits(self) -> None:
        node = self._keys.get("limits")
        for key, value in (self._reader.record(node, _LIMITS) if node else {}).items():
            with self._report:
                snippet = read_snippet(value)
                is_number = snippet.text[0] in "+-0123456789"
                most = expect.integer(value, 0, 1 << 32) if is_number else snippet.fill()
                self._host.limits[key] = Limit(most, value)
