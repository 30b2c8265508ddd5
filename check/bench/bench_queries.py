"""Look-up, table queries and validation, beside gperf, LLVM and a compiled switch."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from pathlib import Path

import bench_llvm
from bench_tools import GENERATOR, PROGRAMS, SOURCE, Bench, Comparison, print_comparisons

SIGNATURE_ARRAYS = ("signatures", "shapes", "labels", "index_uses", "bit_size_lists", "flag_cells")
LOOKUP_ARRAYS = ("op_names", "hash_slots", "hash_displacements")
MESA_ENTRY_BYTES, MESA_RELOCATIONS = 128, 807


def report(bench: Bench) -> None:
    queries = Queries(bench)
    print_comparisons("Queries: machine instructions each", queries.costs())
    print_comparisons("Sizes", queries.sizes())


def shuffled(names: list[str], count: int = 20_000) -> list[str]:
    return random.Random(1).choices(names, k=count)


def misspelt(names: list[str]) -> list[str]:
    return [name[:-1] + "Q" for name in names]


class Queries:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.names = bench.shipped_names
        self.library = bench.build / ".libs/libintrinsics.so"
        self.llvm = bench_llvm.intrinsics(bench)
        llvm_flags = bench.run("llvm-config-14", "--cxxflags", "--ldflags", "--libs").split()
        self.llvm_peer = self.compile(
            "llvm_peer", PROGRAMS / "llvm_peer.cpp", *llvm_flags, cc="g++"
        )
        self.gperfs = {"gperf": self.gperf("gperf"), "gperf -P": self.gperf("pool", "-P")}

    def compile(self, name: str, *arguments: object, cc: str = "gcc") -> Path:
        self.bench.run(cc, "-O2", *arguments, "-o", name)
        return self.bench.scratch / name

    def client(self, name: str) -> Path:
        """Build a harness against the shared library."""
        include, rpath = f"-I{self.bench.build}/generated", f"-Wl,-rpath,{self.library.parent}"
        return self.compile(name, PROGRAMS / f"{name}.c", include, self.library, rpath)

    def gperf(self, name: str, *options: str) -> Path:
        code = self.bench.run(
            "gperf", "-L", "ANSI-C", "-C", "-l", "-I", *options, text="\n".join(self.names)
        )
        (self.bench.scratch / f"{name}.c").write_text(f"#include <stddef.h>\n{code}")
        return self.compile(f"lib{name}.so", "-shared", "-fPIC", f"{name}.c")

    def cost(self, *command: object, lines: list[str], holds: bool = True) -> float:
        """Measure a harness, whose test must hold of every line or of none."""
        instructions, count = self.bench.cost(*command, lines=lines)
        if count != len(lines) * holds:
            sys.exit(f"bench: {command} gave {count} for {len(lines)} lines")
        return instructions

    def costs(self) -> Iterator[Comparison]:
        yield from self.llvm_lookup()
        yield from self.nir_lookup()
        yield from self.classification()
        yield from self.validation()

    def llvm_lookup(self) -> Iterator[Comparison]:
        theirs = [each.name for each in self.llvm]
        ours = bench_llvm.distinct([name.replace(".", "_") for name in theirs])
        database = bench_llvm.write_database(self.bench.scratch / "dotted.yaml", ours, self.llvm)
        self.bench.run(*GENERATOR, "generate", database, "--target=c", "-o", "dotted")
        library = self.compile("libdotted.so", "-shared", "-fPIC", "dotted/intr_intrinsics.c")
        include = f"-I{self.bench.build}/generated"
        program = self.compile("dotted_lookup", PROGRAMS / "lookup.c", include, library)
        peer = self.cost(self.llvm_peer, "lookup", lines=shuffled(theirs))
        work = f"Look-up among LLVM's {len(ours):,} names"
        yield Comparison(work, self.cost(program, lines=shuffled(ours)), "LLVM", peer)

    def nir_lookup(self) -> Iterator[Comparison]:
        program, hits = self.client("lookup"), shuffled(self.names)
        for kind, lines in (("hit", hits), ("miss", misspelt(hits))):
            ours = self.cost(program, lines=lines, holds=kind == "hit")
            for peer, library in self.gperfs.items():
                rival = self.compile("rival", "-DGPERF", PROGRAMS / "lookup.c", library)
                theirs = self.cost(rival, lines=lines, holds=kind == "hit")
                yield Comparison(f"Look-up among NIR's names, a {kind}", ours, peer, theirs)

    def plain_llvm_names(self) -> list[str]:
        return [each.name for each in self.llvm if not each.is_overloaded]

    def classification(self) -> Iterator[Comparison]:
        program, lines = self.client("classify"), shuffled(self.names)
        for question, work, peer in (
            ("flag", "A flag", "array"),
            ("bool", "A boolean table, by opcode", "switch"),
            ("enum", "An enum table, by opcode", "switch"),
        ):
            ours, theirs = (
                self.bench.cost(program, f"{question}_by_{form}", lines=lines)
                for form in ("table", peer)
            )
            if ours.result != theirs.result:
                sys.exit(f"bench: the {peer} and the table disagree on the {question}")
            yield Comparison(work, ours.instructions, peer, theirs.instructions)
            if question == "flag":
                llvm = self.bench.cost(self.llvm_peer, "flag", lines=self.plain_llvm_names())
                yield Comparison(work, ours.instructions, "LLVM", llvm.instructions)

    def validation(self) -> Iterator[Comparison]:
        dumps = sorted(self.bench.corpus.glob("*.nir"))
        calls = self.bench.run(self.bench.ir_work, "calls", *dumps).splitlines()
        llvm = self.cost(self.llvm_peer, "match", lines=self.plain_llvm_names())
        validate = self.client("validate")
        work = f"Validating one of the corpus's {len(calls):,} calls, filling its view"
        yield Comparison(work, self.cost(validate, "fill", lines=calls), "LLVM", llvm)
        work = "The same with a view that is kept"
        yield Comparison(work, self.cost(validate, "keep", lines=calls), "LLVM", llvm)
        for language, program in (("Rust", self.rust()), ("Go", self.go())):
            lookup = self.cost(program, "lookup", lines=shuffled(self.names))
            yield Comparison(f"{language}: look-up, a hit", lookup)
            validation = self.cost(program, "validate", lines=calls)
            yield Comparison(
                f"{language}: validating a view that is kept", validation, "LLVM", llvm
            )

    def generate(self, target: str, folder: str) -> None:
        self.bench.run(
            *GENERATOR, "generate", SOURCE / "defs/nir.yaml", "--target", target, "-o", folder
        )

    def rust(self) -> Path:
        self.generate("rust", ".")
        rustc = ("rustc", "--edition=2021", "-Copt-level=3")
        self.bench.run(*rustc, "--crate-type=lib", "intr_intrinsics.rs")
        self.bench.run(
            *rustc, "-L.", "--extern=intr_intrinsics", PROGRAMS / "binding.rs", "-o", "rust"
        )
        return self.bench.scratch / "rust"

    def go(self) -> Path:
        self.generate("go", "intr")
        (self.bench.scratch / "go.mod").write_text("module bench\n\ngo 1.19\n")
        (self.bench.scratch / "binding.go").write_text((PROGRAMS / "binding.go").read_text())
        self.bench.run("go", "build", "-o", "go", "binding.go")
        return self.bench.scratch / "go"

    def symbol_sizes(self, library: Path) -> dict[str, int]:
        rows = map(str.split, self.bench.run("nm", "--print-size", library).splitlines())
        return {row[3]: int(row[1], 16) for row in rows if len(row) == 4 and row[2] in "rRdD"}

    def sizes(self) -> Iterator[Comparison]:
        sizes, text = self.symbol_sizes(self.library), sum(len(name) + 1 for name in self.names)
        ours = sum(sizes[name] for name in LOOKUP_ARRAYS) + text
        for peer, library in self.gperfs.items():
            theirs = sum(self.symbol_sizes(library).values()) + (0 if "-P" in peer else text)
            yield Comparison("Bytes of look-up tables, with names", ours, peer, theirs)
        each = sum(sizes[name] for name in SIGNATURE_ARRAYS) / len(self.names)
        yield Comparison(
            "Bytes of signature tables, for each intrinsic", each, "Mesa", MESA_ENTRY_BYTES
        )
        relocations = self.bench.run("readelf", "--relocs", "--wide", self.library).count(" R_")
        work = "Relocations in the whole library, none for an entry"
        yield Comparison(work, relocations, "Mesa's one table", MESA_RELOCATIONS)
