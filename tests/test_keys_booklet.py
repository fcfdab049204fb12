"""The booklet's covers, guide words and guide, against the entries that it prints."""

from functools import cache
from itertools import pairwise

import pytest
from counting import all_pairs, followers_in, joins_of, listed_pairs, passages_of
from paper import read_words
from rolling import assert_example_can_be_rolled, chances, shares
from texts import invented, typed

import sheets

TEXT = typed(" ".join([*invented(150), *invented(150)[20:60], "fin"]))
every_booklet = pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10), (1, 20)])


@cache
def booklet(context, die):
    """Each volume's pages, and the guide."""
    pack = sheets.build("booklet", TEXT, context=context, die=die, volumes=2)
    volumes = [read_words(pack[f"booklet-{n}.pdf"].data) for n in (1, 2)]
    return volumes, read_words(pack["teacher/booklet-guide.pdf"].data)[0]


def entries_on(pages):
    """Dice and ranges by boxed words, reading down each column."""
    entries = {}
    for page in pages:
        rule = min(line["top"] for line in page.lines)
        body = page.part(top=rule, bottom=page.rows[-1][0].baseline - 1)
        for left, right in pairwise([0, *page.verticals(), page.width]):
            for row in body.between(left, right).rows:
                first, *rest = (word.text for word in row if not word.box)
                if boxed := tuple(word.text for word in row if word.box):
                    entry = (int(first), []) if rest else (0, [(None, first)])
                    _, ranges = entries.setdefault(boxed, entry)
                else:
                    ranges.append((first, None if rest == ["roll", "again"] else rest[0]))
    return entries


@every_booklet
def test_the_examples_on_the_covers_and_in_the_guide_follow_the_book(context, die):
    volumes, guide = booklet(context, die)
    entries = entries_on(page for _, *pages in volumes for page in pages)
    model = followers_in(all_pairs(passages_of(TEXT), context))
    assert {
        boxed: chances(ranges, dice, die) if dice else {ranges[0][1]: 1}
        for boxed, (dice, ranges) in entries.items()
    } == {boxed: shares(counts) for boxed, counts in model.items()}
    for page in (guide, *(cover for cover, *_ in volumes)):
        assert_example_can_be_rolled(page, entries)
        page.says(f" {die}-sided")


@every_booklet
def test_covers_and_page_tops_name_their_first_and_last_entries(context, die):
    for place, (cover, *pages) in enumerate(booklet(context, die)[0], 1):
        first, *_, last = entries_on(pages)
        assert f"Volume {place} of 2: {' '.join(first)} to {' '.join(last)} How" in cover.prose
        for page_number, page in enumerate(pages, 2):
            on_page = list(entries_on([page]))
            assert tuple(page.bands()[0].words) == on_page[0] + on_page[-1]
            assert page.words[-1] == str(page_number)


@every_booklet
def test_the_guide_counts_the_pairs_and_names_the_start_and_the_join(context, die):
    _, guide = booklet(context, die)
    passages = passages_of(TEXT)
    guide.says(f": {len(all_pairs(passages, context))} pairs were counted.* the 2 volumes")
    start = guide.section("same start", "They look up").boxed
    assert start == guide.section("It offers").boxed[:context]
    joined = guide.says("own beginning by (.+) The activity")[1]
    assert listed_pairs(joined, context) == joins_of(passages, context)
