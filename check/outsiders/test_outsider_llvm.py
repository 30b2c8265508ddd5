"""LLVM 14 judges its own generic intrinsics as our language says them."""

import json
import re
from pathlib import Path
from random import Random

import llvm_calls
import llvm_definitions
import pytest

pytestmark = pytest.mark.slow

NONE = "-"


@pytest.fixture(scope="module")
def records(require):
    include = require("llvm-config-14")("--includedir").stdout.strip()
    dump = require("llvm-tblgen-14")(
        "--dump-json", f"-I{include}", f"{include}/llvm/IR/Intrinsics.td"
    )
    return json.loads(dump.stdout)


@pytest.fixture(scope="module")
def ours(records, binding_of):
    return binding_of(llvm_definitions.database(records))


@pytest.fixture(scope="module")
def ask_llvm(require, run, tmp_path_factory):
    program = tmp_path_factory.mktemp("llvm") / "judge"
    flags = require("llvm-config-14")("--cxxflags", "--ldflags", "--libs").stdout.split()
    require("g++")(Path(__file__).with_name("llvm_judge.cpp"), *flags, "-std=c++17", "-o", program)

    def ask(questions, *options):
        answers = run(program, *options, input="".join(f"{each}\n" for each in questions)).stdout
        return dict(zip(questions, answers.splitlines(), strict=True))

    return ask


@pytest.fixture(scope="module")
def right_calls(records):
    random = Random(1)
    return [
        llvm_calls.right_call(random, name, record, records)
        for name, record in llvm_definitions.generic_intrinsics(records).items()
        for _ in range(4)
    ]


@pytest.fixture(scope="module")
def verdicts(right_calls, ask_llvm):
    random = Random(2)
    others = [other for call in right_calls for other in llvm_calls.near_misses(random, call)]
    return ask_llvm([call for call in dict.fromkeys(right_calls + others) if call.can_be_written()])


def refused(answers):
    return {str(question).split()[0] for question, answer in answers.items() if answer == NONE}


def our_call(ours, call):
    def operand(type_):
        value_class = ours.Class[type_.value_class.upper()]
        return ours.Operand(type_.components, type_.bit_size, value_class=value_class)

    srcs, dests = ([operand(each) for each in side] for side in (call.srcs, call.dests))
    return ours.Call(ours.lookup_spelling(call.name), srcs, dests)


def test_every_generic_intrinsic_is_said_and_tried_both_ways(ours, right_calls, verdicts):
    names = {op.spelling for op in ours.Op}
    assert len(names) == 363
    assert [str(call) for call in right_calls if verdicts[call] == NONE] == []
    assert {call.name for call in right_calls} == names
    take_anything = {"llvm.coro.suspend.retcon", "llvm.experimental.deoptimize"}
    assert refused(verdicts) == names - take_anything


def test_the_validator_agrees_with_the_signature_matcher(ours, verdicts):
    disputed = [
        call
        for call, verdict in verdicts.items()
        if (verdict == NONE) != bool(our_call(ours, call).validate())
    ]
    assert [str(call) for call in disputed] == []


def test_an_inferred_result_is_the_one_that_llvm_accepts(ours, verdicts):
    calls = (our_call(ours, call) for call, verdict in verdicts.items() if verdict != NONE)
    pairs = [(call.infer_dest(n), dest) for call in calls for n, dest in enumerate(call.dests)]
    inferred = [(guess, dest) for guess, dest in pairs if guess]
    assert len(inferred) > len(pairs) / 2
    assert [(guess, dest) for guess, dest in inferred if guess != dest] == []


def test_look_up_by_prefix_agrees_on_mangled_names(ours, verdicts, ask_llvm):
    def find(name):
        op, length = ours.lookup_prefix(name) or (None, 0)
        is_meant = op and (length == len(name) or (op.facts.overloaded and name[length] == "."))
        return op.spelling if is_meant else NONE

    names = {name for name in verdicts.values() if name != NONE}
    for name in (op.spelling for op in ours.Op):
        names |= {name, f"{name}.i32"}
        # If a misspelt name starts with another intrinsic's, LLVM may or may not fall back on that.
        if find(name.rpartition(".")[0]) == NONE:
            names |= {f"{name}x", f"{name}_x", name[:-1]}
    theirs = ask_llvm(sorted(names))
    assert {name: find(name) for name in names} == theirs


def test_what_our_operands_cannot_tell_apart(right_calls, ask_llvm):
    """Counts the intrinsics for which LLVM minds a change to a right call that we cannot see."""

    def with_one_operand(change):
        calls = (other for call in right_calls for other in call.with_each(change))
        return ask_llvm(list(dict.fromkeys(calls)))

    def scalable(old):
        text = str(old).replace("<", "<vscale x ")
        return [old._replace(element=text, components=1)]

    def vector_of_one(old):
        is_scalar = old in llvm_calls.ELEMENTS
        return [old._replace(element=f"<1 x {old.element}>") if is_scalar else old]

    to_i3 = {re.sub(r"ptr (addrspace\(\d\))", r"i3 \1*", str(call)) for call in right_calls}
    counts = {
        "what a typed pointer points to": len(refused(ask_llvm(sorted(to_i3), "typed"))),
        "whether a vector is scalable": len(refused(with_one_operand(scalable))),
        "a scalar or a vector of one": len(refused(with_one_operand(vector_of_one))),
    }
    assert counts == {
        "what a typed pointer points to": 108,
        "whether a vector is scalable": 145,
        "a scalar or a vector of one": 287,
    }
