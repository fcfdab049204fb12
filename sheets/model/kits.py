"""Choosing a passage for each table, small enough to tally and unlike the others'.

A passage should show that commoner is likelier. One stretch of a short story seldom can in a
dozen different words, so up to three of its sentences may be put together.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, pairwise
from random import Random
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, Pair, cut_into_pairs, pairs_in
from sheets.model.tally import Stretch, Tally, lines_that_fit
from sheets.script.marks import MARKS, SENTENCE_ENDS

_MOST_SHARED = 0.34  # of a passage's pairs, with any other's
_TRIED = 6  # pieces with each pair
_SHORTEST_PIECE = 3  # tokens

type Places = tuple[range, ...]  # in one text


class Kit(NamedTuple):
    """`joined` are the words added after `passage` so that it has no dead end."""

    passage: tuple[str, ...]
    joined: tuple[str, ...]
    tally: Tally
    is_like_another: bool = False

    @classmethod
    def of(cls, passage: tuple[str, ...], context: int) -> Kit:
        pairs = cut_into_pairs([passage], context)
        return cls(passage, tuple(pair[-1] for pair in pairs.closing), Tally.of(pairs.all))

    def totals_to_roll(self) -> list[int]:
        return sorted(set(map(self.tally.total, self.tally.forks)))

    def resembles(self, other: Kit) -> bool:
        ours, theirs = self.tally.counts.keys(), other.tally.counts.keys()
        return len(ours & theirs) > _MOST_SHARED * min(len(ours), len(theirs))


@dataclass
class Chooser:
    """Grids have at most `rows` and `columns`. A passage is used only if it is `allowed`."""

    texts: Sequence[Sequence[str]]
    context: int
    rows: int
    columns: int
    allowed: Callable[[Sequence[str]], bool]
    rng: Random
    _kits: dict[tuple[str, ...], Kit] = field(default_factory=dict)
    _taken: set[tuple[int, int]] = field(default_factory=set)

    def kits(self, tables: int) -> list[Kit]:
        """The best first. There are fewer than `tables` if the texts have no more to offer."""
        # Where to look, whether it must have a distribution, and whether it must differ.
        for search, uneven, differs in (
            (self._sentences, True, True),
            (self._put_together, True, True),
            (self._anywhere, True, True),
            (self._sentences, False, True),
            (self._anywhere, False, True),
            (self._anywhere, False, False),
        ):
            turns = [(index, iter(search(tokens))) for index, tokens in enumerate(self.texts)]
            while turns and len(self._kits) < tables:
                index, found = turns.pop(0)
                if any(self._take(index, places, uneven, differs) for places in found):
                    turns.append((index, found))
            if len(self._kits) == tables:
                break
        return list(self._kits.values())

    def _take(self, index: int, places: Places, uneven: bool, differs: bool) -> bool:
        spots = {(index, place) for place in chain(*places)}
        is_fresh = self._taken.isdisjoint(spots)
        passage = tuple(self.texts[index][place] for place in chain(*places))
        if (differs and not is_fresh) or passage in self._kits or not self.allowed(passage):
            return False
        kit = Kit.of(passage, self.context)
        fits = len(kit.tally.rows) <= self.rows and len(kit.tally.columns) <= self.columns
        if not fits or (uneven and not kit.tally.has_distribution):
            return False
        is_like_another = not is_fresh or any(map(kit.resembles, self._kits.values()))
        if differs and is_like_another:
            return False
        self._kits[passage] = kit._replace(is_like_another=is_like_another)
        self._taken |= spots
        return True

    def _sentences(self, tokens: Sequence[str], anywhere: bool = False) -> Iterable[Places]:
        def merit(line: Stretch) -> Merit:
            return in_turn(
                has_distribution=line.has_distribution,
                several_choices=line.choices > 1,
                appeal=min(3, line.choices) + line.tidiness,
                luck=self.rng.random(),
            )

        lines = lines_that_fit(tokens, self.context, self.rows, self.columns, anywhere)
        ranked = sorted((line for line in lines if line.choices), key=merit, reverse=True)
        return ((range(line.start, line.end),) for line in ranked)

    def _anywhere(self, tokens: Sequence[str]) -> Iterable[Places]:
        return self._sentences(tokens, anywhere=True)

    def _put_together(self, tokens: Sequence[str]) -> Iterable[Places]:
        """Two pieces that share a pair, and one in which its boxed word goes another way."""
        words = {piece: set(tokens[piece.start : piece.stop]) for piece in _pieces(tokens)}
        having: dict[Pair, list[range]] = defaultdict(list)
        ways: dict[Context, list[tuple[Pair, range]]] = defaultdict(list)
        for piece in sorted(words, key=len):
            for pair in pairs_in(tokens[piece.start : piece.stop], self.context):
                having[pair].append(piece)
                ways[pair[:-1]].append((pair, piece))
        found: dict[Places, None] = {}
        for pair, pieces in having.items():
            if len(pieces) < 2:
                continue
            others = [piece for way, piece in ways[pair[:-1]] if way != pair][: 3 * _TRIED]
            for first, second in combinations(pieces[:_TRIED], 2):
                both = words[first] | words[second]
                for third in others if len(both) <= self.columns else ():
                    if len(both | words[third]) <= self.columns:
                        found[tuple(sorted({first, second, third}, key=min))] = None

        def merit(places: Places) -> Merit:
            starts = (not p.start or tokens[p.start - 1] in SENTENCE_ENDS for p in places)
            ends = [tokens[piece[-1]] in SENTENCE_ENDS for piece in places]
            return in_turn(
                ends_a_sentence=ends[-1],
                all_differ=len({frozenset(words[piece]) for piece in places}) == len(places),
                whole_sentences=(sum(starts) + sum(ends)) / len(places),
                luck=self.rng.random(),
            )

        return sorted(found, key=merit, reverse=True)


def _pieces(tokens: Sequence[str]) -> Iterator[range]:
    """From one mark to the next, which it includes."""
    ends = [place for place, token in enumerate(tokens, 1) if token in MARKS]
    return (range(a, b) for a, b in pairwise([0, *ends]) if b - a >= _SHORTEST_PIECE)
