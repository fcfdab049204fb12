"""Learning from human feedback: what wins a vote becomes likelier.

A word with 1 match in 4 has a chance of 1/4. With a star it counts twice, so its chance is 2/5.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import pairs_in
from sheets.model.rounds import Classroom, Tokens
from sheets.model.sampling import Model
from sheets.script.marks import MARKS, SENTENCE_ENDS

_WINS, _STARTS, _RUNS, _LONGEST = 3, 40, 16, 7
_WORTH_WATCHING = (0.04, 0.34)  # chances: likely enough to turn up, with room to grow


def chance_of(words: Sequence[str], model: Model, stars: int) -> Fraction:
    """That the room says `words`, given their start, when each of their pairs has so many stars."""
    from nltk import FreqDist

    starred = pairs_in(words, model.context)

    def step(called: Tokens, said: str) -> Fraction:
        matches = model.followers(called).items()
        counted = FreqDist({w: n * (1 + stars * ((*called, w) in starred)) for w, n in matches})
        return Fraction(counted[said], counted.N())

    return prod((step(pair[:-1], pair[-1]) for pair in starred), start=Fraction(1))


class Rival(NamedTuple):
    """`chances` are its own after no wins, one, two and three."""

    words: Tokens
    chances: Sequence[Fraction]


def work_out(room: Classroom) -> list[Rival] | None:
    """Two short runs from one start."""
    rng, model, (low, high) = room.rng("feedback"), room.model, _WORTH_WATCHING

    def merit(words: Tokens) -> Merit:
        chance = chance_of(words, model, 0)
        return in_turn(
            is_discreet=room.is_discreet(words),
            is_worth_watching=low <= chance <= high,
            is_whole=words[-1] in SENTENCE_ENDS,
            few_marks=-sum(word in MARKS for word in words[:-1]),
            nearly_worth_it=min(float(chance), low),
        )

    def rivals(start: Tokens) -> list[Tokens]:
        runs = (model.sentence(start, rng, 4, _LONGEST + room.context - 1) for _ in range(_RUNS))
        best, *others = sorted(dict.fromkeys(runs), key=merit, reverse=True)
        return [best, *[each for each in others if set(best) - set(each) - MARKS][:1]]

    starts = rng.sample(room.starts, min(len(room.starts), _STARTS))
    both = (runs for runs in map(rivals, starts) if len(runs) == 2)
    chosen = max(both, key=lambda runs: merit(runs[1]), default=[])
    found = [Rival(run, [chance_of(run, model, n) for n in range(_WINS + 1)]) for run in chosen]
    return found if found and all(each.chances[-1] > each.chances[0] for each in found) else None
