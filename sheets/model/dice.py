"""Turning counts into die rolls, so that each word's chance is exactly its share.

Counts of 3 and 2 make five equal parts. A six-sided die has one face for each and one left over:
1–3 picks the first word, 4–5 the second, and 6 is rolled again. With more parts than faces,
several dice are rolled and read in order, like the digits of a number.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import gcd


@dataclass(frozen=True)
class Rolls:
    """An outcome is a number below `sides ** dice`. A lone word needs no dice."""

    sides: int
    dice: int
    outcomes: Mapping[str, range]
    again: range

    def written(self, outcome: int) -> str:
        """The faces that make an outcome. A ten-sided die is marked 0 to 9, and others from 1."""
        lowest = 0 if self.sides == 10 else 1
        faces = [outcome // self.sides**p % self.sides + lowest for p in reversed(range(self.dice))]
        return ("·" if self.sides > 10 else "").join(map(str, faces))

    def span(self, outcomes: range) -> str:
        first = self.written(outcomes[0])
        return first if len(outcomes) == 1 else f"{first}–{self.written(outcomes[-1])}"


def rolls_for(counts: Mapping[str, int], sides: int) -> Rolls:
    common = gcd(*counts.values())
    parts = sum(counts.values()) // common
    dice = 0
    while sides**dice < parts:
        dice += 1
    outcomes_a_part = sides**dice // parts
    outcomes, used = {}, 0
    for word, count in counts.items():
        outcomes[word] = range(used, used + count // common * outcomes_a_part)
        used = outcomes[word].stop
    return Rolls(sides, dice, outcomes, range(used, sides**dice))
