"""Writes the root of `import-nir --against`, and guards a person's edits to an earlier one."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from hashlib import sha256

from ..reading.decoding import read_text
from ..reading.diagnostics import Abandoned, Mistake, Report
from ..reading.documents import installed_defs
from ..reading.nodes import File
from ..resolve import Resolved, resolve
from ..targets.json import export
from .revision import Revision
from .signatures import Data
from .writer import write_definitions

_HEADER = """\
# The signatures of one Mesa tree, with the facts of the catalogue that this file includes.
# Written by `intrinsic-gen import-nir --against`, which will not overwrite it once it is edited.
# To keep importing, state the facts of the stubs under `extend` in a root that includes this file.
# As written: {digest}
"""
_DIGEST = re.compile(r"^# As written: (\w+)\n", re.MULTILINE)


class Catalogue:
    """The database named by `--against`: a path, or a name as `include` would find it."""

    def __init__(self, name: str, include_folders: Sequence[str], report: Report) -> None:
        self._name = name
        folders = ["", *include_folders, *filter(None, [installed_defs()])]
        paths = [os.path.join(folder, name) for folder in folders]
        self._path = next(filter(os.path.exists, paths), name)
        resolved = resolve([self._path], include_folders, report)
        if resolved is None:
            raise Abandoned
        self.resolved: Resolved = resolved

    def root_text(self, tables: Data, origin: File, folder: str, report: Report) -> str:
        revision = Revision(tables, export(self.resolved.database))
        revision.root["include"] = [self._as_included_from(folder)]
        for warning in revision.warnings:
            report.warn(origin, warning)
        text = write_definitions(revision.root)
        return _HEADER.format(digest=_digest(text)) + text

    def _as_included_from(self, folder: str) -> str:
        """A name that was searched for stays, so that the root holds no path of this machine."""
        if self._path != self._name:
            return self._name
        return os.path.relpath(os.path.realpath(self._path), os.path.realpath(folder))


def refuse_to_lose_edits(path: str) -> None:
    if not os.path.isfile(path):
        return
    file = File(path)
    read_text(file)
    found = _DIGEST.search(file.text)
    if found and found[1] != _digest(file.text[found.end() :]):
        advice = "move the edits to a root that includes it, and delete it"
        raise Mistake(file, f"this was edited after it was imported; {advice}")


def _digest(text: str) -> str:
    return sha256(text.strip().encode()).hexdigest()[:16]
