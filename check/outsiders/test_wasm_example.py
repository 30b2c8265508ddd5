"""What the README of examples/wasm says of it, and how its clients take awkward input."""

import re
from pathlib import Path

import pytest
from in_process import gen

EXAMPLE = Path(__file__).parents[2] / "examples/wasm"
README = (EXAMPLE / "README.md").read_text()
SAMPLE = (EXAMPLE / "sample.wat").read_text()
DEFS = EXAMPLE / "defs/wasm.yaml"


@pytest.mark.parametrize("command", [("check", "--strict"), ("lock", "--check"), ("omissions",)])
def test_the_definitions_are_clean(command):
    outcome = gen(*command, DEFS)
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize(
    ("language", "glue", "calls"),
    [
        ("C", "c/glue.c", r"wasm_(parse|print|validate|infer_dest|describe_\w*fault)\("),
        ("Rust", "rust/glue.rs", r"Op::parse\(|\.(display|validate|infer_dest)\(|f\.to_string"),
    ],
)
def test_lines_of_glue(language, glue, calls):
    glue = EXAMPLE / glue
    lines = [each.strip() for each in glue.read_text().splitlines()]
    own = [each for each in lines if each.strip("{}") and not re.match(r"/[/*]|#|use ", each)]
    others = [glue.with_stem(stem).read_text() for stem in ("main", "reader", "passes", "writer")]
    counts = len(own), sum(len(re.findall(calls, text)) for text in others)
    assert sum(counts) < 30
    assert "| {} | {} | {} | {} |".format(language, *counts, sum(counts)) in README


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [SAMPLE, SAMPLE.replace("\n", "\r\n"), "\ufeff" + SAMPLE, SAMPLE.replace("  ", "\t").strip()],
    ids=["plain", "crlf", "bom", "tabs"],
)
def test_the_sample(optimise, text):
    assert f"\n$ ./wasm-c < sample.wat\n{optimise(text).stdout}$" in README


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("A, B, i32.add, B, A, i32.add", "A, B, i32.add, local.tee 2, local.get 2"),
        ("A, B, i32.sub, B, A, i32.sub", None),
        (
            "A, B, i32.div_s, drop, A, A, B, i32.div_s",
            "A, B, i32.div_s, local.set 2, A, local.get 2",
        ),
        ("A, i32.load, A, B, i32.store, A, i32.load", None),
        (
            "A, i32.load, data.drop 0, A, i32.load",
            "A, i32.load, local.tee 2, data.drop 0, local.get 2",
        ),
        ("A, i32.clz, B, local.set 0, A, i32.clz", None),
        ("A, i32.load, i32.clz, drop, A, B, B, i32.clz, drop", "A, i32.load, drop, A, B"),
    ],
)
def test_what_is_merged_and_removed(optimise, lines, after):
    def spelt(short):
        return short.replace("A", "local.get 0").replace("B", "local.get 1").split(", ")

    output = optimise("\n".join(["(func (param i32 i32) (result i32 i32)", *spelt(lines), ")"]))
    assert re.findall(r"  (.*?) +;;", output.stdout) == spelt(after or lines)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nop\n", "line 1: expected (func"),
        ("(module\n(func)\n)\n", "line 1: expected (func"),
        ("(func))\n", "line 1: expected (func"),
        ("(func\n", "the last function lacks its )"),
        ("(func (param $x i32))\n", "line 1: expected func, or param, result or local and"),
        ("(func\ni32.const 1\n(drop))\n", "line 3: expected an instruction in flat text"),
        ("(func\ni32.const 1\0 2)\n", "line 2: at byte 10: "),
        ("(func\ndrop)\n", "line 2: the stack has too few values"),
        ("(func\nlocal.get 4294967295)\n", "line 2: there is no such local"),
        ("(func\ni32.const 1)\n", "line 2: what is left on the stack is not the function's"),
        ("(func\nf32.const 1\ni32.clz)\n", "source 0 (a) is f32, but must be i32"),
    ],
)
def test_a_mistake_is_one_message(optimise, text, message):
    done = optimise(text, status=1)
    (line,) = done.stderr.splitlines()
    assert message in line
    assert done.stdout == ""


@pytest.mark.slow
def test_the_c_is_tidy(wasm_example, require, source_dir):
    written = (each for each in wasm_example.glob("c/*.c") if each.stem != "wasm_intrinsics")
    require("clang-tidy")(f"--config-file={source_dir / '.clang-tidy'}", *written, "--")


@pytest.mark.slow
def test_the_rust_is_tidy(wasm_example, require, rust_environment):
    written = (EXAMPLE / "rust").glob("*.rs")
    for path in (each for each in written if each.name != "wasm_intrinsics.rs"):
        text = path.read_text()
        assert require("rustfmt")("--edition=2021", input=text).stdout == text, path
    lint = ["--edition=2021", "--emit=metadata", "-Dwarnings", "rust/main.rs"]
    require("clippy-driver")(*lint, cwd=wasm_example, env=rust_environment)
