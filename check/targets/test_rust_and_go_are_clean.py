"""Whatever a database uses, its Rust and Go draw no warning from the oldest tools or the newest."""

import os
import shutil
from pathlib import Path
from textwrap import dedent

import pytest
from in_process import SAMPLES, gen, save

pytestmark = pytest.mark.slow

DATABASES = Path(__file__).parent / "databases"
TWO_LINES = "word " * 30
OWN_NAMES = """
    as_ref box extend fault_type kind member n not_a_value parse parse_error parse_fault printed
    safe_table string token try_into type type_info vec write
"""
# Each uses one feature alone, so that none can lean on what another brings.
FEATURES = {
    "odd_names": "interface: full\ninclude: [awkward.yaml]",
    "classes": "classes: {int: An integer.}",
    "value_types": """
        value_types: {absent: {bit_sizes: [32]}}
        intrinsics: {f: {dest: absent}}""",
    "variables": "intrinsics: {f: {where: {T: any}, srcs: [a: T], dest: T}}",
    "aliases": "intrinsics: {f: {aliases: [self, Invalid, OldName, g_]}, g: {}}",
    "keys": "facts: {number: {type: uint64, key: true}, StrKey: {type: int8, key: true}}",
    "order": """
        indices: {N: {type: bool}}
        intrinsics: {f: {srcs: [a: 1], indices: [N], order: [N, a]}}""",
    "floats": """
        indices: {X: {type: float32}}
        intrinsics: {f: {indices: [X], require: index.X < 1}}""",
    "arrays": """
        indices: {X: {type: int64, count: 1}}
        intrinsics: {f: {indices: [X]}}""",
    "sets": """
        types: {i: {enum: [a]}, SomeOf: {set_of: i}}
        context: {has: {type: SomeOf}}""",
    "integers": """
        indices: {A: {type: int8}, B: {type: uint64}}
        context: {c: {type: int16, default: -1}}
        intrinsics:
          f: {indices: [A: {default: -1}, B], require: index.B > 1 and len(srcs) < 1}""",
    "capitals": """
        flags: {IsPure: Pure.}
        roles: {TheAddress: Where.}
        types:
          TryFrom: {enum: [SubGroup, Error]}
          PackedBits: {fields: {LowBit: {offset: 0, width: 1}}}
        indices: {MemoryScope: {type: TryFrom}}
        facts: {OpCode: {type: uint8}, PerSource: {type: bool, of: source}}
        context: {FastMath: {type: bool}, IntoBits: {type: bool}}
        tables: {CanFold: {type: bool, rules: [then: true]}}
        intrinsics: {AccessChain: {indices: [MemoryScope]}, FOrd: {}, f_ord_: {}}""",
    "prose": f"""
        intrinsics:
          a: {{doc: "- {TWO_LINES}"}}
          b: {{doc: "12. {TWO_LINES}"}}
          c: {{doc: "\\e"}}""",
    "own_names": "interface: full\ntypes:\n"
    + "".join(f"  {name}: {{enum: [err, error, all]}}\n" for name in OWN_NAMES.split()),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a folder for each sample, so that one run of a compiler takes them all."""
    root = tmp_path_factory.mktemp("samples")
    samples = {path.stem: path for path in [SAMPLES / "everything.yaml", SAMPLES / "typed.yaml"]}
    for name, text in FEATURES.items():
        samples[name] = save(root / f"{name}.yaml", f"format: 1\nname: {name}\n{dedent(text)}\n")
    for name, path in samples.items():
        options = ("-I", DATABASES, "--target=rust,go", "--prefix=p")
        outcome = gen("generate", path, *options, "-o", root / name)
        assert outcome.status == 0, outcome.err
    return root


@pytest.fixture(params=["oldest", "newest"])
def lint_rust(request, folder, require, run, rust_environment):
    """The oldest Clippy is Debian's, and the newest is the first on the path."""
    program, environment = require("clippy-driver").path, rust_environment
    options = ["--edition=2021", "--emit=metadata", "-Dwarnings"]
    if request.param == "newest":
        oldest, program, environment = program, shutil.which("clippy-driver"), {}
        if os.path.samefile(oldest, program):
            pytest.skip("there is only one Rust")
        options += ["--check-cfg=cfg(feature, values())"]  # As Cargo does.

    def lint(text, *more):
        source = save(folder / "root.rs", text)
        assert run(program, *options, *more, source, cwd=folder, env=environment).stderr == ""

    return lint


def test_rust_as_private_modules_that_are_not_used(folder, lint_rust):
    files = sorted(folder.glob("*/*.rs"))
    assert len(files) > len(FEATURES)
    modules = "".join(f'#[path = "{file}"] mod {file.parent.name};\n' for file in files)
    lint_rust(modules + "fn main() {}\n")


def test_rust_included_in_a_crate_root(lint_rust):
    included = 'include!("typed/p_intrinsics.rs");\n'
    lint_rust(included + "fn main() {}\n")
    strict = "//! A crate.\n#![no_std]\n#![forbid(unsafe_code)]\n#![warn(missing_docs)]\n"
    lint_rust(strict + included, "--crate-type=lib")


def test_go(folder, require, go_environment):
    save(folder / "go.mod", "module samples\n\ngo 1.19\n")
    assert require("gofmt")("-d", folder).stdout == ""
    require("go")("vet", "./...", cwd=folder, env=go_environment)
