"""A long list of small entries, flowed down columns and over pages."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import batched
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from sheets.page.boxes import Box, Role, Rule, facing
from sheets.page.layout.blocks import Figure
from sheets.page.paper import Frame

PITCH = 11.4  # points
_GUTTER = 12.0  # points
_LINES = attrgetter("lines")


class Row(NamedTuple):
    """A table's row that is so many `lines` deep. `draw` fills the frame that it is given."""

    lines: int
    draw: Callable[[Frame], Box]


class Listing(NamedTuple):
    """Its pages are `width` wide, and hold `lines` under each column's headings."""

    width: float
    columns: int
    lines: int
    right_to_left: bool

    @property
    def column_width(self) -> float:
        return (self.width + _GUTTER) / self.columns - _GUTTER

    def pages(self, headings: Row, rows: Iterable[Row]) -> list[Figure]:
        filled = in_parts(rows, _LINES, self.lines)
        pages: list[Sequence[list[Row]]] = list(batched(filled, self.columns, strict=False))
        if pages:
            last = [row for column in pages[-1] for row in column]
            depths = range(ceil(sum(row.lines for row in last) / self.columns), self.lines + 1)
            evened = (in_parts(last, _LINES, depth) for depth in depths)
            pages[-1] = next(each for each in evened if len(each) <= self.columns)
        return [partial(self._page, headings, page) for page in pages]

    def _page(self, headings: Row, columns: Sequence[Sequence[Row]], width: float) -> Box:
        tables = []
        for place, rows in enumerate(columns):
            left, top, boxes = place * (self.column_width + _GUTTER), 0.0, []
            for row in (headings, *rows):
                height = row.lines * PITCH
                top -= height
                boxes.append(row.draw(Frame(left, top, self.column_width, height)))
            tables.append(Box(Role.TABLE, Frame(left, top, self.column_width, -top), boxes))
        whole = Frame.hanging(width, max(table.frame.height for table in tables))
        xs = (table.frame.left - _GUTTER / 2 for table in tables[1:])
        dividers = [Rule(x, whole.bottom, x, whole.top) for x in xs]
        return facing(Box(Role.GROUP, whole, [*tables, *dividers]), self.right_to_left)


def in_parts[T](items: Iterable[T], depth: Callable[[T], float], most: float) -> list[list[T]]:
    """As many in each part as fit."""
    parts: list[list[T]] = []
    used = most
    for item in items:
        if used + depth(item) > most:
            parts.append([])
            used = 0
        parts[-1].append(item)
        used += depth(item)
    return parts
