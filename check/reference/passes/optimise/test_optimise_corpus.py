"""The analyses and optimisations on real dumps, against Mesa's results and under --verify."""

import json

import pytest
from batches import reports_of
from verification import verify

GENERICS = [f"VERT_ATTRIB_GENERIC{n}" for n in range(5)]
FROM_THE_STRUCT = [f"VARYING_SLOT_VAR{n}" for n in range(6, 32)]

# What we find beyond Mesa, by file and key. We never find less.
BEYOND_MESA = {
    # Mesa misses a copy into an SSBO.
    "own_copy_access.comp.deref.nir": {"writes_memory": True},
    # It misses a copy from an input too, and counts one slot for a copy through a wildcard.
    "own_copy_io.vert.deref.nir": {
        "inputs_read": GENERICS,
        "outputs_written": ["VARYING_SLOT_VAR1", "VARYING_SLOT_VAR2"],
    },
    # The dump does not say how large a struct is, and no variable follows this one.
    "sw_glsl_tessellation_pntriangles.tesc.deref.nir": {
        "outputs_written": FROM_THE_STRUCT,
        "outputs_read": FROM_THE_STRUCT,
    },
    "sw_glsl_tessellation_pntriangles.tese.deref.nir": {"inputs_read": FROM_THE_STRUCT},
}
# Mesa has no name for this one.
UNNAMED = {"UNKNOWN_67": "SYSTEM_VALUE_BARYCENTRIC_PERSP_COORD"}

# In this order each pass finds work in the corpus, which has had its dead code removed.
EACH_PASS = [
    *["peephole-select:discard_ok=false", "undef", "cse", "constant-fold", "copy-prop"],
    *["dead-cf", "remove-phis", "dce", "conditional-discard"],
]


@pytest.fixture(scope="module")
def oracle(shared_dir):
    """Mesa's results by file, for the corpus proper and for `extra` and `big`."""
    return {
        folder / row["file"]: row
        for folder in (shared_dir / "corpus" / name for name in ("", "extra", "big"))
        for row in map(json.loads, (folder / "oracle.jsonl").read_text().splitlines())
    }


@pytest.mark.slow
def test_divergence_is_mesas(intrinsic_opt, oracle):
    found = reports_of(intrinsic_opt, oracle, "divergence")
    assert [f.name for f in oracle if found[f] != {"divergent": oracle[f]["divergent"]}] == []


@pytest.mark.slow
def test_info_is_mesas(intrinsic_opt, oracle):
    for file, found in reports_of(intrinsic_opt, oracle, "info").items():
        expected = dict(oracle[file]["info"])
        expected["system_values_read"] = [UNNAMED.get(n, n) for n in expected["system_values_read"]]
        for key, more in BEYOND_MESA.get(file.name, {}).items():
            if isinstance(more, list):
                found[key], more = set(found[key]), {*expected[key], *more}
            expected[key] = more
        assert found == expected, file.name


@pytest.mark.slow
def test_dce_removes_what_mesa_does(intrinsic_opt, oracle):
    raw = [file for file in oracle if file.name.endswith(".raw.nir")]
    found = reports_of(intrinsic_opt, raw, "stats", "-p", "dce")
    left = {file.name: found[file]["instrs"] for file in raw}
    assert left == {file.name: oracle[file]["after"]["dce"]["instrs"] for file in raw}
    assert sum(left.values()) < sum(oracle[file]["before"]["instrs"] for file in raw)


@pytest.mark.slow
def test_optimize_leaves_less_than_mesa(intrinsic_opt, oracle):
    corpus = [file for file in oracle if file.parent.name == "corpus"]
    found = reports_of(intrinsic_opt, corpus, "stats", "-p", "optimize")
    for key in ("instrs", "ifs"):
        ours = sum(found[file][key] for file in corpus)
        mesas = sum(oracle[file]["after"]["fixed_point"][key] for file in corpus)
        print(f"{key}: {ours}, where Mesa leaves {mesas}")
        assert ours < mesas


def check_verdicts(tallies, names):
    for name in names:
        tally = tallies[name]
        print(f"{name}: {len(tally.conclusive)} conclusive of {len(tally.changed)} changed")
        # A pass that changes only a few dumps may change the same unreached branch in two.
        assert len(tally.conclusive) >= min(0.9 * len(tally.changed), len(tally.changed) - 2), name
        assert tally.conclusive, name


def test_each_pass_keeps_the_meaning(intrinsic_opt, dumps):
    tallies = verify(intrinsic_opt, ",".join(EACH_PASS), dumps)
    check_verdicts(tallies, [call.split(":")[0] for call in EACH_PASS])


def test_optimize_keeps_the_meaning(intrinsic_opt, dumps):
    check_verdicts(verify(intrinsic_opt, "optimize", dumps), ["optimize", "uniformity"])
