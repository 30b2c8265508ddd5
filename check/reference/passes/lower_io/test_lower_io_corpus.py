"""The IO passes on real dumps: under --verify, and against what Mesa made of the same shaders.

Each result is also checked from its text, apart from the pass's own postcondition.
"""

import json
import re
from collections import Counter

import pytest
from batches import run_on_each
from verification import verify

IO_DEREF = re.compile(r"deref_var &(\S+) \(shader_(?:in|out) ")
IO_CALL = re.compile(
    r"@((?:load|store)_(?:\w*input\w*|\w*output|barycentric_\w+)) (?:\(%.*?\) )?\((\w+=.*)\)"
)
VARYING = re.compile(
    r"decl_var (?P<sampling>[a-z ]*)shader_(?P<side>in|out) INTERP_MODE_(?P<mode>\w+) .*?"
    r"(?P<type>\S+) (?P<name>\S+) \(VARYING_SLOT_VAR(?P<slot>\d+)"
)


class Corpus:
    """Runs each pass once on the dumps, however many tests look at the result."""

    def __init__(self, intrinsic_opt, files):
        self.tool, self.files, self.runs = intrinsic_opt, files, {}

    def after(self, name):
        if name not in self.runs:
            self.runs[name] = verify(self.tool, name, self.files)
        return self.runs[name]

    def outputs(self, name, suffix=".deref.nir"):
        results = self.after(name).results
        return {file: done for file, done in results.items() if file.name.endswith(suffix)}


@pytest.fixture(scope="module")
def corpus(intrinsic_opt, dumps):
    return Corpus(intrinsic_opt, dumps)


def left_with_a_note(result):
    return set(re.findall(r"(\S+) is left as it is", result.stderr))


def intrinsic_counts(text):
    return Counter(re.findall(r"(?:^\s+|= )@(\w+)", text, re.MULTILINE))


@pytest.mark.parametrize(
    ("name", "least_of_the_tree", "least_of_the_whole"),
    [
        ("lower-io", 50, 505),
        ("lower-io-arrays-to-elements", 8, 9),
        ("lower-io-to-scalar", 130, 1100),
        ("lower-io-to-vector", 4, 4),
        ("lower-io-to-temporaries", 50, 495),
    ],
)
def test_keeps_the_meaning(corpus, whole_corpus, name, least_of_the_tree, least_of_the_whole):
    tally = corpus.after(name)[name]
    assert len(tally.changed) >= (least_of_the_whole if whole_corpus else least_of_the_tree)
    assert len(tally.through_changed_code) >= 0.8 * len(tally.changed)
    run_on_each(corpus.tool, tally.changed, "-p", f"{name},optimize")  # each result is validated


def test_lower_io_leaves_only_what_the_text_does_not_describe(corpus):
    left = {}
    for file, result in corpus.outputs("lower-io").items():
        names = set(IO_DEREF.findall(result.stdout))
        assert names == left_with_a_note(result), file
        if names:
            left[file.name.removesuffix(".deref.nir")] = names
    expected = {
        "own_pair_lit.frag": {"blend", "color"},  # which of them is the second blend source?
        "sw_glsl_tessellation_pntriangles.tesc": {"outPatch"},  # structs
        "sw_glsl_tessellation_pntriangles.tese": {"iPnPatch"},
    }
    shaders = {file.name.removesuffix(".deref.nir") for file in corpus.files}
    assert left == {name: names for name, names in expected.items() if name in shaders}


def test_lower_io_makes_the_calls_that_mesa_does(corpus, whole_corpus):
    """The same intrinsics with the same indices, as many times."""
    identical = 0
    for file, result in corpus.outputs("lower-io").items():
        mesas = file.with_name(file.name.replace(".deref.", ".io.")).read_text()
        ours, theirs = Counter(IO_CALL.findall(result.stdout)), Counter(IO_CALL.findall(mesas))
        if ours == theirs:
            identical += 1
        elif not left_with_a_note(result):
            # Mesa's dump was made with these outputs shadowed, so that none is read back.
            assert "@load_output" in result.stdout, file
            shadowed = corpus.tool(file, "-p", "lower-io-to-temporaries:modes=out,lower-io").stdout
            assert set(IO_CALL.findall(shadowed)) <= set(theirs), file
            assert "@load_output" not in shadowed, file
    assert identical >= (530 if whole_corpus else 44)


def test_to_scalar_makes_as_many_calls_as_mesa(corpus, shared_dir):
    rows = map(json.loads, (shared_dir / "corpus/oracle.jsonl").read_text().splitlines())
    oracle = {row["file"]: row for row in rows}
    for file, result in corpus.outputs("lower-io-to-scalar", ".io.nir").items():
        expected = oracle[file.name]["after"]["lower_io_to_scalar"]["intrinsics"]
        # Mesa splits a volatile load too, which makes several accesses of one.
        differs = intrinsic_counts(result.stdout) != expected
        assert differs == ("it is volatile" in result.stderr), file


def test_to_scalar_leaves_no_vector_varying(corpus):
    for file, result in corpus.outputs("lower-io-to-scalar").items():
        vectors = {v["name"] for v in VARYING.finditer(result.stdout) if "vec" in v["type"]}
        assert not vectors & set(IO_DEREF.findall(result.stdout)), file


def test_to_temporaries_leaves_io_to_copies_and_interpolations(corpus):
    for file, result in corpus.outputs("lower-io-to-temporaries").items():
        derefs = set(re.findall(r"(%\d+) = deref_\w+ \S+ \(shader_(?:in|out) ", result.stdout))
        accessed = set(re.findall(r"@(?:load|store)_deref \((%\d+)", result.stdout))
        assert not derefs & accessed or left_with_a_note(result), file


# ---- Pairs ----

STAGES = ["vert", "tesc", "tese", "geom", "frag"]


def matching_stages(files):
    """Each shader, with the next stage that has the same name."""
    pairs = {}
    for file in files:
        name, stage, rest = file.name.split(".", 2)
        later = STAGES[STAGES.index(stage) + 1 :] if stage in STAGES else []
        consumers = (file.with_name(f"{name}.{other}.{rest}") for other in later)
        if consumer := next(filter(lambda other: other.exists(), consumers), None):
            pairs[file] = consumer
    return pairs


def varyings(text, side):
    return [found for found in VARYING.finditer(text) if found["side"] == side]


@pytest.mark.parametrize("scalar", [False, True])
def test_link_varyings(corpus, whole_corpus, tmp_path, scalar):
    pairs = matching_stages(corpus.files)
    if scalar:
        split = corpus.outputs("lower-io-to-scalar")
        for file, result in split.items():
            (tmp_path / file.name).write_text(result.stdout)
        pairs = matching_stages(tmp_path / file.name for file in split)

    def second(file):
        return "--next", pairs[file], "--next-output", tmp_path / f"{file.name}.next"

    tallies = verify(corpus.tool, "link-varyings", pairs, arguments_for=second)
    tally = tallies["link-varyings"]
    assert len(tally.changed) >= (60 if whole_corpus else 1)
    assert len(tally.through_changed_code) >= 0.8 * len(tally.changed)

    slots_saved, linked = 0, []
    for file in tally.changed:
        producer, consumer = tallies.results[file].stdout, second(file)[-1].read_text()
        linked += producer, consumer
        before = {v["slot"] for v in varyings(file.read_text(), "out")}
        slots_saved += len(before) - len({v["slot"] for v in varyings(producer, "out")})
        kinds = {(v["slot"], v["sampling"], v["mode"]) for v in varyings(consumer, "in")}
        assert len(kinds) == len({slot for slot, *_ in kinds}), file
    assert slots_saved >= (40 if whole_corpus else 2)
    assert corpus.tool("-", "-p", "optimize", input="".join(linked)).stderr == ""
