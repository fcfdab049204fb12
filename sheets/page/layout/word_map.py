"""Words scattered in a frame, near where they are asked to be and clear of each other."""

from collections.abc import Sequence
from itertools import product
from math import dist

from sheets.page.boxes import Box, Node, Patch, Role, Rule, disc, moved, walk
from sheets.page.inks import BLACK, GREY, RULE, WHITE
from sheets.page.paper import Frame

_ROW = 25  # points
_MARGIN = 8  # points
_ABOVE_DOT = 4  # points


def word_map(names: Sequence[Box], places: Sequence[tuple[float, float]], frame: Frame) -> Box:
    """`names` are paragraphs. The first two are joined by a line, and the next two, and so on."""
    inks = [Frame.around(n.frame for n in walk(name) if n.role is Role.TEXT) for name in names]
    across = max(1, int((frame.width - 2 * _MARGIN) / (max(ink.width for ink in inks) + _MARGIN)))
    down = max(int((frame.height - 2 * _MARGIN) / _ROW), -(-len(names) // across))
    frame = Frame.hanging(frame.width, down * _ROW + 2 * _MARGIN)
    free = list(product(range(across), range(down)))
    dots = []
    for x, y in places:
        column, row = min(free, key=lambda cell: dist(cell, (x * (across - 1), y * (down - 1))))
        free.remove((column, row))
        pitch = (frame.width - 2 * _MARGIN) / across
        dots.append((_MARGIN + (column + 0.5) * pitch, -_MARGIN - (row + 0.8) * _ROW))
    parts: list[Node] = [Patch(frame, outline=RULE, corner=5)]
    parts += [Rule(*a, *b, GREY, 1) for a, b in zip(dots[::2], dots[1::2], strict=False)]
    for name, ink, (x, y) in zip(names, inks, dots, strict=True):
        placed = moved(name, x - ink.centre, y + _ABOVE_DOT - ink.bottom)
        backing = Patch(ink.moved(x - ink.centre, y + _ABOVE_DOT - ink.bottom), WHITE)
        parts += [backing, disc(x, y, 2.5, BLACK), placed]
    return Box(Role.FIGURE, frame, parts)
