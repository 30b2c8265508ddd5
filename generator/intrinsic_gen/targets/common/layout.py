"""Breaks the long lines of generated code, so that templates can write each thing on one line.

Comments are broken between words, code at the loosest operator of each bracket, and a string after
a space. A continuation is one level deeper than what it continues, which is also gofmt's rule.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

WIDTH = 100
_DEEPEST_INDENT = 60
_LEAST_ROOM = 30
_CLOSERS = {"(": ")", "[": "]", "{": "}", "{ ": " }"}
_LOGIC = ((" || ",), (" && ",), (" == ", " != ", " | "))


class Style(NamedTuple):
    """What the layout needs to know of a language."""

    comment: str
    """What opens a comment: `/*`, `//` or `#`."""
    string_break: tuple[str, str]
    """What ends the line inside a broken string, and what starts the next. `"` is the quote."""
    separators: tuple[tuple[str, ...], ...] = ((", ",), *_LOGIC)
    """What a line may end with, loosest first."""
    indent: str = "    "
    quotes: str = '"'
    needs_brackets: bool = False
    """A line can be broken only inside brackets."""


C = Style("/*", ('"', '"'), ((" = ",), (", ",), (" : ",), (" ? ",), *_LOGIC))
RUST = Style("//", ("\\", ""), ((", ",), (" else ",), *_LOGIC))
GO = Style("//", ('"+', '"'), indent="\t")
PYTHON = Style(
    "#",
    ('"', '"'),
    ((", ",), (" for ",), (" else ",), (" if ",), (" or ",), (" and ",), (" == ", " != ")),
    quotes="\"'",
    needs_brackets=True,
)


def wrap_lines(text: str, style: Style) -> str:
    """Break every line that is longer than `WIDTH`. Only a single long word can stay longer."""
    lines = text.split("\n")
    return "\n".join([_wrapped(line, style) if len(line) > WIDTH else line for line in lines])


def fill(words: Sequence[str], room: int) -> list[str]:
    """Join words, which may hold spaces, into lines of at most `room` characters."""
    lines = re.findall(rf"(?s)(.{{1,{room}}}|[^\0]+)(?:\0|$)", "\0".join(words))
    return "\n".join(lines).replace("\0", " ").splitlines()


@cache
def _wrapped(line: str, style: Style) -> str:
    code = line.lstrip()
    indent = line[: len(line) - len(code)]
    if code.startswith((style.comment, "* ")):
        return _comment(indent, code)
    if code.endswith("\\"):  # Its author has laid the macro out.
        return line
    tokens = _tokeniser(style).split(code)
    if tokens[-1] == "" and tokens[-2].startswith(style.comment):
        above = _comment(indent, tokens[-2])
        return f"{above}\n{wrap_lines(line.removesuffix(tokens[-2]).rstrip(), style)}"
    writer = _Writer(style, indent)
    writer.write_line(_nested(tokens))
    return (" \\\n" if code.startswith("#define") else "\n").join([*writer.lines, writer.line])


def _comment(indent: str, comment: str) -> str:
    marker, _, text = comment.partition(" ")
    room = max(_LEAST_ROOM, WIDTH - len(indent) - max(len(marker), 2) - 1)
    lines = _comment_lines(room).findall(text)
    follower = " *" if marker == "/*" else marker
    return f"{indent}{marker} " + f"\n{indent}{follower} ".join(lines)


@cache
def _comment_lines(room: int) -> re.Pattern[str]:
    """No line starts with what a tool would read there: markup, `+build` or `type:`."""
    return re.compile(rf"(.{{1,{room}}}|.+?)(?: +(?=[\w'(])(?!_|\d+[.)]|type:)|$)")


@cache
def _tokeniser(style: Style) -> re.Pattern[str]:
    comment = r"/\*.*?\*/" if style.comment == "/*" else f"{style.comment}.*"
    strings = (rf"{quote}(?:[^{quote}\\]++|\\.)*+{quote}" for quote in style.quotes)
    separators = (re.escape(each) for level in style.separators for each in level)
    # Short brackets of plain words are never broken, and there are very many of them.
    brackets = r"\([\w., ]{0,24}\)|\{ ?| ?\}|[()\[\]]"
    tokens = "|".join([comment, *strings, *separators, brackets])
    return re.compile(rf"(?!\w)({tokens})")  # The look-ahead only saves time.


class _Group(str):
    """The text of a pair of brackets."""

    parts: list[str]
    """The opening bracket, what is inside, and the closing one."""


def _nested(tokens: list[str]) -> list[str]:
    """Gather brackets into groups. One that the line does not close stays plain text."""
    parts: list[str] = []
    starts: list[int] = []
    for token in filter(None, tokens):
        parts.append(token)
        if token in _CLOSERS:
            starts.append(len(parts) - 1)
        elif starts and token in (")", "]", "}", " }"):
            start = starts.pop()
            group = _Group("".join(parts[start:]))
            group.parts, parts[start:] = parts[start:], [group]
    return parts


class _Writer:
    """Lays out one line. `tail` is always the room to leave for what must follow unbroken."""

    def __init__(self, style: Style, indent: str) -> None:
        self._style, self._indent = style, indent
        self.lines: list[str] = []
        self.line = indent

    def write_line(self, parts: list[str]) -> None:
        # A comma outside brackets belongs to a list that some other line opened.
        levels = [level for level in self._style.separators if level != (", ",)]
        self._write(parts, 0, 0, [] if self._style.needs_brackets else levels)

    def _fits(self, length: int) -> bool:
        return len(self.line) + length <= WIDTH

    def _break(self, depth: int) -> None:
        self.lines.append(self.line.rstrip())
        self.line = (self._indent + self._style.indent * depth)[:_DEEPEST_INDENT]

    def _write(
        self,
        parts: list[str],
        depth: int,
        tail: int,
        levels: Sequence[tuple[str, ...]],
        is_hung: bool = False,
    ) -> None:
        text = "".join(parts)
        if self._fits(len(text) + tail):
            self.line += text
            return
        present = set(parts)
        loosest = next((level for level in levels if not present.isdisjoint(level)), None)
        if loosest:
            is_list = loosest == (", ",)
            self._write_items(_split(parts, loosest), depth, tail, is_hung and is_list)
        else:
            self._write_unseparated(parts, depth, tail)

    def _write_items(
        self, items: list[tuple[list[str], str]], depth: int, tail: int, is_hung: bool
    ) -> None:
        later = depth if is_hung else depth + 1
        # gofmt indents what continues the first item no deeper than the other items.
        depth = depth if self._style is GO or items[0][1] in (" : ", " ? ") else later
        must_break = False
        for number, (parts, separator) in enumerate(items):
            after = len(separator.rstrip()) if separator else tail
            if number and (must_break or not self._fits(sum(map(len, parts)) + after)):
                self._break(later)
            count = len(self.lines)
            self._write(parts, later if number else depth, after, self._style.separators)
            self.line += separator
            is_broken = len(self.lines) > count and separator not in (" == ", " != ")
            must_break = is_broken or separator in (" : ", " else ")

    def _write_unseparated(self, parts: list[str], depth: int, tail: int) -> None:
        for number, part in enumerate(parts):
            after = _unbreakable_length(parts[number + 1 :], tail)
            if self._fits(len(part) + after):
                self.line += part
            elif isinstance(part, _Group):
                self._write_group(part, depth, after)
            elif part[0] in self._style.quotes:
                self._write_string(part, depth, after)
            else:
                self.line += part

    def _write_group(self, group: _Group, depth: int, tail: int) -> None:
        opener, *inside, closer = group.parts
        is_block = opener == "{ "
        follows_name = re.search(r"[\w>\]]!?$", self.line[-2:])
        is_hung = bool(is_block or follows_name or (opener != "(" and self.line.strip()))
        self.line += opener
        if is_hung and inside:
            self._break(depth + 1)
        after = 0 if is_block else tail + len(closer)
        self._write(inside, depth + is_hung, after, self._style.separators, is_hung)
        if is_block:
            self._break(depth)
        self.line += closer.strip()

    def _write_string(self, string: str, depth: int, tail: int) -> None:
        end, start = (mark.replace('"', string[0]) for mark in self._style.string_break)
        words = r"[^ ]+ *"
        if self._style is PYTHON and (prefix := re.search(r"\b[bfr]{1,2}$", self.line)):
            start, words = prefix[0] + start, r"(?:\{[^{}]*\}|[^ ])+ *"
        for number, word in enumerate(re.findall(words, string)):
            if number and not self._fits(len(word) + max(len(end), tail)):
                self.line += end
                self._break(depth + 1)
                self.line += start
            self.line += word


def _split(parts: list[str], separators: tuple[str, ...]) -> list[tuple[list[str], str]]:
    """Give each item with the separator that follows it."""
    items, start = [], 0
    for position, part in enumerate(parts):
        if part in separators:
            items.append((parts[start:position], part))
            start = position + 1
    return [*items, (parts[start:], "")]


def _unbreakable_length(parts: list[str], tail: int) -> int:
    length = 0
    for part in parts:
        if isinstance(part, _Group):
            return length + 1
        length += len(part)
    return length + tail
