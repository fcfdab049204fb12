"""The guide's examples and numbers, checked against deal.json."""

import re
from collections import Counter

import pytest
from paper import assert_within_margins, read_pages, read_words, record_of
from texts import invented_story, typed

import sheets
from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.plan import plan_lesson
from sheets.script.marks import MARKS


def guide_of(text, first=None, **options):
    pack = sheets.build("make", text, **{"only": "guide"} | options)
    return record_of(pack), read_pages(pack["teacher/guide.pdf"].data, first)


def hands(record, boxed):
    holding = sum(any(pair[:-1] == list(boxed) for pair in sheet) for sheet in record["sheets"])
    return holding * record["copies"]


def is_quotation(record, words):
    return any(f" {' '.join(words)} " in f" {' '.join(t['tokens'])} " for t in record["texts"])


@pytest.mark.parametrize("seed", range(12))
def test_the_printed_worked_example_can_be_played(seed):
    context, text = seed % 3 + 1, ["goat-post", "voyages"][seed % 2]
    record, (page,) = guide_of(text, 1, seed=seed, context=context, copies=1 + seed // 9)
    labels = [each.text for each in page.printed]
    table = page.printed[labels.index("They read") + 1 :]
    table = table[: next(i for i, each in enumerate(table) if each.text.startswith("The board"))]
    picks = [i for i, each in enumerate(table) if re.fullmatch(r"sheet \d+", each.text)]
    board = []
    for at in picks:
        sheet = record["sheets"][int(table[at].text.split()[1]) - 1]
        if board:
            assert [word.text for word in table[at - 2 - context : at - 2]] == board[-context:]
            assert int(table[at - 1].text) == hands(record, board[-context:])
        board += [word.text for word in table[at + 1 : at + 2 + (0 if board else context)]]
        assert board[-context - 1 :] in sheet
    assert len(picks) >= 4 and not is_quotation(record, board)


@pytest.mark.parametrize("seed", range(30))
def test_the_examples_come_from_the_deal(seed):
    options = sheets.LessonOptions(seed=seed, people=5 + 3 * seed, context=seed % 3 + 1)
    lesson = plan_lesson(sheets.read("moon-bus"), options)
    examples, size = Examples(lesson), options.context + 1
    assert all(turn.pair in lesson.deal.sheets[turn.sheet - 1] for turn in examples.game.rounds)
    assert " ".join(examples.game.words) not in " ".join(lesson.texts[0].tokens)
    first, second = examples.two_sentences
    assert first != second and first[0] == second[0]
    for words in (first, second, examples.game.words):
        assert all(words[i : i + size] in lesson.pairs.all for i in range(len(words) - size + 1))
    assert not {first[0], examples.game.words[0]} & MARKS


def test_the_chart_counts_the_sheets():
    record, pages = guide_of("goat-post", people=20)
    talk = pages[1].printed
    heading = next(i for i, each in enumerate(talk) if each.text.startswith("The hands for"))
    common, top_word, top_count = (each.text for each in talk[heading + 1 : heading + 4])
    followers = Counter(b for sheet in record["sheets"] for a, b in sheet if a == common)
    assert followers[top_word] == int(top_count) == max(followers.values())
    assert f"raise {hands(record, [common])} hands" in pages[1].text


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("village", {"context": 3, "copies": 3, "mystery": True, "paper": "letter"}),
        (invented_story(9000, longest_word=20), {"people": 1100, "two_up": True, "mono": True}),
        (typed("one two three"), {"people": 1}),
    ],
)
def test_the_guide_keeps_its_shape(text, options):
    pack = sheets.build("make", text, only="guide", **options)
    record, guide = record_of(pack), pack["teacher/guide.pdf"]
    pages = read_words(
        guide.data, *dict.fromkeys([0, guide.role.briefing - 1, guide.role.briefing, -1])
    )
    assert "Picking a hand fairly" in pages[0].prose and "Ben Swift" in pages[0].prose
    assert f"{record['min_people']:,}" in pages[0].prose
    assert "From this room to a chatbot" in pages[-2].prose
    assert not options.get("mono") or "colour" not in pages[0].prose
    for page in pages:
        assert_within_margins(page)


def test_a_title_prints_as_typed():
    title = "<b>Q&A</b> {{ 7*7 }} &amp; {% raw %}"
    assert title in guide_of("big-dog", 1, title=title)[1][0].text
