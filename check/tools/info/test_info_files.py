"""--db with files as people save them or that are no exports, and when the system fails."""

import json
import os
import re
import signal
from pathlib import Path

import pytest

FIXED_KEYS = ("name", "id", "doc", "srcs", "dest", "indices", "flags", "facts", "tables")
ENTRY = (
    '{"name": "a", "id": 1, "doc": "", "srcs": [], "dest": null, "indices": [], "flags": [],\n'
    ' "facts": {}, "tables": {}}'
)


def export_of(*entries):
    return '{"format": 1, "name": "t", "intrinsics": [\n' + ",\n".join(entries) + "\n]}\n"


def with_source(source):
    return export_of(ENTRY.replace('"srcs": []', f'"srcs": [{source}]'))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_however_it_was_saved(intrinsic_info, kiln_export, tmp_path, line_end, mark, encoding):
    kiln_export["intrinsics"][0]["doc"] = "Größe, 大きさ, \U0001f600"
    text = json.dumps(kiln_export, indent="\t", sort_keys=True, ensure_ascii=False)
    path = tmp_path / "my базы.json"
    path.write_bytes((mark + text.replace("\n", " " + line_end)).encode(encoding))
    answer = intrinsic_info("--db", path, "--json", "--list", env={"LC_ALL": "C"}).stdout
    assert json.loads(answer) == kiln_export["intrinsics"]


def test_only_the_fixed_keys(intrinsic_info, kiln_export):
    entries = [{key: entry[key] for key in FIXED_KEYS} for entry in kiln_export["intrinsics"]]
    bare = json.dumps({"format": 1, "name": "kiln", "intrinsics": entries})

    def ask(*arguments, status=0):
        return intrinsic_info("--db", "-", *arguments, input=bare, status=status)

    assert ask("add").stdout.startswith("add(a, b) -> dest\n  Adds.\n  Opcode 1\n")
    assert "Indices\n  LIMIT\n  ACCESS\n" in ask("load_heap").stdout
    assert ask("--list", "--fact", "reads=stack").stdout == "load_stack\n"
    assert "did you mean 'PURE'?" in ask("--list", "--flag", "PUER", status=1).stderr
    why = ask("--why", "order", "add").stdout
    assert why.startswith("order of add: free\n")
    assert "does not record the rules" in why


NOT_EXPORTS = {
    "empty": ("", "1:1", "is empty"),
    "cut short": (export_of(ENTRY)[:-4], "3:28", "cut short"),
    "missing comma": ('{"format": 1\n "name": "t"}', "2:2", "not valid JSON"),
    "after a wide character": ('{"é": 1 x}', "1:9", "not valid JSON"),
    "repeated key": ('{"format": 1, "format": 1}', "1:15", "duplicate"),
    "comment": ("{\n// note\n}", "2:1", "comments"),
    "curly quote": ("{\u201cformat\u201d: 1}", "1:2", "curly quote"),
    "no-break space": ('{"format":\u00a01}', "1:11", "no-break space"),
    "fence": ("```json\n{}\n```\n", "1:1", "Markdown code fence"),
    "colour": ("\x1b[1m{}", "1:1", "escape code"),
    "yaml": ("\nformat: 1\nname: t\n", "2:1", "intrinsic-gen generate"),
    "yaml with a comment": ("# mine\nformat: 1\n", "1:1", "--target json"),
    "definitions as JSON": ('{"format": 1, "intrinsics": {}}', "1:29", "intrinsic-gen generate"),
    "latin-1": (b'{\n"caf\xe9"}', "2:5", "another encoding"),
    "binary": (b"\x7fELF\x02\x00", "1:6", "not a text file"),
    "unmarked UTF-16": ("{}".encode("utf-16-le"), "1:2", "without a byte-order mark"),
    "half a UTF-16 unit": ("{}".encode("utf-16") + b"x", "1:3", "cut short"),
    "lone surrogate": (b"\xff\xfe{\x00\x00\xd8}\x00", "1:2", "damaged"),
    "UTF-32": ("{}".encode("utf-32"), "1:1", "UTF-32"),
    "deep": ("[" * 100_000, "1:2049", "depth"),
    "list": ("[]", "1:1", "whole export"),
    "number": (" 3", "1:2", "must be an object, not a number"),
    "another tool's": ('{"version": 3}', "1:1", 'lacks "format"'),
    "newer": ('{"name": "t",\n "format": 2}', "2:12", "format 2"),
    "entry": (export_of(ENTRY, "null"), "4:1", "must be an object, not null"),
    "missing key": (export_of(ENTRY.replace('"id": 1,', "")), "2:1", 'lacks "id"'),
    "wrong type": (export_of(ENTRY.replace('"tables": {}', '"tables": []')), "3:25", '"tables"'),
    "source": (with_source('{"name": "x", "components": 1}'), "2:44", 'lacks "bit_sizes"'),
    "bit size": (
        with_source('{"name": "x", "components": 1, "bit_sizes": [8, "16"]}'),
        "2:92",
        "must be a whole number, not a string",
    ),
    "repeated name": (export_of(ENTRY, ENTRY), "4:10", "db.json:2:10: note: the first"),
    "empty name": (export_of(ENTRY.replace('"a"', '""')), "2:10", "cannot be empty"),
}


@pytest.mark.parametrize(("content", "place", "message"), NOT_EXPORTS.values(), ids=NOT_EXPORTS)
def test_refusal(intrinsic_info, tmp_path, content, place, message):
    (tmp_path / "db.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    result = intrinsic_info("--db", "db.json", "--list", cwd=tmp_path, status=1)
    assert result.stderr.startswith(f"db.json:{place}: error: ")
    assert message in result.stderr
    assert "\x1b" not in result.stderr
    assert result.stdout == ""


def test_the_caret_is_under_the_fault_in_a_long_line(intrinsic_info):
    text = '{"pad": "' + "é" * 500 + '",\t"format": oops, "more": "' + "x" * 500 + '"}'
    _, line, caret = intrinsic_info("--db", "-", "a", input=text, status=1).stderr.splitlines()
    assert line[caret.index("^") :].startswith("oops")
    assert len(line) < 200


def test_unreadable(intrinsic_info, tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(257 << 20)
    for name, message in (("absent", "No such file"), (".", "directory"), ("huge", "256 MiB")):
        assert message in intrinsic_info("--db", tmp_path / name, "a", status=1).stderr


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[2] / "fuzz/db").iterdir()), ids=lambda path: path.name
)
def test_kept_fuzzer_input(intrinsic_info, path):
    if path.name.startswith("invalid"):
        refusal = intrinsic_info("--db", path, "--list", status=1).stderr
        assert re.match(re.escape(str(path)) + r":\d+:\d+: error: ", refusal)
        return
    entries = json.loads(intrinsic_info("--db", path, "--json", "--list").stdout)
    assert entries == json.loads(path.read_bytes())["intrinsics"]
    for entry in entries:
        name = entry["name"]
        assert intrinsic_info("--db", path, name).stdout.startswith(name)
        for table in entry["tables"]:
            assert intrinsic_info("--db", path, "--why", table, name).stdout.startswith(table)


@pytest.mark.parametrize("ignored", [False, True])
def test_a_closed_pipe_is_quiet(intrinsic_info, ignored):
    reader, writer = os.pipe()
    os.close(reader)
    status = 1 if ignored else -signal.SIGPIPE
    result = intrinsic_info("--list", stdout=writer, restore_signals=not ignored, status=status)
    os.close(writer)
    assert result.stderr == ""


def test_a_full_disk_is_an_error(intrinsic_info):
    with open("/dev/full", "w") as full:
        assert "No space left" in intrinsic_info("copy_deref", stdout=full, status=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("question", ["a", "--why t a", "--json --list --fact f=x:1"])
def test_each_allocation_may_fail(intrinsic_info, fail_each_allocation, tmp_path, question):
    entry = ENTRY.replace(
        '"facts": {}, "tables": {}', '"facts": {"f": {"x": 1}}, "tables": {"t": 1}'
    )
    (tmp_path / "db.json").write_text(export_of(entry), encoding="utf-8-sig")
    assert (
        fail_each_allocation(intrinsic_info, "--db", tmp_path / "db.json", *question.split()) > 50
    )
