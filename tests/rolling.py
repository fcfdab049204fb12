"""Following printed die ranges the way a pupil would."""

from collections import Counter
from fractions import Fraction
from itertools import product


def chances(printed, dice, sides):
    """`printed` is ranges with their words (None is "roll again"). A roll must be in just one."""

    def faces(written):
        return tuple(map(int, written.split("·") if sides == 20 else written))

    ranges = [
        (faces(span.split("–")[0]), faces(span.split("–")[-1]), word) for span, word in printed
    ]
    picked = Counter()
    for roll in product(range(10) if sides == 10 else range(1, sides + 1), repeat=dice):
        (word,) = (word for low, high, word in ranges if low <= roll <= high)
        picked[word] += 1
    del picked[None]
    return {word: Fraction(count, picked.total()) for word, count in picked.items()}
