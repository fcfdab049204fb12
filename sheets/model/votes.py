"""A model made of nothing but weights: each word gives some votes to each answer.

If "france" gives Paris 5 and Tokyo 0, and "capital" gives each 1, then "capital of france"
scores Paris 6 and Tokyo 1. The highest score wins. Numbers are decimals, so ties are exact.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

type Scores = tuple[Decimal, ...]  # one for each answer


def winner_of(scores: Scores) -> int | None:
    """The winning answer's place, or None for a tie."""
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


@dataclass(frozen=True)
class Weights:
    answers: tuple[str, ...]
    rows: Mapping[str, Scores]

    def votes(self, word: str) -> Scores:
        """A word outside the table adds nothing."""
        return self.rows.get(word, (Decimal(0),) * len(self.answers))

    def running_scores(self, question: Sequence[str]) -> list[Scores]:
        """The scores after each word."""
        totals = [(Decimal(0),) * len(self.answers)]
        for word in question:
            totals.append(tuple(a + b for a, b in zip(totals[-1], self.votes(word), strict=True)))
        return totals[1:]

    def scores(self, question: Sequence[str]) -> Scores:
        return self.running_scores(question)[-1]

    def winner(self, question: Sequence[str]) -> int | None:
        return winner_of(self.scores(question))

    def changed(self, word: str, answer: int, value: Decimal) -> Weights:
        row = tuple(value if place == answer else old for place, old in enumerate(self.rows[word]))
        return replace(self, rows={**self.rows, word: row})

    def nudged(self, question: Sequence[str], right: int, wrong: int, step: Decimal) -> Weights:
        """Training: the question's words vote a step more for `right`, and less for `wrong`."""
        weights = self
        for word in self.rows.keys() & question:
            weights = weights.changed(word, right, self.rows[word][right] + step)
            weights = weights.changed(word, wrong, self.rows[word][wrong] - step)
        return weights
