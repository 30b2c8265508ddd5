"""Finds and reads the source files, and scans those that can hold a list."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..parallel import in_parallel
from ..progress import with_progress
from .naming import Naming
from .scanner import scan

MAX_SOURCE_BYTES = 8 << 20
_ENDINGS = re.compile(r"(?i)\.(?:[ch](?:c|h|pp|xx|\+\+)?|in[cl]|def|ipp|tcc|cl|cuh?|mm?|rs)$")
_TEST = re.compile(r"(?i)(?:^|/)(?:unit_?)?tests?/|_(?:unit)?tests?\.\w+$")


class Skipped(NamedTuple):
    path: str
    reason: str


class Tree:
    """The files under the paths that were given."""

    def __init__(self, roots: Sequence[str], naming: Naming) -> None:
        self.skipped: list[Skipped] = []
        self._met: set[tuple[int, int]] = set()
        files = list(self._files(roots))
        self.file_count = len(files)
        self.tests_left_out = 0
        texts = []
        needles = [needle.encode() for needle in naming.needles]
        for path, relative in with_progress("reading file", files):
            data = self._read(path) or b""
            # A comment counts even in a test, and where its list has lost every member.
            if b"intrinsics:" not in data:
                if not any(needle in data for needle in needles):
                    continue
                if _TEST.search(relative) and path not in roots:
                    self.tests_left_out += 1
                    continue
            texts.append((path, relative, decode(data)))
        self.sources = in_parallel("scanning file", lambda each: scan(*each, naming), texts)

    def _files(self, roots: Sequence[str]) -> Iterator[tuple[str, str]]:
        def skip(error: OSError) -> None:
            self.skipped.append(Skipped(error.filename, f"it cannot be read: {error.strerror}"))

        for root in roots:
            if not os.path.isdir(root):
                yield root, os.path.basename(root)
                continue
            for folder, subfolders, names in os.walk(root, onerror=skip):
                subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
                inner = os.path.relpath(folder, root)
                for name in sorted(filter(_ENDINGS.search, names)):
                    yield os.path.join(folder, name), f"{inner}/{name}".removeprefix("./")

    def _read(self, path: str) -> bytes | None:
        try:
            status = os.stat(path)
            if (identity := (status.st_dev, status.st_ino)) in self._met:
                return None  # Through a link, or under two of the paths.
            self._met.add(identity)
            if not stat.S_ISREG(status.st_mode):
                reason = "it is not a regular file"
            elif status.st_size > MAX_SOURCE_BYTES:
                reason = f"it is larger than the limit of {MAX_SOURCE_BYTES >> 20} MiB"
            else:
                with open(path, "rb") as stream:
                    if b"\0" not in (data := stream.read()):
                        return data
                reason = "it holds NUL bytes, so it is binary, or UTF-16; save it as UTF-8"
        except OSError as error:
            reason = f"it cannot be read: {error.strerror}"
        self.skipped.append(Skipped(path, reason))
        return None


def decode(data: bytes) -> str:
    """Give text that encodes to the same bytes, whatever 8-bit encoding they are in."""
    return data.decode(errors="surrogateescape")
