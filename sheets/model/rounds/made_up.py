"""Hallucination: a sentence whose every step is in the text, though the whole of it is not.

"the hen sat in the sun" and "the fox hid in the shed" share "in the", so the room can say
"the hen sat in the shed".
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.pairs import Context
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.script.marks import MARKS, QUESTION_MARKS

_SENTENCES = 600  # sentences
_PLACES_TRIED = 10  # uses of one word
_LONGEST_SOURCE = 45  # tokens
_LONGEST = 16  # tokens
_SHOWN = 3  # sentences
_ENDS_OF_SPEECH = QUESTION_MARKS | {"!", "！"}


class Splice(NamedTuple):
    """`first` up to `leaves`, then `second` from `joins`."""

    first: Tokens
    leaves: int
    second: Tokens
    joins: int

    @property
    def words(self) -> Tokens:
        return self.first[: self.leaves] + self.second[self.joins :]

    @property
    def overlap(self) -> int:
        """How many words before the join the two have in common."""
        before = zip(
            self.first[self.leaves - 1 :: -1], self.second[self.joins - 1 :: -1], strict=False
        )
        return next((n for n, (a, b) in enumerate(before) if a != b), min(self.leaves, self.joins))


def splices(sentences: Sequence[Tokens], context: int) -> Iterator[Splice]:
    """The start of one sentence and the end of another, where both have the same boxed words."""
    places: dict[Context, list[tuple[Tokens, int]]] = defaultdict(list)
    for sentence in dict.fromkeys(sentences):
        for end in range(context + 1, len(sentence) - 1):
            places[sentence[end - context : end]].append((sentence, end))
    for shared, found in places.items():
        found.sort(key=lambda place: len(place[0]))
        for (first, leaves), (second, joins) in permutations(found[:_PLACES_TRIED], 2):
            if first != second and first[leaves] != second[joins] and shared[-1] not in MARKS:
                yield Splice(first, leaves, second, joins)


def work_out(room: Classroom) -> list[Splice] | None:
    def merit(splice: Splice) -> Merit:
        words = splice.words
        return in_turn(
            is_long_enough=len(words) > 5,
            has_whole_sources=doubtful.isdisjoint((splice.first, splice.second)),
            is_a_statement=QUESTION_MARKS.isdisjoint(words) and splice.first[-1] == words[-1],
            ends_otherwise=set(splice.second[splice.joins :]).isdisjoint(splice.first[:-1]),
            reads_smoothly=min(2, splice.overlap),
            few_marks=-sum(word in MARKS for word in words),
            short_sources=-(len(splice.first) + len(splice.second)) // 12,
            near_nine_words=-abs(len(words) - 9),
        )

    # What follows "?" or "!" is often only the end of a sentence, such as "said the goat."
    doubtful = {s for before, s in pairwise(room.sentences()) if before[-1] in _ENDS_OF_SPEECH}
    usable = (s for s in room.sentences() if len(s) <= _LONGEST_SOURCE and room.is_discreet(s))
    sentences = islice(usable, _SENTENCES)
    short = (s for s in splices(list(sentences), room.context) if len(s.words) <= _LONGEST)
    chosen: list[Splice] = []
    for splice in sorted(short, key=merit, reverse=True):
        used = {source for each in chosen for source in (each.first, each.second)}
        has_fresh_sources = used.isdisjoint((splice.first, splice.second))
        if has_fresh_sources and not room.tracer.quoted_in(splice.words):
            chosen.append(splice)
            if len(chosen) == _SHOWN:
                break
    return chosen or None
