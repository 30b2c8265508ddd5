"""intrinsic-gen: turns YAML definitions of a compiler's operations into code and tables.

The stages, in order: `reading` loads the files; `declarations` reads the vocabulary, and names and
numbers the intrinsics; `expr` compiles expressions; `definitions` builds the intrinsics, tables and
checks; `specialise` works out every answer. `resolve` runs them all, and gives the `model` that
`targets` render. Each of `commands` is a thin layer over those, or over a package of its own.
"""

__version__ = "1.0.0"
