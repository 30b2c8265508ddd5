"""The reference IR beside Mesa's stated figures, and how each pass's cost grows."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from bench_tools import SOURCE, Bench, Comparison, print_comparisons, print_table, total_in

# What Mesa d8e524cd6bb, a snapshot from before 26.0, takes for each IR instruction: on the corpus's
# shaders, and on its one large shader. The work is in machine instructions.
MESA = {
    "validate": (587, 714),
    "divergence": (72, 87),
    "dce": (75, 84),
    "cse": (444, 558),
    "gather-info": (51, 40),
    "print": (7270, 6224),
    "optimize": (1533, 1551),
}
MESA_BYTES = (1468, 291)
_BLOCK = re.compile(r"\bb(\d+)\b(?=:)")
_VALUE = re.compile(r"%(\d+)")


def size(bench: Bench, *dumps: Path) -> list[int]:
    return list(map(int, bench.run(bench.ir_work, "size", *dumps).split()))


def report(bench: Bench) -> None:
    large = bench.corpus / "big/own_big.frag.io.nir"
    if not large.exists():
        print("\nMesa's figures are for the whole corpus; INTRINSICS_SHARED is not set.")
        return
    shaders = sorted(bench.corpus.glob("*.io.nir"))
    _report_on(bench, f"The corpus's {len(shaders)} shaders", shaders, 0)
    _report_on(bench, "The large shader", [large], 1)


def _report_on(bench: Bench, title: str, dumps: list[Path], column: int) -> None:
    instrs, heap = size(bench, *dumps)
    totals = _instructions(bench, [*MESA, "summarise"], dumps)
    reading, *costs, summarising = (total / instrs for total in totals)
    rows = [
        Comparison(f"`{work}`", cost, "Mesa", MESA[work][column])
        for work, cost in zip(MESA, costs, strict=True)
    ]
    # Mesa's pass only fills a struct, and its printer writes that out.
    without_text = "`gather-info`, before it writes the header's text"
    rows.append(Comparison(without_text, summarising, "Mesa", MESA["gather-info"][column]))
    rows.append(Comparison("Reading", reading))
    rows.append(Comparison("Bytes of memory", heap / instrs, "Mesa", MESA_BYTES[column]))
    print_comparisons(f"{title}: machine instructions for each of {instrs:,} IR instructions", rows)


def _instructions(bench: Bench, works: list[str], dumps: list[Path]) -> list[int]:
    """Count the reading and then each work, in one run: reading is most of the wait."""
    options = ("--toggle-collect=measured", "--dump-after=measured")
    bench.instructions(*options, bench.ir_work, ",".join(works), *dumps)
    return [total_in(bench.scratch / f"callgrind.out.{n + 1}") for n in range(len(works) + 1)]


def repeated(dump: str, times: int) -> str:
    """Give a shader that runs the dump's body several times, each going on in the last's block."""
    head, start, rest = re.split(r"(?m)^( *block b0:.*\n)", dump, maxsplit=1)
    body = rest[: rest.rindex("block b")]
    body = re.sub(r"// (preds|succs).*", "", body)
    values = 1 + max(map(int, _VALUE.findall(body)), default=0)
    blocks = max(map(int, _BLOCK.findall(body)), default=0)

    def copy(n: int) -> str:
        text = _VALUE.sub(lambda match: f"%{int(match[1]) + n * values}", body)
        return _BLOCK.sub(lambda match: f"b{int(match[1]) + n * blocks}", text)

    end = f"block b{times * blocks + 1}:\n}}\n"
    return head + start.partition("//")[0] + "\n" + "".join(map(copy, range(times))) + end


def report_growth(bench: Bench) -> None:
    columns = ("Work", "Dump, repeated", "Instructions each", "Cost at ten times the size")
    print_table("Growth", columns, _growth_rows(bench))


def _growth_rows(bench: Bench) -> Iterator[tuple[object, ...]]:
    listing = bench.run(bench.build / "intrinsic-opt", "--list-passes")
    dumps = sorted(
        (SOURCE / "check/reference/corpus").glob("*.nir"), key=lambda path: -path.stat().st_size
    )
    for work in ("read", "validate", "print", *re.findall(r"(?m)^([a-z][a-z-]+)  ", listing)):
        inputs = _inputs(bench, work, dumps)
        times = next(n for n in count(1) if n * size(bench, inputs[0])[0] >= 2000)
        small, large = (_cost(bench, work, inputs, n) for n in (times, 10 * times))
        yield f"`{work}`", inputs[0].stem, small / times / size(bench, inputs[0])[0], large / small


def _inputs(bench: Bench, work: str, dumps: list[Path]) -> list[Path]:
    """Choose the largest dump that the work changes, or else the largest."""
    if work == "link-varyings":
        return [dumps[0].with_name(f"own_pair_lit.{stage}.deref.nir") for stage in ("vert", "frag")]
    changed = (dump for dump in dumps if int(bench.run(bench.ir_work, work, dump)))
    return [next(changed, dumps[0])]


def _cost(bench: Bench, work: str, inputs: list[Path], times: int) -> float:
    for dump in inputs:
        (bench.scratch / dump.name).write_text(repeated(dump.read_text(), times))
    return _instructions(bench, [work], [bench.scratch / dump.name for dump in inputs])[-1]
