"""examples/jit, built against an installed copy with each build system, and then lived with."""

import os
import shutil
import time
from pathlib import Path

import pytest

from intrinsic_gen import __version__

pytestmark = pytest.mark.slow

OUTPUT = """\
after removing dead code:
  frame
  data
  device
  store
after breaking two instructions:
  data: ALIGN must be a power of two (check alignment)
  store: source 1 (address) must have bit size 64
"""

# How to configure, from the build folder, and the program that then builds.
SYSTEMS = {
    "autotools": ([("autoreconf", "-i", ".."), ("sh", "../configure")], "make"),
    "meson": ([("meson", "setup", ".", "..")], "ninja"),
    "cmake-ninja": ([("cmake", "-G", "Ninja", "..")], "ninja"),
    "cmake-make": ([("cmake", "-G", "Unix Makefiles", "..")], "make"),
}


def modification_times(folder):
    built = [folder / "jit", *folder.rglob("jit_tables.*"), *folder.rglob("*.o")]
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

    def failure():
        result = build(status=None)
        assert result.returncode != 0
        return result.stdout + result.stderr

    def edit(name, old, new):
        (project / name).write_text((project / name).read_text().replace(old, new))

    def generated():
        assert build_twice() == OUTPUT
        return next(p for p in folder.rglob("jit_tables.c") if "stage" not in p.parent.name)

    assert "OP_ABORT" not in generated().read_text()

    added = project / "defs/ops/control.yaml"
    added.write_text("intrinsics: {abort: {doc: Leaves.}}")
    assert "table 'removable' has no answer" in failure()

    added.write_text("intrinsics: {abort: {doc: Leaves., facts: {exits: true}}}")
    assert "OP_ABORT" in failure()

    edit("ir.h", "OP_STORE,", "OP_ABORT, OP_STORE,")
    assert "OP_ABORT" in generated().read_text()

    added.unlink()
    assert "OP_ABORT" not in generated().read_text()

    edit("host.yaml", "srcs: 2", "srcs: 1")
    assert "'store' needs 2 sources, but the host holds 1" in failure()


def test_plain_make_as_the_manual_shows(run, user_env, source_dir, tmp_path):
    page = (source_dir / "docs/using/build-systems.md").read_text()
    project = shutil.copytree(source_dir / "examples/jit", tmp_path / "jit")
    (project / "Makefile").write_text(
        page.split("### Plain make")[1].split("```")[1][len("make") :]
    )
    run("make", cwd=project, env=user_env)
    assert run(project / "jit").stdout == OUTPUT


def test_make_gives_the_go_file_that_go_does_not_ignore(run, user_env, source_dir, tmp_path):
    shutil.copytree(source_dir / "examples/jit/defs", tmp_path / "defs")
    (tmp_path / "Makefile").write_text(
        "all: gen/_p_intrinsics.go gen/x_p_intrinsics.go\n"
        "include $(shell pkg-config --variable=make_rules libintrinsics)\n"
        "$(eval $(call intrinsic_gen,gen,_p,go,defs/jit.yaml))\n"
    )
    run("make", cwd=tmp_path, env=user_env)
    assert "package " in (tmp_path / "gen/x_p_intrinsics.go").read_text()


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


@pytest.fixture
def cmake_project(require, prefix, tmp_path):
    """Configures a project whose CMakeLists.txt has the given body."""

    def configure(body, status=0):
        (tmp_path / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.20)\n{body}")
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        arguments = (f"-DCMAKE_PREFIX_PATH={prefix}", "-B", "out")
        return require("cmake")(*arguments, cwd=tmp_path, status=status)

    return configure


@pytest.mark.parametrize(
    ("arguments", "header", "call"),
    [
        ("PREFIX jit TARGETS cpp", "jit_intrinsics.hpp", 'jit_lookup("load", 4) == JIT_OP_LOAD'),
        ("HOST host.yaml NAME jit_tables", "jit_tables.h", "(jit_removable(&store) == false)"),
    ],
)
def test_cmake_project_without_c(
    cmake_project, require, run, source_dir, tmp_path, arguments, header, call
):
    shutil.copytree(source_dir / "examples/jit", tmp_path, dirs_exist_ok=True)
    (tmp_path / "main.cpp").write_text(
        f'#include "{header}"\n#include "ir.h"\ninstr store;\nint main() {{ return !({call}); }}'
    )
    cmake_project(f"""
        project(only CXX)
        find_package(libintrinsics 1.0 REQUIRED)
        add_executable(only main.cpp)
        intrinsic_gen_generate(only {arguments} DEFS defs/jit.yaml)
    """)
    require("cmake")("--build", "out", cwd=tmp_path)
    run(tmp_path / "out/only")
    # Before 3.23, CMake misreads a depfile with a second rule.
    (depfile,) = (tmp_path / "out/only-intrinsics").glob("*.d")
    assert depfile.read_text().count(":") == 1
    assert "defs/ops/memory.yaml" in depfile.read_text()


@pytest.mark.parametrize(
    ("request_text", "is_found"),
    [
        ("1.0...<99", True),
        ("0.1...0.9", False),
        ("0.1...<VERSION", False),
        ("0.1...VERSION", True),
        ("99", False),
        ("COMPONENTS frobnicator", False),
        ("OPTIONAL_COMPONENTS frobnicator", True),
    ],
)
def test_cmake_versions_and_components(cmake_project, request_text, is_found):
    wanted = request_text.replace("VERSION", __version__)
    result = cmake_project(f"""
        project(finder NONE)
        find_package(libintrinsics {wanted})
        message(STATUS "found: ${{libintrinsics_FOUND}}")
    """)
    assert ("found: 1" in result.stdout) == is_found


def test_the_mesa_example_is_installed(run, user_env, source_dir):
    folder = run("pkg-config", "--variable=examplesdir", "libintrinsics", env=user_env).stdout
    installed, own = Path(folder.strip()) / "mesa", source_dir / "examples/mesa"
    assert sorted(os.listdir(installed)) == sorted(os.listdir(own))
