"""The Python target: one typed module that imports only the standard library."""

from __future__ import annotations

import keyword
from collections.abc import Callable
from pathlib import Path

from ...model.database import UINT64, Context, Database, Intrinsic, Operand, Type
from ...model.residual import Choice, Const, OneOf, Quantifier
from ..common import layout
from ..common.binding import Binding
from ..common.identifiers import Identifiers, Named
from ..common.operand_types import STRAY_CLASS, fixed_parts
from ..common.prose import Scope, camel, letter_first, private_names
from ..common.tokens import index_tokens
from ..common.translation import CHOICE, LOGIC, Bracketed, Translator, bare, is_boolean
from ..common.wording import PARSE_FAULTS, speaker

# What the module defines or uses, where a declared type or an attribute could hide it.
_CLASSES = """
    Any AttributeError Call CallFacts CallIndices CallTables Callable Context DEPENDS Depends
    Exception False Fault FaultKind Final Flags Generic Index IndexError Iterator Literal
    MutableSequence NamedTuple None Op OpFacts OpTables Operand OperandContext OperandFacts Reading
    Role Sequence Shape True TypeError TypeVar ValueError
"""
_FULL_CLASSES = "OverflowError ParseError ParseFaultKind TYPE_CHECKING"
_ATTRIBUTES = (*keyword.kwlist, "bool", "int", "self")
_INT_ATTRIBUTES = """
    as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag is_integer
    numerator real replace to_bytes
"""
_FEWEST_DEFERRED_MEMBERS = 200  # Python builds about a hundred in a millisecond.
_BUILT_IN = {"bool": "bool", "condition": "bool", "intrinsic": "Op", "float": "float"}


def render(database: Database) -> dict[str, str]:
    """Give the module."""
    binding = Binding(database)
    ids = identifiers(binding)

    def type_name(type_: Type) -> str:
        if type_.place:
            return ids[type_]
        return _BUILT_IN.get(type_.kind, "int")

    fact_types = {fact.name: fact.type for fact in binding.source_facts}

    def source_facts(operand: Operand) -> dict[str, int]:
        return {name: _literal(value, fact_types[name]) for name, value in operand.facts}

    function = private_names(lambda label: "_".join(label).lower())
    text = binding.render(
        Path(__file__).parent / "templates",
        "module.py.j2",
        ids=ids,
        code=_Expressions(ids, function),
        type=type_name,
        repr=ascii,
        function=function,
        constant=private_names(lambda label: "_" + "_".join(label).upper()),
        say=speaker(lambda code, _: (f"{{{code}}}", None)),
        statement=_statement,
        tuple=tuple,
        literal=_literal,
        unsigned=lambda code, type_: f"({code} % (1 << 64))" if type_ is UINT64 else code,
        source_facts=source_facts,
        further_info=lambda op: _further_info(database, op),
        deferred=_deferred_enums(database),
        every=ids.every,
        stray_class=STRAY_CLASS,
        parse_faults=[kind for kind in PARSE_FAULTS if kind != "no_room"],
        hexadecimal=lambda cells: bytes(cells).hex(" ").split(),
    )
    return {f"{database.prefix}_intrinsics.py": layout.wrap_lines(text, layout.PYTHON)}


def _literal(value: int, type_: Type) -> int:
    return value % (1 << 64) if type_ is UINT64 else value


def _deferred_enums(database: Database) -> list[Type]:
    """Give the enums that are built on first use, if they are enough to slow the import."""
    # The module's functions and annotations name these, so they must be there.
    named = {database.classes, *(type_.element for type_ in database.set_types)}
    named |= {value.type for value in database.context}
    named |= {fact.type for fact in database.facts if fact.is_key}
    enums = [t for t in database.types if t.kind == "enum" and t not in named]
    return enums if sum(len(t.members) for t in enums) >= _FEWEST_DEFERRED_MEMBERS else []


def _further_info(database: Database, op: Intrinsic) -> dict[str, object]:
    """Give the fields of an intrinsic's `_Info` that most leave at their defaults."""
    own = (use for use in op.indices if use.defaults != (use.definition.default,))
    info: dict[str, object] = {"defaults": {use.definition.name: use.defaults for use in own}}
    if database.has_full_interface:
        tokens = zip(op.indices, index_tokens(op.indices), strict=True)
        info["spelling"], info["order"] = op.stated_spelling, op.stated_order
        info["tokens"] = {u.definition.name: t for u, t in tokens if t != u.definition.name}
    if database.is_typed:
        info["fixed_parts"] = tuple(tuple(fixed_parts(database, dest)) for dest in op.dests)
    return {name: value for name, value in info.items() if value}


def _statement(code: str) -> str:
    """Bracket an expression of a statement if it may have to be broken."""
    return bare(code) if len(code) < layout.WIDTH - len("    return ") else f"({bare(code)})"


def identifiers(binding: Binding) -> Identifiers:
    database, ids = binding.db, Identifiers()

    def constant(name: str) -> str:
        return letter_first(name.upper())

    def attribute(name: str) -> str:
        return name.lower() if name[0].isalpha() else f"x{name.lower()}"

    module = Scope(f"{_CLASSES} {_FULL_CLASSES if database.has_full_interface else ''}".split())
    ids.assign(database.types + database.set_types, lambda name: letter_first(camel(name)), module)
    ids.assign(binding.whole_types, lambda name: f"TYPE_{name.upper()}", module)
    ids.assign_each(constant, [], database.intrinsics, database.flags, database.roles)
    for type_ in database.types:
        ids.assign(type_.members, constant, Scope())
        ids.assign(type_.fields, attribute, Scope((*_ATTRIBUTES, *_INT_ATTRIBUTES.split())))
    facts: list[Named] = [*binding.facts, *database.set_facts]
    context = database.context + database.set_context
    views = (binding.tables, facts, binding.source_facts, database.indices, context)
    ids.assign_each(attribute, [*_ATTRIBUTES, *["float"] * database.has_floats], *views)
    return ids


class _Expressions(Translator):
    NOT, AND, OR = "not ", " and ", " or "

    def __init__(self, ids: Identifiers, private: Callable[..., str]) -> None:
        super().__init__(private)
        self._ids = ids

    def helper(self, name: str, *arguments: object) -> str:
        return "_" + super().helper(name, *arguments)

    def constant(self, const: Const) -> str:
        return str(bool(const.value) if is_boolean(const.type) else const.value)

    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        chosen = f"{bare(then, LOGIC)} if {bare(condition, LOGIC)} else {bare(otherwise)}"
        return Bracketed.around(chosen, CHOICE)

    def membership(self, expr: OneOf, value: str) -> str:
        return f"({value} in {{{', '.join(str(choice.value) for choice in expr.choices)}}})"

    def context(self, value: Context, operand: str | None) -> str:
        return f"_wrap({operand or 'call'}.context.{self._ids[value]})"

    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        positions = f"range({expr.start}, len(call.{expr.variable.side}s))"
        return f"{expr.operator}({bare(body)} for {counters[-1]} in {positions})"

    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        parameters = ", ".join(["call: Call", *(f"{counter}: int" for counter in counters)])
        result = "bool" if is_boolean(type_) else "int"
        return f"def _{name}({parameters}) -> {result}:\n    return {_statement(code)}"
