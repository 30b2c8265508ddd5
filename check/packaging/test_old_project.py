"""Release 1.0's example project builds against today's installation, with each kind of glue.

It belongs with check/compatibility, but is here to share this folder's installation.
"""

import shutil

import pytest

pytestmark = pytest.mark.slow

OUTPUT = "operations: frame_address load popcount store\nafter removing dead code:\n"
KEPT = "  %0 = frame_address\n  %1 = load\n  %3 = load\n  %5 = store\nafter breaking the store:\n"

RECIPES = {
    "make": [("make", "-f", "plain.mk")],
    "autotools": [("autoreconf", "-i"), ("sh", "configure"), ("make",)],
    "meson": [("meson", "setup", "out"), ("ninja", "-C", "out")],
    "cmake": [("cmake", "-B", "out"), ("cmake", "--build", "out")],
}


@pytest.mark.parametrize("system", RECIPES)
def test_it_builds_and_runs(run, require, user_env, source_dir, tmp_path, system):
    project = shutil.copytree(source_dir / "check/compatibility/release_1_0/jit", tmp_path / "old")
    for program, *arguments in RECIPES[system]:
        require(program)(*arguments, cwd=project, env={**user_env, "CFLAGS": "-O0"})
    (built,) = (*project.glob("jit"), *project.glob("out/jit"))
    assert run(built).stdout.startswith(OUTPUT + KEPT)
