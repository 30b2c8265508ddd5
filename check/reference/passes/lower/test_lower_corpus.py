"""The lowering passes on real dumps: verified by execution, and counted against Mesa's results."""

import functools
import json
import re

import pytest
from lower_shaders import intrinsics_in, operations_in
from verification import Tallies, verify

pytestmark = pytest.mark.slow

BIT_OPERATIONS = r"= (.?bitfield_\w+|bit_count|find_lsb|.find_msb\w*) "


def vector_components(text):
    """The derefs whose parent is a vector."""
    vectors = re.findall(r"(%\d+) = deref_.*\(\w+ (?:\w+p )?\w*vec\d\w*(?:#\d+)?\)", text)
    parents = re.findall(r"= deref_array &\(\*(%\d+)\)", text)
    return set(vectors) & set(parents)


def unrecorded_bindings(text):
    uses = {"(texture_deref)": "textures", "(sampler_deref)": "samplers", "@image_deref": "images"}
    return [kind for sign, kind in uses.items() if sign in text and f"\n{kind}_used: " not in text]


def matching(pattern):
    return re.compile(pattern).findall


# What each call should leave none of, found in the text and not by the pass's own postcondition.
LEFTOVERS = {
    "lower-var-copies": matching("@copy_deref"),
    "lower-indirect-derefs": matching(r"\[%\d+\] \((?:shader_\w+|function_temp) (?!rayQuery)"),
    "lower-indirect-derefs:modes=shared+push_const": matching(r"\[%\d+\] \((?:shared|push_const) "),
    "lower-array-deref-of-vec": vector_components,
    "lower-phis-to-scalar": None,
    "lower-phis-to-scalar:all=true": matching(r"x\d+ +%\d+ = phi"),
    "lower-images": matching("@image_deref"),
    "lower-images:bindless=true": matching("@image_"),
    "lower-samplers-as-deref": unrecorded_bindings,
    "lower-bitfield": matching(BIT_OPERATIONS),
    "lower-bitfield:extract=shifts:insert=shifts": matching(BIT_OPERATIONS + "|= (.bfe|bf[im]) "),
}


# It changes every shader that has a texture. Most shaders give all the others nothing to do.
OFTEN_BUSY = "lower-samplers-as-deref"


@pytest.fixture(scope="module")
def verified(intrinsic_opt, dumps):
    """Each call's run over the dumps, made once.

    Where the calls in a row change nothing, each has seen the file as it is, so that one process
    stands for them all.
    """
    in_a_row = verify(intrinsic_opt, ",".join(c for c in LEFTOVERS if c != OFTEN_BUSY), dumps)
    changed = {file for name in in_a_row.keys() - {"uniformity"} for file in in_a_row[name].changed}
    idle = {
        file: done
        for file, done in in_a_row.results.items()
        if file not in changed and "note:" not in done.stderr
    }

    @functools.cache
    def run(call):
        known = {} if call == OFTEN_BUSY else idle
        alone = verify(intrinsic_opt, call, (file for file in dumps if file not in known))
        return Tallies({**known, **alone.results})

    return run


@pytest.mark.parametrize("call", LEFTOVERS)
def test_verified_through_changed_code(verified, call):
    tally = verified(call)[call.split(":")[0]]
    # The corpus has no sampler in a struct, so there that pass changes the header and no code.
    judged = tally.conclusive if call == "lower-samplers-as-deref" else tally.through_changed_code
    if call.startswith("lower-indirect-derefs"):
        # A tree has a leaf for every element, and a shader need not reach them all.
        assert judged
        judged = tally.compared
    print(f"{call}: {len(tally.changed)} changed, {len(tally.conclusive)} conclusive,", end=" ")
    print(f"{len(tally.through_changed_code)} through changed code")
    assert len(judged) >= 0.8 * len(tally.changed) > 0


@pytest.mark.parametrize("call", [call for call, find in LEFTOVERS.items() if find])
def test_nothing_is_left_without_a_note(verified, call):
    results = verified(call).results
    assert any(LEFTOVERS[call](file.read_text()) for file in results)
    for file, done in results.items():
        assert "note:" in done.stderr or not LEFTOVERS[call](done.stdout), file


@pytest.mark.parametrize("call", LEFTOVERS)
def test_optimize_may_follow(intrinsic_opt, verified, call):
    changed = verified(call)[call.split(":")[0]].changed
    assert verify(intrinsic_opt, f"{call},optimize", changed)["optimize"].conclusive


@pytest.mark.parametrize(
    ("call", "mesa_pass"),
    [
        ("lower-indirect-derefs", "lower_indirect_derefs"),
        ("lower-phis-to-scalar", "lower_phis_to_scalar"),
        ("lower-phis-to-scalar:all=true", "lower_all_phis_to_scalar"),
    ],
)
def test_counts_match_mesa(verified, shared_dir, call, mesa_pass):
    outputs = {file.name: done.stdout for file, done in verified(call).results.items()}
    differences = {}
    for line in (shared_dir / "corpus/oracle.jsonl").read_text().splitlines():
        entry = json.loads(line)
        mesa = entry["after"][mesa_pass]
        text = outputs[entry["file"]]
        ifs = len(re.findall(r"^ *if %", text, re.MULTILINE))
        ours = (dict(intrinsics_in(text)), operations_in(text)["phi"], ifs)
        if ours != (theirs := (mesa["intrinsics"], mesa["phi"], mesa["ifs"])):
            differences[entry["file"]] = (ours, theirs)
    assert differences == {}
