"""Dice are exact: every possible roll is looked up in the ranges as they are printed."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from rolling import chances

from sheets.model.dice import rolls_for


def span(rolls, outcomes):
    return "–".join("·".join(map(str, faces)) for faces in rolls.ends(outcomes))


@pytest.mark.parametrize("seed", range(90))
def test_each_words_chance_is_its_share(seed):
    rng = Random(seed)
    sides = (6, 10, 20)[seed % 3]
    counts = Counter(
        {f"w{n}": rng.randint(1, rng.choice([2, 9, 60])) for n in range(rng.randint(2, 9))}
    )
    rolls = rolls_for(counts, sides)
    printed = [(span(rolls, outcomes), word) for word, outcomes in rolls.outcomes.items()]
    printed += [(span(rolls, rolls.again), None)] if rolls.again else []
    assert chances(printed, rolls.dice, sides) == {
        w: Fraction(n, counts.total()) for w, n in counts.items()
    }
    assert 5 * len(rolls.again) <= sides**rolls.dice


def test_equal_words_get_equal_faces_and_a_lone_word_needs_no_roll():
    rolls = rolls_for({"a": 50, "b": 50}, 10)
    assert [span(rolls, each) for each in rolls.outcomes.values()] == ["0–4", "5–9"]
    assert rolls_for({"a": 7}, 6).dice == 0
