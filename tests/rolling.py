"""Following printed die ranges the way a pupil would."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from counting import spelt


def picked(printed, roll):
    """The range that takes in a roll, with its word. There must be just one."""
    (found,) = (each for each in printed if _takes_in(each[0], _faces(roll)))
    return found


def chances(printed, dice, sides):
    """`printed` is ranges with their words (None is "roll again"). A roll must be in just one."""
    words = _every_roll(printed, dice, sides)
    del words[None]
    return shares(words)


def wasted(printed, dice, sides):
    """The share of rolls that say "roll again"."""
    return Fraction(_every_roll(printed, dice, sides)[None], sides**dice)


def _every_roll(printed, dice, sides):
    words = Counter()
    for roll in product(range(10) if sides == 10 else range(1, sides + 1), repeat=dice):
        if any(span.startswith("–") for span, _ in printed):  # the first that is high enough
            word = next(word for span, word in printed if roll <= _faces(span.lstrip("–")))
        else:
            (word,) = (word for span, word in printed if _takes_in(span, roll))
        words[word] += 1
    return words


def shares(counts):
    return {word: Fraction(count, sum(counts.values())) for word, count in counts.items()}


def assert_example_can_be_rolled(page, entries):
    """Play a page's worked example with `entries`: dice and ranges, by boxed words.

    An entry that needs no dice has one range, of None.
    """
    rows = page.section("Look up It offers", "So far").table(
        "Look up", "It offers", "We roll", "That is in", "Write"
    )
    written, rolled = list(rows[0][0].boxed), 0
    for look_up, offers, roll, span, write in rows:
        assert look_up.boxed == tuple(written[-len(look_up.boxed) :])
        dice, printed = entries[look_up.boxed]
        if dice:
            choices = sum(word is not None for _, word in printed)
            assert offers.prose == f"{choices} words, {dice} {'die' if dice == 1 else 'dice'}"
            assert len(_faces(roll.prose)) == dice
            assert picked(printed, roll.prose) == (span.prose, write.prose)
            rolled += 1
        else:
            assert (offers.prose, roll.prose) == ("only one word", "no roll")
            assert printed == [(None, write.prose)]
        written.append(write.prose)
    assert rolled and len(rows) >= 3
    assert spelt(page.says("we have written “(.+?)”")[1]) == spelt(written)


@cache
def _faces(written):
    return tuple(map(int, written.split("·")))


def _takes_in(span, faces):
    ends = span.split("–")
    return _faces(ends[0]) <= faces <= _faces(ends[-1])
