"""Rooms with empty seats and too many hands, played by the rules and lists that are printed."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from counting import dealt, followers_in, hands, holders
from paper import read_words, record_of
from playing import finishes, hands_up
from texts import invented_story
from trees import having, laid_out, lettering, text_of

import sheets
from sheets.page.boxes import Role

ROOMS = {
    "class": (invented_story(500), {"people": 20}),
    "longer": (invented_story(400), {"people": 20, "context": 3}),
    "hall": (invented_story(6000), {"people": 150}),
    "stacks": (invented_story(400), {"people": 90, "copies": 3, "context": 2}),
}


@cache
def room(name):
    text, options = ROOMS[name]
    pack, documents = laid_out("make", text, only="guide", text_lang="en", **options)
    pages, record = documents["teacher/guide.pdf"].pages, record_of(pack)
    return SimpleNamespace(
        record=record,
        model=followers_in(dealt(record)),
        first_page=" ".join(map(text_of, lettering(pages[0]))),
        few=[
            list(map(text_of, lettering(row))) for row in having(Role.TABLE, pages[0])[-1].children
        ],
        index=listed(pages, "Word index"),
        picks=listed(pages, "Pick list"),
    )


def listed(pages, title):
    """What each row says, by the words that begin it."""
    found = {}
    for page in (page for page in pages if text_of(lettering(page)[0]).startswith(title)):
        for _, *rows in (table.children for table in having(Role.TABLE, page)):
            for called, *rest in map(lettering, rows):
                found[tuple(called.words)] = " ".join(map(text_of, rest)).split()
    return found


def share_finished(name, present, **rule):
    stack, rng = room(name).record["sheets"], Random(0)
    rooms = [hands_up(rng.sample(stack, round(present * len(stack)))) for _ in range(10)]
    return sum(finishes(each, rng, **rule) for each in rooms for _ in range(30)) / 300


@pytest.mark.parametrize("name", ["class", "longer"])
def test_a_teacher_who_plays_the_empty_seats_never_stalls(name):
    assert "laid out on chairs" in room(name).first_page
    assert "play the empty seat" in room(name).first_page
    assert share_finished(name, 0.5) < 0.5
    assert share_finished(name, 0.5, index=room(name).index) == 1


def test_a_hall_on_chairs_finishes_by_rubbing_out_or_by_its_index():
    assert "rub out the last word" in room("hall").first_page
    assert share_finished("hall", 0.73) < 0.7
    assert share_finished("hall", 0.73, rub_outs=5) > 0.93
    assert share_finished("hall", 0.73, index=room("hall").index) > 0.98


@pytest.mark.parametrize("name", ROOMS)
def test_the_index_has_a_real_next_word_for_every_call_that_can_go_quiet(name):
    record, model, index = room(name).record, room(name).model, room(name).index
    rare = {called for called, counts in model.items() if counts.total() <= 4}
    assert index.keys() == (rare if name == "hall" else model.keys())
    assert all(a < b for a, b in pairwise(x for x in index if "".join(x).isalpha()))
    for called, (word, *figures) in index.items():
        assert word in model[called]
        if name in ("class", "longer"):
            assert [*called, word] in record["sheets"][int(figures[0]) - 1]
            assert int(figures[1]) == hands(record, called)


def test_the_index_is_on_the_paper_in_its_words_colours():
    pack = sheets.build("make", "frog-jump", people=9, only="guide")
    record, (page,) = record_of(pack), read_words(pack["teacher/guide.pdf"].data, 2)
    body = page.part(top=page.find("you call").baseline + 3, bottom=page.height - 80)
    rows = [
        row for a, b in pairwise([0, *page.verticals(), 600]) for row in body.between(a, b).rows
    ]
    assert {row[0].text for row in rows} == record["colours"].keys()
    for called, word, sheet, _ in rows:
        assert [called.text, word.text] in record["sheets"][int(sheet.text) - 1]
        assert called.colour == record["palette"][record["colours"][called.text]]


@pytest.mark.parametrize("name", ["hall", "stacks"])
def test_a_hall_never_has_to_count_past_six(name):
    record, model, picks = room(name).record, room(name).model, room(name).picks
    assert picks.keys() == {c for c in model if len(model[c]) > 1 and hands(record, c) > 6}
    for called, numbers in picks.items():
        held = holders(record, called)
        first = list(map(int, numbers[: len(held)]))
        assert len(numbers) >= 4 and set(map(int, numbers)) <= set(held)
        assert len(set(first)) == len(first)
    assert [row[0] for row in room(name).few] == [f"{n} hands" for n in range(2, 7)]
    for top, (_, *numbers) in enumerate(room(name).few, 2):
        assert len(numbers) >= 30 and set(map(int, numbers)) <= set(range(1, top + 1))


def test_the_pick_list_favours_no_sheet():
    record, places = room("hall").record, []
    for called, numbers in room("hall").picks.items():
        held = holders(record, called)
        places += [(held.index(int(number)) + 0.5) / len(held) for number in numbers[:3]]
    quarters = Counter(int(4 * place) for place in places)
    assert len(places) > 200 and all(0.17 < quarters[n] / len(places) < 0.33 for n in range(4))


def test_the_numbers_last_an_hour_with_a_quarter_of_the_chairs_empty():
    hall, rng = room("hall"), Random(0)
    present = set(rng.sample(range(1, 151), 112))
    left = {called: list(map(int, numbers)) for called, numbers in hall.picks.items()}
    called, ran_out = (".",), 0
    for _ in range(180):
        if called in left:
            while left[called] and left[called][0] not in present:
                left[called].pop(0)
            ran_out += not left[called]
            del left[called][:1]
        called = (rng.choice(list(hall.model[called].elements())),)
    assert ran_out <= 2


@pytest.mark.parametrize(
    "options", [{}, {"two_up": True, "mono": True, "copies": 2, "paper": "a3"}]
)
def test_the_copy_shops_slip_lists_exactly_what_there_is_to_print(options):
    pack = sheets.build("make", "village", people=70, mystery=True, **options)
    (slip,) = read_words(pack["teacher/print-slip.pdf"].data)
    lines = re.findall(r"(\S+\.pdf) (\d+) (\d+) (A\d) (one, cut in half|one) (\d+)", slip.prose)
    paper, cut = options.get("paper", "a4").upper(), "one, cut in half" if options else "one"
    pages, guide = "35" if options else "70", str(pack["teacher/guide.pdf"].pages)
    assert lines == [
        ("sheets.pdf", pages, "1", paper, cut, pages),
        ("teacher/guide.pdf", guide, "1", "A4", "one", guide),
        ("sorted.pdf", pages, "1", paper, cut, pages),
        ("grid.pdf", "1", "70", "A4", "one", "70"),
    ]
    slip.says(
        f"In all {int(pages) + int(guide)} {'In black and white' if options else 'In colour'}"
    )
    guide = pack["teacher/guide.pdf"]
    briefing = guide.role.briefing
    printed = " ".join(page.prose for page in read_words(guide.data, *range(briefing)))
    assert "Running it in a hall" in printed and "Pick list" in printed
    assert not any(text["title"] in printed + slip.prose for text in record_of(pack)["texts"])
    assert "Talk about it" not in printed
