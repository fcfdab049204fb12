"""The model that a room holds, and the room's game played by the computer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from sheets.model.pairs import Context, Pair
from sheets.script.marks import MARKS, SENTENCE_ENDS


class Model:
    """How often each word follows each context. `pairs` must have no dead end."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.context = len(pairs[0]) - 1
        self._next_words: dict[Context, list[str]] = defaultdict(list)
        for pair in pairs:
            self._next_words[pair[:-1]].append(pair[-1])
        self.contexts = list(self._next_words)

    def followers(self, context: Context) -> Mapping[str, int]:
        """In order of first appearance."""
        from nltk import FreqDist

        return dict(FreqDist(self._next_words[context]).items())

    def offers_a_choice(self, context: Context) -> bool:
        words = self._next_words[context]
        return words.count(words[0]) < len(words)

    def next_word(self, words: Sequence[str], rng: Random) -> str:
        return rng.choice(self._next_words[tuple(words[-self.context :])])

    def sentence(
        self, start: Sequence[str], rng: Random, shortest: int = 8, longest: int = 24
    ) -> tuple[str, ...]:
        """Carry on from `start` to the first sentence end past `shortest` tokens."""
        words = list(start)
        while len(words) < longest and (len(words) < shortest or words[-1] not in SENTENCE_ENDS):
            words.append(self.next_word(words, rng))
        return tuple(words)


def sentence_starts(texts: Sequence[Sequence[str]], context: int) -> list[Context]:
    """The first `context` tokens of every sentence."""
    starts = []
    for tokens in texts:
        later = (i + 1 for i, token in enumerate(tokens[:-context]) if token in SENTENCE_ENDS)
        starts += [tuple(tokens[i : i + context]) for i in (0, *later)]
    return [start for start in starts if start[0] not in MARKS] or starts
