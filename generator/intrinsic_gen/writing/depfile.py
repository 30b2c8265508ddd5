"""Writes the Make rules that tell a build when to generate again."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator

from ..reading.documents import PACKAGE_FOLDER


def render(outputs: Iterable[str], inputs: Iterable[str]) -> str:
    """Each input also gets an empty rule, so that deleting one does not stop the build."""
    paths = (os.path.abspath(path) for path in [*inputs, *_generator_files()])
    escaped = [_escape(path) for path in dict.fromkeys(paths)]
    rule = " ".join(map(_escape, outputs)) + ":" + "".join(f" \\\n  {path}" for path in escaped)
    return rule + "\n" + "".join(f"\n{path}:\n" for path in escaped)


def _generator_files() -> Iterator[str]:
    """Yield the generator's modules and templates."""
    for folder, subfolders, names in os.walk(PACKAGE_FOLDER):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "defs"})
        yield from (os.path.join(folder, name) for name in sorted(names) if name[0] != ".")


def _escape(path: str) -> str:
    # Bytes that the locale could not decode must reach the file as they were.
    path = os.fsencode(path).decode(errors="surrogateescape")
    return re.sub(r"[ #:]", r"\\\g<0>", path).replace("$", "$$")
