"""A word has one colour everywhere."""

import json
from collections import Counter

import pytest
from paper import read_pages, record_of
from texts import invented, invented_story

import sheets
from sheets.model.colours import colours_of

LONG = invented_story(9000)


def hexes(record):
    return {word: record["palette"][name] for word, name in record["colours"].items()}


def boxed_in(pack):
    pages = read_pages(pack.files[0].data, first=3)
    return {word.text: word.colour for page in pages for word in page.printed if word.box}


@pytest.fixture(scope="module")
def hall():
    return hexes(record_of(sheets.build("make", LONG, people=130, only="board")))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("make", {"people": 2, "seed": 5, "only": "sheets"}),
        ("make", {"people": 9, "paper": "a5", "context": 2, "only": "sheets"}),
        ("cutouts", {}),
        ("ledger", {}),
        ("workshop", {"tables": 2}),
        ("booklet", {}),
        ("grid", {}),
    ],
)
def test_colours_depend_on_the_text_alone(hall, command, options):
    printed = boxed_in(sheets.build(command, LONG, **options))
    assert len(printed) > 5 and printed == {word: hall[word] for word in printed}


@pytest.mark.parametrize("command", ["make", "cutouts"])
def test_a_deal_keeps_the_colours_that_it_stores(command):
    record = record_of(sheets.build("make", "big-dog", only="board"))
    record["colours"] = dict.fromkeys(record["colours"], "pink")
    pack = sheets.build(command, sheets.Upload("deal.json", json.dumps(record).encode()))
    assert set(boxed_in(pack).values()) == {record["palette"]["pink"]}


@pytest.mark.parametrize("dealt", [1000, 3000, 7000, 20_000])
def test_colours_are_even_however_much_of_a_long_text_is_dealt(dealt):
    text = invented(20_000)
    colours = colours_of(text[:dealt], [text])
    assert max(Counter(colours[word] for word in text[:dealt]).values()) <= 1.15 * dealt / 8
