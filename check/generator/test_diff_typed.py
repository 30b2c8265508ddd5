"""`intrinsic-gen diff` on typed operations: types, outside names, immediates and sets."""

import re

import pytest
from in_process import SAMPLES, gen, generate, save

BASE = """\
name: t
classes: {int: , float: }
value_types:
  i32: {class: int, components: 1, bit_sizes: [32]}
  i64: {class: int, components: 1, bit_sizes: [64]}
  f32: {class: float, components: 1, bit_sizes: [32]}
  real: {class: float, bit_sizes: [32]}
types:
  feature: {enum: [base, simd: 4, wide: 9]}
  features: {set_of: feature}
  round: {enum: [near: {spelling: rte}, zero]}
indices:
  ALIGN: {type: uint32, default: 1, spelling: align}
  BIG: {type: uint64, default: 0xffffffffffffffff}
  FEATURE: {type: feature}
  LANES: {type: int8, count: 2, default: [1, 2]}
  MODES: {type: round, count: 2}
  SCALE: {type: float32, default: 0.0}
  VALUE: {type: float64, positional: true}
facts:
  code: {type: uint16, key: true}
  cost: {type: uint8}
  needs: {type: features}
  undo: {type: intrinsic}
context: {enabled: {type: features, default: [base]}}
intrinsics:
  add:
    where: {T: [i32, i64]}
    srcs: [a: T, b: T]
    dest: T
    spelling: int.add
    aliases: [iadd]
    facts: {code: 106, cost: 1, undo: sub}
  less: {where: {V: real}, srcs: [x: V, y: V], dest: {like: V, class: int, bit_sizes: [1]}}
  load:
    srcs: [base: i32, offset: {type: i64, doc: In bytes.}]
    indices: [ALIGN: {default: 4}, LANES]
    order: [base, ALIGN, offset, LANES]
    require: index.ALIGN <= 16
    facts: {needs: [base, simd]}
  phi: {srcs: [values: {type: real, count: any}], indices: [SCALE]}
  raw: {srcs: [p: {components: 1, bit_sizes: [32]}, q: {bit_size_of: p}]}
  sub: {}
families:
  wrap: {variants: {in: {name: "{member}_in"}, out: {name: "{member}_out"}}, members: {zip: {}}}
tables:
  inverse: {type: intrinsic, for: has(facts.undo), rules: [then: facts.undo]}
  either:
    type: intrinsic
    for: has(index.ALIGN)
    rules: [then: "'sub' if index.ALIGN == 1 else 'phi'"]
"""

BREAKING = [
    ("code: 106", "code: 107", "add: key code: 106 -> 107"),
    ("code: 106, ", "", "add: key code: 106 -> (none)"),
    (", key: true", "", "fact code: no longer a key"),
    ("[iadd]", "[]", "alias 'iadd' removed"),
    ("int.add", "i.add", "spelling: int.add -> i.add"),
    ("    spelling: int.add\n", "", "spelling: int.add -> add"),
    ("sub: {}", "sub: {spelling: int.sub}", "spelling: sub -> int.sub"),
    ("  raw: {", "  zap: {aliases: [raw], ", "zap (5 -> 6)"),
    ("  raw: {", "  rax: {spelling: raw, ", "intrinsic raw: removed"),
    ("T: [i32, i64]", "T: i32", "source 'a' type: i32 or i64 -> i32"),
    ("base: i32", "base: f32", "source 'base' type: i32 -> f32"),
    ("real: {class: float,", "real: {components: 1, class: float,", "components: 1, bit_size"),
    ("p: {components: 1, bit_sizes: [32]}", "p: i32", "source 'p' type: {components: 1, bit"),
    ("like: V, class: int,", "like: V, class: float,", "result type: 1-bit int -> 1-bit float"),
    ("phi: {srcs: [values: {type: real", "phi: {where: {T: real}, srcs: [values: {type: T",
     "source 'values' must now match one another in components"),
    ("  f32: {class: float, components: 1, bit_sizes: [32]}\n", "", "value type f32: removed"),
    ("f32: {class: float, components: 1,", "f32: {class: float,", "f32: its ready operand: {"),
    ("{int: , float: }", "{int: , float: , any_ref: }", "member 'int' value: 2 -> 3"),
    ("{default: 4}", "{default: 8}", "load: default of index ALIGN: 4 -> 8"),
    ("ALIGN: {default: 4}", "ALIGN", "load: default of index ALIGN: 4 -> 1"),
    ("[1, 2]", "[2, 1]", "default: [1, 2] -> [2, 1]"),
    ("default: 0.0", "default: -0.0", "default: 0.0 -> -0.0"),
    ("0xffffffffffffffff", "0xfffffffffffffffe", "-> 0xfffffffffffffffe"),
    ("[base, ALIGN, offset,", "[ALIGN, base, offset,", "-> [ALIGN, base, offset, LANES]"),
    ("    order: [base, ALIGN, offset, LANES]\n", "", "-> [base, offset, ALIGN, LANES]"),
    ("round, count: 2", "round, count: 3", "count: 2 -> 3"),
    (", positional: true", "", "index VALUE: no longer positional"),
    ("spelling: align", "spelling: align, positional: true", "index ALIGN: now positional"),
    ("[SCALE]", "[SCALE, VALUE]", "index VALUE added, which its text must give"),
    ("spelling: align", "spelling: al", "index ALIGN: spelling: align -> al"),
    ("spelling: rte", "spelling: rn", "member 'near' spelling: rte -> rn"),
    ("sub: {}", "sub: {require: \"'simd' in context.enabled\"}", "check require now applies"),
    ("<= 16", "<= 8", "(index.ALIGN <= 16) -> (index.ALIGN <= 8)"),
    ("[base, simd: 4,", "[base, mid: 2, simd: 4,", "other bits (simd 1 -> 2 and 1 more)"),
    ("default: [base]", "default: [base, wide]", "default: [base] -> [base, wide]"),
]  # fmt: skip

COMPATIBLE = [
    ("sub: {}", "sub: {facts: {code: 0}}", "sub: fact code: (none) -> 0"),
    ("cost: {type: uint8", "cost: {key: true, type: uint8", "fact cost: now a key"),
    ("[iadd]", "[iadd, plus]", "add: alias 'plus' added"),
    ("int.add\n    aliases: [", "i.add\n    aliases: [int.add, ", "the old one as an alias"),
    ("T: [i32, i64]", "T: [i32, i64, f32]", "source 'a' type: i32 or i64 -> i32, i64 or f32"),
    ("T: [i32, i64]", "T: {class: int}", "result type: i32 or i64 -> int"),
    ("float, bit_sizes: [32]}", "float, bit_sizes: [16, 32]}", "value type real: {class"),
    ("base: i32", "base: any", "source 'base' type: i32 -> any"),
    ("x: V, y: V", "x: V, y: real", "'y' need no longer match source 'x' in components"),
    ("In bytes.", "In words.", "source 'offset' doc edited"),
    ("type: int8", "type: int16", "index LANES: type: int8 -> int16"),
    ("BIG: {", "BIG: {spelling: big, ", "spelling: BIG -> big"),
    ("<= 16", "<= 32", "(index.ALIGN <= 16) -> (index.ALIGN <= 32)"),
    ("wide: 9]", "wide: 9, wider]", "member 'wider' added"),
    ("needs: [base, simd]", "needs: [simd]", "fact needs: [base, simd] -> [simd]"),
    ("[a: T, b: T]", "[a: T, b: T, c: {type: T, optional: true}]", "source 'c' added"),
]  # fmt: skip


@pytest.fixture
def diff(tmp_path):
    """Compares the old text's export with the new text."""

    def compare(new, old=BASE, options=()):
        export = generate(save(tmp_path / "old.yaml", old), "json", tmp_path)
        outcome = gen("diff", export, save(tmp_path / "new.yaml", new), *options)
        assert outcome.err == ""
        return outcome

    return compare


def edited(old, new):
    assert BASE.count(old) == 1
    return BASE.replace(old, new)


@pytest.mark.parametrize(("old", "new", "says"), BREAKING)
def test_breaking_edit(old, new, says, diff):
    outcome = diff(edited(old, new))
    assert outcome.status == 1
    assert says in outcome.out.partition("\n\n")[0]


@pytest.mark.parametrize(("old", "new", "says"), COMPATIBLE)
def test_harmless_edit(old, new, says, diff):
    outcome = diff(edited(old, new))
    assert outcome.status == 0
    assert says in outcome.out


@pytest.mark.parametrize(
    "new",
    [
        re.sub(r"\bT\b", "Number", BASE),
        edited("T: [i32, i64]", "T: {class: int, components: 1, bit_sizes: [32, 64]}"),
        edited("needs: [base, simd]", "needs: [simd, base]"),
        edited("indices: [SCALE]", "indices: [SCALE: {default: 0}], order: [values, SCALE]"),
    ],
    ids=["variable", "written out", "set order", "stated defaults"],
)
def test_another_way_to_write_it_is_no_change(new, diff):
    assert diff(new) == (0, "", "")


def test_a_rename_is_shown_once_with_its_other_changes(diff):
    new = edited("sub: {}", "subtract: {aliases: [sub], doc: Subtracts.}")
    assert diff(new, options=["--fail-on", "bolder"]).out.partition("Fingerprint")[0] == (
        "Compatible changes:\n  intrinsic subtract: renamed (from sub)\n"
        "  intrinsic subtract: doc edited\n\n2 compatible changes.\n"
    )


def test_a_renamed_sibling_is_the_same_sibling(diff):
    new = edited('name: "{member}_out"', 'name: "{member}_up", aliases: ["{member}_out"]')
    outcome = diff(new)
    assert outcome.status == 0
    assert "  intrinsic zip_up: renamed (from zip_out)\n\n1 compatible change." in outcome.out


def test_a_first_alias_is_compatible_and_losing_the_interface_is_not(diff):
    plain, aliased = "name: t\nintrinsics: {a: {}}", "name: t\nintrinsics: {b: {aliases: [a]}}"
    assert diff(aliased, plain).status == 0
    assert "no longer has the full interface" in diff(plain, plain + "\ninterface: full").out


@pytest.mark.parametrize(
    ("old", "new", "is_compatible"),
    [
        ("a: real, b: real", "a: T, b: T", False),
        ("a: f32, b: f32", "a: T, b: T", True),
        ("a: T, b: {type: T, optional: true}", "a: T, b: {type: T, count: any}", False),
        ("a: T, b: T, c: real", "a: T, b: real, c: T", False),
        ("a: T, b: T, c: T", "a: real, b: T, c: T", True),
        ("a: T, b: {like: T, components: any}", "a: T, b: T", False),
        ("a: T, b: T", "a: any, b: {bit_size_of: a}", True),
        ("a: any, b: {bit_size_of: a}", "a: U, b: {like: U, class: any, components: any}", True),
        ("a: any, b: {bit_size_of: a}", "a: U, b: {like: U, class: any}", False),
        (
            "a: {like: U, class: any}, b: {like: U, class: any}, c: U",
            "a: any, b: {bit_size_of: a}, c: any",
            True,
        ),
        (
            "a: {like: U, class: any}, b: {like: U, class: any}, c: {type: U, optional: true}",
            "a: any, b: {bit_size_of: a}, c: {optional: true}",
            False,
        ),
    ],
)
def test_operands_may_be_tied_only_as_they_were(old, new, is_compatible, diff):
    def with_sources(sources):
        bound = [text for text in ("T: real", "U: any") if text[0] in sources]
        return edited("sub: {}", f"sub: {{where: {{{', '.join(bound)}}}, srcs: [{sources}]}}")

    assert diff(with_sources(new), with_sources(old)).status == (not is_compatible)


@pytest.mark.parametrize(
    ("old", "new", "mark"),
    [
        ("'base' in context.enabled", "true", "bolder"),
        ("true", "'base' in context.enabled", "more careful"),
        ("'wide' in context.enabled", "'base' in context.enabled", "bolder"),
        ("'simd' in context.enabled", "['simd', 'base'] in context.enabled", "more careful"),
        ("index.FEATURE in context.enabled", "index.FEATURE == 'base'", "bolder"),
        ("index.SCALE < 1.5", "not index.SCALE >= 1.5", "bolder"),  # A NaN tells them apart.
        ("not index.SCALE >= 1.5", "index.SCALE < 1.5", "more careful"),
        ("index.SCALE > -2", "index.SCALE == -1.5", "more careful"),
        ("index.SCALE > 0", "index.SCALE == 0", "bolder"),
        ("index.BIG < 5", "index.BIG == 0xffffffffffffffff", "bolder"),
        ("index.BIG > 5", "index.BIG == 0xffffffffffffffff", "more careful"),
        ("index.LANES[0] < 4", "index.LANES[1] < 4", "bolder"),
        ("index.MODES[1] != 'near'", "index.MODES[1] == 'zero'", "more careful"),
        ("src.a.class != 'int'", "src.a.class == 'float'", "more careful"),
        ("src.a.class == 'float'", "src.a.class != 'int'", "bolder"),
        ("len(srcs) < 3", "len(srcs) < 4", "bolder"),
        ("len(srcs) < 4", "len(srcs) == 2", "more careful"),
    ],
)
def test_an_answer_is_judged_by_what_the_new_tests_mean(old, new, mark, diff):
    op = "sub: {srcs: [a: any, more: {count: any}], indices: [BIG, FEATURE, LANES, MODES, SCALE]}"
    base = edited("sub: {}", op) + "  movable: {type: bool, safe: false, for: has(index.BIG), "
    old, new = (f'{base}rules: [then: "{then}"]}}\nroles: {{a: }}\n' for then in (old, new))
    outcome = diff(new, old, ["--fail-on", "bolder"])
    assert re.findall(r" \[([a-z ]*(?:bolder|careful))\]\n", outcome.out) == [mark]
    assert outcome.status == (mark == "bolder")


def test_a_database_equals_its_export(tmp_path):
    path = SAMPLES / "typed.yaml"
    assert gen("diff", generate(path, "json", tmp_path), path) == (0, "", "")
