"""Runs the stages that turn definition files into a checked `Database`."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from .declarations.datatypes import Types
from .declarations.extend import Extensions
from .declarations.families import Expansion
from .declarations.lock import Lock
from .declarations.revise import Revisions
from .declarations.vocabulary import Vocabulary
from .definitions.builder import Builder
from .definitions.identities import check_keys, check_outside_names
from .definitions.relations import complete_relations
from .definitions.rulebook import Rulebook
from .model import database as model
from .model import identifiers
from .model.features import note_features
from .model.limits import MAX_NUMBER, MAX_RESIDUAL_NODES
from .reading import expect
from .reading.diagnostics import Abandoned, Mistake, Note, Report
from .reading.documents import Documents
from .reading.expect import Reader
from .reading.nodes import File, Node, Place
from .specialise.specialiser import Specialiser


class Stages(NamedTuple):
    """The stages that built a database, kept so that parts of it can be built again."""

    vocabulary: Vocabulary
    builder: Builder
    specialiser: Specialiser


class Resolved(NamedTuple):
    database: model.Database
    lock: Lock
    """With every name of the database numbered."""
    dependencies: list[str]
    """The files that were read, and the folders whose listing mattered."""
    stages: Stages


def resolve(
    paths: Sequence[str], include_folders: Sequence[str], report: Report
) -> Resolved | None:
    """Load and check a database whose root is the first path. Return None if it has a mistake."""
    # Residual expressions are walked recursively, and only their size bounds their depth.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 8 * MAX_RESIDUAL_NODES))
    attempt = report.attempt()
    documents = Documents(Reader(report), File(paths[0]), include_folders)
    if documents.root is None:
        return None
    for path in paths[1:]:
        documents.add(File(path))
    lock = Lock(report)
    lock.read_all(documents)
    database, stages = _database(documents, lock)
    _check_names(database, documents)
    if attempt.failed or report.refuses_warnings:
        return None
    return Resolved(database, lock, documents.dependencies, stages)


def _database(documents: Documents, lock: Lock) -> tuple[model.Database, Stages]:
    reader = documents.reader
    extensions, revisions = Extensions(documents), Revisions(documents)
    expansion = Expansion(documents, extensions, revisions)
    types = Types(documents, extensions, lock, partial(_opcodes_of, documents))
    vocabulary = Vocabulary(documents, types, expansion, revisions, lock)
    rulebook = Rulebook(documents, extensions, revisions, vocabulary)
    builder = Builder(vocabulary, rulebook)
    definitions = builder.build(expansion, extensions, revisions)
    complete_relations(definitions, vocabulary)
    check_outside_names(definitions.values(), reader.report)
    check_keys(definitions.values(), vocabulary.facts.by_name(), reader.report)
    specialiser = Specialiser(definitions, rulebook, vocabulary)
    if not reader.incomplete:
        specialiser.run()
    indices, tables = vocabulary.indices, vocabulary.tables.by_name()
    declared = sorted([*types.declared.by_name(), *types.inline], key=lambda type_: type_.name)
    facts, context = vocabulary.facts.by_name(), vocabulary.context.by_number()
    database = model.Database(
        name="",
        prefix="",
        flags=vocabulary.flags.by_number(),
        types=tuple(type_ for type_ in declared if not type_.element),
        indices=tuple(index for index in indices.by_number() if index.name not in indices.removed),
        roles=vocabulary.roles.by_number(),
        facts=tuple(fact for fact in facts if not fact.type.element),
        context=tuple(value for value in context if not value.type.element),
        set_types=tuple(type_ for type_ in declared if type_.element),
        set_facts=tuple(fact for fact in facts if fact.type.element),
        set_context=tuple(value for value in context if value.type.element),
        classes=types.classes,
        value_types=vocabulary.value_types.declared.by_name(),
        families=tuple(expansion.families),
        tables=tuple(table for table in tables if not table.is_private),
        private_tables=tuple(table for table in tables if table.is_private),
        checks=tuple(compiled.check for compiled in rulebook.checks.by_name()),
        intrinsics=tuple(definition.intrinsic for definition in definitions.values()),
    )
    note_features(database)
    with reader.report:
        _read_header(database, documents)
    with reader.report:
        _check_opcode_limit(database, documents, expansion)
    return database, Stages(vocabulary, builder, specialiser)


def _read_header(database: model.Database, documents: Documents) -> None:
    assert documents.root
    file, sections = documents.root
    if "name" not in sections:
        if documents.reader.incomplete:
            raise Abandoned
        message = "the root file needs a 'name', such as 'name: toy'; is this the root file?"
        if not sections:
            message = "the root file is empty; it needs at least a 'name', such as 'name: toy'"
        raise Mistake(Place(file, 1, 1), message)
    database.name = expect.name(sections["name"])
    database.prefix = expect.name(sections.get("prefix", sections["name"]))
    database.outline = "outline" in sections and expect.boolean(sections["outline"])
    if "interface" in sections:
        database.has_full_interface = bool(expect.one_of(sections["interface"], "full"))


def _check_opcode_limit(
    database: model.Database, documents: Documents, expansion: Expansion
) -> None:
    node = documents.root.sections.get("max_opcodes") if documents.root else None
    if node is None:
        return
    limit = database.max_opcodes = expect.integer(node, 0, (1 << 63) - 1)
    if beyond := [each for each in database.intrinsics if limit < each.number <= MAX_NUMBER]:
        first = beyond[0]
        others = f", and {len(beyond) - 1:,} more follow it" if beyond[1:] else ""
        message = f"'{first.name}' has opcode {first.number}, above max_opcodes, {limit}{others}"
        raise Mistake(expansion.drafts[first.name].key, message, (node, "the limit is set here"))


def _opcodes_of(documents: Documents, path: Node) -> tuple[dict[str, int], bool]:
    """Number another database's intrinsics. The rest of it is left to its own `check`."""
    report = documents.reader.report
    attempt = report.attempt()
    other = Documents(
        Reader(report), File(documents.find(path), path.place), documents.include_folders
    )
    lock = Lock(report)
    lock.read_all(other)
    expansion = Expansion(other, Extensions(other), Revisions(other))
    keys, numbers = expansion.keys(), expansion.number(lock)
    documents.dependencies += other.dependencies
    if attempt.failed:
        raise Abandoned
    if not keys:
        raise Mistake(path, "that database has no intrinsics")
    return {name: numbers[name] for name in keys}, not lock.unpinned()


def _check_names(database: model.Database, documents: Documents) -> None:
    files = {document.file.path: document.file for document in documents.in_order}

    def place_of(owner: identifiers.Owner) -> Place:
        return Place(files[owner.place.path], owner.place.line, owner.place.column)

    for identifier, first, second in identifiers.clashes(database):
        notes: list[Note] = [(place_of(first), f"{first.what} is defined here")] if first else []
        rival = f"as {first.what} does" if first else "which is reserved"
        message = f"{second.what} would generate the name {identifier}, {rival}"
        documents.reader.report.add(Mistake(place_of(second), message, *notes))
