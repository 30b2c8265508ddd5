"""`intrinsic-gen diff`: how each kind of edit is judged, how it reads, and what can be compared."""

import copy
import json
import re

import pytest
from edits import BASE, BREAKING, COMPATIBLE, COSMETIC
from in_process import EVERYTHING, SAMPLES, SHIPPED, TOY, export_of, gen, generate, save

from intrinsic_gen.diff.changes import Pair
from intrinsic_gen.diff.meanings import Meanings
from intrinsic_gen.diff.values import Values

FIXED_KEYS = ("name", "id", "doc", "srcs", "dest", "indices", "flags", "facts", "tables")


@pytest.fixture
def diff(tmp_path):
    """Compares two texts, and checks that their exports give the same report."""

    def compare(new, old=BASE):
        paths = [save(tmp_path / "old.yaml", old), save(tmp_path / "new.yaml", new)]
        outcome = gen("diff", *paths)
        assert outcome.err == ""
        assert gen("diff", *(generate(path, "json", tmp_path) for path in paths)) == outcome
        return outcome

    return compare


@pytest.mark.parametrize("name", BREAKING)
def test_breaking_edit(name, diff):
    outcome = diff(BREAKING[name].apply())
    first_section = outcome.out.partition("\n\n")[0]
    assert outcome.status == 1
    assert first_section.startswith("Breaking changes:")
    assert BREAKING[name].says in first_section


@pytest.mark.parametrize("name", COMPATIBLE | COSMETIC)
def test_harmless_edit(name, diff):
    edit = (COMPATIBLE | COSMETIC)[name]
    outcome = diff(edit.apply())
    assert outcome.status == 0
    assert edit.says in outcome.out if edit.says else outcome.out == ""


def test_one_edit_to_a_family_is_shown_once(diff):
    outcome = diff(BASE.replace("{reads: heap}", "{reads: tile}, indices: [SHIFT]"))
    assert outcome.out.partition("Fingerprint: ")[0] == (
        "Breaking changes:\n"
        "  2 intrinsics, all of variant 'heap' of family 'memory': "
        "index SHIFT added; index slots moved\n"
        "        load_heap (ALIGN 0 -> 1, ACCESS 1 -> 2), store_heap (ALIGN 0 -> 1)\n\n"
        "Compatible changes:\n"
        "  2 intrinsics, all of variant 'heap' of family 'memory': fact reads: heap -> tile\n"
        "        load_heap, store_heap\n\n"
        "Table answers that moved:\n"
        "  2 intrinsics, all of variant 'heap' of family 'memory': cost: 20 -> 5\n"
        "        load_heap, store_heap\n\n"
        "2 breaking changes, 2 compatible changes, 2 moved answers.\n"
    )


def test_every_moved_answer_is_named_however_many(diff):
    old = "name: t\ntables: {t: {type: bool, rules: [then: true]}}\nintrinsics:\n"
    old += "".join(f"  op{n}_: {{}}\n" for n in range(300))
    out = diff(old.replace("true", "false"), old).out
    assert out.count("true -> false") == 1
    assert all(f"op{n}_" in out for n in range(300))
    assert max(map(len, out.splitlines())) <= 100


def test_a_lock_makes_a_name_that_sorts_first_compatible(diff, tmp_path):
    assert gen("lock", save(tmp_path / "new.yaml", BASE)).status == 0
    assert diff(BREAKING["opcode"].apply()).status == 0


def test_a_new_name_for_an_old_number_moves_no_value(diff):
    outcome = diff(BASE.replace(" tile]", " tile, arena: 0]"))
    assert outcome.out.startswith("Compatible changes:\n  type space: member 'arena' added\n\n1 c")


SAFE = """
name: t
types: {access: {bits: {volatile: 1, coherent: 2}}}
indices: {ACCESS: {type: access}}
tables: {t: {type: TYPE, rules: [then: "THEN"]}}
intrinsics: {load: {indices: [ACCESS], dest: vec}}
"""
MOVABLE, ORDER = "bool, safe: false", "[free, read, fence], safe: [fence, read]"
PLAIN = "'volatile' not in index.ACCESS"


@pytest.mark.parametrize(
    ("type_", "old", "new", "mark"),
    [
        (MOVABLE, "false", "true", "bolder"),
        (MOVABLE, "true", "false", "more careful"),
        (MOVABLE, PLAIN, "true", "bolder"),
        (MOVABLE, PLAIN, "index.ACCESS & 3 == 0", "more careful"),
        (MOVABLE, PLAIN, "'coherent' not in index.ACCESS", "bolder"),
        (MOVABLE, "dest.bit_size <= 32", "dest.bit_size in [8, 16]", "more careful"),
        (MOVABLE, "dest.bit_size < 32", "dest.bit_size <= 32", "bolder"),
        (ORDER, "fence", f"'read' if {PLAIN} else 'fence'", "bolder"),
        (ORDER, f"'free' if {PLAIN} else 'fence'", "read", "bolder"),
        (ORDER, f"'free' if {PLAIN} else 'read'", "read", "more careful"),
        ("[free, read, fence], safe: fence", "free", "read", "may be bolder"),
        ("access, safe: all", "['volatile']", "['coherent']", "bolder"),
        ("access, safe: all", "index.ACCESS", "index.ACCESS | 'volatile'", "more careful"),
        ("access, safe: none", "index.ACCESS", "index.ACCESS | 'volatile'", "may be bolder"),
        ("bool", "false", "true", None),
    ],
)
def test_a_moved_answer_is_marked_and_can_fail_the_run(type_, old, new, mark, diff, tmp_path):
    old, new = (SAFE.replace("TYPE", type_).replace("THEN", then) for then in (old, new))
    outcome = diff(new, old)
    assert outcome.status == 0
    assert re.findall(r" \[([a-z ]*(?:bolder|careful))\]\n", outcome.out) == [mark] * bool(mark)
    gate = gen("diff", tmp_path / "old.yaml", tmp_path / "new.yaml", "--fail-on", "bolder")
    assert gate.status == (mark != "more careful")


def test_an_answer_that_is_only_reworded_has_not_moved(diff):
    old, new = (
        SAFE.replace("TYPE", MOVABLE).replace("THEN", then)
        for then in (
            f"{PLAIN} and dest.bit_size > 8",
            "dest.bit_size >= 9 and index.ACCESS & 1 == 0",
        )
    )
    assert "answer" not in diff(new, old).out


def test_turning_safe_round_does_not_hide_a_bolder_answer(diff, tmp_path):
    old = SAFE.replace("TYPE", MOVABLE).replace("THEN", "false")
    assert "t: false -> true [bolder]" in diff(old.replace("false", "true"), old).out


def test_an_added_intrinsic_shows_its_answers(diff):
    old = SAFE.replace("TYPE", MOVABLE).replace("THEN", "has(dest)")
    out = diff(old.replace("{load:", "{nop: {}, load:"), old).out
    assert "Table answers of added intrinsics:\n  intrinsic nop: t: false\n" in out


def test_the_case_of_a_boolean_is_no_edit(diff):
    old = "name: t\ntables: {t: {type: bool, rules: [then: true]}}"
    assert diff(old.replace("true", "TRUE"), old).out == ""


@pytest.mark.parametrize(
    ("premise", "conclusion", "holds"),
    [
        ("a and b", "b", True),
        ("b", "a and b", False),
        ("a or b", "c or b or a", True),
        ("a or b", "a", False),
        ("not a or x < 4", "not a or x <= 3", True),
        ("x <= 4", "x < 4", False),
        ("x > -2", "x >= -1", True),
        ("x > -2", "x >= 0", False),
        ("x < 4", "x > 0", False),
        ("x < 4", "y < 8", False),
        ("x != 4", "x < 8", False),
        ("not x < 4", "not x < 8", False),
        ("src.from.bit_size in [8, 16]", "src.from.bit_size <= 16", True),
        ("x == 'a'", "x in ['a', 'b']", True),
        ("x in ['a', 'b']", "x == 'a'", False),
        ("x < 'a'", "x < 'b'", True),
        ("x < 'b'", "x < 'a'", False),
        ("y < 'a'", "y < 'b'", False),
        ("not x == 4", "x != 4", True),
        ("not any(not s.a for s in srcs)", "all(s.a for s in srcs)", True),
        ("any(s.a for s in srcs)", "all(s.a for s in srcs)", False),
        ("x & 3 == 3", "2 in x", True),
        ("x & 3 != 0", "2 in x", False),
        ("any(s.a for s in srcs[1:])", "not ( valid", False),
    ],
)
def test_a_check_is_looser_only_where_that_is_certain(premise, conclusion, holds):
    members = [{"name": name, "value": value} for value, name in enumerate("ab")]
    declared = {"context": {"x": {"type": "t"}}, "types": {"t": {"members": members, "fields": []}}}
    databases = Pair(declared, declared)
    texts = [re.sub(r"\bx\b", "context.x", text) for text in (premise, conclusion)]
    assert Meanings(databases, Values(databases)).implies(texts[:1], texts[1]) == holds


@pytest.mark.parametrize("path", [TOY, EVERYTHING, SHIPPED], ids=lambda path: path.stem)
def test_a_database_equals_its_export(path, tmp_path):
    assert gen("diff", generate(path, "json", tmp_path), path) == (0, "", "")


def test_an_export_with_only_the_fixed_keys(tmp_path):
    fixed = SAMPLES / "toy.expected.json"
    assert gen("diff", fixed, TOY) == gen("diff", TOY, fixed) == (0, "", "")
    data = json.loads(fixed.read_text())
    assert tuple(data["intrinsics"][0]) == FIXED_KEYS
    data["intrinsics"][0]["indices"].reverse()
    data["intrinsics"][0]["tables"]["schedule"] = "read"
    for entry in data["intrinsics"]:
        del entry["tables"]["foldable"]
    edited = save(tmp_path / "edited.json", json.dumps(data))
    for old in (TOY, fixed):
        outcome = gen("diff", old, edited)
        assert outcome.status == 1
        assert "copy: index positions moved (SRC_ACCESS 1 -> 0, DST_ACCESS 0 -> 1)" in outcome.out
        assert "9 intrinsics: table foldable removed" in outcome.out
        assert "copy: schedule: write -> read" in outcome.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_as_people_save_it(encoding, tmp_path):
    text = json.dumps(export_of(TOY, tmp_path), indent="\t", sort_keys=True).replace("\n", " \r\n")
    path = tmp_path / "old export"
    path.write_bytes(("\ufeff" * encoding.endswith("be") + text).encode(encoding))
    assert gen("diff", path, TOY) == (0, "", "")


def test_definitions_may_be_written_as_json(tmp_path):
    path = save(tmp_path / "t.json", '{"name": "t", "intrinsics": {"nop": {}}}')
    assert gen("diff", path, save(tmp_path / "t.yaml", "name: t\nintrinsics: {nop: }")) == (
        0,
        "",
        "",
    )


def test_only_an_export_may_come_from_a_pipe(intrinsic_gen, tmp_path):
    export = generate(TOY, "json", tmp_path).read_text()
    assert intrinsic_gen("diff", "/dev/stdin", TOY, input=export).stdout == ""
    refusal = intrinsic_gen("diff", "/dev/stdin", TOY, input=TOY.read_text(), status=1)
    assert "definitions must be in a regular file" in refusal.stderr


ENTRY = {"name": "a", "id": 1, "srcs": [], "dest": None, "indices": [], "flags": []}
ENTRY |= {"facts": {}, "tables": {}}


def holding(*entries):
    return json.dumps({"format": 1, "name": "t", "intrinsics": entries})


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "the file is empty"),
        (holding(ENTRY)[:60], "cut short"),
        ('{"format": 1,\n "name" "t"}', ":2:9: error: this is not valid JSON: expecting ':'"),
        ("{\u201cformat\u201d: 1}", "left double quotation mark"),
        ("{\0}\0", "NUL bytes"),
        ('{"format": 1, "format": 1}', 'the key "format" twice'),
        ("```json\n{}", "Markdown fence"),
        ("// Old.\n{}", "cannot have comments"),
        ('{"format": 1,\n}', "no comma may come before"),
        ("[" * 200_000, "nested too deeply"),
        (f'{{"format": {"1" * 5000}}}', "too many digits"),
        (json.dumps([ENTRY]), "not an export"),
        ('{"format": 2}', "format 1, not '2'"),
        ('{"format": 1, "name": "t"}', "lacks the key 'intrinsics'"),
        (holding(ENTRY | {"id": "1"}), 'intrinsics[0].id should be a whole number, but is "1"'),
        (holding(ENTRY | {"doc": "\ud800"}), "intrinsics[0].doc should be text"),
        (holding(ENTRY | {"name": "\x1b[2J"}), "intrinsics[0].name should be a name"),
        (holding(ENTRY, ENTRY), "two intrinsics are named 'a'"),
        (holding(ENTRY, ENTRY | {"name": "b"}), "two intrinsics have the id 1"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_malformed_export_is_explained(text, says, tmp_path):
    outcome = gen("diff", save(tmp_path / "bad.json", text), TOY)
    assert (outcome.status, outcome.out) == (1, "")
    assert says in outcome.err


def test_both_sides_mistakes_are_reported(tmp_path):
    outcome = gen("diff", tmp_path / "absent.json", save(tmp_path / "bad.yaml", "name: t\nflag: x"))
    assert outcome.status == 1
    assert "cannot read" in outcome.err
    assert "bad.yaml:2:1: error: unknown key" in outcome.err


def test_escape_codes_do_not_reach_the_terminal(diff):
    out = diff(BASE.replace("SHIFT: {", 'SHIFT: {spelling: "\\e[2J", ')).out
    assert "SHIFT -> <U+001B>[2J" in out


def places(value, path=()):
    """Yields the way to one value of each sort in an export."""
    keys = value if isinstance(value, dict) else range(len(value[:2]))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list) and key not in ("reasons", "why", "defined"):
            yield from places(value[key], (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize("kept", [None, "typed.json"])
def test_no_damage_to_an_export_gives_a_traceback(kept, source_dir, tmp_path):
    good = source_dir / "check/fuzz/db" / kept if kept else generate(EVERYTHING, "json", tmp_path)
    data, statuses = json.loads(good.read_text()), set()
    damages = [None, "x", [{}], {"depends": 1}, -1, "delete"]
    for number, (*way, key) in enumerate(places(data)):
        for damage in damages[number % 3 :: 3]:
            holder = damaged = copy.deepcopy(data)
            for step in way:
                holder = holder[step]
            holder[key] = damage
            if damage == "delete":
                del holder[key]
            sides = [good, save(tmp_path / "damaged.json", json.dumps(damaged))]
            statuses.add(gen("diff", *(sides if number % 4 < 2 else sides[::-1])).status)
    assert statuses == {0, 1}
