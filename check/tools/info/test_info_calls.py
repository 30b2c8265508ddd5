"""--given: the answers for one call, which must be those of the generated code."""

import json
import random
from pathlib import Path

import pytest
from in_process import generate

EDGES = Path(__file__).parents[2] / "targets/databases/edges.yaml"
NUMBERS = [0, 1, -1, 2, -7, 63, 64, 300, 2**32, 2**63 - 1, -(2**63)]


@pytest.fixture(scope="module")
def edges(intrinsic_info, tmp_path_factory):
    export = generate(EDGES, "json", tmp_path_factory.mktemp("edges"))

    def ask(name, *given, options=(), **checks):
        words = [word for each in given for word in ("--given", each)]
        return intrinsic_info("--db", export, name, *words, *options, **checks)

    return ask


def answers(edges, name, *given):
    return json.loads(edges(name, *given, options=["--json"]).stdout)[0]["tables"]


def test_arithmetic_is_that_of_the_bindings(edges, tmp_path):
    module = {"__name__": __name__}
    exec(generate(EDGES, "python", tmp_path).read_text(), module)
    chance = random.Random(1)
    for _ in range(60):
        call = module["Call"](module["Op"].ARITHMETIC)
        a, b, small = chance.choice(NUMBERS), chance.choice(NUMBERS), chance.choice(NUMBERS[:8])
        call.index.a, call.index.b, call.index.small = a, b, small
        found = answers(edges, "arithmetic", f"index.A={a}", f"index.B={b}", f"index.SMALL={small}")
        expected = {name: value for name, value in call.tables if type(value) in (int, bool)}
        assert len(expected) == 12
        assert {name: found[name] for name in expected} == expected


@pytest.mark.parametrize(
    ("name", "given", "table", "answer"),
    [
        ("typed", "index.LEVEL=high", "echo", "high"),
        ("typed", "index.LEVEL=zero", "echo", "none"),
        ("typed", "index.LEVEL=5", "echo", 5),
        ("typed", "index.PACKED.delta=-3 index.WIDE.last=-5", "fields", 15),
        ("typed", "index.SWITCH=False", "fields", 0xFFFFFFFF),
        ("typed", "index.SWITCH=false context.mode=below", "fields", -1),
        ("typed", "index.SWITCH=0 index.ACCESS=[read,write] index.PACKED=0x9", "fields", 9),
        ("variadic", "context.fast=true", "chosen", "maybe"),
        ("variadic", "context.fast=true src.maybe.present=false", "chosen", "value"),
        ("variadic", "context.fast=true src.maybe.components=0", "chosen", "value"),
        ("variadic", "src.rest.weight=9", "loops", "heavy"),
        ("variadic", "src.rest.weight=9 src.rest.present=false", "loops", "plain"),
        ("variadic", "src.rest.known=false src.rest.bit_size=64", "loops", "nested"),
        (
            "variadic",
            "src.rest.known=0 src.rest.bit_size=64 dest.more.bit_size=64",
            "loops",
            "plain",
        ),
    ],
)
def test_answer(edges, name, given, table, answer):
    assert answers(edges, name, *given.split())[table] == answer


def test_the_page_says_what_it_assumed(kiln):
    assert kiln("load_heap", "--given", "index.ACCESS = cached").stdout == (
        "One call of load_heap\n\n"
        "Given\n  index.ACCESS  [cached]\n\n"
        "Assumed\n  index.LIMIT  7\n\n"
        "Tables\n  order     read\n  volatile  false\n"
    )


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("index.LEVLE=high", "did you mean 'index.LEVEL'"),
        ("index.A=1", "a call of typed has no 'index.A'"),
        ("index.LEVEL=hihg", "did you mean 'high'?"),
        ("index.LEVEL=high,below", "takes one value"),
        ("index.BYTE=", "takes one value"),
        ("index.BYTE=256", "an unsigned whole number of 8 bits"),
        ("index.SWITCH=maybe", "is true or false"),
        ("index.PACKED.delta=64", "a signed whole number of 7 bits"),
        ("index.PACKED.delta=0xffffffffffffffff", "a signed whole number of 7 bits"),
    ],
)
def test_a_wrong_input_is_named(edges, given, message):
    result = edges("typed", given, status=1)
    assert (result.stdout, message in result.stderr) == ("", True)


@pytest.mark.parametrize("damage", ["no trees", "a loop"])
def test_an_export_without_sound_trees_is_refused(intrinsic_info, kiln_export, damage):
    kiln_export["nodes"] = {
        "no trees": None,
        "a loop": [{"op": "+", "operands": [0, 0]}] * len(kiln_export["nodes"]),
    }[damage]
    question = ("--db", "-", "load_heap", "--given", "index.LIMIT=1")
    result = intrinsic_info(*question, input=json.dumps(kiln_export), status=1)
    assert "has no tree that can be followed" in result.stderr
