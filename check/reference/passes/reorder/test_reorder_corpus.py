"""The three passes on real shaders: verified by execution, and measured. -s prints the figures."""

import json
import re

import pytest
from batches import outputs_of, reports_of
from printed_pressure import pressure_by_block
from verification import verify

pytestmark = pytest.mark.slow

PASSES = ["load-store-vectorize", "vectorize", "schedule"]
MEMORY_ACCESS = re.compile(r"(load|store)_(ubo|ssbo|push_constant|shared|global)")
PRESSURE = re.compile(r"register pressure in \w+: (\d+) before, (\d+) after")
ALU = re.compile(r" = (?!mov|vec\d|load_const|undefined|phi|deref_)[a-z]")


@pytest.mark.parametrize("name", PASSES)
def test_verified_and_fit_to_optimize(intrinsic_opt, dumps, name):
    tally = verify(intrinsic_opt, f"{name},optimize", dumps)[name]
    print(f"{name}: {len(tally.changed)} changed, {len(tally.conclusive)} conclusive")
    assert len(tally.changed) >= 0.1 * len(dumps)
    assert len(tally.conclusive) >= 0.9 * len(tally.changed)
    assert len(tally.through_changed_code) >= 0.8 * len(tally.changed)


def test_verified_together_after_optimize(intrinsic_opt, dumps):
    tallies = verify(intrinsic_opt, ",".join(["optimize", *PASSES]), dumps)
    for name in PASSES:
        assert len(tallies[name].conclusive) >= 0.9 * len(tallies[name].changed) > 0


def count_accesses(stats):
    return sum(n for name, n in stats["intrinsics"].items() if MEMORY_ACCESS.fullmatch(name))


@pytest.mark.parametrize(
    ("folder", "stage", "passes", "mesa_passes"),
    [
        ("corpus/extra", "opt", "load-store-vectorize", "load_store_vectorize"),
        ("corpus", "io", "optimize,load-store-vectorize", "fixed_point_then_vectorize"),
    ],
)
def test_no_more_accesses_than_mesa(intrinsic_opt, shared_dir, folder, stage, passes, mesa_passes):
    entries = map(json.loads, (shared_dir / folder / "oracle.jsonl").read_text().splitlines())
    mesa = {
        shared_dir / folder / entry["file"]: count_accesses(entry["after"][mesa_passes])
        for entry in entries
        if entry["file"].endswith(f".{stage}.nir")
    }
    reports = reports_of(intrinsic_opt, mesa, "stats", "-p", passes)
    ours = {file: count_accesses(stats) for file, stats in reports.items()}
    print(f"{len(ours)} files: {sum(ours.values())} accesses, Mesa {sum(mesa.values())}")
    assert ours
    assert [file for file in ours if ours[file] > mesa[file]] == []


def offset_form(files):
    return [file for file in files if file.name.endswith(".io.nir")]


def test_vectorize_saves_operations(intrinsic_opt, dumps):
    def count(passes):
        outputs = outputs_of(intrinsic_opt, offset_form(dumps), "-p", passes).values()
        return sum(len(ALU.findall(text)) for text in outputs)

    before, after = count("optimize"), count("optimize,vectorize")
    print(f"ALU operations: {before} before, {after} after")
    assert after <= 0.97 * before


def test_pressure_is_true_and_falls(intrinsic_opt, dumps):
    total_before = total_after = lowered = 0
    for file, text in outputs_of(intrinsic_opt, offset_form(dumps), "-p", "optimize").items():
        # A constant array index is printed as a number, which hides its value from the check.
        if re.search(r"deref_array .*\[\d+\] \(", text):
            continue
        result = intrinsic_opt("-", "-p", "schedule", input=text)
        before, after = pressure_by_block(text), pressure_by_block(result.stdout)
        assert all(new <= old for old, new in zip(before, after, strict=True)), file
        assert PRESSURE.findall(result.stderr) == [(str(max(before)), str(max(after)))], file
        total_before += max(before)
        total_after += max(after)
        lowered += max(after) < max(before)
    print(f"pressure: {total_before} before, {total_after} after; lower in {lowered} files")
    assert total_after <= 0.95 * total_before
