"""`any` and `all` over `intrinsics` mean what they do in Python, and cost linear time."""

import json
import random
from types import SimpleNamespace

import pytest
from generator_support import answer, load, write

from intrinsic_gen.expr import quantifiers

FACTS = {"a": {"type": "uint16"}, "b": {"type": "uint16"}, "rel": {"type": "intrinsic"}}
JOINED = [
    "any(i.facts.a == facts.b for i in intrinsics)",
    "any(facts.a + 9 < i.facts.b for i in intrinsics)",
    "any(i.flags.F and i.facts.a + 1 <= facts.b for i in intrinsics)",
    "all(i.facts.a != facts.b or not i.flags.F for i in intrinsics)",
    "all(i.facts.a >= facts.a for i in intrinsics if i.flags.F)",
    "all(i.facts.a - 9 <= facts.b for i in intrinsics)",
    "any(i == facts.rel and i.flags.F for i in intrinsics)",
    "any(i.facts.rel == facts.rel and i.facts.a != facts.a for i in intrinsics)",
]
OTHERS = [
    "any(i.facts.a & facts.b == 2 for i in intrinsics)",
    "any(i.facts.rel.flags.F and i.facts.rel.facts.a == facts.a for i in intrinsics)",
    "any(i.facts.a == facts.a and j.facts.a == i.facts.b for i in intrinsics for j in intrinsics)",
    "all(any(j.facts.a == i.facts.b for j in intrinsics) for i in intrinsics "
    "if i.facts.a < facts.a)",
]


class Plain:
    """An intrinsic as Python's own `any` and `all` can read it."""

    def __init__(self, rng, count):
        self.flags = SimpleNamespace(F=rng.random() < 0.3)
        self.facts = SimpleNamespace(a=rng.randrange(count), b=rng.randrange(count))


def make(count, expression, tmp_path):
    rng = random.Random(expression)
    ops = {f"op{n}": Plain(rng, count) for n in range(count)}
    entries = {}
    for name, op in ops.items():
        other = f"op{rng.randrange(count)}"
        entries[name] = {"flags": ["F"] * op.flags.F, "facts": vars(op.facts) | {"rel": other}}
        op.facts.rel = ops[other]
    tables = {"t": {"type": "bool", "rules": [{"then": expression}]}}
    text = {"name": "t", "flags": {"F": ""}, "facts": FACTS, "tables": tables}
    return ops, write(tmp_path, "t.yaml", json.dumps(text | {"intrinsics": entries}))


@pytest.mark.parametrize("expression", JOINED + OTHERS)
def test_it_means_what_python_means(expression, tmp_path):
    ops, path = make(25, expression, tmp_path)
    expected = {
        name: eval(expression, {"intrinsics": list(ops.values()), **vars(op)})
        for name, op in ops.items()
    }
    assert {name: answer(op, "t") == "true" for name, op in load(path).items()} == expected
    assert set(expected.values()) == {True, False}


@pytest.mark.parametrize("expression", JOINED)
def test_each_intrinsic_looks_at_few_others(expression, tmp_path, monkeypatch):
    cases, visit = [], quantifiers._Loop._case
    monkeypatch.setattr(
        quantifiers._Loop, "_case", lambda *arguments: cases.append(1) or visit(*arguments)
    )
    load(make(400, expression, tmp_path)[1])
    assert 0 < len(cases) < 3 * 400
