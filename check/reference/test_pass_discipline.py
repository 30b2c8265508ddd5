"""Reads the C sources for two rules: nothing recognises an intrinsic, and passes list their tables.

Code may name an intrinsic to create it. The interpreter is exempt: it is the independent judge.
"""

import re
from pathlib import Path

import pytest
import yaml

LIBRARY = Path(__file__).parents[2] / "libintrinsics/reference"
COMMENT_OR_STRING = re.compile(
    r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'', re.DOTALL
)

OPCODE = r"INTR_OP_(?!INVALID\b)\w+"
COMPARES = r"(?:[=!<>]=|(?<![-<>])[<>](?![<>]))"
WAYS_TO_RECOGNISE = {
    "a case label": rf"\bcase\s+{OPCODE}|\bINTR_CASES_\w+",
    "a comparison": rf"{COMPARES}\s*\(*{OPCODE}|{OPCODE}\)*\s*{COMPARES}",
    "arithmetic": rf"[-+^]\s*{OPCODE}|{OPCODE}\s*[-+^]",
    "an array by opcode": rf"\[\s*{OPCODE}",
    "a number": rf"(?:->|\.|\b)op\s*{COMPARES}\s*(?:\(\w+\)\s*)?[1-9]|\(intr_op\)\s*\d",
    "its name": r"\b(?:str\w+|mem\w+|fnmatch|span_\w+)\s*\([^;]*\bintr_(?:name|family)\s*\("
    r"|\bintr_(?:name|family)\s*\([^;()]*\)\s*\[|=\s*intr_(?:name|family)\s*\(",
    "a look-up": r'\bintr_lookup\s*\(\s*"',
    "what it behaves like": r"\bintr_(?:has_)?fact_behaves_like\b",
}


def sources(*folders):
    """The code of each file, with comments gone and strings emptied."""

    def blank(found):
        return '""' if found[0][0] in "\"'" else " "

    paths = (path for folder in folders for path in sorted((LIBRARY / folder).rglob("*.[ch]")))
    return {path: COMMENT_OR_STRING.sub(blank, path.read_text()) for path in paths}


def recognitions(code):
    found = [way for way, pattern in WAYS_TO_RECOGNISE.items() if re.search(pattern, code)]
    # An opcode that was put in a variable, an array or a macro is still an opcode.
    holders = re.findall(rf"(\w+)(?:\[\w*\])?\s*=[^;=]*{OPCODE}|#define\s+(\w+)\s+{OPCODE}", code)
    for holder in {name for pair in holders for name in pair if name}:
        if re.search(
            rf"->op\s*[=!]=\s*{holder}\b|(?<![>.\w]){holder}(\[\w+\])?\s*[=!]=\s*\w+->op", code
        ):
            found.append("a variable")
    return found


def test_no_intrinsic_is_recognised():
    files = sources("passes", "analysis", "ir", "alu", "text")
    assert len(files) > 50
    found = {str(path.relative_to(LIBRARY)): recognitions(code) for path, code in files.items()}
    assert {name: ways for name, ways in found.items() if ways} == {}


@pytest.mark.parametrize(
    "code",
    [
        "case INTR_OP_DEMOTE:",
        "INTR_CASES_FAMILY_IMAGE:",
        "if (instr->op != INTR_OP_DEMOTE)",
        "return INTR_OP_DEMOTE == op;",
        "if (op >= INTR_OP_DDX)",
        "if (!(op - INTR_OP_DDX))",
        "[INTR_OP_DEMOTE] = true,",
        "if (instr->op == 17)",
        'strcmp(intr_name(op), "")',
        "const char *name = intr_name(op);",
        'op == intr_lookup("", 6)',
        "intr_op kill = INTR_OP_DEMOTE; return instr->op == kill;",
        "intr_op kills[] = {INTR_OP_DEMOTE}; return kills[i] == instr->op;",
    ],
)
def test_each_way_to_recognise_is_caught(code):
    assert recognitions(code)


def test_creating_is_not_recognising():
    assert not recognitions("intr_op op = wide ? INTR_OP_A : INTR_OP_B; build(b, op, INTR_OP_C);")


def definitions(code):
    """Yields the name and the text of each macro, function and initialised variable."""
    directive = re.compile(r"^#(?:.*\\\n)*.*$", re.MULTILINE)
    for text in directive.findall(code):
        if macro := re.match(r"#define (\w+)", text):
            yield macro[1], text
    code = directive.sub("", code)
    depth = start = 0
    for mark in re.finditer(r"[{};]", code):
        depth += {"{": 1, "}": -1, ";": 0}[mark[0]]
        if depth == 0:
            text, start = code[start : mark.end()], mark.end()
            name = re.search(r"(\w+)\s*(?:\[\w*\]\s*)*=|(\w+)\s*\(", text.partition("{")[0])
            if name and mark[0] == "}":
                yield name[1] or name[2], text


def reached_from(start, files):
    """The text of a definition and of all that it uses. A file's own names come first."""
    public = {
        name: path
        for path, defined in files.items()
        for name, text in defined.items()
        if path.suffix == ".h" or not text.lstrip().startswith("static")
    }
    seen, work = set(), [start]
    while work:
        path, name = place = work.pop()
        if place not in seen:
            seen.add(place)
            for word in re.findall(r"(?<![.>\w])\w+", files[path][name]):
                if word in files[path] or word in public:
                    work.append((path if word in files[path] else public[word], word))
    return "".join(files[path][name] for path, name in seen)


@pytest.fixture(scope="module")
def code_of_pass():
    """For each pass, the text of all that it uses in passes/ and analysis/."""
    files = {path: dict(definitions(code)) for path, code in sources("passes", "analysis").items()}
    descriptor = re.compile(r'const pass (\w+) = \{\s*\.name = "(.*)"')
    return {
        name: reached_from((path, variable), files)
        for path in files
        for variable, name in descriptor.findall(path.read_text())
    }


def test_passes_list_the_tables_that_they_ask(intrinsic_opt, code_of_pass):
    listing = intrinsic_opt("--list-passes").stdout
    listed = re.findall(r"^([\w-]+)  .*\n(?:    :.*\n)*    tables: (.*)", listing, re.MULTILINE)
    assert {name for name, _ in listed} == set(code_of_pass)

    wrong = {}
    for name, tables in listed:
        code = code_of_pass[name]
        asked = set(re.findall(r"(?:\bIR_ASK\(|\bintr_(?:op|call|answer)_)(\w+)[,(]", code))
        if asked != set(tables.split()) - {"none"}:
            wrong[name] = " ".join(sorted(asked))
    assert wrong == {}, "these are the tables that the passes ask"


def test_alu_tables_name_the_passes_that_ask_them(source_dir, code_of_pass):
    tables = yaml.safe_load((source_dir / "defs/alu.yaml").read_text())["tables"]
    for name, table in tables.items():
        askers = {each for each, code in code_of_pass.items() if f"alu_op_{name}(" in code}
        assert set(table.get("used_by", [])) == askers, name
