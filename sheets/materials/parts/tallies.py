"""Five-bar tally marks, and the grid that holds them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from sheets.model.tally import Tally
from sheets.page.boxes import MIDDLE, Box, Letters, Node, Patch, Role, Rule, Words, facing, holding
from sheets.page.inks import BLACK, GREY, TINT
from sheets.page.layout.blocks import Figure
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import label
from sheets.page.layout.placing import letters, words_at, words_in
from sheets.page.look import Look
from sheets.page.paper import MM, Frame, Paper
from sheets.wording.messages import msg, plural

SMALLEST_CELL = 10 * MM  # room for a child's pencil
_LARGEST_CELL = 19 * MM  # points
_LABEL_SIZE = 12.0  # points
_LABEL_PADDING = 4.0  # points
_ROW_LABEL = 29 * MM  # points; a longer word shrinks when the grid is full
_COLUMN_LABEL = 25 * MM  # points
_SHORTEST_BAR = 4.5  # points
_FOOT = 20  # points
_BAR_PITCH = 0.27  # bar heights
_GATE_PITCH = 1.5  # bar heights
_BAR_ROW_PITCH = 1.35  # bar heights


def tally_marks(look: Look, count: int, frame: Frame) -> Node:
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
            return _numeral(look, count, frame, 10)
    top = frame.top - (frame.height - ((rows - 1) * _BAR_ROW_PITCH + 1) * height) / 2
    first_row = gates[:across] or [0]
    width = ((len(first_row) - 1) * _GATE_PITCH + (min(4, first_row[-1]) - 1) * _BAR_PITCH) * height
    strokes = []
    for index, in_gate in enumerate(gates):
        x = frame.centre - width / 2 + index % across * _GATE_PITCH * height
        y = top - index // across * _BAR_ROW_PITCH * height
        for bar in range(min(4, in_gate)):
            across_at = x + bar * _BAR_PITCH * height
            strokes.append(Rule(across_at, y, across_at, y - height, BLACK, height / 10))
        if in_gate == 5:
            x1, x2 = x - 0.16 * height, x + (3 * _BAR_PITCH + 0.16) * height
            strokes.append(Rule(x1, y - 0.8 * height, x2, y - 0.2 * height, BLACK, height / 10))
    return Box(Role.FIGURE, frame, strokes, alt=plural("%(count)s mark", "%(count)s marks", count))


def _numeral(look: Look, count: int, frame: Frame, size: float) -> Letters:
    y = frame.middle - MIDDLE * size
    return letters(
        look, count, frame.centre, y, size, bold=True, anchor="centre", within=frame.width
    )


def grid_room(paper: Paper, above: float) -> float:
    """Under a top that takes `above`. In large print, a grid may need a page to itself."""
    return paper.frame.height - (_FOOT if paper.is_large else above)


def grid_capacity(paper: Paper, above: float, context: int = 1) -> tuple[int, int]:
    """The most rows and columns that pencil-sized cells allow, besides headings and totals."""
    cell = SMALLEST_CELL / paper.zoom
    rows = int((grid_room(paper, above) - _COLUMN_LABEL) / cell)
    return rows, int((paper.frame.width - context * _ROW_LABEL) / cell) - 1


class Grid(NamedTuple):
    """A table of `rows` by `columns` cells. `fill` is "blank", "labels" or "tallies"."""

    rows: int
    columns: int
    tally: Tally | None = None
    fill: str = "blank"

    @classmethod
    def of(cls, tally: Tally, fill: str) -> Grid:
        return cls(len(tally.rows), len(tally.columns), tally, fill)

    def figure(self, look: Look, height: float, cell: float = SMALLEST_CELL) -> Figure:
        """At most `height` high. Headings give way before cells go under `cell`."""

        def figure(width: float) -> Box:
            side, head = self._label_room(look)
            side = min(side, width - (self.columns + 1) * cell)
            head = min(head, height - self.rows * cell)
            across = min(_LARGEST_CELL, (width - side) / (self.columns + 1))
            down = min(_LARGEST_CELL, 1.25 * across, (height - head) / self.rows)
            xs = [0, *(side + across * i for i in range(self.columns + 2))]
            ys = [0, *(-head - down * i for i in range(self.rows + 1))]
            frames = [
                [Frame(left, bottom, right - left, top - bottom) for left, right in pairwise(xs)]
                for top, bottom in pairwise(ys)
            ]
            rows = [self._headings(look, frames[0])]
            rows += [self._row(look, *each) for each in enumerate(frames[1:])]
            table = Box(Role.TABLE, Frame.hanging(width, -ys[-1]), [*_ruling(look, xs, ys), *rows])
            return facing(Box(Role.GROUP, table.frame, [table]), look.right_to_left)

        return figure

    def on(self, paper: Paper, look: Look, above: float) -> Figure:
        return self.figure(look.on(paper), grid_room(paper, above), SMALLEST_CELL / paper.zoom)

    def _label_room(self, look: Look) -> tuple[float, float]:
        if self.tally is None:
            return _ROW_LABEL, _COLUMN_LABEL
        side = max(look.row_width(row, len(row)) for row in self.tally.rows) * _LABEL_SIZE
        head = max(map(look.width, self.tally.columns)) * _LABEL_SIZE
        padding = 2 * _LABEL_PADDING
        return max(_ROW_LABEL, side + padding), max(0.8 * _COLUMN_LABEL, head + padding)

    def _headings(self, look: Look, frames: Sequence[Frame]) -> Box:
        corner, *columns, total = frames
        words = self.tally.columns if self.tally and self.fill != "blank" else ()
        cells = [Box(Role.HEADER_CELL, corner, _corner_labels(look, corner))]
        for frame, word in zip_longest(columns, words):
            cells.append(
                Box(Role.HEADER_CELL, frame, [_column_label(look, word, frame)] if word else ())
            )
        x, y = total.centre + 3, total.bottom + _LABEL_PADDING
        room = total.height - 2 * _LABEL_PADDING
        name = letters(look, msg("total"), x, y, 10, bold=True, within=room)._replace(turned=True)
        return holding(Role.ROW, *cells, Box(Role.HEADER_CELL, total, [name]))

    def _row(self, look: Look, index: int, frames: Sequence[Frame]) -> Box:
        contents: list[list[Node]] = [[] for _ in frames]
        if self.tally and self.fill != "blank":
            boxed = self.tally.rows[index]
            contents[0].append(
                words_in(look, boxed, len(boxed), frames[0], _LABEL_SIZE, _LABEL_PADDING)
            )
            if self.fill == "tallies":
                for word, count in self.tally.followers(boxed).items():
                    column = self.tally.columns.index(word) + 1
                    contents[column].append(tally_marks(look, count, frames[column]))
                contents[-1].append(_numeral(look, self.tally.total(boxed), frames[-1], 12))
        cells = (Box(Role.CELL, *each) for each in zip(frames[1:], contents[1:], strict=True))
        return holding(Role.ROW, Box(Role.HEADER_CELL, frames[0], contents[0]), *cells)


def _ruling(look: Look, xs: Sequence[float], ys: Sequence[float]) -> Iterator[Node]:
    def pen(heavy: bool) -> tuple[str, float]:
        return (BLACK, 0.9) if heavy else (GREY, 0.4)

    if not look.mono:
        yield Patch(Frame(xs[-2], ys[-1], xs[-1] - xs[-2], -ys[-1]), TINT)
    for x in xs:
        yield Rule(x, ys[0], x, ys[-1], *pen(x in (*xs[:2], *xs[-2:])))
    for y in ys:
        yield Rule(xs[0], y, xs[-1], y, *pen(y in (*ys[:2], ys[-1])))


def _corner_labels(look: Look, corner: Frame) -> list[Box]:
    inside, style = corner.part(3, corner.width - 6), Style(8.5, colour=GREY)
    across = msg("← next word") if look.right_to_left else msg("next word →")
    height = min(20, corner.height / 2)
    return [
        label(look, across, inside.band(0, height), style, "centre"),
        label(
            look, msg("boxed word ↓"), inside.band(corner.height - height, height), style, "centre"
        ),
    ]


def _column_label(look: Look, word: str, frame: Frame) -> Words:
    bottom = frame.bottom + _LABEL_PADDING
    row = words_at(
        look, [word], 0, 0, bottom, _LABEL_SIZE, within=frame.height - 2 * _LABEL_PADDING
    )
    return row._replace(x=frame.centre + MIDDLE * row.size, turned=True)
