"""Reads the comments that say what a list should hold.

/* intrinsics: PREDICATE; for every call; except NAME, NAME: REASON */
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .scanning.lists import Source, Span

KEYWORD = "intrinsics:"
EVERY_CALL = "for every call"

# At the start of a comment the keyword is enough. Elsewhere, or misspelt, it may be prose.
_OPENING = re.compile(
    rf"\A\s*{KEYWORD}|^[ \t]*(?i:intrinsics?) ?:(?=.*\b(?:(?:tables|facts|flags)\.\w|has\())",
    re.MULTILINE,
)
_DECORATION = re.compile(
    r"\A/\*[*!]*(?!/)|\*+/\Z|^[ \t]*(?://[/!]?|\*+(?!/))|\\[ \t]*$", re.MULTILINE
)
_UNFINISHED = re.compile(r"(?:[-;:,=<>(\[&|+]|\b(?:and|or|not|in|if|else|for|except))\s*\Z")
_GOES_ON = re.compile(rf"\s*(?:[;)\]=!]|(?:and|or|in|not in|except|{EVERY_CALL})\b)")
_FIRST_CLAUSE = re.compile(rf"(?<![\w.'\"])(?:except|{EVERY_CALL})\b(?!['\"])")
_NEXT_CLAUSE = re.compile(rf";\s*(?=(?:except|{EVERY_CALL})\b)")
_EXCEPTION = re.compile(r"except\b((?:[^:]|::)*)(?::(.*))?", re.DOTALL)


class Problem(NamedTuple):
    offset: int
    message: str


@dataclass(eq=False)
class Comment:
    span: Span
    """Of all the comments that it is written in."""
    predicate: str
    """Empty if it only gives exceptions."""
    predicate_offset: int
    is_for_every_call: bool = False
    exceptions: dict[str, int] = field(default_factory=dict)
    """Names as they are written, each with its offset."""
    problems: list[Problem] = field(default_factory=list)


def read_comments(source: Source) -> Iterator[Comment]:
    for start, end in _blocks(source):
        raw = source.text[start:end]
        if "ntrinsic" not in raw:
            continue
        text = _DECORATION.sub(lambda found: " " * len(found[0]), raw)
        openings = list(_OPENING.finditer(text))
        for number, opening in enumerate(openings, 1):
            limit = openings[number].start() if number < len(openings) else len(text)
            stop = _end_of_statement(text, opening, limit, raw.startswith("//"))
            yield _parse(text[opening.end() : stop], start + opening.end(), (start, end))


def _blocks(source: Source) -> list[Span]:
    """Join each `//` comment to the one on the line above, unless it starts a statement itself."""
    blocks: list[Span] = []
    text = source.text
    for start, end in source.comments if "ntrinsic" in text else ():
        continues = (
            blocks
            and text.startswith("//", start)
            and text.startswith("//", blocks[-1][0])
            and start - blocks[-1][1] < 200
            and text[blocks[-1][1] : start].strip(" \t") == "\n"
            and not text[start:end].lstrip("/! \t").startswith(KEYWORD)
        )
        blocks.append((blocks.pop()[0] if continues else start, end))
    return blocks


def _end_of_statement(text: str, opening: re.Match[str], limit: int, is_lines: bool) -> int:
    """Stop at an empty line; in `//` comments, also where prose seems to follow."""
    first, *others = text[opening.end() : limit].split("\n")
    so_far = first
    for line in others:
        is_open = sum(map(so_far.count, "([")) > sum(map(so_far.count, ")]"))
        goes_on = is_open or _GOES_ON.match(line) or _UNFINISHED.search(f":{so_far}"[-80:])
        if not line.strip() or (is_lines and not goes_on and not _FIRST_CLAUSE.search(so_far)):
            break
        so_far += f"\n{line}"
    return opening.end() + len(so_far)


def _parse(text: str, offset: int, span: Span) -> Comment:
    found = _FIRST_CLAUSE.search(text)
    at = found.start() if found else len(text)
    predicate = text[:at].rstrip(" \t\n;,.")
    comment = Comment(span, predicate.lstrip(), offset + len(predicate) - len(predicate.lstrip()))
    if not (comment.predicate or found):
        comment.problems.append(Problem(span[0], f"a predicate must follow '{KEYWORD}'"))
    while at < len(text):
        following = _NEXT_CLAUSE.search(text, at)
        _read_clause(comment, text[at : following.start() if following else None], offset + at)
        at = following.end() if following else len(text)
    return comment


def _read_clause(comment: Comment, clause: str, offset: int) -> None:
    if clause.rstrip(" \t\n;.") == EVERY_CALL:
        comment.is_for_every_call = True
        return
    found = _EXCEPTION.fullmatch(clause)
    names = list(re.finditer(r"[^\s,`'\"]+", found[1])) if found else []
    if not found or not names or not (found[2] or "").strip():
        message = f"expected '; except NAME, NAME: REASON' or '; {EVERY_CALL}'"
        comment.problems.append(Problem(offset, message))
        return
    comment.exceptions.update((name[0], offset + found.start(1) + name.start()) for name in names)
