"""What operand types, axes, and an intrinsic's own names, defaults and order come to."""

import pytest
from generator_support import load, load_database, names, write
from in_process import TYPED

from intrinsic_gen.model.spelling import describe
from intrinsic_gen.targets.common.fingerprint import fingerprint

FLOAT, INT = 1, 2
TYPES = """
name: t
classes: {int: An integer., float: A float.}
value_types:
  i32: {class: int, components: 1, bit_sizes: [32]}
  i64: {class: int, components: 1, bit_sizes: [64]}
  real: {class: float}
  row: {components: vec}
  integer: [i32, i64]
indices: {A: {type: uint8, default: 1}, B: {type: float64, count: 2}, C: {type: bool}}
facts: {code: {type: uint32, key: true}}
flags: {PURE: No effects.}
"""


@pytest.fixture
def define(tmp_path):
    return lambda text: load(write(tmp_path, "u.yaml", TYPES), write(tmp_path, "t.yaml", text))


@pytest.mark.parametrize(
    ("shape", "components", "sizes", "patterns", "shares", "allowed"),
    [
        ("i32", 1, (32,), [(INT, 1, 32)], "", "i32"),
        ("integer", 1, (32, 64), [(INT, 1, 32), (INT, 1, 64)], "", "integer"),
        ("{type: integer, bit_sizes: [64, 8]}", 1, (64,), [(INT, 1, 64)], "", "i64"),
        ("{type: row, class: int}", "vec", (), [(INT, 0, 0)], "", "int"),
        ("{class: float, components: 4}", 4, (), [(FLOAT, 4, 0)], "", "4 x float"),
        ("{like: i32, class: float}", 1, (32,), [(FLOAT, 1, 32)], "", "scalar 32-bit float"),
        ("T", "any", (), [(INT, 1, 32), (FLOAT, 0, 0)], "class components bit_size", "i32 or real"),
        ("{like: T, components: 1, bit_sizes: any}", 1, (), [(INT, 1, 0), (FLOAT, 1, 0)], "class",
         "scalar int or scalar float"),
        ("{like: T, class: int, bit_size_of: a}", "any", (), [(INT, 1, 0), (INT, 0, 0)],
         "components", "scalar int or int"),
    ],
)  # fmt: skip
def test_shapes(define, shape, components, sizes, patterns, shares, allowed):
    text = f"intrinsics: {{op: {{where: {{T: [i32, real]}}, srcs: [a: T], dest: {shape}}}}}"
    (dest,) = define(text)["op"].dests
    assert (dest.components, dest.bit_sizes) == (components, sizes)
    assert list(dest.typing.patterns) == patterns
    assert (" ".join(dest.typing.shares), dest.typing.allowed) == (shares, allowed)


def test_one_shape_means_what_each_intrinsic_s_variable_does(define):
    ops = define("""
        families:
          unary:
            template: {srcs: [a: T], dest: T}
            members: {neg: {where: {T: real}}, not: {where: {T: i32}}}
    """)
    assert [ops[name].dests[0].typing.allowed for name in ("neg", "not")] == ["real", "i32"]


def test_axes_are_filled_in_everywhere(define):
    ops = define("""
        families:
          memory:
            axes:
              T: [i32: {bytes: 4, flags: [PURE]}, i64: {bytes: 8, flags: []}]
              S: [s, u]
            template:
              name: "{spelling}"
              spelling: "{T}.{member}_{S}"
              aliases: ["{variant}/{member}"]
              doc: Reads {T.bytes} bytes from {base, offset} into {x}.
              srcs: ["from_{S}": {T}]
              flags: "{T.flags}"
              indices: [A: {default: "{T.bytes}"}]
              facts: {code: "{value}"}
              require: index.A <= {T.bytes}
            members:
              load: [0, 1, ~, 0x10]
              peek: {only: [i64_s], values: 7, name: peek, indices: [C, A: {default: 2}]}
    """)
    codes = {name: op.facts["code"] for name, op in ops.items()}
    assert codes == {"i32_load_s": 0, "i32_load_u": 1, "i64_load_u": 16, "peek": 7}
    op = ops["i64_load_u"]
    assert (op.spelling, op.aliases) == ("i64.load_u", ("i64_u/load",))
    assert op.doc == "Reads 8 bytes from {base, offset} into {x}."
    assert [(source.name, source.bit_sizes) for source in op.srcs] == [("from_u", (64,))]
    assert (names(op.flags), names(ops["i32_load_s"].flags)) == ([], ["PURE"])
    assert [(check.name, describe(test)) for check, test in op.checks] == [
        ("require", "index.A <= 8")
    ]
    assert list(op.membership.siblings) == ["i32_s", "i32_u", "i64_u"]
    assert [(use.slot, use.defaults) for use in op.indices] == [(0, (8,))]
    assert [(use.slot, use.defaults) for use in ops["peek"].indices] == [(0, (2,)), (1, (0,))]


def test_another_file_adds_members_to_a_family_with_axes(define):
    ops = define("""
        families:
          f: {axes: {T: [i32, i64]}, template: {name: "{member}_{T}", dest: "{T}"}}
        extend: {families: {f: {members: {zero: {facts: {code: "{value.code}"},
                                                 values: [{code: 5}, {code: 6}]}}}}}
    """)
    assert {name: op.facts["code"] for name, op in ops.items()} == {"zero_i32": 5, "zero_i64": 6}


def test_a_family_of_variants_can_spell_its_members(define):
    ops = define("""
        families: {f: {variants: {x: {spelling: "{variant}.{member}"}}, members: {op: {}}}}
    """)
    assert ops["op"].spelling == "x.op"


@pytest.mark.parametrize(
    ("order", "positions"),
    [("A, x, B, y, C", (0, 2, 4)), ("x, A", (1, 3, 4)), ("x, y, A", (2, 3, 4)), ("", (2, 3, 4))],
)
def test_order(define, order, positions):
    text = f"intrinsics: {{op: {{srcs: [x: 1, y: 1], indices: [A, B, C], order: [{order}]}}}}"
    op = define(text)["op"]
    assert op.order == positions
    assert [use.slot for use in op.indices] == [0, 1, 5]


def test_results_are_read_by_name_and_operands_are_counted(define):
    ops = define("""
        roles: {carry: A second result.}
        checks: {bit: {for: has(dest.carry), require: dest.carry.bit_size == 1}}
        intrinsics:
          addo: {dests: [sum: any, carry: any], require: dest.sum.class == 'int'}
          pair: {srcs: [a: 1, b: 1], require: len(srcs) == 2}
          call: {srcs: [f: 1, rest: {count: any}], require: [len(srcs) < 9, len(dests) == 0]}
    """)
    tests = {name: [describe(test) for _, test in op.checks] for name, op in ops.items()}
    assert tests == {
        "addo": ["dest.carry.bit_size == 1", "dest.sum.class == 'int'"],
        "pair": [],
        "call": ["len(srcs) < 9"],
    }


@pytest.mark.parametrize(
    ("text", "is_full"),
    [
        ("intrinsics: {AccessChain: {srcs: [a: {doc: x}], require: len(srcs) == 1}}", False),
        ("types: {float32: {enum: [a]}}\nindices: {A: {type: float32}}", False),
        ("interface: full", True),
        ("indices: {A: {type: float32}}", True),
        ("intrinsics: {op: {spelling: o.p}}", True),
        ("intrinsics: {op: {where: {T: any}, dest: T}}", True),
    ],
)
def test_only_a_database_that_asks_gets_the_full_interface(text, is_full, tmp_path):
    database = load_database(write(tmp_path, "t.yaml", f"name: t\n{text}"))
    assert database.has_full_interface == is_full


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("fma: {where: {T: real}", "fma: {where: {T: f32}", True),
        ("b: T, c: T], dest: T", "b: T, c: real], dest: T", True),
        ("[iadd, int.plus/old]", "[iadd]", True),
        ("code: 0x6a", "code: 0x6b", True),
        ("tag: {type: int16, key: true}", "tag: {type: int16}", True),
        ("[LANE: {default: 0}]", "[LANE: {default: 2}]", True),
        ("default: [up, nearest, zero]", "default: [up, nearest, up]", True),
        ("[ACCESS, pointer, ALIGN", "[pointer, ACCESS, ALIGN", True),
        ("needs: [Float64]", "needs: [Float64, c75]", True),
        ("[Shader, LongConstant]", "[Shader]", True),
        ("lane < 32", "lane < 31", True),
        ("{T: any}\n    srcs: [values: {type: T, count: any}]\n    dest: T",
         "{U: any}\n    srcs: [values: {type: U, count: any}]\n    dest: U", False),
        ("doc: The value.", "doc: Another.", False),
        ("spelling: OpNop", "spelling: Nop", False),
    ],
)  # fmt: skip
def test_the_fingerprint_follows_what_matters(old, new, matters, tmp_path):
    text = TYPED.read_text()
    assert text.count(old) == 1
    edited = write(tmp_path, "t.yaml", text.replace(old, new))
    assert (fingerprint(load_database(edited)) != fingerprint(load_database(TYPED))) == matters
