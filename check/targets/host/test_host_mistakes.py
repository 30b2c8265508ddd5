"""Each mistake in a host file gets its file, its line and its cause, and nothing is written."""

from pathlib import Path

import pytest
from in_process import SHIPPED, gen, save

SMALL = Path(__file__).with_name("small.yaml")
GOOD = {
    "name": "bound",
    "call": "const struct op *op",
    "opcode": '{value: op->code, member: "OP_{NAME}"}',
    "tables": "{writes: {}}",
}
TYPED = Path(__file__).with_name("scalars.yaml")
WORDS = {"index": "op->words[{slot}]"}


def opcode(more):
    return {"opcode": f'{{value: op->code, member: "OP_{{NAME}}", {more}}}'}


def table(name, **more):
    return {"tables": f"{{{name}: {{}}}}", **more}


def builders(more="", only="store", create='"make({opcode})"', **keys):
    others = ", ".join(sorted({"load", "store", "split"} - {only}))
    steps = f'create: {create}, src: "push(op, {{value}})", without: [{others}], {more}'
    return {"builders": f"{{{steps}}}", "index": "op->{name}", **keys}


# What replaces or joins the lines of GOOD, the key whose line is blamed, and words of the message.
MISTAKES = {
    "newer format": ({"format": "2"}, "format", "reads format 1, not '2'"),
    "misspelt key": ({"tabels": "{}"}, "tabels", "unknown key 'tabels' in a host file"),
    "no opcode": ({"opcode": None}, "name", "a host file needs 'opcode'"),
    "nothing wanted": ({"tables": None}, "name", "say what to write"),
    "bad name": ({"name": "my-tables"}, "name", "expected a name"),
    "definitions": ({"intrinsics": "{}"}, "name", "these are definitions"),
    "own header": ({"include": "[bound.h]"}, "include", "also the header to be written"),
    "bad header": ({"include": '["<ir.h"]'}, "include", "expected a header"),
    "unnamed parameter": ({"call": "const struct op *"}, "call", "one C parameter with a name"),
    "bare type": ({"call": "unsigned int"}, "call", "one C parameter with a name"),
    "two parameters": ({"call": "int a, int b"}, "call", "one C parameter with a name"),
    "counter's name": ({"call": "struct op *i0"}, "call", "rename 'i0'"),
    "parameter twice": ({"tables": "{writes: {parameters: [int op]}}"}, "tables", "two parameters"),
    "bad function": ({"function": "is-{name}"}, "function", "the name of a C function"),
    "one function twice": (
        {"function": "ask", "tables": "{writes: {}, order: {}}"},
        "tables",
        "two functions are both spelt ask",
    ),
    "unknown table": (table("write"), "tables", "unknown table 'write'; did you mean 'writes'?"),
    "private table": (table("hidden"), "tables", "table 'hidden' is private"),
    "look-up of no size": ({"tables": "{writes: {lookup: true}}"}, "tables", "'type' and 'count'"),
    "list of tables": ({"tables": "[writes]"}, "tables", "expected a mapping, found a list"),
    "unquoted pattern": ({"opcode": "{value: a, member: OP_{NAME}}"}, "opcode", "quote"),
    "pattern starts a mapping": ({"function": "{name}"}, "function", "quote"),
    "fixed member": ({"opcode": "{value: a, member: OP}"}, "opcode", "needs {name} or {NAME}"),
    "unknown intrinsic": (opcode("absent: [lod]"), "opcode", "did you mean 'load'?"),
    "one label twice": (opcode("except: {load: OP_STORE}"), "opcode", "both spelt OP_STORE"),
    "other is ours": (opcode("others: [OP_LOAD]"), "opcode", "both spelt OP_LOAD"),
    "unknown placeholder": ({"index": "op->{index}"}, "index", "unknown placeholder {index}"),
    "no placeholder here": ({"width": "op->w[{n}]"}, "width", "there is none here"),
    "one index for all": ({"index": "op->word"}, "index", "needs {name} or {slot}"),
    "unknown index": ({"index": "{except: {ACESS: a}}"}, "index", "did you mean 'ACCESS'?"),
    "statement": ({"width": "op->width;"}, "width", "cannot have a ';' or a comment"),
    "comment": ({"width": "op->width // lanes"}, "width", "cannot have a ';' or a comment"),
    "unbalanced": ({"width": "lanes(op"}, "width", "the ( in 'lanes(op' has no partner"),
    "empty": ({"width": ""}, "width", "expected C text, found nothing"),
    "typeset dash": ({"width": "op\u2013>width"}, "width", "U+2013"),
    "unknown context": ({"context": "{fest: a}"}, "context", "did you mean 'fast'?"),
    "context of a source": ({"context": "{constant: a}"}, "context", "a value of each source"),
    "context of the call": ({"src": "{context: {fast: a}}"}, "src", "a value of the call"),
    "unknown type": ({"types": "{acess: {}}"}, "types", "did you mean 'access'?"),
    "fields of an enum": ({"types": '{scope: {field: "{name}"}}'}, "types", "unknown key 'field'"),
    "unknown member": (
        {"types": '{scope: {member: "{NAME}", except: {grup: G}}}'},
        "types",
        "unknown member 'grup' of 'scope'",
    ),
    "one symbol twice": (
        {"types": '{scope: {member: "{NAME}", except: {group: LANE}}}'},
        "types",
        "two members are both spelt LANE",
    ),
    "unknown field": ({"types": "{layout: {except: {row: a}}}"}, "types", "unknown field 'row'"),
    "unknown check": ({"validator": "{without: [odd]}"}, "validator", "unknown check or index"),
    "unknown limit": ({"limits": "{sources: 2}"}, "limits", "unknown key 'sources'"),
    "limit is no number": ({"limits": "{srcs: 2.5}"}, "limits", "expected a decimal"),
    "unbound index": (
        table("volatile", types='{access: {member: "{NAME}"}}'),
        "tables",
        "for 'load' and 1 more, table 'volatile' reads index.ACCESS, which is not bound; "
        "add 'index'",
    ),
    "unbound type": (
        table("volatile", **WORDS),
        "tables",
        "reads the type 'access', which is not bound; add 'access: {member: PATTERN}' to 'types'",
    ),
    "unbound ordered type": (table("wide", **WORDS), "tables", "reads the type 'scope'"),
    "unbound packed type": (table("rows", **WORDS), "tables", "add 'layout: {field: PATTERN}'"),
    "unbound field": (table("rows", types="{layout: {}}"), "tables", "the field 'rows'"),
    "unbound context": (table("hurried"), "tables", "reads context.fast, which is not bound"),
    "unbound source context": (
        table("masked", src="{present: op->mask}"),
        "tables",
        "for 'store', table 'masked' reads a source's 'constant'",
    ),
    "unbound presence": (
        table("masked", src="{context: {constant: op->known}}"),
        "tables",
        "add 'present' to 'src'",
    ),
    "unbound count": (
        table("foldable", src="{present: a, context: {constant: b}}"),
        "tables",
        "for 'split', table 'foldable' reads the number of sources",
    ),
    "second result": (
        table("narrow", dest="{bit_size: op->bits}"),
        "tables",
        "say with {n} in the 'bit_size' of 'dest' which result is meant",
    ),
    "another's parameter": (
        {"tables": "{writes: {parameters: [bool fast]}, hurried: {}}", "context": "{fast: fast}"},
        "tables",
        "reads 'fast', which is not bound; add it to this function's 'parameters'",
    ),
    "part of a mask": (
        table("low_region", types='{region: {member: "{NAME}"}}', **WORDS),
        "tables",
        "needs the number of a 'region', whose masks span several bits",
    ),
    "packed answer": (table("layout"), "tables", "write a table for each field"),
    "absent answer": (
        table("scope", types='{scope: {member: "{NAME}", absent: [group]}}'),
        "tables",
        "needs the member 'group' of 'scope', which is 'absent'",
    ),
    "absent safe answer": (
        table("scope", types='{scope: {member: "{NAME}", absent: [device]}}'),
        "tables",
        "the safe answer of table 'scope' is the member 'device'",
    ),
    "absent opcode": (
        table("opposite", **opcode("absent: [load]")),
        "tables",
        "for 'store', table 'opposite' needs the opcode 'load'",
    ),
    "no member for none": (
        table("scope", types='{scope: {member: "{NAME}", type: enum scope}}'),
        "tables",
        "add 'none' to the type 'scope'",
    ),
    "no opcode for none": (
        table("opposite", **opcode("type: enum code")),
        "tables",
        "add 'none' to 'opcode'",
    ),
    "class of none": ({"src": "{class: op->kind}"}, "src", "declares no 'classes'"),
    "type without symbols": ({"dest": "{type: op->type}"}, "dest", "with 'value_types: {member"),
    "no value types": ({"value_types": '{member: "{NAME}"}'}, "value_types", "no value type of"),
    "empty builders": ({"builders": "{}"}, "builders", "needs 'create' and 'src'"),
    "misspelt step": (builders("finnish: a"), "builders", "did you mean 'finish'?"),
    "step with a semicolon": (builders("finish: [a, b;]"), "builders", "cannot have a ';'"),
    "step drops its value": (builders("width: a"), "builders", "this needs {value}"),
    "setter drops its value": (builders('index: "set_{name}(op)"'), "builders", "needs {value}"),
    "step's placeholder": (builders('dest: "f({size})"'), "builders", "unknown placeholder {size}"),
    "no class to set": (builders('dest: "f({class})"'), "builders", "there is no {class}"),
    "no type to set": (builders('dest: "f({type})"'), "builders", "your symbols for {type}"),
    "one builder for all": (builders("function: make"), "builders", "needs {name} or {NAME}"),
    "bad builder": (builders('function: "a-{name}"'), "builders", "the name of a C function"),
    "instruction twice": (builders("parameters: [int op]"), "builders", "two parameters"),
    "call is an array": (builders(call="int op[4]"), "call", "add 'instruction' to 'builders'"),
    "opcode not set": (
        builders(create="make()", opcode='{value: code(op), member: "{NAME}"}'),
        "builders",
        "for 'store', the builder needs a way to set the opcode",
    ),
    "index not set": (builders(index='"get_{name}(op)"'), "builders", "add 'index' to 'builders'"),
    "index not bound": (builders(index=None), "builders", "a way to set index.ACCESS"),
    "width not set": (
        builders(width="width(op)", src='{components: "op->in[{n}].count"}'),
        "builders",
        "add 'width' to 'builders'",
    ),
    "width not inferred": (builders(width="op->width"), "builders", "add 'components' to 'src'"),
    "result not set": (
        builders(only="load", dest="{bit_size: bits(op)}"),
        "builders",
        "add 'dest' to 'builders'",
    ),
    "second result not set": (
        builders(only="split", dest="{bit_size: op->bits}"),
        "builders",
        "say with {n} in 'dest' which result is meant",
    ),
    "left out, but how": (
        builders("value: int", src="{count: op->count}"),
        "builders",
        "add 'none' or 'given' to 'builders'",
    ),
}

MEMBERS = '{{member: "TY_{{NAME}}", {}}}'.format
TYPED_MISTAKES = {
    "unknown value type": ({"value_types": MEMBERS("absent: [wurd]")}, "value_types", "'Word'?"),
    "none is a member": (
        {"value_types": MEMBERS("none: TY_I8")},
        "value_types",
        "both spelt TY_I8",
    ),
    "symbol for a union": (
        {"value_types": MEMBERS("except: {real: R}")},
        "value_types",
        "'real' is several types",
    ),
    "set as a value": ({"context": "{features: op->features}"}, "context", "'features' is a set"),
    "set as a type": ({"types": '{features: {member: "{NAME}"}}'}, "types", "bind 'feature'"),
    "member of no set": ({"context": '{most: "f({member})"}'}, "context", "unknown placeholder"),
    "unbound set": (
        {"tables": "{has_late: {}}"},
        "tables",
        "add 'features' to 'context', as a test of {member}",
    ),
    "unbound members": (
        {"tables": "{has_late: {}}", "context": '{features: "has({member})"}'},
        "tables",
        "reads the type 'feature', which is not bound",
    ),
    "unbound size": (
        {"tables": "{bytes: {}}"},
        "tables",
        "add 'bit_size' to 'src', or 'type' if you have one enum of value types",
    ),
    "no value for no class": (
        {
            "tables": "{second_class: {}}",
            "src": '{class: "op->kinds[{n}]", present: op->has_two}',
            "types": '{class: {member: "{NAME}"}}',
        },
        "tables",
        "a value for no 'class'",
    ),
}


def generate(folder, changes, *options, database=SMALL):
    keys = {key: value for key, value in (GOOD | changes).items() if value is not None}
    path = save(folder / "host.yaml", "".join(f"{key}: {text}\n" for key, text in keys.items()))
    outcome = gen("generate", database, "--host", path, "-o", folder / "out", *options)
    assert (folder / "out").exists() == (outcome.status == 0)
    return outcome, {key: f"{path}:{line}:" for line, key in enumerate(keys, 1)}


def lines_with(word, outcome):
    return [line for line in outcome.err.splitlines() if f" {word}: " in line and line[0] != " "]


@pytest.mark.parametrize("name", [*MISTAKES, *TYPED_MISTAKES])
def test_mistake(tmp_path, name):
    changes, key, words = (MISTAKES | TYPED_MISTAKES)[name]
    if name in MISTAKES:
        outcome, places = generate(tmp_path, changes)
    else:
        outcome, places = generate(
            tmp_path, {"tables": None, "limits": "{}"} | changes, database=TYPED
        )
    assert outcome.status == 1
    (error,) = lines_with("error", outcome)
    assert error.startswith(places[key])
    assert words in error


def test_one_run_reports_independent_mistakes(tmp_path):
    outcome, _ = generate(tmp_path, {"width": "a;", "types": "{acess: {}}", **table("write")})
    assert len(lines_with("error", outcome)) == 3


def test_the_validator_names_all_that_it_lacks(tmp_path):
    outcome, _ = generate(tmp_path, {"validator": "{without: [REGION]}"})
    errors = "\n".join(lines_with("error", outcome))
    for cure in ("add 'width'", "add 'index'", "'components' to 'src'", "add 'scope: {member"):
        assert cure in errors
    assert "region" not in errors


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n"])
def test_empty_file(tmp_path, text):
    path = save(tmp_path / "host.yaml", text)
    outcome = gen("generate", SMALL, "--host", path, "-o", tmp_path)
    assert outcome.err.startswith(f"{path}:1:1: error: this host file is empty")


def test_missing_file(tmp_path):
    outcome = gen("generate", SMALL, "--host", tmp_path / "none.yaml", "-o", tmp_path)
    assert outcome.status == 1
    assert "cannot read" in outcome.err


def test_two_writers_of_one_file(tmp_path):
    outcome, _ = generate(tmp_path, {"name": "small_intrinsics"}, "--target", "c")
    assert "also writes 'small_intrinsics.h'" in outcome.err


def test_a_table_without_a_safe_answer_draws_a_warning(tmp_path):
    outcome, places = generate(tmp_path / "plain", table("undecided"))
    (warning,) = lines_with("warning", outcome)
    assert outcome.status == 0
    assert warning.startswith(places["tables"])
    assert "an opcode that the database lacks gets false" in warning
    assert generate(tmp_path / "strict", table("undecided"), "--strict")[0].status == 1
    assert generate(tmp_path, {"tables": "{undecided: {unknown: true}}"})[0] == (0, "", "")


@pytest.mark.parametrize(
    ("key", "needed", "words"),
    [
        ("srcs", 3, "'store' needs 3 sources"),
        ("dests", 2, "'split' needs 2 results"),
        ("index_words", 4, "'load' needs 4 index words"),
        ("components", 4, "'load' needs 4 components in one operand"),
    ],
)
def test_limits(tmp_path, key, needed, words):
    outcome, places = generate(tmp_path, {"limits": f"{{{key}: {needed - 1}}}"})
    (error,), (note,) = lines_with("error", outcome), lines_with("note", outcome)
    assert error.startswith(f"{SMALL}:")
    assert f"{words}, but the host holds {needed - 1}" in error
    assert note.startswith(places["limits"])
    assert generate(tmp_path, {"limits": f"{{{key}: {needed}}}"})[0].status == 0


def test_a_limit_counts_each_element(tmp_path):
    changes = {"tables": None, "limits": "{index_words: 6}"}
    assert "'configure' needs 7 index words" in generate(tmp_path, changes, database=TYPED)[0].err


def test_a_limit_spares_what_the_host_lacks(tmp_path):
    assert generate(tmp_path, {"limits": "{srcs: 1}", **opcode("absent: [store]")})[0].status == 0


def test_an_addition_to_the_catalogue_with_too_many_words(tmp_path):
    addition = save(
        tmp_path / "wide.yaml",
        """
        intrinsics:
          store_wide_acme:
            srcs: [value: vec, offset: 1]
            indices: [BASE, WRITE_MASK, ACCESS, RANGE, RANGE_BASE, ALIGN_MUL, ALIGN_OFFSET, FLAGS,
                      COMPONENT, COLUMN]
            facts: {writes: ssbo}
        """,
    )
    changes = {"tables": None, "limits": "{index_words: 9}"}
    outcome, _ = generate(tmp_path, changes, addition, database=SHIPPED)
    (error,) = lines_with("error", outcome)
    assert error.startswith(f"{addition}:3:11: error: 'store_wide_acme' needs 10 index words")
