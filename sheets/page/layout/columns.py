"""Fitting pairs into aligned columns, read across and then down. Geometry only.

A pair is given by the widths of its words, in ems. One that is wider than a column takes
several; one that is wider than the frame runs on to further rows.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from sheets.page.boxes import MIDDLE
from sheets.page.look import GAP
from sheets.page.paper import Frame

SMALLEST_TYPE = 14
_SIZES = (72, 64, 56, 50, 44, 40, 36, 32, 29, 26, 24, 22, 20, 19, 18, 17, 16, 15, SMALLEST_TYPE)
_MOST_COLUMNS = 6
_GUTTER, _LOOSEST_ROW = 0.9, 3.6  # ems
_MOST_WIDE_PAIRS = 0.012  # beyond this share, the columns stop looking like columns

Widths = tuple[float, ...]
# Words `first` to `last` (exclusive) of a pair: pair, first, last, left, baseline, width
# and size. A plain tuple, since a book has a hundred thousand.
Run = tuple[int, int, int, float, float, float, float]


class Format(NamedTuple):
    size: int
    columns: int


_FORMATS = [Format(size, n) for size in _SIZES for n in range(1, _MOST_COLUMNS + 1)]


class Columns(NamedTuple):
    """A frame to fill with rows that are at least `leading` ems apart."""

    frame: Frame
    leading: float

    def fits(self, pairs: Sequence[Widths]) -> bool:
        """Whether the pairs fit at the smallest type."""
        return any(
            len(self._cells(pairs, Format(SMALLEST_TYPE, columns))) == len(pairs)
            for columns in (3, 4, 2, 5, 1, 6)  # likeliest first
        )

    def surely_fits(self, pairs: Sequence[Widths]) -> bool:
        """A quick test that holds for any order: three columns would do, however they fell."""
        pitch = (self.frame.width / SMALLEST_TYPE + _GUTTER) / 3
        spacing = GAP * (len(pairs[0]) - 1) + _GUTTER
        wide = [length for length in map(sum, pairs) if length + spacing > pitch]
        # At worst a wide pair takes n cells and leaves n - 1 empty at the end of the row above.
        spans = [ceil((length + spacing) / pitch) for length in wide]
        cells = len(pairs) + 2 * (sum(spans) - len(spans))
        return max(spans, default=1) <= 3 and cells <= 3 * self._rows(SMALLEST_TYPE)

    def capacity(self, sample: Sequence[Widths], most: int) -> int:
        """How many pairs like these a page holds even when its luck is bad, up to `most`."""
        rng = Random(0)  # not the pack's seed, which must not change how much of a text is used
        for _ in range(60):
            page = rng.choices(sample, k=most)
            while most > 1 and not (self.surely_fits(page) or self.fits(page[:most])):
                most -= 1
        return most

    def common_format(self, pages: Sequence[Sequence[Widths]]) -> Format:
        """The largest tidy format that suits most of `pages`, so that a pack looks of a piece."""
        fullest = max(map(len, pages))
        for form in _FORMATS:
            if ceil(fullest / form.columns) > self._rows(form.size):
                continue
            if self._suits(pages, form):
                return form
        return Format(SMALLEST_TYPE, 1)

    def lay_out(self, pairs: Sequence[Widths], preferred: Format) -> list[Run]:
        """Where each word goes, in `preferred` or the nearest smaller format. They must fit."""
        (size, columns), cells = next(
            (form, cells)
            for form in _fallbacks(preferred)
            if len(cells := self._cells(pairs, form)) == len(pairs)
        )
        frame, room = self.frame, self.frame.width / size
        rows = cells[-1][0] + len(list(_lines(pairs[-1], room)))
        down = min(frame.height / rows, _LOOSEST_ROW * size)
        across = (frame.width + _GUTTER * size) / columns
        top = frame.top - (frame.height - rows * down) / 2 - down / 2 - MIDDLE * size
        runs: list[Run] = []
        for index, (row, column, span) in enumerate(cells):
            widths = pairs[index]
            if span < columns:
                x, y = frame.left + column * across, top - row * down
                runs.append((index, 0, len(widths), x, y, _length(widths) * size, size))
                continue
            for line, (first, last) in enumerate(_lines(widths, room)):
                length = _length(widths[first:last])
                shrunk = size if length <= room else int(10 * frame.width / length) / 10
                indent = min(2 * size, frame.width - length * shrunk) if line else 0
                x, y = frame.left + indent, top - (row + line) * down
                runs.append((index, first, last, x, y, length * shrunk, shrunk))
        return runs

    def _suits(self, pages: Sequence[Sequence[Widths]], form: Format) -> bool:
        spare_pages = len(pages) // 5
        spare_wide = (_MOST_WIDE_PAIRS if form.size > SMALLEST_TYPE else 1) * sum(map(len, pages))
        for page in pages:
            cells = self._cells(page, form)
            spare_pages -= len(cells) < len(page)
            spare_wide -= sum(span > 1 for _, _, span in cells)
            if spare_pages < 0 or spare_wide < 0:
                return False
        return True

    def _rows(self, size: int) -> int:
        return int(self.frame.height / size / self.leading)

    def _cells(self, pairs: Sequence[Widths], form: Format) -> list[tuple[int, int, int]]:
        """Row, column and columns taken, for as many of the pairs as fit."""
        size, columns = form
        room, rows = self.frame.width / size, self._rows(size)
        pitch = (room + _GUTTER) / columns
        spacing = GAP * (len(pairs[0]) - 1) + _GUTTER
        cells = []
        row = column = 0
        for widths in pairs:
            span, extra_rows = ceil((sum(widths) + spacing) / pitch), 0
            if span > columns:
                if size > SMALLEST_TYPE:
                    break
                span, extra_rows = columns, len(list(_lines(widths, room))) - 1
            if column + span > columns:
                row, column = row + 1, 0
            if row + extra_rows >= rows:
                break
            cells.append((row, column, span))
            row += extra_rows
            column += span
        return cells


def _length(widths: Sequence[float]) -> float:
    return sum(widths) + GAP * (len(widths) - 1)


def _lines(widths: Widths, room: float) -> Iterator[tuple[int, int]]:
    first = 0
    for last in range(1, len(widths)):
        if _length(widths[first : last + 1]) > room:
            yield first, last
            first = last
    yield first, len(widths)


def _fallbacks(preferred: Format) -> Iterator[Format]:
    yield preferred
    smaller = [form for form in _FORMATS if form.size <= preferred.size]
    # A point or two smaller in the same columns disturbs a pack less than other columns do.
    yield from sorted(smaller, key=lambda s: 3 * abs(s.columns - preferred.columns) - s.size)
