"""What the sections of a definition file mean."""

import json

import pytest
from generator_support import DEPENDS, HERE, answer, load, load_database, names, write
from in_process import gen

from intrinsic_gen.model.database import Operand


@pytest.fixture
def define(tmp_path):
    """Writes a root file, indented as the tests write it, and returns its intrinsics."""
    return lambda text: load(write(tmp_path, "t.yaml", "        name: t" + text))


def test_toy_gives_its_listed_answers():
    toy = load(HERE / "toy.yaml")
    expected = json.loads((HERE / "toy.expected.json").read_text())["intrinsics"]
    assert list(toy) == [entry["name"] for entry in expected]
    for entry in expected:
        op = toy[entry["name"]]
        assert (op.number, op.doc) == (entry["id"], entry["doc"])
        assert names(op.srcs) == [src["name"] for src in entry["srcs"]]
        assert (names(op.indices), names(op.flags)) == (entry["indices"], entry["flags"])
        assert op.facts.keys() == entry["facts"].keys()
        for table, value in entry["tables"].items():
            spelt = {bool: str(value).lower(), dict: DEPENDS}.get(type(value), value)
            assert answer(op, table) == spelt, (op.name, table)


def test_scalars_are_typed_by_their_place(define):
    op = define("""
        types: {word: {enum: [no, on, null, 1D]}}
        facts: {a: {type: word}, b: {type: int32}, c: {type: bool}, d: {type: int64}}
        intrinsics:
          null: {doc: 010, facts: {a: null, b: 010, c: TRUE, d: -0x10}}
    """)["null"]
    assert (op.doc, op.facts) == ("010", {"a": 2, "b": 10, "c": 1, "d": -16})


def test_merge_keys_yield_to_a_mapping_s_own(define):
    ops = define("""
        intrinsics:
          a: &a {doc: First., dest: 1}
          b: &b {doc: Second., srcs: [x: 2]}
          c: {dest: 3, <<: [*a, *b]}
    """)
    assert (ops["c"].doc, ops["c"].dests[0].components, names(ops["c"].srcs)) == (
        "First.",
        3,
        ["x"],
    )


def test_types_and_defaults(tmp_path):
    path = write(tmp_path, "t.yaml", """
        name: t
        types:
          packed:
            fields:
              high: {offset: 40, width: 8, type: int32, spelling: hi}
              low: {offset: 0, width: 2, type: order}
          order: {enum: {same: 1, also: 1, less: {value: -1, doc: Below., spelling: "<"}}}
          mask: {bits: {top: 0x8000000000000000, both: 3, one: 1}}
        indices:
          A: {type: packed, default: {high: -1, low: same}}
          B: {type: mask, default: [one, top]}
          C: {type: uint8}
        intrinsics: {op: {indices: [C, A, B]}}
    """)  # fmt: skip
    database = load_database(path)
    mask, order, packed = database.types
    assert [(m.name, m.value, m.spelling) for m in order.members] == [
        ("less", -1, "<"),
        ("also", 1, "also"),
        ("same", 1, "same"),
    ]
    assert (order.signed, order.width, mask.width, packed.width) == (True, 32, 64, 64)
    assert [field.spelling for field in packed.fields] == ["low", "hi"]
    assert [index.default for index in database.indices] == [0xFF << 40 | 1, 1 - (1 << 63), 0]
    assert [use.slot for use in database.intrinsics[0].indices] == [0, 1, 3]


def test_opcodes_type_has_the_other_database_s_numbers(tmp_path):
    write(tmp_path, "alu.yaml", """
        name: alu
        families: {f: {variants: {v: {name: "i{member}"}}, members: {add: {}}}}
        intrinsics: {max: {}}
    """)  # fmt: skip
    write(tmp_path, "alu.lock", "format: 1\nopcodes: {max: 4, gone: 7}\n")
    path = write(tmp_path, "t.yaml", "name: t\ntypes: {alu_op: {opcodes: alu.yaml}}\n")
    members = load_database(path).types[0].members
    assert [(member.name, member.value) for member in members] == [("max", 4), ("iadd", 8)]


def test_shapes(define):
    op = define("""
        facts:
          signed: {type: bool, of: source, default: false}
          tied_to: {type: source, of: source}
        intrinsics:
          op:
            srcs:
              - a: {components: 2, bit_sizes: [32, 8], facts: {signed: true}}
              - b: {components: vec, optional: true}
              - rest: {bit_size_of: b, count: any}
            dests: [low: 1, high: {components: any, facts: {tied_to: b}}]
    """)["op"]
    unsigned = (("signed", 0),)
    assert op.srcs == (
        Operand("a", 2, (8, 32), facts=(("signed", 1),)),
        Operand("b", "vec", optional=True, facts=unsigned),
        Operand("rest", "any", bit_size_of=1, repeated=True, facts=unsigned),
    )
    assert [dest.facts for dest in op.dests] == [unsigned, (("signed", 0), ("tied_to", 1))]


def test_family_layers(define):
    ops = define("""
        flags: {PURE: x, CHEAP: y}
        facts: {cost: {type: uint8}}
        families:
          memory:
            variants:
              heap:
                name: "{member}_{variant}"
                srcs: [address: 1]
                dest: 1
                flags: [PURE, CHEAP]
                facts: {cost: 1}
              stack: {doc: On the stack., srcs: [slot: 1]}
            members:
              store:
                srcs: [value: vec, ..., mask: 1]
                without: [PURE]
                variants:
                  heap: {doc: On the heap., srcs: [size: 1], dest: 2, facts: {cost: 3}}
              probe: {only: [heap]}
    """)
    assert list(ops) == ["probe_heap", "store", "store_heap"]
    heap, stack = ops["store_heap"], ops["store"]
    assert names(heap.srcs) == ["value", "address", "mask", "size"]
    assert (heap.doc, heap.dests[0].components, heap.facts) == ("On the heap.", 2, {"cost": 3})
    assert (names(heap.flags), names(ops["probe_heap"].flags)) == (["CHEAP"], ["CHEAP", "PURE"])
    assert (stack.doc, names(stack.srcs)) == ("On the stack.", ["value", "slot", "mask"])
    assert heap.membership[1:] == ("store", "heap")
    assert heap.membership.family is stack.membership.family


def test_a_sibling_fact_is_filled_in_unless_it_is_stated(define):
    ops = define("""
        facts: {far_form: {type: intrinsic, sibling: far, inverse: near_form}}
        families:
          memory:
            variants: {near: {}, far: {name: "far_{member}"}}
            members:
              load: {}
              probe: {only: [near]}
              store: {variants: {near: {facts: {far_form: send}}}}
        intrinsics: {send: {}}
    """)
    by_number = {op.number: name for name, op in ops.items()}
    related = {(name, f, by_number[n]) for name, op in ops.items() for f, n in op.facts.items()}
    assert related == {
        ("load", "far_form", "far_load"),
        ("far_load", "near_form", "load"),
        ("store", "far_form", "send"),
        ("send", "near_form", "store"),
    }


def test_extend_adds_to_each_kind_of_definition(tmp_path):
    write(tmp_path, "base.yaml", """
        name: base
        types: {space: {enum: [heap, stack]}}
        indices: {A: {type: uint8}, B: {type: uint8}}
        facts: {reads: {type: space, default: heap}}
        families: {memory: {variants: {plain: {}}, members: {load: {indices: [B]}}}}
        tables: {cost: {type: uint8, rules: [then: 1]}}
        checks: {on_heap: {require: facts.reads == 'heap'}}
    """)  # fmt: skip
    write(tmp_path, "vendor.yaml", """
        families: {memory: {members: {probe: {}}}}
        extend:
          types: {space: {enum: [tile]}}
          tables: {cost: {rules: [{when: has(index.B), then: 2}]}}
          families: {memory: {variants: {far: {name: "{member}_far"}}}}
    """)  # fmt: skip
    root = write(tmp_path, "t.yaml", """
        name: t
        include: [base.yaml, vendor.yaml]
        extend:
          tables: {cost: {rules: [{when: has(index.A), then: 3}]}}
          intrinsics:
            load_far: {indices: [A], facts: {reads: tile}, waive: {on_heap: It is far.}}
            probe_far: {overrides: {cost: {then: 9, because: Measured.}}}
    """)  # fmt: skip
    ops = load(root)
    costs = {name: answer(op, "cost") for name, op in ops.items()}
    assert costs == {"load": "2", "load_far": "3", "probe": "1", "probe_far": "9"}
    far = ops["load_far"]
    assert (names(far.indices), far.facts) == (["B", "A"], {"reads": 2})
    assert far.waivers == {"on_heap": "It is far."}


def test_includes_are_found_beside_then_in_folders_and_load_once(tmp_path):
    for folder, file in (("root", "a"), ("one", "a"), ("one", "b"), ("two", "b"), ("two", "v/c")):
        text = f"intrinsics: {{{file[-1]}_{folder}: {{}}}}\n"
        write(tmp_path, f"{folder}/{file}.yaml", text)
    text = "name: t\ninclude: [a.yaml, b.yaml, v/*.yaml, ../root/a.yaml, t.yaml]\n"
    root = write(tmp_path, "root/t.yaml", text)
    extra = write(tmp_path, "extra.yaml", "name: ignored\nintrinsics: {d: {}}\n")
    database = load_database(root, extra, root, folders=[tmp_path / "one", tmp_path / "two"])
    assert (database.name, database.prefix) == ("t", "t")
    assert names(database.intrinsics) == ["a_root", "b_one", "c_two", "d"]
    assert database.intrinsics[2].place.portable_path == "v/c.yaml"


def test_the_shipped_database_can_be_built_on_even_from_a_file_of_its_name(tmp_path):
    database = load_database(write(tmp_path, "nir.yaml", "name: mine\ninclude: [nir.yaml]\n"))
    assert (database.name, database.prefix) == ("mine", "mine")
    assert "terminate_if" in names(database.intrinsics)


RULES = """
        flags: {PURE: x}
        types: {access: {bits: {a: 1, b: 2, ab: 3}}, size: {enum: [small, large]}}
        indices: {ACCESS: {type: access}, ABSENT: {type: uint8}}
        roles: {from: x, rest: y, absent: z}
        facts:
          size: {type: size, default: large}
          access: {type: access, default: [a]}
          like: {type: intrinsic, inverse: model_of}
          key: {type: source}
          safe: {type: condition, default: true}
          signed: {type: bool, of: source}
        context: {n: {type: int64}, known: {type: bool, of: source}}
        intrinsics:
          model: {flags: [PURE], facts: {size: small}}
          op:
            srcs:
              - from: {components: 2, bit_sizes: [32], facts: {signed: true}}
              - mine: {components: vec, optional: true}
              - rest: {components: 1, count: any}
            dest: vec
            indices: [ACCESS]
            facts: {like: model, key: mine, safe: src.mine.is_vec}
"""


@pytest.mark.parametrize(
    ("type_", "expression", "expected"),
    [
        ("int64", "-7 // 2 * 100 + -7 % 2", "-399"),
        ("int64", "5 // 0 + 5 % 0 + 010", "10"),
        ("int64", "0x7fffffffffffffff + 1", str(-(1 << 63))),
        ("int64", "-9223372036854775808 // -1", str(-(1 << 63))),
        ("int64", "(1 << 63 >> 63) ^ ~0 | 6 & 3", "2"),
        ("bool", "1 < 2 <= 2 != 3 and not 1 < 3 < 2", "true"),
        ("bool", "'small' < facts.size and facts.size in ('small', 'large')", "true"),
        ("bool", "'a' in facts.access and 'ab' not in facts.access", "true"),
        ("access", "facts.access | 'b'", "[a, b, ab]"),
        ("size", "'small' if facts.safe else 'large'", "small"),
        # Constants decide, wherever they stand, and hide only what follows them.
        ("bool", "context.n > 0 and flags.PURE", "false"),
        ("bool", "context.n > 0 or true or index.ABSENT > 0", "true"),
        ("uint8", "index.ABSENT if has(index.ABSENT) else 4", "4"),
        ("uint8", "4 if context.n > 0 else 2 + 2", "4"),
        ("bool", "context.n > 0 or not context.n > 0", DEPENDS),
        ("uint8", "src.from.components * src.from.bit_size", "64"),
        ("uint8", "dest.components", DEPENDS),
        ("bool", "src.from.present and dest.is_vec and has(src.rest)", "true"),
        ("bool", "facts.key.present", DEPENDS),
        ("bool", "src.rest.present", DEPENDS),
        ("bool", "has(src.absent) or has(src.absent.signed) or has(src.rest.signed)", "false"),
        ("bool", "facts.like.flags.PURE and facts.like.facts.size == 'small'", "true"),
        ("bool", "has(facts.like.facts.like.facts.size)", "false"),
        ("intrinsic", "facts.like.facts.model_of", "op"),
        ("intrinsic", "model", "model"),
        ("source", "facts.key if facts.key != src.from else src.rest", "mine"),
        ("source", "from", "from"),
        ("bool", "any(s.signed for s in srcs if has(s.signed))", "true"),
        ("bool", "all(s.components <= 2 for s in srcs if s != facts.key)", "true"),
        ("bool", "any(s == src.from and s.components == 1 for s in srcs)", "false"),
        ("bool", "any(s.components == 1 for s in srcs if not s.is_vec)", DEPENDS),
        ("bool", "all(d.is_vec or s.known for d in dests for s in srcs)", "true"),
    ],
)
def test_expression(define, type_, expression, expected):
    rules = f"rules: [then: {json.dumps(expression)}]"
    ops = define(f"{RULES}        tables: {{t: {{type: {type_}, for: has(dest), {rules}}}}}")
    assert (answer(ops["op"], "t"), answer(ops["model"], "t")) == (expected, None)


def test_a_table_sees_an_override_and_says_why(define):
    ops = define("""
        flags: {PURE: x}
        intrinsics:
          odd: {overrides: {pure: {then: true, because: It only looks impure.}}}
          plain: {}
          twin: {dest: 1}
        tables:
          cost:
            type: [free, dear]
            rules: [{when: tables.pure, then: free}, {then: dear}]
          pure: {type: bool, rules: [then: flags.PURE]}
    """)
    assert [answer(op, "cost") for op in ops.values()] == ["free", "dear", "dear"]
    assert ops["odd"].answers["pure"].rules[0].because == "It only looks impure."
    why = ops["plain"].answers["cost"]
    assert (why.reads, why.rules[0].then) == ((("tables.pure", "false"),), "dear")
    assert why is ops["twin"].answers["cost"], "like intrinsics share one specialisation"


def test_only_checks_that_depend_on_the_call_reach_the_validator():
    toy = load(HERE / "toy.yaml")
    assert [check.name for check, _ in toy["load_heap"].checks] == ["align_is_power_of_two"]
    assert toy["copy"].checks == ()


def test_an_inlined_loop_gets_a_variable_of_its_own(define):
    op = define("""
        context: {known: {type: bool, of: source}}
        intrinsics: {op: {srcs: [rest: {count: any}]}}
        tables:
          inner: {type: bool, rules: [then: any(s.known for s in srcs)]}
          outer: {type: bool, rules: [then: all(s.known != tables.inner for s in srcs)]}
    """)["op"]
    outer = op.answers["outer"].value
    assert outer.body.right is op.answers["inner"].value
    assert outer.variable.name != outer.body.right.variable.name


def test_a_tables_own_list_can_be_extended(tmp_path):
    text = """
        name: t
        intrinsics: {add: {dest: 1}, fence: {}}
        tables: {order: {type: [free, fixed], rules: [{when: has(dest), then: free}]}}
        extend:
          types: {order: {enum: [barrier]}}
          tables: {order: {rules: [{when: not has(dest), then: barrier}]}}
    """
    ops = load(write(tmp_path, "t.yaml", text))
    assert [answer(op, "order") for op in ops.values()] == ["free", "barrier"]
    assert ops["fence"].answers["order"].value.value == 2


def test_extend_may_state_a_fact_that_is_only_left_out_on_purpose(tmp_path):
    path = write(
        tmp_path,
        "t.yaml",
        """
        name: t
        facts:
          group: {type: uint8, required: true}
          atomic: {type: bool, default: false, required: true}
          cost: {type: uint8}
        intrinsics: {op: {facts: {group: none, atomic: false, cost: 2}}}
        extend: {intrinsics: {op: {facts: {group: 3, atomic: true, cost: 2}}}}
        """,
    )
    assert load(path)["op"].facts == {"atomic": 1, "cost": 2, "group": 3}


@pytest.mark.parametrize("shape", ["{optional: true}", "{count: any}"])
def test_a_demand_on_a_declaration_sees_operands_that_a_call_may_lack(shape, tmp_path):
    text = f"""
        name: t
        facts: {{group: {{type: uint8, required: any(true for s in srcs)}}}}
        checks: {{bare: {{severity: warning, require: all(false for s in srcs)}}}}
        intrinsics: {{op: {{srcs: [a: {shape}]}}}}
    """
    outcome = gen("check", write(tmp_path, "t.yaml", text))
    assert (outcome.status, outcome.err.count("warning: ")) == (0, 2)
