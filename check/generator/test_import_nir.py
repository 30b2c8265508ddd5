"""`intrinsic-gen import-nir`, on fixtures in the style of Mesa's script."""

import re
import time
from pathlib import Path

import pytest
from in_process import SAMPLES, export_of, gen, save

import intrinsic_gen

RECENT = (SAMPLES / "mesa_style" / "recent.py").read_text()
EARLY = (SAMPLES / "mesa_style" / "early.py").read_text()
NEXT_LINE = RECENT.count("\n") + 1

# The fixture as someone would maintain it: names, docs, types, facts, tables and other numbers.
MAINTAINED = """
name: paint
flags: {CAN_ELIMINATE: a, CAN_REORDER: b, QUADGROUP: c, SUBGROUP: d}
types: {tint: {enum: [red, blue]}}
indices: {BASE: {type: int32, default: 4}, TINT: {type: tint}, DRY: {type: bool, doc: No paint.}}
roles: {pot: Where the paint is.}
facts: {wet: {type: bool, default: false}}
families:
  dip:
    variants:
      plain:
        name: dip_{member}
        srcs: [pot: any]
        dest: {components: vec, bit_sizes: [16, 32]}
        indices: [BASE, TINT]
    members: {brush: {facts: {wet: true}}, roller: {}}
intrinsics:
  no: {doc: Does nothing.}
  rinse: {}
  load_canvas_size: {dest: {components: 2, bit_sizes: [32]}, flags: [CAN_ELIMINATE, CAN_REORDER]}
  smudge:
    srcs: [colour: vec, amount: 1]
    dest: {components: vec, bit_size_of: colour}
    flags: [CAN_ELIMINATE, QUADGROUP, SUBGROUP]
tables: {drips: {type: bool, rules: [then: facts.wet]}}
checks: {based: {for: has(index.BASE), require: index.BASE >= 0}}
"""


@pytest.fixture
def attempt(tmp_path):
    def run(text, *options, folder="out"):
        source = save(tmp_path / "nir_intrinsics.py", text)
        return gen("import-nir", source, "-o", tmp_path / folder, *options)

    return run


@pytest.fixture
def imported(attempt, tmp_path):
    def database(text, folder="out"):
        assert attempt(text, folder=folder) == (0, "", "")
        assert gen("check", tmp_path / folder / "database.yaml") == (0, "", "")
        return tmp_path / folder / "database.yaml"

    return database


def entries(path, tmp_path):
    return {entry["name"]: entry for entry in export_of(path, tmp_path)["intrinsics"]}


def test_a_recent_revision(imported, tmp_path):
    ops = entries(imported(RECENT), tmp_path)
    assert sorted(ops) == ["dip_brush", "dip_roller", "load_canvas_size", "no", "rinse", "smudge"]
    assert [source["components"] for source in ops["smudge"]["srcs"]] == ["vec", 1]
    assert ops["smudge"]["dest"] == {"components": "vec", "bit_sizes": [], "bit_size_of": "src0"}
    assert ops["smudge"]["flags"] == ["CAN_ELIMINATE", "QUADGROUP", "SUBGROUP"]
    assert ops["dip_roller"]["srcs"][0]["components"] == "any"
    assert ops["dip_roller"]["dest"]["bit_sizes"] == [16, 32]
    assert ops["dip_roller"]["slots"] == {"BASE": 0, "TINT": 1}
    assert ops["rinse"]["dest"] is None
    assert [name for name in ops if ops[name]["facts"]["sysval"]] == ["load_canvas_size"]


def test_an_early_revision(imported, tmp_path):
    ops = entries(imported(EARLY), tmp_path)
    assert ops["dip_brush"]["slots"] == {"BASE": 0, "TINT": 1}
    assert ops["mix_var"]["facts"] == {"variables": 2}


def test_what_an_import_cannot_know_is_not_drift(imported, tmp_path):
    maintained = save(tmp_path / "paint.yaml", MAINTAINED)
    save(tmp_path / "paint.lock", "format: 1\nopcodes: {smudge: 1}\nflags: {SUBGROUP: 0}")
    database = imported(RECENT)
    assert gen("diff", maintained, database) == gen("diff", database, maintained) == (0, "", "")


@pytest.mark.parametrize(
    ("old", "new", "status", "says"),
    [
        ('intrinsic("no")', 'intrinsic("no")\nintrinsic("aim")', 0, "intrinsic aim: added"),
        ('intrinsic("no")', "", 1, "intrinsic no: removed"),
        ("[0, 1]", "[0, 2]", 1, "smudge: source 1 components: 1 -> 2"),
        ("size_of=0", "size_of=1", 1, "smudge: result bit sizes: those of "),
        (", CAN_REORDER]", "]", 1, "load_canvas_size: flag CAN_REORDER removed"),
        ("[BASE, TINT]", "[BASE, TINT, DRY]", 0, "index DRY added\n        dip_brush, dip_roller"),
        ("[BASE, TINT]", "[TINT, BASE]", 1, "index slots moved"),
        ('"int"', '"unsigned"', 1, "index BASE: type: int32 -> uint32"),
    ],
)
def test_drift_is_shown_and_nothing_else(old, new, status, says, imported, tmp_path):
    drifted = imported(RECENT.replace(old, new), "new")
    for before in (save(tmp_path / "paint.yaml", MAINTAINED), imported(RECENT)):
        outcome = gen("diff", before, drifted)
        assert outcome.status == status
        assert says in outcome.out
        assert len(re.findall(r"^  \S", outcome.out, re.MULTILINE)) == 1


def test_slips_that_mesa_lets_pass_are_warned_of(attempt, tmp_path):
    outcome = attempt(RECENT + 'intrinsic("odd", dest=1, indices=[BASE, DRY, BASE], size_of=0)')
    assert outcome.status == 0
    assert outcome.err.count("warning: 'odd'") == 2
    odd = entries(tmp_path / "out" / "database.yaml", tmp_path)["odd"]
    assert odd["slots"] == {"UNUSED_0": 0, "DRY": 1, "BASE": 2}


@pytest.mark.parametrize(
    ("addition", "says"),
    [
        ("intrinsic(", f":{NEXT_LINE}:10: error: this is not valid Python"),
        ("intrinsic(NAME)", f":{NEXT_LINE}:1: error: running it raised NameError: name 'NAME'"),
        ("intrinsic('no')", f":{NEXT_LINE}:1: error: running it raised AssertionError, in intr"),
        ("\0", "NUL bytes"),
        ("raise SystemExit", "raised SystemExit"),
        ("input()", "raised EOFError"),
        ("big = bytes(8 << 30)", "raised MemoryError"),
        ("print('hello\\x1b')", "it printed 'hello<U+001B>'"),
        ("while True: print('y' * 10 ** 6)", "it printed 'yyy"),
        ("import os; os._exit(0)", "ended Python early, with status 0"),
        ("import os; os.abort()", "ended in signal"),
        ("del INTR_OPCODES", "puts nothing in INTR_OPCODES"),
        ("INTR_OPCODES['x'] = 1", "intrinsic 'x': 'int' object has no attribute"),
        ("intrinsic('a: b')", "'a: b' is not the name of an intrinsic"),
        ("intrinsic('x', ['wide'])", "'wide' is not a valid component count"),
        ("intrinsic('NO')", "cannot be imported: intrinsic 'no' would generate the name"),
    ],
)
def test_a_file_that_misbehaves_gets_a_clear_error(addition, says, attempt, tmp_path):
    outcome = attempt(f"{RECENT}{addition}\n")
    assert (outcome.status, outcome.out) == (1, "")
    assert says in outcome.err
    assert not (tmp_path / "out").exists()


def test_a_file_that_hangs_is_stopped_with_what_it_started(attempt, tmp_path):
    beat = tmp_path / "beat"
    beating = f"while True:\n    open({str(beat)!r}, 'w').close()\n    time.sleep(0.02)"
    outcome = attempt(f"import os, time\nos.fork()\n{beating}", "--timeout", "2")
    assert outcome.status == 1
    assert "still running after 2 s" in outcome.err
    time.sleep(0.1)
    beat.unlink()
    time.sleep(0.3)
    assert not beat.exists()


def test_a_file_may_import_its_neighbour_and_be_saved_as_utf16(tmp_path):
    save(tmp_path / "base.py", RECENT)
    (tmp_path / "fork.py").write_bytes("from base import *\r\nintrinsic('x')\r\n".encode("utf-16"))
    assert gen("import-nir", tmp_path / "fork.py", "-o", tmp_path) == (0, "", "")
    assert {path.name for path in tmp_path.iterdir()} == {"base.py", "fork.py", "database.yaml"}
    assert "x" in entries(tmp_path / "database.yaml", tmp_path)


def test_the_help_says_that_the_file_is_run(intrinsic_gen):
    text = " ".join(intrinsic_gen("import-nir", "--help").stdout.split())
    assert "runs FILE as Python, in a separate process with a time limit" in text


def test_the_rest_of_the_generator_knows_nothing_of_gpus():
    words = """nir mesa gpus? shaders? subgroups? quadgroup textures? texels? vertex vertices
        pixels? vulkan glsl spirv ssbo ubo derefs? barycentric divergent divergence invocations?"""
    pattern = re.compile(rf"(?<![a-z])({'|'.join(words.split())})(?![a-z])", re.IGNORECASE)
    package = Path(intrinsic_gen.__file__).parent
    found = {
        (path.relative_to(package).as_posix(), line.split()[0])
        for path in package.rglob("*")
        if path.suffix in (".py", ".j2", ".json")
        and not {"nir_import", "import_nir.py"} & set(path.parts)
        for line in path.read_text(encoding="utf-8").splitlines()
        if pattern.search(line)
    }
    # The list of commands, a key of SARIF, and Rust's trait `Deref`.
    assert found == {
        ("commands/__init__.py", '"import-nir":'),
        ("audit/formats.py", '"invocations":'),
        ("targets/rust/templates/names.rs.j2", "impl<T>"),
        ("targets/rust/templates/names.rs.j2", "fn"),
    }


CATALOGUE = """
name: paint
flags: {CAN_ELIMINATE: , CAN_REORDER: }
types:
  tint: {fields: {red: {offset: 0, width: 8}}}
  tint_pair: {fields: {red: {offset: 0, width: 8}, gloss: {offset: 32, width: 1}}}
indices: {BASE: {type: uint32}, TINT: {type: tint}, WET: {type: bool}}
roles: {pot: }
facts:
  marks: {type: bool, required: not flags.CAN_ELIMINATE}
  other_signature: {type: intrinsic}
  like: {type: intrinsic}
intrinsics:
  no: {dest: 1, facts: {marks: false, like: scrape}}
  scrape: {indices: [WET], facts: {marks: true}}
  smudge: {srcs: [x: 1], facts: {marks: true, other_signature: smudge_far}}
  smudge_far: {srcs: [paint: vec, reach: 2], facts: {marks: true}}
  rinse: {srcs: [water: {components: 1, optional: true}], facts: {marks: false}}
  dip_brush: {srcs: [pot: any], dest: vec, indices: [TINT, WET, BASE], facts: {marks: true}}
tables:
  is_red: {type: bool, rules: [then: has(index.TINT) and index.TINT.red > 0 or has(index.WET)]}
"""


@pytest.fixture
def against(tmp_path):
    """Imports a script against CATALOGUE and on its own, to `root/` and `plain/`."""

    def convert(text=RECENT):
        script, catalogue = save(tmp_path / "s.py", text), save(tmp_path / "paint.yaml", CATALOGUE)
        assert gen("import-nir", script, "-o", tmp_path / "plain").status == 0
        return gen("import-nir", script, "--against", catalogue, "-o", tmp_path / "root")

    return convert


@pytest.mark.parametrize(
    "text",
    [RECENT, RECENT.replace('"tint")', '"tint"); TINT.size = 2')],
    ids=["one word", "two words"],
)
def test_against_gives_the_tree_s_signatures_and_the_catalogue_s_facts(text, against, tmp_path):
    outcome = against(text)
    assert outcome.status == 0
    assert "lacks 'load_canvas_size' and 'dip_roller'; each is a stub" in outcome.err
    root, plain = (tmp_path / folder / "database.yaml" for folder in ("root", "plain"))
    assert gen("diff", plain, root)[:2] == gen("diff", root, plain)[:2] == (0, "")
    assert "the fact 'marks' is not stated for 'dip_roller'" in gen("check", root).err
    export = export_of(root, tmp_path)
    ops = {entry["name"]: entry for entry in export["intrinsics"]}
    assert [source["name"] for source in ops["smudge"]["srcs"]] == ["paint", "reach"]
    assert (ops["no"]["facts"], ops["rinse"]["notes"]) == ({"marks": False}, {"bit_sizes": "32"})
    assert ops["dip_brush"]["tables"]["is_red"] == {"depends": "index.TINT.red > 0"}
    assert export["indices"]["TINT"]["notes"] == {"c_type": "enum paint_tint", "position": "1"}
    assert export["indices"]["TINT"]["slots"] == 1 + (text is not RECENT)


def test_against_gives_no_role_by_guessing(against, tmp_path):
    outcome = against(RECENT.replace(", [-1],", ", [1, -1],"))
    assert "the sources of 'dip_brush' are not the catalogue's" in outcome.err
    assert "pot" not in (tmp_path / "root/database.yaml").read_text()


def test_an_edited_root_is_not_overwritten(against, tmp_path):
    root = tmp_path / "root/database.yaml"
    assert against().status == 0
    root.write_bytes(root.read_bytes().replace(b"\n", b"\r\n"))  # As Git may check it out.
    assert against().status == 0
    edited = save(root, root.read_text() + "extend: {intrinsics: {no: {}}}\n").read_text()
    outcome = against()
    assert (outcome.status, root.read_text()) == (1, edited)
    assert "edited after it was imported" in outcome.err
