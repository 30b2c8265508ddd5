"""Names for builders and their parameters that any C or C++ compiler takes."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..common.prose import Scope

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
