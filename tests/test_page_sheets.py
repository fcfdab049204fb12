"""One pupil's own sheet, asked for on the page."""

import pytest
from paper import read_pages
from playwright.sync_api import expect
from test_page import choose, downloaded, ready

import sheets

_DEALT = sheets.build("make", "goat-post", people=9, only="board")["teacher/deal.json"].data
DEAL = {"name": "deal.json", "mimeType": "application/json", "buffer": _DEALT}


@pytest.fixture
def tab(page, address):
    page.goto(address)
    ready(page)
    return page


def test_large_print_joins_the_pdf_and_a_screen_readers_sheet_is_set_apart(tab):
    asked = {"people": 4, "large_for": "2", "screen_for": "3"}
    pack = sheets.build("make", "goat-post", **asked)
    tab.get_by_text("Large print or a screen reader for some pupils").click()
    for name, value in asked.items():
        tab.fill(f"#{name}", str(value))
    tab.reload()
    expect(tab.locator("#screen_for")).to_be_visible()
    expect(tab.locator("#for-screen")).to_contain_text("sheet-3.html", timeout=20_000)
    assert downloaded(tab, "Download sheet-3.html")[1] == pack["sheet-3.html"].data
    pages = read_pages(downloaded(tab, "Download one PDF")[1])
    assert len(pages) == 1 + 4 + pack["large-sheets.pdf"].pages
    expect(tab.locator("#status")).to_contain_text("screen reader is not printed")
    tab.fill("#screen_for", "5")
    expect(tab.locator("#screen_for-error")).to_contain_text("no sheet 5")
    expect(tab.locator("#for-screen")).to_be_hidden()


def test_a_reprint_asks_for_the_deal_and_then_for_a_number(tab):
    choose(tab, "reprint")
    expect(tab.locator("#status")).to_contain_text("deal.json")
    tab.set_input_files("#files", {**DEAL, "name": "story.txt", "buffer": b"a b c."})
    expect(tab.locator("#text-error")).to_contain_text("deal.json")
    tab.set_input_files("#files", DEAL)
    expect(tab.locator("#sheet-error")).to_contain_text("7,12")
    tab.get_by_label("Sheet numbers").fill("7")
    ready(tab)
    deal = sheets.Upload("deal.json", _DEALT)
    expected = sheets.build("reprint", deal, sheet=7).files[0].data
    assert downloaded(tab, "Download one PDF")[1] == expected
    tab.get_by_label("For a screen reader", exact=True).check()
    expect(tab.locator("[data-download=print]")).to_be_hidden()
    expected = sheets.build("reprint", deal, sheet=7, style="screen").files[0].data
    assert downloaded(tab, "Download sheet-7.html")[1] == expected
    choose(tab, "make")
    expect(tab.locator("#summary")).to_contain_text("Who Brought the Post")
