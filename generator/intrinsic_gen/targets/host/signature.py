"""A builder's parameters, under names that any C or C++ compiler takes."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...model.words import with_underscores
from ..common.prose import Scope
from .layout import declared, indented, prototype, unused
from .snippets import Parameter, variables
from .switches import Written

# The keywords of both languages, and the lower-case macros of compilers and common headers.
_RESERVED = """
    alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class
    co_await co_return co_yield compl complex concept const const_cast consteval constexpr
    constinit continue decltype default defined delete do double dynamic_cast else enum errno
    explicit export extern false far float for friend goto i386 if imaginary inline int interface
    linux long main math_errhandling mips mutable namespace near new noexcept noreturn not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict
    return short signed sizeof small sparc static static_assert static_cast stderr stdin stdout
    struct sun switch template this thread_local throw true try typedef typeid typename typeof
    typeof_unqual union unix unsigned using virtual void volatile while xor xor_eq
"""
_COUNTER = re.compile(r"i\d+")
_STAND_IN = re.compile(r"\brule_local_(\d+)\b")


def free_names(wanted: list[str], taken: Iterable[str]) -> list[str]:
    """Give each name, with underscores after it if it is reserved, taken or given twice."""
    wanted = [f"x{name}" if name.startswith("__") or name[0].isdigit() else name for name in wanted]
    reserved = {*_RESERVED.split(), *taken, *filter(_COUNTER.fullmatch, wanted)}
    # A name that is free keeps its spelling, whatever the others are changed to.
    scope, unclaimed, names = Scope([*reserved, *wanted]), set(wanted) - reserved, []
    for name in wanted:
        names.append(name if name in unclaimed else scope.claim(name))
        unclaimed.discard(name)
    return names


class Signature:
    """Gathers parameters. Each has a stand-in until the code shows which names it must not hide."""

    def __init__(self, result: str, leading: Iterable[Parameter]) -> None:
        self._result = result
        self._declarations = {each.name: each.declaration for each in leading}
        self._wanted: list[str] = []
        self._notes: list[tuple[str, str]] = []

    def local(self, name: str) -> str:
        """Give the stand-in for a variable."""
        self._wanted.append(with_underscores(name).lower())
        return f"rule_local_{len(self._wanted) - 1}"

    def parameter(self, c_type: str, name: str, note: str = "", extent: str = "") -> str:
        """Add a parameter, and give its stand-in."""
        local = self.local(name)
        self._declarations[local] = declared(c_type, local) + extent
        self.note(local, note)
        return local

    def array(self, c_type: str, name: str, note: str) -> str:
        """Add a pointer to any number of values."""
        if c_type.endswith("*"):
            return self.parameter(f"{c_type}const *", name, note)
        return self.parameter(f"const {c_type.removeprefix('const ')} *", name, note)

    def note(self, subject: str, text: str) -> None:
        """Add a line to the function's comment."""
        if text.strip():
            self._notes.append((subject, text.strip()))

    def identifiers(self, body: list[str]) -> set[str]:
        """Give every name that the function uses."""
        return variables("\n".join([self._result, *self._declarations.values(), *body]))

    def written(self, name: str, doc: str, body: list[str]) -> Written:
        """Give the function, with names for the stand-ins."""
        names = free_names(self._wanted, self.identifiers(body))

        def named(code: str) -> str:
            return _STAND_IN.sub(lambda match: names[int(match[1])], code)

        return Written(
            doc,
            prototype(self._result, name, map(named, self._declarations.values())),
            named("\n".join(indented(unused(self._declarations, body) + body))),
            tuple(f"{named(subject)}: {text}" for subject, text in self._notes),
        )
