"""Expands the globs of `include`, and tells which folders decide the result."""

from __future__ import annotations

import glob
import os


def expand(folder: str, pattern: str) -> tuple[list[str], list[str]]:
    """Return the files that match below `folder`, in byte order, and the folders to watch."""

    def matching(relative: str) -> list[str]:
        found = glob.glob(os.path.join(glob.escape(folder), relative), recursive=True)
        return sorted(set(found), key=os.fsencode)

    watched: list[str] = []
    parts = pattern.split("/")
    for count, part in enumerate(parts):
        # Once a part has a wildcard, any folder from there on can gain a match.
        if glob.has_magic("/".join(parts[: count + 1])):
            above = "/".join([*parts[: count + (part == "**")], ""])
            watched += map(os.path.normpath, matching(above or "./"))
    return [path for path in matching(pattern) if not os.path.isdir(path)], watched
