"""Measures the product beside its peers and prints Markdown tables. Run it with `make bench`."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

import bench_generator
import bench_host
import bench_passes
import bench_queries
import bench_rebuild
from bench_tools import Bench

PARTS = {
    "queries": bench_queries.report,
    "host": bench_host.report,
    "generator": bench_generator.report,
    "edits": bench_rebuild.report_edits,
    "compiling": bench_rebuild.report_compiling,
    "passes": bench_passes.report,
    "growth": bench_passes.report_growth,
}
PACKAGES = {
    "valgrind": "valgrind",
    "gperf": "gperf",
    "time": "time",
    "llvm-tblgen-14": "llvm-14-dev",
    "g++": "g++",
    "rustc": "rustc",
    "go": "golang-go",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the build folder")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no part is named {unknown.pop()}")
    # The distribution's toolchains, where there are several.
    os.environ["PATH"] = f"/usr/bin{os.pathsep}{os.environ['PATH']}"
    for variable in ("GOROOT", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(variable, None)
    if missing := [package for program, package in PACKAGES.items() if not shutil.which(program)]:
        sys.exit(f"bench: on Debian, first run: apt-get install {' '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch))
        for part in arguments.parts or PARTS:
            PARTS[part](bench)


if __name__ == "__main__":
    main()
