"""The interpreter on real shaders: how often it reaches a verdict, and whether Mesa passes it."""

import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from verification import corpus_files, verify

# The text gives no offsets behind these derefs, so they cannot be matched with lowered accesses.
UNKNOWN_LAYOUT = re.compile(r"deref_\w+ .*\((ubo|ssbo|push_const|global) ")


def against(intrinsic_opt, pairs):
    """`pairs` maps each shader to the one that it is held to."""
    return verify(intrinsic_opt, None, pairs, arguments_for=lambda file: ["--against", pairs[file]])


@pytest.mark.slow
def test_nearly_all_of_the_corpus_is_conclusive(intrinsic_opt, shared_dir):
    files = corpus_files(shared_dir)
    tallies = against(intrinsic_opt, {file: file for file in files})
    for name in ("against", "uniformity"):
        tally = tallies[name]
        print(name, len(tally.conclusive), tally.instructions_reached / tally.instructions_watched)
        assert len(tally.changed) == len(files)
        assert len(tally.conclusive) >= 0.99 * len(files), tally.inconclusive
        assert tally.instructions_reached >= 0.95 * tally.instructions_watched


@pytest.mark.slow
def test_mesas_io_lowering_keeps_behaviour(intrinsic_opt, shared_dir):
    pairs = {
        file.with_name(file.name.replace(".deref.", ".io.")): file
        for file in corpus_files(shared_dir, "sw_*.deref.nir")
        if not UNKNOWN_LAYOUT.search(file.read_text())
    }
    assert len(pairs) == 231
    assert len(against(intrinsic_opt, pairs)["against"].conclusive) == len(pairs)


def test_mesas_optimisations_keep_behaviour(intrinsic_opt, shared_dir):
    corpus, pairs = shared_dir / "corpus", {}
    for raw in corpus_files(shared_dir, "extra/*.raw.nir"):
        name = raw.name.removesuffix(".raw.nir")
        pairs[corpus / f"{name}.deref.nir"] = raw
        pairs[corpus / f"extra/{name}.opt.nir"] = corpus / f"{name}.io.nir"
    assert len(against(intrinsic_opt, pairs)["against"].conclusive) == len(pairs)


MUTATIONS = {
    r"= fadd ": "= fsub ",
    r"= fmul ": "= fadd ",
    r"= fmax ": "= fmin ",
    r"= iadd ": "= isub ",
    r"= flt ": "= fge ",
    r"wrmask=xyzw": "wrmask=xyw",
    r"@load_barycentric_pixel": "@load_barycentric_centroid",
    r"@(terminate|demote)$": "@nop",
}


@pytest.mark.slow
def test_a_planted_fault_is_usually_found(intrinsic_opt, shared_dir):
    """Not always: some change nothing, and some lie where no input leads."""

    def is_found(file):
        text = file.read_text()
        sites = [(m, new) for old, new in MUTATIONS.items() for m in re.finditer(old, text, re.M)]
        if not sites:
            return None
        site, new = random.Random(file.name).choice(sites)
        mutant = text[: site.start()] + new + text[site.end() :]
        return "mismatch" in intrinsic_opt("-", "--against", file, input=mutant, status=None).stderr

    with ThreadPoolExecutor(2) as pool:
        verdicts = Counter(pool.map(is_found, corpus_files(shared_dir, "*.deref.nir")))
    print(f"found {verdicts[True]} planted faults and missed {verdicts[False]}")
    assert verdicts[True] > 12 * verdicts[False]
