"""Random valid shaders through random orders of the passes, under --verify.

INTRINSICS_RANDOM_SEEDS=FIRST:END tries other seeds than the usual ones. To see a seed's shader, run
`python3 check/reference/interp/random_shaders.py SEED`.
"""

import os
import random
import re

from random_shaders import random_shader
from verification import verify

SEEDS = range(*map(int, os.environ.get("INTRINSICS_RANDOM_SEEDS", "0:200").split(":")))
PASSES_A_SHADER = 10


def test_random_shaders_keep_their_behaviour(intrinsic_opt, tmp_path):
    listing = intrinsic_opt("--list-passes").stdout
    names = [name for name in re.findall(r"^[a-z-]+", listing, re.M) if name != "link-varyings"]
    orders = {}
    for seed in SEEDS:
        file = tmp_path / f"{seed}.nir"
        file.write_text(random_shader(seed))
        orders[file] = ["-p", ",".join(random.Random(seed).choices(names, k=PASSES_A_SHADER))]

    tallies = verify(intrinsic_opt, None, orders, arguments_for=orders.get).values()
    changed = sum(len(tally.changed) for tally in tallies)
    assert changed >= 3 * len(SEEDS)
    assert sum(len(tally.compared) for tally in tallies) >= 0.8 * changed
    assert sum(len(tally.through_changed_code) for tally in tallies) >= 0.7 * changed
