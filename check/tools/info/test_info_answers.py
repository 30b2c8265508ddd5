"""What intrinsic-info says: pages, searches, explanations, and its command line."""

import json
import re
import shlex

import pytest

LOAD_HEAP = """\
load_heap(address) -> dest
  Reads a vector from memory, which may take a while if it has to come from far away.
  Opcode 4, defined at kiln.yaml:29

Sources
  0  address  1 component, 32 or 64 bits
              Where the access goes.

Result
  0  dest  vec (the call's width), any bit size

Indices
  LIMIT   slots 0 and 1, type int64, default 7
  ACCESS  slot 2, type access
          How memory is accessed.
  ALIGN   slot 3, type uint32

Facts
  cost   16
  reads  heap
  traps  index.LIMIT < 0

Tables
  order     depends: fixed if tables.volatile
                     read otherwise
  volatile  depends: 'volatile' in index.ACCESS or index.LIMIT < 0

Checks on each call
  aligned  index.ALIGN != 0

Relatives
  This is variant heap of member load in family memory.
  stack variant  load_stack
"""


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_page(kiln):
    assert kiln("load_heap").stdout == LOAD_HEAP


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("add", "1 b vec (the call's width), the bit size of a"),
        ("add", "PURE Has no effect."),
        ("add", "no answer: volatile"),
        ("add_carry", "add_carry(a, carry?, more...) -> sum, carry_out"),
        ("add_carry", "0 a any width, any bit size; register: stack"),
        ("add_carry", "1 carry 1 component, 1 bit; optional"),
        ("add_carry", "2 more 1 component, any bit size; any number of them"),
        ("add_carry", "implies [volatile, cached]"),
        ("clock", "aligned waived: Any value will do."),
    ],
)
def test_page_line(kiln, name, line):
    assert line in squeezed(kiln(name).stdout)


def test_relations_are_relatives(kiln):
    assert kiln("add_carry").stdout.endswith("Relatives\n  narrow_form  add\n")


def test_a_docs_control_characters_are_spelt_out(kiln):
    doc = r'Shows \x1b[31mred\x1b[0m, \x00, \u009b2J, \u202e and */ "as text" in café.'
    assert doc in kiln("clock", env={"LC_ALL": "C"}).stdout
    assert re.fullmatch(r"[ -~\n]*", kiln("--json", "clock").stdout)


def test_known_names_are_answered_beside_an_unknown_one(kiln):
    result = kiln("--json", "clock", "lod_heap", "add", status=1)
    assert [entry["name"] for entry in json.loads(result.stdout)] == ["clock", "add"]
    assert result.stderr.endswith("no intrinsic is named 'lod_heap'; did you mean 'load_heap'?\n")


def test_json_is_the_exports_own(kiln, kiln_export):
    assert json.loads(kiln("--json", "--list").stdout) == kiln_export["intrinsics"]
    assert json.loads(kiln("--json", "--list", "z*", status=1).stdout) == []


@pytest.mark.parametrize(
    ("search", "names"),
    [
        ("", "add add_carry clock load_heap load_stack"),
        ("*_[hc]*", "add_carry load_heap"),
        ("--flag PURE", "add add_carry"),
        ("--index ALIGN", "clock load_heap load_stack"),
        ("--index ALIGN --index ACCESS *ack", "load_stack"),
        ("--fact reads=heap", "load_heap"),
        ("--fact=reads=*", "load_heap load_stack"),
        ("--fact cost=0x10", "load_heap load_stack"),
        ("--fact cost=016", "load_heap load_stack"),
        ("--fact implies=cached", "add_carry"),
        ("--fact implies=cached,volatile", "add_carry"),
        ("--fact implies=[volatile,cached]", "add_carry"),
        ("--fact register=stack", "add_carry"),
        ("--table order=fixed", "clock"),
        ("--table order=depends", "load_heap load_stack"),
        ("--table volatile=null --flag PURE", "add add_carry"),
    ],
)
def test_list(kiln, search, names):
    assert kiln("--list", *search.split()).stdout.split() == names.split()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--list --flag pure", "no flag is named 'pure'; did you mean 'PURE'?"),
        ("--list --flag UNUSED", "no intrinsic matches"),
        ("--list --index Q", "no index is named 'Q'; '--terms indices' lists them"),
        ("--list --fact reads=haep", "no intrinsic has reads=haep; did you mean 'heap'?"),
        ("--list --table order=x", "'--terms tables order' lists the values in use"),
        ("--list --flag PURE --index ALIGN", "no intrinsic matches"),
        ("--list load", "as '*load*' does"),
        ("load_*", "add --list"),
        ("load", "did you mean 'load_heap' or 'load_stack'?"),
        ("KILN_OP_CLOCK", "did you mean 'clock'?"),
        ("--affects add", "no table of this database has a 'used_by'"),
        ("--compare add clok", "did you mean 'clock'?"),
        ("--terms types acess", "did you mean 'access'?"),
        ("--why ordre add", "no table is named 'ordre'; did you mean 'order'?"),
        ("\x1b[2J", r"no intrinsic is named '\x1b[2J'"),
    ],
)
def test_nothing_found(kiln, arguments, message):
    result = kiln(*arguments.split(), status=1)
    assert result.stdout == ""
    assert message in result.stderr


def test_terms(kiln):
    assert kiln("--terms", "flags").stdout == "PURE\nUNUSED\n"
    assert kiln("--terms", "tables", "order").stdout == "depends\nfixed\nfree\n"
    assert kiln("--terms", "types").stdout == "access\norder\nspace\n"
    assert kiln("--terms", "types", "access").stdout == "cached\nvolatile\n"
    assert kiln("--terms", "checks").stdout == "aligned\n"


def test_compare_shows_only_what_differs(kiln):
    assert squeezed(kiln("--compare", "load_heap", "load_stack").stdout) == [
        "fact reads",
        "load_heap heap",
        "load_stack stack",
    ]
    lines = squeezed(kiln("--compare", "add", "clock").stdout)
    assert lines[:3] == ["source 0", "add a: vec (the call's width), any bit size", "clock absent"]
    assert "flag PURE add present clock absent" in " ".join(lines)
    assert "table order add free clock fixed" in " ".join(lines)
    assert "fact cost" not in lines
    assert "have the same" in kiln("--compare", "add", "add").stdout


def test_like_puts_the_nearest_first(kiln):
    lines = squeezed(kiln("--like", "load_heap").stdout)
    assert lines[0] == "load_stack differs in fact reads"
    assert sorted(line.split()[0] for line in lines[1:]) == ["add", "add_carry", "clock"]


def test_a_page_leaves_out_what_most_intrinsics_share(intrinsic_info, build_dir):
    entries = json.loads((build_dir / "generated/intr_intrinsics.json").read_text())["intrinsics"]
    entry = next(entry for entry in entries if entry["name"] == "load_ssbo")
    short, full = (intrinsic_info("load_ssbo", *more).stdout for more in ([], ["--all"]))
    assert len(short.splitlines()) < 90
    for table, answer in entry["tables"].items():
        alike = sum(other["tables"][table] == answer for other in entries)
        row = re.compile(rf"^  ({table}  |no answer:.*\b{table}\b)", re.MULTILINE)
        assert row.search(full)
        assert bool(row.search(short.partition("\nTables\n")[2])) == (alike <= len(entries) // 2)


def test_why_follows_tables_down_to_facts(kiln):
    lines = squeezed(kiln("--why", "order", "load_heap").stdout)
    expected = [
        "order of load_heap: depends on the call",
        "Some calls are decided by rule 2 at kiln.yaml:69",
        "when tables.volatile",
        "The rest by rule 3 at kiln.yaml:70",
        "rule 1 flags.PURE",
        "flags.PURE false",
        "volatile of load_heap: depends on the call",
        "Decided by rule 1 at kiln.yaml:63",
        "facts.traps index.LIMIT < 0",
    ]
    assert [line for line in lines if line in expected] == expected


def test_why_shows_an_override_and_its_reason(kiln):
    lines = squeezed(kiln("--why", "order", "clock").stdout)
    assert lines[0] == "order of clock: fixed"
    assert lines[-3:] == [
        "Decided by an override at kiln.yaml:57",
        "then fixed",
        "because A timing stays where it is.",
    ]


def test_why_there_is_no_answer(kiln):
    lines = squeezed(kiln("--why", "volatile", "add").stdout)
    assert lines[0] == "volatile of add: no answer"
    assert {"for has(facts.reads)", "has(facts.reads) false"} <= set(lines)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "name an intrinsic"),
        ("--lsit", "did you mean '--list'?"),
        ("-x", "unknown option '-x'"),
        ("--db", "--db needs an argument"),
        ("--json=yes add", "--json takes no argument"),
        ("--flag PURE", "--flag goes with --list"),
        ("--list --fact reads", "--fact takes NAME=VALUE"),
        ("--list a b", "quote it"),
        ("--why order", "a table and one intrinsic"),
        ("--why order --list", "only one of"),
        ("--json --why order add", "--json goes with"),
        ("--compare add", "takes two intrinsics"),
        ("--like", "--like takes one intrinsic"),
        ("--affects add clock", "--affects takes one intrinsic"),
        ("--list --all", "--all goes with names"),
        ("add --given index.BASE", "--given takes INPUT=VALUE"),
        ("--terms things", "flags, indices, facts or tables"),
    ],
)
def test_wrong_call(intrinsic_info, arguments, message):
    assert message in intrinsic_info(*arguments.split(), status=2).stderr


def test_the_manual_and_completion_know_every_option(intrinsic_info, source_dir):
    options = set(re.findall(r"^  --(\w+)", intrinsic_info("--help").stdout, re.MULTILINE))
    manual = (source_dir / "man/intrinsic-info.1").read_text()
    assert options == set(re.findall(r"^\.It Fl (?:h , )?-(\w+)", manual, re.MULTILINE))
    completion = source_dir / "libintrinsics/tools/info/completion/intrinsic-info"
    assert options <= set(re.findall(r"\w+", completion.read_text()))


@pytest.mark.parametrize(
    "question",
    ["copy_deref image_store", "--why divergent load_ubo", "--json --list", "--terms facts"],
)
def test_the_built_in_database_is_the_export(intrinsic_info, build_dir, question):
    export = build_dir / "generated/intr_intrinsics.json"
    expected = intrinsic_info("--db", export, *question.split()).stdout
    assert len(expected) > 100
    assert intrinsic_info(*question.split()).stdout == expected


def test_the_manuals_commands_find_something(intrinsic_info, source_dir):
    page = (source_dir / "docs/using/intrinsic-info.md").read_text()
    commands = re.findall(r"\| `intrinsic-info (.*)` \|", page)
    assert commands
    for command in commands:
        assert intrinsic_info(*shlex.split(command)).stdout
