"""The board's temperature and slips, in a real browser."""

import re
from collections import Counter

import pytest
from paper import MARK_NAMES, record_of, text_of
from playwright.sync_api import expect
from test_board import click, many, say
from texts import typed

import sheets

# After "the", two words tie for the lead, and only a dictionary puts "émus" first.
ZOO = typed("the zebras sat . the émus sat . the zebras ran . the émus sat . the ants sat .")
TUNING = typed("who sat ? the owls sat .", "tuning.txt")


@pytest.fixture
def board(page, tmp_path):
    page.set_viewport_size({"width": 1024, "height": 768})
    page.set_default_timeout(5000)

    def open_board(texts, people, **options):
        pack = sheets.build("make", texts, people=people, only="board", **options)
        page.goto((sheets.save(pack, tmp_path) / "teacher/board.html").as_uri())
        click(page, "#show-chart")
        return pack

    return open_board


def holders(record, called):
    """The sheets that have each next word."""
    found = {}
    for number, sheet in enumerate(record["sheets"], 1):
        for before, after in sheet:
            if before == called:
                found.setdefault(after, set()).add(number)
    return found


def chart(page):
    words = page.locator("#bars bdi").all_inner_texts()
    return dict(zip(words, page.locator("#bars .bar").all_inner_texts(), strict=True))


def picks(page, times):
    said = many(page, times, "#picker button", "#picked")
    return [re.match(r"(\w+) (\d+) (?:has “(.+)”)?", each).groups() for each in said]


def test_the_chart_and_the_pick_follow_the_temperature(page, board):
    having = holders(record_of(board(ZOO, 19)), "the")
    assert {word: len(each) for word, each in having.items()} == {"zebras": 2, "émus": 2, "ants": 1}
    assert not page.locator("#slips").count()
    say(page, "sat . the")
    for setting, shares in (
        ("Cold", (100, 0, 0)),
        ("Cool", (44, 44, 11)),
        ("Warm", (37, 37, 26)),
        ("Hot", (33, 33, 33)),
    ):
        page.select_option("#temperature", label=setting)
        expect(page.locator("#picked")).to_be_empty()
        expected = dict(zip(("émus", "zebras", "ants"), shares, strict=True))
        assert chart(page) == {word: f"{share}%" for word, share in expected.items()}
        picked = picks(page, 8 if setting in ("Cold", "Warm") else 300)
        assert all(int(number) in having[word] for _, number, word in picked)
        if len(picked) > 8:
            counts = Counter(word for *_, word in picked)
            assert all(abs(counts[word] / 3 - share) < 15 for word, share in expected.items())
        elif setting == "Cold":
            assert {word for *_, word in picked} == {"émus"}
            assert set(many(page, 20, "#no-hands", "#word")) == {"émus"}
    page.select_option("#temperature", label="As usual")
    assert chart(page) == {"émus": "2", "zebras": "2", "ants": "1"}


def test_cold_it_writes_the_sentence_on_the_teachers_page(page, board):
    printed = text_of(board(ZOO, 19, rounds="temperature")["teacher/rounds.pdf"].data)
    cold = re.findall(r"\w+|\.", re.search(r"for ever:(.+?)…", printed)[1].lower())
    assert "émus" in cold
    page.select_option("#temperature", label="Cold")
    say(page, " ".join(cold[:2]))
    for word in cold[2:]:
        assert picks(page, 1)[0][2] == MARK_NAMES.get(word, word)
        say(page, word)


def test_slips_go_on_and_off(page, board, tmp_path):
    (tmp_path / TUNING.name).write_bytes(TUNING.data)
    board(ZOO, 19, tune_on=tmp_path / TUNING.name, mystery=True)
    say(page, "sat . the")
    assert "owls" not in chart(page)
    click(page, "#slips")
    # Everyone has the one slip, and a match on it raises both hands.
    assert chart(page) == {"owls": "38", "émus": "2", "zebras": "2", "ants": "1"}
    page.select_option("#temperature", label="Cold")
    assert {(kind, word) for kind, _, word in picks(page, 10)} == {("Slip", "owls")}
    for control in page.locator("header button, header select, #chart, #picked, footer").all():
        box = control.bounding_box()
        assert 0 <= box["x"] <= 1024 - box["width"] and 0 <= box["y"] <= 768.5 - box["height"]

    say(page, "owls")
    click(page, "#reveal", "#show-answer")
    expect(page.locator(".step small").last).to_have_text("slip")
    click(page, "#slips")
    expect(page.locator("#call")).to_contain_text("No sheet carries on")
