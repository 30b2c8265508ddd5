"""The C target: a header and a source file that need nothing but libc."""

from __future__ import annotations

from pathlib import Path

from ...model.database import Database
from ...model.shape_keys import shape_keys
from ..common import layout, perfect_hash
from ..common.columns import opcode_limit
from ..common.fingerprint import fingerprint
from ..common.requirements import MAX_READINGS
from ..common.templating import environment
from ..common.wording import speaker
from . import syntax
from .case_labels import case_macros
from .columns import Columns
from .declarations import Declarations
from .expressions import Expressions
from .pools import StringPool
from .signatures import Reflection, Signatures
from .validator import Validator


def render(database: Database, *, is_split: bool = False) -> dict[str, str]:
    """Give the header and the source file, and if `is_split`, the core header and the cells."""
    names = syntax.Names(database)
    expressions = Expressions(names)
    strings = StringPool()
    validator = Validator(database, names, strings)
    variables = {
        "db": database,
        "is_split": is_split,
        "names": names,
        "fingerprint": fingerprint(database),
        "limit": opcode_limit(database),
        "max_readings": MAX_READINGS,
        "shape_keys": shape_keys(database),
        "say": speaker(syntax.printf_hole),
        "hash": perfect_hash.for_database(database),
        "hashing": perfect_hash,
        "declarations": Declarations(database, names),
        "case_macros": case_macros(database, names),
        "columns": Columns(database, names, expressions),
        "validator": validator,
        "signatures": Signatures(database, strings, validator),
        "reflection": Reflection(database, names, strings),
        "strings": strings,
        "expressions": expressions,
    }
    templates = environment(Path(__file__).parent / "templates", database.prefix)
    templates.filters.update(comment=syntax.comment, numbers=syntax.numbers, uint=syntax.uint_for)
    templates.filters.update(without_comments=syntax.without_comments, noted_rows=syntax.noted_rows)
    variables["interface"] = templates.get_template("interface.h.j2").render(variables)
    files = {"h": "header.h.j2", "c": "source.c.j2"}
    if is_split:
        files |= {"core.h": "core.h.j2", "cells.c": "cells.c.j2"}
    return {
        f"{database.prefix}_intrinsics.{suffix}": layout.wrap_lines(
            templates.get_template(name).render(variables), layout.C
        )
        for suffix, name in files.items()
    }
