"""Shows how far a long loop has come, if someone is watching."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def with_progress(doing: str, items: Sequence[_Item]) -> Iterator[_Item]:
    if not sys.stderr.isatty():
        yield from items
        return
    try:
        for count, item in enumerate(items):
            if count % 50 == 0:
                line = f"\r{doing} {count + 1:,} of {len(items):,}"
                print(line, end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
