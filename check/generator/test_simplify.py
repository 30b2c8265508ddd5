"""What is left of a rule is simplified for people, and still means the same."""

import random

import pytest
from generator_support import load, write
from random_database import RandomDatabase
from test_properties import evaluate

from intrinsic_gen.model.simplify import simplified
from intrinsic_gen.model.spelling import describe

DATABASE = """
name: t
types: {access: {bits: {a: 1, b: 2}}}
indices: {M: {type: access}, N: {type: int32}}
context: {p: {type: bool}, q: {type: bool}, k: {type: bool, of: source}}
intrinsics: {op: {srcs: [rest: {count: any}], indices: [M, N]}}
tables: {t: {type: TYPE, rules: [then: "RULE"]}}
"""


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("not (not 'a' in index.M and 'b' in index.M)", "'a' in index.M or 'b' not in index.M"),
        ("not (index.N < 3 or index.N in [5, 7])", "index.N >= 3 and index.N not in [5, 7]"),
        ("not any(not s.k for s in srcs)", "all(s.k for s in srcs)"),
        ("context.p or not context.p and context.q", "context.p or context.q"),
        ("(context.p or context.q) and context.p", "context.p"),
        ("index.N == 0 and index.N != 0 or context.p", "context.p"),
        (
            "1 if context.p else 2 if context.p or context.q else 3",
            "1 if context.p else 2 if context.q else 3",
        ),
    ],
)
def test_wording(rule, text, tmp_path):
    definitions = DATABASE.replace("RULE", rule).replace(
        "TYPE", "int32" if " if " in rule else "bool"
    )
    assert describe(load(write(tmp_path, "t.yaml", definitions))["op"].answers["t"].value) == text


def test_the_meaning_is_kept(tmp_path):
    changed = 0
    for seed in range(25):
        database = RandomDatabase(random.Random(seed), intrinsics=8, tables=8)
        ops = load(write(tmp_path, "t.yaml", database.text))
        for call in map(database.call, database.names * 3):
            for table, plain in database.plain.items():
                value = ops[call.name].answers[table].value
                changed += simplified(value) is not value
                assert evaluate(simplified(value), call) == plain(call), (seed, call.name, table)
    assert changed > 100
