"""Putting a PDF page's lines in the order that they are read, whatever order they were drawn in."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from sheets.text.formats.initials import INITIAL

_SAME_EDGE = 0.004  # of the page's height
LARGE_INITIAL = 1.6  # times the usual type
_COLUMN_WORDS = 3  # words on a line, the least that tells a column of text from a table's
_COLUMN_LINES = 3  # lines, likewise


class PrintedLine(NamedTuple):
    """Measured in fractions of the page's height, from its bottom left.

    One that `continues` was drawn in a row with the one before, across a gap.
    """

    text: str
    size: float
    level: float
    left: float
    continues: bool = False


def in_reading_order(pieces: list[PrintedLine]) -> list[PrintedLine]:
    rows: list[list[PrintedLine]] = []
    for piece in _with_initials_placed(pieces):
        if piece.continues and rows:
            rows[-1].append(piece)
        else:
            rows.append([piece])
    edges = _column_edges(rows)
    split = [i for i, row in enumerate(rows) if len({_column(p, edges) for p in row}) > 1]
    if not split:
        return [_joined(row) for row in rows]
    start, end = split[0], split[-1] + 1
    # The columns' last lines are not level, and the left one may go on further.
    while (
        end < len(rows)
        and 0 < rows[end - 1][0].level - rows[end][0].level < 2.6 * rows[end][0].size
    ):
        end += 1
    columns = (
        [piece for piece in row if _column(piece, edges) == column]
        for column in range(len(edges) + 1)
        for row in rows[start:end]
    )
    return [_joined(row) for row in (*rows[:start], *columns, *rows[end:]) if row]


def _column_edges(rows: Sequence[Sequence[PrintedLine]]) -> list[float]:
    """Where running text starts afresh across a gap, row after row."""
    starts = Counter(
        round(right.left / _SAME_EDGE)
        for row in rows
        for left, right in pairwise(row)
        if min(len(left.text.split()), len(right.text.split())) >= _COLUMN_WORDS
    )
    found = sorted(at * _SAME_EDGE for at, count in starts.items() if count >= _COLUMN_LINES)
    # An indented first line is no column of its own.
    return [at for before, at in zip([-1.0, *found], found, strict=False) if at - before > 0.08]


def _column(piece: PrintedLine, edges: Sequence[float]) -> int:
    return sum(piece.left > edge - _SAME_EDGE for edge in edges)


def _joined(row: Sequence[PrintedLine]) -> PrintedLine:
    longest = max(row, key=lambda piece: len(piece.text))
    return longest._replace(text="\t".join(piece.text for piece in row))


def _with_initials_placed(pieces: list[PrintedLine]) -> list[PrintedLine]:
    """A drop capital goes before the highest line that stands beside it."""
    usual = median(each.size for each in pieces for _ in each.text[::10]) if pieces else 0
    initials = [
        each
        for each in pieces
        if len(each.text.lstrip("\"“‘'«")) == 1
        and each.text.isupper()
        and each.size > LARGE_INITIAL * usual
    ]
    pieces = list(pieces)
    for initial in initials[:20]:
        beside = [
            (each.level, -each.left, place)
            for place, each in enumerate(pieces)
            if -usual < each.level - initial.level < 0.9 * initial.size
            and 0 < each.left - initial.left < 2 * initial.size
            and each.size < initial.size
        ]
        if beside:
            place, own = max(beside)[2], pieces.index(initial)
            pieces[place] = pieces[place]._replace(
                text=f"{initial.text}{INITIAL} {pieces[place].text}"
            )
            if own + 1 < len(pieces):
                pieces[own + 1] = pieces[own + 1]._replace(continues=False)
            del pieces[own]
    return pieces
