"""Drawing five-bar tally marks, and the grid that holds them."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.model.tally import Tally
from sheets.page.layout.blocks import Figure, Strip
from sheets.page.paper import MM, Frame
from sheets.page.pen import Pen
from sheets.page.words import BLACK, GREY, MIDDLE, TINT, Look
from sheets.script.marks import MARKS

SMALLEST_CELL = 10 * MM  # room for a child's pencil
_LARGEST_CELL = 19 * MM
_LABEL_SIZE, _LABEL_PADDING = 12.0, 4.0
_ROW_LABEL, _COLUMN_LABEL = 29 * MM, 25 * MM  # a longer word shrinks when the grid is full
_SHORTEST_BAR = 4.5
_BAR_PITCH, _GATE_PITCH, _BAR_ROW_PITCH = 0.27, 1.5, 1.35  # in bar heights


def draw_tally(pen: Pen, count: int, frame: Frame) -> None:
    """`count` strokes in gates of five, as large as will fit; a numeral if they would blur."""
    gates = [min(5, count - done) for done in range(0, count, 5)]
    height = min(14.0, 0.62 * frame.height)
    while True:
        across = max(1, int((frame.width / height + 0.2) / _GATE_PITCH))
        rows = -(-len(gates) // across)
        if rows * _BAR_ROW_PITCH * height <= frame.height:
            break
        height *= 0.9
        if height < _SHORTEST_BAR:
            x, y = frame.left + frame.width / 2, frame.bottom + frame.height / 2 - 3
            pen.text(f"{count:,}", x, y, 10, bold=True, align="centre", within=frame.width)
            return
    top = frame.top - (frame.height - ((rows - 1) * _BAR_ROW_PITCH + 1) * height) / 2
    first_row = gates[:across] or [0]
    width = ((len(first_row) - 1) * _GATE_PITCH + (min(4, first_row[-1]) - 1) * _BAR_PITCH) * height
    left = frame.left + (frame.width - width) / 2
    for index, strokes in enumerate(gates):
        x = left + index % across * _GATE_PITCH * height
        y = top - index // across * _BAR_ROW_PITCH * height
        for bar in range(min(4, strokes)):
            across_at = x + bar * _BAR_PITCH * height
            pen.line(across_at, y, across_at, y - height, BLACK, height / 10)
        if strokes == 5:
            x1, x2 = x - 0.16 * height, x + (3 * _BAR_PITCH + 0.16) * height
            pen.line(x1, y - 0.8 * height, x2, y - 0.2 * height, BLACK, height / 10)


def grid_capacity(width: float, height: float, context: int = 1) -> tuple[int, int]:
    """The most rows and columns that pencil-sized cells allow, besides headings and totals."""
    rows = int((height - _COLUMN_LABEL) / SMALLEST_CELL)
    return rows, int((width - context * _ROW_LABEL) / SMALLEST_CELL) - 1


class Grid(NamedTuple):
    """A table of `rows` by `columns` cells. `fill` is "blank", "labels" or "tallies"."""

    rows: int
    columns: int
    tally: Tally | None = None
    fill: str = "blank"

    @classmethod
    def of(cls, tally: Tally, fill: str) -> "Grid":
        return cls(len(tally.rows), len(tally.columns), tally, fill)

    def figure(self, look: Look, height: float, cell: float = SMALLEST_CELL) -> Figure:
        """At most `height` high. Headings give way before cells go under `cell`."""

        def figure(width: float) -> Strip:
            side, head = self._label_room(look)
            side = min(side, width - (self.columns + 1) * cell)
            head = min(head, height - self.rows * cell)
            across = min(_LARGEST_CELL, (width - side) / (self.columns + 1))
            down = min(_LARGEST_CELL, 1.25 * across, (height - head) / self.rows)
            xs = [0, *(side + across * i for i in range(self.columns + 2))]
            ys = [0, *(head + down * i for i in range(self.rows + 1))]

            def paint(pen: Pen, left: float, top: float) -> None:
                edges = [left + width - x if look.right_to_left else left + x for x in xs]
                self._paint(pen, edges, [top - y for y in ys])

            return Strip(ys[-1], paint)

        return figure

    def _label_room(self, look: Look) -> tuple[float, float]:
        if self.tally is None:
            return _ROW_LABEL, _COLUMN_LABEL
        side = max(look.row_width(row, len(row)) for row in self.tally.rows) * _LABEL_SIZE
        head = max(map(look.width, self.tally.columns)) * _LABEL_SIZE
        padding = 2 * _LABEL_PADDING
        return max(_ROW_LABEL, side + padding), max(0.8 * _COLUMN_LABEL, head + padding)

    def _paint(self, pen: Pen, xs: Sequence[float], ys: Sequence[float]) -> None:
        def cell(row: int, column: int) -> Frame:
            left, right = sorted(xs[column : column + 2])
            return Frame(left, ys[row + 1], right - left, ys[row] - ys[row + 1])

        total, corner = cell(0, self.columns + 1), cell(0, 0)
        if not pen.look.mono:
            pen.rectangle(Frame(total.left, ys[-1], total.width, ys[0] - ys[-1]), TINT)
        for index, x in enumerate(xs):
            heavy = index in (0, 1, len(xs) - 2, len(xs) - 1)
            pen.line(x, ys[0], x, ys[-1], BLACK if heavy else GREY, 0.9 if heavy else 0.4)
        for index, y in enumerate(ys):
            heavy = index in (0, 1, len(ys) - 1)
            pen.line(xs[0], y, xs[-1], y, BLACK if heavy else GREY, 0.9 if heavy else 0.4)
        with pen.turned(total.left + total.width / 2 + 3, total.bottom + _LABEL_PADDING):
            pen.text("total", 0, 0, 10, bold=True)
        across = "← next word" if pen.look.right_to_left else "next word →"
        for words, y in ((across, corner.top - 13), ("boxed word ↓", corner.bottom + 6)):
            middle = corner.left + corner.width / 2
            pen.text(words, middle, y, 8.5, colour=GREY, align="centre", within=corner.width - 6)
        if self.tally is None or self.fill == "blank":
            return
        for column, word in enumerate(self.tally.columns, 1):
            _column_label(pen, word, cell(0, column))
        for row, boxed in enumerate(self.tally.rows, 1):
            pen.words_in(boxed, len(boxed), cell(row, 0), _LABEL_SIZE, _LABEL_PADDING)
            if self.fill == "tallies":
                for word, count in self.tally.followers(boxed).items():
                    draw_tally(pen, count, cell(row, self.tally.columns.index(word) + 1))
                box = cell(row, self.columns + 1)
                x, y = box.left + box.width / 2, box.bottom + box.height / 2 - MIDDLE * 12
                pen.text(str(self.tally.total(boxed)), x, y, 12, bold=True, align="centre")


def _column_label(pen: Pen, word: str, frame: Frame) -> None:
    width = pen.look.width(word)
    size = min(_LABEL_SIZE, (frame.height - 2 * _LABEL_PADDING) / width)
    middle, bottom = frame.left + frame.width / 2, frame.bottom + _LABEL_PADDING
    if word in MARKS:  # on its side, a comma is hard to recognise
        size = min(size, (frame.width - 4) / width)
        pen.word(word, middle, bottom + 3, size, align="centre")
        return
    with pen.turned(middle + MIDDLE * size, bottom):
        pen.word(word, 0, 0, size)
