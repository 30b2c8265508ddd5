"""examples/jit, built against an installed copy with each build system, and then lived with."""

import shutil
import time

import pytest

pytestmark = pytest.mark.slow

OUTPUT = """\
operations: frame_address load popcount store
after removing dead code:
  %0 = frame_address
  %1 = load
  %3 = load
  %5 = store
after breaking the store:
"""

# How to configure, from the build folder, and the program that then builds.
SYSTEMS = {
    "autotools": ([("autoreconf", "-i", ".."), ("sh", "../configure")], "make"),
    "meson": ([("meson", "setup", ".", "..")], "ninja"),
    "cmake-ninja": ([("cmake", "-G", "Ninja", "..")], "ninja"),
    "cmake-make": ([("cmake", "-G", "Unix Makefiles", "..")], "make"),
}


def modification_times(folder):
    built = [folder / "jit", *folder.rglob("jit_intrinsics.*"), *folder.rglob("*.o")]
    return {path: path.stat().st_mtime_ns for path in built}


@pytest.mark.parametrize("system", SYSTEMS)
def test_example(run, require, user_env, source_dir, tmp_path, system):
    project = shutil.copytree(source_dir / "examples/jit", tmp_path / "my jit")
    folder = project / "out"
    folder.mkdir()
    setup, builder = SYSTEMS[system]
    for program, *arguments in setup:
        require(program)(*arguments, cwd=folder, env={**user_env, "CFLAGS": "-O0"})

    def build(status=0):
        result = require(builder)("-j4", cwd=folder, env=user_env, status=status)
        time.sleep(0.02)  # so that the next edit is later by the file system's clock
        return result

    def build_twice():
        build()
        before = modification_times(folder)
        build()
        assert modification_times(folder) == before, "the second build did something"
        return run(folder / "jit").stdout

    output = build_twice()
    assert output.startswith(OUTPUT)
    address, alignment = output.removeprefix(OUTPUT).splitlines()
    assert all(word in address for word in ("store", "address", "32", "64"))
    assert "ALIGN must be a power of two" in alignment

    added = project / "defs/ops/control.yaml"
    added.write_text("intrinsics: {abort: {doc: Leaves.}}")
    failure = build(status=None)
    assert failure.returncode != 0
    assert "removable" in failure.stdout + failure.stderr

    added.write_text("intrinsics: {abort: {doc: Leaves., facts: {exits: true}}}")
    assert build_twice().startswith("operations: frame_address load popcount store abort\n")

    added.unlink()
    assert build_twice() == output


def test_plain_make_as_the_manual_shows(run, user_env, source_dir, tmp_path):
    page = (source_dir / "docs/using/build-systems.md").read_text()
    project = shutil.copytree(source_dir / "examples/jit", tmp_path / "jit")
    (project / "Makefile").write_text(
        page.split("### Plain make")[1].split("```")[1][len("make") :]
    )
    run("make", cwd=project, env=user_env)
    assert run(project / "jit").stdout.startswith(OUTPUT)


def test_cmake_links_with_the_shipped_library(run, require, prefix, source_dir, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.20)
        project(first C)
        find_package(libintrinsics 1.0 REQUIRED)
        add_executable(first "{source_dir}/check/packaging/clients/copy_deref.c")
        target_link_libraries(first libintrinsics::libintrinsics)
    """)
    require("cmake")(f"-DCMAKE_PREFIX_PATH={prefix}", "-B", "out", cwd=tmp_path)
    require("cmake")("--build", "out", cwd=tmp_path)
    assert run(tmp_path / "out/first").stdout.startswith("copy_deref: src slot 1")
