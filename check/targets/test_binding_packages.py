"""Each package under bindings/ builds in its ecosystem's way, and its example runs."""

import os
import shutil
import sys
import zipfile

import pytest

from intrinsic_gen import __version__

pytestmark = pytest.mark.slow


@pytest.fixture
def bindings(source_dir, tmp_path):
    for folder in ("bindings", "defs", "generator"):
        shutil.copytree(source_dir / folder, tmp_path / folder, ignore=lambda *_: ["target"])
    return tmp_path / "bindings"


def assert_is_the_examples_output(text):
    answer, fault = text.splitlines()
    assert answer.lower() == "load_ssbo can be reordered: true"
    assert fault.startswith("load_ssbo: ")
    assert "ALIGN_MUL is 12" in fault


def test_cpp_header(bindings, build_dir, require, run, unsanitized):
    program, include = bindings / "example", f"-I{build_dir}/generated"
    library = build_dir / ".libs/libintrinsics.a"
    require("g++")("-std=c++17", include, bindings / "cpp/example.cpp", library, "-o", program)
    assert_is_the_examples_output(run(program).stdout)


def test_python_wheel(bindings, run):
    options = ("--no-build-isolation", "--no-deps", "--no-index", "-w", bindings)
    run(sys.executable, "-m", "pip", "wheel", *options, bindings / "python")
    wheel = bindings / f"intr_intrinsics-{__version__}-py3-none-any.whl"
    assert "intr_intrinsics/py.typed" in zipfile.ZipFile(wheel).namelist()
    result = run(sys.executable, "-S", bindings / "python/example.py", env={"PYTHONPATH": wheel})
    assert_is_the_examples_output(result.stdout)


def test_rust_crate(bindings, require, rust_environment):
    crate = bindings / "rust"
    assert f'version = "{__version__}"' in (crate / "Cargo.toml").read_text()
    require("rustfmt")("--check", "--edition=2021", *crate.rglob("*.rs"))
    options = {"cwd": crate, "env": {**rust_environment, "CARGO_HOME": bindings / "cargo"}}
    cargo = require("cargo")
    cargo("clippy", "--offline", "--all-targets", "--", "-Dwarnings", **options)
    assert_is_the_examples_output(cargo("run", "--offline", "--example=example", **options).stdout)


def test_go_module(bindings, require, go_environment):
    go = require("go")
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    options = {"cwd": bindings / "go", "env": {**go_environment, "PATH": path}}
    go("generate", **options)
    go("vet", "./...", **options)
    assert require("gofmt")("-d", bindings / "go").stdout == ""
    assert_is_the_examples_output(go("run", "./example", **options).stdout)
