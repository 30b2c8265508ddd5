"""A release as its users get it: the distributed files, built elsewhere and installed.

Building takes a while, so the tests that use these fixtures are marked slow.
"""

import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

CLIENTS = Path(__file__).with_name("clients")


@dataclass
class Tree:
    """A private copy of the distributed files, with a separate build folder."""

    source: Path
    build: Path
    run: object

    def configure(self, *options, **keywords):
        self.build.mkdir(exist_ok=True)
        quick = ("--quiet", "CFLAGS=-O0", f"PYTHON={sys.executable}")
        return self.run("../source/configure", *quick, *options, cwd=self.build, **keywords)

    def make(self, *targets, **keywords):
        return self.run("make", "--no-print-directory", "-j4", *targets, cwd=self.build, **keywords)


@pytest.fixture(scope="session")
def distributed(run, build_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("distributed") / "source"
    run("make", "distdir", f"distdir={folder}", cwd=build_dir)
    return folder


@pytest.fixture(scope="session")
def new_tree(run, distributed, tmp_path_factory):
    def unpack():
        folder = tmp_path_factory.mktemp("tree")
        return Tree(shutil.copytree(distributed, folder / "source"), folder / "build", run)

    return unpack


@pytest.fixture(scope="session")
def prefix(new_tree, tmp_path_factory):
    """An installation, staged in a DESTDIR and moved into place; its source is gone."""
    tree = new_tree()
    folder = tmp_path_factory.mktemp("installed") / "odd-prefix.1"
    stage = tmp_path_factory.mktemp("stage")
    tree.configure(f"--prefix={folder}")
    tree.make("install", f"DESTDIR={stage}")
    (stage / folder.relative_to("/")).rename(folder)
    shutil.rmtree(tree.source.parent)
    return folder


@pytest.fixture(scope="session")
def user_env(prefix):
    """What docs/using/build-systems.md tells users of an unusual prefix to set."""
    return {
        "PATH": f"{prefix}/bin:/usr/bin:/bin",
        "PKG_CONFIG_PATH": prefix / "lib/pkgconfig",
        "ACLOCAL_PATH": prefix / "share/aclocal",
        "LD_LIBRARY_PATH": prefix / "lib",
    }


@pytest.fixture
def build_client(run, user_env, tmp_path):
    """Compiles a file of clients/ against the installation, and returns the program's path."""

    def build(name, *arguments):
        flags = run("pkg-config", "--cflags", "--libs", "libintrinsics", env=user_env).stdout
        strict = ("-std=c11", "-O2", "-Wall", "-Wextra", "-pedantic", "-Werror")
        program = tmp_path / Path(name).stem
        run("cc", *strict, CLIENTS / name, *arguments, "-o", program, *shlex.split(flags))
        return program

    return build
