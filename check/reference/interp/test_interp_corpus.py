"""The interpreter on real shaders: how often it reaches a verdict, and what it finds in them."""

import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from verification import verify

# The text gives no offsets behind these derefs, so they cannot be matched with lowered accesses.
UNKNOWN_LAYOUT = re.compile(r"deref_\w+ .*\((ubo|ssbo|push_const|global) ")
# It uses an output that it does not declare, so the text gives no location for that.
UNKNOWN_LOCATION = "own_pair_lit.frag.deref.nir"


def against(intrinsic_opt, pairs):
    """`pairs` maps each shader to the one that it is held to."""
    return verify(intrinsic_opt, None, pairs, arguments_for=lambda file: ["--against", pairs[file]])


def pairs_of(dumps, before, after):
    """Maps each dump of the form `after` to that of the form `before` of the same shader."""
    by_name = {file.name: file for file in dumps}
    names = {name: name.replace(f".{after}.", f".{before}.") for name in by_name}
    return {by_name[new]: by_name[old] for new, old in names.items() if new != old in by_name}


@pytest.mark.slow
def test_nearly_all_of_the_corpus_is_conclusive(intrinsic_opt, dumps):
    tallies = against(intrinsic_opt, {file: file for file in dumps})
    for name in ("against", "uniformity"):
        tally = tallies[name]
        print(name, len(tally.conclusive), tally.instructions_reached / tally.instructions_watched)
        assert len(tally.changed) == len(dumps)
        assert len(tally.conclusive) >= 0.99 * len(dumps), tally.inconclusive
        assert tally.instructions_reached >= 0.9 * tally.instructions_watched


@pytest.mark.slow
def test_mesas_io_lowering_keeps_behaviour(intrinsic_opt, dumps, whole_corpus):
    pairs = {
        after: before
        for after, before in pairs_of(dumps, "deref", "io").items()
        if not UNKNOWN_LAYOUT.search(before.read_text()) and before.name != UNKNOWN_LOCATION
    }
    print(len(pairs), "pairs")
    assert len(pairs) >= (231 if whole_corpus else 10)
    assert against(intrinsic_opt, pairs)["against"].inconclusive == {}


@pytest.mark.slow
def test_mesas_optimisations_keep_behaviour(intrinsic_opt, dumps):
    pairs = pairs_of(dumps, "raw", "deref") | pairs_of(dumps, "io", "opt")
    assert len(against(intrinsic_opt, pairs)["against"].conclusive) == len(pairs) == 94


# For each kind of fault: what is replaced by what, and the share of such faults that must be found.
MUTATIONS = {
    "opcodes": (
        {"= fadd ": "= fsub ", "= fmul ": "= fadd ", "= fmax ": "= fmin ", "= iadd ": "= isub ",
         "= flt ": "= fge "},
        0.75,  # many of the sums add zero
    ),
    "masks, interpolation and kills": (
        {"wrmask=xyzw": "wrmask=xyw", "@load_barycentric_pixel": "@load_barycentric_centroid",
         "@(terminate|demote)$": "@nop"},
        0.85,
    ),
    "rare inputs": (
        {r"= (flt|fge)(!?) ": r"= \1u\2 ", r"= u(lt|ge|div|min|max) ": r"= i\1 ",
         "= ushr ": "= ishr ", "= u2f32 ": "= i2f32 ", "= i2f32 ": "= u2f32 ",
         "= ffloor ": "= ftrunc ", "= fabs ": "= mov ", "= imul ": "= imul24 "},
        0.35,
    ),
    "qualifiers": (
        {r"= (f\w+)! ": r"= \1 ", "access=coherent": "access=none",
         "access=non-uniform": "access=none", "memory_scope=WORKGROUP": "memory_scope=SUBGROUP",
         r"(@load_ssbo .*)access=none": r"\1access=speculatable"},
        0.75,
    ),
    "types and ranges": (
        {"(src|dest)_type=float32": r"\1_type=uint32",
         r"(32x\d .*range_base=\d+), range=\d\d+": r"\1, range=1"},
        0.85,
    ),
}  # fmt: skip


def plant(file, replacements):
    """The dump with one of the faults somewhere in it, or None if none fits."""
    text = file.read_text()
    sites = [(m, new) for old, new in replacements.items() for m in re.finditer(old, text, re.M)]
    if not sites:
        return None
    site, new = random.Random(file.name).choice(sites)
    return text[: site.start()] + site.expand(new) + text[site.end() :]


@pytest.mark.slow
@pytest.mark.parametrize("kind", MUTATIONS)
def test_a_planted_fault_is_usually_found(intrinsic_opt, dumps, kind):
    """Not always: some change nothing, such as a signed comparison of a loop's counter."""
    replacements, share = MUTATIONS[kind]

    def judge(file):
        mutant = plant(file, replacements)
        done = mutant and intrinsic_opt("-", "--against", file, input=mutant, status=None)
        return done and re.match(r"(?:verify: against: (\w+))?", done.stderr)[1]

    with ThreadPoolExecutor(2) as pool:
        verdicts = Counter(filter(None, pool.map(judge, (f for f in dumps if ".io." in f.name))))
    print(kind, dict(verdicts))
    assert verdicts["mismatch"] >= share * verdicts.total() > 0
