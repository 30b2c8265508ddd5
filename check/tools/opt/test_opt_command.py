"""The command line of intrinsic-opt, and what it does when the system fails it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

CORPUS = Path(__file__).parents[2] / "reference/corpus"
SAMPLE = CORPUS / "own_discard_if.frag.io.nir"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "no FILE"),
        ("a b", "one FILE at a time"),
        ("a --frobnicate", "unknown option '--frobnicate'"),
        ("a -p", "needs an argument"),
        ("a -p dec", "unknown pass 'dec'.*cse.*optimize.*did you mean 'dce'"),
        ("a -p dce,,cse", "unknown pass ''"),
        ("a -p dce:limit=1", "unknown option 'limit' of dce.*none"),
        ("a -p peephole-select:limt=1", "known: limit.*did you mean 'limit'"),
        ("a -p peephole-select:limit=-1", "whole number"),
        ("a -p peephole-select:limit=4294967296", "whole number"),
        ("a -p lower-phis-to-scalar:all=yes", "known: false, true"),
        ("a --seed x", "--seed needs"),
        ("a --report size", "stats, divergence and info"),
        ("a --report stats --run", "give one"),
        ("a --strict", "needs --verify or --against"),
        ("a --shader 0", "from 1 up"),
        ("a --next-shader 1", "needs --next"),
        ("a --list-shaders -o b", "only lists"),
        ("a -o b -o c", "twice"),
        ("a --next-output b", "needs --next"),
        ("a --next b --next-output c -o c", "must differ"),
        ("- --next -", "only one shader"),
    ],
)
def test_wrong_call(intrinsic_opt, arguments, message):
    result = intrinsic_opt(*arguments.split(), status=2)
    assert re.search(message, result.stderr)
    assert result.stdout == ""


def test_help_and_version(intrinsic_opt):
    assert intrinsic_opt("--help").stdout.startswith("Usage: intrinsic-opt")
    assert re.fullmatch(r"intrinsic-opt .*\d\n", intrinsic_opt("--version").stdout)


def test_manual_has_every_option_and_pass(intrinsic_opt, source_dir):
    manual = (source_dir / "man/intrinsic-opt.1").read_text()
    for option in re.findall(r"--([a-z-]+)", intrinsic_opt("--help").stdout):
        assert f"Fl -{option}" in manual
    for name in re.findall(r"^[\w-]+", intrinsic_opt("--list-passes").stdout, re.MULTILINE):
        assert f".It Cm {name}\n" in manual


def test_options_reach_their_pass(intrinsic_opt):
    def result(*passes):
        path = CORPUS / "own_sparse_loop.frag.io.nir"
        return intrinsic_opt(path, *(word for p in passes for word in ("-p", p))).stdout

    limited = result("peephole-select:limit=0,dce")
    assert limited != result("peephole-select,dce")
    assert (
        limited
        == result("peephole-select,limit=0, dce")
        == result("peephole-select:limit=0", "dce")
    )


def test_output_may_be_the_input(intrinsic_opt, tmp_path):
    path = Path(shutil.copyfile(SAMPLE, tmp_path / "shader.nir"))
    assert intrinsic_opt(path, "-p", "optimize", "-o", path).stdout == ""
    assert path.read_text() == intrinsic_opt(SAMPLE, "-p", "optimize").stdout
    assert list(tmp_path.iterdir()) == [path]


def test_output_goes_through_a_dangling_link(intrinsic_opt, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "first").symlink_to("folder/second")
    (tmp_path / "folder/second").symlink_to("shader.nir")
    intrinsic_opt(SAMPLE, "-o", tmp_path / "first")
    assert (tmp_path / "first").is_symlink()
    assert (tmp_path / "folder/shader.nir").read_text() == intrinsic_opt(SAMPLE).stdout


@pytest.mark.parametrize("target", ["link", "absent/shader.nir"])
def test_a_link_that_leads_nowhere_is_kept(intrinsic_opt, tmp_path, target):
    link = tmp_path / "link"
    link.symlink_to(target)
    assert "cannot write" in intrinsic_opt(SAMPLE, "-o", link, status=1).stderr
    assert link.readlink() == Path(target)


def test_neither_output_is_written_if_one_cannot_be(intrinsic_opt, tmp_path):
    first = tmp_path / "first.nir"
    first.write_text("old")
    lost = tmp_path / "absent" / "next.nir"
    result = intrinsic_opt(SAMPLE, "-o", first, "--next", SAMPLE, "--next-output", lost, status=1)
    assert "next.nir" in result.stderr
    assert first.read_text() == "old"
    assert list(tmp_path.iterdir()) == [first]


@pytest.mark.parametrize("name", ["absent.nir", "."])
def test_unreadable_input(intrinsic_opt, tmp_path, name):
    assert "error" in intrinsic_opt(name, cwd=tmp_path, status=1).stderr


def test_full_disk(intrinsic_opt):
    with open("/dev/full", "w") as full:
        assert "space" in intrinsic_opt(SAMPLE, stdout=full, status=1).stderr


@pytest.mark.parametrize("restore_signals", [True, False])
def test_closed_pipe_is_quiet(intrinsic_opt, restore_signals):
    reader, writer = os.pipe()
    os.close(reader)
    result = intrinsic_opt(SAMPLE, stdout=writer, status=None, restore_signals=restore_signals)
    os.close(writer)
    assert result.stderr == ""


def test_text_from_the_dump_cannot_drive_the_terminal(intrinsic_opt):
    text = SAMPLE.read_text().replace("@terminate", "@\x1b]0;title\x07\u202e")
    stderr = intrinsic_opt("-", input=text, status=1, stdout=subprocess.DEVNULL).stderr
    assert "error" in stderr
    assert not set(stderr) & set("\x1b\x07\u202e")


@pytest.mark.parametrize("arguments", ["", "-p optimize --report info"])
def test_each_allocation_may_fail(intrinsic_opt, fail_each_allocation, arguments):
    assert fail_each_allocation(intrinsic_opt, SAMPLE, *arguments.split()) > 10
