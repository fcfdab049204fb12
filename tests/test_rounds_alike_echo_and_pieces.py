"""The alike, echo and pieces rounds, played from their pages against deal.json."""

import re
from collections import Counter
from itertools import combinations, islice, pairwise
from math import dist
from random import Random
from statistics import mean

import pytest
from counting import number, pairs_of
from played_rounds import coloured, every_lesson, play, played, said, steps, tables
from texts import invented, typed
from trees import having

from sheets.model.pairs import cut_into_pairs
from sheets.model.rounds.echo import generations
from sheets.model.rounds.pieces import merges
from sheets.model.sampling import Model
from sheets.page.boxes import Patch, Role


def is_word(token):
    return any(map(str.isalnum, token))


def twins_on(page):
    return [tuple(map(coloured, row)) for row in tables(page)[0][1:]]


@every_lesson
def test_twins_share_what_is_printed_and_lend_what_nobody_has(lesson):
    game = played(lesson)
    page, held = game.pages["alike"], {pair[-2:] for pair in game.pairs}
    written = held.union(*map(pairs_of, game.passages))
    twins = twins_on(page)
    for (first, second), shared, new in twins:
        both = {b for a, b in held if a == first and (second, b) in held and is_word(b)}
        assert len(shared) >= 2 and set(shared) <= both
        assert new and set(new[::2]) == {first}
        assert all((second, word) in held and (first, word) not in written for word in new[1::2])
    words = [word for pair, _, _ in twins for word in pair]
    assert len(set(words)) == len(words)
    pair, shared, new = twins[0]
    assert list(map(coloured, steps(page))) == [[*pair, *shared[:2]], new[:2], pair]


def test_twins_must_agree_on_both_sides():
    """By next words alone, "hen" is more like "so" than like "fox"."""
    lines = ["the hen sat", "the hen ran", "the fox sat", "the fox ran", "the fox hid"]
    lines += ["the fox dug", "and so sat", "and so ran", "and so on"]
    page = play(typed(". ".join(lines) + "."), ["alike"], people=3).pages["alike"]
    assert [pair for pair, _, _ in twins_on(page)] == [["hen", "fox"]]
    assert not having(Role.FIGURE, page)  # two dots are no map


@pytest.mark.parametrize("lesson", ["two boxes", "several", "mystery"])
def test_on_the_map_twins_lie_nearer_than_strangers(lesson):
    page = played(lesson).pages["alike"]
    (figure,) = having(Role.FIGURE, page)
    assert coloured(figure) == [word for pair, _, _ in twins_on(page) for word in pair]
    frames = [node.frame for node in figure.children if isinstance(node, Patch)]
    dots = [(frame.left, frame.bottom) for frame in frames if frame.width == frame.height]
    apart = mean(map(dist, dots[::2], dots[1::2], strict=False))
    assert apart < 0.75 * mean(dist(a, b) for a, b in combinations(dots, 2))


@every_lesson
def test_each_column_comes_from_the_one_before_and_words_are_lost(lesson):
    game = played(lesson)
    page = game.pages["echo"]
    _, *rows, totals = tables(page)[0]
    columns = list(zip(*([said(cell) for cell in row[1:]] for row in rows), strict=True))
    offered = {word for hand in game.hands(coloured(steps(page)[0])) for word in hand}
    assert f"has {len(offered)} different next words" in said(page)
    assert [len(column) for column in columns] == [6] * 5
    assert all(set(later) <= set(earlier) for earlier, later in pairwise([offered, *columns]))
    counts = [int(said(cell)) for cell in totals[1:]]
    assert counts == [len(set(column)) for column in columns]
    assert counts[0] >= 4 and counts[-1] in (2, 3)


@pytest.mark.parametrize("lesson", ["class", "few"])
def test_the_die_usually_leaves_two_or_three_words(lesson):
    game, rng, left = played(lesson), Random(0), []
    hands = game.hands(coloured(steps(game.pages["echo"])[0]))
    for _ in range(300):
        column = [rng.choice(rng.choice(hands)) for _ in range(6)]
        for _ in range(4):
            column = [column[rng.randrange(6)] for _ in range(6)]
        left.append(len(set(column)))
    assert mean(count in (2, 3) for count in left) > 0.7


@every_lesson
def test_the_chart_starts_from_the_passage_and_falls_as_a_replay_does(lesson):
    game, rng = played(lesson), Random(0)
    page, tokens = game.pages["echo"], [token for each in game.passages for token in each]
    sizes = [number(said(row[1])) for row in tables(page)[1][1:]]
    assert f"wrote {len(tokens):,} words and marks" in said(page)
    assert sizes[0] == len(set(filter(is_word, tokens)))
    assert len(sizes) == 6 and sizes == sorted(sizes, reverse=True)
    for _ in range(5):
        after = {}
        for word, following in pairwise([*tokens, tokens[0]]):
            after.setdefault(word, []).append(following)
        for at in range(1, len(tokens)):
            tokens[at] = rng.choice(after[tokens[at - 1]])
    assert sizes[-1] == pytest.approx(len(set(filter(is_word, tokens))), rel=0.4)


@pytest.mark.parametrize("seed", range(5))
def test_a_generation_has_only_the_pairs_of_the_one_before(seed):
    tokens = tuple(invented(200, seed))
    texts = generations(Model(cut_into_pairs([tokens], 1).all), tokens[:1], 200, Random(seed))
    for earlier, later in pairwise([tokens, *islice(texts, 5)]):
        assert len(later) == 200 and set(pairwise(later)) <= set(pairwise(earlier * 2))


def joined_slowly(words):
    """Each join, how many rings it draws, and the words afterwards, by searching plain text."""
    text = "/".join("".join(f"<{letter}>" for letter in word) for word in words)
    while True:
        found = dict.fromkeys(re.findall(r"(?=<([^>]+)><([^>]+)>)", text))
        times = {(a, b): text.count(f"<{a}><{b}>") for a, b in found}
        if max(times.values(), default=0) < 2:
            return
        a, b = max(times, key=times.get)
        text = text.replace(f"<{a}><{b}>", f"<{a}{b}>")
        yield f"{a} + {b}", times[a, b], [word[1:-1].split("><") for word in text.split("/")]


def split_in(cell):
    """A piece of several letters must be in brackets, and no other may be."""
    words = [word.split() for word in said(cell).split("/")]
    assert all(re.fullmatch(r".|\(..+\)", piece) for word in words for piece in word)
    return [[piece.strip("()") for piece in word] for word in words]


@every_lesson
def test_the_line_is_the_texts_own_and_is_ringed_and_numbered_by_the_rule(lesson):
    game = played(lesson)
    page = game.pages["pieces"]
    _, plain, *rows = tables(page)[0]
    line = list(map("".join, split_in(plain[2])))
    assert any(" ".join(line) in " ".join(filter(is_word, each)).lower() for each in game.passages)
    printed = [(said(join), int(said(times)), split_in(words)) for join, times, words in rows]
    assert printed == list(islice(joined_slowly(line), 3)) and len(printed) == 3
    word, numbers = re.search(r"The word (\S+) is now read out as ([\d ·]+)", said(page)).groups()
    key = list(dict.fromkeys(piece for each in printed[-1][2] for piece in each))
    pieces = [key[int(each) - 1] for each in numbers.split("·")]
    assert pieces in printed[-1][2] and "".join(pieces) == word and len(pieces) < len(word)


@pytest.mark.parametrize("lesson", ["class", "few", "two boxes"])
def test_the_computers_joins_are_counted_from_the_passage(lesson):
    game = played(lesson)
    page = game.pages["pieces"]
    words = [token.lower() for each in game.passages for token in each if is_word(token)]
    made = list(islice(joined_slowly(words), 80))
    _, (joins, times), ((heading,), (_, common), (_, rare)) = tables(page)
    assert (
        f"with {len(words):,} words" in said(page) and said(heading) == f"After {len(made)} joins"
    )
    printed = [(said(join), number(said(count))) for join, count in zip(joins, times, strict=True)]
    assert printed == [each[:2] for each in made[:8]]
    common, rare, uses = split_in(common), split_in(rare), Counter(words)
    assert all(word in made[-1][2] for word in common + rare)
    assert max(map(len, common)) == 1 < min(map(len, rare))
    assert min(uses[word] for (word,) in common) > max(uses["".join(word)] for word in rare)


@pytest.mark.parametrize("seed", range(20))
def test_joins_count_the_rings_even_where_a_letter_repeats(seed):
    rng = Random(seed)
    words = ["".join(rng.choices("aab", k=rng.randint(1, 6))) for _ in range(8)]
    ours = [(" + ".join(merge.joined), merge.times) for merge in merges(words)]
    assert ours == [each[:2] for each in joined_slowly(words)]


def test_a_text_without_full_stops_has_a_line_past_its_opening():
    text = typed("a quick brown fox jumps over my lazy dog while the hen then went there")
    assert "(the)" in said(play(text, ["pieces"], people=2).pages["pieces"])
