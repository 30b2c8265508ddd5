"""How mistakes in the definitions are collected and shown.

Code that cannot go on raises a `Mistake`; the loop over definitions catches it, hands it to the
`Report` and carries on, so one run finds every independent mistake. Code that meets something
already known to be broken raises `Abandoned`, which says nothing: that is what stops cascades.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..model.limits import MAX_DIAGNOSTICS
from .nodes import File, Node, Place

Where = Node | Place | File
Note = tuple[Where, str]

_ECHO_WIDTH = 160


class Abandoned(Exception):  # noqa: N818
    """Work on one definition stops. Raised as it is, the cause has been reported already."""

    def noting(self, *notes: Note) -> Abandoned:
        """Add notes, if there is a diagnostic to add them to."""
        return self


class Mistake(Abandoned):
    """One diagnostic, with notes on the other places that it concerns."""

    def __init__(self, where: Where, message: str, *notes: Note, severity: str = "error") -> None:
        super().__init__(message)
        self.where = _settled(where)
        self.message = message
        self.notes = [(_settled(place), text) for place, text in notes]
        self.severity = severity

    def noting(self, *notes: Note) -> Mistake:
        self.notes += [(_settled(place), text) for place, text in notes]
        return self


class Attempt:
    """A stretch of work, which can tell whether it met any error, even a silent one.

    As a `with` block it also records the problem that ends the block, as its report does.
    """

    __slots__ = ("_failures_before", "_report")

    def __init__(self, report: Report) -> None:
        self._report, self._failures_before = report, report.failures

    @property
    def failed(self) -> bool:
        return self._report.failures > self._failures_before

    def __enter__(self) -> Attempt:
        return self

    def __exit__(self, kind: object, problem: BaseException | None, traceback: object) -> bool:
        return self._report.__exit__(kind, problem, traceback)


class Report:
    """The diagnostics of one run. A strict one shows warnings as errors."""

    def __init__(self, is_strict: bool = False) -> None:
        self._is_strict = is_strict
        self._mistakes: dict[tuple[Place | File, str], Mistake] = {}
        self._counts = {"error": 0, "warning": 0}
        self._aside: list[Mistake] | None = None
        self.failures = 0  # Errors, with the silent and the repeated ones.

    def add(self, problem: Abandoned) -> None:
        """Record a problem. One met twice, through an alias or a family, is shown once."""
        if not isinstance(problem, Mistake):
            self.failures += 1
            return
        self.failures += problem.severity == "error"
        identity = (problem.where, problem.message)
        if identity in self._mistakes:
            return
        if self._aside is not None:
            self._aside.append(problem)
            return
        self._counts[problem.severity] += 1
        if self._counts[problem.severity] <= MAX_DIAGNOSTICS:
            self._mistakes[identity] = problem.with_traceback(None)

    def warn(self, where: Where, message: str, *notes: Note) -> None:
        self.add(Mistake(where, message, *notes, severity="warning"))

    def attempt(self) -> Attempt:
        return Attempt(self)

    @contextmanager
    def aside(self) -> Iterator[list[Mistake]]:
        """Record nothing for a while, but list each diagnostic that the report lacks."""
        failures, self._aside = self.failures, []
        try:
            yield self._aside
        finally:
            self.failures, self._aside = failures, None

    @property
    def refuses_warnings(self) -> bool:
        """Warnings never cut work short, even when strict, so that one run still finds them all."""
        return self._is_strict and self._counts["warning"] > 0

    @property
    def is_full(self) -> bool:
        return self._counts["error"] >= MAX_DIAGNOSTICS

    def __enter__(self) -> None:
        """`with report:` records the problem that ends its block, and carries on after it."""

    def __exit__(self, kind: object, problem: BaseException | None, traceback: object) -> bool:
        if isinstance(problem, Abandoned):
            self.add(problem)
        return isinstance(problem, Abandoned)

    def mistakes(self) -> list[Mistake]:
        """Return the diagnostics file by file, each file's from top to bottom."""
        files: dict[File, int] = {}

        def position(mistake: Mistake) -> tuple[int, int, int]:
            where = mistake.where
            file, line, column = where if isinstance(where, Place) else (where, 0, 0)
            return files.setdefault(file, len(files)), line, column

        return sorted(self._mistakes.values(), key=position)

    def render(self) -> str:
        lines: list[str] = []
        introduced: set[File] = set()
        for mistake in self.mistakes():
            if self._is_strict and mistake.severity == "warning":
                lines += _render(mistake.where, "error", f"{mistake.message} [--strict]")
            else:
                lines += _render(mistake.where, mistake.severity, mistake.message)
            for where, text in mistake.notes:
                lines += _render(where, "note", text)
            lines += _include_chain(mistake.where, introduced)
        if left_out := sum(self._counts.values()) - len(self._mistakes):
            lines.append(f"intrinsic-gen: {left_out:,} more diagnostics are not shown")
        return "".join(line + "\n" for line in lines)


def _settled(where: Where) -> Place | File:
    return where.place if isinstance(where, Node) else where


def _render(where: Place | File, severity: str, message: str) -> Iterator[str]:
    if isinstance(where, File):
        yield printable(f"{where.path}: {severity}: {message}")
        return
    yield printable(f"{where}: {severity}: {message}")
    text, column = where.line_text, where.column - 1
    start = max(0, column - _ECHO_WIDTH // 2) if len(text) > _ECHO_WIDTH else 0
    before = printable(("..." if start else "") + text[start:column])
    after = printable(text[column : start + _ECHO_WIDTH])
    gutter = f"{where.line:5}"
    yield f"{gutter} | {before}{after}{'...' if len(text) > start + _ECHO_WIDTH else ''}"
    yield f"{' ' * len(gutter)} | {' ' * _width(before)}^"


def _include_chain(where: Place | File, introduced: set[File]) -> Iterator[str]:
    """Say how a file came to be read, on its first diagnostic only."""
    file = where.file if isinstance(where, Place) else where
    while file.included_at and file not in introduced:
        introduced.add(file)
        yield printable(f"{file.included_at}: note: {file.path} is included from here")
        file = file.included_at.file


def _width(text: str) -> int:
    """Count the terminal cells that `text` fills."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(unicodedata.combining(character) > 0 for character in text)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey or hide."""
    # A path that the locale could not decode is most likely UTF-8.
    text = text.encode(errors="surrogateescape").decode(errors="replace").replace("\t", " ")
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)


def quoted(text: str) -> str:
    """Quote the user's text in a message, shortened if it is long."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:60]}...'"


def listed(words: Iterable[str], most: int = 12, last: str = "and") -> str:
    """Join words as prose, counting those beyond the first `most`."""
    shown: Sequence[str] = list(words)
    if len(shown) > most:
        shown = [*shown[:most], f"{len(shown) - most} more"]
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)
