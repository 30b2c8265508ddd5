"""Compares two versions of a database.

Both sides become the JSON export's data (`sides`), so YAML and JSON are compared by one code.
`declared` and `intrinsics` list the differences as `changes`, and `summary` groups them for
people. What one side does not state is never a difference.
"""

from __future__ import annotations

from .changes import Change, Pair
from .declared import vocabulary_changes
from .intrinsics import intrinsic_changes
from .values import Values


def compare(databases: Pair) -> list[Change]:
    """List every difference between two exports."""
    values = Values(databases)
    return [*vocabulary_changes(databases, values), *intrinsic_changes(databases, values)]
