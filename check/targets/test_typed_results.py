"""Typed operations in Python, against values that are written out here.

test_bindings_agree.py holds the other languages to the same answers.
"""

import dataclasses
import math
import random
import struct
from pathlib import Path

import pytest
from random_calls import Calls
from test_python_binding import module_of

from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve

HERE = Path(__file__).parent
PATHS = (
    HERE.parent / "generator/typed.yaml",
    HERE / "databases/scalar.yaml",
    HERE / "databases/corners.yaml",
)


@pytest.fixture(scope="module")
def modules():
    return [module_of(path) for path in PATHS]


@pytest.fixture
def t(modules):
    return modules[0]


@pytest.fixture
def scalar(modules):
    return modules[1]


@pytest.fixture
def corners(modules):
    return modules[2]


def call_of(module, name, srcs, dests="", width=0):
    """An operand is a value type, `-` for none, or `class:components:size`."""

    def operand(word):
        if ":" not in word:
            return module.Operand(0, 0) if word == "-" else module.find_value_type(word)
        value_class, components, size = word.split(":")
        value_class = module.Class[value_class.upper()] if value_class else module.Class(0)
        return module.Operand(int(components), int(size), value_class=value_class)

    sides = ([operand(word) for word in side.split()] for side in (srcs, dests))
    return module.Call(module.lookup(name), *sides, width=width)


def problems(call):
    return [str(fault).removeprefix(f"{call.op}: ") for fault in call.validate()]


@pytest.mark.parametrize(
    ("name", "srcs", "dests", "expected"),
    [
        ("fma", "f32 f32 f32", "f32", []),
        ("fma", "f32 f32 i32", "f32", ["source 2 (c) is i32, but must be f32, as source 0 is"]),
        ("fma", "i32 f64 f64", "f64", ["source 0 (a) is i32, but must be f64, as source 1 is"]),
        ("fma", "- f32 f32", "f32", ["source 0 (a) has 0 components, but must have at least 1"]),
        ("lane", "ref:2:0", "i32", ["source 0 (v) is 2 x ref, but must be real"]),
        ("lane", "f32", ":1:8", ["the result is 8-bit value, but must be i32"]),
        ("add_carry", "i64 i64 -", "i64 i1", []),
        (
            "add_carry",
            "i64 i64",
            "i32 i1",
            ["result 0 (sum) is i32, but must be i64, as source 0 is"],
        ),
        ("less", "f32x4 f32x4", "i1", ["the result is i1, but must be 4 x i1, to match source 0"]),
        ("less", "f32 f32", "i32", ["the result is i32, but must be 1-bit int"]),
        ("splat", "f64", "f32x4", ["source 0 (x) is f64, but must be f32, to match the result"]),
        ("phi", "i1 f32", "i1", ["source 1 (values) is f32, but must be i1, as source 0 is"]),
    ],
)
def test_type_faults(t, name, srcs, dests, expected):
    assert problems(call_of(t, name, srcs, dests)) == expected


def test_a_type_fault_is_data(t):
    (fault,) = call_of(t, "splat", "i64", "f32x4").validate()
    assert (fault.kind, fault.model_in_dest) == (t.FaultKind.TYPE_MISMATCH, True)
    assert fault.found == t.Class.INT << 32 | 0x1_0040
    assert fault.expected == t.Class.FLOAT << 32 | 0x1_0020


@pytest.mark.parametrize(
    ("name", "srcs", "width", "position", "expected"),
    [
        ("fma", "f64 f64 f64", 0, 0, "f64"),
        ("fma", "i32 f32x4", 0, 0, "f32x4"),
        ("fma", "i32 i32 i32", 0, 0, None),
        ("fma", "f64 f64 f64", 0, 1, None),
        ("add_carry", "", 0, 1, "i1"),
        ("less", "f32x4 f32x4", 0, 0, "4 x i1"),
        ("splat", "f32", 4, 0, None),
        ("widen", "i32", 0, 0, None),
        ("gather", "int:3:64 ref:1:8", 3, 0, "3 x f64"),
        ("gather", "int:3:64 ref:1:8", 0, 0, None),
        ("untyped", "i32", 0, 0, None),
    ],
)
def test_inference(t, name, srcs, width, position, expected):
    inferred = call_of(t, name, srcs, width=width).infer_dest(position)
    assert (inferred and t.describe_operand(inferred)) == expected


def test_a_scalar_ir_need_not_give_components(scalar):
    call = call_of(scalar, "select", "- float:0:32 int:0:32", "float:0:32")
    assert (problems(call), call.infer_dest()) == ([], scalar.TYPE_F32)
    assert call_of(scalar, "bits", "float:0:64").infer_dest() == scalar.TYPE_I64
    assert call_of(scalar, "add", "int:0:64").tables.narrow is False
    assert scalar.describe_operand(scalar.TYPE_WORD) == "i32"


def test_outside_names(t):
    add, carry = t.Op.ADD, t.Op.ADD_CARRY
    assert [t.lookup(text) for text in ("add", "iadd", "int.add")] == [add, add, None]
    assert [t.lookup_spelling(text) for text in ("add", "iadd", "int.add")] == [None, add, add]
    texts = ("int.add.carry.i32", "int.add.carry2", "int.add", "int.adder", "fma_", "")
    assert list(map(t.lookup_prefix, texts)) == [
        (carry, 13),
        (add, 7),
        (add, 7),
        None,
        (t.Op.FMA, 3),
        None,
    ]


def test_keys(t, corners):
    assert (t.from_code(0), t.from_tag(-1), t.from_code(0x82)) == (
        t.Op.NOP,
        t.Op.NOP,
        t.Op.I64_REM_U,
    )
    assert (t.from_code(0x81), t.from_code(2**32), t.from_tag(0xFFFF)) == (None, None, None)
    assert corners.from_wide_code(2**64 - 1) is corners.Op.MASKS


def test_added_names_are_the_same_things(t, corners):
    assert (t.Op.IADD, t.Op.F_ORD_LESS_THAN_EQUAL) == (t.Op.ADD, t.Op.FORDLESSTHANEQUAL)
    assert t.MemoryAccess.NON_TEMPORAL is t.Memoryaccess.NONTEMPORAL
    assert corners.Op.OLD_NAME is corners.Op.OLDNAME is corners.Op.PACKED
    assert corners.Op.TWO_VALUES.flags == corners.Flags.NO_RETURN
    assert corners.Op.TWO_VALUES.src_position(corners.Role.LEFT_SIDE) == 0
    assert corners.Context().memory_limit == 2**64 - 16
    assert corners.Context(memory_limit=0) == corners.Context(memorylimit=0) != corners.Context()
    assert dataclasses.replace(corners.Context(memory_limit=1), memory_limit=2).memorylimit == 2
    assert corners.Op.MASKS.tables.largest_size == 2**64 - 1
    assert dict(corners.Op.MASKS.tables) == {"largestsize": 2**64 - 1, "v2": corners.V2.B}


def test_sets(t):
    needs = t.Op.ADD_CARRY.facts.needs
    assert needs == {t.Capability.INT64, t.Capability.RAY_QUERY}
    assert (t.Op.NOP.facts.needs, t.Op.NOP.facts.one_of) == (set(), None)
    assert t.Context().enabled == {t.Capability.SHADER, t.Capability.LONG_CONSTANT}
    contexts = (t.Context(), t.Context(enabled=needs), t.Context(enabled=needs - {11}))
    answers = [t.Call(t.Op.ADD_CARRY, context=each).tables.available for each in contexts]
    assert answers == [False, True, False]


def test_order_and_defaults(t):
    order = [t.Op.ACCESS_CHAIN.index_in_order(n) for n in range(5)]
    assert order == ["ACCESS", None, "ALIGN", None, None]
    assert [t.Op.FMA.index_in_order(n) for n in (2, 3, 4)] == [None, "ROUND", None]
    assert (t.Call(t.Op.I64_REM_U).index.align, t.Call(t.Op.LANE).index.lane) == (8, 0)
    assert t.Op.SCALE.default_indices() == [0x3FC00000, 0, 0x3FE00000, 0, 0x3FE00000, 0]


def test_immediates(t):
    call = t.Call(t.Op.INTEGERS)
    assert (call.index.small, call.index.big) == (-1, 2**64 - 1)
    call.index.short = -2
    assert call.indices == [2**32 - 1, 2**32 - 2, 2**32 - 1, 2**32 - 1, 0, 0]
    call.indices[0] = 128
    assert problems(call) == ["index SMALL is 128, but must be from -128 to 127"]
    call = t.Call(t.Op.SCALE)
    call.write_element("WEIGHTS", 1, -2.0)
    assert (call.index.weights, call.read_element("WEIGHTS", 2)) == ((0.5, -2.0), None)
    for name, value in (("scale", 1e39), ("weights", [1.0])):
        with pytest.raises(ValueError, match=name.upper()):
            setattr(call.index, name, value)


def test_a_fault_shows_the_wrong_element_a_float_or_an_unsigned_number(t, corners):
    call = call_of(t, "shuffle", "f32x4 f32x4", "f32x4")
    call.write_element("LANES", 9, 40)
    assert [str(r) for fault in call.validate() for r in fault.readings] == ["LANES[9] is 40"]
    assert problems(corners.parse("single 2e30"))[0].endswith("SINGLE is 2e30)")
    unsigned = "HUGE is 18446744073709551615, context.memoryLimit is 18446744073709551600)"
    call = corners.parse("twoValues 0 0 HUGE=0xffffffffffffffff")
    assert problems(call)[-1].endswith(unsigned)


@pytest.mark.parametrize(
    ("text", "words", "printed"),
    [
        (" iadd\r\n", [], "int.add"),
        ("lane LANE=0x0", [0], "lane 0"),
        ("fma ROUND=nearest", [0], "fma"),
        ("fma ROUND=1", [1], "fma ROUND=zero"),
        ("AccessChain align=4 ACCESS=Both", [5, 4], "AccessChain access=Volatile|NonTemporal"),
        ("i64_rem_u align=4", [4], "i64.rem_u align=4"),
        (
            "integers PLACE={high=true,offset=0xffe} SMALL=0x80 BIG=4294967296",
            [0xFFFFFF80, 0, 0, 1, 0xFFE, 0x100],
            "integers SMALL=-128 BIG=4294967296 PLACE={offset=-2,high=true}",
        ),
        (
            "shuffle SWIZZLE=rte 2D up" + " 7" * 16,
            [7] * 16 + [0, 3, 2],
            "shuffle" + " 7" * 16 + " SWIZZLE=rte 2D up",
        ),
    ],
)
def test_parsing_and_printing(t, text, words, printed):
    call = t.parse(text)
    assert (call.indices, call.to_text()) == (words, printed)


def test_a_token_that_could_not_be_read_back_gives_way(corners):
    call = corners.Call(corners.Op.MASKS, indices=[0, 1, 2**31, 1, 0])
    assert call.to_text() == "masks 00 WIDE=top|low OTHER=1"
    call = corners.Call(corners.Op.PACKED, indices=[1, 0, 0xE1E, 1, 0])
    assert call.to_text() == "packed WHOLE={all=1} {level=é,digits=0,delta=-1} shared=low"


def test_a_value_that_its_type_lacks_prints_as_its_number(t):
    assert t.Call(t.Op.FMA, indices=[9]).to_text() == "fma ROUND=9"
    assert t.Call(t.Op.LANE, indices=[300]).to_text() == "lane 300"
    assert t.Call(t.Op.ACCESS_CHAIN, indices=[0x13]).to_text() == "AccessChain access=Volatile|0x12"
    words = [*t.Op.INTEGERS.default_indices()[:4], 1 << 20, 0]
    assert t.Call(t.Op.INTEGERS, indices=words).to_text() == "integers PLACE=0x100000"


@pytest.mark.parametrize(
    ("text", "offset", "length", "words"),
    [
        (" ", 1, 0, "expected the name of an intrinsic"),
        ("fma\0", 0, 4, "expected the name of an intrinsic"),
        ("fma é=1", 4, 2, "fma has no such index"),
        ("lane 1 LANE=1", 7, 4, "index LANE of lane is given twice"),
        ("lane ", 5, 0, "index LANE of lane lacks a value"),
        ("fma ROUND= up", 10, 0, "index ROUND of fma lacks a value"),
        ("scale WEIGHTS=1 EXACT=true", 16, 0, "index WEIGHTS of scale lacks a value"),
        ("fma ROUND=Up", 10, 2, "this is not a value for index ROUND of fma"),
        (
            "integers PLACE={high=1,high=1}",
            15,
            15,
            "this is not a value for index PLACE of integers",
        ),
        ("f64.const 1,5", 10, 3, "this is not a value for index VALUE of f64.const"),
        ("lane -1", 5, 2, "this is out of range for index LANE of lane"),
        pytest.param(
            "lane " + "9" * 5000, 5, 5000, "this is out of range for index LANE of lane", id="long"
        ),
        ("AccessChain access=2", 19, 1, "this is out of range for index access of AccessChain"),
        ("scale scale=3.4028236e38", 12, 12, "this is out of range for index scale of scale"),
        ("lane 1 2", 7, 1, "lane takes no further value"),
    ],
)
def test_parse_faults(t, text, offset, length, words):
    with pytest.raises(t.ParseError) as caught:
        t.parse(text)
    assert (str(caught.value), caught.value.length) == (f"at byte {offset}: {words}", length)


@pytest.mark.parametrize(
    ("text", "bits", "printed"),
    [
        ("0.1", 0x3DCCCCCD, "0.1"),
        ("-0.0", 0x80000000, "-0"),
        ("1.5e3", 0x44BB8000, "1500"),
        ("1e-5", 0x3727C5AC, "0.00001"),
        ("1e-6", 0x358637BD, "1e-6"),
        ("1e20", 0x60AD78EC, "100000000000000000000"),
        ("1e21", 0x6258D727, "1e21"),
        ("1.4e-45", 1, "1e-45"),
        ("1e-46", 0, "0"),
        ("3.4028235e38", 0x7F7FFFFF, "3.4028235e38"),
        ("16777217", 0x4B800000, "16777216"),
        ("16777217.000000000001", 0x4B800001, "16777218"),  # As a double it is the tie above.
        ("-inf", 0xFF800000, "-inf"),
        ("nan:0x400000", 0x7FC00000, "nan"),
        ("-nan:0x1F", 0xFF80001F, "-nan:0x1f"),
    ],
)
def test_float32(corners, text, bits, printed):
    call = corners.parse(f"single {text}")
    assert (call.indices, call.to_text()) == ([bits], f"f=32{{ {printed}")


def test_float64_prints_the_number_that_python_does(t):
    chooser = random.Random(1)
    for number in filter(math.isfinite, struct.unpack("500d", chooser.randbytes(4000))):
        call = t.Call(t.Op.CONSTANT)
        call.index.value = number
        digits = call.to_text().split()[1].partition("e")[0].replace(".", "").strip("-0")
        assert digits == repr(number).partition("e")[0].replace(".", "").strip("-0")


@pytest.mark.parametrize("which", [0, 2])
def test_valid_indices_survive_printing_and_parsing(modules, which):
    module, database = modules[which], resolve([str(PATHS[which])], [], Report()).database
    calls, valid = Calls(database, seed=2), 0
    calls.care = 0.95
    for op in [op for op in database.intrinsics if op.indices] * 100:
        types = [use.definition.type for use in op.indices for _ in use.defaults]
        call = module.Call(module.Op(op.number), indices=[w for t in types for w in calls.words(t)])
        if any(fault.kind is module.FaultKind.INDEX for fault in call.validate()):
            continue
        assert module.parse(call.to_text()) == call
        valid += 1
    assert valid > 250
