"""The Markdown target, as GitHub's parser reads it."""

import html
import json
import re

import pytest
from in_process import EVERYTHING, SAMPLES, SHIPPED, TOY, export_of, generate, save

TYPED = SAMPLES / "typed.yaml"
EXTENSIONS = ("table", "strikethrough", "autolink", "tasklist", "footnotes")
HOSTILE = [
    "<script>alert(1)</script> <!-- &amp; &#65;",
    "a | b \\| c \\",
    "*a* **b** _c_ __d__ snake_case ~~e~~ `f` ``` $g$ {{ h }}",
    "[a](b) ![c](d) [^e] [f]: g",
    "http://example.org www.example.org :smile:",
    "# heading #",
    "- [x] item",
    "+ item",
    "12. item",
    "1) item",
    "> quote",
    "---",
    "===",
    "~~~",
    "caf\u00e9 \u4e2d\u6587",
]
# Each @ is a place for the user's text.
EVERYWHERE = """
name: t
flags: {F: @}
roles: {r: @}
classes: {k: @}
value_types: {v: {class: k, doc: @}}
types:
  e: {doc: @, enum: [m: {doc: @, spelling: @}]}
  p: {fields: {f: {offset: 0, width: 1, doc: @, spelling: @}}}
indices: {I: {type: e, doc: @, spelling: @}}
facts: {f: {type: bool, doc: @}}
context: {c: {type: bool, doc: @}}
families: {fam: {doc: @, variants: {v: {}}, members: {m: {}}}}
intrinsics:
  op: {doc: @, flags: [F], overrides: {t: {then: true, because: @}}, waive: {k: @}}
  typed: {srcs: [a: {type: v, doc: @}]}
tables: {t: {type: bool, doc: @, rules: [then: false]}}
checks: {k: {require: not flags.F, message: @}}
"""


@pytest.fixture
def rendered(require, tmp_path):
    options = [word for extension in EXTENSIONS for word in ("-e", extension)]
    cmark = require("cmark-gfm")
    return lambda path: cmark("--unsafe", *options, generate(path, "markdown", tmp_path)).stdout


def with_text(text, tmp_path):
    return save(tmp_path / "t.yaml", EVERYWHERE.replace("@", json.dumps(text)))


@pytest.mark.parametrize("text", HOSTILE)
def test_users_text_stays_text(text, rendered, tmp_path):
    plain = rendered(with_text("MARK", tmp_path))
    assert (
        plain.count("MARK") == EVERYWHERE.count("@") + 1
    )  # An intrinsic's doc is in the list too.
    assert rendered(with_text(text, tmp_path)) == plain.replace("MARK", html.escape(text, False))


def test_lines_and_control_characters_break_nothing(rendered, tmp_path):
    page = rendered(with_text("one\x1b[2J\u202e\n===\n\n    two\n| a |\n|---|", tmp_path))
    assert "<p>one [2J ===</p>\n<p>two | a | |---|</p>" in page
    assert "<td>one [2J === two | a | |---|</td>" in page


def test_a_comment_in_an_expression_is_left_out(tmp_path):
    table = "t:\n    type: uint8\n    rules:\n    - then: |\n        1 # `<b>`\n        | 2"
    path = generate(save(tmp_path / "t.yaml", f"name: t\ntables:\n  {table}"), "markdown", tmp_path)
    assert "1. Always: `1 | 2`\n" in path.read_text()


@pytest.mark.parametrize("path", [TOY, EVERYTHING, TYPED, SHIPPED], ids=lambda path: path.stem)
def test_everything_is_there_and_every_link_has_one_heading(path, rendered, tmp_path):
    page, data = rendered(path), export_of(path, tmp_path)
    headings = [re.sub("<.*?>", "", text) for text in re.findall(r"<h\d>(.*)</h\d>", page)]
    anchors = [heading.lower().replace(" ", "-") for heading in headings]
    assert len(set(anchors)) == len(anchors)
    assert set(re.findall(r'href="#?(.*?)"', page)) <= set(anchors)
    assert {f"Intrinsic {entry['name']}" for entry in data["intrinsics"]} <= set(headings)
    for section in ("flags", "indices", "roles", "facts", "context"):
        assert all(f"<td><code>{name}</code></td>" in page for name in data[section])


def test_an_entry_has_its_signature_answers_and_checks(tmp_path):
    page = generate(TOY, "markdown", tmp_path).read_text()
    entry = page.partition("### Intrinsic `store_stack`")[2].partition("###")[0]
    assert "  - `address`: 1 component\n  - `value`: as wide as the call\n" in entry
    assert "- Indices: `BASE` (slot 0), `ALIGN` (slot 1), `ACCESS` (slot 2)\n" in entry
    assert "  - [`schedule`](#table-schedule): `write`\n" in entry
    assert "- A call must pass [`align_is_power_of_two`]" in entry


@pytest.mark.parametrize("spelling", ["a`b", "`", "``a`", "<b>*a*|\\", "[a](b)&amp;"])
def test_a_spelling_stays_text(spelling, rendered, tmp_path):
    database = {"name": "t", "intrinsics": {"op": {"spelling": spelling}}}
    page = rendered(save(tmp_path / "t.yaml", json.dumps(database, ensure_ascii=False)))
    assert f"<li>Spelling: <code>{html.escape(spelling, False)}</code></li>" in page


@pytest.mark.parametrize(
    "line",
    [
        "- Aliases: `iadd`, `int.plus/old`",
        "- Where `T` is i32 or i64",
        "  - `x`: `like V, 1 component`. The value.",
        "  - `a`: `row`; as wide as the call",
        "- Indices: `ACCESS` (slot 0), `ALIGN` (slot 1, default `4`)",
        "- Written in the order `ACCESS`, `pointer`, `ALIGN`, `value`",
        "- Requires `all(lane < 32 for lane in index.LANES)`",
        "| `i32` | int, 1 component, bit size 32 | A word. |",
        "A set of [`capability`](#type-capability).",
    ],
)
def test_typed_operations_are_described(line, tmp_path):
    assert line in generate(TYPED, "markdown", tmp_path).read_text().splitlines()


def test_the_usual_answer_is_given_once(tmp_path):
    text = "name: t\nflags: {F: , G: }\ntables: {t: {type: bool, for: not flags.G, "
    text += "rules: [then: flags.F]}}\nintrinsics:\n  odd: {flags: [F]}\n  out: {flags: [G]}\n"
    text += "".join(f"  op{n}: {{}}\n" for n in range(40))
    page = generate(save(tmp_path / "t.yaml", text), "markdown", tmp_path).read_text()
    assert "- `true`: `odd`\n- No answer: `out`\n- `false`: every other intrinsic\n" in page
    assert page.count("`false`") == 1


def test_names_that_python_or_jinja_use_are_only_names(tmp_path):
    names = ("items", "keys", "values", "depends")
    fields = {name: {"offset": n, "width": 1} for n, name in enumerate(names)}
    database = {
        "name": "t",
        "types": {"p": {"fields": fields}, "q": {"fields": {"depends": fields["depends"]}}},
        "facts": {name: {"type": "bool", "default": True} for name in names},
        "tables": {name: {"type": "q", "rules": [{"then": 8}]} for name in names},
        "families": {"items": {"variants": {"items": {}}, "members": {n: {} for n in names}}},
    }
    path = save(tmp_path / "t.yaml", json.dumps(database))
    page = generate(path, "markdown", tmp_path).read_text()
    assert page.count("  - `items`: `true`\n") == len(names)
    assert page.count("  - [`values`](#table-values): `{depends: 1}`\n") == len(names)


def test_a_family_whose_members_have_few_of_its_variants_is_a_list(tmp_path):
    variants = ", ".join(f"v{n}: {{}}" for n in range(9))
    family = f"{{variants: {{{variants}}}, members: {{m: {{only: [v3]}}}}}}"
    path = save(tmp_path / "t.yaml", f"name: t\nfamilies: {{f: {family}}}")
    (line,) = re.findall(r"(?m)^- `m`: .*", generate(path, "markdown", tmp_path).read_text())
    assert line == "- `m`: [`m`](#intrinsic-m) in `v3`"


def test_an_empty_database_has_no_empty_section(tmp_path):
    page = generate(save(tmp_path / "t.yaml", "name: t"), "markdown", tmp_path).read_text()
    assert re.findall("^#.*", page, re.MULTILINE) == ["# The `t` database"]
