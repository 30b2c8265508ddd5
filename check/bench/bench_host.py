"""A table asked about a call, through a view and bound to the host, beside a `switch`."""

from __future__ import annotations

from collections.abc import Iterator

from bench_tools import GENERATOR, PROGRAMS, Bench, Comparison, print_comparisons

FOLDER = PROGRAMS / "bound"
CALLS = 20_000
TABLES = {
    "can_reorder": "A boolean that tests an index",
    "divergent": "A boolean that follows sources",
    "address_src": "A source's position",
}


def report(bench: Bench) -> None:
    options = ("--target=c", "--host", FOLDER / "host.yaml", "-o.")
    bench.run(*GENERATOR, "generate", FOLDER / "defs.yaml", *options)
    sources = ("bound.c", "bench_intrinsics.c", *sorted(FOLDER.glob("*.c")))
    bench.run("gcc", "-O2", "-I.", f"-I{FOLDER}", *sources, "-o", "bound")

    def cost(function: str) -> float:
        return bench.inside(function, "./bound", CALLS) / CALLS

    def rows() -> Iterator[Comparison]:
        for table, work in TABLES.items():
            switch = cost(f"hand_{table}")
            yield Comparison(f"{work}, filling a view", cost(f"view_{table}"), "switch", switch)
            yield Comparison(f"{work}, bound to the host", cost(f"bound_{table}"), "switch", switch)

    print_comparisons("A table asked about a call: machine instructions inside each query", rows())
