"""Reads the `builders` section of a host file."""

from __future__ import annotations

import re

from ...reading import expect
from ...reading.diagnostics import Mistake
from ...reading.nodes import Node, Sequence, scalar_at
from .description import Builders, Function, Statements
from .keys import KeyReader, record, refuse_twins
from .layout import declared
from .snippets import NAMES, Parameter, Snippet, read_name_pattern, read_parameter, read_snippet
from .symbols import Spelling

TYPE_KEYS = ("type", "class", "components", "bit_size")
"""What a host may keep of a result's type."""

_STEPS = {
    "src": ("value", "n"),
    "src_count": ("value",),
    "dest_count": ("value",),
    "width": ("value",),
    "dest": ("n", *TYPE_KEYS),
    "finish": (),
}
"""The keys that hold statements, and the placeholders of each."""

_BUILDERS = record(
    "a host's 'builders'",
    "create src",
    f"function parameters instruction value result none given without index {' '.join(_STEPS)}",
)


class BuilderReader(KeyReader):
    """Reads how to make an instruction."""

    def read(self, node: Node, file_keys: dict[str, Node], host_name: str) -> Builders:
        keys, call = self._reader.record(node, _BUILDERS), read_parameter(file_keys["call"])

        def snippet(key: str, *placeholders: str) -> Snippet | None:
            return read_snippet(keys[key], *placeholders) if key in keys else None

        stated, value, none = snippet("instruction"), snippet("value"), snippet("none")
        instruction = stated.text if stated else _changeable_type(call)
        value_type = value.text if value else instruction
        variable = Parameter(declared(instruction, call.name), call.name, call.node)
        parameters = (variable, *map(read_parameter, expect.items(keys.get("parameters"))))
        refuse_twins("parameter", [(each.name, each.node) for each in parameters])
        names = {op.name: None for op in self._database.intrinsics}
        without = [self._known(n, "intrinsic", names) for n in expect.items(keys.get("without"))]
        setters = {}
        for key in filter(keys.__contains__, _STEPS):
            with self._report:
                setters[key] = self._statements(key, keys[key], "value_types" in file_keys)
        indices = self._by_index(keys["index"], "value") if "index" in keys else Spelling()
        given = snippet("given", "value")
        for each in (indices.pattern, *indices.exceptions.values(), given):
            _demand_value((each,) if each else ())
        return Builders(
            Function("", parameters, node, is_looked_up=False),
            _function_pattern(keys.get("function", scalar_at(node, f"{host_name}_build_{{name}}"))),
            instruction,
            value_type,
            read_snippet(keys["create"], "opcode", "num_srcs", "num_dests", *NAMES),
            setters,
            indices,
            snippet("result", "n"),
            none.fill() if none else "NULL" if value_type.endswith("*") else None,
            given,
            frozenset(without),
        )

    def _statements(self, key: str, node: Node, has_value_types: bool) -> Statements:
        """Read one statement, or a list of them."""
        nodes = node.items if isinstance(node, Sequence) else [node]
        statements = tuple(read_snippet(each, *_STEPS[key]) for each in nodes)
        if "value" in _STEPS[key]:
            _demand_value(statements)
        for each in statements:
            if each.has("class") and not self._database.classes:
                raise Mistake(
                    each.node, "the database declares no 'classes', so there is no {class}"
                )
            if each.has("type") and not has_value_types:
                message = "give your symbols for {type}, with 'value_types: {member: PATTERN}'"
                raise Mistake(each.node, message)
        return statements


def _demand_value(statements: Statements) -> None:
    if statements and not any(each.has("value") for each in statements):
        raise Mistake(statements[0].node, "this needs {value}, which stands for what was passed")


def _changeable_type(call: Parameter) -> str:
    """Give the type of the call's parameter, without its `const`."""
    type_ = call.declaration.removesuffix(call.name)
    if type_ == call.declaration:
        raise Mistake(call.node, "a builder cannot return this; add 'instruction' to 'builders'")
    return " ".join(re.sub(r"\b(const|restrict)\b", "", type_).split())


def _function_pattern(node: Node) -> Snippet:
    pattern = read_name_pattern(node)
    name = pattern.fill("name")
    if not (name.isascii() and name.isidentifier()):
        raise expect.unexpected(node, "the name of a C function")
    return pattern
