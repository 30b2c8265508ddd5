"""examples/wasm, judged by wabt: its assembler on what is valid and on the bytes, and its
interpreter on what the optimised programs compute."""

import re
import runpy
from random import Random

import pytest
import wasm_judge
from in_process import generate
from wasm_judge import Function
from wasm_programs import Programs, call, with_other_immediates, with_other_operands

STACK_INSTRUCTIONS = {"drop", "select", "local.get", "local.set", "local.tee"}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def wabt(require, tmp_path_factory):
    return wasm_judge.Wabt(require, tmp_path_factory.mktemp("wabt"))


@pytest.fixture(scope="module")
def instructions(wabt, require_file):
    listed = list(wasm_judge.instructions(require_file("/usr/include/wabt/opcode.def").read_text()))
    # wabt's table gives the unary operations on floats two operands; its validator knows better.
    valid = set(wabt.accepted([call(each) for each in listed]))
    return [
        each if call(each) in valid else each._replace(params=each.params[1:]) for each in listed
    ]


def joined(functions):
    return "".join(map(str, functions))


def bytes_in(output):
    functions = output.split("(func")[1:]
    return [bytes.fromhex("".join(re.findall(r";;(.*)", each))) for each in functions]


def accepted(optimise, functions):
    done = optimise(joined(functions), status=1)
    refused = wasm_judge.functions_at(re.findall(r"^line (\d+):", done.stderr, re.M), functions)
    return [each for each in functions if each not in refused], done.stdout


def test_no_instruction_is_missing(instructions, source_dir, tmp_path):
    binding = generate(source_dir / "examples/wasm/defs/wasm.yaml", "python", tmp_path)
    ours = {op.spelling for op in runpy.run_path(binding)["Op"]}
    assert ours == {each.name for each in instructions} | STACK_INSTRUCTIONS


@pytest.mark.parametrize("vary", [with_other_operands, with_other_immediates])
def test_validity_and_bytes(optimise, wabt, instructions, vary):
    plain = [call(each) for each in instructions]
    functions = list(dict.fromkeys(plain + [each for one in instructions for each in vary(one)]))
    (ours, output), theirs = accepted(optimise, functions), wabt.accepted(functions)
    assert sorted(set(ours) ^ set(theirs)) == []
    assert set(plain) <= set(theirs)
    assert bytes_in(output) == list(wabt.bodies(joined(theirs)))
    assert bytes_in(output) == list(wabt.bodies(output))


def test_the_stack_instructions(optimise, wabt):
    functions = []
    for a in wasm_judge.TYPES:
        for b in wasm_judge.TYPES:
            gets = ("local.get 0", "local.get 1", "local.get 2")
            functions += [
                Function((a, b, "i32"), (a,), (*gets, "select")),
                Function((a, a, b), (a,), (*gets, "select")),
                Function((a,), (), ("local.get 0", "local.set 1"), (b,)),
                Function((a,), (a,), ("local.get 0", "local.tee 1"), (b,)),
                Function((a, b), (a,), (*gets[:2], "drop")),
                Function((a, b), (a,), (gets[2],)),
            ]
    assert accepted(optimise, functions)[0] == wabt.accepted(functions)


@pytest.mark.parametrize(
    "kind",
    [Programs.both_ways_round, Programs.unused, Programs.twice_around_another, Programs.at_random],
)
def test_optimised_programs_compute_the_same(optimise, wabt, instructions, kind):
    functions = list(kind(Programs(Random(1), instructions)))
    before = joined(functions)
    after = optimise(before).stdout
    outcomes = wabt.outcomes(before)
    assert len(outcomes) == len(functions)
    assert sum("error" in each for each in outcomes) < len(outcomes) / 2
    assert wabt.outcomes(after) == outcomes
    assert bytes_in(after) == list(wabt.bodies(after))
    assert sum(map(len, bytes_in(after))) < sum(map(len, wabt.bodies(before)))
