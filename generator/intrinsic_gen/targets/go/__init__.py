"""The Go target: one file, laid out as gofmt would, in a package named after the prefix."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from ...model.database import UINT64, Context, Database, Index, IndexUse, Intrinsic, Type
from ...model.residual import Choice, InSet, OneOf, Quantifier
from ...model.words import has_inner_words
from ..common import layout
from ..common.binding import Binding
from ..common.identifiers import Identifiers, Named, worded
from ..common.operand_types import STRAY_CLASS
from ..common.optional_parts import part_variables
from ..common.prose import AsWritten, Label, Scope, camel, one_line, private_names
from ..common.sets import constant_bit, set_words
from ..common.tokens import index_tokens
from ..common.translation import Translator, bare, is_boolean, runs
from ..common.wording import speaker

_BAD_PACKAGES = """
    _ break case chan const continue default defer else fallthrough for func go goto if import
    init interface main map package range return select struct switch type var
"""
_EXPORTS = """
    Answer AnswerDepends AnswerFixed AnswerNone Call CallFacts CallTables ComponentsAny
    ComponentsVec Context DefaultContext DefaultOperandContext Fault FaultBitSize
    FaultBitSizeMismatch FaultCheck FaultComponents FaultCount FaultIndex FaultKind FaultOpcode
    Fingerprint Flags Index Indices Lookup Op OpFacts OpInvalid OpTables Operand OperandContext
    OperandFacts Ops Reading Role Shape Slot
"""
_FULL_EXPORTS = """
    FieldInfo KindOf KindOfBits KindOfBool KindOfEnum KindOfFields KindOfFloat KindOfInteger
    LookupPrefix LookupSpelling MemberInfo Parse ParseBadValue ParseError ParseErrorKind
    ParseExtraText ParseMissingValue ParseOutOfRange ParseRepeatedIndex ParseUnknownIndex
    ParseUnknownName TypeInfo
"""
_TYPED_EXPORTS = "FaultType FaultTypeMismatch FindValueType"
# `go vet` expects these methods to have the standard library's signatures.
_METHODS = "GobDecode GobEncode ReadByte ReadRune UnreadByte UnreadRune WriteByte"
_SCALARS = {"source": "int", "intrinsic": "Op", "bool": "bool", "condition": "bool"}


def render(database: Database) -> dict[str, str]:
    """Give the package's file."""
    binding = Binding(database)
    ids = identifiers(binding)

    def type_name(type_: Type) -> str:
        return ids[type_] if type_.place else _SCALARS.get(type_.kind, type_.name)

    def value(number: int, type_: Type) -> str:
        if is_boolean(type_):
            return str(bool(number)).lower()
        if type_.kind == "set":
            words = set_words(type_, number)
            return f"{ids[type_]}{{[{len(words)}]uint64{_braces(map(hex, words))}}}"
        if type_.kind in {"bits", "fields"}:
            return hex(number % (1 << 64))
        return str(number % (1 << 64) if type_ is UINT64 else number)

    def convert(code: str, type_: Type) -> str:
        if type_.kind == "float":
            return f"math.Float{type_.width}frombits(uint{type_.width}({code}))"
        return f"{code} != 0" if is_boolean(type_) else f"{type_name(type_)}({code})"

    private = private_names(_unexported)
    text = binding.render(
        Path(__file__).parent / "templates",
        "package.go.j2",
        package=Scope(_BAD_PACKAGES.split()).claim(database.prefix.lower()),
        ids=ids,
        code=_Expressions(ids, private),
        **part_variables(database),
        named_indices=_indices_printed_by_name(database),
        stray_class=STRAY_CLASS,
        braces=_braces,
        default_words=_default_words,
        type=type_name,
        value=value,
        convert=convert,
        number=_number,
        string=_string,
        doc=_doc,
        private=private,
        exported=_exported,
        say=speaker(lambda code, _: ("%v", code)),
    )
    # The go command passes over a file whose name starts with an underscore.
    name = f"{database.prefix}_intrinsics.go"
    names = [name, f"x{name}"] if name.startswith("_") else [name]
    return dict.fromkeys(names, layout.wrap_lines(text, layout.GO))


def _exported(name: str) -> str:
    return camel(name) if camel(name)[:1].isalpha() else f"X{camel(name)}"


def _unexported(label: Label) -> str:
    name = camel("_".join(label))
    return name[0].lower() + name[1:]


def _after(group: str) -> Callable[[str], str]:
    return lambda name: group + camel(name)


def identifiers(binding: Binding) -> Identifiers:
    database, ids = binding.db, Identifiers()
    own = _EXPORTS + (_FULL_EXPORTS if database.has_full_interface else "")
    package = Scope((own + (_TYPED_EXPORTS if database.is_typed else "")).split())
    ids.assign(database.intrinsics, _after("Op"), package)
    ids.assign(database.indices, _after("Index"), package)
    ids.assign(database.flags, _after("Flag"), package)
    ids.assign(database.roles, _after("Role"), package)
    ids.assign(database.types + database.set_types, _exported, package)
    for type_ in database.types:
        _name_members(ids, type_, package)
        ids.assign(type_.fields, _exported, Scope())
    ids.assign(binding.whole_types, _after("Type"), package)
    ids.assign((table.fact for table in binding.key_tables), _after("From"), package)
    facts: list[Named] = [*binding.facts, *database.set_facts]
    views = (binding.tables, facts, binding.source_facts, database.context + database.set_context)
    ids.assign_each(_exported, _METHODS.split(), *views)
    return ids


def _name_members(ids: Identifiers, type_: Type, package: Scope) -> None:
    """A member is named after its type, so it has a worded form if either of the two has."""
    is_worded = has_inner_words(type_.name)
    worded_type = _exported(worded(type_.name)) if is_worded else ids[type_]

    def style(name: str) -> str:
        return (worded_type if isinstance(name, AsWritten) else ids[type_]) + camel(name)

    ids.assign(type_.members, style, package)
    for member in type_.members if is_worded else ():
        ids.offer(member, worded_type + camel(worded(member.name)), package)


def _indices_printed_by_name(database: Database) -> dict[Index, list[Intrinsic]]:
    """Give the intrinsics in whose text an index does not go by its spelling."""
    found: dict[Index, list[Intrinsic]] = {}
    for op in database.intrinsics if database.has_full_interface else ():
        for use, token in zip(op.indices, index_tokens(op.indices), strict=True):
            if token != use.definition.spelling:
                found.setdefault(use.definition, []).append(op)
    return found


def _default_words(uses: tuple[IndexUse, ...]) -> list[int]:
    return [
        default >> 32 * word & 0xFFFFFFFF
        for index, _, defaults in uses
        for default in defaults
        for word in range(index.type.words)
    ]


def _braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _number(code: str, type_: Type) -> str:
    if type_.kind == "float":
        code = f"math.Float{type_.width}bits({code})"
    return f"oneIf({code})" if is_boolean(type_) else f"int64({code})"


def _string(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)


def _doc(text: str, name: str) -> str:
    """Write a one-line doc comment. gofmt would turn doubled quotes into curly ones."""
    text = re.sub(r"([`'])(?=\1)", r"\1 ", one_line(text))
    return f"// {name}: {text}" if text else f"// {name} is declared without a doc."


class _Expressions(Translator):
    def __init__(self, ids: Identifiers, private: Callable[..., str]) -> None:
        super().__init__(private)
        self._ids = ids

    def helper(self, name: str, *arguments: object) -> str:
        return super().helper(_unexported((name,)) if name.islower() else name, *arguments)

    def choice(self, expr: Choice, condition: str, then: str, otherwise: str) -> str:
        # Go has no conditional expression. Both arms are evaluated, which no rule can notice.
        name = "choose_bool" if is_boolean(expr.type) else "choose"
        return self.helper(name, condition, then, otherwise)

    def membership(self, expr: OneOf, value: str) -> str:
        tests = " || ".join(f"inRange(x, {first}, {last})" for first, last in runs(expr))
        body = f"(x int64) bool {{\n\treturn {tests}\n}}"
        name = self.function_of_kind("listed", lambda name: f"func {name}{body}")
        return self.helper(name, value)

    def context(self, value: Context, operand: str | None) -> str:
        return _number(f"{operand or 'call'}.context().{self._ids[value]}", value.type)

    def in_set(self, expr: InSet, member: str) -> str:
        members = f"call.context().{self._ids[expr.context]}"
        if (bit := constant_bit(expr)) is not None:
            return f"hasBit({members}.words[:], {bit})"
        assert expr.context.type.element
        return f"{members}.Has({self._ids[expr.context.type.element]}({bare(member)}))"

    def quantifier(self, expr: Quantifier, counters: list[str], body: str) -> str:
        *outer, own = counters
        early = str(expr.operator == "any").lower()
        operands = f"call.{expr.variable.side.capitalize()}s"
        lines = [
            f"for {own} := {expr.start}; {own} < len({operands}); {own}++ {{",
            f"\tif {bare(body) if expr.operator == 'any' else f'!{body}'} {{",
            f"\t\treturn {early}",
            "\t}",
            "}",
            f"return {str(expr.operator == 'all').lower()}",
        ]
        name = self.function_of_kind(
            expr.operator, lambda name: _function(name, "bool", outer, lines)
        )
        return self.helper(name, "call", *outer)

    def definition(self, name: str, type_: Type, counters: list[str], code: str) -> str:
        result = "bool" if is_boolean(type_) else "int64"
        return _function(name, result, counters, [f"return {bare(code)}"])


def _function(name: str, result: str, counters: list[str], lines: list[str]) -> str:
    parameters = ", ".join(["call *Call", *(f"{counter} int" for counter in counters)])
    body = "".join(f"\t{line}\n" for line in lines)
    return f"func {name}({parameters}) {result} {{\n{body}}}"
