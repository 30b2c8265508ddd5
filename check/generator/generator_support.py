"""What the generator's tests share: a folder of definitions, and ways to ask about them."""

import re
import textwrap
from pathlib import Path

from intrinsic_gen.model.residual import Const
from intrinsic_gen.model.spelling import value_text
from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve

HERE = Path(__file__).parent
DIAGNOSTIC = re.compile(r"^(.*?)(?::(\d+):(\d+))?: (error|warning|note): (.*)$", re.MULTILINE)
DEPENDS = "depends on the call"


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def load(*paths, folders=()):
    """Returns the intrinsics by name, of a database that must draw no diagnostic."""
    return {op.name: op for op in load_database(*paths, folders=folders).intrinsics}


def load_database(*paths, folders=()):
    report = Report()
    resolved = resolve([str(path) for path in paths], [str(each) for each in folders], report)
    assert report.render() == ""
    return resolved.database


def refuse(*paths):
    """Returns the diagnostics of a database that must have a mistake."""
    report = Report()
    assert resolve([str(path) for path in paths], [], report) is None
    return report.render()


def answer(intrinsic, table):
    """Returns a table's answer as the definitions spell it, None, or DEPENDS."""
    value = intrinsic.answers[table].value
    if isinstance(value, Const):
        return value.label or value_text(value.type, value.value)
    return value and DEPENDS


def names(things):
    return [getattr(thing, "definition", thing).name for thing in things]
