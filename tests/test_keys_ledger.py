"""The ledger's key, guide and text, against a count of the text."""

from functools import cache

import pytest
from counting import all_pairs, followers_in, joins_of, listed_pairs, pairs_of, passages_of
from paper import read_words
from rolling import assert_example_can_be_rolled, chances, shares
from tallied import ledger_rows
from texts import typed

import sheets

TEXTS = [
    typed("a hen sat , a hen ran , a hen sat , a fox hid , a cow ran . " * 2 + "a fin", "Hens.txt"),
    typed("a pig sat , a dog ran , a hen hid , a cat sat , old hen sat . a hen sat up", "Pigs.txt"),
]
every_ledger = pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10), (1, 20)])


@cache
def pack_for(context, die):
    return sheets.build("ledger", TEXTS, context=context, die=die, people=2)


@cache
def pages_of(context, die, path):
    return read_words(pack_for(context, die)[path].data)


def key_for(context, die):
    return ledger_rows(pages_of(context, die, "teacher/ledger-key.pdf"))


@every_ledger
def test_the_key_has_every_mark_and_rolls_that_give_each_word_its_share(context, die):
    key, model = key_for(context, die), followers_in(all_pairs(passages_of(TEXTS), context))
    assert {boxed: row.marks for boxed, row in key.items()} == model
    for boxed, row in key.items():
        if len(row.marks) == 1:
            assert (row.dice, row.ranges) == (0, [])
        else:
            assert chances(row.ranges, row.dice, die) == shares(model[boxed])


def test_a_count_too_big_for_strokes_is_a_numeral():
    pack = sheets.build("ledger", typed("la " * 151 + "oh la"))
    key = ledger_rows(read_words(pack["teacher/ledger-key.pdf"].data))
    assert key["la",].marks == {"la": 150, "oh": 1}
    assert chances(key["la",].ranges, key["la",].dice, 6) == shares(key["la",].marks)


def test_each_page_says_whose_it_is_and_where_their_rows_begin_and_end():
    pack = sheets.build("ledger", "frog-jump", people=2, paper="a5")
    pages = read_words(pack["ledger.pdf"].data)
    owned = [[page for page in pages if page.words[:2] == ["Ledger", n]] for n in "12"]
    assert owned[0] + owned[1] == pages and len(pages) > 2
    for own in owned:
        (first,), *_, (last,) = rows = ledger_rows(own)
        assert not any(row.ranges or any(row.marks.values()) for row in rows.values())
        for place, page in enumerate(own, 1):
            page.says(f"page {place} of {len(own)} ")
            assert page.says(r"run from (\S+) to (\S+)").groups() == (first, last)


@every_ledger
def test_the_guide_counts_the_ledger_and_its_example_follows_the_key(context, die):
    (guide,) = pages_of(context, die, "teacher/ledger-guide.pdf")
    passages = passages_of(TEXTS)
    pairs = all_pairs(passages, context)
    guide.says(f"A grid for {len(followers_in(pairs))} rows .* Tallying its {len(pairs)} pairs")
    guide.says(f"each of the 2 people .* find a {die}-sided die")
    guide.says(f"in the row for {' '.join(pairs[0][:-1])} under {pairs[0][-1]} ")
    joined = guide.says("own beginning by (.+) The activity")[1]
    assert listed_pairs(joined, context) == joins_of(passages, context)
    entries = {
        boxed: (row.dice, row.ranges or [(None, *row.marks)])
        for boxed, row in key_for(context, die).items()
    }
    assert_example_can_be_rolled(guide, entries)


@pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10)])
def test_tallying_what_is_read_out_gives_the_key(context, die):
    (page,) = pages_of(context, die, "teacher/ledger-text.pdf")
    *read_out, last = page.says("Hens (.+) Pigs (.+) Last of all .* also tally (.+)").groups()
    assert [text.split() for text in read_out] == passages_of(TEXTS)
    heard = [pair for text in read_out for pair in pairs_of(text.split(), context)]
    key = {boxed: row.marks for boxed, row in key_for(context, die).items()}
    assert followers_in(heard + listed_pairs(last, context)) == key
