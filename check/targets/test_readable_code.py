"""Users review and debug generated code, so it is wrapped, and says what each part is for."""

import ast
import re
from pathlib import Path

import pytest
from in_process import SHIPPED, gen

from intrinsic_gen.targets.common import layout

SUFFIXES = ["c", "h", "hpp", "py", "rs", "go"]


def generated(definitions, folder):
    assert gen("generate", definitions, "--target", "cpp,python,rust,go", "-o", folder).status == 0
    return {path.suffix[1:]: path.read_text() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return generated(SHIPPED, tmp_path_factory.mktemp("shipped"))


@pytest.fixture(scope="module")
def edges(tmp_path_factory):
    return generated(Path(__file__).parent / "databases/edges.yaml", tmp_path_factory.mktemp("e"))


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    return generated(
        Path(__file__).parents[1] / "generator/typed.yaml", tmp_path_factory.mktemp("t")
    )


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_only_a_long_name_makes_a_long_line(suffix, shipped, edges, typed):
    lines = (shipped[suffix] + edges[suffix] + typed[suffix]).splitlines()
    assert [line for line in lines if len(line) > 100 and not re.search(r"\w{40}", line)] == []
    assert max(map(len, lines)) <= 130


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_nothing_is_named_by_a_number(suffix, edges):
    """No name in this database has a digit. Only the loops within one answer are counted."""
    code = re.sub(r'/\*.*?\*/|(?://|# )[^\n]*|"[^"]*"', "", edges[suffix], flags=re.S)
    numbered = set(re.findall(r"\b[A-Za-z_]\w*\d\b", code))
    allowed = re.compile(
        r"(?i)[iu]\d+|u?int\d+|PRI.\d+|RotateLeft64|block\d|a(ny|ll)_?in_?table\w+"
    )
    assert sorted(name for name in numbered if not allowed.fullmatch(name)) == []


@pytest.mark.parametrize(
    ("suffix", "table", "check"),
    [
        ("c", "evaluate_table_loops(", "holds_check_all_known_for_variadic("),
        ("py", "def _table_loops_for_variadic(", "def _holds_check_all_known_for_variadic("),
        ("rs", "fn evaluate_table_loops(", "fn require_check_all_known_for_variadic("),
        ("go", "func evaluateTableLoops(", "func failCheckAllKnownForVariadic("),
    ],
)
def test_functions_are_named_after_their_table_or_check(suffix, table, check, edges):
    assert table in edges[suffix]
    assert check in edges[suffix]


@pytest.mark.parametrize("suffix", ["c", "py", "rs", "go"])
def test_a_case_names_the_intrinsics_that_it_serves(suffix, edges):
    case = r"(/\*|#|// For) arithmetic\b[^\n]*\n(.*\n){0,2}.*wrapping_?[mM]ul\("
    assert re.search(case, edges[suffix])


@pytest.mark.parametrize("suffix", ["c", "hpp", "py", "rs", "go"])
def test_a_row_of_cells_names_the_opcode_that_it_starts_with(suffix, shipped):
    numbers = dict(re.findall(r"INTR_OP_(\w+) = (\d+),", shipped["h"]))
    labels = re.findall(r"(?:/\*|//|#) ([1-9]\d*): (\w+)(?: \*/)?$", shipped[suffix], flags=re.M)
    assert len(labels) > 1000
    assert all(name == "unused" or numbers[name.upper()] == number for number, name in labels)


def test_a_broken_string_keeps_its_value():
    text = "  two  spaces, a \\ and 'quotes' \"too\" # (" * 9
    wrapped = layout.wrap_lines(f"f({text!r}, 1)", layout.PYTHON)
    assert max(map(len, wrapped.splitlines())) <= 100
    assert ast.parse(wrapped).body[0].value.args[0].value == text


def test_a_broken_f_string_keeps_its_holes():
    wrapped = layout.wrap_lines(f'(f"{"sum {1 + 2} " * 20}")', layout.PYTHON)
    assert wrapped.count("\n") >= 2
    assert eval(wrapped) == "sum 3 " * 20


@pytest.mark.parametrize("mark", ["- item", "1. item", "# title", "+build x", "type: int"])
def test_a_broken_comment_starts_no_line_with_markup(mark):
    comment = f"/// words {'word ' * 18}{mark} and more"
    first, second = layout.wrap_lines(comment, layout.RUST).split("\n")
    assert first.endswith(" word")
    assert second == f"/// word {mark} and more"
