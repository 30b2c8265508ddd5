"""The targets. Each is a module with `render(database)`, which returns file names and texts."""

from __future__ import annotations

from importlib import import_module

from ..model.database import Database

# Rendered in this order: the source file of `core` replaces that of `c` and `cpp`.
TARGETS = ("c", "cpp", "core", "python", "rust", "go", "json", "markdown", "html")


def render(target: str, database: Database) -> dict[str, str]:
    """Give the files of one of `TARGETS`, importing only that target."""
    files: dict[str, str] = import_module(f".{target}", __name__).render(database)
    return files
