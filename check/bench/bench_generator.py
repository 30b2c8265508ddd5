"""The generator beside llvm-tblgen, and intrinsic-info beside a Python that does nothing."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path

import bench_llvm
from bench_tools import GENERATOR, SOURCE, Bench, Command, Comparison, print_comparisons

# What no generator that is built on these libraries can avoid.
LIBRARIES_ALONE = """
import sys, jinja2, yaml
for path in sys.argv[1:]:
    parser = yaml.CBaseLoader(open(path, "rb"))
    while parser.get_event():
        pass
"""
# The same, but into the nodes from which a diagnostic takes its line and column.
LOADER_ALONE = """
import gc, os, sys, jinja2
gc.disable()
sys.path.insert(0, sys.argv[1])
from intrinsic_gen.reading import diagnostics, nodes, yaml_loader
tree = yaml_loader.load_file(nodes.File(sys.argv[2]), diagnostics.Report())
os._exit(0)
"""


def generate(database: Path) -> Command:
    return *GENERATOR, "generate", database, "--target=c", "-o", "out"


def report(bench: Bench) -> None:
    llvm = bench_llvm.intrinsics(bench)
    names = [each.record for each in llvm]
    whole = bench_llvm.write_database(bench.scratch / "llvm.yaml", names, llvm)
    tenth = bench_llvm.write_database(bench.scratch / "tenth.yaml", names[::10], llvm[::10])
    actions = (bench_llvm.tblgen(bench, f"-gen-intrinsic-{a}", "-o", a) for a in ("enums", "impl"))
    both = " && ".join(shlex.join(map(str, action)) for action in actions)
    shipped_files = sorted((SOURCE / "defs").rglob("*.yaml"))

    peer, shipped, large, small, shipped_floor, large_floor, loading = bench.race(
        ("sh", "-c", both),
        *map(generate, (SOURCE / "defs/nir.yaml", whole, tenth)),
        *((sys.executable, "-c", LIBRARIES_ALONE, *files) for files in (shipped_files, [whole])),
        (sys.executable, "-c", LOADER_ALONE, SOURCE / "generator", whole),
    )
    peak, small_peak = (bench.peak_mebibytes(generate(path)) for path in (whole, tenth))
    idle, info = bench.race(
        (sys.executable, "-c", "pass"), (bench.build / "intrinsic-info", "load_ssbo"), rounds=30
    )
    tblgen, floor = f"llvm-tblgen on {len(llvm):,}", "Of that, importing libraries and parsing YAML"
    ours = len(bench.shipped_names)
    print_comparisons(
        "Tools: milliseconds of CPU time, unless stated",
        (
            Comparison(f"Generating C for LLVM's {len(llvm):,} intrinsics", large, tblgen, peer),
            Comparison(floor, large_floor),
            Comparison("The same, into nodes that know their places", loading, tblgen, peer),
            Comparison("Peak memory of that run, in MiB", peak),
            Comparison("Its time ÷ the time for a tenth of its intrinsics", large / small),
            Comparison("Its memory ÷ the memory for that tenth", peak / small_peak),
            Comparison(f"Generating C for the catalogue's {ours:,}", shipped, tblgen, peer),
            Comparison(floor, shipped_floor),
            Comparison("`intrinsic-info load_ssbo`", info, "`python3 -c pass`", idle),
        ),
    )
