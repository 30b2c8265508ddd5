"""Joins each comment to its list and to the database: what the list is claimed to hold."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..reading.diagnostics import Mistake, Report
from ..reading.hints import closest
from ..reading.nodes import File, Place
from .attachment import Attachments
from .comments import Comment, read_comments
from .expression import Expression
from .scanning.lists import Function, HandList, Source
from .scanning.naming import Naming
from .universe import Extent, Universe


@dataclass(eq=False)
class Claim:
    source: Source
    comment: Comment
    function: Function | None
    hand_list: HandList | None
    """None if the comment stands at no list."""
    extent: Extent | None
    """None if there is no predicate, or it has a mistake."""
    exceptions: frozenset[str]
    mistakes: list[Mistake]

    @property
    def predicate(self) -> str | None:
        return " ".join(self.comment.predicate.split()) or None

    @property
    def members(self) -> int:
        """What the predicate asks for. The list's own code must decide a call that it may meet."""
        if self.extent is None:
            return 0
        return self.extent.every_call if self.comment.is_for_every_call else self.extent.some_calls


class ClaimReader:
    def __init__(self, universe: Universe, naming: Naming, report: Report) -> None:
        self._universe, self._naming, self._report = universe, naming, report

    def read(self, source: Source) -> Iterator[Claim]:
        comments = list(read_comments(source))
        if not comments:
            return
        attachments = Attachments(source)
        file = File(source.path)
        file.lines = source.text.split("\n")
        places = [attachments.of_comment(comment.span) or (None, None) for comment in comments]
        commented = {hand_list for _, hand_list in places}
        for comment, (function, hand_list) in zip(comments, places, strict=True):
            # Above a ladder of `if` whose later branches have comments, it is about the first.
            if hand_list and hand_list.kind == "chain" and commented & {*hand_list.arms[1:]}:
                hand_list = hand_list.arms[0]
            claim = Claim(source, comment, function, hand_list, None, frozenset(), [])
            with self._report.aside() as claim.mistakes:
                self._complete(claim, file)
            yield claim

    def _complete(self, claim: Claim, file: File) -> None:
        def place(offset: int) -> Place:
            return Place(file, source.line(offset), offset - source.line_start(offset) + 1)

        source, comment = claim.source, claim.comment
        for offset, message in comment.problems:
            self._report.add(Mistake(place(offset), message))
        for written, offset in comment.exceptions.items():
            with self._report:
                claim.exceptions |= {self._exception(written, claim.hand_list, place(offset))}
        if comment.predicate:
            with self._report:
                expression = Expression(comment.predicate, place(comment.predicate_offset))
                claim.extent = self._universe.extent(expression)

    def _exception(self, written: str, hand_list: HandList | None, place: Place) -> str:
        name = self._naming.name_meant(written)
        if name in self._universe.positions or (hand_list and name in hand_list.unknown):
            return name
        guess = closest(written, self._universe.names)
        advice = f"did you mean '{guess}'?" if guess else "delete it"
        message = f"this 'except' is stale: neither the database nor the list has '{written}'"
        raise Mistake(place, f"{message}; {advice}")
