"""`audit explain`, `new` and `missing`, and the formats of their reports."""

import json
import os
import pty
import re
import subprocess

import pytest
from audit_support import (
    COMPILER,
    PATTERNS,
    PURE,
    TYPED,
    VM,
    audit,
    copy_of_compiler,
    reports,
    switch,
)
from in_process import EVERYTHING, SHIPPED, generate, save

from intrinsic_gen.audit.atoms import atoms
from intrinsic_gen.audit.expression import Expression
from intrinsic_gen.audit.universe import Universe
from intrinsic_gen.reading.diagnostics import Report
from intrinsic_gen.resolve import resolve

SET_GLOBAL = "intrinsics: {set_global: {srcs: [value: 1], facts: {writes: static}}}"


def test_explain_finds_the_predicates_of_all_three_languages():
    found = [(r["function"], r["predicate"], r["intrinsics"]) for r in reports("explain", COMPILER)]
    assert sorted(found) == [
        ("Verifier::needsOperand", "member.get", []),
        ("can_fold", "tables.order == 'free'", []),
        ("cost", "has(dest) and (has(src.value) or facts.may_throw)", []),
        ("cost", "member.swap", []),
        ("count_accesses", "family.variable", []),
        ("count_accesses", "has(src.value)", []),
        ("count_accesses", "member.get", []),
        ("ends_block", "facts.control", []),
        ("forward_stores", "has(src.value)", ["swap_element"]),
        ("is_free", "tables.order == 'free'", []),
    ]
    assert "VM_CASES_ORDER_FREE has the same labels" in audit("explain", COMPILER).out


@pytest.mark.parametrize(
    ("definitions", "step"), [(VM, 1), (EVERYTHING, 1), (TYPED, 1), (SHIPPED, 17)]
)
def test_each_atom_is_what_the_compiler_makes_of_its_text(definitions, step):
    universe = Universe(resolve([str(definitions)], [], Report()))
    for atom in atoms(universe)[::step]:
        assert universe.extent(Expression.alone(atom.text, "atom")).some_calls == atom.mask, atom


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_annotate_adds_only_comments_and_check_accepts_them(tmp_path, line_end):
    copy_of_compiler(tmp_path)
    before = {}
    for path in tmp_path.glob("*/*"):
        text = b"\xef\xbb\xbf// caf\xe9 \n" + path.read_bytes().rstrip()
        before[path] = text.replace(b"\n", line_end)
        path.write_bytes(before[path])
        path.chmod(0o640)
    assert "wrote 10 comments in 3 files" in audit("explain", tmp_path, "--annotate").err
    for path, old in before.items():
        new = path.read_bytes()
        assert re.sub(rb"(?s)/\* intrinsics:.*?\*/\s+", b"", new) == old
        assert set(re.findall(rb"\r\n|\r|\n", new)) == {line_end}
        assert path.stat().st_mode & 0o777 == 0o640
    assert "checked 10 comments, with 0 errors" in audit("check", tmp_path).err
    assert "wrote 0 comments" in audit("explain", tmp_path, "--annotate").err
    assert set(tmp_path.glob("*/*")) == set(before)


def test_annotate_leaves_every_file_if_one_cannot_be_written(tmp_path, monkeypatch):
    def sync(_, calls=iter([True, False])):  # noqa: B008
        if not next(calls):
            raise OSError(28, "No space left on device")

    before = {path: path.read_bytes() for path in copy_of_compiler(tmp_path).glob("*/*")}
    monkeypatch.setattr(os, "fsync", sync)
    outcome = audit("explain", tmp_path, "--annotate")
    assert (outcome.status, "No space left" in outcome.err) == (1, True)
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before


def test_new_ranks_the_functions_that_handle_its_like(tmp_path):
    definitions = VM, save(tmp_path / "more.yaml", SET_GLOBAL)
    found = reports("new", COMPILER, "--name", "set_global", definitions=definitions)
    assert {report["function"] for report in found[:2]} == {"forward_stores", "count_accesses"}
    assert not {"can_fold", "ends_block"} & {report["function"] for report in found}
    assert reports("new", COMPILER, "--name", "Op::SetGlobal", definitions=definitions) == found
    for old in (VM, generate(VM, "json", tmp_path)):
        assert reports("new", COMPILER, "--since", old, definitions=definitions) == found
    assert "did you mean 'set_local'?" in audit("new", COMPILER, "--name", "set_locl").err


def test_new_obeys_a_comment_and_does_not_guess(tmp_path):
    stores = ["set_local", "set_field", "set_element", "set_static"]
    save(tmp_path / "asks.c", switch("/* intrinsics: has(src.value) and not has(dest) */", stores))
    save(tmp_path / "refuses.c", switch("/* intrinsics: member.set */", stores))
    save(tmp_path / "a_guess.c", switch("", stores))
    definitions = VM, save(tmp_path / "more.yaml", SET_GLOBAL)
    found = reports("new", tmp_path, "--name", "set_global", definitions=definitions)
    assert [report["file"] for report in found] == ["asks.c", "a_guess.c"]


def test_missing_finds_the_planted_omission_and_nothing_else():
    outcome = audit("missing", COMPILER)
    assert outcome.status == 0
    assert outcome.out.splitlines()[::2] == [
        f"{COMPILER}/c/passes.c:43: warning: in 'forward_stores': this list names 'set_element' "
        "and 6 more with `has(src.value)`, but not 'swap_element'"
    ]


def test_missing_finds_what_no_source_names(tmp_path):
    save(tmp_path / "a.c", switch("", PURE[1:]))
    assert [report["intrinsics"] for report in reports("missing", tmp_path)] == [["int_add"]]


def test_a_comment_silences_advice(tmp_path):
    save(tmp_path / "a.c", switch("/* intrinsics: except int_add: folded earlier */", PURE[1:]))
    assert reports("missing", tmp_path) == []


def test_a_baseline_keeps_old_advice_quiet_when_lines_move(tmp_path):
    source = copy_of_compiler(tmp_path / "src")
    baseline = save(tmp_path / "old.json", json.dumps(reports("missing", source)))
    path = source / "c" / "passes.c"
    save(path, "\n" * 9 + path.read_text())
    assert reports("missing", source, "--baseline", baseline) == []
    save(path, path.read_text().replace("case OP_JUMP_IF:", ""))
    found = reports("missing", source, "--baseline", baseline)
    assert [(r["function"], r["intrinsics"]) for r in found] == [("ends_block", ["jump_if"])]
    assert len(reports("missing", source)) == 2
    assert len(reports("missing", source, "--top", "1")) == 1


@pytest.mark.parametrize("text", ["a.c:1: warning", "{}", '[{"file": 1}]'])
def test_a_wrong_baseline_is_refused(tmp_path, text):
    outcome = audit("missing", COMPILER, "--baseline", save(tmp_path / "old.json", text))
    assert (outcome.status, "--format json" in outcome.err) == (1, True)


def test_tests_get_no_advice_but_their_comments_are_checked(tmp_path):
    save(tmp_path / "tests" / "a.c", switch("", PURE[1:]))
    assert reports("missing", tmp_path) == []
    assert "left out 1 file of tests" in audit("missing", tmp_path).err
    save(tmp_path / "tests" / "a.c", switch("/* intrinsics: flags.PURE */", PURE[1:]))
    assert audit("check", tmp_path).status == 1


def test_sarif_has_the_place_the_reason_and_a_lasting_fingerprint(tmp_path, monkeypatch):
    def run_of(source):
        log = json.loads(audit("missing", source, "--format", "sarif").out)
        assert log["version"] == "2.1.0"
        return log["runs"][0]

    path = save(tmp_path / "src" / "a b.c", switch("", [*PURE[1:], "unheard_of"]))
    run = run_of(tmp_path / "src")
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert run["originalUriBaseIds"] == {"SRCROOT": {"uri": f"{path.parent.as_uri()}/"}}
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "a%20b.c", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 4},
    }
    assert "but not 'int_add'" in result["message"]["text"]
    assert "OP_UNHEARD_OF" in str(run["invocations"][0]["toolExecutionNotifications"])

    save(path, "\n" + path.read_text())
    monkeypatch.chdir(tmp_path)
    (moved,) = run_of("./src")["results"]
    assert moved["partialFingerprints"] == result["partialFingerprints"]
    assert moved["locations"][0]["physicalLocation"]["artifactLocation"] == {"uri": "src/a%20b.c"}


def test_several_processes_give_what_one_does(monkeypatch):
    alone = audit("explain", COMPILER)
    monkeypatch.setattr("intrinsic_gen.audit.parallel._FEWEST_ITEMS", 1)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert audit("explain", COMPILER) == alone


def test_progress_shows_only_on_a_terminal(intrinsic_gen):
    terminal, device = pty.openpty()
    arguments = "audit", "check", VM, "--source", COMPILER, *PATTERNS
    intrinsic_gen(*arguments, stderr=device, stdout=subprocess.DEVNULL)
    os.close(device)
    assert b"\rreading file 1 of 3" in os.read(terminal, 4096)
    os.close(terminal)
    assert "reading" not in audit("check", COMPILER).err
