"""The C target, split so that an edit to a doc or to an answer recompiles as little as it can."""

from __future__ import annotations

from ..model.database import Database
from . import c


def render(database: Database) -> dict[str, str]:
    """Give both headers, the code and the cells."""
    return c.render(database, is_split=True)
