"""Turning counts into die rolls, so that each word's chance is exactly its share.

Counts of 3 and 2 make five equal parts. A six-sided die has one face for each and one left over:
1–3 picks the first word, 4–5 the second, and 6 is rolled again. With more parts than faces,
or too many left over, several dice are rolled and read in order, like the digits of a number.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import gcd

type Faces = tuple[int, ...]


@dataclass(frozen=True)
class Rolls:
    """An outcome is a number below `sides ** dice`. A lone word needs no dice."""

    sides: int
    dice: int
    outcomes: Mapping[str, range]
    again: range

    def faces(self, outcome: int) -> Faces:
        """A ten-sided die is marked 0 to 9, and others from 1."""
        lowest, places = 0 if self.sides == 10 else 1, reversed(range(self.dice))
        return tuple(outcome // self.sides**place % self.sides + lowest for place in places)

    def ends(self, outcomes: range) -> list[Faces]:
        """The first roll and the last, or the only one."""
        return [self.faces(each) for each in dict.fromkeys((outcomes[0], outcomes[-1]))]


def rolls_for(counts: Mapping[str, int], sides: int, most_wasted: float = 1 / 5) -> Rolls:
    """The fewest dice that are rolled again at most `most_wasted` of the time."""
    common = gcd(*counts.values())
    parts = sum(counts.values()) // common
    dice = 0
    while sides**dice % parts / sides**dice > most_wasted:
        dice += 1
    outcomes_a_part = sides**dice // parts
    outcomes, used = {}, 0
    for word, count in counts.items():
        outcomes[word] = range(used, used + count // common * outcomes_a_part)
        used = outcomes[word].stop
    return Rolls(sides, dice, outcomes, range(used, sides**dice))
