"""The teacher can see what was left out, and overrule it."""

import json
from collections import Counter
from pathlib import Path

import documents
import pytest
from paper import record_of
from playwright.sync_api import expect
from texts import typed

import sheets
from sheets.text.shapes import words
from sheets.web import work
from sheets.web.form import Order

LINES = [
    "The Lost Moon",
    "by Ida Marsk",
    "",
    "Chapter 1",
    "A stoat lived under the shed.[1] She looked at the moon.",
    "The moon looked at the stoat. The owl looked at them both.",
    "",
    "[1] It was a small shed.",
]
TEXT = "\n".join(LINES)
FIRST = "a stoat lived under the shed . she looked at the moon ."
SECOND = "the moon looked at the stoat . the owl looked at them both ."


def dealt(text=TEXT, **options):
    return " ".join(sheets.read(typed(text), sheets.PassageOptions(**options))[0].tokens).lower()


def test_what_was_left_out_is_listed_with_its_line_and_reason(cli):
    Path("moon.txt").write_text(TEXT)
    assert [
        line.split(maxsplit=2) for line in cli("tokens", "moon.txt", "--left-out").out.splitlines()
    ] == [
        ["moon.txt:", "15", "of 38 words left out"],
        ["1", "title", "The Lost Moon  (the title)"],
        ["2", "credit", "by Ida Marsk  (says who made the text, or for whom)"],
        ["4", "heading", "Chapter 1  (a heading)"],
        ["5", "note", "[1]  (a note, or a mark that calls one)"],
        ["8", "note", "[1] It was a small shed.  (a note, or a mark that calls one)"],
    ]
    assert "6  story      The moon looked" in cli("tokens", "moon.txt", "--lines").out
    secret = ["tokens", "moon.txt", "--left-out", "--mystery"]
    assert "Marsk" not in cli(*secret).out and "Marsk" in cli(*secret, "--reveal").out


@pytest.mark.parametrize("kind", ["txt", "md", "html", "docx", "odt", "rtf", "pdf"])
def test_every_word_is_either_dealt_or_accounted_for(kind):
    (text,) = sheets.read(sheets.Upload(f"a.{kind}", getattr(documents, f"as_{kind}")()))
    printed = Counter(word for line in text.lines for word in words(line.printed))
    parts = Counter(word for line in text.lines for part, _ in line.parts() for word in words(part))
    assert printed == parts and any(line.role.name != "STORY" for line in text.lines)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, f"{FIRST} {SECOND}"),
        ({"keep_lines": "1, 4"}, f"the lost moon chapter 1 {FIRST} {SECOND}"),
        ({"drop_lines": "1:5"}, SECOND),
        ({"first_line": 6}, SECOND),
        ({"last_line": 5}, FIRST),
        (
            {"first_line": 1, "last_line": 8, "drop_lines": "5 - 6"},
            "the lost moon 1 it was a small shed .",
        ),
    ],
)
def test_her_choices_of_line_have_the_last_word(options, expected):
    assert dealt(**options) == expected


def test_keep_all_turns_cleaning_off_but_keeps_a_mystery():
    assert words(dealt(keep_all=True)) == words(TEXT.lower())
    secret = dealt(keep_all=True, mystery=True)
    assert "lost" not in secret and "marsk" not in secret and "shed . 1 she" in secret


def test_keep_all_brings_back_what_a_reader_left_out():
    options = sheets.PassageOptions(keep_all=True)
    assert "Contact" in sheets.read(sheets.Upload("a.html", documents.as_html()), options)[0].tokens
    assert "school" in sheets.read(sheets.Upload("a.pdf", documents.as_pdf()), options)[0].tokens


@pytest.mark.parametrize(
    ("lines", "says"),
    [("9", "8 lines"), ("2:1", "line numbers"), ("6-5", "8 lines"), ("x", "line numbers")],
)
def test_a_line_that_is_not_there_is_refused(lines, says):
    with pytest.raises(sheets.SheetsError, match=f"--keep-lines cannot be.*{says}"):
        dealt(keep_lines=lines)


@pytest.mark.parametrize("options", [{"per_sheet": "8"}, {"start": "she looked", "end": "the owl"}])
def test_the_marked_passage_is_the_one_that_was_dealt(options):
    options = {"people": "2", **options}
    (text,) = work.texts(Order({"pasted": [TEXT], **{name: [v] for name, v in options.items()}}))
    marked = [part for line in text["lines"] for part, kind in line["parts"] if kind == "dealt"]
    tokens = record_of(sheets.build("make", typed(TEXT), **options))["texts"][0]["tokens"]
    assert words(" ".join(marked).lower()) == words(" ".join(tokens).lower())
    assert ["".join(part for part, _ in line["parts"]) for line in text["lines"]] == list(
        filter(None, LINES)
    )
    assert len(tokens) < len(dealt().split())


def test_two_words_that_differ_by_a_capital_stay_two_through_a_deal():
    story = typed("The fox met Mr. Fox. Fox ran. A fox and a fox ran.")
    pack = sheets.build("make", story, people=2, only="board")
    record = record_of(pack)
    assert record["colours"]["fox"] != record["colours"]["Fox"]
    stored = sheets.Upload("deal.json", json.dumps(record).encode())
    assert list(sheets.read(stored)[0].tokens) == record["texts"][0]["tokens"]
    assert sheets.trace("the FOX met mr. fox", stored).words[1:] == ("fox", "met", "Mr.", "Fox")


def test_the_board_takes_the_one_of_them_that_can_come_next(page, tmp_path):
    pack = sheets.build("make", typed("The fox met Mr. Fox today."), people=2, only="board")
    page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
    page.fill("#word", "the FOX met mr. fox")
    page.press("#word", "Enter")
    expect(page.locator(".step")).to_have_text(["The", "fox", "met", "Mr.", "Fox"])


def test_one_click_on_the_page_keeps_drops_starts_or_ends(page, address):
    page.goto(address)
    page.check("[name=from][value=pasted]")
    page.fill("[name=pasted]", TEXT)
    page.fill("#people", "2")
    page.click("#check summary")
    struck, summary = page.locator("#lines del"), page.locator("#summary")
    expect(struck).to_have_text([*LINES[:2], LINES[3], "[1]", LINES[7]])
    page.get_by_label("Keep: line 4").click()
    expect(summary).to_contain_text('from "Chapter 1 A stoat')
    page.get_by_label("Drop: line 5").click()
    expect(summary).to_contain_text("Chapter 1 the moon")
    page.get_by_label("Start here: line 5").click()
    page.get_by_label("End here: line 5").click()
    expect(summary).to_contain_text('at the moon."')
    page.reload()
    expect(summary).to_contain_text('at the moon."')
    page.click("#check summary")
    page.click("#undo-lines")
    expect(summary).to_contain_text("them both")


def test_a_mysterys_text_stays_hidden_until_she_asks(page, address):
    page.goto(address)
    page.click("#check summary")
    expect(page.locator("#lines")).to_contain_text("The Goat Who")
    page.check("[name=mystery]")
    assert "goat" not in page.inner_text("#lines").lower()
    expect(page.locator("#status")).to_have_text("Preview ready.")
    assert "goat" not in page.inner_text("#lines").lower()
    page.click("#peek")
    expect(page.locator("#lines")).to_contain_text("The Goat Who")
    page.click("#peek")
    expect(page.locator("#lines")).to_contain_text("hidden until")
