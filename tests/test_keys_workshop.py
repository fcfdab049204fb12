"""The workshop's key and guide, against the passage and the chart in each kit."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from counting import followers_in, from_to, pairs_of, passages_of, quotes, spelt
from paper import assert_within_margins, read_words
from rolling import chances, picked, shares
from tallied import grid_on
from texts import typed

import sheets

every_workshop = pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10), (1, 20)])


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
        printed = re.findall(r"(\S+) (?:mark (\d+)|roll again)", ranges.prose)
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
        assert not blank.counts and {pair[1:] for pair in pairs} <= set(model)
        for page in (train, write, key):
            assert_within_margins(page)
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
    guide.says(f"each of 2 tables.* a {die}-sided die.* should come to {len(words) - context}\\.")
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


def passages_in(pack):
    pages = read_words(pack["workshop.pdf"].data, *range(0, pack["workshop.pdf"].pages, 2))
    return [passage_on(page) for page in pages]


def shows_commoner_is_likelier(words):
    rows = followers_in(pairs_of(words)).items()
    return any(word[0].isalpha() and len(set(counts.values())) > 1 for (word,), counts in rows)


@pytest.mark.parametrize("seed", [0, 1])
def test_eight_tables_get_unlike_passages_that_each_show_commoner_is_likelier(seed):
    pack = sheets.build("workshop", "goat-post", tables=8, seed=seed)
    passages, (story,) = passages_in(pack), passages_of("goat-post")
    assert len(passages) == 8 and "Note" not in dict(pack.summary)
    for passage, words in passages:
        assert passage[0][0].isalpha() and shows_commoner_is_likelier(words)
        assert all(quotes(piece, story) for piece in re.findall("[^.,?!]+.?", " ".join(passage)))
    for one, other in combinations((set(pairs_of(words)) for _, words in passages), 2):
        assert len(one & other) <= 0.34 * min(len(one), len(other))
    (guide,) = read_words(pack["teacher/workshop-guide.pdf"].data)
    model = followers_in(pairs_of(passages[0][1]))
    boxed, total, word, marks = guide.says(
        r"1, (\S+) has (\d+) marks, and (\S+) has (\d+)"
    ).groups()
    assert model[boxed,].total() == int(total)
    assert model[boxed,][word] == int(marks) > min(model[boxed,].values())
    guide.says(f"a choice in {sum(len(row) > 1 for row in model.values())} of {len(model)} rows")
    guide.says("models sound different")


def test_the_summary_says_when_a_text_is_too_small_and_the_guide_claims_no_more():
    pack = sheets.build("workshop", typed("a hen sat by a fox on a log in a wood ."), tables=3)
    notes = " ".join(said for name, said in pack.summary if name == "Note")
    assert not any(shows_commoner_is_likelier(words) for _, words in passages_in(pack))
    assert "3 passages cannot show that commoner is likelier" in notes
    assert "2 passages are much like others" in notes
    (guide,) = read_words(pack["teacher/workshop-guide.pdf"].data)
    assert "sound different" not in guide.prose and "equally likely" not in guide.prose


def test_a_story_that_repeats_itself_is_not_passed_off_as_different_passages():
    refrain = "the {} sat on the mat and sat on a hat ."
    text = typed(" ".join(map(refrain.format, ["hen", "fox", "cow", "pig"])))
    pack = sheets.build("workshop", text, tables=3)
    first, *others = (set(pairs_of(words)) for _, words in passages_in(pack))
    assert all(len(first & other) > len(other) / 2 for other in others)
    assert dict(pack.summary)["Note"].startswith("2 passages are much like others")
