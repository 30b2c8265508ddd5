"""Macros for the names that aliases and CamelCase words add, where those are free."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ...model.database import Database
from ..common.identifiers import Named, further_names, worded
from ..common.operand_types import whole_types
from .syntax import Names, without_comments

_Pair = tuple[str, str]
"""A further name, and the name that it stands for."""

# What each kind of definition can generate, less the prefix.
_INDEX = "INDEX_{} get_{} set_{}"
_FACT = "fact_{} has_fact_{} from_{} src_fact_{} dest_fact_{} has_src_fact_{} has_dest_fact_{}"
_CONTEXT = "CONTEXT_{} SRC_CONTEXT_{} DEFAULT_CONTEXT_{}"
_TYPE = "{}_t NO_{} name_of_{} spelling_of_{} {}_add {}_remove {}_has {}_is_subset"
_TABLE = "answer_{} op_{} call_{} CASES_DEPENDS_{} CASES_{}_TRUE CASES_{}_FALSE"


def further_macros(database: Database, names: Names, *texts: str) -> list[str]:
    """For each part of a header, define the further names of what it declares."""
    pairs = [
        (_prefixed(names, further), _prefixed(names, own)) for further, own in _pairs(database)
    ]
    if not pairs:
        return [""] * len(texts)
    declared = [set(re.findall(r"\w+", without_comments(text))) for text in texts]
    taken, macros = set().union(*declared), [""] * len(texts)
    for further, own in pairs:
        part = next((n for n, identifiers in enumerate(declared) if own in identifiers), None)
        if part is not None and further not in taken:
            taken.add(further)
            macros[part] += f"#define {further} {own}\n"
    return macros


def _prefixed(names: Names, name: str) -> str:
    return (names.upper if name.isupper() else names.lower) + name


def _pairs(db: Database) -> Iterator[_Pair]:
    yield from _of("OP_{}", db.intrinsics)
    yield from _of("FLAG_{}", db.flags)
    yield from _of("ROLE_{}", db.roles)
    yield from _of("TYPE_{}", whole_types(db))
    yield from _of(_INDEX, db.indices)
    yield from _of(_FACT, db.facts + db.set_facts)
    yield from _of(_CONTEXT, db.context + db.set_context)
    yield from _of(_TYPE, db.types + db.set_types)
    yield from _of(_TABLE, db.tables)
    for type_ in db.types:
        yield from _of_parts("{}", type_, type_.members, is_constant=True)
    for index in db.indices:
        yield from _of_parts("get_{} set_{}", index, index.type.fields, is_constant=False)
    for table in db.tables:
        yield from _of_parts("CASES_{}", table, table.type.members, is_constant=True)


def _of(forms: str, items: Iterable[Named]) -> Iterator[_Pair]:
    for item, name in further_names(items):
        for form in forms.split():
            yield _filled(form, name, form.isupper()), _filled(form, item.name, form.isupper())


def _of_parts(
    forms: str, whole: Named, parts: Iterable[Named], *, is_constant: bool
) -> Iterator[_Pair]:
    for part in parts:
        further, own = f"{worded(whole.name)}_{worded(part.name)}", f"{whole.name}_{part.name}"
        for form in forms.split() if further != own else ():
            yield _filled(form, further, is_constant), _filled(form, own, is_constant)


def _filled(form: str, name: str, is_constant: bool) -> str:
    return form.format(name.upper() if is_constant else name.lower())
