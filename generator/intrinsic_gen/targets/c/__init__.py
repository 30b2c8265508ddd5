"""The C target: a header and a source file that need nothing but libc."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from ...model.database import Database
from ...model.shape_keys import shape_keys
from ...model.values import set_members
from ..common import layout, perfect_hash, tokens
from ..common.columns import opcode_limit
from ..common.fingerprint import fingerprint
from ..common.operand_types import STRAY_CLASS
from ..common.requirements import MAX_READINGS
from ..common.sets import set_columns, set_words
from ..common.templating import environment
from ..common.wording import PARSE_FAULTS, speaker
from . import syntax
from .case_labels import case_macros
from .columns import Columns
from .declarations import Declarations
from .expressions import Expressions
from .further_names import further_macros
from .lookups import Lookups
from .operand_types import OperandTypes
from .pools import DefaultPool, StringPool
from .reflection import Reflection
from .signatures import Signatures
from .validator import Validator

_FURTHER_NAMES = "\n/* Aliases, and the names written in CamelCase with their words apart. */\n"


def render(database: Database, *, is_split: bool = False) -> dict[str, str]:
    """Give the header and the source file, and if `is_split`, the core header and the cells."""
    names = syntax.Names(database)
    expressions = Expressions(names)
    strings = StringPool()
    defaults = DefaultPool()
    operand_types = OperandTypes(database, names, strings)
    validator = Validator(database, names, strings, operand_types)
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
        "parse_faults": PARSE_FAULTS,
        "tokens": tokens,
        "hashing": perfect_hash,
        "declarations": Declarations(database, names),
        "columns": Columns(database, names, expressions),
        "validator": validator,
        "signatures": Signatures(database, strings, defaults, validator, operand_types),
        "reflection": Reflection(database, names, strings, defaults),
        "operand_types": operand_types,
        "stray_class": STRAY_CLASS,
        "lookups": Lookups(database, names, strings),
        "set_columns": set_columns(database),
        "defaults": defaults,
        "strings": strings,
        "expressions": expressions,
    }
    templates = environment(Path(__file__).parent / "templates", database.prefix)
    templates.filters.update(comment=syntax.comment, numbers=syntax.numbers, uint=syntax.uint_for)
    templates.filters.update(without_comments=syntax.without_comments, noted_rows=syntax.noted_rows)
    templates.filters.update(integer=syntax.integer, set_members=set_members, set_words=set_words)
    templates.filters.update(by_opcode_rows=partial(syntax.by_opcode_rows, database))
    interface = templates.get_template("interface.h.j2").render(variables)
    labels = case_macros(database, names)
    further, further_labels = further_macros(database, names, interface, labels)
    variables["interface"] = interface + (further and _FURTHER_NAMES + further)
    variables["case_macros"] = labels + further_labels
    files = {"h": "header.h.j2", "c": "source.c.j2"}
    if is_split:
        files |= {"core.h": "core.h.j2", "cells.c": "cells.c.j2"}
    return {
        f"{database.prefix}_intrinsics.{suffix}": layout.wrap_lines(
            templates.get_template(name).render(variables), layout.C
        )
        for suffix, name in files.items()
    }
