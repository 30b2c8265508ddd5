"""Random crowds of overlapping accesses keep their meaning through the passes that move them."""

import os

from access_writer import RandomAccesses
from verification import verify

COUNT = int(os.environ.get("REORDER_SHADERS", "100"))


def test_random_accesses(intrinsic_opt, tmp_path):
    files = [tmp_path / f"seed-{seed}.nir" for seed in range(COUNT)]
    for seed, file in enumerate(files):
        file.write_text(RandomAccesses(seed).text())
    tallies = verify(intrinsic_opt, "load-store-vectorize,vectorize,schedule", files)
    for name in ("load-store-vectorize", "vectorize", "schedule"):
        assert len(tallies[name].through_changed_code) >= 0.8 * COUNT, name
