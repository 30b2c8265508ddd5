"""Every diagnostic has a tiny file in diagnostics/, which ends with all that it must print.

A line `#> TEXT` is an expected diagnostic. A line `#! MAX_X=N` lowers a limit, so that the file can
stay tiny, and any other `#!` line is the command to run instead of `check`.
UPDATE_EXPECTED=1 rewrites the `#>` lines; read the difference before committing it.
"""

import ast
import os
import re
import sys
import traceback
from pathlib import Path

import pytest
from generator_support import DIAGNOSTIC, HERE, refuse, write

import intrinsic_gen
from intrinsic_gen import cli
from intrinsic_gen.expr.evaluation import Failure
from intrinsic_gen.reading.diagnostics import Mistake

CASES = sorted((HERE / "diagnostics").glob("*.yaml"))
PACKAGE = Path(intrinsic_gen.__file__).parent
# Calls that make a diagnostic, or choose the words of one.
MAKERS = {"Mistake", "Failure", "mistake", "failure", "_failure_in", "lacks", "unexpected"}
MAKERS |= {"unknown", "defined_twice", "_always_there", "Hole", "warn"}


def run_case(path, capsys):
    command = ["check"]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(path.parent)
        for setting in re.findall(r"^#! (.*)", path.read_text("latin-1"), re.MULTILINE):
            name, _, value = setting.partition("=")
            command = command if value else setting.split()
            for module_name, module in list(sys.modules.items()):
                if module_name.startswith("intrinsic_gen") and hasattr(module, name):
                    patch.setattr(module, name, int(value))
        status = cli.run([*command, path.name])
    lines = capsys.readouterr().err.splitlines()
    headings = [line for line in lines if not re.match(r" *\d* \| ", line)]
    return status, [line.removeprefix(f"{path.name}:").strip() for line in headings]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case_prints_exactly_what_it_says(path, capsys):
    status, printed = run_case(path, capsys)
    if os.environ.get("UPDATE_EXPECTED"):
        text = re.sub(rb"(?m)^#> .*\n", b"", path.read_bytes())
        path.write_bytes(text + "".join(f"#> {line}\n" for line in printed).encode())
    expected = re.findall(r"^#> (.*)", path.read_bytes().decode(errors="replace"), re.MULTILINE)
    assert expected
    assert printed == expected
    assert status == any("error: " in line for line in expected)


def diagnostic_sites():
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in MAKERS:
                yield str(path), node.lineno


def test_no_diagnostic_lacks_a_case(capsys, monkeypatch):
    reached = set()
    for kind in (Mistake, Failure):

        def spy(self, *arguments, initialise=kind.__init__, **options):
            stack = traceback.walk_stack(sys._getframe())
            reached.update((frame.f_code.co_filename, line) for frame, line in stack)
            initialise(self, *arguments, **options)

        monkeypatch.setattr(kind, "__init__", spy)
    for path in CASES:
        run_case(path, capsys)
    # The other commands read more than definitions, and have tests of their own.
    front_end = {path for path, _ in reached} | {str(path) for path in PACKAGE.glob("*.py")}
    sites = [site for site in diagnostic_sites() if site[0] in front_end]
    assert len(sites) > 100
    assert [site for site in sites if site not in reached] == []


def listed_outcomes():
    rows = (HERE / "definitions" / "expected.tsv").read_text().splitlines()
    return [pytest.param(*row.split("\t"), id=row.split(".")[0]) for row in rows]


@pytest.mark.parametrize(("name", "outcome", "line", "pattern"), listed_outcomes())
def test_mistaken_and_oddly_saved_files(name, outcome, line, pattern, capsys):
    status = cli.run(["check", str(HERE / "definitions" / name)])
    found = DIAGNOSTIC.findall(capsys.readouterr().err)
    if outcome == "ok":
        assert (status, found) == (0, [])
        return
    assert status == 1
    assert [severity for *_, severity, _ in found].count("error") == 1
    assert line == "-" or line in [number for _, number, *_ in found]
    assert any(re.search(pattern, message) for *_, message in found)


def test_caret_stands_under_the_fault_after_wide_characters(tmp_path):
    path = write(tmp_path, "t.yaml", "name: t\nintrinsics: {op: {doc: 待つ, dest: two}}\n")
    heading, source, caret = refuse(path).splitlines()
    assert heading.startswith(f"{path}:2:34: error: ")
    assert source == "    2 | intrinsics: {op: {doc: 待つ, dest: two}}"
    assert caret == "      | " + " " * 35 + "^"


@pytest.mark.parametrize("text", ['"\\e[2J\\e]0;x\\a"', "\x1b[2J", '"\\x9b2J \u202e"', '"a\\nb"'])
def test_control_characters_never_reach_the_terminal(tmp_path, text):
    shown = refuse(write(tmp_path, "t\x1b.yaml", f"name: t\nflags: {{{text}: x}}\n"))
    assert len(shown.splitlines()) == 3
    assert shown.replace("\n", "").isprintable()


def test_a_hole_that_hits_hundreds_is_one_error(tmp_path):
    entries = "".join(f"  op{n}: {{facts: {{cost: {n}}}}}\n" for n in range(300))
    text = (
        "name: t\nfacts: {cost: {type: uint16}}\n"
        "tables: {cheap: {type: bool, rules: [{when: facts.cost > 999, then: false}]}}\n"
    )
    shown = refuse(write(tmp_path, "t.yaml", f"{text}intrinsics:\n{entries}"))
    assert shown.count("error:") == 1
    assert "table 'cheap' has no answer for 300 intrinsics" in shown
    assert "facts.cost = 0" in shown


@pytest.mark.parametrize(
    "path",
    [HERE / "everything.yaml", *sorted((HERE / "definitions").glob("ok_*.yaml"))],
    ids=lambda path: path.stem,
)
def test_what_is_accepted_compiles_as_c(path, tmp_path, require):
    assert cli.run(["generate", str(path), "--target", "c", "-o", str(tmp_path)]) == 0
    strict = ("-std=c11", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only")
    require("cc")(*strict, *tmp_path.glob("*.c"))
