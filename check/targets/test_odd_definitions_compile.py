"""What the generator's own tests accept, however oddly written, compiles in every language."""

import sys
from pathlib import Path

import pytest

from intrinsic_gen import cli

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parent.parent / "generator"
ACCEPTED = [SAMPLES / "everything.yaml", *sorted(SAMPLES.glob("definitions/ok_*.yaml"))]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds a folder for each sample, so that one run of a compiler takes them all."""
    root = tmp_path_factory.mktemp("accepted")
    for path in ACCEPTED:
        options = ["--target", "cpp,python,rust,go", "--prefix", path.stem]
        assert cli.run(["generate", str(path), *options, "-o", str(root / path.stem)]) == 0
    return root


def for_each_sample(pattern):
    return "".join(pattern.format(path.stem) + "\n" for path in ACCEPTED)


def test_cpp(folder, require):
    (folder / "all.cpp").write_text(for_each_sample('#include "{0}/{0}_intrinsics.hpp"'))
    strict = ("-std=c++17", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only")
    require("g++")(*strict, "all.cpp", cwd=folder)


def test_python(folder, run):
    (folder / "all.py").write_text(for_each_sample("import {0}.{0}_intrinsics"))
    run(sys.executable, "-Werror", folder / "all.py")


def test_rust(folder, require, rust_environment):
    modules = for_each_sample('#[path = "{0}/{0}_intrinsics.rs"] pub mod {0};')
    (folder / "all.rs").write_text(modules)
    lint = ("--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "all.rs")
    require("clippy-driver")(*lint, cwd=folder, env=rust_environment)


def test_go(folder, require, go_environment):
    (folder / "go.mod").write_text("module accepted\n\ngo 1.19\n")
    files = sorted(folder.glob("*/*.go"))
    assert require("gofmt")("-d", *files).stdout == ""
    for file in files:  # By name, as Go would take the C files beside it for cgo's.
        require("go")("vet", file, cwd=folder, env=go_environment)
