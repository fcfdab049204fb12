"""The guide's examples and numbers, all found in the deal itself."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from sheets.materials.lesson.plan import Lesson
from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, Pair
from sheets.model.sampling import sentence_starts
from sheets.model.tracing import Tracer
from sheets.script.marks import MARKS

_ROUNDS = 5  # turns of a worked game
_MOST_ROUNDS = 8  # turns of a worked game
_TRIES = 24  # attempts


class Round(NamedTuple):
    """`hands` go up for the pair's boxed words, and the holder of `sheet` reads its last."""

    pair: Pair
    sheet: int
    hands: int


class Game(NamedTuple):
    rounds: tuple[Round, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.rounds[0].pair[:-1], *(each.pair[-1] for each in self.rounds))


class Examples:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._model = lesson, lesson.model
        self._passages = [text.tokens for text in lesson.texts]
        self.tracer = Tracer(self._passages, lesson.options.context)
        self._whole = Tracer([text.tokens for text in lesson.whole_texts], lesson.options.context)

    @cached_property
    def holders(self) -> dict[Context, list[tuple[int, Pair]]]:
        """Every printed pair with its sheet's number, by its boxed words, in sheet order."""
        found = defaultdict(list)
        for number, sheet in enumerate(self._lesson.deal.sheets, 1):
            for pair in sheet:
                found[pair[:-1]].append((number, pair))
        return found

    def rng(self, purpose: str) -> Random:
        return Random(f"{purpose} {self._lesson.options.seed}")

    def count(self, context: Context) -> int:
        return len(self.holders[context])

    def hands(self, context: Context) -> int:
        """In a full room, with each person raising one hand however many matches they hold."""
        return min(self.count(context), self._lesson.stack) * self._lesson.options.copies

    @cached_property
    def by_frequency(self) -> list[Context]:
        return sorted(self._model.contexts, key=self.count, reverse=True)

    @cached_property
    def starts(self) -> list[Context]:
        return sentence_starts(self._passages, self._model.context)

    @cached_property
    def common(self) -> Context:
        """A busy word, if possible one whose hands are exactly its pairs."""
        fitting = [c for c in self.by_frequency if self.count(c) <= self._lesson.stack]

        def merit(context: Context) -> Merit:
            exact = 3 <= self.count(context) <= self._lesson.stack
            counts = sorted(self._model.followers(context).values(), reverse=True)
            # Tall bars make a better chart than a long tail of ones.
            chart = sum(count**0.5 for count in counts[:5]) + self.count(context) / 20
            return in_turn(
                offers_a_choice=len(counts) > 1,
                hands_equal_pairs=exact,
                is_no_mark=MARKS.isdisjoint(context),
                good_chart=chart,
            )

        return max(self.by_frequency[:5] + fitting[:25], key=merit)

    @cached_property
    def rare(self) -> Context:
        def merit(context: Context) -> Merit:
            plain = all(word.isalpha() and not word[0].isupper() for word in context)
            return in_turn(
                rarity=-self.count(context),
                is_another=context != self.common,
                is_plain=plain,
                near_seven_letters=-abs(len(context[-1]) - 7),
            )

        return max(self.by_frequency[-300:], key=merit)

    @cached_property
    def game(self) -> Game:
        """A few rounds that leave the text, using sheets that even the smallest room holds."""
        rng = self.rng("game")
        openings = [self._pick(rng.choice(self.starts), rng) for _ in range(_TRIES)]
        if self._model.context > 1 or not any(
            self.is_new(self._play(o, rng).words) for o in openings
        ):
            # Forks are scarce here, so start one step before them.
            wanted = set(filter(self._model.offers_a_choice, self.by_frequency[:500]))
            into_forks = [h for held in self.holders.values() for h in held if h[1][1:] in wanted]
            into_forks = [each for each in into_forks if each[1][0] not in MARKS]
            openings += rng.choices(into_forks, k=5 * _TRIES) if into_forks else []
        return max((self._play(opening, rng) for opening in openings), key=self._merit)

    def _pick(self, context: Context, rng: Random) -> tuple[int, Pair]:
        held = self.holders[context]
        present = bisect(held, self._lesson.deal.min_people, key=lambda each: each[0])
        return held[rng.randrange(present or len(held))]

    def _play(self, opening: tuple[int, Pair], rng: Random) -> Game:
        sheet, pair = opening
        rounds: list[Round] = []
        while len(rounds) < _MOST_ROUNDS:
            rounds.append(Round(pair, sheet, self.hands(pair[:-1])))
            if len(rounds) >= _ROUNDS and self.is_new((game := Game(tuple(rounds))).words):
                return game
            sheet, pair = self._pick(pair[1:], rng)
        return Game(tuple(rounds[:_ROUNDS]))

    def is_new(self, words: Sequence[str]) -> bool:
        """Nowhere in the texts, even beyond what was dealt."""
        return not self._whole.quoted_in(words)

    def _merit(self, game: Game) -> Merit:
        rounds, lesson = game.rounds, self._lesson
        sheets, hands = {each.sheet for each in rounds}, {each.hands for each in rounds}
        return in_turn(
            is_new=self.is_new(game.words),
            needs_no_join=not any(each.pair in lesson.pairs.closing for each in rounds),
            brevity=-len(rounds),
            suits_the_smallest_room=max(sheets) <= lesson.deal.min_people,
            few_marks=-sum(word in MARKS for word in game.words),
            variety=len(set(game.words)) + len(sheets) + len(hands),
        )

    @cached_property
    def two_sentences(self) -> Sequence[tuple[str, ...]]:
        """Two runs from one start, as different as a few tries can make them."""
        rng = self.rng("sentences")

        def merit(runs: list[tuple[str, ...]]) -> Merit:
            new = sum(self.is_new(run) for run in runs)
            return in_turn(
                differ=runs[0] != runs[1],
                new=new,
                near_eleven_words=-sum(abs(len(run) - 11) for run in runs),
            )

        starts = rng.choices(self.starts, k=_TRIES // 2)
        starts += [self.common] * 4 if self.common[0] not in MARKS else []
        tries = (
            [self._model.sentence(start, rng, longest=18) for _ in range(2)] for start in starts
        )
        return max(tries, key=merit)
