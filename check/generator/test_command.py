"""The command as a process: its exit status, its depfile, and what it leaves after a failure."""

import os
import resource
import signal
import subprocess
import sys
import textwrap

import pytest
from generator_support import HERE, write

from intrinsic_gen import __version__, cli
from intrinsic_gen.writing import files

TOY = HERE / "toy.yaml"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def earlier(tmp_path):
    """A folder that holds the output of an earlier run."""
    for name in ("toy_intrinsics.h", "toy_intrinsics.c", "toy_intrinsics.json"):
        write(tmp_path, f"out/{name}", "earlier")
    return tmp_path / "out"


def test_version(intrinsic_gen):
    assert intrinsic_gen("--version").stdout == f"intrinsic-gen (libintrinsics) {__version__}\n"


@pytest.mark.parametrize(
    "call",
    [
        "",
        "build t.yaml",
        "check",
        "generate t.yaml -o out",
        "generate t.yaml --target c",
        "generate t.yaml --target c,cobol -o out",
        "generate t.yaml --target c -o out --prefix my-prefix",
    ],
)
def test_a_wrong_call_has_status_2(call, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.run(call.split())
    assert stop.value.code == 2
    assert "usage: intrinsic-gen" in capsys.readouterr().err


def test_an_absent_file_has_status_1(intrinsic_gen, tmp_path):
    assert "No such file" in intrinsic_gen("check", tmp_path / "absent.yaml", status=1).stderr


def test_files_may_follow_options(tmp_path):
    extra = write(tmp_path, "extra.yaml", "intrinsics: {halt: {facts: {exits: true}}}")
    assert cli.run(["generate", str(TOY), "--target=c", str(extra), "-o", str(tmp_path)]) == 0
    assert "TOY_OP_HALT" in (tmp_path / "toy_intrinsics.h").read_text()


def test_output_is_named_by_the_prefix_and_the_same_in_every_process(intrinsic_gen, tmp_path):
    for seed in "12":
        arguments = ("--target", "c", "--target", "json", "--prefix", "jit", "-o", tmp_path / seed)
        intrinsic_gen("generate", TOY, *arguments, env={"PYTHONHASHSEED": seed})
    first = contents(tmp_path / "1")
    assert sorted(first) == ["jit_intrinsics.c", "jit_intrinsics.h", "jit_intrinsics.json"]
    assert first == contents(tmp_path / "2")


def test_make_regenerates_exactly_when_the_depfile_says(tmp_path, intrinsic_gen, require):
    write(tmp_path, "my defs/t.yaml", "name: t\ninclude: ['more #$/*.yaml']")
    first = write(tmp_path, "my defs/more #$/a.yaml", "intrinsics: {a: {}}")
    command = " ".join(intrinsic_gen.command) + " generate 'my defs/t.yaml' --target json"
    recipe = f"t_intrinsics.json:\n\t{command} -o . --depfile t.d\n-include t.d\n"
    (tmp_path / "Makefile").write_text(recipe)

    def regenerates():
        ran = "generate" in require("make")(cwd=tmp_path).stdout
        # Age the inputs, so that the next change is later whatever the clock's grain.
        for path in (tmp_path / "my defs").rglob("*"):
            os.utime(path, (0, 0))
        return ran

    def change(folder):
        later = (tmp_path / "t_intrinsics.json").stat().st_mtime + 0.01
        assert folder.stat().st_mtime > 0, "the folder must have changed by itself"
        os.utime(folder, (later, later))

    assert regenerates()
    assert not regenerates()
    change(write(tmp_path, "my defs/more #$/b.yaml", "intrinsics: {b: {}}").parent)
    assert regenerates()
    first.unlink()
    assert regenerates()
    assert not regenerates()


def test_a_mistake_leaves_earlier_output(earlier, tmp_path):
    before = contents(earlier)
    extra = write(tmp_path, "extra.yaml", "intrinsics: {unplaced: {}}")
    assert cli.run(["generate", str(TOY), str(extra), "--target", "c", "-o", str(earlier)]) == 1
    assert contents(earlier) == before


def limit_file_size(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_full_disk_leaves_earlier_output_even_if_some_files_fitted(
    intrinsic_gen, earlier, tmp_path
):
    call = ("generate", TOY, "--target", "json,c", "-o")
    intrinsic_gen(*call, tmp_path / "whole")
    largest = max(map(len, contents(tmp_path / "whole").values()))
    before = contents(earlier)
    result = intrinsic_gen(*call, earlier, status=1, preexec_fn=limit_file_size(largest - 1))
    assert result.stderr.startswith("intrinsic-gen: error: cannot write ")
    assert contents(earlier) == before


def test_a_full_disk_leaves_the_lock(intrinsic_gen, tmp_path):
    write(tmp_path, "t.lock", "format: 1\nopcodes: {a: 1}\n")
    root = write(tmp_path, "t.yaml", "name: t\nintrinsics: {a: {}, b: {}}")
    before = contents(tmp_path)
    env = {"PYTHONDONTWRITEBYTECODE": 1}
    intrinsic_gen("lock", root, status=1, env=env, preexec_fn=limit_file_size(50))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("depfile", ["toy_intrinsics.c/toy.d", "."])
def test_one_unwritable_file_stops_all(earlier, depfile, capsys):
    before = contents(earlier)
    call = ["generate", str(TOY), "--target", "c", "-o", str(earlier)]
    assert cli.run([*call, "--depfile", f"{earlier}/{depfile}"]) == 1
    assert "cannot write" in capsys.readouterr().err
    assert contents(earlier) == before


def test_an_input_is_never_overwritten(tmp_path):
    root = write(tmp_path, "t_intrinsics.json", '{"name": "t"}')
    for options in (["-o", tmp_path], ["-o", root], ["-o", tmp_path / "out", "--depfile", root]):
        assert cli.run(["generate", str(root), "--target", "json", *map(str, options)]) == 1
    assert contents(tmp_path) == {root.name: b'{"name": "t"}'}


def test_a_link_is_written_through_and_a_mode_is_kept(tmp_path):
    real = write(tmp_path, "real", "old")
    real.chmod(0o640)
    (tmp_path / "link").symlink_to(real)
    files.write_files({str(tmp_path / "link"): "new"})
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o640)


# Runs the command, which signals itself at its second call of one function of `os`.
INTERRUPTED = """
import os, signal, sys
from intrinsic_gen import cli
name, number = sys.argv.pop(1), int(sys.argv.pop(1))
signal.signal(number, signal.SIG_DFL)
original, calls = getattr(os, name), []
def interrupting(*arguments):
    calls.append(arguments)
    if len(calls) == 2:
        os.kill(os.getpid(), number)
    return original(*arguments)
setattr(os, name, interrupting)
cli.main()
"""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(("during", "unchanged"), [("chmod", 3), ("replace", 0)])
def test_an_interrupt_changes_all_files_or_none(
    run, source_dir, earlier, number, during, unchanged
):
    call = ("generate", TOY, "--target", "c,json", "-o", earlier)
    env = {"PYTHONPATH": source_dir / "generator"}
    result = run(
        sys.executable, "-c", INTERRUPTED, during, int(number), *call, status=-number, env=env
    )
    assert result.stderr == ""
    left = list(contents(earlier).values())
    assert (len(left), left.count(b"earlier")) == (3, unchanged)


def test_a_closed_pipe_is_quiet(intrinsic_gen):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        assert intrinsic_gen("--help", stdout=closed, status=-signal.SIGPIPE).stderr == ""


def test_a_python_without_the_libraries_says_what_to_install(intrinsic_gen):
    command = [sys.executable, "-I", "-S", intrinsic_gen.path, "check", TOY]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert result.stderr.startswith("intrinsic-gen: error: ")
    assert "install PyYAML" in result.stderr


def test_output_to_a_closed_stream_is_a_failure(intrinsic_gen):
    def without_stdout(*arguments, status):
        return intrinsic_gen(*arguments, preexec_fn=lambda: os.close(1), status=status).stderr

    assert "standard output: it is closed" in without_stdout("schema", status=1)
    assert without_stdout("check", TOY, status=0) == ""


def test_the_depfile_may_not_replace_an_output(intrinsic_gen, tmp_path):
    arguments = ("--target", "c", "-o", tmp_path, "--depfile", f"{tmp_path}/./toy_intrinsics.h")
    assert (
        "one of the generated files" in intrinsic_gen("generate", TOY, *arguments, status=1).stderr
    )
    assert list(tmp_path.iterdir()) == []


def test_locks_at_once_lose_no_pin(intrinsic_gen, tmp_path):
    root = write(tmp_path, "t.yaml", TOY.read_text())
    extras = [write(tmp_path, f"{n}.yaml", f"flags: {{EXTRA_{n}: }}") for n in range(4)]
    runs = [subprocess.Popen([*intrinsic_gen.command, "lock", root, each]) for each in extras]
    assert [run.wait() for run in runs] == [0] * 4
    assert (tmp_path / "t.lock").read_text().count("EXTRA_") == 4


def run_after(setup, intrinsic_gen, *arguments):
    """Runs the launcher in a Python that has first run `setup`."""
    script = f"{textwrap.dedent(setup)}\nimport runpy; runpy.run_path({str(intrinsic_gen.path)!r})"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_ctrl_c_during_the_imports_prints_no_traceback(intrinsic_gen):
    setup = """
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def interrupt(event, details):
            if event == "import" and details[0] == "argparse":
                signal.raise_signal(signal.SIGINT)
        sys.addaudithook(interrupt)
    """
    result = run_after(setup, intrinsic_gen, "--version")
    assert (result.returncode, result.stderr) == (-signal.SIGINT, "")


@pytest.mark.parametrize("command", ["lock", "generate --target c,json -o {0} --depfile {0}/d"])
def test_it_needs_nothing_that_windows_lacks(command, intrinsic_gen, tmp_path):
    setup = """
        import jinja2, os, signal, sys, yaml
        del signal.SIGPIPE, signal.SIGHUP, signal.pthread_sigmask, signal.alarm, os.killpg
        sys.modules.update(fcntl=None, resource=None)
        sys.platform = "win32"
    """
    root = write(tmp_path, "t.yaml", TOY.read_text())
    result = run_after(setup, intrinsic_gen, *command.format(tmp_path).split(), root)
    assert (result.returncode, result.stderr) == (0, "")
    assert len(list(tmp_path.iterdir())) > 1
