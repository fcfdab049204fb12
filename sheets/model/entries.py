"""A model set out as a dictionary, and shared among people or volumes."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from sheets.model.order import Alphabet
from sheets.model.pairs import Context, Pair


class Entry(NamedTuple):
    context: Context
    followers: Mapping[str, int]

    @property
    def total(self) -> int:
        return sum(self.followers.values())

    @property
    def commonest_first(self) -> dict[str, int]:
        return dict(sorted(self.followers.items(), key=lambda each: -each[1]))


def entries_of(pairs: Sequence[Pair], alphabet: Alphabet) -> list[Entry]:
    """Contexts, and each one's followers, in dictionary order."""
    from nltk import FreqDist

    counts = FreqDist(pairs)
    rank = alphabet.ranks(word for pair in counts.keys() for word in pair).__getitem__  # noqa: SIM118
    found: dict[Context, dict[str, int]] = {}
    for pair, count in sorted(counts.items(), key=lambda each: tuple(map(rank, each[0]))):
        found.setdefault(pair[:-1], {})[pair[-1]] = count
    return [Entry(*each) for each in found.items()]


def share_out[T](items: Sequence[T], weights: Sequence[float], parts: int) -> list[Sequence[T]]:
    """`parts` unbroken stretches of about equal weight, none of them empty."""
    totals = [0.0, *accumulate(weights)]
    cuts = [0]
    for left in range(parts, 1, -1):
        fair = totals[cuts[-1]] + (totals[-1] - totals[cuts[-1]]) / left
        over = bisect_left(totals, fair)
        nearest = over - (fair - totals[over - 1] < totals[over] - fair)
        cuts.append(min(max(nearest, cuts[-1] + 1), len(items) - left + 1))
    return [items[start:end] for start, end in pairwise([*cuts, len(items)])]


def share_marks(entries: Sequence[Entry], people: int) -> list[list[Entry]]:
    """Stretches with about as many marks each. A row with more than that is cut between words."""
    fair = sum(entry.total for entry in entries) / people
    parts: list[Entry] = []
    for entry in entries:
        if entry.total > fair:
            parts += (Entry(entry.context, {w: count}) for w, count in entry.followers.items())
        else:
            parts.append(entry)
    return [
        [
            Entry(context, {w: count for part in row for w, count in part.followers.items()})
            for context, row in groupby(share, key=lambda part: part.context)
        ]
        for share in share_out(parts, [part.total for part in parts], people)
    ]
