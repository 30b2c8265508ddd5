"""`revise`: a root that differs from what it includes."""

import pytest
from generator_support import answer, load, load_database, names, write

BASE = """
    name: base
    flags: {PURE: , HOT: }
    indices: {BASE: {type: int32, doc: Added.}, RANGE: {type: uint32}, OLD: {type: bool}}
    facts: {cost: {type: uint8, default: 1}, like: {type: intrinsic, inverse: model_of}}
    families:
      load:
        variants:
          near: {name: "{member}_near", srcs: [address: 1], dest: vec, flags: [PURE]}
          far: {name: "{member}_far", srcs: [address: 2], dest: vec, indices: [OLD]}
        members:
          load: {indices: [BASE, RANGE], facts: {cost: 4}}
    intrinsics:
      fetch: {facts: {like: load_far}, waive: {gives: It only warms the cache.}}
    tables:
      cheap: {type: bool, rules: [then: facts.cost < 3 and not has(index.OLD)]}
      widened: {type: intrinsic, for: has(index.OLD), rules: [then: load_far]}
    checks:
      gives: {require: has(dest)}
"""


@pytest.fixture
def revised(tmp_path):
    write(tmp_path, "base.yaml", BASE)
    return lambda text: write(tmp_path, "t.yaml", f"name: t\ninclude: [base.yaml]\nrevise: {text}")


def test_a_list_replaces_the_old_one_unless_it_splices_it(revised):
    root = revised("{intrinsics: {load_near: {indices: [RANGE], srcs: [..., more: 3], flags: []}}}")
    near, far = (load(root)[name] for name in ("load_near", "load_far"))
    assert (names(near.indices), near.indices[0].slot, near.flags) == (["RANGE"], 0, ())
    assert names(near.srcs) == ["address", "more"]
    assert names(far.indices) == ["OLD", "BASE", "RANGE"]


def test_a_fact_is_replaced_or_taken_away(revised):
    ops = load(revised("{intrinsics: {load_near: {facts: {cost: 2}}, fetch: {facts: {like: ~}}}}"))
    assert answer(ops["load_near"], "cheap") == "true"
    assert "like" not in ops["fetch"].facts
    assert "model_of" not in ops["load_far"].facts


def test_what_is_removed_takes_its_mentions_along(revised):
    database = load_database(
        revised("{remove: {intrinsics: [load_far], indices: [OLD], checks: [gives]}}")
    )
    fetch, near = database.intrinsics
    assert names(database.indices) == ["BASE", "RANGE"]
    assert (fetch.facts, fetch.waivers, database.checks) == ({"cost": 1}, {}, ())
    assert list(near.membership.siblings) == ["near"]


def test_the_lock_of_what_is_included_keeps_the_numbers(revised, tmp_path):
    write(tmp_path, "base.lock", "format: 1\nopcodes: {fetch: 1, load_far: 2, load_near: 3}")
    assert load(revised("{remove: {intrinsics: [load_far]}}"))["load_near"].number == 3


def test_an_index_is_retyped_and_the_slots_follow(revised):
    near = load(revised("{indices: {BASE: {type: int64, notes: {c_type: long}}}}"))["load_near"]
    base = near.indices[0].definition
    assert [use.slot for use in near.indices] == [0, 2]
    assert (base.doc, base.notes) == ("Added.", {"c_type": "long"})


def test_one_override_serves_many_and_a_later_file_wins(revised, tmp_path):
    override = "{{overrides: [{{table: cheap, intrinsics: [{}], then: {}, because: Measured.}}]}}"
    root = revised(override.format("load_near, load_far", "true"))
    later = write(tmp_path, "later.yaml", "revise: " + override.format("load_far", "false"))
    ops = load(root, later)
    assert [answer(ops[name], "cheap") for name in ("load_near", "load_far")] == ["true", "false"]
    assert ops["load_near"].answers["cheap"].rules[0].because == "Measured."


def test_a_waiver_that_a_revision_makes_needless_draws_no_warning(revised):
    assert load(revised("{intrinsics: {fetch: {dest: 1}}}"))["fetch"].dests
