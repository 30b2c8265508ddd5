"""Running, counting, timing and printing, for all parts of the benchmark."""

from __future__ import annotations

import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
PROGRAMS = SOURCE / "check/bench/programs"
GENERATOR = (sys.executable, SOURCE / "generator/intrinsic-gen")
Command = Sequence[object]


class Cost(NamedTuple):
    instructions: float
    result: int


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path

    @property
    def ir_work(self) -> Path:
        return self.build / "check/bench/programs/ir_work"

    @property
    def corpus(self) -> Path:
        """The whole corpus where it is at hand, and otherwise the part in the source tree."""
        shared = os.environ.get("INTRINSICS_SHARED")
        return (Path(shared) if shared else SOURCE / "check/reference").resolve() / "corpus"

    @property
    def shipped_names(self) -> list[str]:
        export = json.loads((self.build / "generated/intr_intrinsics.json").read_text())
        return [entry["name"] for entry in export["intrinsics"]]

    def run(self, *command: object, text: str = "", env: dict[str, str] | None = None) -> str:
        done = subprocess.run(
            list(map(str, command)),
            input=text,
            cwd=self.scratch,
            env={**os.environ, **(env or {})},
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            sys.exit(f"bench: {' '.join(map(str, command))} failed:\n{done.stderr}")
        return done.stdout

    def instructions(self, *command: object, text: str = "") -> tuple[int, str]:
        """Count a whole process's machine instructions, and give its output."""
        counts = self.scratch / "callgrind.out"
        callgrind = ("valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}")
        quiet_go = {"GOGC": "off", "GOMAXPROCS": "1", "GODEBUG": "asyncpreemptoff=1"}
        output = self.run(*callgrind, *command, text=text, env=quiet_go)
        return total_in(counts), output

    def inside(self, function: str, *command: object) -> int:
        """Count the machine instructions inside one function, with all that it calls."""
        count, _ = self.instructions(f"--toggle-collect={function}", *command)
        if not count:
            sys.exit(f"bench: {function} did not run")
        return count

    def cost(self, *command: object, lines: Sequence[str] = ("",)) -> Cost:
        """Give the instructions of a harness's work for each line of its input, and its result."""
        text = "".join(f"{line}\n" for line in lines)
        idle, _ = self.instructions(*command, 0, text=text)
        busy, output = self.instructions(*command, 1, text=text)
        return Cost((busy - idle) / len(lines), int(output))

    def race(self, *commands: Command, rounds: int = 5) -> list[float]:
        """Run the commands in turn, several times, and give each one's best CPU time in ms."""
        runs = [[self.cpu_time(command) for command in commands] for _ in range(rounds)]
        return [min(timings) for timings in zip(*runs, strict=True)]

    def cpu_time(self, command: Command) -> float:
        """Give the milliseconds of CPU that a command and its children take."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.run(*command)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000

    def peak_mebibytes(self, command: Command) -> float:
        """Ask time(1), because a child of this process would start at this one's size."""
        self.run("time", "--format=%M", "--output=peak", *command)
        return int((self.scratch / "peak").read_text()) / 1024


def total_in(profile: Path) -> int:
    return int(profile.read_text().rpartition("totals:")[2])


def figure(value: object) -> str:
    if isinstance(value, float) and value < 20:
        return f"{value:.2g}" if value < 1 else f"{value:.1f}"
    return f"{value:,.0f}" if isinstance(value, int | float) else str(value)


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(map(figure, row))} |", flush=True)


class Comparison(NamedTuple):
    """A figure of ours, where less is better, and a peer's if there is one."""

    work: str
    ours: float
    peer: str = ""
    theirs: float | None = None


def print_comparisons(title: str, comparisons: Iterable[Comparison]) -> None:
    def row(c: Comparison) -> Sequence[object]:
        if c.theirs is None:
            return c.work, c.ours, "-", "-"
        return c.work, c.ours, f"{c.peer}: {figure(c.theirs)}", f"{c.ours / c.theirs:.2f}"

    print_table(title, ("Work", "Ours", "Peer", "Ours ÷ peer"), map(row, comparisons))
