"""The targets. Each is a module with `render(database)`, which returns file names and texts."""

from __future__ import annotations

from collections.abc import Collection
from importlib import import_module

from ..model.database import Database

TARGETS = ("c", "cpp", "core", "python", "rust", "go", "json", "markdown", "html")


def render(target: str, database: Database) -> dict[str, str]:
    """Give the files of one of `TARGETS`, importing only that target."""
    files: dict[str, str] = import_module(f".{target}", __name__).render(database)
    return files


def render_all(targets: Collection[str], database: Database) -> dict[str, str]:
    """Give the files of several targets. `core` splits the C, and beside `cpp` the C++ too."""
    files: dict[str, str] = {}
    done = {"c"} if "core" in targets else set()
    if "cpp" in targets:
        from . import cpp

        files, done = cpp.render(database, is_split="core" in targets), {"c", "cpp", "core"}
    for target in TARGETS:
        if target in targets and target not in done:
            files |= render(target, database)
    return files
