"""Embeddings: words that keep the same company are alike, and can lend each other more.

If "hen" and "fox" both come after "the" and before "sat" and "ran", and "fox" before "hid" too,
then "hen hid" is a fair guess though nobody wrote it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice, permutations
from math import cos, dist, hypot, sin, sqrt, tau
from typing import NamedTuple

from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.script.marks import MARKS

_CANDIDATES = 60  # words
_LEAST_SHARED = 2  # neighbours in common
_PAIRS_SHOWN = 4  # pairs
_LENT = 3  # words
_STEPS = 150  # steps of settling the map

type Point = tuple[float, float]
type Row = Mapping[str, float]


def rows_of(pairs: Iterable[Tokens]) -> dict[str, Row]:
    """Each first word's neighbours. One that is next to many words, as "the" does, says less."""
    counts = Counter(pairs)
    spread = Counter(neighbour for _, neighbour in counts)
    rows: dict[str, dict[str, float]] = defaultdict(dict)
    for (word, neighbour), count in counts.items():
        rows[word][neighbour] = sqrt(count / spread[neighbour])
    return dict(rows)


def cosine(first: Row, second: Row) -> float:
    """From 0 for no neighbour in common, to 1 for all of them.

    >>> round(cosine({"sat": 1, "ran": 1}, {"sat": 1, "hid": 1}), 2)
    0.5
    """
    shared = sum(weight * second.get(word, 0) for word, weight in first.items())
    return shared / (hypot(*first.values()) * hypot(*second.values())) if shared else 0


def map_of(words: Sequence[str], likeness: Callable[[str, str], float]) -> dict[str, Point]:
    """From a ring, each two words are nudged towards being as far apart as they are unlike.

    The places then lie in a square of side 1.
    """
    turn = tau / len(words)
    places = {word: (cos(n * turn), sin(n * turn)) for n, word in enumerate(words)}
    for _ in range(_STEPS):
        for a, b in permutations(words, 2):
            wanted = 1.05 - sqrt(likeness(a, b))
            pull = 0.05 * (1 - wanted / max(1e-6, dist(places[a], places[b])))
            (ax, ay), (bx, by) = places[a], places[b]
            places[a] = ax + pull * (bx - ax), ay + pull * (by - ay)
    xs, ys = zip(*places.values(), strict=True)
    side = max(max(xs) - min(xs), max(ys) - min(ys))
    left, top = (min(xs) + max(xs) - side) / 2, (min(ys) + max(ys) - side) / 2
    return {word: ((x - left) / side, (y - top) / side) for word, (x, y) in places.items()}


class Twins(NamedTuple):
    """`lent` follow only the second word, commonest first, and are new after the first."""

    words: tuple[str, str]
    shared: Tokens
    lent: Tokens


class Alike(NamedTuple):
    twins: Sequence[Twins]  # the most alike first
    places: Mapping[str, Point]


def work_out(room: Classroom) -> Alike | None:
    pairs = [pair[-2:] for pair in room.pairs]
    sayable = set(room.discreet_words({word for _, word in pairs} - MARKS))
    after = rows_of(pair for pair in pairs if pair[1] not in MARKS)
    before = rows_of(pair[::-1] for pair in pairs)
    words = sorted((word for word in after if word in sayable), key=lambda word: -len(after[word]))

    @cache
    def likeness(a: str, b: str) -> float:
        if a > b:
            return likeness(b, a)
        return sqrt(cosine(after[a], after[b]) * cosine(before[a], before[b]))

    def evidence(a: str, b: str) -> float:
        """Two rare words can agree by chance, so the number of shared next words counts too."""
        shared = len(after[a].keys() & after[b].keys() & sayable)
        is_worth_showing = shared >= _LEAST_SHARED and a.lower() != b.lower()
        return likeness(a, b) ** 2 * sqrt(shared) if is_worth_showing else 0

    # Either way round, but first with the more varied word as the lender.
    close = {(a, b): evidence(a, b) for b, a in permutations(words[:_CANDIDATES], 2)}
    twins: list[Twins] = []
    for a, b in sorted(filter(close.get, close), key=lambda pair: -close[pair]):
        if len(twins) == _PAIRS_SHOWN or any({a, b} & set(each.words) for each in twins):
            continue
        ranked = [
            w for w, _ in Counter(room.last_box.followers((b,))).most_common() if w in sayable
        ]
        known = {word.lower() for word in after[a]}
        new = (w for w in ranked if w.lower() not in known and not room.tracer.quoted_in((a, w)))
        if lent := tuple(islice((w for w in new if room.is_discreet([a, w])), _LENT)):
            twins.append(Twins((a, b), tuple(w for w in ranked if w in after[a]), lent))
    shown = [word for each in twins for word in each.words]
    return Alike(twins, map_of(shown, likeness)) if twins else None
