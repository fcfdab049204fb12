"""Where a sentence came from: which text holds each step, and how much is plain quotation."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sheets.model.pairs import Pair, cut_into_pairs, pairs_in


class Step(NamedTuple):
    """`sources` index the texts that hold the pair. A `closing` pair is on a sheet but in none."""

    pair: Pair
    sources: tuple[int, ...]
    closing: bool


class Tracer:
    def __init__(self, texts: Sequence[Sequence[str]], context: int) -> None:
        self._texts, self._context = texts, context
        self._spaced = [f" {' '.join(tokens)} " for tokens in texts]

    def quoted_in(self, words: Sequence[str]) -> tuple[int, ...]:
        """The texts that have exactly these words in a row."""
        run = f" {' '.join(words)} "
        return tuple(index for index, text in enumerate(self._spaced) if run in text)

    def steps(self, words: Sequence[str]) -> list[Step]:
        found = [(pair, self.quoted_in(pair)) for pair in pairs_in(words, self._context)]
        all_found = all(sources for _, sources in found)
        closing = () if all_found else cut_into_pairs(self._texts, self._context).closing
        return [Step(pair, sources, pair in closing) for pair, sources in found]

    def longest_quotation(self, words: Sequence[str]) -> tuple[str, ...]:
        best: Sequence[str] = ()
        for start in range(len(words)):
            while start + len(best) < len(words):
                longer = words[start : start + len(best) + 1]
                if not self.quoted_in(longer):
                    break
                best = longer
        return tuple(best)


def crossings(steps: Iterable[Sequence[int]]) -> int:
    """The fewest changes of text that could explain steps with these sources."""
    changes = 0
    possible: set[int] = set()
    for sources in steps:
        if sources:
            changes += bool(possible) and possible.isdisjoint(sources)
            possible = possible.intersection(sources) or set(sources)
    return changes
