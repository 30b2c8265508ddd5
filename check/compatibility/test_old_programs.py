"""Programs written for release 1.0, in all five languages, build and print what they did.

The examples use the shipped database. The clients use every query of everything.yaml by its typed
name, on the calls of calls.txt.
"""

import re
import shutil
import sys
from importlib.util import module_from_spec, spec_from_file_location

import pytest
from in_process import SHIPPED, gen
from release import CLIENT, RELEASE, code_of, parameters, records, without_fault_wording

ENDINGS = ("c", "cpp", "py", "rs", "go")


def generate(definitions, folder, *options):
    outcome = gen("generate", definitions, "--target=cpp,python,rust,go", "-o", folder, *options)
    assert outcome.status == 0, outcome.err
    return folder


def go_module(folder, name, package, generated, main):
    module = folder / "module"
    (module / package).mkdir(parents=True)
    (module / "go.mod").write_text(f"module {name}\n\ngo 1.19\n")
    shutil.copyfile(generated, module / package / generated.name)
    shutil.copyfile(main, module / "main.go")
    return module


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return generate(CLIENT / "everything.yaml", tmp_path_factory.mktemp("client"), "--prefix=p")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ENDINGS)
def test_client(client, require, run, go_environment, ending):
    source = shutil.copyfile(CLIENT / f"client.{ending}", client / f"client.{ending}")
    command = [client / ending]
    if ending in ("c", "cpp"):
        compiler, standard = ("gcc", "c11") if ending == "c" else ("g++", "gnu++17")
        require("gcc")("-c", "p_intrinsics.c", cwd=client)
        require(compiler)(f"-std={standard}", source, "p_intrinsics.o", "-o", ending, cwd=client)
    elif ending == "rs":
        require("rustc")("--edition=2021", source, "-o", *command)
    elif ending == "go":
        module = go_module(client, "driver", "p", client / "p_intrinsics.go", source)
        require("go")("build", "-o", *command, cwd=module, env=go_environment)
    else:
        command = [sys.executable, source]
    output = run(*command, input=(CLIENT / "calls.txt").read_text()).stdout
    assert without_fault_wording(output) == (CLIENT / "answers.txt").read_text().splitlines()


@pytest.mark.parametrize("ending", ["hpp", "rs", "go"])
def test_public_names(client, ending):
    old = dict(records(CLIENT / "public_names.txt"))[ending]
    assert set(old) - set(re.findall(r"\w+", code_of(client / f"p_intrinsics.{ending}"))) == set()


def test_python_names_and_arguments(client, monkeypatch):
    spec = spec_from_file_location("p_intrinsics", client / "p_intrinsics.py")
    module = module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    for name, old in records(CLIENT / "python_interface.txt"):
        value = module
        for part in name.split("."):
            value = getattr(value, part)
        new = parameters(value)
        kept, added = new[: len(old)], new[len(old) :]
        assert all(now in (was, f"{was}=") for was, now in zip(old, kept, strict=True)), name
        assert all(parameter.endswith("=") for parameter in added), name


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return generate(SHIPPED, tmp_path_factory.mktemp("shipped"))


@pytest.mark.slow
@pytest.mark.parametrize("ending", ENDINGS)
def test_example(shipped, build_dir, unsanitized, require, run, go_environment, ending):
    source = shutil.copyfile(RELEASE / f"examples/example.{ending}", shipped / f"example.{ending}")
    command = [shipped / ending]
    if ending in ("c", "cpp"):
        compiler, standard = ("gcc", "c11") if ending == "c" else ("g++", "c++17")
        library = (f"-I{build_dir}/generated", build_dir / ".libs/libintrinsics.a")
        require(compiler)(f"-std={standard}", source, *library, "-o", *command)
    elif ending == "rs":
        crate = ("--edition=2021", "--crate-type=lib", "intr_intrinsics.rs")
        require("rustc")(*crate, cwd=shipped)
        uses = ("--extern", "intr_intrinsics=libintr_intrinsics.rlib")
        require("rustc")("--edition=2021", *uses, source, "-o", *command, cwd=shipped)
    elif ending == "go":
        module = go_module(shipped, "libintrinsics", "intr", shipped / "intr_intrinsics.go", source)
        require("go")("build", "-o", *command, cwd=module, env=go_environment)
    else:
        command = [sys.executable, source]

    *answers, fault = run(*command).stdout.lower().splitlines()
    if ending == "c":
        assert answers == ["copy_deref: src slot 1 volatile 1, dst slot 0 coherent 1", "valid"]
        assert fault.startswith("copy_deref")
    else:
        assert answers == ["load_ssbo can be reordered: true"]
        assert "align_mul" in fault
