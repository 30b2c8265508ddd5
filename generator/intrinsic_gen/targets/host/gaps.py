"""Gathers what a host file lacks for some code, so that each lack is reported once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...model.residual import Expr
from ...reading.diagnostics import Abandoned, Mistake, Report
from .description import Function, Host
from .nodes import readings_in
from .numbering import InexpressibleError
from .readings import Readings, UnboundError


class Gaps:
    """The lacks of one function, or of all builders, with the intrinsics that meet each."""

    def __init__(self, host: Host, function: Function, subject: str, report: Report) -> None:
        self._readings, self._node = Readings(host), function.node
        self._subject, self._report = subject, report
        own = {each.name for each in function.parameters}
        self._foreign = {p.name for each in host.functions for p in each.parameters} - own
        self._current: dict[tuple[str, str], None] = {}
        self._sufferers: dict[tuple[str, str], list[str]] = {}

    @contextmanager
    def of(self, names: list[str]) -> Iterator[None]:
        """Lay what goes wrong inside at the door of these intrinsics."""
        self._current = {}
        try:
            yield
        except InexpressibleError as error:
            self.add(f"needs {error}", "C over the host's symbols cannot give that")
        except UnboundError as error:
            self.add(f"needs {error.what}, which is not bound", error.cure)
        for gap in self._current:
            self._sufferers.setdefault(gap, []).extend(names)
        self._current = {}

    def add(self, problem: str, cure: str) -> None:
        """Note one lack."""
        self._current[problem, cure] = None

    def can_read(self, expr: Expr) -> bool:
        """Tell whether all that `expr` reads is bound, and note what is not."""
        for reading in readings_in(expr):
            for error in self._readings.gaps(reading, self._foreign):
                self.add(f"reads {error.what}, which is not bound", error.cure)
        return not self._current

    def report(self) -> None:
        """If anything is lacking, report it all and raise `Abandoned`."""
        for (problem, cure), names in self._sufferers.items():
            whom = f"'{min(names)}'" + (f" and {len(names) - 1:,} more" if names[1:] else "")
            self._report.add(Mistake(self._node, f"for {whom}, {self._subject} {problem}; {cure}"))
        if self._sufferers:
            raise Abandoned
