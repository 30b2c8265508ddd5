"""Tables bound to a host that numbers everything differently answer as the library does.

Its builders make each valid call again.
"""

import re
from collections import Counter
from functools import cache, partial
from pathlib import Path

import jinja2
import pytest
from foreign_calls import Calls
from foreign_host import NONE, ForeignHost
from in_process import SHIPPED

from intrinsic_gen.model.words import with_underscores
from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render
from intrinsic_gen.targets.host import render_host

pytestmark = pytest.mark.slow

HERE = Path(__file__).parent
DATABASES = {
    "numbers": HERE / "numbers.yaml",
    "edges": HERE.parent / "databases/edges.yaml",
    "typed": HERE.parent.parent / "generator/typed.yaml",
    "scalars": HERE / "scalars.yaml",
    "nir": SHIPPED,
}
STRICT = ("-Wall", "-Wextra", "-pedantic", "-Werror")
LEFT_OUT = {"lacks": "retired", "defaults": ("OTHER", "SPARE", "level", "widest", "fixed")}
SCALARS_LEFT_OUT = {"lacks": "Word", "defaults": ("SPARE", "features", "most")}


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


def builder_arguments(host, header, op):
    """Gives the C for each parameter that the header declares, in the terms of rebuild.c.j2."""
    named = [("blank", "blank")]
    for n, shape in enumerate(op.srcs):
        named.append((shape.name, f"srcs + {n}" if shape.repeated else f"srcs[{n}]"))
        named.append((f"num_{shape.name}", f"i->num_srcs > {n} ? i->num_srcs - {n} : 0"))
    for index, *_ in op.indices:
        read = f"host_index_{index.name.lower()}(i, {{}})".format
        if host.style == "words" and index.type.fields:
            read = f"i->values[16 * {index.number} + {{}}]".format
        elements = ", ".join(map(read, range(index.count or 1)))
        is_wide = host.style == "words" and index.type.kind == "bits"
        c_type = "uint64_t" if is_wide else host.c_type(index.type)
        named.append((index.name, f"({c_type}[]){{{elements}}}" if index.count else elements))
    named.append(("width", "i->width"))
    for n, shape in enumerate(op.dests):
        for key in ("type", "class", "components", "bit_size"):
            name = f"{shape.name}_{key}" if op.dests[1:] else key.replace("class", "value_class")
            array = key.replace("class", "kind")
            named.append((name, f"{array} + {n}" if shape.repeated else f"{array}[{n}]"))
        named.append((f"num_{shape.name}", f"i->num_dests - {n}"))
    named = [(with_underscores(name).lower().rstrip("_"), code) for name, code in named]
    (head,) = re.findall(rf"\*bound_build_{op.name.lower()}\((.*?)\);", header, re.DOTALL)
    for parameter in re.findall(r"(\w+)(?:\[\d+\])?(?:,|$)", head):
        pair = next(each for each in named if each[0] == parameter.rstrip("_"))
        named.remove(pair)
        yield pair[1]


def write_host(host, folder):
    (folder / "host.yaml").write_text(host.host_file())
    report = Report()
    with report:
        files = render_host(str(folder / "host.yaml"), host.database, report)
    assert report.render() == ""
    loader = jinja2.FileSystemLoader(HERE)
    templates = jinja2.Environment(loader=loader, trim_blocks=True, keep_trailing_newline=True)
    arguments = partial(builder_arguments, host, files["bound.h"])
    variables = {
        "host": host,
        "db": host.database,
        "snake": with_underscores,
        "arguments": arguments,
    }
    for name in ("foreign.h", "compare.c"):
        files[name] = templates.get_template(f"{name}.j2").render(variables)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def expected_of_host(host, type_, answer):
    if answer == "-" or (answer == "0" and type_ is host.database.classes):
        if type_.kind == "enum" and type_ not in host.types:
            return max(member.value for member in type_.members) + 1
        return {"source": -1, "intrinsic": -1, "enum": NONE}.get(type_.kind, 0)
    is_mask = type_.kind == "bits"
    return host.encode(type_, int(answer) & ~host.lacking_bits(type_) if is_mask else int(answer))


def subject_of(fault):
    """Gives the words by which the library's messages name what the host's message blames."""
    pattern = (
        r"check \w+(?=\)$)|^index [\w.[\]]+|\(\w+\)(?= must| is missing)|^the result|source|result"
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
        ("typed", "words", {}),
        ("typed", "members", {}),
        ("typed", "words", {"operands": "whole", "unbuilt": ["untyped"]}),
        ("typed", "members", {"operands": "elements", "lacks": "Int64"}),
        ("scalars", "words", {"operands": "scalar", "lacks": "retired"}),
        ("scalars", "words", {"operands": "whole"}),
        ("scalars", "members", {"operands": "whole", **SCALARS_LEFT_OUT}),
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

    calls = list(
        Calls(host).take(max(600, len(database.intrinsics) * (3 if name == "nir" else 60)))
    )
    text = "".join(" ".join(map(str, numbers)) + "\n" for _, numbers in calls)
    lines = run(tmp_path / "compare", input=text).stdout.splitlines()
    assert len(lines) == 5 * len(calls)
    answered, valid = 0, Counter()
    for n, (op, numbers) in enumerate(calls):
        faults, answers, fault, host_answers, unlike = lines[5 * n : 5 * n + 5]
        assert not unlike, (op.name, numbers)
        assert bool(fault) == bool(faults), (op.name, numbers, faults, fault)
        assert not fault or subject_of(fault) in faults, (faults, fault)
        assert "(check " not in fault or fault.split("(check ")[0] in faults
        for table, ours, theirs in zip(
            database.tables if answers else (), answers.split(), host_answers.split(), strict=True
        ):
            assert int(theirs) == expected_of_host(host, table.type, ours), (table.name, op.name)
        answered += bool(answers)
        valid[op.name] += not faults
    assert len(calls) / 2 < answered < len(calls)
    assert len(calls) / 10 < valid.total() < answered
    if database.is_typed:
        # An enum of whole types has no reference, and no vector of two.
        impossible = {"AccessChain", "gather", "untyped"} if "type" in host.keys else set()
        assert {name for name, count in valid.items() if not count} <= impossible
