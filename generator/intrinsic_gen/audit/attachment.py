"""Decides which list a comment is about."""

from __future__ import annotations

import re
from bisect import bisect_right

from .scanning.lists import Function, HandList, Source, Span

_CODE = re.compile(r"\S")


class Attachments:
    """The places in one file at which a comment is about a list."""

    def __init__(self, source: Source) -> None:
        self._source = source
        pairs = [
            (function, each) for function, whole in source.lists() for each in whole.with_arms()
        ]
        self._lists = sorted(pairs, key=lambda pair: pair[1].head[0])
        self._starts = [each.head[0] for _, each in self._lists]
        self._functions = {function.start: function for function in source.functions}

    def of_comment(self, span: Span) -> tuple[Function, HandList] | None:
        """Give the list on the line that a comment ends, or else the one that it stands before."""
        source, (start, end) = self._source, span
        line_start = source.line_start(start)
        before = source.code[line_start:start].rstrip()
        following = self._next_code(end)
        ends_line = before and source.line(following) > source.line(end)
        if ends_line and (found := self._overlapping(line_start, line_start + len(before) - 1)):
            return found
        return self._defined_between(end, following) or self._at(following)

    def place_for(self, hand_list: HandList) -> int | None:
        """Give the code before which a comment is about a list, if there is any of its own."""
        offset = hand_list.head[0]
        found = self._at(offset)
        is_shared = bisect_right(self._starts, offset) - bisect_right(self._starts, offset - 1) > 1
        is_arm = hand_list.kind == "arm"
        return offset if found and found[1] is hand_list and not (is_arm and is_shared) else None

    def _next_code(self, offset: int) -> int:
        found = _CODE.search(self._source.code, offset)
        return found.start() if found else len(self._source.code)

    def _at(self, offset: int) -> tuple[Function, HandList] | None:
        """Give what a comment is about if this is the first code after it."""
        function = self._functions.get(offset)
        return self._overlapping(offset, offset) or (function and _all_of(function))

    def _overlapping(self, start: int, end: int) -> tuple[Function, HandList] | None:
        """Give the first list to start in a range, or else the innermost whose head reaches it."""
        first, count = bisect_right(self._starts, start - 1), bisect_right(self._starts, end)
        if first < count:
            return self._lists[first]
        earlier = (self._lists[at] for at in reversed(range(count)))
        return next((pair for pair in earlier if pair[1].head[1] >= start), None)

    def _defined_between(self, start: int, end: int) -> tuple[Function, HandList] | None:
        """Find a macro's definition, which the code no longer holds."""
        first = bisect_right(self._starts, start - 1)
        return (
            self._lists[first] if first < len(self._lists) and self._starts[first] < end else None
        )


def _all_of(function: Function) -> tuple[Function, HandList] | None:
    outermost = [each for each in function.lists if not each.is_nested]
    if len(outermost) < 2:
        return (function, outermost[0]) if outermost else None
    mentions = [mention for each in outermost for mention in each.mentions]
    union = HandList("function", function.start, (function.start, function.start), mentions)
    union.doubt = next((each.doubt for each in outermost if each.doubt), "")
    return function, union
