"""A script that runs nir_intrinsics.py, and writes the tables that it built as JSON.

    probe.py PATH SOURCE RESULT SECONDS

SOURCE holds the text of the file at PATH. RESULT gets `{"error", "line", "column"}`, or
`{"indices": {NAME: {...}}, "intrinsics": [...], "warnings": [...]}`, in which the differences
between revisions are evened out. This imports nothing of the generator.
"""

from __future__ import annotations

import json
import os
import resource
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

_MACRO_PREFIX = "NIR_INTRINSIC_"
_LIMITS = {resource.RLIMIT_AS: 2 << 30, resource.RLIMIT_FSIZE: 64 << 20, resource.RLIMIT_CORE: 0}


class TableError(Exception):
    """The file ran, but what it built is not what Mesa's builds."""


def _name(value: object, what: str) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isidentifier()):
        raise TableError(f"{value!a:.80} is not the name of {what}")
    return value


def _number(value: object, what: str, least: int) -> int:
    if not isinstance(value, int) or value < least:
        raise TableError(f"{value!a:.80} is not a valid {what}")
    return int(value)


class _Tables:
    """Reads INTR_INDICES and INTR_OPCODES."""

    def __init__(self, names: dict[str, Any]) -> None:
        opcodes = names.get("INTR_OPCODES")
        if not isinstance(opcodes, dict) or not opcodes:
            raise TableError("it puts nothing in INTR_OPCODES; is this Mesa's nir_intrinsics.py?")
        self.indices: dict[str, dict[str, Any]] = {}
        self.warnings: list[str] = []
        self.intrinsics = []
        for index in names.get("INTR_INDICES", ()):
            self._index(index)
        for name, opcode in opcodes.items():
            try:
                self.intrinsics.append(self._intrinsic(_name(name, "an intrinsic"), opcode))
            except (TableError, AttributeError, TypeError) as error:
                raise TableError(f"intrinsic {name!a:.80}: {error}") from None

    def _index(self, index: Any) -> str:
        """Until late 2020 an index was only the name of a C macro."""
        is_macro = isinstance(index, str)
        name = _name(index.removeprefix(_MACRO_PREFIX) if is_macro else index.name, "an index")
        words = getattr(index, "size", 1)
        if words not in (1, 2):
            raise TableError(f"index {name} takes {words!a:.80} words; definitions allow 1 or 2")
        c_type = None if is_macro else str(index.c_data_type)
        self.indices.setdefault(name.upper(), {"c_type": c_type, "words": words})
        return name.upper()

    def _intrinsic(self, name: str, opcode: Any) -> dict[str, Any]:
        srcs = [_number(count, "component count", -1) for count in opcode.src_components]
        dest = _number(opcode.dest_components, "component count", -sys.maxsize)
        # One flag may stand for several, as "A | B".
        flags = [part.strip() for flag in opcode.flags for part in flag.split("|")]
        sizes = {_number(size, "bit size", 0) for size in getattr(opcode, "bit_sizes", None) or ()}
        return {
            "name": name,
            "srcs": srcs,
            "dest": dest if dest >= 0 else None,
            "bit_sizes": sorted(sizes - {0}),  # C sees only their union.
            "bit_size_src": self._size_source(name, opcode, len(srcs)),
            "indices": self._layout(name, [self._index(index) for index in opcode.indices]),
            "flags": sorted({_name(flag.removeprefix(_MACRO_PREFIX), "a flag") for flag in flags}),
            "sysval": bool(getattr(opcode, "sysval", False)),
            "variables": _number(getattr(opcode, "num_variables", 0), "number of variables", 0),
        }

    def _size_source(self, name: str, opcode: Any, num_srcs: int) -> int | None:
        position = _number(getattr(opcode, "bit_size_src", -1), "source", -1)
        if position >= num_srcs:
            self.warnings.append(
                f"'{name}' takes its bit size from source {position}, which it lacks; "
                "any size is allowed instead"
            )
        return position if 0 <= position < num_srcs else None

    def _layout(self, name: str, indices: list[str]) -> list[str]:
        """Mesa uses the last slot of an index that is listed twice. The first is kept as a gap."""
        for slot, index in enumerate(indices):
            if index in indices[slot + 1 :]:
                indices[slot] = gap = f"UNUSED_{slot}"
                self.indices.setdefault(
                    gap, {"c_type": None, "words": self.indices[index]["words"]}
                )
                self.warnings.append(f"'{name}' lists {index} twice; slot {slot} becomes {gap}")
        return indices


def _failure(error: BaseException, path: str) -> dict[str, Any]:
    if isinstance(error, TableError):
        return {"error": _encodable(str(error)), "line": None}
    if isinstance(error, SyntaxError) and error.filename == path:
        message = f"this is not valid Python: {error.msg}"
        return {"error": message, "line": error.lineno, "column": max(error.offset or 0, 0)}
    # The outermost line is the definition; inner ones are the helpers that it calls.
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
    detail = f": {error!s:.200}" if str(error) else ""
    if frames[1:]:
        detail += f", in {frames[-1].name}() at line {frames[-1].lineno}"
    verb = "running it" if frames else "reading it"
    message = _encodable(f"{verb} raised {type(error).__name__}{detail}")
    return {"error": message, "line": frames[0].lineno if frames else None}


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _limit_resources(seconds: float) -> None:
    signal.alarm(int(seconds) + 2)  # In case the parent is killed before it can stop this.
    for kind, most in _LIMITS.items():
        current, ceiling = resource.getrlimit(kind)
        if current == resource.RLIM_INFINITY or current > most:
            resource.setrlimit(kind, (most, ceiling))


def main(path: str, source: str, result: str, seconds: str) -> None:
    _limit_resources(float(seconds))
    sys.argv = [path]
    sys.path.append(os.path.dirname(path))  # A fork may keep its own intrinsics beside the file.
    names = {"__name__": "nir_intrinsics", "__file__": path}
    try:
        text = Path(source).read_text(encoding="utf-8")
        exec(compile(text, path, "exec", dont_inherit=True), names)
        found = vars(_Tables(names))
    except BaseException as error:  # Even SystemExit is a failure to build the tables.
        names.clear()  # It may have used up the memory.
        found = _failure(error, path)
    Path(result).write_text(json.dumps(found), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
