"""The booklet's covers, guide words and guide, against the entries that it prints."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pypdfium2
import pytest
from counting import all_pairs, followers_in, joins_of, listed_pairs, passages_of
from paper import assert_within_margins, read_words
from rolling import assert_example_can_be_rolled, chances, shares, wasted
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


def lines_on(pages):
    """Each line's boxed words, its range of dice and the rest, reading down each column."""
    for page in pages:
        rule = min(line["top"] for line in page.lines)
        body = page.part(top=rule, bottom=page.rows[-1][0].baseline - 1)
        for left, right in pairwise([0, *page.verticals(), page.width]):
            for row in body.between(left, right).rows:
                span = "".join(word.text for word in row if word.dice)
                rest = " ".join(word.text for word in row if not (word.box or word.dice))
                yield tuple(word.text for word in row if word.box), span, rest


def book_on(pages):
    """Dice and ranges by boxed words, and then the printed counts."""
    entries, counts, boxed = {}, defaultdict(dict), ()
    for heading, span, rest in lines_on(pages):
        boxed = heading or boxed
        if dice := re.fullmatch(r"(\d) dic?e(, continued)?", rest):
            assert (boxed in entries) <= bool(dice[2])
            entries.setdefault(boxed, (int(dice[1]), []))
        elif rest == "roll again":
            entries[boxed][1].append((span, None))
        else:
            word, count = re.fullmatch(r"(\S+)(?: ×(\d+))?", rest).groups()
            assert count or heading
            entries.setdefault(boxed, (0, []))[1].append((span or None, word))
            counts[boxed][word] = int(count or 1)
    return entries, counts


def entries_on(pages):
    return book_on(pages)[0]


def assert_is_the_model(pages, text, context, die):
    entries, counts = book_on(pages)
    model = followers_in(all_pairs(passages_of(text), context))
    assert counts == model
    for boxed, (dice, ranges) in entries.items():
        assert bool(dice) == (len(model[boxed]) > 1)
        if dice:
            assert chances(ranges, dice, die) == shares(model[boxed])
            assert wasted(ranges, dice, die) <= Fraction(1, 5)


@every_booklet
def test_counts_are_true_and_rolls_are_exact_with_few_wasted(context, die):
    volumes, guide = booklet(context, die)
    assert_is_the_model([page for _, *pages in volumes for page in pages], TEXT, context, die)
    guide.says("at most one roll in five")


def test_a_story_is_in_dictionary_order_with_bookmarks():
    data = sheets.build("booklet", "goat-post")["booklet.pdf"].data
    cover, *pages = read_words(data)
    assert_is_the_model(pages, "goat-post", 1, 6)
    words = [word.lower() for (word,) in entries_on(pages) if word.isalpha()]
    assert words == sorted(words) and "only its highest roll" not in cover.prose
    with pypdfium2.PdfDocument(data) as pdf:
        assert [mark.get_title() for mark in pdf.get_toc()][-1] == words[-1][0].upper()
    for page in (cover, *pages):
        assert_within_margins(page)


def test_with_many_dice_a_line_shows_only_its_end_and_the_cover_says_so():
    text = typed("la " * 151 + "oh la " * 70 + "ah la " * 12)
    cover, *pages = read_words(sheets.build("booklet", text)["booklet.pdf"].data)
    assert_is_the_model(pages, text, 1, 6)
    dice, ranges = entries_on(pages)["la",]
    assert dice == 4 and all(span.startswith("–") for span, _ in ranges)
    cover.says("only its highest roll")


@every_booklet
def test_the_examples_on_the_covers_and_in_the_guide_follow_the_book(context, die):
    volumes, guide = booklet(context, die)
    entries = entries_on(page for _, *pages in volumes for page in pages)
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
