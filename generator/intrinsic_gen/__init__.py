"""intrinsic-gen: turns YAML definitions of a compiler's operations into code and tables.

The stages, in order: `documents` finds the files and `load` reads them; `families` names every
intrinsic and `lock` numbers them; `datatypes`, `vocabulary`, `rules` and `intrinsics` resolve and
type the definitions; `specialise` works out every answer. `resolve` runs them all, and gives the
`model` that `targets` render.
"""

__version__ = "1.0.0"
