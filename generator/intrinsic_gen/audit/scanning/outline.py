"""Cuts a file into its functions and what lies between, so that few of them need be tokenised."""

from __future__ import annotations

import re
from typing import NamedTuple

_BRACE = re.compile("[{}]")
_INNERMOST_PARENTHESES = re.compile(r"\([^()]*\)")
_CONTAINER = re.compile(r'\b(?:namespace|class|struct|union|impl|mod|trait)\b|\bextern\s*"')
_RUST_FUNCTION = re.compile(r"\bfn\s+(\w+)")
_INITIALISERS = re.compile(r"@\s*(?:noexcept\s*)?(?::(?!:)|->)")
_CALLED = re.compile(r"(?<!\w)((?:\w+(?:<[^<>@]*>)?::)*(?:operator\b[^@]*?|~?\w+))\s*@")
_ASSIGNED = re.compile(r"(?<!\w)(\w+)\s*(?:\[[^]]*\]\s*)*(?::[^:=][^=]*)?=")
_WRAPPED_NAME = re.compile(r"\b(\w+\(\w+\))\s*\(")
_ATTRIBUTES = (
    "__attribute__",
    "__declspec",
    "noexcept",
    "throw",
    "decltype",
    "requires",
    "alignas",
)
_ARRAY_LENGTH = re.compile(r";[\w\s:*+]*\]")
_LONGEST_HEADER = 4_000


class Item(NamedTuple):
    """A function or an initialised variable, or a stretch between two, which has no name."""

    start: int
    end: int
    header: str
    container: str
    """The header of the class or `impl` that holds it."""


def outline(code: str, is_rust: bool) -> tuple[list[Item], bool]:
    """Give items that cover all of the code, and whether its braces balance."""
    items: list[Item] = []
    containers, header = [""], ""
    depth = done = 0
    is_balanced = True
    for brace in _BRACE.finditer(code):
        at = brace.start()
        if depth:
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                items.append(Item(done, at + 1, header, containers[-1]))
                done = at + 1
            continue
        start = _header_start(code, done, at) if brace[0] == "{" else at
        items.append(Item(done, start, "", containers[-1]))
        text = code[start:at].strip()[-_LONGEST_HEADER:]
        # After a constructor's `: member{value}` the header has been used up.
        header = text if text[:1] not in ("", ",") else header
        if brace[0] == "}":
            is_balanced &= len(containers) > 1
            containers, done = containers[:-1] or [""], at + 1
        elif _is_container(text, is_rust):
            containers.append(text)
            done = at + 1
        else:
            depth, done = 1, start
    items.append(Item(done, len(code), header if depth else "", containers[-1]))
    return items, is_balanced and not depth and len(containers) == 1


def _header_start(code: str, earliest: int, brace: int) -> int:
    """Go back to the last semicolon that is not in a type such as `[Op; 3]`."""
    at = code.rfind(";", earliest, brace)
    while at >= 0 and _ARRAY_LENGTH.match(code, at):
        at = code.rfind(";", earliest, at)
    return max(earliest, at + 1)


def _is_container(header: str, is_rust: bool) -> bool:
    if is_rust:
        return bool(_CONTAINER.search(header)) and not _RUST_FUNCTION.search(header)
    if header.endswith(")"):
        return False
    found = list(_CONTAINER.finditer(header))
    return bool(found) and not re.search(r"[()=]|\benum\b", header[max(0, found[-1].start() - 5) :])


def name_of(header: str, is_rust: bool) -> str:
    """Name an item as its definition does: `Lowering::visit`."""
    header = " ".join(header.split())
    if is_rust:
        found = _RUST_FUNCTION.search(header) or _ASSIGNED.search(header)
        return found[1] if found else ""
    if found := _WRAPPED_NAME.search(header):
        return found[1]
    count = 1
    while count:
        header, count = _INNERMOST_PARENTHESES.subn("@", header)
    if found := _INITIALISERS.search(header):
        header = header[: found.start() + 1]
    if "operator" not in header and (found := _ASSIGNED.search(header.rpartition(">")[2])):
        return found[1]
    called = [name for name in _CALLED.findall(header) if name not in _ATTRIBUTES]
    # A word in capitals after the parameters is an annotation.
    return str(
        next((name for name in reversed(called) if not name.isupper()), "".join(called[-1:]))
    )
