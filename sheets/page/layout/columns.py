"""Fitting pairs into regular columns, read down each in turn. Geometry only.

A pair is given by the widths of its words, in ems. Every page of a set has one format. The rare
pair that is too wide for a column shrinks, to `SMALLEST_TYPE` at least, and then runs on below.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple

from sheets.page.boxes import MIDDLE, SMALLEST_SIZE
from sheets.page.look import GAP, Look
from sheets.page.paper import Frame

SMALLEST_TYPE = 14  # points
_LARGEST_TYPE = 72  # points
_LONG_WORD_TYPE = 10  # a word that would be smaller than this gets wider columns
_MOST_COLUMNS = 6  # columns
_GUTTER = 13  # points
_INDENT = 20  # points
_LOOSEST_ROW = 3.6  # ems
_CLEAR = 0.4  # ems
# Beyond these shares of the pairs, a page stops looking regular.
_MOST_RUN_ON = 0.03  # of the pairs, which may take a second line
_MOST_SHRUNK = 0.01  # of the pairs, which may be in smaller type
_ONE_COLUMN = 0.8  # its type counts for less, since it leaves much of the page empty

type Widths = tuple[float, ...]
# Words `first` to `last` (exclusive) of a pair: first, last, left, baseline, width and size.
# A plain tuple, since a book has a hundred thousand.
type Run = tuple[int, int, float, float, float, float]


class Format(NamedTuple):
    """`rows` are enough for the fullest page."""

    size: int
    columns: int
    rows: int


class Columns(NamedTuple):
    """A frame to fill with rows that are at least `leading` ems apart."""

    frame: Frame
    leading: float
    smallest: int = SMALLEST_TYPE

    @classmethod
    def of(cls, frame: Frame, look: Look) -> Columns:
        """Large print is enlarged afterwards, so its pairs may be as small as anything else."""
        is_large = look.smallest > SMALLEST_SIZE
        return cls(frame, look.leading, int(look.smallest) if is_large else SMALLEST_TYPE)

    def width(self, columns: int) -> float:
        return (self.frame.width + _GUTTER) / columns - _GUTTER

    def dividers(self, columns: int) -> list[float]:
        pitch = self.width(columns) + _GUTTER
        return [self.frame.left + pitch * place - _GUTTER / 2 for place in range(1, columns)]

    def most_columns(self, sample: Sequence[Widths]) -> int:
        """For pairs like these, in the smallest type."""
        length = _all_but(_MOST_RUN_ON, Counter(map(_length, sample))) * self.smallest
        return self._columns_holding(max(length, max(map(max, sample)) * _LONG_WORD_TYPE))

    def capacity(self, sample: Sequence[Widths], most: int) -> int:
        """How many pairs like these a page holds even when its luck is bad, up to `most`."""
        columns = self.most_columns(sample)
        cells = columns * int(self.frame.height / self.smallest / self.leading)
        run_ons = sum(len(self._lines(pair, columns)) - 1 for pair in sample) / len(sample)
        while most > 1 and most + (extra := most * run_ons) + 3 * sqrt(extra) > cells:
            most -= 1
        return most

    def format_for(self, pages: Sequence[Sequence[Widths]], most_columns: int) -> Format | None:
        """The largest type that holds the pages in any order, if there is one."""
        uses = Counter(chain.from_iterable(pages))
        lengths: Counter[float] = Counter()
        for pair, count in uses.items():
            lengths[_length(pair)] += count
        usual, fullest = _all_but(_MOST_SHRUNK, lengths), max(map(len, pages))
        longest_word, found = max(map(max, uses)) * _LONG_WORD_TYPE, []
        for columns in range(1, min(most_columns, self._columns_holding(longest_word)) + 1):
            if not self._size_for(ceil(fullest / columns)):
                continue
            room = self.width(columns) / self.smallest
            wide = {p: len(self._lines(p, columns)) - 1 for p in uses if _length(p) > room}
            rows = max(_rows_needed(page, wide, columns) for page in pages)
            by_width = max(self.smallest, int(self.width(columns) / (usual + _CLEAR)))
            if size := min(self._size_for(rows), by_width):
                found.append(Format(size, columns, rows))
        return max(found, key=_appeal, default=None)

    def lay_out(self, pairs: Sequence[Widths], form: Format) -> Iterator[Sequence[Run]]:
        """Where each pair's words go."""
        size, columns, rows = form
        frame, width = self.frame, self.width(columns)
        down = min(frame.height / rows, _LOOSEST_ROW * size)
        top = frame.top - (frame.height - rows * down) / 2 - down / 2
        lengths = [_length(pair) for pair in pairs]
        lines = {
            index: self._lines(pairs[index], columns)
            for index, length in enumerate(lengths)
            if length * size > width
        }
        waiting = len(pairs) + sum(len(each) - 1 for each in lines.values())
        row, depth, left = 0, ceil(waiting / columns), frame.left
        for index, length in enumerate(lengths):
            taken = len(lines[index]) if index in lines else 1
            if row >= depth or row + taken > rows:
                columns, waiting = columns - 1, waiting - row
                row, depth, left = 0, ceil(waiting / columns), left + width + _GUTTER
            y = top - row * down
            if index in lines:
                yield list(self._too_wide(pairs[index], lines[index], Frame(left, y, width, down)))
            else:
                yield ((0, len(pairs[index]), left, y - MIDDLE * size, length * size, size),)
            row += taken

    def _too_wide(
        self, pair: Widths, lines: Sequence[tuple[int, int]], row: Frame
    ) -> Iterator[Run]:
        """`row` has the first line's middle as its bottom."""
        for line, (first, last) in enumerate(lines):
            length = _length(pair[first:last])
            size = int(10 * row.width / length) / 10
            size = min(size, self.smallest) if len(lines) > 1 else size
            x = row.left + (min(_INDENT, row.width - length * size) if line else 0)
            yield (
                first,
                last,
                x,
                row.bottom - line * row.height - MIDDLE * size,
                length * size,
                size,
            )

    def _columns_holding(self, length: float) -> int:
        return max(n for n in range(1, _MOST_COLUMNS + 1) if n == 1 or length <= self.width(n))

    def _size_for(self, rows: int) -> int:
        """0 if that many do not fit."""
        size = min(_LARGEST_TYPE, int(self.frame.height / rows / self.leading))
        return size if size >= self.smallest else 0

    def _lines(self, pair: Widths, columns: int) -> list[tuple[int, int]]:
        """The words on each row that it takes in the smallest type."""
        lines, first = [], 0
        for last in range(1, len(pair)):
            if _length(pair[first : last + 1]) * self.smallest > self.width(columns):
                lines.append((first, last))
                first = last
        return [*lines, (first, len(pair))]


def _length(widths: Sequence[float]) -> float:
    return sum(widths) + GAP * (len(widths) - 1)


def _all_but(share: float, lengths: Counter[float]) -> float:
    """The length that only `share` of them exceed."""
    spare = share * lengths.total()
    for length in sorted(lengths, reverse=True):
        if (spare := spare - lengths[length]) < 0:
            break
    return length


def _rows_needed(page: Sequence[Widths], run_ons: dict[Widths, int], columns: int) -> int:
    extra = [run_ons[pair] for pair in run_ons.keys() & page for _ in range(page.count(pair))]
    # A pair is never split between columns, so each but the last may end short.
    unused = max(extra, default=0) * (columns - 1)
    return ceil((len(page) + sum(extra) + unused) / columns)


def _appeal(form: Format) -> tuple[float, int]:
    return form.size * (_ONE_COLUMN if form.columns == 1 else 1), -form.columns
