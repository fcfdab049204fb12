"""Embeddings: words that are followed by the same words are alike, and can lend each other more.

If "hen" and "fox" can both be followed by "sat" and "ran", and "fox" by "hid" too, then "hen hid"
is a fair guess though nobody wrote it.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, permutations
from math import cos, dist, sin, sqrt, tau
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.rounds import Classroom, Tokens
from sheets.script.marks import MARKS

_CANDIDATES, _COMMON, _LEAST_SHARED, _PAIRS_SHOWN, _STEPS = 60, 6, 2, 4, 150

Point = tuple[float, float]


def likeness(first: set[str], second: set[str]) -> float:
    """From 0 for no next word in common, to 1 for all of them: the cosine of their rows.

    >>> likeness({"sat", "ran"}, {"sat", "hid"})
    0.5
    """
    return len(first & second) / sqrt(len(first) * len(second))


def map_of(followers: Mapping[str, set[str]]) -> dict[str, Point]:
    """From a ring, each two words are nudged towards being as far apart as they are unlike.

    The places then lie in a square of side 1.
    """
    turn = tau / len(followers)
    places = {word: (cos(n * turn), sin(n * turn)) for n, word in enumerate(followers)}
    for _ in range(_STEPS):
        for a, b in permutations(followers, 2):
            wanted = 1.05 - sqrt(likeness(followers[a], followers[b]))
            pull = 0.05 * (1 - wanted / max(1e-6, dist(places[a], places[b])))
            (ax, ay), (bx, by) = places[a], places[b]
            places[a] = ax + pull * (bx - ax), ay + pull * (by - ay)
    xs, ys = zip(*places.values(), strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys))
    return {word: ((x - min(xs)) / side, (y - min(ys)) / side) for word, (x, y) in places.items()}


class Twins(NamedTuple):
    """`lent` follow only the second word, commonest first, and are new after the first."""

    words: tuple[str, str]
    shared: Tokens
    lent: Tokens


class Alike(NamedTuple):
    twins: Sequence[Twins]  # the most alike first
    places: Mapping[str, Point]


def work_out(room: Classroom) -> Alike | None:
    model = room.last_box
    counts = {word: model.followers((word,)) for (word,) in model.contexts if word not in MARKS}
    followers = {word: found.keys() - MARKS for word, found in counts.items()}
    varied = sorted(followers, key=lambda word: -len(followers[word]))
    words = [word for word in varied if room.is_discreet([word])][:_CANDIDATES]
    close = [
        (a, b)
        for b, a in combinations(words, 2)
        if len(followers[a] & followers[b]) >= _LEAST_SHARED
    ]

    def merit(pair: tuple[str, str]) -> Merit:
        uses = min(sum(counts[word].values()) for word in pair)
        # Two rare words can agree by chance.
        return in_turn(
            is_common=uses >= _COMMON, likeness=likeness(*map(followers.__getitem__, pair))
        )

    close.sort(key=merit, reverse=True)
    twins: list[Twins] = []
    for a, b in close:
        ranked = sorted((w for w in counts[b] if w not in MARKS), key=lambda w: -counts[b][w])
        lent = [w for w in ranked if w not in followers[a] and not room.tracer.quoted_in((a, w))]
        if lent and not any({a, b} & set(each.words) for each in twins):
            twins.append(Twins((a, b), tuple(w for w in ranked if w in followers[a]), tuple(lent)))
            if len(twins) == _PAIRS_SHOWN:
                break
    if not twins:
        return None
    return Alike(twins, map_of({word: followers[word] for each in twins for word in each.words}))
