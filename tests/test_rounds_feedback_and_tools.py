"""The feedback and tools rounds, played from their pages against deal.json."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from counting import pairs_of
from played_rounds import coloured, every_lesson, played, said, steps, tables
from trees import having

from sheets.model.rounds.feedback import chance_of
from sheets.page.boxes import Role


def rivals_on(page):
    """Each sentence, with its printed percentages."""
    panels = [box for box in page.children if having(Role.TABLE, box)]
    return [
        (coloured(panel), [int(said(row[1]).rstrip("%")) for row in tables(panel)[0]])
        for panel in panels
    ]


def exact_chance(game, words, fingers):
    """By the printed rule. With one finger, nothing has a star."""
    pairs, chance = pairs_of(words, game.record["context"]), 1
    for *called, wanted in pairs:
        shown = Counter()
        for matches in game.hands(called):
            starred = [word for word in matches if fingers > 1 and (*called, word) in pairs]
            for word in starred or matches:
                shown[word] += Fraction(fingers if starred else 1, len(starred or matches))
        chance *= shown[wanted] / shown.total()
    return chance


@every_lesson
def test_the_sheets_can_make_both_rivals_from_the_printed_start(lesson):
    game = played(lesson)
    page, context = game.pages["feedback"], game.record["context"]
    (first, _), (second, _) = rivals_on(page)
    assert first[:context] == second[:context] == coloured(steps(page)[2])
    assert {*pairs_of(first, context), *pairs_of(second, context)} <= set(game.pairs)
    assert set(first) - set(second) and set(second) - set(first)
    # Four games and the starring, at four calls a minute.
    assert 5 * (max(len(first), len(second)) - context) <= 30


@every_lesson
def test_stars_raise_the_chance_as_printed_and_enough_to_see(lesson):
    game = played(lesson)
    page = game.pages["feedback"]
    assert "five fingers" in said(steps(page)[2]) and "ten fingers" in said(steps(page)[3])
    for words, printed in rivals_on(page):
        exact = [100 * exact_chance(game, words, fingers) for fingers in (1, 5, 10)]
        assert printed == pytest.approx(exact, abs=0.501)
        assert exact[0] + 15 <= exact[1] < exact[2]


def test_a_hand_with_several_matches_is_still_one_hand():
    hands = {("the",): [["hen", "fox", "fox"], ["fox"], ["owl"], ["owl"]]}
    chances = [chance_of(("the", "hen"), hands, stars) for stars in range(3)]
    assert chances == pytest.approx([1 / 12, 5 / 8, 10 / 13])


def triggers_on(page):
    names, words = tables(page)[0]
    return {said(word): said(name) for name, word in zip(names, words, strict=True)}


@every_lesson
def test_the_slips_are_those_on_the_teachers_page(lesson):
    game = played(lesson)
    printed = " ".join(map(said, game.pdfs["rounds.pdf"].pages))
    slips = dict(re.findall(r"called is (\S+) stand up and say “(\w+)!”", printed))
    assert slips == triggers_on(game.pages["tools"])
    assert list(slips.values()) == re.findall(r"Tool card (\w+)", printed)
    assert list(slips.values()) == ["Clock", "Dice", "Calculator"]  # nobody shouts "Die!"


@every_lesson
def test_the_example_runs_to_its_tool_and_on_from_the_stated_word(lesson):
    game = played(lesson)
    page, context = game.pages["tools"], game.record["context"]
    triggers, resume = triggers_on(page), coloured(steps(page)[3])
    (_, tool, _), (before, _, after) = tables(page)[1]
    before, after = coloured(before), coloured(after)
    assert {*pairs_of(before, context), *pairs_of(after, context)} <= set(game.pairs)
    assert triggers[before[-1]] == said(tool)
    assert after[:context] == resume and len(after) > context and game.hands(resume)
    assert triggers.keys().isdisjoint([*before[context:-1], *after[context - 1 : -1]])


@every_lesson
def test_games_meet_a_tool_about_as_often_as_printed(lesson):
    game, rng = played(lesson), Random(0)
    page, context, pairs = game.pages["tools"], game.record["context"], game.pairs
    triggers = triggers_on(page)
    hands = {called: game.hands(called) for called in {pair[:-1] for pair in pairs}}

    def meets():
        words = list(rng.choice(pairs))
        while len(words) < 15 and words[-1] not in triggers:
            words.append(rng.choice(rng.choice(hands[tuple(words[-context:])])))
        return len(words) < 15

    printed = int(re.search(r"about (\d+)%", said(page))[1])
    assert printed >= 50
    assert printed == pytest.approx(sum(meets() for _ in range(2000)) / 20, abs=4)
