"""Real dumps: read as Mesa counts them, printed as Mesa prints them, however they were saved."""

import json
import re
from pathlib import Path

import pytest
from batches import outputs_of, reports_of

CORPUS = Path(__file__).parent.parent / "corpus"
SAMPLE = CORPUS / "own_loops_switch.frag.deref.nir"
INVALID = [line.split("\t") for line in (CORPUS / "invalid/expected.tsv").read_text().splitlines()]


def without_io_names(text):
    """Mesa guesses the variable that it names after an IO intrinsic, often wrongly."""
    return re.sub(r"(@.*\))  // .*", r"\1", text)


def check_reprinted(intrinsic_opt, paths):
    for path, printed in outputs_of(intrinsic_opt, paths).items():
        text = path.read_text()
        if printed != text:
            assert without_io_names(printed) == without_io_names(text), path
            assert intrinsic_opt("-", input=printed).stdout == printed, path


def test_own_dumps_print_as_mesa_printed_them(intrinsic_opt):
    paths = sorted(CORPUS.glob("*.nir"))
    assert len(paths) > 100
    check_reprinted(intrinsic_opt, paths)


@pytest.mark.parametrize("folder", [".", "extra", "big"])
def test_whole_corpus(intrinsic_opt, shared_dir, folder):
    folder = shared_dir / "corpus" / folder
    entries = map(json.loads, (folder / "oracle.jsonl").read_text().splitlines())
    counted = {folder / Path(entry["file"]).name: entry["before"] for entry in entries}
    assert counted
    for path, stats in reports_of(intrinsic_opt, counted, "stats").items():
        assert stats == counted[path], path
    check_reprinted(intrinsic_opt, counted)


@pytest.mark.parametrize(("name", "severity", "line", "pattern"), INVALID)
def test_invalid_dump(intrinsic_opt, tmp_path, name, severity, line, pattern):
    result = intrinsic_opt(CORPUS / "invalid" / name, "-o", tmp_path / "out.nir", status=1)
    [(found_line, message)] = re.findall(rf":(\d+):\d+: {severity}: (.*)", result.stderr)
    assert line in ("-", found_line)
    assert re.search(pattern, message)
    assert not list(tmp_path.iterdir())


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "annotated": lambda text: text.replace("\n", "  // why?\n").encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "no indentation": lambda text: re.sub(" +", " ", text).encode(),
    "no final line end": lambda text: text.rstrip().encode(),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "in a log": lambda text: (
        f"NIR (final form):\nnir_opt_dce\n{text}Native code:\n mov r0\n".encode()
    ),
    "before another IR": lambda text: f"{text}define void @main() {{\n  ret void\n}}\n".encode(),
    "in a fence": lambda text: f"It fails with:\n```\n{text}```\nAny idea?\n".encode(),
    "quoted": lambda text: "".join(
        f"> {line}".rstrip() + "\n" for line in text.splitlines()
    ).encode(),
    "logged": lambda text: "".join(
        f"12:00:{i % 60:02} MESA: info: {line}\n" for i, line in enumerate(text.splitlines())
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_however_it_was_saved(intrinsic_opt, tmp_path, form):
    path = tmp_path / "ein Shader, 保存.nir"
    path.write_bytes(SAVED_AS[form](SAMPLE.read_text()))
    assert intrinsic_opt(path, env={"LC_ALL": "C"}).stdout == intrinsic_opt(SAMPLE).stdout


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace(" = fmul", "\u00a0= fmul", 1), "no-break space"),
        (lambda text: text.replace(" = fmul", " = \x1b[1mfmul", 1), "colou?r|escape"),
        (lambda text: text.replace("impl", "```\nimpl"), "fence"),
        (lambda text: text + "    block b99:\n}\n", "outside any function"),
        (lambda text: text.replace("SHADER_FRAGMENT", "SHADER_FRAGMNT"), "did you mean"),
        (lambda text: text.replace("impl main", "impl other"), "no decl_function"),
        (lambda text: "#version 450\nvoid main() {}\n", "not a NIR dump"),
        (lambda text: "", "empty"),
        (lambda text: text.replace("impl", "imp"), "found 'imp'"),
        (lambda text: text.replace("decl_function", "decl_func"), "found 'decl_func'"),
        (lambda text: text.replace("loop ", "lop ", 1), "found 'lop'"),
        (lambda text: text.replace("%1 =", "1 ="), "expected a value"),
        (lambda text: text.replace("(shader_in vec4)", "(shader_in vec3)", 1), "must be 'vec4'"),
    ],
)
def test_damage_is_named(intrinsic_opt, damage, cause):
    result = intrinsic_opt("-", input=damage(SAMPLE.read_text()), status=1)
    [message] = re.findall(r":\d+:\d+: error: (.*)", result.stderr)
    assert re.search(cause, message)


def test_a_cut_anywhere_is_one_error(intrinsic_opt):
    text = SAMPLE.read_text().rstrip()
    for length in range(len("shader: MESA_SHADER_"), len(text), 29):
        result = intrinsic_opt("-", input=text[:length], status=1)
        [message] = re.findall(r":\d+:\d+: error: (.*)", result.stderr)
        assert "cut off" in message, length
        assert result.stdout == ""


def with_instructions(lines, header=""):
    return (
        f"shader: MESA_SHADER_VERTEX\n{header}decl_function main () (entrypoint)\nimpl main {{\n"
        f"block b0:\n32 %0 = @load_vertex_id\n{lines}\nblock b1:\n}}\n"
    )


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [
        ("exact", "exact", "fneg %0 // exact"),
        ("preserve:sz", "exact, preserve:inf,nan", "fneg %0 // exact, preserve:sz,inf,nan"),
        ("a remark", "no-contract", "fneg %0 // no-contract"),
        ("exact as can be", "information", "fneg %0"),
    ],
)
def test_float_controls_in_comments(intrinsic_opt, first, second, merged):
    text = with_instructions(f"32 %1 = fneg %0 // {first}\n32 %2 = fneg %0 // {second}")
    assert re.findall("fneg.*", intrinsic_opt("-", "-p", "cse", input=text).stdout) == [merged]


def test_one_list_of_captures_means_both(intrinsic_opt):
    captures = "component=0 buffer=0 offset=0, component=2 buffer=1 offset=8"
    text = with_instructions(
        "32 %1 = undefined\n@store_output (%0, %1) (src_type=uint32, "
        f"io location=VARYING_SLOT_VAR0 slots=1 no_signed_zero, xfb({captures}))"
    )
    expected = "no_signed_zero, xfb({}), xfb2({})".format(*captures.split(", "))
    assert expected in intrinsic_opt("-", input=text).stdout


def test_indices_that_a_pass_changed_are_not_printed_as_written(intrinsic_opt):
    loads = "".join(
        f"32 %{n + 1} = @load_shared (%0) (base={4 * n}, align_mul=8, align_offset={4 * n})\n"
        for n in range(2)
    )
    text = with_instructions(
        loads + "32x2 %3 = vec2 %1, %2\n@store_shared (%3, %0) (base=0, wrmask=x, align_mul=4)\n"
        "@store_shared (%1, %0) (base=4, wrmask=x, align_mul=4)",
        "subgroup_size: 0\n",
    )
    printed = intrinsic_opt("-", "-p", "load-store-vectorize", "--verify", input=text).stdout
    assert re.findall(r"wrmask=\w+", printed) == ["wrmask=xy"]


def test_float_controls_outlive_every_pass(intrinsic_opt):
    text = with_instructions(
        "32 %1 = fneg %0 // exact, preserve:nan\n@store_ssbo (%1, %0, %0) (align_mul=4)"
    )
    names = re.findall(r"^[\w-]+", intrinsic_opt("--list-passes").stdout, re.MULTILINE)
    names.remove("link-varyings")
    printed = intrinsic_opt("-", "-p", ",".join(names), "--verify", input=text).stdout
    assert "// exact, preserve:nan" in printed


@pytest.mark.parametrize(
    ("header", "status", "severity"), [("max_subgroup_size: 32\n", 0, "warning"), ("", 1, "error")]
)
def test_rules_on_io_that_mesa_25_lacked(intrinsic_opt, header, status, severity):
    io = "io location=VERT_ATTRIB_GENERIC0 slots=1"
    text = with_instructions(
        f"32 %1 = @load_input (%0) ({io})\n"
        f"32 %2 = undefined\n32x4 %3 = @load_input (%2) (component=2, {io})",
        header,
    )
    stderr = intrinsic_opt("-", "-p", "cse", input=text, status=status).stderr
    assert re.findall(r": (\w+): load_input", stderr) == [severity, severity]
