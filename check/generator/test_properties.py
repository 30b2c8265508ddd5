"""Seeded random tests: specialising keeps a rule's meaning, and no file causes a traceback."""

import json
import os
import random
import re

import pytest
import yaml
from generator_support import DIAGNOSTIC, HERE, load, write
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from random_database import ARITHMETIC, COMPARISONS, SHIFTS, RandomDatabase, index_words, signed

from intrinsic_gen import cli
from intrinsic_gen.model import residual
from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve
from intrinsic_gen.targets import render

SEEDS = st.integers(0, 2**32)


def examples(count):
    """EXAMPLES_TIMES=100 makes a longer hunt of it."""
    return settings(
        max_examples=count * int(os.environ.get("EXAMPLES_TIMES", 1)),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def evaluate(node, call, loops=()):
    """Gives a residual's value for a call, as residual.py describes it."""

    def value(child):
        return evaluate(child, call, loops)

    match node:
        case residual.Const():
            return node.value
        case residual.IndexValue():
            low, high, *_ = [*list(index_words(call))[node.slot :], 0]
            return {"BASE": signed(low, 32), "ACCESS": low, "WIDE": high << 32 | low}[
                node.index.name
            ]
        case residual.FieldValue(field=field):
            bits = (value(node.packed) >> field.offset) % 2**field.width
            return signed(bits, field.width) if field.type.signed else bits
        case residual.ContextValue():
            return getattr(call, node.context.name)
        case residual.OperandRef():
            return dict(loops)[node.name] if node.position is None else node.position
        case residual.OperandValue(what=what):
            operand = getattr(call, node.operand.side + "s")[value(node.operand)]
            if what == "present":
                return operand.components > 0
            return getattr(operand, getattr(what, "name", what))
        case residual.Unary():
            operand = int(value(node.operand))
            return {"not": not operand, "-": signed(-operand), "~": ~operand}[node.operator]
        case residual.Binary():
            operate = (ARITHMETIC | SHIFTS | COMPARISONS)[node.operator]
            return signed(operate(value(node.left), value(node.right)))
        case residual.Logical():
            return (all if node.operator == "and" else any)(map(value, node.operands))
        case residual.Choice():
            return value(node.then if value(node.condition) else node.otherwise)
        case residual.OneOf():
            return value(node.value) in map(value, node.choices)
        case residual.HasBits():
            return value(node.value) & node.mask.value == node.mask.value
    assert node.variable.name not in dict(loops)
    positions = range(node.start, len(getattr(call, node.variable.side + "s")))
    cases = (evaluate(node.body, call, (*loops, (node.variable.name, n))) for n in positions)
    return (all if node.operator == "all" else any)(cases)


@examples(40)
@given(SEEDS)
def test_a_specialised_answer_equals_the_plain_one(tmp_path, seed):
    database = RandomDatabase(random.Random(seed), intrinsics=10, tables=8)
    ops = load(write(tmp_path, "t.yaml", database.text))
    for call in map(database.call, database.names * 3):
        for table, plain in database.plain.items():
            specialised = ops[call.name].answers[table].value
            assert evaluate(specialised, call) == plain(call), (call.name, table)


def c_array(type_, items):
    return f"(const {type_}[]){{{', '.join(items) or '0'}}}"


def c_call(call):
    def numbers(*values):
        return c_array("int64_t", (f"(int64_t){value % 2**64}u" for value in values))

    def operands(side):
        items = [f"{{{o.components}, {o.bit_size}, 1, {numbers(o.known)}}}" for o in side]
        return c_array("t_operand", items or ["{0}"])

    words = [f"{word}u" for word in index_words(call)]
    return (
        f"{{.op = T_OP_{call.name.upper()}, .width = {call.width},"
        f" .srcs = {operands(call.srcs)}, .num_srcs = {len(call.srcs)},"
        f" .dests = {operands(call.dests)}, .num_dests = {len(call.dests)},"
        f" .indices = {c_array('uint32_t', words)}, .num_indices = {len(words)},"
        f" .context = {numbers(call.m, call.n)}, .num_context = 2}},\n"
    )


def c_program(calls, tables):
    queries = "".join(f'printf("%lld\\n", (long long)t_call_{name}(&calls[n]));' for name in tables)
    return (
        '#include "t_intrinsics.c"\n#include <stdio.h>\n'
        f"static const t_call calls[] = {{{''.join(map(c_call, calls))}}};\n"
        f"int main(void) {{ for (int n = 0; n < {len(calls)}; n++) {{ {queries} }} }}\n"
    )


@pytest.mark.slow
@examples(3)
@given(SEEDS)
def test_a_compiled_answer_equals_the_plain_one(tmp_path, require, run, seed):
    database = RandomDatabase(random.Random(seed), intrinsics=10, tables=20)
    root = write(tmp_path, "t.yaml", database.text)
    assert cli.run(["generate", str(root), "--target", "c", "-o", str(tmp_path)]) == 0
    calls = [database.call(name) for name in database.names * 10]
    write(tmp_path, "main.c", c_program(calls, database.plain))
    # -ftrapv turns signed overflow, which the language defines and C does not, into a crash.
    require("cc")("-std=c11", "-ftrapv", "main.c", "-o", "main", cwd=tmp_path)
    compiled = [int(line) for line in run(tmp_path / "main").stdout.split()]
    assert compiled == [plain(call) for call in calls for plain in database.plain.values()]


SAMPLES = [HERE / name for name in ("toy.yaml", "everything.yaml", "typed.yaml")]
PIECES = [
    *"[]{}(),:.-#&*!|>'\"\\%@`?\t\n\r\0\x85\xa0\u2028é",
    *("<<", "...", "---", "&a ", "*a", "  ", "0x", "-1", "99999999999999999999", "1e9", "None"),
    *(" and ", " not ", " in ", " if ", " for ", "lambda", "has(", "any(", "dest", "srcs", "''"),
]


def assert_judged(path):
    """A file is accepted and can be rendered, or refused with a diagnostic."""
    report = Report()
    resolved = resolve([str(path)], [str(HERE)], report)
    errors = [found for found in DIAGNOSTIC.findall(report.render()) if found[3] == "error"]
    assert bool(errors) == (resolved is None)
    if resolved:
        assert all(map(json.loads, render("json", resolved.database).values()))


def test_the_samples_are_sound():
    assert all(map(load, SAMPLES))


@examples(250)
@given(st.sampled_from(SAMPLES), SEEDS)
def test_mangled_text_never_gives_a_traceback(tmp_path, sample, seed):
    chance, tokens = random.Random(seed), re.findall(r"\w+|\W", sample.read_text())
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = chance.randrange(len(tokens))
        piece = chance.choice(chance.choice([PIECES, tokens, [""]]))
        tokens[start : start + chance.choice([0, 1, 1, 3])] = [piece]
    (tmp_path / "t.yaml").write_bytes("".join(tokens).encode())
    assert_judged(tmp_path / "t.yaml")


def slots(tree):
    """Yields every container and key below a node."""
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if not isinstance(tree[key], str):
            yield from slots(tree[key])


@examples(250)
@given(st.sampled_from(SAMPLES), SEEDS)
def test_a_mangled_tree_never_gives_a_traceback(tmp_path, sample, seed):
    """Valid YAML gets further: any value in any place, and any word in any expression."""
    chance, text = random.Random(seed), sample.read_text()
    tree, words = yaml.load(text, yaml.CBaseLoader), re.findall(r"[\w.]+", text) + PIECES
    for _ in range(chance.choice([1, 1, 2, 4])):
        (parent, key), (other, other_key) = chance.choices(list(slots(tree)), k=2)
        value = parent.pop(key) if chance.random() < 0.15 else None
        if value is None and isinstance(parent[key], str) and chance.random() < 0.7:
            tokens = re.findall(r"[\w.]+|\W", parent[key]) or [""]
            tokens[chance.randrange(len(tokens))] = chance.choice(words)
            parent[key] = "".join(tokens)
        elif value is None:
            parent[key] = json.loads(json.dumps(chance.choice([other[other_key], "", [], {}])))
        elif isinstance(parent, dict) and chance.random() < 0.5:
            parent[str(other_key)] = value
    (tmp_path / "t.yaml").write_text(json.dumps(tree, indent=1))
    assert_judged(tmp_path / "t.yaml")
