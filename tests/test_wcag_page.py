"""The page meets WCAG 2.2 AA: by axe-core's judgement, by keyboard alone, and when it is narrow."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from test_page import BOOKS, STORY, add, choose, paste
from test_page_sheets import DEAL

from sheets.materials import MATERIALS

AXE = os.environ.get("SHEETS_AXE")
_JUDGE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
# What sticks out of the window, or is cut off by its own box.
_SPILLING = """() => [...document.querySelectorAll("body *")].filter((e) => {
    const { left, right, width } = e.getBoundingClientRect();
    const isCut = e.matches(".card, button, #lines") && e.scrollWidth > e.clientWidth + 1;
    return e.checkVisibility() && width && (left < -1 || right > innerWidth + 1 || isCut);
}).map((e) => e.outerHTML.slice(0, 80))"""


def settled(page):
    expect(page.locator("#result")).not_to_have_class("stale", timeout=30_000)
    expect(page.locator("#summary")).not_to_be_empty(timeout=30_000)


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")


@pytest.fixture
def tab(page, address):
    page.goto(address)
    settled(page)
    return page


def states(page):
    """Takes the page through each of them, and gives its name."""
    yield "first"
    unfold(page)
    page.fill("#screen_for", "7")
    expect(page.locator("#for-screen")).to_be_visible(timeout=30_000)
    page.locator("#lines button").first.focus()
    page.click("#share")
    yield "unfolded"
    page.fill("#people", "1200")
    expect(page.locator("#people-error")).not_to_be_empty(timeout=30_000)
    yield "an error"
    page.fill("#people", "8")
    page.check("[name=from][value=pasted]")
    yield "no text"
    page.set_input_files("#files", BOOKS)
    settled(page)
    yield "a mystery"
    page.route("**/preview*", lambda route: None)
    page.fill("#people", "9")
    expect(page.locator("#cancel")).to_be_visible()
    yield "working"
    page.click("#cancel")
    yield "stopped"
    page.unroute("**/preview*")
    choose(page, "reprint")
    page.set_input_files("#files", DEAL)
    expect(page.locator("#sheet-error")).not_to_be_empty(timeout=30_000)
    yield "no sheet number"
    page.fill("#sheet", "2")
    page.check("[name=style][value=screen]")
    expect(page.locator("#for-screen")).to_be_visible(timeout=30_000)
    yield "nothing to print"


def each_material(page):
    for name in MATERIALS.keys() - {"reprint"}:
        choose(page, name)
        settled(page)
        unfold(page)
        yield name
    choose(page, "batch")
    page.set_input_files("#files", {**DEAL, "name": "a.csv", "buffer": b"class,pupils\nA,2\nB,3"})
    expect(page.locator("#summary")).to_contain_text("2 classes", timeout=30_000)
    yield "batch"


@pytest.mark.slow
@pytest.mark.skipif(not AXE, reason="set SHEETS_AXE to axe.min.js")
@pytest.mark.parametrize(
    ("tour", "lang", "width"),
    [(states, "en", 1280), (states, "ar", 320), (each_material, "en", 1280)],
)
def test_axe_finds_no_violation(page, address, tour, lang, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(f"{address}?lang={lang}")
    page.evaluate(Path(AXE).read_text("utf-8"))
    settled(page)
    assert {state: found for state in tour(page) if (found := page.evaluate(_JUDGE))} == {}


@pytest.mark.parametrize(("lang", "width", "height"), [("de", 320, 256), ("ar", 640, 400)])
def test_nothing_spills_when_it_is_zoomed(page, address, lang, width, height):
    """A window 1,280 wide is 640 at 200%, and 320 at 400%."""
    page.set_viewport_size({"width": width, "height": height})
    page.goto(f"{address}?lang={lang}")
    settled(page)
    assert {state: found for state in states(page) if (found := page.evaluate(_SPILLING))} == {}


@pytest.mark.parametrize("width", [1280, 320])
def test_tab_reaches_every_control_and_none_is_covered(tab, width):
    tab.set_viewport_size({"width": width, "height": 600})
    paste(tab)
    settled(tab)
    unfold(tab)
    expect(tab.locator("#lines button").first).to_be_attached(timeout=30_000)
    tab.locator("#languages a").first.focus()
    unreached = tab.evaluate_handle("""() => new Set(
        [...document.querySelectorAll("a, button, input, select, textarea, summary")]
          .filter((e) => e.checkVisibility() && (e.type !== "radio" || e.checked)))""")
    visit = """(unreached) => {
        const e = document.activeElement, box = e.getBoundingClientRect();
        unreached.delete(e);
        const x = box.left + box.width / 2, top = Math.max(box.top, 0);
        const seen = document.elementFromPoint(x, (top + Math.min(box.bottom, innerHeight)) / 2);
        return [e.contains(seen) ? "" : e.outerHTML, unreached.size];
    }"""
    for _ in range(150):
        covered, left = unreached.evaluate(visit)
        assert not covered
        if not left:
            return
        tab.keyboard.press("Tab")
    pytest.fail(str(unreached.evaluate("(set) => [...set].map((e) => e.outerHTML)")))


def test_the_keyboard_keeps_its_place_when_a_button_goes(tab):
    tab.press("#next", "Enter")
    expect(tab.locator("#caption[aria-live]")).to_contain_text("page 2")
    tab.press("#previous", "Enter")
    expect(tab.locator("#previous")).to_be_disabled()
    expect(tab.locator("#previous")).to_be_focused()
    tab.fill("#people", "520")
    tab.get_by_role("button", name="identical stacks").press("Enter", timeout=30_000)
    expect(tab.locator("#copies")).to_be_focused()
    settled(tab)
    tab.route("**/preview*", lambda route: None)
    tab.fill("#people", "8")
    tab.locator("#cancel:visible").press("Enter")
    expect(tab.locator("#status")).to_be_focused()
    tab.unroute("**/preview*")
    tab.locator("#retry:visible").press("Enter")
    expect(tab.locator("#status")).to_be_focused()
    paste(tab, f"{STORY}\n" * 200)
    settled(tab)
    tab.press("#check summary", "Enter")
    tab.locator("#lines .more button").press("Enter", timeout=30_000)
    expect(tab.locator("#lines button:focus")).to_have_text("Drop")
    tab.keyboard.press("Enter")
    tab.locator("#undo-lines:visible").press("Enter")
    expect(tab.locator("#check summary")).to_be_focused()


def test_each_change_is_announced_once(tab):
    def announced(saying):
        regions = tab.locator("[role=status], [role=alert], [aria-live]")
        expect(regions.filter(has_text=re.compile(saying))).to_have_count(1, timeout=30_000)

    tab.fill("#people", "1200")
    announced("too few for 1,200 people")
    tab.fill("#people", "3")
    add(tab, BOOKS[:1])
    announced("Preview ready")
    tab.press("[data-download=zip]", "Enter")
    announced("Downloaded .*zip")
    tab.press("#share", "Enter")
    announced("The link is ready")
