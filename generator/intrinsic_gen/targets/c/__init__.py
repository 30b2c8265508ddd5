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
from .columns import Columns
from .declarations import Declarations
from .expressions import Expressions
from .pools import StringPool
from .signatures import Reflection, Signatures
from .validator import Validator


def render(database: Database) -> dict[str, str]:
    """Give the header and the source file."""
    names = syntax.Names(database)
    expressions = Expressions(names)
    strings = StringPool()
    validator = Validator(database, names, expressions, strings)
    variables = {
        "db": database,
        "names": names,
        "fingerprint": fingerprint(database),
        "limit": opcode_limit(database),
        "max_readings": MAX_READINGS,
        "shape_keys": shape_keys(database),
        "say": speaker(syntax.printf_hole),
        "hash": perfect_hash.for_database(database),
        "hashing": perfect_hash,
        "declarations": Declarations(database, names),
        "columns": Columns(database, names, expressions),
        "validator": validator,
        "signatures": Signatures(database, strings, validator),
        "reflection": Reflection(database, names, strings),
        "strings": strings,
        "expressions": expressions,
    }
    templates = environment(Path(__file__).parent / "templates", database.prefix)
    templates.filters.update(comment=syntax.comment, numbers=syntax.numbers, uint=syntax.uint_for)
    return {
        f"{database.prefix}_intrinsics.{suffix}": layout.wrap_lines(
            templates.get_template(name).render(variables), layout.C
        )
        for suffix, name in (("h", "header.h.j2"), ("c", "source.c.j2"))
    }
