"""Temperature: how much the commoner words are favoured.

Counts of 3 and 1 give chances of 75% and 25%. Cold, they are 100% and 0%; hot, 50% and 50%.
"""

from collections.abc import Mapping
from math import inf, prod
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.script.marks import MARKS

_STARTS_TRIED = 150  # openings
_LONGEST = 24  # tokens
_HOT_RUNS = 30  # sentences
_HOT_WORDS = 6  # words
_MOST_WORDS_CHARTED = 6  # words


def chances(counts: Mapping[str, int], temperature: float) -> dict[str, float]:
    """Each count is raised to the power 1 / temperature. At 0, a tie goes to the first.

    >>> chances({"hen": 3, "fox": 1}, 0.5)
    {'hen': 0.9, 'fox': 0.1}
    """
    if not temperature:
        best = max(counts, key=counts.__getitem__)
        return {word: float(word == best) for word in counts}
    weights = {word: count ** (1 / temperature) for word, count in counts.items()}
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}


class Cold(NamedTuple):
    """`words` stop where they would begin to repeat their last `loop` for ever."""

    words: Tokens
    loop: int
    ties: int


class Temperatures(NamedTuple):
    """`hot` has up to two runs. `chances` are those after `called`: cold, as usual and hot."""

    start: Context
    cold: Cold
    hot: list[Tokens]
    called: Context
    hands: Mapping[str, int]
    chances: tuple[dict[str, float], ...]


def work_out(room: Classroom) -> Temperatures | None:
    hands = {context: _hands(room, context) for context in room.model.contexts}
    uneven = [context for context, found in hands.items() if len(set(found.values())) > 1]
    chartable = [context for context in uneven if room.is_discreet([*context, *hands[context]])]
    if not chartable:
        return None
    winners = {context: _winner(found) for context, found in hands.items()}
    rng = room.rng("hot")

    def is_worth_playing(cold: Cold) -> Merit:
        choices = [len(hands[called]) for called in _contexts(cold.words, room.context)]
        return in_turn(
            hot_soon_differs=min(10, prod(choices[:3])),
            is_short=-max(len(choices), 11),
            has_no_tie=-cold.ties,
            starts_a_sentence=cold.words[: room.context] in room.starts,
            length=len(cold.words),
        )

    def hot_run(words: Tokens) -> Tokens:
        for _ in range(_HOT_WORDS):
            words += (rng.choice(list(hands[words[-room.context :]])),)
        return words

    def charts_well(context: Context) -> Merit:
        first, second, *_ = sorted(hands[context].values(), reverse=True)
        holding = [sheet for word in hands[context] for sheet in room.holders[*context, word]]
        return in_turn(
            nobody_has_two=len(holding) == len(set(holding)),
            has_one_winner=first > second,
            fits=-max(len(hands[context]), _MOST_WORDS_CHARTED),
            is_no_mark=MARKS.isdisjoint(context),
            has_several=min(4, len(hands[context])),
            lead=first - second,
        )

    starts = [*room.starts[:_STARTS_TRIED], *(c for c in uneven if c[0] not in MARKS)]
    colds = (_cold(start, winners) for start in starts[: 2 * _STARTS_TRIED])
    discreet = (cold for cold in colds if cold and room.is_discreet(cold.words))
    cold = max(discreet, key=is_worth_playing, default=None)
    if not cold:
        return None
    start, called = cold.words[: room.context], max(chartable, key=charts_well)
    runs = dict.fromkeys(hot_run(start) for _ in range(_HOT_RUNS))
    hot = sorted(filter(room.is_discreet, runs), key=lambda run: run[:4] == cold.words[:4])
    counts = hands[called]
    at_each = tuple(chances(counts, temperature) for temperature in (0, 1, inf))
    return Temperatures(start, cold, hot[:2], called, counts, at_each) if hot else None


def _hands(room: Classroom, context: Context) -> dict[str, int]:
    """How many people have each next word."""
    followers = room.model.followers(context)
    return room.commonest_first(
        {w: len(room.holders[*context, w]) * room.copies for w in followers}
    )


def _winner(hands: Mapping[str, int]) -> tuple[str, bool]:
    """The cold choice, and whether it took a tie-break."""
    word = max(hands, key=hands.__getitem__)
    return word, list(hands.values()).count(hands[word]) > 1


def _contexts(words: Tokens, length: int) -> list[Context]:
    return [words[at : at + length] for at in range(len(words) - length)]


def _cold(start: Context, winners: Mapping[Context, tuple[str, bool]]) -> Cold | None:
    """None if it takes too long to come round."""
    words, ties, seen = start, 0, dict[Context, int]()
    while (called := words[-len(start) :]) not in seen:
        if len(words) >= _LONGEST:
            return None
        seen[called] = len(words)
        word, is_tied = winners[called]
        words, ties = (*words, word), ties + is_tied
    return Cold(words, len(words) - seen[called], ties)
