"""The Rust target: one `no_std` module without `unsafe`, usable as a crate root or a `mod`."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from ...model.database import Context, Database, Type
from ...model.residual import Choice, InSet, OneOf, Quantifier
from ..common import layout
from ..common.binding import Binding
from ..common.identifiers import Identifiers, worded
from ..common.optional_parts import part_variables
from ..common.prose import Scope, camel, letter_first, one_line, private_names
from ..common.sets import constant_bit, set_words
from ..common.translation import CHOICE, LOGIC, Bracketed, Translator, bare, is_boolean, runs
from ..common.wording import speaker

_KEYWORDS = """
    abstract as async await become box break const continue crate do dyn else enum extern false
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return
    self static struct super trait true try type typeof unsafe unsized use virtual where while yield
"""
_TYPES = """
    Answer Call Clone Components Condition Context Copy Debug Default Eq Err Fact Fault Field Flags
    Fn FnMut From Hash Index IndexError Info Into Iterator None Ok Op Operand OperandContext
    OperandFact Option Ord PartialEq PartialOrd PhantomData Place Problem Reading Readings Result
    Role Self Shape Sized Slot Some Style T Table Value
"""
_FULL_TYPES = """
    ArrayIndex Enumerated KeyFact N NotAValue OutsideName ParseFault ParseProblem Printed
    SafeTable SetFact
"""
_SCALARS = {"source": "usize", "intrinsic": "Op", "bool": "bool", "condition": "bool"}


def render(database: Database) -> dict[str, str]:
    """Give the module."""
    binding = Binding(database)
    ids = identifiers(binding)

    def type_name(type_: Type) -> str:
        return ids[type_] if type_.place else _SCALARS.get(type_.kind) or _storage(type_)

    def value(number: int, type_: Type) -> str:
        if is_boolean(type_):
            return str(bool(number)).lower()
        if type_.kind == "set":
            return f"{ids[type_]}([{', '.join(map(hex, set_words(type_, number)))}])"
        stored = number if _storage(type_).startswith("i") else number % (1 << 64)
        return f"{ids[type_]}({stored})" if type_.place else str(stored)

    function = private_names(lambda label: "_".join(label).lower())
    text = binding.render(
        Path(__file__).parent / "templates",
        "module.rs.j2",
        ids=ids,
        variants=_variants(database),
        **part_variables(database),
        narrow_signed=[type_ for type_ in database.further_scalar_types if type_.signed],
        max_index_words=max((op.index_words for op in database.intrinsics), default=0),
        index_rows={index: row for row, index in enumerate(database.indices)},
        variant=_variant,
        code=_Expressions(ids, function),
        type=type_name,
        storage=_storage,
        value=value,
        string=_string,
        doc=_doc,
        function=function,
        constant=private_names(lambda label: "_".join(label).upper()),
        say=speaker(lambda code, _: (f"{{{code}}}", None) if code.isidentifier() else ("{}", code)),
    )
    return {f"{database.prefix}_intrinsics.rs": layout.wrap_lines(text, layout.RUST)}


def _variant(name: str) -> str:
    return letter_first(camel(name))


def _constant(name: str) -> str:
    return letter_first(name.upper())


def identifiers(binding: Binding) -> Identifiers:
    database, ids = binding.db, Identifiers()
    own_types = _TYPES + (_FULL_TYPES if database.has_full_interface else "")
    ids.assign(database.types + database.set_types, _variant, Scope(own_types.split()))
    ids.assign_each(_variant, ["Self"], database.intrinsics, database.roles)
    ids.assign(database.context + database.set_context, str.lower, Scope([*_KEYWORDS.split(), "_"]))
    ids.assign_each(_constant, [], database.flags, database.indices, binding.tables)
    ids.assign([*binding.facts, *binding.source_facts, *database.set_facts], _constant, Scope())
    ids.assign(binding.whole_types, _constant, Scope(["ABSENT"]))
    for type_ in database.types:
        ids.assign_each(_constant, [], type_.members, type_.fields)
    return ids


def _variants(database: Database) -> Identifiers:
    """Name the members of the true enums. They have no flat form to keep, so they keep capitals."""
    ids = Identifiers()
    for type_ in database.types:
        ids.assign(type_.members, lambda name: _variant(worded(name)), Scope(["Self"]))
    return ids


def _storage(type_: Type) -> str:
    """Name the integer that holds a value. An enum takes any number that a call can give it."""
    if type_.kind == "float":
        return f"f{type_.width}"
    return "i64" if type_.kind == "enum" else f"{'i' if type_.signed else 'u'}{type_.width}"


def _string(text: str) -> str:
    plain = (c if " " <= c <= "~" and c not in '"\\' else f"\\u{{{ord(c):x}}}" for c in text)
    return f'"{"".join(plain)}"'


def _doc(text: str) -> str:
    """Make a user's text one line of rustdoc, in which only backticks are markup."""
    parts = one_line(text).replace("```", "'''").replace("~~~", "~ ~ ~").split("`")
    for plain in range(0, len(parts), 2):
        parts[plain] = "".join(f"\\{c}" if c in "\\[]<>*#&" else c for c in parts[plain])
    line = re.sub(r"^(\d+(?=[.)])|(?=[-+]))", r"\1\\", "`".join(parts))  # It would start a list.
    return line or "Undocumented."


class _Expressions(Translator):
    WORDS = "call.indices"

    def __init__(self, ids: Identifiers, private: Callable[..., str]) -> None:
        super().__init__(private)
        self._ids = ids

    def integer(self, value: int) -> str:
        # A literal compared with another one would otherwise be an i32.
        return str(value) if abs(value) < 1 << 31 else f"{value}_i64"

    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        rest = bare(otherwise) if otherwise.startswith("(if ") else f"{{ {bare(otherwise)} }}"
        chosen = f"if {bare(condition, LOGIC)} {{ {bare(then)} }} else {rest}"
        return Bracketed.around(chosen, CHOICE)

    def membership(self, expr: OneOf, value: str) -> str:
        arms = (self.integer(a) + (f"..={self.integer(b)}" if a < b else "") for a, b in runs(expr))
        return f"matches!({value}, {' | '.join(arms)})"

    def context(self, value: Context, operand: str | None) -> str:
        return f"{operand or 'call'}.context.{self._ids[value]}.to_number()"

    def in_set(self, expr: InSet, member: str) -> str:
        members = f"call.context.{self._ids[expr.context]}"
        if (bit := constant_bit(expr)) is not None:
            return f"{members}.has_bit({bit})"
        assert expr.context.type.element
        return f"{members}.contains({self._ids[expr.context.type.element]}({bare(member)}))"

    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        positions = f"({expr.start}..call.{expr.variable.side}s.len())"
        return f"{positions}.{expr.operator}(|{counters[-1]}| {bare(body)})"

    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        parameters = ", ".join(["call: &Call<'_>", *(f"{i}: usize" for i in counters)])
        result = "bool" if is_boolean(type_) else "i64"
        return f"fn {name}({parameters}) -> {result} {{ {bare(code)} }}"
