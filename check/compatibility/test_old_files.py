"""Definitions, locks, exports, templates and command lines of release 1.0 mean what they did."""

import json
import shlex
import shutil

import pytest
from in_process import export_of, gen, save
from release import CLIENT, RELEASE, lost, records

DEFINITIONS = CLIENT / "everything.yaml"
EXPORT = CLIENT / "all_intrinsics.json"


def test_an_export_keeps_every_key_and_value(tmp_path):
    assert list(lost(json.loads(EXPORT.read_text()), export_of(DEFINITIONS, tmp_path))) == []


def test_a_loss_is_noticed():
    old = {"kept": [1], "gone": 1, "changed": [{"a": 1}], "shorter": [1, 2]}
    new = {"kept": [1], "added": 1, "changed": [{"a": 2}], "shorter": [1]}
    assert [loss.split()[0] for loss in lost(old, new)] == ["/gone", "/changed/0/a", "/shorter"]


@pytest.mark.parametrize("sides", [(EXPORT, DEFINITIONS), (DEFINITIONS, EXPORT)])
def test_diff_finds_no_change_beside_an_old_export(sides):
    assert gen("diff", *sides) == gen("diff", DEFINITIONS, DEFINITIONS)


def test_intrinsic_info_reads_an_old_export(intrinsic_info):
    old = json.loads(EXPORT.read_text())["intrinsics"]
    shown = json.loads(intrinsic_info("--db", EXPORT, "--json", *(op["name"] for op in old)).stdout)
    assert list(lost(old, shown)) == []


def test_an_old_lock_is_complete_and_holds_its_numbers(tmp_path):
    assert gen("lock", "--check", DEFINITIONS).status == 0
    for name in ("everything.yaml", "everything.lock", "toy.yaml"):
        shutil.copyfile(CLIENT / name, tmp_path / name)
    first = save(tmp_path / "first.yaml", "intrinsics: {aaa: {doc: Would be numbered first.}}")
    roots = (tmp_path / "everything.yaml", first)
    assert gen("generate", *roots, "--target=json", "-o", tmp_path).status == 0

    def names(export):
        return [op["name"] for op in json.loads(export.read_text())["intrinsics"]]

    assert names(tmp_path / EXPORT.name) == [*names(EXPORT), "aaa"]


def test_a_users_template_gives_the_same_text(tmp_path):
    template = CLIENT / "listing.txt.j2"
    outcome = gen("generate", CLIENT / "toy.yaml", "--template", template, "-o", tmp_path)
    assert (outcome.status, outcome.err) == (0, "")
    assert (tmp_path / "listing.txt").read_text() == (CLIENT / "listing.txt").read_text()


def command_lines(tool):
    """Each call of a tool, with the status and the new files that 1.0 gave."""
    listed = records(RELEASE / "command_lines.txt")
    calls = [(heading.removeprefix(tool), words) for heading, words in listed if tool in heading]
    return pytest.mark.parametrize(("call", "outcome"), calls, ids=[c.strip() for c, _ in calls])


@pytest.fixture
def check_call(source_dir, tmp_path, monkeypatch):
    """Runs a call in a copy of client/."""
    for file in CLIENT.iterdir():
        if file.is_file():
            shutil.copyfile(file, tmp_path / file.name)
    for stage in ("vert", "frag"):
        dump = source_dir / f"check/reference/corpus/own_pair_lit.{stage}.deref.nir"
        shutil.copyfile(dump, tmp_path / f"{stage}.nir")
    monkeypatch.chdir(tmp_path)

    def check(status_of, call, outcome):
        status, *files = outcome
        assert status_of(shlex.split(call)) == int(status)
        assert [name for name in files if not (tmp_path / name).exists()] == []

    return check


@command_lines("intrinsic-gen")
def test_intrinsic_gen(check_call, call, outcome):
    def status_of(arguments):
        try:
            return gen(*arguments).status
        except SystemExit as stop:
            return stop.code

    check_call(status_of, call, outcome)


@command_lines("intrinsic-info")
def test_intrinsic_info(intrinsic_info, check_call, call, outcome):
    check_call(lambda words: intrinsic_info(*words, status=None).returncode, call, outcome)


@command_lines("intrinsic-opt")
def test_intrinsic_opt(intrinsic_opt, check_call, call, outcome):
    check_call(lambda words: intrinsic_opt(*words, status=None).returncode, call, outcome)


def test_every_pass_takes_its_options(intrinsic_opt, source_dir, tmp_path):
    calls = [":".join([name, *options]) for name, options in records(RELEASE / "passes.txt")]
    pair = str(source_dir / "check/reference/corpus/own_pair_lit.{}.deref.nir")
    second = ("--next", pair.format("frag"), "--next-output", tmp_path / "next.nir")
    assert len(calls) == 28
    assert intrinsic_opt(pair.format("vert"), "-p", ",".join(calls), *second).stdout
