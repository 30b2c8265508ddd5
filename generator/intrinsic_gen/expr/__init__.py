"""Stage 3: the expression language.

`parse` makes a syntax tree. `compiler` checks its types once, and turns it into a function of an
`Evaluation`; `access` and `quantifiers` do that for dotted names and for `any` and `all`. Calling
the function specialises the expression to one intrinsic; `model.fold` does what constants allow.
`memo` sees to it that intrinsics which look alike to an expression share one such call, and
`census` that a quantifier over all intrinsics visits few of them.
"""

from .compiler import Program, compile_expression

__all__ = ["Program", "compile_expression"]
