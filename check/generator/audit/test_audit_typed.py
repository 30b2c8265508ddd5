"""The audit of a database of typed operations, whose intrinsics have several names."""

import pytest
from audit_support import TYPED, audit, reports, switch
from in_process import gen, generate, save


def check(tmp_path, predicate, names, definitions=TYPED):
    source = save(tmp_path / "a.c", switch(f"/* intrinsics: {predicate} */", names))
    found = reports("check", source, definitions=[definitions])
    return [(report["intrinsics"], report["extra"]) for report in found]


@pytest.mark.parametrize(
    ("predicate", "names", "found"),
    [
        ("has(facts.code) and facts.code == 0x6a", ["iadd"], []),
        ("has(facts.code) and facts.code == 0x6a", ["iadd", "fma"], [([], ["fma"])]),
        ("has(index.WANTED) or has(index.ACCESS)", ["f_ord_less_than_equal", "accesschain"], []),
        ("'Int64' in facts.needs or 'Float64' in facts.needs", ["constant"], [(["add_carry"], [])]),
        ("has(src.a) and has(facts.tag); except int.add: a test", ["fma", "add"], []),
        ("variant.i64_u", ["i64_div_u"], [(["i64_rem_u"], [])]),
    ],
)
def test_check(predicate, names, found, tmp_path):
    assert check(tmp_path, predicate, names) == found


def test_names_with_the_same_letters_are_told_apart_by_their_words(tmp_path):
    text = "name: t\nflags: {F: }\nintrinsics: {ReadOnce: {flags: [F]}, Re_adonce: {}, x: {}}"
    definitions = save(tmp_path / "t.yaml", text)
    for names in (["read_once"], ["readonce"]):
        assert check(tmp_path, "flags.F", names, definitions) == []


def test_explain_knows_sets_and_classes(tmp_path):
    ops = {"dest: {class: float}": "abcd", "dest: {class: int}": "efgh"}
    text = "name: t\nclasses: {int: , float: }\ntypes: {e: {enum: [x, y]}, s: {set_of: e}}\n"
    text += "facts: {needs: {type: s, default: []}}\nintrinsics:\n"
    for shape, names in ops.items():
        for name in names:
            text += f"  {name}: {{{shape}, facts: {{needs: [{'y' if name in 'abef' else 'x'}]}}}}\n"
    definitions = [save(tmp_path / "t.yaml", text)]
    for names, predicate in [("abcd", "dest.class == 'float'"), ("abef", "'y' in facts.needs")]:
        source = save(tmp_path / "a.c", switch("", names))
        (report,) = reports("explain", source, definitions=definitions)
        assert report["predicate"].endswith(predicate)


def test_a_renamed_intrinsic_is_not_new(tmp_path):
    old = generate(save(tmp_path / "old.yaml", "name: t\nintrinsics: {a: , b: }"), "json", tmp_path)
    new = save(tmp_path / "new.yaml", "name: t\nintrinsics: {a: , c: {aliases: [b]}, d: }")
    source = save(tmp_path / "a.c", switch("", "ab"))
    assert "for 1 intrinsic\n" in audit("new", source, "--since", old, definitions=[new]).err


@pytest.mark.parametrize("mode", [["missing"], ["explain"], ["new", "--name", "int.add"]])
def test_every_mode_runs(mode, tmp_path):
    source = save(tmp_path / "a.c", switch("", ["i32_div_s", "i32_div_u", "i64_div_s", "fma"]))
    outcome = gen(
        "audit", *mode[:1], TYPED, "--source", source, "--pattern", "OP_{NAME}", *mode[1:]
    )
    assert (outcome.status, "read 1 file;" in outcome.err) == (0, True)
