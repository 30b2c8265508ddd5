"""One seeded set of calls gets the same answers and diagnostics from all five languages.

A driver for each language is made from `drivers/`, and uses every query of the database by its
typed name. driver.py.j2 is the one to follow. Each binding is also held to its language's linter.
"""

import os
import sys
from importlib import import_module
from pathlib import Path

import pytest
from random_calls import Calls, wrap
from random_texts import Texts

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render
from intrinsic_gen.targets.common.binding import Binding

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
DATABASES = {
    "nir": HERE.parent.parent / "defs/nir.yaml",
    "toy": HERE.parent / "generator/toy.yaml",
    "typed": HERE.parent / "generator/typed.yaml",
    **{path.stem: path for path in sorted(HERE.glob("databases/*.yaml"))},
}
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")


class Project:
    """A folder with one database's targets, its calls, and what C says of them."""

    def __init__(self, name, folder, require, run):
        self.folder, self.require, self.run = folder, require, run
        self.database = resolve([str(DATABASES[name])], [], Report()).database
        self.database.prefix = "p"
        self.calls = Calls(self.database, seed=1).text(4000) + Texts(self.database, seed=1).text(
            3000
        )
        self.prepare("c", "c")
        self.tool("gcc", "-std=c11", *STRICT, *SANITIZE, "-c", "p_intrinsics.c")
        self.tool("gcc", "-std=c11", *SANITIZE, "driver.c", "p_intrinsics.o", "-o", "c")
        self.expected = self.answers(folder / "c")

    def prepare(self, target, suffix):
        binding = Binding(self.database)
        module = import_module(f"intrinsic_gen.targets.{target}")
        files = render(target, self.database)
        files[f"driver.{suffix}"] = binding.render(
            HERE / "drivers",
            f"driver.{suffix}.j2",
            ids=None if target == "c" else module.identifiers(binding),
            variants=sorted({v for family in self.database.families for v in family.variants}),
            conditions=[fact for fact in binding.facts if fact.type.kind == "condition"],
            plain_facts=[fact for fact in binding.facts if fact.type.kind != "condition"],
        )
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")

    def tool(self, program, *arguments, **options):
        return self.require(program)(*arguments, cwd=self.folder, **options)

    def answers(self, *command):
        return self.run(*command, input=self.calls, env={"PYTHONUTF8": 1}).stdout.splitlines()

    def assert_agrees(self, *command):
        for line, expected in zip(self.answers(*command), self.expected, strict=True):
            assert line == expected


@pytest.fixture(scope="module")
def projects(tmp_path_factory, require, run):
    made = {}

    def get(name):
        if name not in made:
            made[name] = Project(name, tmp_path_factory.mktemp(name), require, run)
        return made[name]

    return get


@pytest.fixture(params=DATABASES)
def project(request, projects):
    return projects(request.param)


def test_c_is_clean_under_clang(project):
    result = project.tool("clang", "-std=c11", *STRICT, "-fsyntax-only", "p_intrinsics.c")
    assert result.stderr == ""


def test_cpp(project):
    project.prepare("cpp", "cpp")
    project.tool(
        "clang++",
        "-std=c++17",
        *STRICT,
        "-fsyntax-only",
        "-x",
        "c++",
        "-include",
        "p_intrinsics.hpp",
        os.devnull,
    )
    project.tool("g++", "-std=gnu++17", *STRICT, "-Wno-unused", "-c", "driver.cpp")
    project.tool("g++", *SANITIZE, "driver.o", "p_intrinsics.o", "-o", "cpp")
    project.assert_agrees(project.folder / "cpp")


def test_python(project):
    project.prepare("python", "py")
    project.assert_agrees(sys.executable, project.folder / "driver.py")


def test_rust(project, rust_environment):
    project.prepare("rust", "rs")
    crate = '#![no_std]\n#![forbid(unsafe_code)]\ninclude!("p_intrinsics.rs");\n'
    (project.folder / "lib.rs").write_text(crate)
    lint = ("--edition=2021", "--crate-type=lib", "--emit=metadata", "-Dwarnings", "lib.rs")
    project.tool("clippy-driver", *lint, env=rust_environment)
    project.tool("rustc", "--edition=2021", "driver.rs", "-o", "rust")
    project.assert_agrees(project.folder / "rust")


def test_go(project, go_environment):
    project.prepare("go", "go")
    module = project.folder / "module"
    (module / "p").mkdir(parents=True)
    (module / "go.mod").write_text("module driver\n\ngo 1.19\n")
    (project.folder / "p_intrinsics.go").rename(module / "p/p_intrinsics.go")
    (project.folder / "driver.go").rename(module / "driver.go")
    assert project.tool("gofmt", "-d", module / "p").stdout == ""
    for arguments in (("vet", "./p"), ("build", "-o", "go")):
        project.require("go")(*arguments, cwd=module, env=go_environment)
    project.assert_agrees(module / "go")


def test_the_calls_reach_every_kind_of_fault_and_none(projects):
    lines = projects("edges").expected
    for wording in (
        "sources, but",
        "at least 1",
        "the call's width",
        ", like source",
        "8, 24 or",
        "must be at most 255",
        "has only the bits",
        "must be below (-1)",
        "(check ",
    ):
        assert any(wording in line for line in lines), wording
    starts = [not line.startswith(" ") for line in lines]
    assert sum(map(bool.__and__, starts, starts[1:])) > 500


def test_arithmetic_is_the_languages_own(projects):
    """Agreement could be five equal mistakes, so C is also held to Python's integers."""
    project = projects("edges")
    tables = [table.name for table in project.database.tables]
    calls = [line.split() for line in project.expected if line.startswith("arithmetic ")][1:]
    assert len(calls) > 500
    for _, *fields in calls:
        answers = dict(zip(tables, fields, strict=False))
        a, _, b, _, small = map(int, fields[len(tables) + 1 :][:5])
        expected = {
            "sum": a + b,
            "difference": a - b,
            "product": a * b,
            "quotient": a // b if b else 0,
            "remainder": a % b if b else 0,
            "left": a << b if 0 <= b < 64 else 0,
            "right": a >> small if 0 <= small < 64 else 0,
            "mixed": -a ^ ~b & 0xFFFFFFFFFF | 6,
        }
        assert {name: int(answers[name]) for name in expected} == {
            name: wrap(value) for name, value in expected.items()
        }
