"""Random numbers to print, so that a hand or a tally mark can be picked fairly with no dice."""

from collections.abc import Sequence
from math import ceil, sqrt
from random import Random

CALLS_AN_HOUR = 240  # calls
_CALLED_IN_VAIN = 1.5  # a third of the sheets called may be on empty chairs

type NumberRows = list[tuple[int, list[int]]]


def number_rows(tops: Sequence[int], length: int, rng: Random) -> NumberRows:
    """For each top, fair numbers from 1 to it. Skipping those that are too big keeps them fair."""
    return [(top, [rng.randint(1, top) for _ in range(length)]) for top in tops]


def doubling_to(most: int) -> list[int]:
    """Tops for which no count up to `most` has to skip more than half of its row.

    >>> doubling_to(28)
    [2, 4, 8, 16, 28]
    """
    return [*(2**power for power in range(1, (most - 1).bit_length())), max(2, most)]


def calls_needed(share: float) -> int:
    """How many sheet numbers last a word for an hour, if it is this share of all the calls."""
    expected = _CALLED_IN_VAIN * CALLS_AN_HOUR * share
    return ceil(expected + 3 * sqrt(expected))


def sheets_to_call(holders: Sequence[int], length: int, rng: Random) -> list[int]:
    """The holders in random order, and again if need be. Each is as likely in every place."""
    called: list[int] = []
    while len(called) < length:
        called += rng.sample(holders, min(len(holders), length - len(called)))
    return called
