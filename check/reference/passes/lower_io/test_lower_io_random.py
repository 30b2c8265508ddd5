"""The IO passes on random interfaces, alone and in sequence, under --verify."""

import os
import re

import pytest
from random_io import random_pair
from verification import verify

SEEDS = range(int(os.environ.get("INTRINSICS_IO_SEEDS", "18")))
SEQUENCES = [
    "lower-io,lower-io-to-scalar,optimize",
    "lower-io-arrays-to-elements,lower-io-to-scalar,lower-io-to-vector,lower-io",
    "lower-io-to-vector,lower-io-to-temporaries,lower-io",
    "lower-io-to-scalar,lower-io-arrays-to-elements,lower-io",
]


@pytest.fixture(scope="module")
def consumers(tmp_path_factory):
    """The consumer's file for each producer's."""
    folder = tmp_path_factory.mktemp("random_io")
    pairs = {folder / f"{seed}.producer.nir": folder / f"{seed}.consumer.nir" for seed in SEEDS}
    for seed, files in zip(SEEDS, pairs.items(), strict=True):
        for file, text in zip(files, random_pair(seed), strict=True):
            file.write_text(text)
    return pairs


@pytest.mark.parametrize("passes", SEQUENCES)
def test_passes_keep_the_meaning_and_leave_no_deref(intrinsic_opt, consumers, passes):
    tallies = verify(intrinsic_opt, passes, [*consumers, *consumers.values()])
    for name in passes.split(","):
        assert tallies[name].inconclusive == {}
        assert tallies[name].through_changed_code
    for file, result in tallies.results.items():
        assert not re.search(r"deref_var .*\(shader_(in|out) ", result.stdout), file


@pytest.mark.parametrize("before", ["", "lower-io-arrays-to-elements,lower-io-to-scalar,"])
def test_linking_keeps_the_meaning_of_the_pair(intrinsic_opt, consumers, before):
    def second(file):
        return "--next", consumers[file], "--next-output", file.with_suffix(".next")

    tally = verify(intrinsic_opt, f"{before}link-varyings", consumers, arguments_for=second)
    assert tally["link-varyings"].inconclusive == {}
    assert len(tally["link-varyings"].conclusive) >= 0.8 * len(consumers)
