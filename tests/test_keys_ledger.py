"""The ledger's key, guide and text, against a count of the text."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest
from counting import all_pairs, followers_in, from_to, joins_of, listed_pairs, pairs_of, passages_of
from paper import assert_within_margins, read_words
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
            assert_within_margins(page)
            if page.verticals():
                assert page.says(r"run from (\S+) to (\S+)").groups() == (first, last)
        own[-1].says("When the class writes")


@every_ledger
def test_the_guide_counts_the_ledger(context, die):
    (guide,) = pages_of(context, die, "teacher/ledger-guide.pdf")
    passages = passages_of(TEXTS)
    pairs = all_pairs(passages, context)
    assert_claims_are_true(guide, pairs)
    guide.says("each of the 2 people")
    guide.says(f"in the row for {' '.join(pairs[0][:-1])} under {pairs[0][-1]} ")
    joined = guide.says("own beginning by (.+) The activity")[1]
    assert listed_pairs(joined, context) == joins_of(passages, context)


def assert_claims_are_true(guide, pairs):
    model = followers_in(pairs)
    totals = {" ".join(boxed): counts.total() for boxed, counts in model.items()}
    guide.says(f"has {len(model)} rows.* Tallying its {len(pairs)} pairs")
    busiest, most = guide.says(r"busiest\? (.+?) has the most, with (\d+) marks").groups()
    assert totals[busiest] == int(most) == max(totals.values())
    guide.says(f"Of the {len(model)} rows, {list(totals.values()).count(1)} ha(s|ve) only one mark")
    boxed, marks = guide.says("The row for (.+?) should have these marks: (.+?) Its").groups()
    shown = {word: int(n) for n, word in re.findall(r"(\d+) for (\S+)", marks)}
    assert shown == model[tuple(boxed.split())]
    (first, *_, last), total = shown, totals[boxed]
    guide.says(re.escape(f"from 1 to {total}. A 1 gives {first} and a {total} gives {last} "))


@every_ledger
def test_a_ledger_that_comes_tallied_is_the_key_and_the_guides_example_follows_it(context, die):
    pack = sheets.build("ledger", TEXTS, context=context, die=die, people=2, fill="tallies")
    (guide,) = read_words(pack["teacher/ledger-guide.pdf"].data)
    rows = ledger_rows(read_words(pack["ledger.pdf"].data))
    assert rows == key_for(context, die)
    guide.says(f"Find a {die}-sided die")
    assert_example_can_be_rolled(
        guide,
        {boxed: (row.dice, row.ranges or [(None, *row.marks)]) for boxed, row in rows.items()},
    )


def test_a_blank_ledger_has_empty_rows():
    page, *_ = read_words(sheets.build("ledger", "frog-jump", fill="blank")["ledger.pdf"].data)
    assert len(page.bands()) > 8 and not ledger_rows([page])


@pytest.mark.parametrize(("context", "die"), [(1, 6), (2, 10)])
def test_tallying_what_is_read_out_gives_the_key(context, die):
    (page,) = pages_of(context, die, "teacher/ledger-text.pdf")
    *read_out, last = page.says("Hens (.+) Pigs (.+) Last of all .* also tally (.+)").groups()
    assert [text.split() for text in read_out] == passages_of(TEXTS)
    heard = [pair for text in read_out for pair in pairs_of(text.split(), context)]
    key = {boxed: row.marks for boxed, row in key_for(context, die).items()}
    assert followers_in(heard + listed_pairs(last, context)) == key


@cache
def a_class():
    """The guide, the model, and for each of 31 pupils their one page and the rows on it."""
    pack = sheets.build("ledger", "goat-post", people=31)
    pages = read_words(pack["ledger.pdf"].data)
    assert [page.words[:2] for page in pages] == [["Ledger", str(n)] for n in range(1, 32)]
    (guide,) = read_words(pack["teacher/ledger-guide.pdf"].data)
    model = followers_in(all_pairs(passages_of("goat-post")))
    return guide, model, [(page, ledger_rows([page])) for page in pages]


def test_a_class_shares_the_marks_evenly_and_the_guide_says_how_many():
    guide, model, pupils = a_class()
    marks = [
        sum(model[boxed][word] for boxed, row in rows.items() for word in row.marks)
        for _, rows in pupils
    ]
    assert max(marks) < 2 * min(marks)
    guide.says(f"for each person: {from_to(marks)}\\.")
    assert_claims_are_true(guide, all_pairs(passages_of("goat-post")))
    boxed, first = guide.says(r"The row for (\S+) should.* A 1 gives (\S+)").groups()
    slots = [word for _, rows in pupils if (boxed,) in rows for word in rows[boxed,].marks]
    assert slots[0] == first


def test_every_pair_has_one_owner_and_those_who_share_a_row_are_told():
    _, model, pupils = a_class()
    owners, slots = defaultdict(list), Counter()
    for number, (_, rows) in enumerate(pupils, 1):
        for boxed, row in rows.items():
            owners[boxed].append(number)
            slots.update((*boxed, word) for word in row.marks)
    assert slots == {(*boxed, word): 1 for boxed in model for word in model[boxed]}
    words = [word.lower() for (word,) in owners if word.isalpha()]
    assert words == sorted(words) and len(owners["the",]) > 2
    for page, rows in pupils:
        shared = [boxed for boxed in rows if len(owners[boxed]) > 1]
        assert page.prose.count("is shared by") == len(shared)
        for boxed in shared:
            own = list(rows[boxed].marks)
            ends = " to ".join(dict.fromkeys([own[0], own[-1]]))
            assert (
                f"{boxed[0]} is shared by ledgers {from_to(owners[boxed])}. "
                f"Mark only your own next words: {ends} "
            ) in page.prose
        # First of all, or someone with one word of a shared row would always say that word.
        assert ("is called 1 If you share a row" in page.prose) == bool(shared)


def test_each_pupils_random_numbers_reach_every_mark_of_their_rows():
    _, model, pupils = a_class()
    seen = defaultdict(set)
    for page, rows in pupils:
        printed = re.findall(r"up to (\d+)((?: \d+)+)", page.prose)
        lines = {int(top): list(map(int, numbers.split())) for top, numbers in printed}
        for total in (model[boxed].total() for boxed in rows if len(model[boxed]) > 1):
            top = next(top for top in lines if top >= total)
            assert top <= 2 * total and len(lines[top]) >= 15
            assert sum(n <= total for n in lines[top]) >= 4
        for top, numbers in lines.items():
            assert 1 <= min(numbers) <= max(numbers) <= top
            seen[top].update(numbers)
        assert_within_margins(page)
    # One line is too short to hold every number, so take the class's lines together.
    assert all(seen[top] == set(range(1, top + 1)) for top in (2, 4, 8, 16))
