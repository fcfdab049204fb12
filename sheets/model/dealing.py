"""Dealing pairs onto sheets so that empty seats cannot stall the room.

Sheets are handed out from the top of the stack, so the unused ones are at the bottom. The ring
alternates between the two halves of the stack, which boxes every repeated context in the top
half. A *lone* context (one that occurs once) in the bottom half is safe if the pair that leads
to it is no higher up: whenever it is missing, so is the only way to say it. So the bottom half
is filled from the last sheet upward, with lone contexts whose way in is already below.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from sheets.model.colours import Colours
from sheets.model.pairs import Context, Pair
from sheets.model.ring import Hand, deal_places, trade_away_lone_places

type Sheet = tuple[Pair, ...]


class Deal(NamedTuple):
    sheets: tuple[Sheet, ...]
    min_people: int


def deal(pairs: Sequence[Pair], people: int, colours: Colours, seed: int) -> Deal:
    """Share out `pairs`, which must have no dead end and be at least as many as `people`."""
    rng = Random(f"deal {seed}")
    best = None
    # Only a short text can be unlucky, and a short text is cheap to deal again.
    for _ in range(max(1, min(20, 10_000 // len(pairs)))):
        sheets = _Dealer(pairs, people, colours, rng).sheets()
        attempt = Deal(sheets, smallest_room(sheets))
        best = attempt if best is None or attempt.min_people < best.min_people else best
        if best.min_people <= (people + 1) // 2:
            break
    assert best is not None
    return best


def smallest_room(sheets: Sequence[Sheet]) -> int:
    """The least m such that the first m sheets, or any more, can box whatever they can say."""
    first_boxed: dict[Context, int] = {}
    for number in range(len(sheets), 0, -1):
        first_boxed.update({pair[:-1]: number for pair in sheets[number - 1]})
    needed = 1
    for number, sheet in enumerate(sheets, 1):
        furthest = max(first_boxed[pair[1:]] for pair in sheet)
        if furthest > number:
            needed = max(needed, furthest)
    return needed


# A lone context, with the hand and pair that have yet to be joined to lead to it, if any.
type _Opening = tuple[Context, tuple[Hand, Pair] | None]


class _Pool:
    """Lone contexts to draw from at random, by colour where possible."""

    def __init__(self, colours: Colours, rng: Random) -> None:
        self._colours, self._rng = colours, rng
        self._by_colour: dict[str, list[_Opening]] = defaultdict(list)

    def __bool__(self) -> bool:
        return any(self._by_colour.values())

    def add(self, opening: _Opening) -> None:
        self._by_colour[self._colours[opening[0][0]].name].append(opening)

    def absorb(self, other: _Pool) -> None:
        for colour, openings in other._by_colour.items():
            self._by_colour[colour] += openings

    def take(self, colour: str, avoid: Callable[[Context], bool] | None = None) -> _Opening:
        openings = self._by_colour[colour] or max(self._by_colour.values(), key=len)
        for _ in range(4):
            index = int(self._rng.random() * len(openings))
            if not (avoid and avoid(openings[index][0])):
                break
        openings[index], openings[-1] = openings[-1], openings[index]
        return openings.pop()


class _Dealer:
    def __init__(self, pairs: Sequence[Pair], people: int, colours: Colours, rng: Random) -> None:
        self._people, self._colours, self._rng = people, colours, rng
        self._by_context: dict[Context, list[Pair]] = defaultdict(list)
        for pair in pairs:
            self._by_context[pair[:-1]].append(pair)
        self._lone = {c: found[0] for c, found in self._by_context.items() if len(found) == 1}
        self._ways_in = Counter(pair[1:] for pair in pairs)
        self._dealt: set[Pair] = set()
        # With longer contexts nearly all are lone, and safety at any price would put whole
        # sentences on one sheet. There, only about one sheet's worth may follow their way in.
        self._shared_allowed = inf if len(pairs[0]) == 2 else 1.2 * len(self._lone) / people

    def sheets(self) -> tuple[Sheet, ...]:
        hands = deal_places(self._by_context, self._people, self._colours, self._rng)
        top, bottom = hands[0::2], hands[1::2]
        self._shuffle(top)
        self._shuffle(bottom)
        if bottom:
            self._fill_from_below(bottom)
        stack = top + bottom[::-1]
        self._fill_repeated_places(stack)
        self._fill_lone_places(stack)
        for hand in stack:
            self._shuffle(hand.pairs)
        return tuple(tuple(hand.pairs) for hand in stack)

    def _shuffle[T](self, items: list[T]) -> None:
        """As fair as Random.shuffle, and twice as fast."""
        draw = self._rng.random
        items.sort(key=lambda _: draw())

    def _has_one_way_in(self, context: Context) -> bool:
        return context in self._lone and self._ways_in[context] == 1

    def _run_length(self, pair: Pair) -> int:
        """How many lone contexts in a row this pair opens."""
        length = 0
        while self._has_one_way_in(pair[1:]):
            pair = self._lone[pair[1:]]
            length += 1
        return length

    def _ways_into_lone_contexts(self) -> dict[Context, list[Pair]]:
        """Each repeated context's pairs that lead to a lone one, the most useful last."""
        ways = {}
        for context, pairs in self._by_context.items():
            if len(pairs) > 1 and (found := [p for p in pairs if self._has_one_way_in(p[1:])]):
                self._shuffle(found)
                ways[context] = sorted(found, key=self._run_length)
        return ways

    def _fill_from_below(self, bottom: list[Hand]) -> None:
        """Put `bottom` in order, last sheet first, and fill lone places for as long as is safe."""
        ways = self._ways_into_lone_contexts()
        bottom.sort(key=lambda hand: len(hand.lone))
        movable = {context for context in ways if len(self._by_context[context]) < self._people}
        trade_away_lone_places(bottom[0], bottom[1:], movable, self._colours, self._rng)
        bottom.sort(key=lambda hand: len(hand.lone))

        below = _Pool(self._colours, self._rng)
        for context in self._lone:
            if not self._ways_in[context]:
                below.add((context, None))
        for hand in bottom:
            here = _Pool(self._colours, self._rng)
            for context, places in hand.repeated.items():
                if waiting := ways.get(context):
                    for _ in range(min(places, len(waiting))):
                        here.add((waiting[-1][1:], (hand, waiting.pop())))
            while hand.lone:
                if not below:
                    self._shared_allowed -= 1
                    if not here or self._shared_allowed < 0:
                        return
                pair = self._place(hand, (below or here).take(hand.lone.pop()))
                if self._has_one_way_in(pair[1:]):
                    here.add((pair[1:], None))
            below.absorb(here)

    def _place(self, hand: Hand, opening: _Opening) -> Pair:
        context, lead = opening
        if lead:
            holder, way_in = lead
            holder.repeated[way_in[:-1]] -= 1
            holder.pairs.append(way_in)
            self._dealt.add(way_in)
        pair = self._lone[context]
        hand.pairs.append(pair)
        self._dealt.add(pair)
        return pair

    def _fill_repeated_places(self, hands: list[Hand]) -> None:
        left = {}
        for context, pairs in self._by_context.items():
            if len(pairs) > 1:
                left[context] = [pair for pair in pairs if pair not in self._dealt]
                self._shuffle(left[context])
        for hand in hands:
            hand.pairs += [
                left[c].pop() for c, places in hand.repeated.items() for _ in range(places)
            ]

    def _fill_lone_places(self, hands: list[Hand]) -> None:
        left = _Pool(self._colours, self._rng)
        for context, pair in self._lone.items():
            if pair not in self._dealt:
                left.add((context, None))
        entered_on = {pair[1:]: hand for hand in hands for pair in hand.pairs}
        boxed_on = {p[:-1]: hand for hand in hands for p in hand.pairs if p[:-1] in self._lone}

        def continues_on(hand: Hand, context: Context) -> bool:
            return entered_on.get(context) is hand or boxed_on.get(self._lone[context][1:]) is hand

        # In random order, so that no sheet is left with only the colours that others passed over.
        places = [(hand, colour) for hand in hands for colour in hand.lone]
        self._shuffle(places)
        for hand, colour in places:
            pair = self._place(hand, left.take(colour, avoid=partial(continues_on, hand)))
            entered_on[pair[1:]] = boxed_on[pair[:-1]] = hand
