"""The header's macros of `case` labels. Runs of opcodes keep them short, and quick to compile."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...model.database import Database, Intrinsic
from ..common.columns import case_groups
from ..common.layout import WIDTH, fill
from .syntax import Names

_MOST_RUNS_NAMED = 4
"""Nobody reads a longer list, and its names would make up half of a large header."""


def case_macros(database: Database, names: Names) -> str:
    """Define a macro for each family and table class that has any intrinsic."""
    run_macros: dict[int, str] = {}

    def labels(first: str, length: int) -> str:
        if length == 1:
            return f"case {first}"
        # No definition can generate a name in mixed case.
        name, half = f"{names.upper}{length}x", length // 2
        if length not in run_macros:
            halves = labels("op", half), labels(f"op + {half}", length - half)
            run_macros[length] = f"#define {name}(op) {': '.join(halves)}\n"
        return f"{name}({first})"

    def all_labels(ops: Sequence[Intrinsic]) -> list[str]:
        runs = list(_runs(ops))
        spell = names.ops.__getitem__ if len(runs) <= _MOST_RUNS_NAMED else str
        return [f"{labels(spell(first), length)}:" for first, length in runs]

    first_names: dict[tuple[Intrinsic, ...], str] = {}
    groups = []
    for name, ops in case_groups(database).items():
        first = first_names.setdefault(tuple(ops), name)
        groups.append(_macro(name, all_labels(ops) if first == name else [first]))
    return "".join([*(run_macros[length] for length in sorted(run_macros)), "\n", *groups])


def _runs(ops: Sequence[Intrinsic]) -> Iterator[tuple[int, int]]:
    """Give the first number and the length of each run of consecutive opcodes."""
    numbers = {op.number for op in ops}
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    ends = sorted(number + 1 for number in numbers if number + 1 not in numbers)
    return ((first, end - first) for first, end in zip(firsts, ends, strict=True))


def _macro(name: str, labels: list[str]) -> str:
    body = " \\\n    ".join(fill(labels, WIDTH - len("     \\"))).removesuffix(":")
    return f"#define {name} \\\n    {body}\n"
