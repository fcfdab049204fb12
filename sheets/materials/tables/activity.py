"""What the table activities share: their passage, their worked example and their guide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random
from typing import NamedTuple

from sheets.materials import MATERIALS
from sheets.materials.files import (
    Audience,
    File,
    FileRole,
    Whereabouts,
    citing_file,
)
from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.colouring import look_for
from sheets.materials.parts.common import (
    Usage,
    cautions,
    credit,
    cut_texts,
    default_folder,
    describe,
    fingerprint,
    open_title,
    require_printable_credits,
)
from sheets.materials.parts.prose import prose_pages
from sheets.model.dice import Rolls, rolls_for
from sheets.model.entries import Entry, entries_of
from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context, Pairs, cut_into_pairs
from sheets.model.tally import is_uneven
from sheets.options import option
from sheets.options.groups import ContextOptions, PrintOptions, SeedOptions, TextOptions
from sheets.page.document import Document
from sheets.page.look import Look
from sheets.page.paper import Paper, desk_paper
from sheets.script.marks import MARKS
from sheets.text.reading import read_texts
from sheets.text.stored import Readable
from sheets.text.texts import Text, require_pairs
from sheets.wording.messages import Message, Wording, msg

_TURNS = 4  # turns of a worked game


@dataclass(frozen=True, kw_only=True)
class ActivityOptions(PrintOptions, ContextOptions, TextOptions, SeedOptions):
    pass


@dataclass(frozen=True, kw_only=True)
class DiceOptions(ActivityOptions):
    die: int = option(
        6, msg("Sides on your dice"), msg("How many sides your dice have."), choices=(6, 10, 20)
    )


class Turn(NamedTuple):
    """One step of a worked example: `roll` is an outcome of `rolls` that picks `word`."""

    entry: Entry
    rolls: Rolls
    roll: int
    word: str


def worked_turns(entries: Sequence[Entry], sides: int, seed: int) -> list[Turn]:
    """A few steps from a context that has a choice small enough to show."""
    rng = Random(seed)
    by_context: Mapping[Context, Entry] = {entry.context: entry for entry in entries}

    def play(entry: Entry) -> list[Turn]:
        turns = []
        for _ in range(_TURNS):
            rolls = rolls_for(entry.followers, sides)
            roll = rng.randrange(rolls.again.start)
            word = next(word for word, outcomes in rolls.outcomes.items() if roll in outcomes)
            turns.append(Turn(entry, rolls, roll, word))
            entry = by_context[(*entry.context[1:], word)]
        return turns

    def merit(turns: list[Turn]) -> Merit:
        words = [*turns[0].entry.context, *(turn.word for turn in turns)]
        dice = [turn.rolls.dice for turn in turns]
        return in_turn(
            different_words=len(set(words) - MARKS),
            kinds_of_roll=len(set(dice) & {0, 1, 2}),
            few_dice=-max(dice),
        )

    words = [entry for entry in entries if entry.context[0] not in MARKS]
    forks = [entry for entry in words if 1 < len(entry.followers) <= 4]
    starts = [entry for entry in forks if is_uneven(entry.followers)] or forks or words
    return max(map(play, rng.choices(starts, k=20)), key=merit)


@dataclass(frozen=True)
class Activity:
    """`texts` are the passages in use, cut from `whole_texts`."""

    name: str
    options: ActivityOptions
    whole_texts: Sequence[Text]
    texts: Sequence[Text]

    @classmethod
    def read(
        cls,
        name: str,
        sources: Sequence[Readable],
        options: ActivityOptions,
        most_pairs: int | None,
    ) -> Activity:
        whole = texts = read_texts(sources, options)
        require_pairs(whole, options.context)
        if most_pairs is not None:
            texts = cut_texts(whole, options.context, most_pairs)
        return cls(name, options, whole, texts)

    @cached_property
    def pairs(self) -> Pairs:
        return cut_into_pairs([text.tokens for text in self.texts], self.options.context)

    @cached_property
    def entries(self) -> list[Entry]:
        return entries_of(self.pairs.all, self.look.alphabet)

    @cached_property
    def look(self) -> Look:
        words = chain.from_iterable(text.tokens for text in self.texts)
        look = look_for(words, self.whole_texts, self.options)
        require_printable_credits(self.whole_texts, self.options, look)
        return look

    @property
    def title(self) -> Wording:
        """Safe for pupils to see."""
        return open_title(self.whole_texts, self.options)

    @property
    def answer(self) -> list[Wording]:
        """A mystery's titles and authors."""
        return [credit(text) for text in self.whole_texts if text.mystery]

    def guide(self, **values: object) -> File:
        def document(where: Whereabouts) -> Document:
            paper = desk_paper(self.options.paper)
            return self.document(msg("Teacher's guide"), "guide", paper, where=where, **values)

        role = FileRole(Audience.TEACHER, briefing=0 if self.answer else 1)
        return citing_file(f"teacher/{self.name}-guide.pdf", document, msg("for you"), role)

    def document(self, title: Message, part: str, paper: Paper, **values: object) -> Document:
        template = f"tables/{self.name}-{part}.xml"
        pages = prose_pages(template, paper, self.look, self.values(**values))
        return Document(title, paper, self.look, pages)

    def values(self, **values: object) -> dict[str, object]:
        """For a template."""
        return {
            "activity": self,
            "options": self.options,
            "teaching": MATERIALS[self.name].teaching,
            **values,
        }

    def passage_summary(self) -> list[Fact]:
        used = Usage.of(self.texts, self.whole_texts).fact()
        return [*describe(self.texts), used, *cautions(self.texts, self.pairs.all)]

    def pack(self, files: Sequence[File], summary: Sequence[Fact]) -> Pack:
        texts = self.whole_texts
        folder = default_folder(texts, self.options, self.name)
        return Pack(
            self.name,
            folder,
            tuple(files),
            tuple(summary),
            fingerprint=fingerprint(texts),
            passages=[text.tokens for text in self.texts],
            is_secret=bool(self.answer),
        )
