"""The dealer's guarantees, on seeded random rooms, against plain restatements of each."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from math import ceil
from random import Random

import pytest
from coloraide import Color
from texts import invented

import sheets
from sheets.model.colours import PALETTE, colours_of
from sheets.model.dealing import deal
from sheets.model.pairs import cut_into_pairs
from sheets.model.passages import cut_to_fit
from sheets.script.marks import MARKS


@cache
def stories():
    return [
        example.text.tokens for example in sheets.list_examples() if example.group != "starters"
    ]


def dealt(texts, people, context=1, seed=0):
    pairs = cut_into_pairs(texts, context)
    colours = colours_of(token for text in texts for token in text)
    return deal(pairs.all, people, colours, seed), pairs, colours


def has_dead_end(some_sheets):
    pairs = [pair for sheet in some_sheets for pair in sheet]
    return not {pair[1:] for pair in pairs} <= {pair[:-1] for pair in pairs}


@pytest.mark.parametrize("seed", range(90))
def test_any_deal_is_complete_even_honest_and_safe(seed):
    rng = Random(seed)
    context = seed % 3 + 1
    texts = [
        rng.choice([rng.choice(stories()), invented(600, seed), ["la"] * 40])[: rng.randint(5, 600)]
        for _ in range(rng.randint(1, 3))
    ]
    expected = Counter(
        tuple(text[i : i + context + 1]) for text in texts for i in range(len(text) - context)
    )
    people = min(expected.total(), rng.choice([1, 2, 3, 7, 30, 31, 120]))
    result, pairs, _ = dealt(texts, people, context, seed)

    assert len(result.sheets) == people
    assert Counter(p for sheet in result.sheets for p in sheet) == expected + Counter(pairs.closing)
    assert len(pairs.closing) <= context * len(texts)
    assert max(map(len, result.sheets)) - min(map(len, result.sheets)) <= 1
    held = [Counter(pair[:-1] for pair in sheet) for sheet in result.sheets]
    for boxed, count in Counter(pair[:-1] for pair in pairs.all).items():
        assert {each[boxed] for each in held} <= {count // people, ceil(count / people)}
    assert not any(has_dead_end(result.sheets[:m]) for m in range(result.min_people, people + 1))
    assert result.min_people == 1 or has_dead_end(result.sheets[: result.min_people - 1])


@pytest.mark.parametrize("seed", range(60))
def test_half_the_room_is_enough(seed):
    rng = Random(seed)
    text = rng.choice([*stories(), invented(2100, seed)])[: rng.choice([100, 300, 2100])]
    people = rng.randint(2, min(300, len(text) - 1))
    assert dealt([text], people, seed=seed)[0].min_people <= ceil(people / 2)


@pytest.mark.parametrize("context", [1, 2, 3])
def test_nobody_holds_the_story(context):
    result, pairs, _ = dealt(stories()[:3], 30, context)
    lone = {c for c, count in Counter(pair[:-1] for pair in pairs.all).items() if count == 1}
    both_ways = sum(len({p[:-1] for p in s} & {p[1:] for p in s} & lone) for s in result.sheets)
    assert both_ways <= 0.05 * len(lone)
    place = {pair: index for index, pair in enumerate(pairs.all)}
    steps = [place[a] < place[b] for sheet in result.sheets for a, b in pairwise(sheet)]
    assert 0.42 < sum(steps) / len(steps) < 0.58


def test_a_text_that_hardly_repeats_is_not_dealt_in_runs_for_safetys_sake():
    result, pairs, _ = dealt([invented(1500)], 30, context=3)
    both_ways = sum(len({p[:-1] for p in s} & {p[1:] for p in s}) for s in result.sheets)
    assert both_ways <= 0.06 * len(pairs.all)


def test_a_sheet_is_in_no_order_of_colour():
    result, _, colours = dealt(stories()[:3], 30)
    alike = [colours[a[0]] == colours[b[0]] for sheet in result.sheets for a, b in pairwise(sheet)]
    assert sum(alike) < 0.2 * len(alike)


def test_the_commonest_words_get_different_colours_wherever_they_first_appear():
    rare = [f"rare{n}" for n in range(7)]
    colours = colours_of(["big"] * 9 + rare + ["late"] * 50)
    assert [colours["late"], colours["big"]] == list(PALETTE[:2])


@pytest.mark.parametrize(
    ("text", "context", "closing"),
    [
        ("a b c", 1, ["c a"]),
        ("a b a", 1, []),
        ("a b c d", 2, ["c d a", "d a b"]),
        ("a b c a", 2, ["c a b"]),
        ("a b c a d c", 2, ["d c a"]),
    ],
)
def test_a_text_is_closed_with_the_fewest_pairs(text, context, closing):
    assert [" ".join(p) for p in cut_into_pairs([text.split()], context).closing] == closing


def test_an_ending_that_another_text_continues_needs_no_closing():
    assert cut_into_pairs([["a", "b"], ["b", "a"]], 1).closing == ()


def test_a_long_text_is_cut_at_the_last_sentence_end_that_fits():
    text = tuple("a b . c d e . f g h i . j k".split())
    assert cut_to_fit([text], 1, most=10) == [text[:7]]
    assert cut_to_fit([text], 1, most=11) == [text[:12]]


def test_a_text_is_cut_mid_sentence_rather_than_leave_someone_without_a_pair():
    text = tuple("a b . c d e . f g h i . j k".split())
    assert len(cut_into_pairs(cut_to_fit([text], 1, most=9, least=9), 1).all) == 9


def test_texts_share_the_room_as_far_as_their_lengths_allow():
    texts = [tuple(invented(length, length)) for length in (900, 100, 2000)]
    lengths = list(map(len, cut_to_fit(texts, 1, most=1000)))
    assert lengths[1] == 100
    assert 400 <= lengths[0] <= 500 and 400 <= lengths[2] <= 500


def test_colours_are_dark_enough_and_unlike_each_other():
    assert len({c.name for c in PALETTE}) == len({c.shape for c in PALETTE}) == 8
    assert all(Color(c.hex).contrast("white") >= 4.5 for c in PALETTE)
    assert all(Color(a.hex).delta_e(b.hex, method="2000") > 17 for a, b in combinations(PALETTE, 2))


def test_marks_differ_and_colours_are_spread_over_every_sheet():
    text = [*stories()[0], *stories()[1], ";", "a", ":", "a", "…", "a", "!"]
    result, _, colours = dealt([text], 20)
    marks = [colours[token] for token in set(text) & MARKS]
    assert len(marks) == len(set(marks)) == 7
    uses = Counter(colours[token] for token in text).values()
    assert max(uses) - min(uses) <= 2
    for sheet in result.sheets:
        assert max(Counter(colours[pair[0]] for pair in sheet).values()) <= len(sheet) / 8 + 3
