"""The cutouts' key and guide, against the cards that are cut out."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from counting import all_pairs, followers_in, joins_of, listed_pairs, passages_of, spelt
from paper import assert_within_margins, read_words
from texts import typed

import sheets

TEXT = typed("red hen sat , red hen ran , red fox sat , old fox ran , red hen sat . " * 3 + "fin")
every_context = pytest.mark.parametrize("context", [1, 2])


@cache
def pack_for(context):
    # With room for fewer cards than the text makes, a key to the whole text would be wrong.
    return sheets.build("cutouts", TEXT, context=context, tables=2, cards=[120, 50][context - 1])


@cache
def first_set(context):
    pages = read_words(pack_for(context)["cutouts.pdf"].data)
    return pages[: len(pages) // 2]


def cards_on(pages):
    cells = (
        band.between(left, right)
        for page in pages
        for band in page.bands()
        for left, right in pairwise(page.verticals())
    )
    return [tuple(cell.words[:-2]) for cell in cells if cell.words]  # "set 1" is in the corner


def assert_counts_the_biggest_piles(pack, cards):
    (key,) = read_words(pack["teacher/cutouts-key.pdf"].data)
    model, rows = followers_in(cards), key.table("Pile", "Cards", "Next words")
    sizes = sorted((counts.total() for counts in model.values()), reverse=True)
    assert [int(size.prose) for _, size, _ in rows] == sizes[:12]
    assert len({pile.boxed for pile, *_ in rows}) == len(rows)
    for pile, size, following in rows:
        counts = model[pile.boxed]
        shown = {word: int(n) for n, word in re.findall(r"(\d+) for (\S+)", following.prose)}
        more = re.search(r"\(and (\d+) more", following.prose)
        assert shown.items() <= counts.items()
        assert list(shown.values()) == [n for _, n in counts.most_common(5)]
        assert sum(shown.values()) + (int(more[1]) if more else 0) == int(size.prose)
        assert int(size.prose) == counts.total()


@every_context
def test_the_key_counts_the_cards_that_are_printed(context):
    cards = cards_on(first_set(context))
    assert_counts_the_biggest_piles(pack_for(context), cards)
    assert (Counter(cards) == Counter(all_pairs(passages_of(TEXT), context))) == (context == 1)


def test_a_whole_storys_key_is_still_one_page():
    pack = sheets.build("cutouts", "goat-post", whole=True)
    assert_counts_the_biggest_piles(pack, all_pairs(passages_of("goat-post")))


def test_a_sets_pages_are_numbered():
    pages = first_set(1)
    numbers = [page.says(r"set 1 · page (\d+) of (\d+)").groups() for page in pages]
    assert len(pages) > 1 and numbers == [(str(n + 1), str(len(pages))) for n in range(len(pages))]


def assert_example_can_be_drawn(page, cards, context):
    rows = page.section("Look for", "So far").table("Look for", "We find", "We draw", "Its chance")
    written = list(rows[0][0].boxed)
    for look_for, found, drawn, chance in rows:
        assert look_for.boxed == tuple(written[-context:])
        pile = [card[-1] for card in cards if card[:-1] == look_for.boxed]
        assert int(found.words[0]) == len(pile) and drawn.prose in pile
        assert chance.prose == f"{pile.count(drawn.prose)} in {len(pile)}"
        written.append(drawn.prose)
    assert len(rows) >= 3 and spelt(page.says("we have written “(.+?)”")[1]) == written


@every_context
def test_the_guides_example_can_be_drawn_from_the_cards(context):
    (guide,) = read_words(pack_for(context)["teacher/cutouts-guide.pdf"].data)
    cards = cards_on(first_set(context))
    guide.says(f"The {len(cards)} cards are the model.* each of the 2 tables")
    assert_example_can_be_drawn(guide, cards, context)
    if context == 1:
        joined = guide.says("own beginning by (.+) The activity")[1]
        assert listed_pairs(joined, context) == joins_of(passages_of(TEXT))


@every_context
def test_each_table_has_a_page_of_rules_with_an_example(context):
    pages = read_words(pack_for(context)["cutouts-card.pdf"].data)
    assert [page.says(r"^How to play · set (\d)")[1] for page in pages] == ["1", "2"]
    for page in pages:
        page.says(f"every card that has your last {['word', '2 words'][context - 1]} in")
        page.says("draw one without looking.* Put all the cards back")
        assert_example_can_be_drawn(page, cards_on(first_set(context)), context)
        assert_within_margins(page)
