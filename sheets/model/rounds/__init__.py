"""The arithmetic of the rounds, each of which changes one rule of the room's game.

A round's module has `work_out(room)`, which gives what its page shows, or None if these sheets
cannot show the effect. Everything comes from the deal, so it can be worked out again later.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from sheets.model.colours import Colours
from sheets.model.dealing import Deal
from sheets.model.order import alphabet_of
from sheets.model.pairs import Context, Pair
from sheets.model.passages import Tokens
from sheets.model.sampling import Model, sentence_starts
from sheets.model.tracing import Tracer
from sheets.script.marks import SENTENCE_ENDS


class Vocabulary(NamedTuple):
    """Words of the text's language that some rounds look for."""

    pairs_to_compare: Sequence[Tokens] = ()
    everyday: Tokens = ()
    before_a_number: Tokens = ()


@dataclass(frozen=True)
class Classroom:
    """`copies` stacks of a deal of `passages`. An example `is_discreet` if it names no mystery."""

    passages: Sequence[Tokens]
    deal: Deal
    colours: Colours
    copies: int = 1
    seed: int = 0
    is_discreet: Callable[[Sequence[str]], bool] = bool
    language: str = ""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    words_to_compare: Tokens = ()
    tuning_text: Tokens = ()
    second_stack: Classroom | None = None

    @cached_property
    def pairs(self) -> list[Pair]:
        return [pair for sheet in self.deal.sheets for pair in sheet]

    @cached_property
    def model(self) -> Model:
        return Model(self.pairs)

    @cached_property
    def last_box(self) -> Model:
        """What the room holds if it looks at only the last boxed word of each pair."""
        return Model([pair[-2:] for pair in self.pairs])

    @property
    def context(self) -> int:
        return self.model.context

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.passages, self.context)

    @cached_property
    def starts(self) -> list[Context]:
        """The different ways in which a sentence begins."""
        return list(dict.fromkeys(sentence_starts(self.passages, self.context)))

    @cached_property
    def holders(self) -> dict[Pair, list[int]]:
        """The numbers of the sheets that have each pair."""
        found = defaultdict(list)
        for number, sheet in enumerate(self.deal.sheets, 1):
            for pair in dict.fromkeys(sheet):
                found[pair].append(number)
        return dict(found)

    def discreet_words(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if self.is_discreet([word])]

    def commonest_first(self, counts: Mapping[str, int]) -> dict[str, int]:
        """A tie is in dictionary order."""
        key = alphabet_of(self.language).key
        return dict(sorted(counts.items(), key=lambda each: (-each[1], key(each[0]))))

    def rng(self, purpose: str) -> Random:
        return Random(f"{purpose} {self.seed}")

    def sentences(self) -> Iterator[Tokens]:
        """Those that are whole."""
        for tokens in self.passages:
            start = 0
            for end, token in enumerate(tokens, 1):
                if token in SENTENCE_ENDS:
                    yield tokens[start:end]
                    start = end
