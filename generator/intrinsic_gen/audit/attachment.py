"""Decides which list a comment is about."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from .scanning.lists import Function, HandList, Source, Span

Found = tuple[Function, HandList] | None

_CODE = re.compile(r"\S")
_END_OF_BLOCK = re.compile(r"\}|\b(?:case|default)\b")


class Attachments:
    """The places in one file at which a comment is about a list."""

    def __init__(self, source: Source) -> None:
        self._source = source
        pairs = [(owner, each) for owner, whole in source.lists() for each in whole.with_arms()]
        # Of several that start together, the outermost and longest is meant.
        self._lists = sorted(pairs, key=lambda p: (p[1].head[0], p[1].is_nested, -len(p[1].names)))
        self._starts = [each.head[0] for _, each in self._lists]
        self._functions = sorted((f for f in source.functions if f.name), key=lambda f: f.start)

    def of_comment(self, span: Span) -> Found:
        """Give the list on the line that a comment ends, or else the one that it stands before."""
        source, (start, end) = self._source, span
        line_start = source.line_start(start)
        before = source.code[line_start:start].rstrip()
        code = _CODE.search(source.code, end)
        following = code.start() if code else len(source.code)
        ends_line = before and source.line(following) > source.line(end)
        if ends_line and (found := self._overlapping(line_start, line_start + len(before))):
            return found
        # A macro's definition is no longer in the code, and so comes before what follows.
        return self._first_between(end, following) or self._at(following)

    def place_for(self, hand_list: HandList) -> int | None:
        """Give the code before which a comment is about a list, if it has any of its own."""
        offset = hand_list.head[0]
        found = self._at(offset)
        return offset if found and found[1] is hand_list else None

    def _at(self, offset: int) -> Found:
        if found := self._overlapping(offset, offset + 1):
            return found
        code = self._source.code
        count = bisect_right(self._functions, offset, key=lambda function: function.start)
        if count and code.find("{", self._functions[count - 1].start, offset) < 0:
            return _all_of(self._functions[count - 1])
        # Declarations may come between a comment and its list.
        end = _END_OF_BLOCK.search(code, offset)
        return self._first_between(offset, end.start() if end else offset)

    def _overlapping(self, start: int, end: int) -> Found:
        """Give the first list to start in a range, or else the innermost whose head reaches it."""
        earlier = (self._lists[at] for at in reversed(range(bisect_left(self._starts, start))))
        return self._first_between(start, end) or next(
            (pair for pair in earlier if pair[1].head[1] >= start), None
        )

    def _first_between(self, start: int, end: int) -> Found:
        first = bisect_left(self._starts, start)
        return self._lists[first] if first < bisect_left(self._starts, end) else None


def _all_of(function: Function) -> Found:
    outermost = [each for each in function.lists if not each.is_nested]
    if len(outermost) < 2:
        return (function, outermost[0]) if outermost else None
    mentions = [mention for each in outermost for mention in each.mentions]
    union = HandList("function", function.start, (function.start, function.start), mentions)
    union.doubt = next((each.doubt for each in outermost if each.doubt), "")
    return function, union
