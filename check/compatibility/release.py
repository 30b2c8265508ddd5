"""Where the files of release 1.0 are, and how its records are read and compared."""

import enum
import inspect
import re
from pathlib import Path

RELEASE = Path(__file__).with_name("release_1_0")
CLIENT = RELEASE / "client"
CATALOGUE = RELEASE / "catalogue"

COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', re.DOTALL)


def records(path):
    """Yields the heading and the words of each `HEADING: WORD...`; indented lines continue one."""
    for line in path.read_text().replace("\n ", " ").splitlines():
        if not line.startswith("#"):
            heading, _, words = line.partition(":")
            yield heading, words.split()


def code_of(path):
    return COMMENT_OR_STRING.sub(" ", path.read_text())


def without_fault_wording(output):
    """A client prints each fault on an indented line. How it is worded is not promised."""
    return re.sub(r"^  .*", "  fault", output, flags=re.MULTILINE).splitlines()


def parameters(value):
    """The names that a call may pass, in order. `=` marks an optional one."""
    if isinstance(value, enum.EnumType):  # Its parameters are Python's, and vary with the version.
        return []
    try:
        listed = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p.name + "=" * (p.default is not p.empty) for p in listed]


def lost(old, new, place=""):
    """Yields each place where JSON `new` lacks or changes what `old` has. Keys may be added."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key not in new:
                yield f"{place}/{key} is gone"
            elif key != "depends":  # Its wording is not promised.
                yield from lost(old[key], new[key], f"{place}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for position, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{place}/{position}")
    elif old != new:
        yield f"{place} was {old!r} and is {new!r}"
