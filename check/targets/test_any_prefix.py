"""No prefix may turn one of the C interface's names into one of the source file's private ones."""

import re
from pathlib import Path

import pytest

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render


def identifiers(code):
    return set(re.findall(r"\b[A-Za-z]\w+", re.sub(r'/\*.*?\*/|"[^"\n]*"', "", code, flags=re.S)))


@pytest.mark.parametrize("path", ["databases/edges.yaml", "../generator/typed.yaml"])
def test_no_prefix_makes_a_public_name_of_a_private_one(path):
    database = resolve([str(Path(__file__).parent / path)], [], Report()).database

    def names(prefix):
        database.prefix = prefix
        header, source = map(identifiers, render("c", database).values())
        return header, source - header

    header, private = names("edges")
    endings = [name[len("edges") :] for name in header if name.lower().startswith("edges_")]
    risky = {name.removesuffix(end) for name in private for end in endings if name.endswith(end)}
    assert "evaluate" in risky
    # A private name that became a public one would be missing from the count.
    for prefix in risky:
        assert len(names(prefix)[1]) == len(private), prefix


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
