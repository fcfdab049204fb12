"""Learning from human feedback: what wins a vote becomes likelier.

One hand in four has a chance of 1/4. With a star it shows five fingers to the others' one each,
so its chance is 5/8. Counting only twice, it would need more games than a lesson has to show.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, pairs_in
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.script.marks import MARKS, SENTENCE_ENDS

FINGERS = (1, 5, 10)  # with no star, one and two
_STARTS = 30  # openings
_RUNS = 40  # sentences
_SHORTEST = 3  # calls
_LONGEST = 6  # calls
_FINALISTS = 6  # sentences
_UNLIKELY = 0.15  # as a probability
_LEAST_GAIN = 0.15  # as a probability
_PLAIN_GAIN = 0.3  # as a probability
_COUNTABLE = 60  # raised hands

type Hands = Mapping[Context, Sequence[Sequence[str]]]  # for each call, the matches on each sheet


def chance_of(words: Tokens, hands: Hands, stars: int) -> float:
    """That the room says `words`, given their start, when each of their pairs has so many stars."""
    pairs, chance = pairs_in(words, len(next(iter(hands)))), 1.0
    for pair in pairs:
        starred = {other[-1] for other in pairs if stars and other[:-1] == pair[:-1]}
        for_it = in_all = 0.0
        for matches in hands[pair[:-1]]:
            favourites = [word for word in matches if word in starred]
            fingers, offered = (FINGERS[stars], favourites) if favourites else (1, matches)
            for_it += fingers * offered.count(pair[-1]) / len(offered)
            in_all += fingers
        chance *= for_it / in_all
    return chance


class Rival(NamedTuple):
    """`chances` are its own after no wins, one and two."""

    words: Tokens
    chances: Sequence[float]


def work_out(room: Classroom) -> list[Rival] | None:
    """Two short runs from one start, either of which would gain plainly by winning."""
    rng, hands, back = room.rng("feedback"), _hands(room), room.context

    @cache
    def chance_and_gain(words: Tokens) -> tuple[float, float]:
        before = chance_of(words, hands, 0)
        return before, chance_of(words, hands, 1) - before

    def merit(words: Tokens) -> Merit:
        before, gain = chance_and_gain(words)
        return in_turn(
            was_unlikely=before <= _UNLIKELY,
            is_whole=words[-1] in SENTENCE_ENDS,
            is_one_sentence=SENTENCE_ENDS.isdisjoint(words[:-1]),
            gains_plainly=min(gain, _PLAIN_GAIN),
            ends_well=words[-1] not in MARKS - SENTENCE_ENDS,
            gain=gain,
        )

    def is_fit(words: Tokens) -> bool:
        most_hands = max(len(hands[pair[:-1]]) for pair in pairs_in(words, back))
        if most_hands > _COUNTABLE or not room.is_discreet(words):
            return False
        _, gain = chance_and_gain(words)
        return gain >= _LEAST_GAIN

    contests: list[tuple[Tokens, Tokens]] = []
    for start in rng.sample(room.starts, min(len(room.starts), _STARTS)):
        runs = (
            room.model.sentence(start, rng, back + _SHORTEST, back + _LONGEST) for _ in range(_RUNS)
        )
        fit = filter(is_fit, dict.fromkeys(runs))
        finalists = sorted(fit, key=merit, reverse=True)[:_FINALISTS]
        contests += [(a, b) for a, b in combinations(finalists, 2) if _differ(a, b)]
    chosen = max(contests, key=lambda runs: merit(runs[1]), default=())
    stars = range(len(FINGERS))
    return [Rival(run, [chance_of(run, hands, n) for n in stars]) for run in chosen] or None


def _differ(first: Tokens, second: Tokens) -> bool:
    """Enough to vote on: each has a word that the other lacks."""
    return bool(set(first) - set(second) - MARKS and set(second) - set(first) - MARKS)


def _hands(room: Classroom) -> Hands:
    matches: dict[Context, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, sheet in enumerate(room.deal.sheets):
        for pair in sheet:
            matches[pair[:-1]][number].append(pair[-1])
    return {called: list(by_sheet.values()) for called, by_sheet in matches.items()}
