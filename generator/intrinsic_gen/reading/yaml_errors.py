"""Words the YAML parser's complaints in terms of what the author did, and what to do about it."""

from __future__ import annotations

import re

from .diagnostics import Mistake, quoted
from .hints import RUN_TOGETHER, describe_character, pasted_in_line
from .nodes import Place, Scalar

_QUOTE_IT = 'put the whole value in double quotes: "..."'
_CONFLICT_MARKER = re.compile(r"<{7}|={7}|>{7}")
_CLOSED_THEN_MORE = re.compile(r"""(['"}\]])\s*$""")


def explain_syntax_error(problem: str, place: Place, context: str, start: Place | None) -> Mistake:
    """`place` is where the parser gave up, and `start` where the unfinished thing began."""
    # A key without its colon is noticed only on the next line, and a quote at the end of the file.
    if start and ("simple key" in context or _is_unclosed_quote(problem, context)):
        place = start
    line_above = place._replace(line=max(1, place.line - 1))
    return (
        _unseen_line_end(place)
        or _foreign_line(place)
        or pasted_in_line(place)
        or _foreign_line(line_above)
        or (pasted_in_line(line_above) if _starts_a_key(place) else None)
        or _needs_quotes(problem, place, context, start)
        or _badly_formed(problem, place, context, start)
    )


def comma_in_braces(key: Scalar) -> Mistake:
    """Explain a key without a colon, which YAML allows inside braces."""
    if RUN_TOGETHER.match(key.text):
        return Mistake(key, f"put a space after the colon in {quoted(key.text)}")
    cause = f"inside braces a comma ends the value, so {quoted(key.text)} became a key"
    return Mistake(key, f"{cause}; {_QUOTE_IT}")


def _is_unclosed_quote(problem: str, context: str) -> bool:
    return "quoted scalar" in context and problem.startswith("found unexpected")


def _starts_a_key(place: Place) -> bool:
    """Tell whether the parser gave up at a plain key's colon, having run on from the line above."""
    return bool(re.fullmatch(r" *\w+:", place.line_text[: place.column]))


def _unseen_line_end(place: Place) -> Mistake | None:
    """Recognise the rest of a line that YAML ended at a character which editors do not end at."""
    file, above = place.file, place.file.lines[: place.line - 1]
    end = sum(map(len, above)) + len(above) - 1
    character = file.text[end : end + 1] if above else ""
    if character in ("", "\n"):
        return None
    message = f"YAML ends the line at {describe_character(character)}; type a plain space"
    return Mistake(file.place_after(file.text[:end]), message)


def _foreign_line(place: Place) -> Mistake | None:
    """Recognise lines that other tools leave in a file."""
    line = place.line_text
    text = line.lstrip(" \t")
    indentation = line[: len(line) - len(text)]
    if "\t" in indentation:
        tab = place._replace(column=indentation.index("\t") + 1)
        return Mistake(tab, "a tab cannot indent YAML; use spaces")
    start = place._replace(column=len(indentation) + 1)
    if text.startswith(("```", "~~~")):
        return Mistake(start, "this Markdown code fence is not YAML; delete the line")
    if _CONFLICT_MARKER.match(line):
        return Mistake(start, "this is the marker of an unresolved merge conflict")
    return None


def _needs_quotes(problem: str, place: Place, context: str, start: Place | None) -> Mistake | None:
    before, here = place.line_text[: place.column - 1], place.line_text[place.column - 1 :][:1]
    if "mapping values are not allowed" in problem and ": " in before:
        return Mistake(place, f"YAML takes ': ' in text for the end of a key; {_QUOTE_IT}")
    if "escape" in problem or "hexdecimal" in problem:
        return Mistake(place, "a backslash starts an escape in double quotes; use single quotes")
    closer = _CLOSED_THEN_MORE.search(before)
    if closer and problem.startswith("did not find expected") and here not in "}]":
        return Mistake(
            place,
            f"for YAML the value ends at the {closer.group(1)} before this; "
            f"add a comma if another item follows, or else {_QUOTE_IT}",
        )
    if "flow" in context and start and here in ("[", "{", "?") and before.strip():
        return Mistake(place, f"YAML reads '{here}' inside braces or brackets; {_QUOTE_IT}")
    if "flow" in context and start and start.line == place.line and here == ":":
        return Mistake(
            place,
            "one item has a second ': '; add a comma if another item starts before this, "
            f"or else {_QUOTE_IT}",
        )
    if "cannot start any token" in problem or re.search("alias|anchor|tag|block scalar", context):
        first = start or place
        character = first.line_text[first.column - 1 :][:1]
        return Mistake(
            first, f"a YAML value cannot start with '{character}' like this; {_QUOTE_IT}"
        )
    return None


def _badly_formed(problem: str, place: Place, context: str, start: Place | None) -> Mistake:
    if "simple key" in context:
        return Mistake(place, "expected 'key: value', with a space after the colon")
    if _is_unclosed_quote(problem, context):
        return Mistake(place, "this quote is never closed")
    if "mapping values are not allowed" in problem:
        return Mistake(
            place,
            "a key cannot stand here; check its indentation and the colon of the line above, "
            "or quote the text if it is no key",
        )
    advice = "; check the indentation" if "block" in context else ""
    mistake = Mistake(place, f"this is not valid YAML: {problem}{advice}")
    if start and start.line != place.line:
        mistake.noting((start, f"{context} that starts here"))
    return mistake
