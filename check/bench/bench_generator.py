"""The generator beside llvm-tblgen, and intrinsic-info beside a Python that does nothing."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path

import bench_llvm
from bench_tools import GENERATOR, SOURCE, Bench, Command, Comparison, print_comparisons


def generate(database: Path) -> Command:
    return *GENERATOR, "generate", database, "--target=c", "-o", "out"


def report(bench: Bench) -> None:
    llvm = bench_llvm.intrinsics(bench)
    names = [each.record for each in llvm]
    whole = bench_llvm.write_database(bench.scratch / "llvm.yaml", names, llvm)
    tenth = bench_llvm.write_database(bench.scratch / "tenth.yaml", names[::10], llvm[::10])
    actions = (bench_llvm.tblgen(bench, f"-gen-intrinsic-{a}", "-o", a) for a in ("enums", "impl"))
    both = " && ".join(shlex.join(map(str, action)) for action in actions)

    peer, shipped, large, small = bench.race(
        ("sh", "-c", both), *map(generate, (SOURCE / "defs/nir.yaml", whole, tenth))
    )
    idle, info = bench.race(
        (sys.executable, "-c", "pass"), (bench.build / "intrinsic-info", "load_ssbo"), rounds=30
    )
    tblgen, python = ("llvm-tblgen", peer.milliseconds), ("`python3 -c pass`", idle.milliseconds)
    size = f"{len(llvm):,} intrinsics"
    print_comparisons(
        "Tools: milliseconds of wall time, unless stated",
        (
            Comparison(
                "Generating C, the shipped database", shipped.milliseconds, *tblgen, tblgen[1]
            ),
            Comparison(f"Generating C, LLVM's {size}", large.milliseconds, *tblgen, 3 * tblgen[1]),
            Comparison("The same: MiB at the peak", large.mebibytes, "", None, 300),
            Comparison("The same: times the time of a tenth", large[0] / small[0], "", None, 12),
            Comparison("The same: times the memory of a tenth", large[1] / small[1], "", None, 12),
            Comparison("`intrinsic-info load_ssbo`", info.milliseconds, *python, 3 * python[1]),
        ),
    )
