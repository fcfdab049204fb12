"""A toy with the parts of a real language model: vectors, attention and a training step.

A token is three numbers. In "I speak Esper anto", the last token is matched against the earlier
ones, the matches become shares, and the shares blend their vectors. A correction, standing for
the rest of a real network, turns the blend into a guess at the next token's vector. Training
moves that vector towards the right answer and away from what was expected.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property

type Vector = tuple[float, ...]

MEANINGS = ("language", "speaking", "person")
VOCABULARY: Mapping[str, Vector] = {
    "I": (0.0, 0.1, 0.9),
    "you": (0.0, 0.3, 1.0),
    "speak": (0.3, 0.9, 0.3),
    "Esper": (0.8, 0.1, 0.0),
    "anto": (0.6, 0.2, 0.0),
    "the": (0.2, 0.1, 0.1),
    "truth": (0.0, 0.5, 0.2),
    "French": (1.0, 0.2, 0.1),
    "English": (0.9, 0.4, 0.1),
    "fluently": (0.7, 0.8, 0.0),
    "badly": (0.5, 0.5, 0.0),
    "with": (0.3, 0.6, 0.9),
}
SENTENCE = ("I", "speak", "Esper", "anto")
SECOND_SENTENCE = ("I", "speak", "the", "truth")
NOISE = 9  # decimal places; beyond these a computer's sums are not to be trusted


def rounded(value: float, places: int = 1) -> float:
    """As a spreadsheet rounds: halves go away from zero."""
    exact = Decimal(f"{value:.{NOISE}f}")
    return float(exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)) + 0.0  # never -0.0


def tidy(vector: Iterable[float]) -> Vector:
    return tuple(map(rounded, vector))


def match(a: Vector, b: Vector) -> float:
    """The dot product."""
    return rounded(math.fsum(x * y for x, y in zip(a, b, strict=True)), NOISE)


def gaps(matches: Sequence[float], sharpness: float) -> list[float]:
    """How far each match is behind the best. Working from these, nothing can overflow."""
    return [sharpness * (max(matches) - each) for each in matches]


def points(gap: float) -> float:
    """The exponential, out of 100."""
    return 100 * math.exp(-gap)


def mix(vectors: Sequence[Vector], shares: Sequence[float]) -> Vector:
    columns = zip(*vectors, strict=True)
    return tuple(math.fsum(x * share for x, share in zip(c, shares, strict=True)) for c in columns)


@dataclass(frozen=True)
class Weighing:
    """One vector matched against some tokens, with softmax turning the matches into shares."""

    vector: Vector
    tokens: tuple[str, ...]
    vectors: tuple[Vector, ...]
    sharpness: float

    @cached_property
    def matches(self) -> list[float]:
        return [match(self.vector, other) for other in self.vectors]

    @cached_property
    def gaps(self) -> list[float]:
        return gaps(self.matches, self.sharpness)

    @cached_property
    def points(self) -> list[float]:
        return [points(gap) for gap in self.gaps]

    @cached_property
    def shares(self) -> list[float]:
        return [each / math.fsum(self.points) for each in self.points]

    @property
    def blend(self) -> Vector:
        return tidy(mix(self.vectors, self.shares))

    @property
    def ranking(self) -> list[str]:
        """Best match first."""
        return sorted(self.tokens, key=lambda token: -self.matches[self.tokens.index(token)])

    def share(self, token: str) -> float:
        return self.shares[self.tokens.index(token)]


@dataclass(frozen=True)
class Toy:
    vocabulary: Mapping[str, Vector]
    sharpness: float
    sentence: tuple[str, ...]
    correction: Vector
    right_answer: str
    step_size: float
    second_sentence: tuple[str, ...]

    def attend(self, sentence: Sequence[str]) -> Weighing:
        """The last token weighs the ones before it."""
        return self._weigh(self.vocabulary[sentence[-1]], tuple(sentence[:-1]))

    @cached_property
    def attention(self) -> Weighing:
        return self.attend(self.sentence)

    @cached_property
    def prediction(self) -> Weighing:
        """Its shares are each token's probability of coming next."""
        vector = tidy(a + b for a, b in zip(self.attention.blend, self.correction, strict=True))
        return self._weigh(vector, tuple(self.vocabulary))

    @property
    def nearest(self) -> str:
        """The token closest to the guess on a map of the first two numbers."""
        guess = self.prediction.vector[:2]
        return min(self.prediction.ranking, key=lambda t: math.dist(self.vocabulary[t][:2], guess))

    @property
    def expected(self) -> Vector:
        return self.prediction.blend

    @cached_property
    def error(self) -> Vector:
        right = self.vocabulary[self.right_answer]
        return tuple(a - b for a, b in zip(right, self.expected, strict=True))

    @cached_property
    def trained(self) -> Weighing:
        moves = zip(self.prediction.vector, self.error, strict=True)
        vector = tidy(now + self.step_size * error for now, error in moves)
        return self._weigh(vector, tuple(self.vocabulary))

    def _weigh(self, vector: Vector, tokens: tuple[str, ...]) -> Weighing:
        return Weighing(vector, tokens, tuple(self.vocabulary[t] for t in tokens), self.sharpness)
