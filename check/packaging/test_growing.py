"""Changing the shipped database and building again, and what that does to old programs."""

import json
import shutil

import pytest

pytestmark = pytest.mark.slow

PRODUCTS = ("libintrinsics.la", "intrinsic-info")

ONE_ENTRY = """\
intrinsics:
  aaa_parity:
    doc: Tells whether a value has an odd number of bits set.
    srcs: [value: vec]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, reads: none}
"""

# Every name sorts first, so that anything numbered by its name would move.
GROWTH = """\
indices:
  AAA_HINT: {type: uint32, default: 5, doc: A new index.}
context:
  aaa_unknown: {type: bool, default: true, doc: A new context value.}
tables:
  aaa_cost: {doc: A new table., type: uint8, rules: [then: 3]}
extend:
  types:
    image_dim: {enum: {aaa_dim: 100}}
  intrinsics:
    load_ssbo: {indices: [AAA_HINT]}
intrinsics:
  aaa_old_callers_get_defaults:
    doc: Is uniform only for a caller that knows the new context value.
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {divergent_if: context.aaa_unknown, reads: none, system_value: none}
"""


def many_entries(count):
    entry = ONE_ENTRY.removeprefix("intrinsics:\n")
    return "".join(entry.replace("aaa_parity", f"aaa_{number}") for number in range(count))


@pytest.fixture(scope="module")
def built_tree(new_tree, intrinsic_gen):
    tree = new_tree()
    intrinsic_gen("lock", tree.source / "defs/nir.yaml")
    tree.configure("--disable-static")
    tree.make(*PRODUCTS)
    return tree


@pytest.fixture
def added(built_tree):
    """A place for a new file, under one of the shipped database's globs."""
    path = built_tree.source / "defs/nir/intrinsics/added.yaml"
    yield path
    path.unlink(missing_ok=True)


def test_adding_one_entry_and_deleting_it(run, built_tree, added):
    info = built_tree.build / "intrinsic-info"
    added.write_text(ONE_ENTRY)
    assert built_tree.make(*PRODUCTS).stdout.count("intr.stage/stamp") == 1
    new, old = json.loads(run(info, "--json", "aaa_parity", "load_ubo").stdout)
    assert new["tables"].keys() == old["tables"].keys()
    assert new["tables"]["can_reorder"] is True
    assert new["tables"]["writes_external_memory"] is False
    assert "  GEN " not in built_tree.make(*PRODUCTS).stdout

    added.unlink()
    built_tree.make(*PRODUCTS)
    run(info, "aaa_parity", status=1)


def test_an_entry_that_a_table_cannot_answer_stops_the_build(run, built_tree, added):
    header = built_tree.build / "generated/intrinsics/intrinsics.h"
    before = header.read_bytes()
    added.write_text("intrinsics: {mystery: {doc: Does something unsaid.}}")
    for _ in range(2):
        errors = built_tree.make(*PRODUCTS, status=2).stderr
        assert all(word in errors for word in ("added.yaml:1:", "mystery", "side_effect"))
    assert header.read_bytes() == before


def test_an_old_program_runs_with_a_grown_library(run, build_client, user_env, built_tree, added):
    def answers(library_folder):
        output = run(program, env={"LD_LIBRARY_PATH": library_folder}).stdout
        return dict(line.split(" ", 1) for line in output.splitlines())

    program = build_client("old_program.c")
    added.write_text(GROWTH + many_entries(300))
    built_tree.make("libintrinsics.la")
    old, new = answers(user_env["LD_LIBRARY_PATH"]), answers(built_tree.build / ".libs")

    assert (old.pop("dim100"), new.pop("dim100")) == ("none", "aaa_dim")
    assert len(old) > 800
    assert {name: new[name] for name in old} == old
    assert len(new) == len(old) + 301
    assert "found=1" in new["aaa_299"]
    assert "reorder=1 divergent=1 writes=0" in new["aaa_299"]
    assert "reorder=1 divergent=1 writes=0" in new["aaa_old_callers_get_defaults"]


def test_the_export_check_notices_a_new_table(built_tree, added):
    built_tree.make("update-exports")
    built_tree.make("check-exports")
    added.write_text(GROWTH)
    assert "+intr_call_aaa_cost@@" in built_tree.make("check-exports", status=2).stdout


def test_extra_definitions(run, new_tree):
    tree = new_tree()
    extra = tree.source / "defs/it's #1 $ecret/our-gpu.yaml"
    extra.parent.mkdir()
    extra.write_text(GROWTH)
    tree.configure(
        "--disable-static", f"--with-extra-defs=../{extra.relative_to(tree.build.parent)}"
    )
    tree.make(*PRODUCTS)
    assert "AAA_HINT" in run(tree.build / "intrinsic-info", "load_ssbo").stdout
    library = run("readelf", "-W", "-d", "--dyn-syms", tree.build / ".libs/libintrinsics.so").stdout
    assert "soname: [libintrinsics-our_gpu.so.1]" in library
    assert "intr_call_aaa_cost@@LIBINTRINSICS_EXTRA_our_gpu" in library
    assert "  GEN " not in tree.make(*PRODUCTS).stdout

    extra.write_text(ONE_ENTRY)
    tree.make("intrinsic-info")
    run(tree.build / "intrinsic-info", "aaa_parity")

    tree.make("distdir", "distdir=release")
    assert (tree.build / "release/defs/nir.yaml").exists()
    assert list(tree.build.glob("release/**/our-gpu.yaml")) == []

    shutil.rmtree(extra.parent)
    missing = tree.configure(f"--with-extra-defs={extra}", status=1)
    assert "there is no file" in missing.stderr
