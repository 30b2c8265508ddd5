"""Writes changes for people: each text once, under all the things of which it is true."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ..reading.diagnostics import printable
from .changes import Change, Kind, Pair
from .intrinsics import NOUN

_WIDTH = 100
_PLURALS = {"index": "indices", "family": "families"}
_TOTALS = {
    Kind.BREAKING: "breaking change",
    Kind.COMPATIBLE: "compatible change",
    Kind.ANSWER: "moved answer",
}

# A noun, and the names and details of the things that share some changes.
_Subjects = tuple[str, tuple[tuple[str, str], ...]]


def summarise(changes: Sequence[Change], databases: Pair) -> str:
    """Give the whole report, which is empty if nothing differs."""
    kinship = _Kinship(databases)
    lines: list[str] = []
    for kind in Kind:
        if groups := _group([change for change in changes if change.finding.kind is kind]):
            lines.append(f"{kind.value}:")
            for subjects, texts in groups.items():
                lines += _block(subjects, texts, kinship)
            lines.append("")
    lines += _totals(changes, databases)
    return "".join(f"{printable(line)}\n" for line in lines)


def _group(changes: Sequence[Change]) -> dict[_Subjects, list[str]]:
    subjects: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for noun, name, finding in changes:
        subjects.setdefault((noun, finding.text), []).append((name, finding.detail))
    groups: dict[_Subjects, list[str]] = {}
    for (noun, text), names in subjects.items():
        groups.setdefault((noun, tuple(sorted(names))), []).append(text)
    return groups


def _block(subjects: _Subjects, texts: list[str], kinship: _Kinship) -> Iterator[str]:
    """Say what changed before listing where: the list may be long."""
    noun, things = subjects
    words = [f"{name} ({detail})" if detail else name for name, detail in things]
    if not words[1:]:
        name, detail = things[0]
        heading, texts = f"{noun} {name}", [f"{t} ({detail})" if detail else t for t in texts]
    else:
        heading = _counted(len(things), noun)
        heading += kinship.describe([name for name, _ in things]) if noun == NOUN else ""
    if texts[1:]:
        yield f"  {heading}:"
        yield from (f"    - {text}" for text in texts)
    else:
        yield f"  {heading}: {texts[0]}"
    if words[1:]:
        yield from _filled(words, indent=" " * 8)


def _filled(words: list[str], indent: str) -> Iterator[str]:
    line = indent + words[0]
    for word in words[1:]:
        if len(line) + len(word) + len(", ,") > _WIDTH:
            yield f"{line},"
            line = indent + word
        else:
            line += f", {word}"
    yield line


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else _PLURALS.get(noun, f'{noun}s')}"


def _totals(changes: Sequence[Change], databases: Pair) -> Iterator[str]:
    counts = Counter(change.finding.kind for change in changes)
    if changes:
        totals = (_counted(counts[kind], noun) for kind, noun in _TOTALS.items() if counts[kind])
        yield f"{', '.join(totals)}."
    if databases.has_outline:
        if changes:
            yield "One side is an outline: only signatures and what both declare are compared."
    elif databases.differs("fingerprint"):
        yield f"Fingerprint: {databases.move('fingerprint')}"


class _Kinship:
    """Finds the part of a family that some intrinsics make up, which is where the edit was."""

    def __init__(self, databases: Pair) -> None:
        self._sides = [
            {entry["name"]: _parts(entry.get("family")) for entry in side["intrinsics"]}
            for side in reversed(databases)
        ]
        self._sizes = [
            Counter(part for parts in side.values() for part in parts) for side in self._sides
        ]

    def describe(self, names: list[str]) -> str:
        for side, sizes in zip(self._sides, self._sizes, strict=True):
            first = side.get(names[0], [])
            shared = [part for part in first if all(part in side.get(n, []) for n in names)]
            if whole := [part for part in shared if sizes[part] == len(names)]:
                return f", all of {whole[0]}"
            if shared:
                return f" of {shared[0]}"
        return ""


def _parts(family: dict[str, str] | None) -> list[str]:
    if not family:
        return []
    whole = f"family '{family['name']}'"
    return [whole, *(f"{key} '{family[key]}' of {whole}" for key in ("variant", "member"))]
