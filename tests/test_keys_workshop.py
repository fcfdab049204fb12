"""The workshop's key and guide, against the passage and the chart in each kit."""

import re
from collections import Counter
from functools import cache

import pytest
from counting import followers_in, from_to, pairs_of, spelt
from paper import read_words
from rolling import chances, picked, shares
from tallied import grid_on

import sheets

every_workshop = pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10)])


@cache
def pack_for(context, die):
    return sheets.build("workshop", "frog-jump", tables=2, context=context, die=die, seed=1)


@cache
def kits(context, die):
    pages = read_words(pack_for(context, die)["workshop.pdf"].data)
    return list(zip(pages[::2], pages[1::2], strict=True))


def passage_on(page):
    """The numbered words, and then those with the words marked "again"."""
    above = page.part(bottom=min(line["top"] for line in page.lines)).rows
    start = next(at for at, row in enumerate(above) if row[0].text == "1") - 1
    words, captions = ([w.text for row in above[at::2] for w in row] for at in (start, start + 1))
    assert len(words) == len(captions)
    return words[: len(words) - captions.count("again")], words


def chart_on(page):
    """For each row total, its dice and the mark that each range picks."""
    chart = {}
    for band in page.section("Row total", "Our sentences").bands()[1:]:
        total, ranges = (band.between(0, 120), band.between(120, page.width))
        dice = re.search(r"\((\d) dice", total.prose)
        printed = re.findall(r"(\S+) → (?:mark (\d+)|roll again)", ranges.prose)
        marks = [(span, int(mark) if mark else None) for span, mark in printed]
        chart[int(total.words[0])] = int(dice[1]) if dice else 1, marks
    return chart


@every_workshop
def test_each_key_is_its_kits_grid_with_marks_and_totals(context, die):
    keys = read_words(pack_for(context, die)["teacher/workshop-key.pdf"].data)
    for table, ((train, write), key) in enumerate(zip(kits(context, die), keys, strict=True), 1):
        assert [page.words[:2] for page in (train, write, key)] == [["Table", f"{table}:"]] * 3
        pairs = pairs_of(passage_on(train)[1], context)
        model, blank, answer = followers_in(pairs), grid_on(train), grid_on(key)
        assert passage_on(key) == passage_on(train)
        assert tuple(train.says("Start with (.+?) and make one mark")[1].split()) == pairs[0]
        assert answer.counts == Counter(pairs) and answer.columns == blank.columns
        assert answer.rows == [(boxed, str(counts.total())) for boxed, counts in model.items()]
        assert blank.rows == [(boxed, "") for boxed in model]
        chart = chart_on(write)
        assert set(chart) == {counts.total() for counts in model.values() if len(counts) > 1}
        for total, (dice, ranges) in chart.items():
            assert chances(ranges, dice, die) == shares(Counter(range(1, total + 1)))


@every_workshop
def test_the_guides_example_can_be_played_with_the_first_kit(context, die):
    (guide,) = read_words(pack_for(context, die)["teacher/workshop-guide.pdf"].data)
    train, write = kits(context, die)[0]
    passage, words = passage_on(train)
    model = followers_in(pairs_of(words, context))
    guide.says(f"for 2 tables.* a {die}-sided die.* should come to {len(words) - context}\\.")
    assert spelt(guide.says("Its passage is “(.+?)”")[1]) == spelt(passage)
    rows = guide.section("Row Its marks", "So far").table(
        "Row", "Its marks", "We roll", "That picks", "Write"
    )
    written, columns = list(rows[0][0].boxed), grid_on(train).columns
    for row, marks, roll, picks, word in rows:
        assert row.boxed == tuple(written[-context:])
        counts = model[row.boxed]
        assert {w: int(n) for n, w in re.findall(r"(\d+) for (\S+)", marks.prose)} == counts
        along_the_row, mark = [w for w in columns for _ in range(counts[w])], 1
        if len(counts) > 1:
            _, mark = picked(chart_on(write)[counts.total()][1], roll.prose)
            assert picks.prose == f"mark {mark}"
        else:
            assert roll.prose == "no roll"
        assert word.prose == along_the_row[mark - 1]
        written.append(word.prose)
    assert any(picks.words for *_, picks, _ in rows)
    assert spelt(guide.says("we have written “(.+?)”")[1]) == spelt(written)


@every_workshop
def test_the_summary_measures_the_passages(context, die):
    lengths = [len(passage_on(train)[0]) for train, _ in kits(context, die)]
    summary = dict(pack_for(context, die).summary)
    assert f"2 tables, each with its own {from_to(lengths)} words" in summary["Kits"]
    assert f" {die}-sided" in summary["You need"]
