"""The words of a name that is written in CamelCase, which targets offer beside the flat forms."""

from __future__ import annotations

import re

# Before a capital that follows a small letter, and before the last capital of a run of them.
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z][a-z])")


def with_underscores(name: str) -> str:
    """Turn `FOrdLessThan` into `F_Ord_Less_Than`. Any other name is returned as it is."""
    return _WORD_START.sub("_", name)


def has_inner_words(name: str) -> bool:
    return _WORD_START.search(name) is not None
