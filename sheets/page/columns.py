"""Fitting pairs into aligned columns, read across and then down. Geometry only.

A pair is given by the widths of its words, in ems. One that is wider than a column takes
several; one that is wider than the frame runs on to further rows.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from sheets.page.paper import Frame
from sheets.page.words import GAP, MIDDLE

SMALLEST_TYPE = 14
_SIZES = (72, 64, 56, 50, 44, 40, 36, 32, 29, 26, 24, 22, 20, 19, 18, 17, 16, 15, SMALLEST_TYPE)
_MOST_COLUMNS = 6
_GUTTER, _TIGHTEST_ROW, _LOOSEST_ROW = 0.9, 1.62, 3.6  # ems
_MOST_WIDE_PAIRS = 0.035  # beyond this share, the columns stop looking like columns

Widths = tuple[float, ...]


class Setting(NamedTuple):
    size: int
    columns: int


class Run(NamedTuple):
    """Words `first` to `last` (exclusive) of a pair. `offset` is from where reading starts."""

    pair: int
    first: int
    last: int
    offset: float
    baseline: float
    size: float


_SETTINGS = [Setting(size, n) for size in _SIZES for n in range(1, _MOST_COLUMNS + 1)]


def _length(widths: Sequence[float]) -> float:
    return sum(widths) + GAP * (len(widths) - 1)


def _lines(widths: Widths, room: float) -> Iterator[tuple[int, int]]:
    first = 0
    for last in range(1, len(widths)):
        if _length(widths[first : last + 1]) > room:
            yield first, last
            first = last
    yield first, len(widths)


def _cells(pairs: Sequence[Widths], setting: Setting, frame: Frame) -> list[tuple[int, int, int]]:
    """Row, column and columns taken, for as many of the pairs as fit."""
    size, columns = setting
    room = frame.width / size
    pitch = (room + _GUTTER) / columns
    rows = int(frame.height / size / _TIGHTEST_ROW)
    cells = []
    row = column = 0
    for widths in pairs:
        span = ceil((sum(widths) + GAP * (len(widths) - 1) + _GUTTER) / pitch)
        extra_rows = 0
        if span > columns:
            if size > SMALLEST_TYPE:
                break
            span, extra_rows = columns, len(list(_lines(widths, room))) - 1
        if column + span > columns:
            row, column = row + 1, 0
        if row + extra_rows >= rows:
            break
        cells.append((row, column, span))
        row, column = row + extra_rows, column + span
    return cells


def fits(pairs: Sequence[Widths], frame: Frame) -> bool:
    """Whether the pairs fit at the smallest type."""
    return any(
        len(_cells(pairs, Setting(SMALLEST_TYPE, columns), frame)) == len(pairs)
        for columns in (3, 4, 2, 5, 1, 6)  # likeliest first
    )


def capacity(sample: Sequence[Widths], frame: Frame, most: int) -> int:
    """How many pairs like these a page holds even when its luck is bad, up to `most`."""
    rng = Random(0)  # not the pack's seed, which must not change how much of a text is used
    for _ in range(60):
        page = rng.choices(sample, k=most)
        while most > 1 and not fits(page[:most], frame):
            most -= 1
    return most


def common_setting(pages: Sequence[Sequence[Widths]], frame: Frame) -> Setting:
    """The largest tidy setting that suits most of `pages`, so that a pack looks of a piece."""
    fullest = max(map(len, pages))
    for setting in _SETTINGS:
        if ceil(fullest / setting.columns) * setting.size * _TIGHTEST_ROW > frame.height:
            continue
        laid = [_cells(page, setting, frame) for page in pages]
        overflowing = sum(len(cells) < len(page) for cells, page in zip(laid, pages, strict=True))
        wide = sum(span > 1 for cells in laid for _, _, span in cells)
        tidy = wide <= _MOST_WIDE_PAIRS * sum(map(len, laid))
        if overflowing <= len(pages) // 5 and (tidy or setting.size == SMALLEST_TYPE):
            return setting
    return Setting(SMALLEST_TYPE, 1)


def lay_out(pairs: Sequence[Widths], preferred: Setting, frame: Frame) -> list[Run]:
    """Where every word goes, in `preferred` or the nearest smaller setting. The pairs must fit."""
    setting, cells = next(
        (setting, cells)
        for setting in _fallbacks(preferred)
        if len(cells := _cells(pairs, setting, frame)) == len(pairs)
    )
    size, room = setting.size, frame.width / setting.size
    rows = cells[-1][0] + len(list(_lines(pairs[-1], room)))
    row_pitch = min(frame.height / rows, _LOOSEST_ROW * size)
    column_pitch = (frame.width + _GUTTER * size) / setting.columns
    top = frame.top - (frame.height - rows * row_pitch) / 2 - row_pitch / 2 - MIDDLE * size
    runs = []
    for index, (row, column, span) in enumerate(cells):
        widths = pairs[index]
        if span < setting.columns:
            runs.append(
                Run(index, 0, len(widths), column * column_pitch, top - row * row_pitch, size)
            )
            continue
        for line, (first, last) in enumerate(_lines(widths, room)):
            length = _length(widths[first:last])
            shrunk = size if length <= room else int(10 * frame.width / length) / 10
            indent = min(2 * size, frame.width - length * shrunk) if line else 0
            runs.append(Run(index, first, last, indent, top - (row + line) * row_pitch, shrunk))
    return runs


def _fallbacks(preferred: Setting) -> Iterator[Setting]:
    yield preferred
    smaller = [setting for setting in _SETTINGS if setting.size <= preferred.size]
    # A point or two smaller in the same columns disturbs a pack less than other columns do.
    yield from sorted(smaller, key=lambda s: 3 * abs(s.columns - preferred.columns) - s.size)
