"""intrinsic-info on typed operations: outside names, types, immediates and sets."""

import json
import math
import random

import pytest
from in_process import SAMPLES, generate, save

TYPED = SAMPLES / "typed.yaml"
FLOATS = [0.0, -0.0, 0.5, -1.0, -1.5, 2500.0, 2499.5, 1e-30, math.inf, -math.inf, math.nan]


@pytest.fixture(scope="module")
def typed(intrinsic_info, typed_json):
    return lambda *arguments, **options: intrinsic_info("--db", typed_json, *arguments, **options)


def giving(*assignments):
    return [word for each in assignments for word in ("--given", each)]


def answers(tool, name, *given):
    return json.loads(tool(name, "--json", *giving(*given)).stdout)[0]["tables"]


@pytest.mark.parametrize(
    ("text", "name", "start"),
    [
        ("int.add", "add", None),
        ("iadd", "add", None),
        ('odd"\\??/*/é', "untyped", None),
        ("code=0x6a", "add", None),
        ("code=0", "nop", None),
        ("tag=-1", "nop", None),
        ("int.add.i32", "add", "int.add"),
        ("int.add.carry.i32", "add_carry", "int.add.carry"),
        ("int.add.carryless", "add", "int.add"),
        ("fma.f32", "fma", "fma"),
    ],
)
def test_it_finds_an_intrinsic_by(typed, text, name, start):
    result = typed("--json", text)
    assert [entry["name"] for entry in json.loads(result.stdout)] == [name]
    assert result.stderr.endswith(f"mangled form of '{start}'\n") if start else not result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("int.ad", "did you mean 'int.add'"),
        ("int.adder", "no intrinsic is named"),
        ("fma_", "did you mean 'fma'"),
        ("nop.x", "no intrinsic is named"),  # Its name is not its spelling.
        ("int.add*", "add --list"),
        ("code=5", "no intrinsic has code=5"),
        ("code=0x10000006a", "an unsigned whole number of 32 bits"),
        ("cod=5", "no fact is named 'cod'; did you mean 'code'?"),
        ("limit=1", "is no key; to search by it, write --list --fact limit=1"),
    ],
)
def test_what_finds_nothing_is_explained(typed, text, message):
    assert message in typed(text, status=1).stderr


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("add", "  spelling  int.add\n  aliases   [iadd, int.plus/old]\n  key code  106 (0x6a)\n"),
        ("add", "Types\n  T    i32 or i64\n  i32  int, 1 component, bit size 32\n"),
        ("splat", "  0  x  like V, 1 component\n        The value.\n"),
        ("gather", ", as wide as the call, the bit size of a\n"),
        ("AccessChain", "own default 4\n\nWritten in the order\n  [ACCESS, pointer, ALIGN, value]"),
        ("shuffle", "  LANES    slots 0 to 15, type uint8[16], positional\n"),
        ("shuffle", "  require  all(lane < 32 for lane in index.LANES)\n"),
        ("scale", "type float64[2], default [0.5, 0.5]\n"),
        ("integers", "type uint64, default 0xffffffffffffffff\n"),
    ],
)
def test_a_page_shows(typed, name, shown):
    assert shown in typed(name).stdout


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("--terms classes", "float int ref"),
        ("--terms value_types", "f32 f32x4 f64 i1 i32 i64 number real row"),
        ("--terms facts tag", "-1 7"),
        ("--list int.*", "add add_carry"),
        ("--list --class ref", "AccessChain gather phi"),
        ("--list --value-type f32x4", "AccessChain fma gather lane less phi shuffle splat"),
        ("--list --fact needs=RayQuery", "add_carry"),
        ("--list --fact code=0x6d", "i32_div_s"),
        ("--list --fact limit=9223372036854775808", "integers"),
    ],
)
def test_lists(typed, question, lines):
    assert typed(*question.split()).stdout.split() == lines.split()


def test_a_set_type_lists_the_members_that_it_can_hold(typed):
    assert "RayQuery" in typed("--terms", "types", "capabilities").stdout.split()


def test_compare_spells_a_variable_out_and_shows_own_defaults(typed):
    assert (
        "  add  a: T (i32 or i64)\n  fma  a: T (real)\n" in typed("--compare", "iadd", "fma").stdout
    )
    shown = typed("--compare", "i32.rem_u", "i64.rem_u").stdout
    assert "default of ALIGN\n  i32_rem_u  4\n  i64_rem_u  8\n" in shown


def test_why_explains_an_intrinsic_s_own_requirement(typed):
    assert "require  len(srcs) >= 2\n" in typed("--why", "require_2", "phi").stdout


def test_immediates_and_sets_give_the_answers_of_the_bindings(typed, tmp_path):
    module = {"__name__": __name__}
    exec(generate(TYPED, "python", tmp_path).read_text(), module)
    chance = random.Random(1)
    choices = {
        "constant": {"VALUE": FLOATS},
        "scale": {"SCALE": FLOATS, "WEIGHTS": [(0.5, 0.5), (0.5, 0.1), (math.nan, 0.5)]},
        "integers": {"BIG": [0, 2**63 - 1, 2**63, 2**64 - 1], "SMALL": [-128, 5], "SHORT": [-1, 9]},
        "shuffle": {"SWIZZLE": [(0, 0, 1), (1, 1, 0)]},
        "AccessChain": {},
    }
    for name in [*choices] * 12:
        enabled = chance.sample([0, 6, 10, 75, 4472, 6089], 3)
        context = module["Context"](enabled=frozenset(map(module["Capability"], enabled)))
        call = module["Call"](module["lookup"](name), context=context)
        given = [f"context.enabled={enabled}"]
        for index, values in choices[name].items():
            value = chance.choice(values)
            setattr(call.index, index.lower(), value)
            given.append(f"index.{index}={list(value) if isinstance(value, tuple) else value}")
        found = answers(typed, name, *given)
        for table in ("available", "is_small", "half"):
            assert found[table] == getattr(call.tables, table), (name, given)


@pytest.mark.parametrize(
    ("name", "given", "table", "answer"),
    [
        ("AccessChain", "src.value.class=float", "on_floats", True),
        ("AccessChain", "src.value=f64", "on_floats", True),
        ("AccessChain", "src.value=i64", "on_floats", False),
        ("AccessChain", "src.value.class=float src.value.components=0", "on_floats", True),
        ("AccessChain", "src.value=f32 len(srcs)=1", "on_floats", False),
        ("AccessChain", "context.enabled=[]", "available", False),
        ("add_carry", "context.enabled=Int64,RayQueryKHR", "available", True),
        ("phi", "len(srcs)=2", "is_small", True),
        ("phi", "len(srcs)=300", "is_small", False),
        ("phi", "len(srcs)=300 src.values=f32", "on_floats", True),
        ("phi", "len(srcs)=0 src.values=f32", "on_floats", False),
        ("phi", "dest=f32", "on_floats", True),  # The sources have the same variable.
        ("phi", "src.values=i32 dest=f32", "on_floats", False),
        ("shuffle", "index.SWIZZLE=zero", "is_small", True),
        ("shuffle", "index.SWIZZLE=zero index.SWIZZLE[2]=rte", "is_small", False),
        ("shuffle", "index.LANES=3", "is_small", False),  # Its own default is not the index's.
        ("scale", "index.SCALE=1e-50", "is_small", True),  # As a float32, that is 0.
    ],
)
def test_answer(typed, name, given, table, answer):
    assert answers(typed, name, *given.split())[table] == answer


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("scale", "index.SCALE=1e39", "a number that float32 holds"),
        ("scale", "index.SCALE=1,5", "takes one value"),
        ("scale", "index.WEIGHTS=1,2,3", "takes 2 values, or one for all, not 3"),
        ("scale", "index.WEIGHTS=", "takes 2 values, or one for all, not 0"),
        ("scale", "index.WEIGHTS[2]=1", "has no 'index.WEIGHTS[2]'"),
        ("integers", "index.SMALL=128", "a signed whole number of 8 bits"),
        ("nop", "context.enabled=Kernal", "did you mean 'Kernel'?"),
        ("nop", "context.enabled=7", "'7' is no member of capability"),
        ("add", "src.a=i33", "did you mean 'i32'"),
        ("add", "src.a=number", "allows several types"),
        ("add", "src.a.class=flaot", "did you mean 'float'?"),
    ],
)
def test_a_wrong_input_is_named(typed, name, given, message):
    result = typed(name, "--given", given, status=1)
    assert (result.stdout, message in result.stderr) == ("", True)


def test_extreme_values_come_through_the_export_unchanged(intrinsic_info, tmp_path):
    text = """
    name: t
    types: {int8: {enum: [mine: 300]}}
    indices:
      A: {type: float32, count: 3, default: [0.1, -inf, 7.038531e-26]}
      B: {type: float64, default: nan}
      C: {type: uint64, default: 0xfffffffffffffffe}
      D: {type: int8, default: mine}
    intrinsics: {op: {indices: [A, B, C, D]}}
    tables:
      same:
        type: bool
        rules:
          - then: index.A[0] == 0.1 and index.A[1] < -1e38 and index.A[2] == 7.038531e-26
              and index.B != 1 and index.D == 'mine'
      next: {type: uint64, rules: [then: index.C + 1]}
    """
    export = generate(save(tmp_path / "t.yaml", text), "json", tmp_path)
    json.loads(export.read_text(), parse_constant=pytest.fail)
    page = intrinsic_info("--db", export, "op", "--given", "len(srcs)=0").stdout
    assert page.partition("Assumed")[2].split()[1::2][:6] == [
        *("0.1", "-inf", "7.038531e-26", "nan", "0xfffffffffffffffe", "mine")
    ]
    assert page.endswith("  next  0xffffffffffffffff\n  same  true\n")
