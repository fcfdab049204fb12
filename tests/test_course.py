"""A course: its lessons, its plan and its printing list."""

import io
import json
import re
import sys
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from texts import typed
from trees import laid_out, lettering, text_of

import sheets
from sheets.web import work
from sheets.web.form import Order

POOR = "the hen sat. the fox sat. the hen ran."
TOPICS = ["be-the-model", "training", "making-things-up", "whose-words", "chatbot", "weights"]


def folders(paths):
    return list(dict.fromkeys(path.split("/")[0] for path in paths if path[0].isdigit()))


def words_on(*pages):
    return " ".join(text_of(leaf) for page in pages for leaf in lettering(page))


def printing_list(documents):
    """Each file's pages, copies, sides and sheets of paper, and the total."""
    said = words_on(documents["teacher/course.pdf"].pages[-1]).replace(",", "")
    rows = re.findall(r"(\S+\.pdf) (\d+) (\d+) (?:A\d|Letter) (\D+) (\d+)", said)
    listed = {path: (int(a), int(b), sides, int(c)) for path, a, b, sides, c in rows}
    return listed, int(re.search(r"In all (\d+)", said)[1])


@cache
def course(text, **options):
    return laid_out("course", text, **options)


@pytest.mark.parametrize(
    ("lessons", "kept"), [(1, [0]), (2, [0, 4]), (4, [0, 2, 3, 4]), (6, range(6))]
)
def test_a_shorter_course_keeps_the_main_ideas_in_order(lessons, kept):
    pack, documents = course("fair-day", people=9, lessons=lessons)
    expected = [f"{number}-{TOPICS[place]}" for number, place in enumerate(kept, 1)]
    assert folders(file.path for file in pack.files) == expected
    plan = words_on(*documents["teacher/course.pdf"].pages)
    assert re.findall(r"In the folder (\S+)", plan) == expected


def test_a_lessons_minutes_are_its_steps_and_ten():
    overview, *details, _ = course("fair-day", people=9, lessons=6)[1]["teacher/course.pdf"].pages
    lessons = words_on(*details).split("In the folder")[1:]
    added = [10 + sum(map(int, re.findall(r"(\d+) minutes", each))) for each in lessons]
    assert list(map(int, re.findall(r"\d\+ (\d+)", words_on(overview)))) == added
    assert len(added) == 6


@pytest.mark.parametrize(
    ("text", "people", "copies"),
    [("big-dog", 90, 9), (typed("the hen sat. the fox sat."), 44, 11)],
)
def test_the_printing_list_serves_everyone_and_adds_up(text, people, copies):
    _, documents = course(text, people=people, copies=copies)
    listed, total = printing_list(documents)
    pages = {path: len(laid.pages) for path, laid in documents.items() if path[0].isdigit()}
    assert {path: row[0] for path, row in listed.items()} == pages
    assert all(paper == count * times for count, times, _, paper in listed.values())
    assert total == sum(row[-1] for row in listed.values())
    paper = {Path(path).name: row[-1] for path, row in listed.items()}
    assert paper["sheets.pdf"] == people and paper["votes.pdf"] == 2 * people
    seats = 4 * paper["workshop.pdf"] // 2  # two pages for a table of four
    assert people <= seats < people + 12


def test_what_a_text_cannot_show_is_left_out_and_named():
    pack, documents = course(typed(POOR), people=3)
    made = folders(file.path for file in pack.files)
    assert len(made) < 6 and [int(name[0]) for name in made] == list(range(1, len(made) + 1))
    assert re.search(r"left out: .*Bias", words_on(documents["teacher/course.pdf"].pages[0]))
    assert not [
        path for path, laid in documents.items() if "cannot show it" in words_on(*laid.pages)
    ]


def test_a_mystery_is_named_only_in_teacher_folders():
    story = " ".join(sheets.read("goat-post")[0].tokens)
    secret = {"title": "Quillon", "author": "Marsk", "mystery": True}
    pack, documents = laid_out("course", typed(story, "zebedee.txt"), people=8, **secret)
    shown = [pack.folder, str(pack.summary), *(file.path for file in pack.files)]
    for path, (document, pages) in documents.items():
        if "/teacher/" not in path:  # the plan goes to the copy shop
            shown += [str(document.title), words_on(*pages)]
    assert not re.findall("quillon|marsk|zebedee", " ".join(shown), re.I)
    assert "Quillon" in words_on(*documents["1-be-the-model/teacher/reveal.pdf"].pages)
    assert "1-be-the-model/teacher/reveal.pdf" not in printing_list(documents)[0]


def test_a_course_from_a_deal_keeps_its_sheets():
    first = sheets.build("make", "big-dog", people=5, seed=3, two_up=True, only="sheets")
    stored = first["teacher/deal.json"].data
    pack, documents = laid_out("course", sheets.Upload("deal.json", stored), lessons=1)
    record = json.loads(pack["1-be-the-model/teacher/deal.json"].data)
    assert record == json.loads(stored) | {"rounds": ["temperature"]}
    assert printing_list(documents)[0]["1-be-the-model/sheets.pdf"] == (3, 1, "one cut in half", 3)


def test_a_shorter_course_leaves_no_folder_of_a_longer_one(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(POOR.encode())))
    assert cli("course", "-", "--people", 3, "--out", "term").status == 0
    (last,) = Path("term").glob("*-weights")
    (last / "notes.txt").write_text("mine")
    assert Path("term/2-training/workshop.pdf").exists()  # which reads the text a second time
    result = cli("course", "goat-post", "--people", 3, "--lessons", 1, "--out", "term")
    assert "the first" in result.out and "--whole" not in result.out
    left = {path.name for path in Path("term").iterdir()}
    assert left == {"teacher", "1-be-the-model", last.name}
    assert [path.name for path in last.iterdir()] == ["notes.txt"]


def test_the_page_tells_its_files_apart_and_prints_the_plan_first():
    asked = {"material": "course", "story": "big-dog", "people": "3", "lessons": "2"}
    order = Order({name: [value] for name, value in asked.items()})
    names = [file["name"] for file in work.preview(order)["files"]]
    assert len(set(names)) == len(names) and "course.pdf" in names
    printed = pypdfium2.PdfDocument(work.download(order, "print").data)
    pages = [page.get_textpage().get_text_range() for page in printed]
    wanted = ["From the room to a chatbot", "What to print", "learn to answer", "Sheet 3"]
    places = [next(at for at, page in enumerate(pages) if words in page) for words in wanted]
    assert places[0] == 0 and places == sorted(places)


def test_every_table_gets_a_kit_in_large_print_too():
    _, documents = course("goat-post", people=48, lessons=5, large=True)
    (row,) = (row for path, row in printing_list(documents)[0].items() if "/workshop.pdf" in path)
    assert 12 <= row[-1] // 4 < 15  # four pages for each of twelve tables
