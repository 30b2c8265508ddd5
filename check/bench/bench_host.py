"""Tables bound to a host, beside the same tables written by hand over the same struct."""

from __future__ import annotations

from bench_tools import GENERATOR, PROGRAMS, Bench, Comparison, print_comparisons

FOLDER = PROGRAMS / "bound"
CALLS = 20_000
TABLES = {
    "can_reorder": "A boolean that tests an index",
    "divergent": "A boolean that follows sources",
    "address_src": "A source's position",
}


def report(bench: Bench) -> None:
    bench.run(*GENERATOR, "generate", FOLDER / "defs.yaml", "--host", FOLDER / "host.yaml", "-o.")
    sources = ("bound.c", FOLDER / "by_hand.c", FOLDER / "main.c")
    bench.run("gcc", "-O2", "-I.", f"-I{FOLDER}", *sources, "-o", "bound")

    def cost(function: str) -> float:
        return bench.instructions(f"--toggle-collect={function}", "./bound", CALLS)[0] / CALLS

    print_comparisons(
        "Tables bound to a host: machine instructions inside each query",
        (
            Comparison(work, cost(f"bound_{table}"), "by hand", cost(f"hand_{table}"))
            for table, work in TABLES.items()
        ),
    )
