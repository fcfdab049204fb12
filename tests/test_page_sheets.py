"""One pupil's own sheet, asked for on the page."""

import json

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


def add_a_deal(tab, **options):
    deal = sheets.build("make", "big-dog", only="board", **options)["teacher/deal.json"].data
    tab.set_input_files("#files", {**DEAL, "buffer": deal})
    return json.loads(deal)


def record_from(tab):
    ready(tab)
    return json.loads(downloaded(tab, "Download deal.json")[1])


def test_beside_a_deal_the_form_shows_its_settings_and_each_can_be_changed_back(tab):
    tab.fill("#people", "12")
    dealt = add_a_deal(tab, people=24, paper="letter", lang="es", mono=True)
    expect(tab.locator("#people")).to_have_value("24", timeout=20_000)
    expect(tab.locator("[name=paper][value=letter]")).to_be_checked()
    assert record_from(tab) == dealt
    tab.check("[name=paper][value=a4]")
    tab.uncheck("[name=mono]")
    tab.check("[name=printed-lang][value=en]")
    tab.reload()
    expect(tab.locator("#people")).to_have_value("24", timeout=20_000)
    record = record_from(tab)
    assert [record[key] for key in ("paper", "lang", "mono")] == ["a4", "en", False]
    assert record["sheets"] == dealt["sheets"]
    tab.check("[name=from][value=story]")
    expect(tab.locator("#people")).to_have_value("12")


def test_neither_another_materials_tick_nor_the_pages_language_overrules_a_reprint(tab, address):
    tab.check("[name=mono]")
    tab.goto(f"{address}?lang=fr")
    choose(tab, "reprint")
    dealt = add_a_deal(tab, people=9)
    tab.fill("#sheet", "7")
    expect(tab.locator("#summary")).to_contain_text("7", timeout=20_000)
    expect(tab.locator("[name=mono]")).not_to_be_checked()
    with tab.expect_download() as download:
        tab.click("[data-download=print]")
    deal = sheets.Upload("deal.json", json.dumps(dealt).encode())
    assert (
        download.value.path().read_bytes() == sheets.build("reprint", deal, sheet=7).files[0].data
    )


def test_a_lists_faults_are_listed_and_a_mystery_rows_file_is_not_named(tab):
    def add(name, text):
        tab.set_input_files("#files", {"name": name, "mimeType": "text/plain", "buffer": text})

    choose(tab, "batch")
    add("a.csv", b"Class,Pupils\nA,x\nB,y")
    expect(tab.locator("#text-error li")).to_have_count(2, timeout=20_000)
    add("a.csv", b"Class,Pupils,Text,Mystery\nA,2,Emma,yes")
    add("Emma.txt", b"the hen sat. the fox sat. the hen ran.")
    expect(tab.locator("#summary")).to_contain_text("a mystery text", timeout=20_000)
    expect(tab.locator("#file-list")).not_to_contain_text("Emma")
