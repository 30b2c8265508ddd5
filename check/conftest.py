"""Fixtures for every test folder: where things are, and the built tools.

`make check` names the build folder in INTRINSICS_BUILD; without it, `build/` is assumed.
INTRINSICS_SHARED names an optional folder of outside material, such as the whole corpus.
"""

import itertools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parent.parent

# Assertions in the tests' helper modules should explain themselves as the tests' own do.
pytest.register_assert_rewrite(
    *(path.stem for path in SOURCE.glob("check/**/*.py") if path.stem != "conftest")
)

# A sanitizer's default status is 1, which would pass for "the input is wrong".
os.environ.setdefault("ASAN_OPTIONS", "exitcode=99")
os.environ.setdefault("UBSAN_OPTIONS", "exitcode=99:print_stacktrace=1")

# Builds that tests start must not inherit the options or the job server of `make check`.
for variable in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL"):
    os.environ.pop(variable, None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Marks each test with what its fixtures need, for `-m`; pyproject.toml lists the marks."""
    for item in items:
        for fixture, mark in (("build_dir", "built"), ("shared_dir", "outside")):
            if fixture in item.fixturenames:
                item.add_marker(mark)
        # Each folder's tests stay in one worker, so that what they share is built once.
        if config.pluginmanager.hasplugin("xdist"):
            item.add_marker(pytest.mark.xdist_group(item.path.parent.name))


def lacking(reason):
    """Skips a test for want of something, but fails it in CI, which has everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Tool:
    """A command. Calling it runs it, checks its exit status and returns the CompletedProcess.

    `status=None` accepts any status, `env` adds to the environment, and other keywords go to
    subprocess.run. Output is captured as text.
    """

    def __init__(self, *command):
        self.command = [str(word) for word in command]
        self.path = Path(self.command[-1])

    def __call__(self, *arguments, status=0, env=None, **options):
        captured = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        result = subprocess.run(
            [*self.command, *map(str, arguments)],
            env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
            check=False,
            **{**captured, "timeout": 900, **options},
        )
        assert status in (None, result.returncode), (
            f"{result.args} exited with {result.returncode}\n{result.stdout}\n{result.stderr}"
        )
        return result


@pytest.fixture(scope="session")
def source_dir():
    return SOURCE


@pytest.fixture(scope="session")
def build_dir():
    return Path(os.environ.get("INTRINSICS_BUILD", SOURCE / "build")).resolve()


@pytest.fixture(scope="session")
def shared_dir():
    if not os.environ.get("INTRINSICS_SHARED"):
        pytest.skip("INTRINSICS_SHARED is not set")
    return Path(os.environ["INTRINSICS_SHARED"]).resolve()


@pytest.fixture(scope="session")
def whole_corpus():
    """Whether `dumps` has the whole corpus."""
    return bool(os.environ.get("INTRINSICS_SHARED"))


@pytest.fixture(scope="session")
def dumps(request, whole_corpus):
    """The paths of real dumps to sweep: those in the tree, and the rest of the corpus if it can."""
    folders = [request.getfixturevalue("shared_dir") / "corpus"] if whole_corpus else []
    folders.append(SOURCE / "check/reference/corpus")
    by_name = {file.name: file for folder in folders for file in folder.glob("*.nir")}
    return [by_name[name] for name in sorted(by_name)]


@pytest.fixture(scope="session")
def run():
    """Runs any command, as a Tool does: `run("cc", "-c", file, cwd=folder)`."""
    return lambda program, *arguments, **options: Tool(program)(*arguments, **options)


@pytest.fixture(scope="session")
def tool_at():
    """Makes a Tool of a program that a test has built."""
    return Tool


@pytest.fixture(scope="session")
def require():
    """Finds a program, Debian's first."""

    def find(program):
        found = shutil.which(program, path="/usr/bin") or shutil.which(program)
        if not found:
            lacking(f"{program} is not installed")
        return Tool(found)

    return find


@pytest.fixture(scope="session")
def require_file():
    """Finds a file that one of Debian's packages installs."""

    def find(path):
        if not Path(path).exists():
            lacking(f"{path} is not installed")
        return Path(path)

    return find


@pytest.fixture(scope="session")
def intrinsic_gen():
    return Tool(sys.executable, SOURCE / "generator" / "intrinsic-gen")


@pytest.fixture(scope="session")
def intrinsic_info(build_dir):
    return Tool(build_dir / "intrinsic-info")


@pytest.fixture(scope="session")
def intrinsic_opt(build_dir):
    return Tool(build_dir / "intrinsic-opt")


@pytest.fixture(scope="session")
def unsanitized():
    """For tests that cap memory, preload or link with the build, which sanitizers do not allow."""
    if os.environ.get("INTRINSICS_SANITIZE"):
        pytest.skip("not possible under the sanitizers")


@pytest.fixture
def work_of_passes(intrinsic_opt, require, unsanitized, tmp_path_factory):
    """Counts the machine instructions that each of `passes`, as -p takes them, spends on shaders.

    Unlike seconds, these do not depend on how busy the machine is. Returns a list of counts for
    each shader, and the tool's standard error. One run takes them all, as Valgrind starts slowly.
    """

    def count(shaders, passes):
        folder = tmp_path_factory.mktemp("callgrind")
        done = require("valgrind")(
            *["--tool=callgrind", "--toggle-collect=pass_run", "--dump-after=pass_run"],
            f"--callgrind-out-file={folder / 'pass'}",
            *[intrinsic_opt.path, "-", "-p", passes, "--report", "stats"],
            input="".join(shaders),
        )
        profiles = sorted(folder.glob("pass.*"), key=lambda file: int(file.suffix[1:]))
        totals = (re.search(r"^totals: (\d+)", file.read_text(), re.M)[1] for file in profiles)
        counts = [[int(next(totals)) for _ in passes.split(",")] for _ in shaders]
        assert next(totals, None) is None
        return counts, done.stderr

    return count


@pytest.fixture
def fail_each_allocation(unsanitized, build_dir, tmp_path):
    """Fails a run's first allocation, then its second, and so on; once, and then lastingly.

    Each run must give the normal output or a clean error. Returns how many gave the error.
    """
    witness = tmp_path / "allocation-failed"
    library = build_dir / "check/lib/.libs/failing_malloc.so"
    if not library.exists():
        lacking(f"{library} is not built; --disable-shared leaves it out")
    preload = {"LD_PRELOAD": library, "FAIL_WITNESS": witness}

    def sweep(tool, *arguments):
        expected = tool(*arguments).stdout
        errors = 0
        for mode in ({}, {"FAIL_LASTING": 1}):
            for number in itertools.count(1):
                witness.unlink(missing_ok=True)
                env = {**preload, **mode, "FAIL_ALLOCATION": number}
                result = tool(*arguments, status=None, env=env)
                if (result.returncode, result.stdout) != (0, expected):
                    assert result.returncode == 1, (number, mode, result)
                    assert "memory" in result.stderr, (number, mode, result)
                    errors += 1
                if not witness.exists():
                    break
        return errors

    return sweep


@pytest.fixture(scope="session")
def rust_environment(require):
    """Keeps Cargo and Clippy to the toolchain that `require` finds, where there are several."""
    rustc = require("rustc")
    return {
        "RUSTC": rustc.path,
        "SYSROOT": rustc("--print", "sysroot").stdout.strip(),
        "PATH": f"{rustc.path.parent}{os.pathsep}{os.environ['PATH']}",
    }


@pytest.fixture(scope="session")
def go_environment(tmp_path_factory):
    """The same for Go, which also gets a cache that it can write."""
    return {"GOROOT": "", "GOFLAGS": "-buildvcs=false", "GOCACHE": tmp_path_factory.mktemp("go")}
