"""The stated limits on definitions. docs/using/limits.md gives the same figures to users."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

MAX_FILE_BYTES = 32 << 20
MAX_EXPORT_BYTES = 256 << 20
MAX_NODES = 4_000_000  # In one file, with each alias counted as what it stands for.
MAX_ALIASED_CHARACTERS = 128 << 20  # Likewise.
MAX_YAML_DEPTH = 64
MAX_INCLUDE_DEPTH = 64
MAX_INTRINSICS = 65_534
MAX_NUMBER = 65_534  # Of an opcode, an index, a role or a context value.
MAX_FLAGS = 32
MAX_OPERANDS = 255  # Sources, results or index words of one intrinsic.
MAX_WIDTH = 65_535  # Components of an operand, and bits of a component.
MAX_TYPE_PATTERNS = 1_024  # Combinations of class, components and bit size in one type.
MAX_NAME_LENGTH = 255
MAX_EXPRESSION_BYTES = 16 << 10
MAX_EXPRESSION_DEPTH = 100
MAX_RESIDUAL_NODES = 10_000  # In one answer, once the tables that it reads are inlined.
MAX_UNROLLED_NODES = 200_000  # Visited by `any` and `all` while one answer is worked out.
MAX_READING_DEPTH = 64  # Conditions and overrides that read one another.
MAX_DIAGNOSTICS = 1_000


@contextmanager
def shallow_stack() -> Iterator[None]:
    """Lower the recursion limit that `resolve` raised, for input whose depth nothing has checked.

    Recursion that passes through C would otherwise overflow the stack before it met the limit.
    """
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(1_000)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
