"""What Rust and Go offer in their own ways, which the cross-language test cannot compare."""

import shutil
from pathlib import Path

import pytest
from in_process import SAMPLES, gen, save

pytestmark = pytest.mark.slow

CLIENTS = Path(__file__).parent / "clients"
SPEEDS = """
name: speeds
interface: full
types: {speed: {enum: [%s]}}
indices: {SPEED: {type: speed}}
facts: {usual: {type: speed, default: fast}}
intrinsics: {f: {indices: [SPEED]}}
tables: {speed: {type: speed, safe: slow, rules: [then: index.SPEED]}}
"""


def generate(definitions, target, folder):
    outcome = gen("generate", definitions, "--target", target, "--prefix=p", "-o", folder)
    assert outcome.status == 0, outcome.err


@pytest.fixture
def speeds(tmp_path):
    def make(target, members="fast, slow"):
        generate(save(tmp_path / "speeds.yaml", "format: 1" + SPEEDS % members), target, tmp_path)

    return make


@pytest.fixture
def rustc(require, tmp_path):
    def build(text, *options, **expected):
        source = save(tmp_path / "client.rs", text)
        return require("rustc")("--edition=2021", source, *options, cwd=tmp_path, **expected)

    return build


@pytest.fixture
def go(require, go_environment, tmp_path):
    save(tmp_path / "go.mod", "module p\n\ngo 1.19\n")
    return lambda *arguments: require("go")(*arguments, cwd=tmp_path, env=go_environment)


def test_rust_client(rustc, run, tmp_path):
    generate(SAMPLES / "typed.yaml", "rust", tmp_path)
    rustc((CLIENTS / "typed.rs").read_text(), "--test", "-Dwarnings", '--cfg=feature="std"')
    assert "ok. 6 passed" in run(tmp_path / "client").stdout


def test_go_client(go, tmp_path):
    generate(SAMPLES / "typed.yaml", "go", tmp_path)
    shutil.copy(CLIENTS / "typed_test.go", tmp_path)
    assert go("test", "-v", "-vet=off").stdout.count("--- PASS") == 6


def test_a_new_member_stops_each_match_that_forgets_it(speeds, rustc):
    queries = (
        "table::SPEED.as_enum().of_call(call)?",
        "safe::SPEED.as_enum().of_call(call)",
        "fact::USUAL.as_enum().of(call.op)?",
        "index::SPEED.as_enum().get(call.op, call.indices)?",
    )
    arms = "{ enums::Speed::Fast => 1, enums::Speed::Slow => 9 }"
    costs = ", ".join(f"match {query} {arms}" for query in queries)
    client = (
        "mod p_intrinsics; use p_intrinsics::*;\n"
        f"pub fn costs(call: &Call) -> Option<[u8; 4]> {{ Some([{costs}]) }}"
    )
    options = ("--crate-type=lib", "--emit=metadata")
    speeds("rust")
    rustc(client, *options)
    speeds("rust", "fast, slow, glacial")
    assert rustc(client, *options, status=1).stderr.count("error[E0004]") == len(queries)


def test_rust_links_no_std_and_a_program_keeps_its_names_and_literals(speeds, rustc):
    """A second panic handler would be an error, so this also shows that `std` is not linked."""
    speeds("rust")
    client = """
        #![no_std]
        include!("p_intrinsics.rs");
        #[panic_handler] fn stop(_: &core::panic::PanicInfo) -> ! { loop {} }
        pub struct ParseFault(pub Op);
        pub mod enums {}
        pub mod mine { pub struct Operand; pub struct Speed; pub struct Other; }
        pub use mine::*;
        pub const ONE: Operand = Operand { components: 1, bit_size: 8, context: OperandContext {} };
        pub const TABLE: Table<Speed> = table::SPEED;
        pub fn say(error: IndexError) -> fmt::Result {
            match error { IndexError::Absent | IndexError::NoRoom | IndexError::TooLarge => Ok(()) }
        }
    """
    assert rustc(client, "--crate-type=lib", "--emit=metadata").stderr == ""


def test_a_go_program_keeps_its_literals(speeds, go, tmp_path):
    speeds("go")
    client = """package p
        var _, _ = Operand{1, 8, nil}, Call{OpF, 1, nil, nil, nil, nil}
        var _, _ = Slot{IndexSpeed, 0, 1} == Slot{}, Indices{OpF, nil}
        var _ = Fault{FaultCount, OpF, false, 0, 0, 0, "", "", nil}
    """
    save(tmp_path / "client.go", client)
    assert go("build").stderr == ""
