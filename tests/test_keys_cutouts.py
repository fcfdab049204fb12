"""The cutouts' key and guide, against the cards that are cut out."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from counting import all_pairs, followers_in, joins_of, listed_pairs, passages_of, spelt
from paper import read_words
from tallied import ledger_rows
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


@every_context
def test_the_key_counts_every_card(context):
    key = ledger_rows(read_words(pack_for(context)["teacher/cutouts-key.pdf"].data))
    cards = cards_on(first_set(context))
    assert {boxed: row.marks for boxed, row in key.items()} == followers_in(cards)
    assert (Counter(cards) == Counter(all_pairs(passages_of(TEXT), context))) == (context == 1)


def test_a_sets_pages_are_numbered():
    pages = first_set(1)
    numbers = [page.says(r"set 1 · page (\d+) of (\d+)").groups() for page in pages]
    assert len(pages) > 1 and numbers == [(str(n + 1), str(len(pages))) for n in range(len(pages))]


@every_context
def test_the_guides_example_can_be_drawn_from_the_cards(context):
    (guide,) = read_words(pack_for(context)["teacher/cutouts-guide.pdf"].data)
    cards = cards_on(first_set(context))
    guide.says(f"The {len(cards)} cards are the model.* each of the 2 tables")
    rows = guide.section("Look for", "So far").table("Look for", "We find", "We draw", "Its chance")
    written = list(rows[0][0].boxed)
    for look_for, found, drawn, chance in rows:
        assert look_for.boxed == tuple(written[-context:])
        pile = [card[-1] for card in cards if card[:-1] == look_for.boxed]
        assert int(found.words[0]) == len(pile) and drawn.prose in pile
        assert chance.prose == f"{pile.count(drawn.prose)} in {len(pile)}"
        written.append(drawn.prose)
    assert len(rows) >= 3 and spelt(guide.says("we have written “(.+?)”")[1]) == written
    if context == 1:
        joined = guide.says("own beginning by (.+) The activity")[1]
        assert listed_pairs(joined, context) == joins_of(passages_of(TEXT))
