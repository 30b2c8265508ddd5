"""Runs passes under `intrinsic-opt --verify` over many files at once, and counts the verdicts.

    from verification import corpus_files, verify

    def test_dce(intrinsic_opt, shared_dir):
        tally = verify(intrinsic_opt, "dce", corpus_files(shared_dir))["dce"]
        assert len(tally.conclusive) >= 0.9 * len(tally.changed)
        assert len(tally.through_changed_code) >= 0.8 * len(tally.changed)

A mismatch, a failed postcondition or any other failure of the tool fails the test.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from batches import run_on_each

VERDICT = re.compile(
    r"^verify: (?P<name>[\w-]+): (?:(?P<unchanged>unchanged)|inconclusive: (?P<reason>.*)"
    r"|conclusive with \d+ of \d+ seeds, through (?P<reached>\d+) of (?P<watched>\d+) .*)$",
    re.MULTILINE,
)


@dataclass
class Tally:
    """The files on which one pass, or the check named "uniformity", had each verdict."""

    unchanged: list = field(default_factory=list)
    conclusive: list = field(default_factory=list)
    through_changed_code: list = field(default_factory=list)  # a part of `conclusive`
    inconclusive: dict = field(default_factory=dict)  # with the reasons
    instructions_reached: int = 0
    instructions_watched: int = 0

    @property
    def changed(self):
        return [*self.conclusive, *self.inconclusive]

    @property
    def compared(self):
        """Also those in which some change never ran, as befits random shaders with dead ends."""
        partly = [file for file, reason in self.inconclusive.items() if " never " in reason]
        return [*self.conclusive, *partly]

    def add(self, file, verdict):
        if verdict["unchanged"]:
            self.unchanged.append(file)
        elif verdict["reason"]:
            self.inconclusive[file] = verdict["reason"]
        else:
            self.conclusive.append(file)
            self.instructions_reached += int(verdict["reached"])
            self.instructions_watched += int(verdict["watched"])
            if int(verdict["reached"]):
                self.through_changed_code.append(file)


class Tallies(defaultdict):
    """A Tally for each pass name. `results` has each file's finished process."""

    def __init__(self, results):
        super().__init__(Tally)
        self.results = results
        for file, result in results.items():
            for verdict in VERDICT.finditer(result.stderr):
                self[verdict["name"]].add(file, verdict)


def corpus_files(shared_dir, pattern="*.nir"):
    files = sorted((shared_dir / "corpus").glob(pattern))
    assert files, f"the corpus has no {pattern}"
    return files


def verify(intrinsic_opt, passes, files, *arguments, arguments_for=lambda file: ()):
    """Verifies `passes`, as -p takes them or None, on each file. Returns Tallies.

    `arguments` go to every run, and `arguments_for(file)` to that file's (--next, say).
    """
    options = ["--verify", *(["-p", passes] if passes else []), *arguments]
    return Tallies(run_on_each(intrinsic_opt, files, *options, arguments_for=arguments_for))
