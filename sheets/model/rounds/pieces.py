"""Byte-pair tokens: joining the commonest neighbours, again and again.

In "the hen then", h + e comes three times and becomes "he". Then t + he, twice, becomes "the".
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from sheets.model.merit import Merit, in_turn
from sheets.model.passages import Tokens
from sheets.model.rounds import Classroom
from sheets.script.breaks import clusters
from sheets.script.marks import MARKS

_WORDS_READ = 3000  # words
_MERGES = 80  # joins of two pieces
_LINE_MERGES = 3  # joins of two pieces
_LINES_TRIED = 300  # sentences
_LINE_LETTERS = 30  # letters
_SHOWN = 3  # words
_FEW = 5  # sentences

type Pieces = tuple[str, ...]


class Merge(NamedTuple):
    """`spellings` are each word's pieces once it has been made."""

    joined: tuple[str, str]
    times: int
    is_tied: bool
    spellings: dict[str, Pieces]

    def applied_to(self, words: Sequence[Pieces]) -> list[Pieces]:
        return [self.spellings["".join(word)] for word in words]


def merges(words: Sequence[str]) -> Iterator[Merge]:
    """Until no two neighbours come twice. In a tie, the first to appear wins."""
    uses = Counter(words)
    spellings = {word: tuple(clusters(word)) for word in uses}
    while True:
        neighbours: Counter[tuple[str, str]] = Counter()
        for word, pieces in spellings.items():
            for pair, run in groupby(pairwise(pieces)):
                neighbours[pair] += uses[word] * ((len(list(run)) + 1) // 2)  # "zzz" joins once
        best = neighbours.most_common(2)
        if not best or best[0][1] < 2:
            return
        (joined, times), *others = best
        spellings = {word: _joining(pieces, joined) for word, pieces in spellings.items()}
        yield Merge(joined, times, any(count == times for _, count in others), spellings)


def _joining(pieces: Pieces, joined: tuple[str, str]) -> Pieces:
    if joined[0] not in pieces:
        return pieces
    made: list[str] = []
    for piece in pieces:
        if made and (made[-1], piece) == joined:
            made[-1] += piece
        else:
            made.append(piece)
    return tuple(made)


class Splitting(NamedTuple):
    """`line` is for the room to work on. `merges` are those of the first `words_read` words."""

    line: Sequence[Pieces]
    line_merges: Sequence[Merge]
    words_read: int
    merges: Sequence[Merge]
    common: Sequence[Pieces]
    rare: Sequence[Pieces]

    @property
    def rings(self) -> set[str]:
        """The pieces that are more than one letter."""
        return {"".join(merge.joined) for merge in (*self.line_merges, *self.merges)}

    @property
    def numbered(self) -> tuple[Pieces, list[int]]:
        """The line's word with most letters hidden, when pieces are numbered as they first come."""
        words = self.line_merges[-1].applied_to(self.line)
        order = list(dict.fromkeys(piece for word in words for piece in word))
        word = max(words, key=lambda word: (len("".join(word)) - len(word), len(word)))
        return word, [order.index(piece) + 1 for piece in word]


def work_out(room: Classroom) -> Splitting | None:
    # The first joins would spell out a mystery's hero.
    spoken = (w for each in room.passages for w in each if w not in MARKS and room.is_discreet([w]))
    words = [word.lower() for word in islice(spoken, _WORDS_READ)]
    made = list(islice(merges(words), _MERGES))
    lines = {line: list(islice(merges(line), _LINE_MERGES)) for line in _lines(room)}

    def merit(line: Tokens) -> Merit:
        found = lines[line]
        return in_turn(
            merges=len(found),
            no_ties=-sum(each.is_tied for each in found),
            builds_on_a_piece=any(len(list(clusters("".join(e.joined)))) > 2 for e in found),
            varied=len(set(line)),
        )

    line = max(lines, key=merit, default=())
    if not made or not lines.get(line):
        return None
    uses = Counter(filter(str.isalpha, words))
    split = made[-1].spellings
    common = [split[w] for w, _ in uses.most_common() if len(split[w]) == 1 and len(w) > 2]
    rare = sorted((w for w in uses if len(split[w]) > 1), key=lambda w: (uses[w], -min(12, len(w))))
    return Splitting(
        [tuple(clusters(word)) for word in line],
        lines[line],
        len(words),
        made,
        common[:_SHOWN],
        [split[word] for word in rare[:_SHOWN]],
    )


def _lines(room: Classroom) -> Iterator[Tokens]:
    """The openings of sentences, without their marks. Where those are few, any runs of words."""
    sentences, tokens = list(islice(room.sentences(), _LINES_TRIED)), room.passages[0]
    if len(sentences) < _FEW:
        sentences += [tokens[at : at + _LINE_LETTERS] for at in range(len(tokens))[:_LINES_TRIED]]
    for sentence in sentences:
        line: list[str] = []
        for word in (word for word in sentence if word not in MARKS):
            if len("".join(line) + word) > _LINE_LETTERS:
                break
            line.append(word)
        if room.is_discreet(line):
            yield tuple(word.lower() for word in line)
