"""`audit check`, and the comments that it reads."""

import os

import pytest
from audit_support import CONTROL, PURE, audit, labels, reports, switch
from in_process import gen, save

IS_PURE = "/* intrinsics: flags.PURE */"
FORMS = {
    "switch.c": lambda names: switch(IS_PURE, names),
    "arm.c": lambda names: (
        f"int f() {{ switch (x) {{ case OP_LEAVE: break;\n{IS_PURE}\n{labels(names)}; }} }}"
    ),
    "chain.c": lambda names: (
        f"int f() {{\n{IS_PURE}\nreturn {joined(names, 'x == OP_{}', '||')}; }}"
    ),
    "function.c": lambda names: (
        f"{IS_PURE}\nint f() {{ g(); return {joined(names, 'x != OP_{}', '&&')}; }}"
    ),
    "declared.c": lambda names: switch(f"{IS_PURE}\n    int op = g();", names),
    "array.c": lambda names: f"{IS_PURE}\nint f[] = {{ {joined(names, 'OP_{}', ',')} }};",
    "macro.c": lambda names: f"{IS_PURE}\n#define f {joined(names, 'case OP_{}', ':')}\n",
    "trailing.c": lambda names: f"int f() {{ switch (x) {{ {IS_PURE}\n{labels(names)}; }} }}",
    "match.rs": lambda names: (
        f"fn f() {{ match x {{\n{IS_PURE}\n{joined(names, 'OP_{}', '|')} => 1, }} }}"
    ),
}


def joined(names, form, operator):
    return f" {operator} ".join(form.format(name.upper()) for name in names)


@pytest.mark.parametrize("file", FORMS)
def test_every_single_deletion_and_addition_is_caught(tmp_path, file):
    expected = {}
    save(tmp_path / "right" / file, FORMS[file](PURE))
    for name in PURE:
        save(tmp_path / name / file, FORMS[file]([each for each in PURE if each != name]))
        expected[f"{name}/{file}"] = ("f", [name], [])
    for name in ("jump", "get_field", "not_in_the_database"):
        save(tmp_path / name / file, FORMS[file]([*PURE, name]))
        expected[f"{name}/{file}"] = ("f", [], [name])
    found = reports("check", tmp_path)
    assert {r["file"]: (r["function"], r["intrinsics"], r["extra"]) for r in found} == expected
    assert audit("check", tmp_path).status == 1
    assert audit("check", tmp_path / "right").status == 0


def test_a_report_says_where_why_and_what_to_do(tmp_path):
    path = save(tmp_path / "a.c", switch(IS_PURE, [*PURE[1:], "jump"]))
    assert audit("check", tmp_path).out == (
        f"{path}:4: error: in 'f': this list lacks 'int_add', for which `flags.PURE` holds; and it "
        "names 'jump', outside `flags.PURE`\n    add what it lacks and take out what is extra, or "
        "end the comment with '; except int_add, jump: REASON'\n"
    )


def test_a_list_that_lost_its_last_member_is_caught(tmp_path):
    save(tmp_path / "a.c", "int f() {\n/* intrinsics: has(src.condition) */\nreturn 0; }")
    (report,) = reports("check", tmp_path)
    assert (report["line"], report["intrinsics"]) == (2, ["jump_if"])


@pytest.mark.parametrize(
    "comment",
    [
        "/* intrinsics: facts.control; except leave, int_div: they differ; truly */",
        "// intrinsics: facts.control; except leave: one; except OP_INT_DIV: two",
        "/** Prose first.\n * intrinsics: facts.control;\n * except leave,\n * int_div: why.\n */",
        "// Prose.\n/// intrinsics: facts.control and\n/// true; except leave, int_div:\n/// why",
        "// intrinsics: facts.control and has(index.TARGET) or facts.may_throw\n// More prose.",
        "/*Intrinsics : facts.control except leave int_div: why*/",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_comments_as_people_write_them(tmp_path, comment, line_end):
    text = "\ufeff" + switch(comment, ["jump", "jump_if", "raise_error", "int_div"])
    (tmp_path / "a.c").write_bytes(text.replace("\n", line_end).encode())
    outcome = audit("check", tmp_path)
    assert (outcome.status, outcome.out) == (0, "")
    assert "checked 1 comment," in outcome.err


@pytest.mark.parametrize(
    ("comment", "names", "stale"),
    [
        ("facts.control; except leave: why", CONTROL, "leave"),
        ("facts.control; except int_div: why", CONTROL, "int_div"),
        ("except leave: why", CONTROL, "leave"),
    ],
)
def test_a_stale_exception_is_an_error(tmp_path, comment, names, stale):
    save(tmp_path / "a.c", switch(f"/* intrinsics: {comment} */", names))
    assert [report["stale"] for report in reports("check", tmp_path)] == [[stale]]


@pytest.mark.parametrize(
    ("comment", "place", "message"),
    [
        ("flags.PUER", "3:26", "did you mean 'PURE'?"),
        ("flags.PURE and\n * facts.contrl", "4:10", "did you mean 'control'?"),
        ("facts.reads == 'local'", "3:20", "test has(facts.reads) first"),
        ("tables.order", "3:20", "expected a boolean"),
        ("flags.PURE && true", "3:31", "write 'and'"),
        ("tables.order == \u2018free\u2019", "3:36", "straight quote"),
        ("member.gett", "3:20", "did you mean 'member.get'?"),
        ("flags.PURE; except int_add", "3:32", "REASON"),
        ("flags.PURE; except int_ad: why", "3:39", "stale"),
        ("", "3:5", "a predicate must follow"),
    ],
)
def test_a_mistake_is_shown_in_the_source_file(tmp_path, comment, place, message):
    path = save(tmp_path / "a.c", switch(f"/* intrinsics: {comment} */", PURE))
    outcome = audit("check", tmp_path)
    (first,) = (line for line in outcome.err.splitlines() if ": error: " in line)
    assert outcome.status == 1
    assert first.startswith(f"{path}:{place}: error: ")
    assert message in first
    assert [report["rule"] for report in reports("check", tmp_path)] == ["bad-comment"]
    assert audit("missing", tmp_path).status == 0


@pytest.mark.parametrize(
    ("predicate", "names"),
    [
        ("tables.order == 'read'", ["get_local", "get_field", "get_element", "get_static"]),
        ("tables.order == 'read'; for every call", ["get_local", "get_element"]),
        ("tables.order in ['free']", PURE),
        ("member.get and tables.order != 'read'", ["get_field", "get_static"]),
        ("family.variable and variant.local", ["get_local", "set_local", "swap_local"]),
    ],
)
def test_what_depends_on_the_call_belongs_if_it_can_hold(tmp_path, predicate, names):
    save(tmp_path / "a.c", switch(f"/* intrinsics: {predicate} */", ["jump"]))
    assert reports("check", tmp_path)[0]["intrinsics"] == sorted(names)


def test_a_comment_in_dead_code_is_dead_too(tmp_path):
    save(tmp_path / "a.c", f"#if 0\n{switch(IS_PURE, CONTROL)}#endif\n{switch(IS_PURE, PURE)}")
    assert "checked 1 comment, with 0 errors" in audit("check", tmp_path).err


def test_a_case_macro_stands_for_its_labels(tmp_path):
    text = switch("/* intrinsics: flags.PURE or facts.control */", CONTROL[1:])
    save(tmp_path / "a.c", text.replace("    case", "VM_CASES_ORDER_FREE: case", 1))
    assert [report["intrinsics"] for report in reports("check", tmp_path)] == [["jump"]]


def test_a_range_is_never_taken_for_complete(tmp_path):
    code = "return x == OP_INT_ADD || x == OP_INT_MUL || (x >= OP_INT_SUB && x <= OP_INT_TO_F64);"
    save(tmp_path / "a.c", f"int f() {{\n{IS_PURE}\n{code} }}")
    assert [report["rule"] for report in reports("check", tmp_path)] == ["unchecked"]
    assert (
        "a.c:3: note: a list in 'f' cannot be analysed: it tests a range"
        in audit("missing", tmp_path).err
    )


def test_each_branch_of_a_ladder_may_have_its_own_comment(tmp_path):
    first, second = (joined(names, "x == OP_{}", "||") for names in (PURE, CONTROL[1:]))
    ladder = (
        f"{IS_PURE}\nif ({first}) g();\n/* intrinsics: facts.control */\nelse if ({second}) h();"
    )
    save(tmp_path / "a.c", f"void f() {{\n{ladder} }}")
    assert [(r["line"], r["intrinsics"]) for r in reports("check", tmp_path)] == [(5, ["jump"])]


@pytest.mark.parametrize(
    ("names", "status"), [(PURE[:2], 0), (PURE[:1], 1), (PURE[:3], 1), ([*PURE[:2], "jump"], 1)]
)
def test_a_nested_list_holds_just_what_can_come_to_it(tmp_path, names, status):
    inner = f"{IS_PURE}\nreturn {joined(names, 'x == OP_{}', '||')};"
    save(tmp_path / "a.c", f"int f() {{ switch (x) {{\n{labels([*PURE[:2], 'jump'])}{inner} }} }}")
    assert audit("check", tmp_path).status == status


def test_among_narrows_what_is_asked(tmp_path):
    save(tmp_path / "a.c", switch("/* intrinsics: facts.control */", CONTROL[:3]))
    assert audit("check", tmp_path).status == 1
    assert audit("check", tmp_path, "--among", "not facts.may_throw").status == 0
    assert "--among:1:7: error" in audit("check", tmp_path, "--among", "facts.nothing").err


def test_files_that_cannot_be_read_are_skipped_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr("intrinsic_gen.audit.scanning.sources.MAX_SOURCE_BYTES", 1 << 20)
    save(tmp_path / "good.c", switch(IS_PURE, PURE))
    save(tmp_path / "huge.c", " " * (2 << 20))
    (tmp_path / "binary.c").write_bytes(b"OP_JUMP\0\xff")
    (tmp_path / "dangling.c").symlink_to("nowhere")
    (tmp_path / "link.c").symlink_to("good.c")
    os.mkfifo(tmp_path / "pipe.c")
    outcome = audit("check", tmp_path)
    assert outcome.status == 0
    assert outcome.err.replace(f"{tmp_path}/", "").splitlines() == [
        "binary.c: note: skipped: it holds NUL bytes, so it is binary, or UTF-16; save it as UTF-8",
        "dangling.c: note: skipped: it cannot be read: No such file or directory",
        "huge.c: note: skipped: it is larger than the limit of 1 MiB",
        "pipe.c: note: skipped: it is not a regular file",
        "intrinsic-gen: read 6 files; checked 1 comment, with 0 errors",
    ]


def test_unknown_names_are_counted_and_listed(tmp_path):
    save(tmp_path / "a.c", switch("", ["jump", "yield", "await"]))
    assert audit("explain", tmp_path).err.replace(f"{tmp_path}/", "").splitlines()[:3] == [
        "intrinsic-gen: note: the database lacks 2 names that lists hold:",
        "a.c:4: note: unknown name 'OP_AWAIT'",
        "a.c:4: note: unknown name 'OP_YIELD'",
    ]


def test_a_wrong_call_names_its_cause(tmp_path):
    assert "no such file" in audit("check", tmp_path / "nowhere").err
    assert "is --pattern right?" in audit("check", tmp_path).err
    for options in (["check", "--top", "3"], ["new"], ["check", "--pattern", "OP_"]):
        with pytest.raises(SystemExit, match="2"):
            gen("audit", *options, "vm.yaml", "--source", tmp_path, "--pattern", "OP_{NAME}")
