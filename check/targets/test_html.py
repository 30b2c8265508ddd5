"""The HTML target, used in Chromium as a person would use it."""

import json
import os

import pytest
from in_process import SAMPLES, TOY, export_of, generate, save

if not os.environ.get("CI"):
    pytest.importorskip("selenium")

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import Select, WebDriverWait

pytestmark = pytest.mark.slow

OFFLINE = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage"""
HOSTILE = "</script><img src=x onerror=document.title=1><!-- &amp; {x} \u2028 é"


class Page:
    def __init__(self, browser):
        self.browser = browser

    def open(self, path, route="", width=1200):
        self.browser.set_window_size(width, 800)
        self.browser.get("about:blank")
        self.browser.get(f"{path.as_uri()}#{route}")

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.browser.execute_script(script, selector)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def comes_to(self, selector, texts):
        """A new address takes effect a moment after the key or the click."""
        WebDriverWait(self.browser, 30, 0.02).until(lambda _: self.texts(selector) == texts)

    def colour_at(self, x, y):
        script = "return [...document.querySelector('canvas').getContext('2d')"
        return self.browser.execute_script(f"{script}.getImageData({x}, {y}, 1, 1).data]")


@pytest.fixture(scope="module")
def browser(require, tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = str(require("chromium").path)
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)  # Chromium will not start otherwise.
    for flag in [*OFFLINE.split(), *as_root, f"--user-data-dir={tmp_path_factory.mktemp('user')}"]:
        options.add_argument(flag)
    with webdriver.Chrome(
        service=Service(str(require("chromedriver").path)), options=options
    ) as it:
        yield it


@pytest.fixture
def page(browser):
    yield Page(browser)
    # No exception, and no attempt to load anything.
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return generate(TOY, "html", tmp_path_factory.mktemp("toy"))


def page_of(database, tmp_path):
    return generate(
        save(tmp_path / "t.yaml", json.dumps({"name": "t", **database})), "html", tmp_path
    )


def family_of(count):
    """All members but m7 are cheap. There are twenty tables."""
    members = {f"m{n}": {"doc": f"Does thing {n}."} for n in range(count)}
    members["m7"]["facts"] = {"slow": True}
    table = {"type": "bool", "rules": [{"then": "not facts.slow"}]}
    return {
        "facts": {"slow": {"type": "bool", "default": False}},
        "families": {"f": {"variants": {"v": {}}, "members": members}},
        "tables": {f"cheap{n}": table for n in range(20)},
    }


def test_the_keyboard_finds_an_intrinsic_and_the_way_back(page, toy):
    page.open(toy)
    page.press("/", "TRAP")
    assert page.texts(".results a") == ["trap", "trap_if"]
    page.press(Keys.DOWN, Keys.DOWN, Keys.ENTER)
    page.comes_to("h1", ["trap_if"])
    page.browser.back()
    page.comes_to(".results a", ["trap", "trap_if"])


def test_filters_agree_with_the_export_and_their_link_can_be_shared(page, toy, tmp_path):
    entries = sorted(export_of(TOY, tmp_path)["intrinsics"], key=lambda entry: entry["name"])
    filters = {
        ("flag", "CAN_ELIMINATE"): lambda op: "CAN_ELIMINATE" in op["flags"],
        ("fact", "reads"): lambda op: "reads" in op["facts"],
        ("answer", "schedule=depends on the call"): lambda op: "schedule" in op["trees"],
        ("family", "memory"): lambda op: op["family"],
    }
    page.open(toy)
    for (kind, choice), test in filters.items():
        Select(page.find(f"[aria-label='Filter by {kind}']")).select_by_visible_text(choice)
        entries = list(filter(test, entries))
        page.comes_to(".results a", [entry["name"] for entry in entries])
    page.open(toy, page.browser.current_url.partition("#")[2])
    assert page.texts(".results a") == [entry["name"] for entry in entries] != []
    assert len(page.texts("#chips a")) == len(filters)


def test_an_answer_leads_to_its_rule_and_its_table(page, toy):
    page.open(toy, "intrinsic=trap&why=schedule")
    (shown,) = page.texts("details[open]")
    assert shown.startswith("barrierwhen facts.exits: barrier toy.yaml:")
    assert shown.endswith("facts.exits = true")
    page.find("a[href='#table=schedule']").click()
    page.comes_to("h1", ["schedule"])
    page.find("a[href='#answer=schedule%3Dbarrier']").click()
    page.comes_to(".results a", ["read_clock", "trap", "trap_if"])


def test_a_typed_intrinsic_is_found_by_its_other_names(page, tmp_path):
    path = generate(SAMPLES / "typed.yaml", "html", tmp_path)
    page.open(path, "q=int.add")
    assert page.texts(".results a") == ["add", "add_carry"]
    page.open(path, "q=PLUS/old")
    assert page.texts(".results a") == ["add"]
    for name, title, rows in [
        ("iadd", "add", {"int.add", "T", "i32 or i64"}),
        ("i32.rem_u", "i32_rem_u", {"uint32, default 4 ", "i32_rem_s, i32_rem_u, i64_rem_u"}),
        ("AccessChain", "AccessChain", {"ACCESS, pointer, ALIGN, value"}),
        ("phi", "phi", {"len(srcs) >= 2"}),
    ]:
        page.open(path, f"intrinsic={name}")
        assert page.texts("h1") == [title]
        assert rows <= set(page.texts("dd"))


def test_the_picture_marks_the_odd_one_out(page, tmp_path):
    page.open(page_of(family_of(9), tmp_path), "view=picture")
    page.find(".picture").send_keys(Keys.DOWN * 7, Keys.RIGHT)
    assert page.texts(".status") == ["m7, unlike its group: cheap1 is false"]
    left, top = 280, 150 + 16  # Of the first cell.
    corners, middles = (
        [page.colour_at(left + 5 * 16 + inset, top + 16 * row + inset) for row in range(9)]
        for inset in (2, 7)
    )
    assert [row for row in range(9) if corners[row] != corners[0]] == [7]
    assert [row for row in range(9) if corners[row] != middles[row]] == [7]
    page.press(Keys.ENTER)
    page.comes_to("h1", ["m7"])


@pytest.mark.parametrize("route", ["", "intrinsic=op", "table=t", "view=tables", "view=picture"])
def test_users_text_stays_text_in_a_narrow_window(route, page, tmp_path):
    database = {
        "flags": {"__proto__": HOSTILE},
        "facts": {"constructor": {"type": "bool", "doc": HOSTILE}},
        "tables": {"t": {"type": "bool", "doc": HOSTILE, "rules": [{"then": True}]}},
        "intrinsics": {"op": {"doc": HOSTILE, "facts": {"constructor": True}}, "x" * 200: {}},
    }
    page.open(page_of(database, tmp_path), route, width=360)
    assert page.texts("img") == []
    assert (HOSTILE in page.texts("main")[0]) == (route != "view=picture")
    overflow = "const it = document.documentElement; return it.scrollWidth - it.clientWidth"
    assert page.browser.execute_script(overflow) == 0


@pytest.mark.parametrize("route", ["view=picture", "intrinsic=x", "answer=x%3Dy&fact=%&flag=F"])
def test_an_empty_database_and_a_stale_link_are_explained(route, page, tmp_path):
    page.open(generate(SAMPLES.parent / "targets/databases/empty.yaml", "html", tmp_path), route)
    assert page.texts("main p")[0].startswith(("There", "0 intrinsics"))


def test_it_follows_light_or_dark(page, toy):
    backgrounds = []
    for scheme in ("dark", "light"):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        page.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        page.open(toy)
        backgrounds.append(page.find("body").value_of_css_property("background-color"))
    assert backgrounds == ["rgba(20, 23, 28, 1)", "rgba(255, 255, 255, 1)"]


def test_a_key_press_is_answered_within_100_ms_at_10000_intrinsics(page, tmp_path):
    """In processor time, which a busy machine does not stretch."""

    def seconds():
        page.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        metrics = page.browser.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    path = page_of(family_of(10_000), tmp_path)
    page.browser.execute_cdp_cmd("Performance.enable", {})
    for route in ("", "view=picture"):
        page.open(path, route)
        page.press("/")
        costs = []
        for key in "m12":
            before = seconds()
            page.press(key)
            costs.append(seconds() - before)
        print(route or "list", [round(1000 * cost) for cost in costs], "ms")
        assert "111 intrinsics" in page.texts("main")[0]
        assert 0 < sorted(costs)[1] < 0.1
