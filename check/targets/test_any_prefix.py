"""No prefix may turn one of the C interface's names into one of the source file's private ones."""

import re
from pathlib import Path

import pytest

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render


def identifiers(code):
    return set(re.findall(r"\b[A-Za-z]\w+", re.sub(r'/\*.*?\*/|"[^"\n]*"', "", code, flags=re.S)))


def test_no_private_name_ends_like_a_public_one():
    database = resolve([str(Path(__file__).parent / "databases/edges.yaml")], [], Report()).database
    header, source = map(identifiers, render("c", database).values())
    public = {name for name in header if name.lower().startswith("edges_")}
    endings = tuple(name[len("edges") :] for name in public)
    assert len(endings) > 100
    assert sorted(name for name in source - header if name.endswith(endings)) == []


@pytest.mark.parametrize(
    ("definitions", "name"),
    [
        ("facts: {x: {type: bool}, column_x: {type: bool}}", "t_fact_column_x"),
        (
            "families: {f: {variants: {v: {}}, members: {}}, g: {variants: {V: {}}, members: {}}}",
            "T_VARIANT_V",
        ),
    ],
)
def test_names_that_are_equal_in_c_are_refused(intrinsic_gen, tmp_path, definitions, name):
    (tmp_path / "t.yaml").write_text(f"name: t\n{definitions}\n")
    assert name in intrinsic_gen("check", tmp_path / "t.yaml", status=1).stderr
