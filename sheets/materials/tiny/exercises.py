"""The voting worksheet's exercises, worked out for whatever table it is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from sheets.model.votes import Weights, winner_of

_WORDS_SHOWN = 10  # words


@dataclass(frozen=True)
class Exercises:
    """`question` has at least one word of the table. `leader` wins it, or ties for first."""

    question: Sequence[str]
    leader: int
    rival: int
    key_word: str
    step: Decimal
    flip: Decimal  # the least number of whole steps, as key_word's weight, for the rival to win
    swaps: Sequence[tuple[str, str, int]]  # a word, what replaces it, and the new winner
    training: Sequence[Weights]  # a spoilt table, then each round of nudges
    words_shown: Sequence[str]

    @property
    def swaps_by_result(self) -> dict[tuple[str, int], list[str]]:
        """The words that can be replaced, by what replaces them and the new winner."""
        found: dict[tuple[str, int], list[str]] = {}
        for old, new, winner in self.swaps:
            found.setdefault((new, winner), []).append(old)
        return found


def exercises_for(weights: Weights, question: Sequence[str]) -> Exercises:
    if weights.rows.keys().isdisjoint(question):
        question = [*question, next(iter(weights.rows))]
    known = [word for word in dict.fromkeys(question) if word in weights.rows]
    scores = weights.scores(question)
    leader, rival, *_ = sorted(range(len(scores)), key=lambda answer: -scores[answer])
    key_word = max(known, key=lambda word: weights.rows[word][leader] - weights.rows[word][rival])
    largest = max(abs(weight) for word in known for weight in weights.rows[word])
    step = Decimal(10) ** max(-3, (largest / 2).adjusted()) if largest else Decimal(1)

    def weight_to_lead_by(margin: Decimal) -> Decimal:
        """The first whole number of steps at which the rival leads by more than `margin`."""
        needed = (scores[leader] - scores[rival] + margin) / question.count(key_word)
        steps = (weights.rows[key_word][rival] + needed) / step
        return (steps.to_integral_value("ROUND_FLOOR") + 1) * step

    # Spoilt just enough that one round of nudges will not do.
    one_round = 2 * step * sum(word in weights.rows for word in question)
    training = [weights.changed(key_word, rival, weight_to_lead_by(one_round))]
    while training[-1].winner(question) != leader:
        training.append(training[-1].nudged(question, leader, rival, step))

    swaps = _swaps(weights, question, key_word, leader)
    wanted = dict.fromkeys([*known, *(new for _, new, _ in swaps[:2]), *weights.rows])
    shown = set(list(wanted)[: max(_WORDS_SHOWN, len(known) + 2)])
    return Exercises(
        question,
        leader,
        rival,
        key_word,
        step,
        weight_to_lead_by(Decimal(0)),
        [swap for swap in swaps if swap[1] in shown],
        training,
        [word for word in weights.rows if word in shown],
    )


def _swaps(
    weights: Weights, question: Sequence[str], key_word: str, leader: int
) -> list[tuple[str, str, int]]:
    """Every one that works, the key word's first. Of a word that is there twice, one is swapped."""
    scores, found = weights.scores(question), []
    for old in dict.fromkeys([key_word, *question]):
        without = [a - b for a, b in zip(scores, weights.votes(old), strict=True)]
        for new, votes in weights.rows.items():
            winner = winner_of(tuple(a + b for a, b in zip(without, votes, strict=True)))
            if new != old and winner is not None and winner != leader:
                found.append((old, new, winner))
    return found
