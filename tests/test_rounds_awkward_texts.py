"""The feedback, tools, alike, echo and pieces rounds on small paper, secrets and tiny texts."""

import re

import pytest
from played_rounds import CANNOT, NAMES, play, played, said, tables
from texts import typed
from trees import faults_of

import sheets
from sheets.materials.lesson.round_list import ROUNDS


@pytest.mark.parametrize("lesson", ["few", "copies", "three boxes"])
def test_each_round_fits_its_page(lesson):
    for name in ("teacher/rounds.pdf", "rounds.pdf"):
        document, pages = played(lesson).pdfs[name]
        assert not [fault for page in pages for fault in faults_of(page, document.paper.frame)]


@pytest.mark.parametrize(
    ("text", "cannot"),
    [
        ("one two three four five six.", {"feedback", "alike", "echo", "pieces"}),
        ("go go go go go go", {"feedback", "tools", "alike", "echo"}),
        ("a b", set(NAMES)),
    ],
)
def test_a_text_that_cannot_show_a_round_gets_no_example(text, cannot):
    game = play(typed(text), people=2)
    assert {name for name, page in game.pages.items() if CANNOT in said(page)} == cannot
    assert ("rounds.pdf" in game.pdfs) == ("tools" not in cannot)
    for name in cannot:
        assert not tables(game.pages[name]) and str(ROUNDS[name].story) in said(game.pages[name])


@pytest.mark.parametrize("people", [4, 30])
def test_each_suggested_story_shows_its_round(people):
    for story in {str(ROUNDS[name].story) for name in NAMES}:
        game = play(
            story, [name for name in NAMES if str(ROUNDS[name].story) == story], people=people
        )
        assert not any(CANNOT in said(page) for page in game.pages.values())


@pytest.mark.parametrize("seed", range(2))
def test_a_mysterys_titles_stay_off_both_files_even_when_they_are_its_commonest_words(seed):
    texts = []
    for story, title in (("goat-post", "Quangle"), ("bath-pirates", "Zibble")):
        text = " ".join(sheets.read(story)[0].tokens)
        text = re.sub(r"\b(the|goat|captain|not)\b", title, text)
        texts.append(typed(f"{title}\nby Ann Xylo\n\n{text}", f"{title}.txt"))
    game = play(texts, people=20, mystery=True, seed=seed)
    assert not any(CANNOT in said(page) for page in game.pages.values())
    pages = [*game.pages.values(), *game.pdfs["rounds.pdf"].pages]
    letters = re.sub(r"\W", "", " ".join(map(said, pages)).lower())
    assert not re.findall("quangle|zibble|xylo", letters)
