"""`generate --template`: the model, the files, and what a mistake looks like."""

import json
import re

import pytest
from in_process import EVERYTHING, SHIPPED, TOY, export_of, gen, generate, save

DOCS = SHIPPED.parent.parent / "docs/using"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def render(tmp_path):
    def output(text, definitions=TOY):
        save(tmp_path / "t.txt.j2", text)
        outcome = gen("generate", definitions, "--template", "t.txt.j2", "-o", "out")
        assert outcome == (0, "", "")
        return (tmp_path / "out" / "t.txt").read_text(encoding="utf-8")

    return output


def test_the_model_is_the_export(render, tmp_path):
    assert json.loads(render("{{ database|tojson }}")) == export_of(TOY, tmp_path)
    assert render("{{ prefix }} {{ intrinsics[0].srcs[1].name }}  \n") == "toy from  \n"


def test_a_key_is_never_a_method(render, tmp_path):
    text = "name: t\nfacts: {items: {type: uint8}}\nintrinsics: {a: {facts: {items: 7}}, b: {}}"
    definitions = save(tmp_path / "t.yaml", text)
    each = "{{ op.facts.items|default('-') }}{{ op.facts['items'] is defined }}"
    each += "{{ op.facts.items()|list }}{{ op.facts.get('items', 0) }};"
    template = f"{{% for op in intrinsics %}}{each}{{% endfor %}}"
    assert render(template, definitions) == "7True[('items', 7)]7;-False[]0;"


def test_users_text_is_not_rendered_and_filters_keep_it_text(render, tmp_path):
    doc = json.dumps('{{ 1 }} */ "é"\n<b>')
    definitions = save(tmp_path / "t.yaml", f"name: t\nintrinsics: {{my_op: {{doc: {doc}}}}}")
    filters = ("string", "one_line", "c_comment", "c_string", "markdown")
    template = "".join(f"{{{{ intrinsics[0].doc|{name} }}}}\n" for name in filters)
    assert render(template + "{{ intrinsics[0].name|camel }}", definitions).splitlines() == [
        '{{ 1 }} */ "é"',
        "<b>",
        '{{ 1 }} */ "é" <b>',
        '{{ 1 }} * / "é" <b>',
        r'"{{ 1 }} */ \042\303\251\042\012<b>"',
        r'\{\{ 1 \}\} \*/ "é" &lt;b&gt;',
        "MyOp",
    ]


def test_outputs_are_named_after_their_templates_and_do_not_share_data(tmp_path):
    names = ("a.inc.j2", "b.jinja", "c.jinja2", "d.txt")
    for name in names:
        save(tmp_path / "my templates" / name, "{{ intrinsics.pop().name }}")
    options = [f"--template=my templates/{name}" for name in names]
    assert gen("generate", TOY, *options, "--target", "json", "-o", "out").status == 0
    texts = {path.name: path.read_text() for path in (tmp_path / "out").iterdir()}
    assert len(json.loads(texts.pop("toy_intrinsics.json"))["intrinsics"]) == 9
    assert texts == dict.fromkeys(("a.inc", "b", "c", "d.txt"), "trap_if")


def test_includes_are_relative_and_in_the_depfile(tmp_path):
    files = {
        "main.j2": "{% extends 'parts/base.j2' %}{% block b %}{{ name }}{% endblock %}",
        "parts/base.j2": "{% from 'm.j2' import m %}{{ m() }}{% block b %}{% endblock %}"
        "{% include '../end.j2' %}{% include ['extra/absent.j2', 'end.j2'] %}",
        "parts/m.j2": "{% macro m() %}<{% endmacro %}",
        "end.j2": ">",
    }
    for name, text in files.items():
        save(tmp_path / "t" / name, text)
    assert gen("generate", TOY, "--template", "t/main.j2", "-o", ".", "--depfile", "d").status == 0
    assert (tmp_path / "main").read_text() == "<toy>>"
    rules = (tmp_path / "d").read_text()
    assert rules.startswith("./main:")
    assert all(f"\n{tmp_path / 't' / name}:\n" in rules for name in [*files, "parts"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_template_as_people_save_it(encoding, tmp_path):
    (tmp_path / "t.j2").write_bytes("é {{ name }}\r\n".encode(encoding))
    assert gen("generate", TOY, "--template", "t.j2", "-o", "out").status == 0
    assert (tmp_path / "out" / "t").read_bytes() == "é toy\n".encode()


@pytest.mark.parametrize(
    ("text", "place", "says"),
    [
        ("x {{ nmae }}", "2:6", "'nmae' is undefined"),
        ("{{ intrinsics[0].nmae }}", "2:18", "did you mean 'name'?"),
        ("{% if intrinsics[0].facts.items %}{% endif %}", "2:27", "'items' is undefined here"),
        ("{{ intrinsics[0].dest.components }}", "2:23", "a value that is none"),
        ("{{ [nmae] }}", "2:5", "'nmae' is undefined"),
        ("{{ nmae|tojson }}", "2:4", "'nmae' is undefined"),
        ("{{ tabels|items|list }}", "2:4", "'tabels' is undefined"),
        ("  {% for %}", "2:3", "Expected an expression"),
        ("{% if name %}", "2:4", "Unexpected end of template"),
        ("{{ name|shout }}", "2:9", "No filter named 'shout'"),
        ("a {{ 1 // (name|length - 3) }}", "2:3", "ZeroDivisionError"),
        ("{{ fail('no ' ~ name) }}", "2:1", "no toy"),
        ("{{ name.__class__ }}", "2:9", "unsafe"),
        ("{{ range(10 ** 9)|list }}", "2:1", "Range too big"),
        ("{% include 'absent.j2' %}", "2:13", "cannot find the template 'absent.j2'"),
        ("{% include '../outside.txt' %}", "2:13", "outside the folder"),
        ("{% include 't.j2' %}", "2:1", "nests too deeply"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "2:1", "nests too deeply"),
    ],
)
def test_a_mistake_has_its_place_and_nothing_is_written(text, place, says, tmp_path):
    save(tmp_path / "outside.txt", "Not for templates.")
    save(tmp_path / "in" / "t.j2", f"Fine.\n{text}\n")
    outcome = gen("generate", TOY, "--target", "json", "--template", "in/t.j2", "-o", "out")
    assert outcome.status == 1
    assert outcome.err.startswith(f"in/t.j2:{place}: error: ")
    assert says in outcome.err.splitlines()[0]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("mistake", ["{{ nmae }}", "{{ ) }}"])
def test_a_mistake_in_an_included_file_shows_both_places(mistake, tmp_path):
    save(tmp_path / "t.j2", "\n\n{% include 'part.j2' %}")
    save(tmp_path / "part.j2", mistake)
    errors = gen("generate", TOY, "--template", "t.j2", "-o", "out").err
    assert re.findall(r"^\S+ \w+:", errors, re.MULTILINE) == [
        "part.j2:1:4: error:",
        "t.j2:3:1: note:",
    ]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--template absent.j2 -o out", "cannot read 'absent.j2'"),
        ("--template plain.txt -o .", "it is one of the inputs"),
        ("--template toy_intrinsics.h.j2 --target c -o out", "also writes 'toy_intrinsics.h'"),
    ],
)
def test_files_that_cannot_be_used(options, says, tmp_path):
    for name in ("plain.txt", "toy_intrinsics.h.j2"):
        save(tmp_path / name, "{{ name }}")
    outcome = gen("generate", TOY, *options.split())
    assert outcome.status == 1
    assert says in outcome.err
    assert (tmp_path / "plain.txt").read_text() == "{{ name }}"


def test_something_must_be_asked_for(intrinsic_gen):
    assert "say what to write" in intrinsic_gen("generate", TOY, "-o", ".", status=2).stderr


def test_generate_loads_no_code_of_the_other_commands(intrinsic_gen):
    call = ("generate", TOY, "--target", "c,json", "-o", ".")
    imports = intrinsic_gen(*call, env={"PYTHONVERBOSE": 1}).stderr
    assert "intrinsic_gen.resolve" in imports
    unwanted = r"intrinsic_gen\.(diff|nir_import|user_templates|targets\.markdown)|jinja2\.sandbox"
    assert re.findall(unwanted, imports) == []


def test_the_manual_s_example_gives_what_it_shows(render):
    page = (DOCS / "templates.md").read_text()
    template, shown = re.search(r"```jinja\n(.*?)```.*?```c\n(.*?)```", page, re.DOTALL).groups()
    assert render(template).startswith(shown)


@pytest.mark.parametrize("name", ["everything.yaml", "typed.yaml"])
def test_the_manual_has_every_key_of_the_export(name, tmp_path):
    path = EVERYTHING.with_name(name)
    text = generate(path, "json", tmp_path).read_text()
    # A variant of a family with axes is named by joining their values.
    users_words = {*re.findall(r"\w+", path.read_text()), "i32_s", "i32_u", "i64_s", "i64_u"}
    documented = set(re.findall(r"`(\w+)`", (DOCS / "json.md").read_text()))
    assert set(re.findall(r'"(\w+)": ', text)) - users_words - documented == set()


def test_a_template_sees_typed_operations(tmp_path):
    template = """{% for op in intrinsics if op.facts.code is defined and op.aliases is defined -%}
{{ op.spelling|c_string }} {{ op.aliases[0] }} {{ op.srcs[0].type.written }} {{ op.where.T }}
{%- endfor %} {{ value_types.f32x4.operand.components }} {{ indices.LANES.count }}"""
    options = ("--template", save(tmp_path / "ops.j2", template), "-o", tmp_path)
    assert gen("generate", EVERYTHING.with_name("typed.yaml"), *options).status == 0
    assert (tmp_path / "ops").read_text() == '"int.add" iadd T i32 or i64 4 16'
