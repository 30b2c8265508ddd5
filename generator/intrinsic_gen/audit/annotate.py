"""`audit explain --annotate`: writes the comments that `check` reads, and changes nothing else."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator

from ..writing.files import WriteError, write_files
from .attachment import Attachments
from .comments import KEYWORD
from .explain import Explained, Explanation
from .scanning.lists import HandList, Source
from .scanning.scanner import plain_text
from .scanning.sources import decode
from .survey import Survey

_WIDTH = 100
_LINE_END = re.compile(r"\r\n|\r|\n")
_UNREVIEWED = "differed when this was annotated, not yet reviewed"


def annotate(survey: Survey, explained: Explained) -> tuple[int, int]:
    """Write every file or none. Give the numbers of comments and of files."""
    by_source: dict[Source, dict[HandList, Explanation]] = {}
    for (source, _, hand_list), found in explained:
        if found and found.errors <= 1:
            by_source.setdefault(source, {})[hand_list] = found
    texts, count = {}, 0
    for source, lists in by_source.items():
        if comments := dict(_comments(survey, source, lists)):
            texts[source.path] = _with_comments(source, comments)
            count += len(comments)
    write_files(texts, durable=True)
    return count, len(texts)


def _comments(
    survey: Survey, source: Source, lists: dict[HandList, Explanation]
) -> Iterator[tuple[int, str]]:
    attachments = Attachments(source)
    for _, whole in source.lists():
        if survey.claims_on(whole):
            continue
        # A comment on a later branch would confine that of a ladder to its first.
        for each in [whole] if whole in lists and whole.kind == "chain" else whole.with_arms():
            offset = attachments.place_for(each)
            if each in lists and offset is not None and not survey.claims_on(each):
                found = lists[each]
                names = ", ".join([*found.lacks, *found.extra])
                exception = f"; except {names}: {_UNREVIEWED}" if names else ""
                yield offset, f"{KEYWORD} {found.predicate}{exception}"


def _with_comments(source: Source, comments: dict[int, str]) -> str:
    try:
        with open(source.path, "rb") as stream:
            text = decode(stream.read())
    except OSError as error:
        raise WriteError(f"cannot read '{source.path}' again: {error.strerror}") from None
    if plain_text(text) != source.text:
        raise WriteError(f"cannot write '{source.path}': it has changed since it was read")
    pieces, done = [], 0
    for offset, words in sorted(comments.items()):
        pieces += [text[done:offset], _comment(source, text, offset, words)]
        done = offset
    return "".join([*pieces, text[done:]])


def _comment(source: Source, text: str, offset: int, words: str) -> str:
    """Give lines of their own to a comment on code that starts its line, ended as that line is."""
    start = source.line_start(offset)
    indent = text[start:offset].lstrip("\ufeff")
    line_end = _LINE_END.search(text, offset) or _LINE_END.search(text)
    if indent.strip(" \t") or text[max(0, start - 3) : start].rstrip("\r\n").endswith("\\"):
        return f"/* {words} */ "
    width = max(40, _WIDTH - len(indent.expandtabs()) - len("/*  */"))
    lines = textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False)
    new_line = f"{line_end[0] if line_end else chr(10)}{indent}"
    return f"/* {f'{new_line} * '.join(lines)} */{new_line}"
