"""Tally grids, with the drawn strokes counted."""

from collections import Counter
from itertools import pairwise

import pytest
from counting import followers_in, pairs_of
from paper import MM, assert_within_margins, read_pages, read_words, record_of
from tallied import grid_on, panel_on

import sheets
from sheets.text.tokens import tokenise


def page_of(pack, path="teacher/grid-key.pdf"):
    (page,) = read_pages(pack[path].data)
    assert_within_margins(page)
    return page


@pytest.mark.parametrize("story", ["goat-post", "robot-snow", "frog-jump"])
@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "a3"])
def test_the_chosen_line_has_a_distribution_and_its_strokes_count_it(story, paper):
    pack = sheets.build("grid", story, paper=paper)
    line = tokenise(dict(pack.summary)["Line"])
    assert " ".join(line) in " ".join(sheets.read(story)[0].tokens)
    grid, pairs = grid_on(page_of(pack)), Counter(pairwise(line))
    assert grid.counts == pairs
    assert grid.rows == [((word,), str(n)) for word, n in Counter(line[:-1]).items()]
    assert grid.smallest_cell >= 10 * MM - 0.2
    assert any(n > 1 and line[:-1].count(first) > n for (first, _), n in pairs.items())


@pytest.mark.parametrize("context", [1, 2])
def test_the_key_and_the_summary_count_the_line_on_the_hand_out(context):
    pack = sheets.build("grid", line="go hen go hen go fox , go hen sit", context=context)
    (sheet,), (key,) = (read_words(file.data) for file in pack.files)
    line = "go hen go hen go fox , go hen sit".split()
    assert panel_on(sheet).words == panel_on(key).words == line
    pairs, blank, answer = pairs_of(line, context), grid_on(sheet), grid_on(key)
    model = followers_in(pairs)
    sheet.says(f"Start with {' '.join(pairs[0])} and make")
    assert answer.counts == Counter(pairs)
    assert answer.rows == [(boxed, str(counts.total())) for boxed, counts in model.items()]
    assert (blank.rows, blank.columns) == ([(boxed, "") for boxed in model], answer.columns)
    size = f"{len(model)} rows by {len(set(line[context:]))} columns"
    assert dict(pack.summary)["Grid"].startswith(size)


def test_a_blank_grid_holds_as_many_words_as_the_summary_says():
    pack = sheets.build("grid", fill="blank", paper="a5")
    grid = grid_on(page_of(pack, "grid.pdf"))
    assert len(grid.rows) == len(grid.columns)
    assert f"up to {len(grid.rows)} different words" in dict(pack.summary)["Grid"]


def test_fives_are_gated():
    grid = grid_on(page_of(sheets.build("grid", line="la " * 13 + "oh")))
    assert (grid.counts, grid.gates) == ({("la", "la"): 12, ("la", "oh"): 1}, 2)


@pytest.mark.parametrize(
    ("fill", "label", "marks"), [("blank", (), 0), ("labels", ("a",), 0), ("tallies", ("a",), 2)]
)
def test_fills(fill, label, marks):
    grid = grid_on(page_of(sheets.build("grid", line="a b a", fill=fill), "grid.pdf"))
    assert (grid.rows[0][0], len(grid.counts)) == (label, marks)


def test_a_blank_grid_needs_no_text():
    assert len(grid_on(page_of(sheets.build("grid", fill="blank"), "grid.pdf")).rows) == 14


def test_the_packs_grid_has_its_colours_and_its_answer_is_in_the_guide():
    pack = sheets.build("make", "village", people=9, only="grid,guide")
    record, page = record_of(pack), page_of(pack, "grid.pdf")
    alone = page_of(sheets.build("grid", "village"), "grid.pdf")
    # On its own, the grid may take its line from beyond the passage that was dealt.
    shared = [word for word in alone.printed if word.text in record["colours"]]
    for printed in (page.printed, shared):
        words = [word for word in printed if word.box]
        assert len(words) > 4
        assert all(w.colour == record["palette"][record["colours"][w.text]] for w in words)
    line = [word.text for word in page.printed if word.size > 12.1 and not word.box][1:]
    answer = grid_on(read_pages(pack["teacher/guide.pdf"].data)[-1])
    assert answer.counts and set(answer.counts) <= set(pairwise(line))


def test_too_many_words_get_a_message_that_says_what_fits():
    line = " ".join(f"w{n}" for n in range(19))
    with pytest.raises(sheets.SheetsError, match=r"18 rows.*A4 holds 16 by 14.*--paper a3"):
        sheets.build("grid", line=line)
    assert len(grid_on(page_of(sheets.build("grid", line=line, paper="a3"))).rows) == 18
