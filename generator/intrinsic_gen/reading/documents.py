"""Finds and loads a database's files: the root, the files added to it, and what they include.

A file comes after everything that it includes. That is the order which "later files first" means.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.limits import MAX_INCLUDE_DEPTH
from . import expect
from .diagnostics import Abandoned, Mistake, quoted
from .expect import Reader
from .hints import closest
from .nodes import File, Mapping, Node, Place, Scalar
from .yaml_loader import load_file

PACKAGE_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def installed_defs() -> str | None:
    """Find the shipped definitions: inside the package in a wheel, or else as in the tree."""
    for relative in ("defs", "../../defs"):
        folder = os.path.normpath(os.path.join(PACKAGE_FOLDER, relative))
        if os.path.isdir(folder):
            return folder
    return None


class Document(NamedTuple):
    file: File
    sections: dict[str, Node]


class Documents:
    """The loaded files of one database, and every path that a build must watch for them."""

    def __init__(self, reader: Reader, root: File, include_folders: Sequence[str]) -> None:
        self.reader = reader
        self.include_folders = include_folders
        self.in_order: list[Document] = []
        self.root_file = root
        self.dependencies: list[str] = []
        self._seen: set[str] = set()
        self._homes = [os.path.abspath(folder) for folder in self._search_folders(root)]
        self.root = self.add(root)

    def add(self, file: File, depth: int = 0) -> Document | None:
        """Load a file and what it includes, unless that has been done."""
        identity = os.path.realpath(file.path)
        if identity in self._seen:
            return None
        self._seen.add(identity)
        self.dependencies.append(file.path)
        file.portable_path = self._portable(file.path)
        try:
            document = Document(file, self._sections(file))
        except Abandoned as problem:
            self._lose(problem)
            return None
        self._add_includes(document.sections.get("include"), depth + 1)
        self.in_order.append(document)
        return document

    def entries(self, section: str) -> Iterator[tuple[Scalar, Node]]:
        """Yield a section's names and bodies from every file."""
        for document in self.in_order:
            try:
                yield from expect.pairs(document.sections.get(section))
            except Abandoned as problem:
                self._lose(problem)

    def _portable(self, path: str) -> str:
        path = os.path.abspath(path)
        below = [path[len(home) + 1 :] for home in self._homes if path.startswith(home + os.sep)]
        relative = min(below, key=len, default=os.path.basename(path))
        return os.fsencode(relative.replace(os.sep, "/")).decode(errors="replace")

    def _lose(self, problem: Abandoned) -> None:
        self.reader.report.add(problem)
        self.reader.incomplete = True

    def _sections(self, file: File) -> dict[str, Node]:
        top = load_file(file, self.reader.report)
        if top is None:
            return {}
        expect.check_format(top)
        if _is_export(top):
            raise Mistake(top, "this is a JSON export; give the YAML file that it was made from")
        return self.reader.record(top, "file")

    def _add_includes(self, node: Node | None, depth: int) -> None:
        try:
            entries = expect.one_or_more(node)
        except Abandoned as problem:
            self._lose(problem)
            return
        for entry in entries:
            try:
                if depth > MAX_INCLUDE_DEPTH:
                    message = f"includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}"
                    raise Mistake(entry, message)
                for path in self._matches(entry):
                    self.add(File(path, entry.place), depth)
            except Abandoned as problem:
                self._lose(problem)

    def _search_folders(self, file: File) -> list[str]:
        folders = [os.path.dirname(file.path), *self.include_folders, installed_defs()]
        return [folder for folder in folders if folder is not None]

    def _matches(self, entry: Node) -> list[str]:
        pattern = _path_in(entry)
        is_glob = any(character in pattern for character in "*?[")
        if not is_glob or self._existing(pattern, entry.place):
            return [self.find(entry)]
        from .globbing import expand

        folders = self._search_folders(entry.place.file)
        is_watched = False
        for folder in folders:
            paths, watched = expand(folder, pattern)
            self.dependencies += watched
            is_watched = is_watched or bool(watched)
            if paths:
                return paths
        if not is_watched:
            message = f"{quoted(pattern)} matches nothing: there is no such folder"
            self.reader.report.warn(entry, message)
        return []

    def _existing(self, relative: str, place: Place) -> list[str]:
        paths = (os.path.join(folder, relative) for folder in self._search_folders(place.file))
        return [path for path in paths if os.path.exists(path)]

    def find(self, entry: Node) -> str:
        """Return the path of the file that a definition names."""
        relative, place = _path_in(entry), entry.place
        if found := self._existing(relative, place):
            # A user's base.yaml that includes base.yaml means the next one on the search path.
            return next((p for p in found if not os.path.samefile(p, place.file.path)), found[0])
        folders = self._search_folders(place.file)
        guess = next(filter(None, (_near_file(os.path.join(f, relative)) for f in folders)), None)
        raise Mistake(
            entry,
            f"cannot find '{relative}' beside this file, in an -I folder or among the installed "
            "definitions" + (f"; did you mean '{guess}'?" if guess else ""),
        )


def _is_export(top: Node) -> bool:
    return isinstance(top, Mapping) and {"fingerprint", "intrinsics"} <= top.values.keys()


def _near_file(path: str) -> str | None:
    folder, name = os.path.split(path)
    try:
        guess = closest(name, os.listdir(folder or ".")[:1000], cutoff=0.8)
    except OSError:
        return None
    return guess if guess != name else None


def _path_in(entry: Node) -> str:
    """Read a path, in the form that reaches the system as UTF-8 under any locale."""
    path = expect.text(entry, "a path")
    if not path or "\0" in path:
        raise expect.unexpected(entry, "a path")
    return os.fsdecode(path.encode())
