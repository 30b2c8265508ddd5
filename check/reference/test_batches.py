"""Joining dumps into a log, as the sweeps do, changes no result and hides no failure."""

from pathlib import Path

import pytest
from batches import run_on_each

FOLDER = Path(__file__).parent
DUMPS = sorted(FOLDER.glob("corpus/own_d*.io.nir"))


def test_each_file_gets_what_it_would_alone(intrinsic_opt):
    arguments = ["--verify", "-p", "optimize"]
    together = run_on_each(intrinsic_opt, DUMPS, *arguments)
    assert len({done.stderr for done in together.values()}) > 2
    for file in DUMPS:
        alone = intrinsic_opt(file, *arguments)
        assert (together[file].stdout, together[file].stderr) == (alone.stdout, alone.stderr)


@pytest.mark.parametrize("name", ["corpus/invalid/store_too_wide.nir", "text/gotos.nir"])
def test_a_file_that_fails_alone_is_named(intrinsic_opt, name):
    with pytest.raises(AssertionError, match=rf"1 of {len(DUMPS) + 1} failed:\s+\S*{name}"):
        run_on_each(intrinsic_opt, [*DUMPS, FOLDER / name], "-p", "dce")
