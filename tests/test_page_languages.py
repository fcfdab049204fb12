"""The page in the teacher's own language."""

import re

import pytest
from playwright.sync_api import expect
from test_page import BOOKS, STORY, add, paste, ready

from sheets.text.sources import groups
from sheets.web.app import create_app
from sheets.wording.language import language_codes


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


@pytest.mark.parametrize(
    ("asked", "accepted", "lang"),
    [
        ("", "sv, de-AT;q=0.8, en;q=0.5", "de"),
        ("", "en-GB, fr;q=0.9", "en"),
        ("", "sv", "en"),
        ("", "", "en"),
        ("?lang=ar", "de", "ar"),
        ("?lang=../x", "pt-BR", "pt"),
    ],
)
def test_it_starts_in_the_links_language_or_else_the_browsers(client, asked, accepted, lang):
    page = client.get(f"/{asked}", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{lang}" dir="{"rtl" if lang == "ar" else "ltr"}">' in page


@pytest.mark.parametrize("lang", language_codes()[1:])
def test_it_starts_on_a_story_in_its_language_and_lists_those_first(client, lang):
    page, own = client.get(f"/?lang={lang}").text, [path.stem for path in groups()[lang]]
    assert re.findall(r'<option value="(.+?)"', page)[: len(own) + 1] == [*own, lang]
    assert re.findall(r'<option value="(.+?)"[^>]*selected', page) == own[:1]
    assert client.post("/preview", data={"story": own[0], "lang": lang}).json["picture"]


def test_the_pictures_are_in_it_too(client):
    assert "pictures/es/toy.png" in client.get("/?lang=es").text
    assert client.get("/pictures/es/toy.png").data != client.get("/pictures/en/toy.png").data


def test_the_switch_keeps_her_work_and_a_link_carries_the_language(page, address, browser):
    page.goto(address)
    add(page, BOOKS[:1])
    paste(page)
    page.fill("#people", "500")
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#people-error")).to_contain_text("500 personas", timeout=30_000)
    expect(page.locator("[name=pasted]")).to_have_value(STORY)
    page.check("[name=from][value=files]")
    expect(page.locator("#file-list")).to_contain_text("quangle.txt")
    page.click("#share")
    with browser.new_context(locale="de") as elsewhere:
        colleague = elsewhere.new_page()
        colleague.goto(page.input_value("#link"))
        expect(colleague.locator("html")).to_have_attribute("lang", "es")
        expect(colleague.locator("#people")).to_have_value("500")


def test_a_story_that_she_has_worked_on_stays_through_the_switch(page, address):
    page.goto(address)
    ready(page)
    page.get_by_text("More options").click()
    page.fill("#title", "Mine")
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#summary")).to_contain_text("Mine", timeout=30_000)
    expect(page.locator("[name=story]")).to_have_value("goat-post")


def test_the_switch_asks_before_it_loses_a_text_too_large_to_keep(browser, address):
    with browser.new_context() as context:
        page, asked = context.new_page(), []
        page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
        page.route("**/preview*", lambda route: route.abort())
        page.goto(address)
        add(page, {**BOOKS[0], "buffer": b"a b " * 1_500_000})
        page.get_by_role("link", name="Deutsch").click()
        assert "cannot keep your text" in asked[0] and page.url == address
