"""What `make install` and `pip install` give a user outside the source tree."""

import re
import shutil
import sys

import pytest

pytestmark = pytest.mark.slow

ON_TOP_OF_NIR = """\
format: 1
name: mine
include: [nir.yaml]
intrinsics:
  my_terminate: {doc: Ends the invocation., facts: {effect: terminate}}
"""


@pytest.mark.parametrize("linking", [(), ("-static",)], ids=["shared", "static"])
def test_a_first_program(run, build_client, user_env, linking):
    program = build_client("copy_deref.c", *linking)
    slots, good, bad = run(program, env=user_env).stdout.splitlines()
    assert slots == "copy_deref: src slot 1 volatile 1, dst slot 0 coherent 1"
    assert good == "valid"
    assert re.search(r"copy_deref.*source", bad)
    assert ("[libintrinsics.so.1]" in run("readelf", "-d", program).stdout) == (not linking)


def test_only_versioned_prefixed_names_are_exported(run, prefix):
    symbols = run("nm", "-D", "--defined-only", prefix / "lib/libintrinsics.so").stdout
    names = {line.split()[-1] for line in symbols.splitlines()} - {"LIBINTRINSICS_1"}
    assert "intr_lookup@@LIBINTRINSICS_1" in names
    assert [name for name in names if not re.fullmatch(r"intr_\w+@@LIBINTRINSICS_1", name)] == []


def test_pkg_config_names_the_generator_and_the_definitions(run, user_env):
    def variable(name):
        return run("pkg-config", f"--variable={name}", "libintrinsics", env=user_env).stdout.strip()

    run(variable("intrinsic_gen"), "check", variable("defsdir") + "/nir.yaml")


def test_all_parts_have_one_version(run, prefix, user_env):
    version = run("pkg-config", "--modversion", "libintrinsics", env=user_env).stdout.strip()
    for tool in ("intrinsic-gen", "intrinsic-info", "intrinsic-opt"):
        assert run(prefix / "bin" / tool, "--version").stdout.split()[-1] == version


def test_every_manual_page_is_installed(prefix, source_dir):
    installed = {page.name for page in prefix.glob("share/man/*/*")}
    assert installed == {page.name for page in (source_dir / "man").iterdir()}


def test_databases_with_different_prefixes_link_together(
    run, build_client, user_env, source_dir, tmp_path
):
    (tmp_path / "mine.yaml").write_text(ON_TOP_OF_NIR)
    for definitions in (tmp_path / "mine.yaml", source_dir / "examples/jit/defs/jit.yaml"):
        run("intrinsic-gen", "generate", definitions, "--target=c", "-o", tmp_path, env=user_env)
    program = build_client("two_databases.c", "-O0", f"-I{tmp_path}", *tmp_path.glob("*.c"))
    assert run(program, env=user_env).stdout == "terminate popcount my_terminate\n1 0 1\n"


def assert_generates_the_same(run, generator, intrinsic_gen, folder):
    """The output depends neither on where the generator is, nor on hashing, nor on the locale."""
    (folder / "mine.yaml").write_text(ON_TOP_OF_NIR)
    command = ("generate", "mine.yaml", "--target=c,json", "-o")
    intrinsic_gen(*command, "expected", cwd=folder, env={"PYTHONHASHSEED": 1})
    run(generator, *command, "found", cwd=folder, env={"PYTHONHASHSEED": 2, "LC_ALL": "C"})
    run("diff", "--recursive", "--brief", "expected", "found", cwd=folder)


def test_an_installed_tree_may_be_moved(run, prefix, intrinsic_gen, tmp_path):
    moved = prefix.rename(tmp_path / "moved élsewhere")
    try:
        assert_generates_the_same(run, moved / "bin/intrinsic-gen", intrinsic_gen, tmp_path)
    finally:
        moved.rename(prefix)


@pytest.mark.parametrize("origin", ["folder", "git"])
def test_pip_install(run, require, distributed, intrinsic_gen, tmp_path, origin):
    requirement = source = shutil.copytree(distributed, tmp_path / "source")
    if origin == "git":
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "All")):
            require("git")(*identity, *step, cwd=source)
        requirement = f"git+{source.as_uri()}"

    # The system's packages stand in for the dependencies, so that this needs no network.
    pytest.importorskip("hatchling")
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    offline = ("--no-index", "--no-build-isolation", "--disable-pip-version-check")
    run(venv / "bin/python", "-m", "pip", "install", *offline, requirement)
    shutil.rmtree(source)
    assert_generates_the_same(run, venv / "bin/intrinsic-gen", intrinsic_gen, tmp_path)


@pytest.mark.parametrize("name", ["getting-started", "typed"])
def test_walk_through(name, run, user_env, source_dir, tmp_path):
    """Follows the page: saves its files, runs its commands, and expects the output it shows."""
    page = (source_dir / f"docs/using/{name}.md").read_text()
    commands = 0
    for before, language, body in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", page, re.DOTALL):
        if saved := re.search(r"([Ss]ave|[Aa]ppend) .*`([\w.]+)`:$", before):
            with (tmp_path / saved[2]).open("w" if saved[1].lower() == "save" else "a") as file:
                file.write(body)
        elif language == "console":
            for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, expected = step.partition("\n")
                status = 1 if "error:" in expected else 0
                result = run(
                    "sh", "-c", f"{command} 2>&1", cwd=tmp_path, env=user_env, status=status
                )
                assert result.stdout == expected, command
                commands += 1
    assert commands == page.count("\n$ ") > 0
