"""The board and the screen sheet, by keyboard, by ear and enlarged. axe-core judges each state."""

import os
from itertools import pairwise
from pathlib import Path

import pytest
import test_board
from playwright.sync_api import expect
from test_board import HEN, OWL, say, sentence
from texts import typed

import sheets

board = test_board.board
AXE = os.environ.get("SHEETS_AXE")
needs_axe = pytest.mark.skipif(not AXE, reason="set SHEETS_AXE to axe.min.js")
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
ARABIC = typed("ذهب الولد إلى السوق، وذهبت البنت إلى المدرسة. هل عاد الولد؟ لا، لم يعد.")
# A 1024 by 768 projector at 200%, and the narrowest window that WCAG asks for.
ENLARGED = [{"width": 512, "height": 384}, {"width": 320, "height": 256}]


@pytest.fixture
def screen_sheet(page, tmp_path):
    def open_sheet(text, **options):
        pack = sheets.build("make", text, people=2, only="board", screen_for="1", **options)
        page.goto((sheets.save(pack, tmp_path) / "sheet-1.html").as_uri())

    return open_sheet


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Path(AXE).read_text("utf-8"))
    found = page.evaluate("(runOnly) => axe.run({runOnly})", RULES)["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.className")


def tab_to(page, name):
    for _ in range(40):
        if focused(page) == name:
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def press(page, name, key="Enter"):
    tab_to(page, name)
    page.keyboard.press(key)


def news(page):
    return [each.strip() for each in page.locator("#news span").all_text_contents()]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.slow
@needs_axe
@pytest.mark.parametrize("size", [{"width": 1024, "height": 768}, ENLARGED[0]], ids=["100", "200"])
@pytest.mark.parametrize(
    ("texts", "options"),
    [
        ("village", {"mystery": True, "rounds": "fine-tuning"}),
        ([ARABIC, OWL], {"mono": True, "context": 2}),
    ],
    ids=["mystery", "arabic"],
)
def test_axe_passes_the_board_in_every_state(page, board, texts, options, size):
    tokens = board(texts, **options)["texts"][0]["tokens"]
    page.set_viewport_size(size)
    assert violations(page) == []
    for words in (" ".join(tokens[:14]), "zebra"):
        say(page, words)
        assert violations(page) == [], words
    controls = "#choices :first-child, #undo, #show-chart, #show-list, #pick, #no-hands, #again"
    for control in [*controls.split(", "), "#reveal", "#show-answer", "#clear"]:
        page.locator(control).first.click()
        assert violations(page) == [], control


@pytest.mark.slow
@needs_axe
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("text", [HEN, ARABIC], ids=["english", "arabic"])
def test_axe_passes_the_screen_sheet_in_every_state(page, screen_sheet, text, scheme):
    page.emulate_media(color_scheme=scheme)
    screen_sheet(text)
    assert violations(page) == []
    for word in (page.locator("tbody th").last.inner_text(), "zebra"):
        page.fill("#called", word)
        page.keyboard.press("Enter")
        assert page.inner_text("#answer") and violations(page) == []


@pytest.mark.slow
@needs_axe
def test_axe_can_fail(page, board):
    board(HEN)
    page.evaluate("document.querySelector('label[for=word]').remove()")
    assert "label" in dict(violations(page))


def test_a_game_needs_only_the_keyboard(page, board):
    board([HEN, OWL])
    page.keyboard.type("the hen sat\n")
    for button, key in (("show-chart", "Space"), ("show-list", "Enter"), ("pick", "Space")):
        press(page, button, key)
        assert focused(page) == button
    assert page.is_visible("#chart") and page.inner_text("#picked").startswith("Sheet")
    press(page, "undo")
    page.keyboard.type("ran\n")
    assert (sentence(page), focused(page)) == ("the hen ran", "word")
    press(page, "no-hands")
    page.keyboard.press("Enter")
    assert sentence(page) == "the hen ran ."
    press(page, "reveal")
    page.keyboard.press("Escape")
    expect(page.locator("#word")).to_be_focused()
    assert page.is_hidden("#answer")
    press(page, "reveal")
    press(page, "show-answer")
    assert page.is_visible("#answer")


def test_the_temperature_takes_arrows_and_leaves_letters_to_the_word(page, board):
    board(HEN)
    press(page, "temperature", "ArrowUp")
    page.keyboard.press("ArrowUp")
    assert (page.input_value("#temperature"), focused(page)) == ("0", "temperature")
    page.keyboard.type("hen\n")
    assert (page.input_value("#temperature"), sentence(page)) == ("0", "hen")


def test_the_board_says_what_has_changed_and_no_more(page, board):
    board([typed("the hen sat ! the hen ran ?", "Hen.txt"), OWL], mystery=True)
    say(page, "the hen")
    words, call = news(page)
    assert (words, call) == ("the hen", f"Hands up if you have hen, {page.inner_text('.cue')}")
    say(page, "sat !")
    assert news(page)[0] == "sat exclamation mark" and "word for word" in news(page)[2]
    assert page.locator("#call").get_by_role("img", name="exclamation mark").count() == 1
    page.evaluate("document.querySelector('#news').replaceChildren()")
    press(page, "show-chart")
    press(page, "pick")
    assert news(page) == []
    press(page, "undo")
    assert news(page)[0] == "the hen sat"
    press(page, "reveal")
    assert "Owl" not in "".join(news(page))
    press(page, "show-answer")
    assert news(page) == ["A: Hen. B: Owl."]
    press(page, "clear")
    assert news(page)[0] == "Our sentence will grow here."


@pytest.mark.parametrize("size", ENLARGED, ids=["200", "400"])
def test_enlarged_pages_scroll_one_way_and_nothing_is_covered(page, board, screen_sheet, size):
    tokens = board("village", mystery=True, context=2)["texts"][0]["tokens"]
    page.set_viewport_size(size)
    say(page, " ".join(tokens[:12]))
    for control in ("#again", "#show-chart", "#show-list", "#reveal", "#show-answer", "#pick"):
        page.click(control)
        assert not overflows(page), control
    parts = ("header", "#runs", "#answer", "#stage", "footer")
    boxes = [page.locator(part).bounding_box() for part in parts]
    for above, below in pairwise(boxes):
        assert above["y"] + above["height"] <= below["y"] + 1
    screen_sheet("village", context=3)
    assert not overflows(page)
