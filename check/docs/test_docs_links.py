"""Every relative link in the manual leads somewhere, and every path of the project exists."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

TOP = Path(__file__).parents[2]
PAGES = sorted([TOP / "README.md", *TOP.glob("docs/**/*.md"), *TOP.glob("examples/**/*.md")])
FOLDERS = "bindings|check|defs|docs|examples|generator|libintrinsics|man|packaging"
CODE_BLOCK = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
PATH = re.compile(rf"(?<![\w/.$)}}-])(?:\.\./)*((?:{FOLDERS})/[\w*./-]*)")
GO_IMPORT_PATH = "libintrinsics/intr"


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", CODE_BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    prose = re.sub(r"`[^`]*`", "", CODE_BLOCK.sub("", page.read_text()))
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def missing_paths(page):
    """A word in capitals stands for any name, and a program is there if its source is."""
    # The pages on build systems speak from inside the example projects.
    roots = (TOP, page.parent, *TOP.glob("examples/*/"))
    text = page.read_text()
    made_by_the_reader = tuple(re.findall(r" (?:-o|>) (\w[\w./-]*)", text))
    for path in PATH.findall(text):
        if path == GO_IMPORT_PATH or path.startswith(made_by_the_reader):
            continue
        pattern = re.sub(r"\b[A-Z]+\b", "*", path.rstrip("./"))
        found = (file for root in roots for end in ("", ".c") for file in root.glob(pattern + end))
        if not any(found):
            yield path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(TOP)))
def test_links_and_paths(page):
    assert [*broken_links(page), *missing_paths(page)] == []


def test_every_page_is_linked_from_another():
    linked = {
        (page.parent / name).resolve()
        for page in PAGES
        for name in re.findall(r"\]\(([\w./-]+\.md)", page.read_text())
    }
    assert [page for page in TOP.glob("docs/**/*.md") if page.resolve() not in linked] == []


def test_mistakes_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `top`\n[a](#the-top) [b](#end) [c](gone.md) [d](https://example.invalid)\n"
        "`defs/nir.yaml`, `check/FOLDER`, `defs/*.lock` and `check/gone`."
    )
    assert [*broken_links(page), *missing_paths(page)] == ["#end", "gone.md", "check/gone"]
