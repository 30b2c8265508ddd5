"""Tables bound to a host that numbers everything differently answer as the library does."""

import re
from functools import cache
from pathlib import Path

import jinja2
import pytest
from foreign_host import ForeignHost
from in_process import SHIPPED

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render
from intrinsic_gen.targets.host import render_host

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
DATABASES = {
    "numbers": HERE / "numbers.yaml",
    "edges": HERE.parent / "databases/edges.yaml",
    "nir": SHIPPED,
}
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
LEFT_OUT = {"lacks": "retired", "defaults": ("OTHER", "SPARE", "level", "widest", "fixed")}


@pytest.fixture(scope="module")
def libraries(require, tmp_path_factory):
    """Gives a database, and a folder with its compiled library."""

    @cache
    def library(name):
        folder = tmp_path_factory.mktemp(name)
        database = resolve([str(DATABASES[name])], [], Report()).database
        database.prefix = "p"
        for file, text in render("c", database).items():
            (folder / file).write_text(text, encoding="utf-8")
        require("gcc")("-c", "p_intrinsics.c", cwd=folder)
        return database, folder

    return library


def write_host(host, folder):
    (folder / "host.yaml").write_text(host.host_file())
    report = Report()
    with report:
        files = render_host(str(folder / "host.yaml"), host.database, report)
    assert report.render() == ""
    for name in ("foreign.h", "compare.c"):
        template = jinja2.Template((HERE / f"{name}.j2").read_text(), trim_blocks=True)
        files[name] = template.render(host=host, db=host.database)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def expected_of_host(host, type_, answer):
    if answer == "-":
        if type_.kind == "enum" and type_ not in host.types:
            return max(member.value for member in type_.members) + 1
        return {"source": -1, "intrinsic": -1, "enum": -2}.get(type_.kind, 0)
    is_mask = type_.kind == "bits"
    return host.encode(type_, int(answer) & ~host.lacking_bits(type_) if is_mask else int(answer))


def subject_of(fault):
    """Gives the words by which the library's messages name what the host's message blames."""
    pattern = (
        r"check \w+(?=\)$)|^index [\w.]+|\(\w+\)(?= must| is missing)|^the result|source|result"
    )
    return max(re.findall(pattern, fault), key=len)


@pytest.mark.parametrize(
    ("name", "style", "options"),
    [
        ("numbers", "words", {}),
        ("numbers", "members", {}),
        ("numbers", "members", LEFT_OUT),
        ("edges", "words", {}),
        ("edges", "members", {}),
        ("nir", "words", {}),
    ],
)
def test_seeded_calls(libraries, require, run, tmp_path, name, style, options):
    database, library = libraries(name)
    host = ForeignHost(database, style, **options)
    write_host(host, tmp_path)
    checked = () if name == "nir" else ("-fsanitize=undefined", "-fno-sanitize-recover=all")
    require("gcc")("-std=c99", *STRICT, *checked, "-c", "bound.c", cwd=tmp_path)
    objects = ("bound.o", library / "p_intrinsics.o")
    require("gcc")(f"-I{library}", *checked, "compare.c", *objects, "-o", "compare", cwd=tmp_path)
    if name != "nir":
        for compiler, language in (("g++", "c++"), ("clang", "c")):
            require(compiler)("-x", language, *STRICT, "-fsyntax-only", "bound.c", cwd=tmp_path)

    calls = list(host.calls(3 * len(database.intrinsics) if name == "nir" else 600))
    text = "".join(" ".join(map(str, numbers)) + "\n" for _, numbers in calls)
    lines = run(tmp_path / "compare", input=text).stdout.splitlines()
    assert len(lines) == 4 * len(calls)
    answered = valid = 0
    for n, (op, numbers) in enumerate(calls):
        faults, answers, fault, host_answers = lines[4 * n : 4 * n + 4]
        assert bool(fault) == bool(faults), (numbers, faults, fault)
        assert not fault or subject_of(fault) in faults, (faults, fault)
        assert "(check " not in fault or fault.split("(check ")[0] in faults
        for table, ours, theirs in zip(
            database.tables if answers else (), answers.split(), host_answers.split(), strict=True
        ):
            assert int(theirs) == expected_of_host(host, table.type, ours), (table.name, op.name)
        answered, valid = answered + bool(answers), valid + (not faults)
    assert len(calls) / 2 < answered < len(calls)
    assert len(calls) / 10 < valid < answered
