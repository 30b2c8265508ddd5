"""Fixtures for the tests in which other projects' tools and data judge ours."""

import json
import runpy
import shlex
import shutil
from types import SimpleNamespace

import pytest
from in_process import gen, generate, save


@pytest.fixture(scope="session")
def binding_of(tmp_path_factory):
    """Saves a converted database, which must draw no warning. Gives its Python binding and path."""

    def bind(database):
        folder = tmp_path_factory.mktemp(database["name"])
        path = save(folder / "converted.yaml", json.dumps(database, indent=1))
        assert gen("check", "--strict", path) == (0, "", "")
        return SimpleNamespace(**runpy.run_path(generate(path, "python", folder)), source=path)

    return bind


@pytest.fixture(scope="session")
def wasm_example(source_dir, require, intrinsic_gen, tmp_path_factory):
    """A copy of examples/wasm, with both of its clients built."""
    folder = shutil.copytree(
        source_dir / "examples/wasm", tmp_path_factory.mktemp("example") / "wasm"
    )
    require("make")(
        f"INTRINSIC_GEN={shlex.join(intrinsic_gen.command)}",
        "CFLAGS=-Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all",
        f"RUSTC={require('rustc').path}",
        "RUSTFLAGS=-Dwarnings",
        cwd=folder,
    )
    return folder


@pytest.fixture(scope="session")
def optimise(wasm_example, run):
    """Runs both clients, which must do exactly the same."""

    def both(text, status=0):
        c, rust = (
            run(wasm_example / name, input=text, status=status) for name in ("wasm-c", "wasm-rust")
        )
        assert c.stdout.splitlines() == rust.stdout.splitlines()
        assert c.stderr.splitlines() == rust.stderr.splitlines()
        return c

    return both
