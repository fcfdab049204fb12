"""Cutting texts into overlapping pairs: the boxed words, then the word that came next.

"the hen sat" gives (the, hen) and (hen, sat). Nothing follows "sat", so a room that said it
would go quiet; one closing pair, (sat, the), joins the text onto its own beginning.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

type Context = tuple[str, ...]
type Pair = tuple[str, ...]


class Pairs(NamedTuple):
    from_texts: tuple[Pair, ...]
    closing: tuple[Pair, ...]

    @property
    def all(self) -> tuple[Pair, ...]:
        return self.from_texts + self.closing


def pairs_in(tokens: Sequence[str], context: int) -> list[Pair]:
    from nltk import ngrams  # slow to import, and not every command needs it

    return list(ngrams(tokens, context + 1))


def cut_into_pairs(texts: Sequence[Sequence[str]], context: int) -> Pairs:
    """Every pair of every text, and the fewest extra that leave no dead end.

    Each text must be longer than `context`.
    """
    from_texts = [pair for tokens in texts for pair in pairs_in(tokens, context)]
    boxed = {pair[:-1] for pair in from_texts}
    closing: list[Pair] = []
    for tokens in texts:
        extra = _closing(tokens, context, boxed)
        boxed.update(pair[:-1] for pair in extra)
        closing += extra
    return Pairs(tuple(from_texts), tuple(closing))


def _closing(tokens: Sequence[str], context: int, boxed: set[Context]) -> list[Pair]:
    ending = tuple(tokens[-context:])
    routes = []
    # Where the text ends with the words it began with, the join can skip them.
    for overlap in range(context):
        if ending[context - overlap :] != tuple(tokens[:overlap]):
            continue
        route: list[Pair] = []
        here = ending
        for word in islice(cycle(tokens), overlap, None):
            if here in boxed:
                break
            route.append((*here, word))
            here = route[-1][1:]
        routes.append(route)
    return min(routes, key=len)
