"""What a user waits for: the rebuild after an edit, and compiling or importing generated code."""

from __future__ import annotations

import shlex
import shutil
import sys
from collections.abc import Iterator

from bench_tools import GENERATOR, SOURCE, Bench, Comparison, print_comparisons, print_table

CLIENT_FILES = 20
HEADERS = {"c": "intr_intrinsics.h", "core": "intr_intrinsics.core.h"}
MAKEFILE = """\
CFLAGS = -O2 -MMD
objects = $(patsubst %.c,%.o,$(wildcard pass*.c)) intr_intrinsics.o {cells}
all: $(objects)
$(objects): | {header}
INTRINSIC_GEN = {generator}
include {source}/packaging/intrinsic-gen.mk
$(eval $(call intrinsic_gen,.,intr,{target},defs/nir.yaml))
-include $(objects:.o=.d)
"""
PROBE = """\
facts: {bench_cheap: {type: bool, default: false}}
tables: {bench_inlines: {type: bool, rules: [then: facts.bench_cheap]}}
intrinsics:
  bench_probe:
    doc: Gives its value back.
    srcs: [value: vec]
    dest: vec
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {varies: sources, bench_cheap: true}
"""
EDITS = {"A doc": ("Gives", "Hands"), "A fact": ("bench_cheap: true", "bench_cheap: false")}


def report_edits(bench: Bench) -> None:
    columns = ("Edit", "Target", "Files compiled", "Milliseconds of CPU time")
    title = f"`make` after an edit, in a client of {CLIENT_FILES} small files and the catalogue"
    print_table(title, columns, (row for target in HEADERS for row in _edits(bench, target)))


def _edits(bench: Bench, target: str) -> Iterator[tuple[object, ...]]:
    folder = bench.scratch / f"client_{target}"
    shutil.copytree(SOURCE / "defs", folder / "defs")
    for n in range(CLIENT_FILES):
        code = f"bool pass{n}(const intr_call *call) {{ return intr_call_can_reorder(call); }}"
        (folder / f"pass{n}.c").write_text(f'#include "{HEADERS[target]}"\n{code}\n')
    (folder / "Makefile").write_text(
        MAKEFILE.format(
            cells="intr_intrinsics.cells.o" if target == "core" else "",
            header=HEADERS[target],
            generator=shlex.join(map(str, GENERATOR)),
            source=SOURCE,
            target=target,
        )
    )
    probe, text = folder / "defs/nir/intrinsics/bench_probe.yaml", PROBE
    make = ("env", "-u", "MAKEFLAGS", "make", "-C", folder)
    probe.write_text(text)
    bench.run(*make, "CFLAGS=-O0 -MMD")  # The first build is not timed.
    for edit, (old, new) in EDITS.items():
        text = text.replace(old, new)
        probe.write_text(text)
        before = {path: path.stat().st_mtime_ns for path in folder.glob("*.o")}
        time = bench.cpu_time(make)
        compiled = sum(path.stat().st_mtime_ns != then for path, then in before.items())
        yield edit, f"`{target}`", f"{compiled} of {len(before)}", time


def report_compiling(bench: Bench) -> None:
    bench.run(*GENERATOR, "generate", SOURCE / "defs/nir.yaml", "--target=core,cpp,python", "-o.")
    print_table("Compiling", ("File", "KiB", "Milliseconds of CPU time"), _compile_times(bench))
    idle, imported = bench.race(
        *((sys.executable, "-c", code) for code in ("pass", "import intr_intrinsics"))
    )
    row = Comparison("Importing the Python binding, less Python's start", imported - idle)
    print_comparisons("Importing: milliseconds of CPU time", [row])


def _compile_times(bench: Bench) -> Iterator[tuple[object, ...]]:
    for ending in ("core.h", "h", "core.hpp", "hpp", "cells.c", "c"):
        name = f"intr_intrinsics.{ending}"
        (bench.scratch / "user.c").write_text(f'#include "{name}"\n')
        compiler = ("g++", "-std=c++17") if ending.endswith("hpp") else ("gcc",)
        command = (*compiler, "-O2", "-g", "-c", "user.c")
        (time,) = bench.race(command, rounds=3)
        yield f"`{name}`", (bench.scratch / name).stat().st_size // 1024, time
