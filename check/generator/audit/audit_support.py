"""Runs the audit on the virtual machine's database."""

import json
from pathlib import Path

from in_process import gen

HERE = Path(__file__).parent
VM = HERE / "vm.yaml"
TYPED = HERE.parent / "typed.yaml"
COMPILER = HERE / "vm"
PATTERNS = ("--pattern", "OP_{NAME}", "--pattern", "Op::{Name}")
PURE = ["int_add", "int_mul", "int_sub", "int_to_f64"]
CONTROL = ["jump", "jump_if", "leave", "raise_error"]


def audit(mode, source, *options, definitions=(VM,)):
    return gen("audit", mode, *definitions, "--source", source, *PATTERNS, *options)


def reports(mode, source, *options, **keywords):
    return json.loads(audit(mode, source, "--format", "json", *options, **keywords).out)


def copy_of_compiler(folder):
    for path in COMPILER.glob("*/*"):
        copy = folder / path.relative_to(COMPILER)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
    return folder


def labels(names):
    return "".join(f"    case OP_{name.upper()}:\n" for name in names)


def switch(comment, names):
    """The comment is on line 3, and the switch, if the comment has one line, on line 4."""
    body = f"    switch (op) {{\n{labels(names)}        return 1;\n    }}\n"
    return f"int f(int op)\n{{\n    {comment}\n{body}    return 0;\n}}\n"
