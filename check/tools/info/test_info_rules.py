"""What intrinsic-info and the Markdown say of safe answers, passes, private tables and docs."""

import pytest
from in_process import generate, save

DEFINITIONS = """
name: t
indices: {N: {type: int32}}
intrinsics:
  counted: {indices: [N]}
  plain: {}
tables:
  small: {type: bool, private: true, doc: A helper., rules: [then: has(index.N) and index.N < 4]}
  moves:
    type: bool
    safe: false
    used_by: [sink, hoist]
    rules: [{when: tables.small, then: true, doc: A short one is cheap.}, {then: false}]
  order:
    type: [free, barrier]
    safe: [barrier, free]
    used_by: [schedule, hoist]
    for: has(index.N)
    rules: [then: barrier]
checks:
  positive: {for: has(index.N), require: index.N > 0, doc: Zero would do nothing.}
"""


@pytest.fixture(scope="module")
def definitions(tmp_path_factory):
    return save(tmp_path_factory.mktemp("rules") / "t.yaml", DEFINITIONS)


@pytest.fixture(scope="module")
def ask(intrinsic_info, definitions):
    export = generate(definitions, "json", definitions.parent)

    def lines(question):
        answer = intrinsic_info("--db", export, *question.split()).stdout
        return [" ".join(line.split()) for line in answer.splitlines()]

    return lines


def test_affects_lists_the_passes_whose_tables_say_something(ask):
    assert ask("--affects counted") == [
        "hoist moves=depends, order=barrier",
        "schedule order=barrier",
        "sink moves=depends",
    ]
    assert ask("--affects plain") == ["No table that a pass asks says anything about it."]


def test_a_private_table_is_on_no_page(ask):
    assert "moves depends: index.N < 4" in ask("--all counted")
    assert "small" not in " ".join(ask("--all counted") + ask("--terms tables"))


def test_why_shows_the_safe_answer_the_passes_and_the_docs(ask):
    assert set(ask("--why moves counted")) >= {
        "safe false",
        "used by [sink, hoist]",
        "because A short one is cheap.",
        "small is private: only other rules read it",
        "then has(index.N) and index.N < 4",
    }
    assert "A helper." in ask("--why small plain")


def test_why_explains_a_check(ask):
    assert ask("--why positive counted")[:2] == [
        "positive of counted: each call must meet index.N > 0",
        "Zero would do nothing.",
    ]
    assert ask("--why positive plain")[0].endswith("nothing is left to check on a call")


def test_the_markdown_says_the_same(definitions):
    page = generate(definitions, "markdown", definitions.parent).read_text()
    for line in (
        "Its safe answer is `false`.",
        "From the safest to the boldest, its answers are `barrier`, `free`.",
        "It is used by sink, hoist.",
        "1. If `tables.small`: `true`. A short one is cheap.",
        "2. Otherwise: `false`",
        "### Private table `small`",
        "Zero would do nothing.",
    ):
        assert line in page.splitlines()
    assert "small" not in page.partition("## Tables")[0]
