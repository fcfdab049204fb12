"""The printed sheets, read back and compared with the deal."""

import re
import unicodedata
from bisect import bisect
from itertools import combinations, groupby, pairwise
from random import Random

import pytest
from paper import (
    MARK_NAMES,
    MM,
    as_pairs,
    assert_within_margins,
    ink_bounds,
    read_pages,
    record_of,
    text_of,
)
from texts import invented_story, typed
from trees import having, laid_out

import sheets
from sheets.page.boxes import Box, Role
from sheets.page.layout.columns import Columns
from sheets.page.paper import Frame
from sheets.script.marks import MARKS

LONG = invented_story(3000)
WORDY = invented_story(1500, longest_word=24)


def make(text, **options):
    pack = sheets.build("make", text, **{"only": "sheets"} | options)
    return pack, record_of(pack), read_pages(pack["sheets.pdf"].data)


def words_on(page):
    rule = min(line["top"] for line in page.lines if line["width"] > 100)
    return [each for each in page.printed if each.baseline > rule]


def sheet_number(page):
    return int(re.search(r"Sheet (\d+)", page.text)[1])


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("goat-post", {"people": 7}),
        (LONG, {"people": 3, "paper": "letter", "mono": True}),
        (LONG, {"people": 3, "paper": "a5"}),
        (LONG, {"people": 2, "paper": "a3", "context": 2}),
        (WORDY, {"people": 3}),
        (WORDY, {"people": 4, "paper": "a5", "context": 3}),
        (typed("Η γάτα τρώει. Кошка спит; Ấy là mèo!"), {"people": 2}),
    ],
)
def test_each_page_prints_its_sheet_of_the_deal(text, options):
    _, record, pages = make(text, **options)
    assert len(pages) == options["people"]
    for number, (page, sheet) in enumerate(zip(pages, record["sheets"], strict=True), 1):
        words = words_on(page)
        assert as_pairs(words) == sheet
        assert len(sheet) <= 72
        assert sheet_number(page) == number
        assert "hand" in page.text.lower()
        assert_within_margins(page)
        for word in words:
            colour = record["palette"][record["colours"][word.text]]
            assert word.colour == ("#000000" if options.get("mono") else colour)
            assert word.size >= 13.99
        assert sum(shape["fill"] and not shape["stroke"] for shape in page.shapes) == len(words)
        for a, b in pairwise(word for word in words if word.text not in MARKS):
            assert b.baseline > a.baseline + a.size or b.left > a.right  # down, then across
        type_size = min(word.size for word in words)
        for a, b in combinations(words, 2):
            if abs(a.baseline - b.baseline) < 1.1 * type_size:
                assert a.right < b.left or b.right < a.left


def test_sheets_that_overflow_their_estimate_are_dealt_again(monkeypatch):
    monkeypatch.setattr(Columns, "capacity", lambda self, sample, most: most)
    _, record, pages = make(WORDY, people=2, paper="a5", only="sheets,sorted")
    assert [as_pairs(words_on(page)) for page in pages] == record["sheets"]


@pytest.mark.parametrize(
    ("text", "options", "columns"),
    [
        (LONG, {}, 3),
        (invented_story(900, longest_word=6), {"two_up": True}, 2),
        (LONG, {"context": 2}, 2),
        (LONG, {"context": 3}, 1),
        (invented_story(3000, longest_word=11), {"whole": True}, 2),
        ("goat-post", {"people": 30}, 2),
    ],
)
def test_every_sheet_of_a_set_has_the_same_columns_with_no_holes(text, options, columns):
    documents = laid_out("make", text, **{"people": 12, "only": "sheets,sorted"} | options)[1]
    pages = [page for laid in documents.values() for page in laid.pages]
    lefts, pitches = set(), set()
    for body in (body for page in pages for body in having(Role.LIST, page)):
        pairs = [node for node in body.children if node.role is Role.PAIR]
        in_columns = [list(c) for _, c in groupby(pairs, key=lambda pair: round(pair.frame.left))]
        assert len(in_columns) == columns
        lefts.add(tuple(round(c[0].frame.left - body.frame.left) for c in in_columns))
        rows = [[row.frame.middle for pair in c for row in lettering_of(pair)] for c in in_columns]
        pitches |= {round(a - b, 1) for column in rows for a, b in pairwise(column)}
        assert max(map(len, rows)) - min(map(len, rows)) <= 2
        assert len({round(column[0]) for column in rows}) == 1
    assert len(lefts) == len(pitches) == 1


def lettering_of(pair):
    return pair.children if isinstance(pair, Box) else [pair]


@pytest.mark.parametrize("seed", range(40))
def test_pairs_of_any_widths_stay_in_their_columns_in_any_order(seed):
    rng, frame = Random(seed), Frame(0, 0, 520, 670)
    words = rng.randint(2, 4)
    pairs = [
        tuple(rng.triangular(1, 11, 2) for _ in range(words)) for _ in range(rng.randint(9, 22))
    ]
    columns = Columns(frame, 1.62)
    form = columns.format_for([pairs], 4)
    for _ in range(20):
        rng.shuffle(pairs)
        runs = [run for pair in columns.lay_out(pairs, form) for run in pair]
        places = [
            (bisect(columns.dividers(form.columns), x), round(y + 0.3 * size))
            for *_, x, y, _, size in runs
        ]
        assert len(set(places)) == len(places)
        for (column, y), (*_, x, _, width, _) in zip(places, runs, strict=True):
            assert x + width < [*columns.dividers(form.columns), 520.1][column] and 0 < y < 670


@pytest.mark.parametrize("mono", [False, True])
def test_a_mark_beside_a_shape_has_its_name(mono):
    words = words_on(make(typed("Hens: yes, one; two… go. Run! Why?"), people=1, mono=mono)[2][0])
    named = {(word.text, word.name) for word in words if word.name}
    assert named == {(mark, MARK_NAMES[mark]) for mark in ":,;…."}
    assert all(word.name for word in words if word.text in ":,;….")


def test_few_pairs_grow_to_fill_the_page():
    page = make("big-dog", people=12)[2][0]
    words = words_on(page)
    assert min(word.size for word in words) >= 40
    assert words[-1].baseline - words[0].baseline > 0.55 * page.height


def test_only_a_word_too_long_for_the_page_shrinks():
    giant = "w" * 90
    page = make(typed(f"the {giant} sat on the mat."), people=1)[2][0]
    assert {word.text for word in words_on(page) if word.size < 13.99} == {giant}
    assert_within_margins(page)


def test_an_a4_page_survives_letter_paper():
    page = make(LONG, people=1)[2][0]
    _, top, _, bottom = ink_bounds(page)
    assert min(top, page.height - bottom) >= (page.height - 792) / 2 + 10 * MM


def test_two_up_cuts_into_a_stack_in_sequence():
    _, record, pages = make(LONG, people=5, two_up=True)
    middle = pages[0].width / 2
    lefts = [page.between(0, middle - 1) for page in pages]
    rights = [page.between(middle + 1, page.width) for page in pages[:2]]
    assert len(pages) == 3
    assert [sheet_number(half) for half in lefts + rights] == [1, 2, 3, 4, 5]
    assert [as_pairs(words_on(half)) for half in lefts + rights] == record["sheets"]
    assert all(word.size >= 13.99 for half in lefts for word in words_on(half))
    assert all(ink_bounds(half)[2] <= middle - 10 * MM for half in lefts)
    assert all(ink_bounds(half)[0] >= middle + 10 * MM for half in rights)


def test_sorted_sheets_hold_the_same_pairs_in_dictionary_order():
    def plain(word):
        return unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore")

    story = typed("Zoe été " + " ".join(f"the {n}x" for n in "mzqaebkc") + " eta étz Bob apple")
    pack, record, _ = make(story, people=1, only="sheets,sorted")
    pairs = as_pairs(words_on(read_pages(pack["sorted.pdf"].data)[0]))
    assert sorted(pairs) == sorted(record["sheets"][0])
    assert [pair[0] for pair in pairs] == sorted((pair[0] for pair in pairs), key=plain)
    followers = [after for boxed, after in pairs if boxed == "the"]
    assert followers != sorted(followers)


def test_a_long_text_fills_the_sheets_and_says_what_was_left():
    pack, record, _ = make(LONG, people=4, per_sheet=50, only="sheets,guide")
    used = record["texts"][0]["tokens"]
    assert used[-1] in ".!?" and 170 <= len(used) <= 201
    for said in (dict(pack.summary)["Used"], text_of(pack["teacher/guide.pdf"].data)):
        assert f"{len(used)} of 3,000" in said and "60 people" in said


def test_whole_uses_labelled_extra_pages():
    _, record, pages = make("goat-post", people=3, whole=True)
    assert record["texts"][0]["tokens"] == list(sheets.read("goat-post")[0].tokens)
    assert [sheet_number(page) for page in pages] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert "page 2 of 3" in pages[4].text
    assert [p for page in pages[3:6] for p in as_pairs(words_on(page))] == record["sheets"][1]


def test_copies_are_identical_stacks():
    _, record, pages = make(typed("the hen sat on the mat."), people=8, copies=2)
    assert [as_pairs(words_on(page)) for page in pages] == 2 * record["sheets"]
    assert "stack 2" in pages[4].text


def test_the_seed_changes_the_deal_but_not_the_passage_or_colours():
    one, two = (record_of(sheets.build("make", LONG, seed=s, only="sheets")) for s in (1, 2))
    assert one["sheets"] != two["sheets"]
    assert (one["texts"], one["colours"]) == (two["texts"], two["colours"])
