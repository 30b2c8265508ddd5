"""SPIR-V's grammar in our language. Khronos's own header judges the numbers and the names."""

import json
from pathlib import Path

import pytest
from in_process import gen
from spirv_definitions import Conversion

HEADERS = Path("/usr/include/spirv/unified1")

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def grammar(require_file):
    return json.loads(require_file(HEADERS / "spirv.core.grammar.json").read_text())


@pytest.fixture(scope="module")
def conversion(grammar):
    return Conversion(grammar)


@pytest.fixture(scope="module")
def ours(conversion, binding_of):
    return binding_of(conversion.database)


def test_what_remains_unsaid(ours, conversion):
    assert len(ours.Op) == 692
    assert {what: len(names) for what, names in conversion.unsaid.items()} == {
        "a string": 13,
        "a list of numbers": 9,
        "an optional enum": 7,
        "numbers that a member brings": 14,
    }
    assert len(set().union(*conversion.unsaid.values())) == 43


def test_generated_c_decodes_every_opcode_and_name(ours, grammar, require, run, tmp_path):
    assert gen("generate", ours.source, "--target", "c", "-o", tmp_path).status == 0
    names = [each["opname"] for each in grammar["instructions"]]
    (tmp_path / "names.def").write_text("".join(f"INSTRUCTION({name})\n" for name in names))
    sources = Path(__file__).with_name("spirv_judge.c"), "spirv_intrinsics.c"
    require("gcc")("-std=c11", "-I.", f"-I{HEADERS}", *sources, "-o", "judge", cwd=tmp_path)
    assert run(tmp_path / "judge").stdout == f"{len(names)} names, {len(ours.Op)} opcodes\n"


def test_names_keep_their_words(ours):
    for constant, name in {
        "NOP": "OpNop",
        "IN_BOUNDS_ACCESS_CHAIN": "OpInBoundsAccessChain",
        "F_ORD_LESS_THAN": "OpFOrdLessThan",
        "TRACE_RAY_KHR": "OpTraceRayKHR",
        "S_DOT_KHR": "OpSDot",
    }.items():
        assert ours.Op[constant].spelling == name


def test_immediates_keep_their_places_among_the_ids(ours, grammar):
    for instruction in grammar["instructions"]:
        op = ours.lookup_spelling(instruction["opname"])
        kinds = [each["kind"] for each in instruction.get("operands", [])]
        kinds = [kind for kind in kinds if kind != "IdResult"]
        sources = iter(op.srcs)
        found = [op.index_in_order(n) or next(sources).name for n in range(len(kinds))]
        assert [name.rpartition("_")[0] for name in found] == kinds


def test_an_instruction_needs_one_of_its_capabilities(ours, grammar):
    (kind,) = (each for each in grammar["operand_kinds"] if each["kind"] == "Capability")
    by_name = {each["enumerant"]: ours.Capability(each["value"]) for each in kind["enumerants"]}

    def is_available(op, declared):
        return ours.Call(op, context=ours.Context(declared=frozenset(declared))).tables.available

    for instruction in grammar["instructions"]:
        op = ours.lookup_spelling(instruction["opname"])
        needed = {by_name[name] for name in instruction.get("capabilities", [])}
        assert all(is_available(op, [each]) for each in needed), op
        assert is_available(op, set(by_name.values()) - needed) == (not needed), op


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("OpImageSampleExplicitLod Lod", 4),
        ("OpImageSampleExplicitLod Grad|ConstOffset|NonPrivateTexel", 6),
        ("OpImageFetch None", 3),
        ("OpExecutionModeId LocalSizeId", 4),
    ],
)
def test_a_member_brings_its_operands(ours, text, ids):
    call, an_id = ours.parse(text), ours.Operand(0, 0, value_class=ours.Class.ID)
    call.dests = [an_id] * len(call.op.dests)
    valid = []
    for count in range(10):
        call.srcs = [an_id] * count
        valid += [] if call.validate() else [count]
    assert valid == [ids]
