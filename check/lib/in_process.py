"""Runs `intrinsic-gen` in this process, which is many times quicker than starting it."""

import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

from intrinsic_gen import cli

HERE = Path(__file__).parent
SAMPLES = HERE.parent / "generator"
TOY = SAMPLES / "toy.yaml"
EVERYTHING = SAMPLES / "everything.yaml"
TYPED = SAMPLES / "typed.yaml"
SHIPPED = HERE.parent.parent / "defs" / "nir.yaml"


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def gen(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = cli.run([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def generate(definitions, target, folder):
    """Returns the path of a target's only file."""
    folder = folder / f"{definitions.stem}-{target}"
    outcome = gen("generate", definitions, "--target", target, "-o", folder)
    assert outcome.status == 0, outcome.err
    (path,) = folder.iterdir()
    return path


def export_of(definitions, folder):
    return json.loads(generate(definitions, "json", folder).read_text())
