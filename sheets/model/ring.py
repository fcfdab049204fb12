"""The first half of dealing: which contexts each sheet holds.

A context's occurrences go to consecutive sheets round a ring, so sheets are even and each holds
its fair share of every context. Taking the contexts colour by colour spreads the colours too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random

from sheets.model.colours import Colours
from sheets.model.pairs import Context, Pair

_DONORS = 40  # enough sheets to find swaps among, however large the room


@dataclass(eq=False)
class Hand:
    """A sheet being dealt: its pairs so far, and the places still to fill."""

    pairs: list[Pair] = field(default_factory=list)
    # Places for contexts that occur more than once: the context is fixed, its follower is not.
    repeated: dict[Context, int] = field(default_factory=dict)
    # Places for contexts that occur once: only a preferred colour is fixed.
    lone: list[str] = field(default_factory=list)


def deal_places(
    by_context: Mapping[Context, Sequence[Pair]], people: int, colours: Colours, rng: Random
) -> list[Hand]:
    contexts = list(by_context)
    rng.shuffle(contexts)
    contexts.sort(key=lambda context: colours[context[0]].name)
    hands = [Hand() for _ in range(people)]
    ring = cycle(hands)
    for context in contexts:
        count = len(by_context[context])
        if count == 1:
            next(ring).lone.append(colours[context[0]].name)
            continue
        for hand in islice(ring, count):
            hand.repeated[context] = hand.repeated.get(context, 0) + 1
    return hands


def trade_away_lone_places(
    last: Hand, donors: Sequence[Hand], movable: set[Context], colours: Colours, rng: Random
) -> None:
    """Swap the last sheet's lone places for `movable` contexts from other sheets.

    No sheet lies below the last, so it would have to hold the way into each of its own lone
    words, and with them runs of the story.
    """
    offers = [(hand, c) for hand in donors[:_DONORS] for c in hand.repeated if c in movable]
    rng.shuffle(offers)
    for same_colour in (True, False):
        for hand, context in offers:
            colour = colours[context[0]].name
            if not last.lone:
                return
            if context in last.repeated or (same_colour and colour not in last.lone):
                continue
            hand.lone.append(last.lone.pop(last.lone.index(colour) if same_colour else -1))
            last.repeated[context] = hand.repeated.pop(context)
