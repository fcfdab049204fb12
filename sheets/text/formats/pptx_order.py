"""The order in which boxes on a slide are read. A file has them in the order they were made."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import bidirectional

_SLACK = 0.15  # of a box's width or height, at each edge: boxes placed by hand overlap a little


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def touches(self, other: Box) -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom


def in_reading_order[T](placed: list[tuple[Box, T]], words: str) -> list[T]:
    """Rows from the top, and a row's columns from the side where its `words` begin."""
    ways = Counter(map(bidirectional, words))
    if ways["R"] + ways["AL"] > ways["L"]:
        placed = [(box._replace(left=-box.right, right=-box.left), each) for box, each in placed]
    ordered: list[T] = []
    waiting = [placed]
    while waiting:
        group = waiting.pop()
        parts = _parted(group, lambda box: (box.top, box.bottom))
        if len(parts) < 2:
            parts = _parted(group, lambda box: (box.left, box.right))
        if len(parts) < 2:
            ordered += (each for _, each in sorted(group, key=lambda p: (p[0].top, p[0].left)))
        else:
            waiting += reversed(parts)
    return ordered


def _parted[T](
    placed: list[tuple[Box, T]], edges: Callable[[Box], tuple[float, float]]
) -> list[list[tuple[Box, T]]]:
    """Split wherever a straight cut would pass between the boxes."""
    parts: list[list[tuple[Box, T]]] = []
    reached = float("-inf")
    for box, each in sorted(placed, key=lambda pair: _inner(*edges(pair[0]))):
        start, end = _inner(*edges(box))
        if start > reached:
            parts.append([])
        parts[-1].append((box, each))
        reached = max(reached, end)
    return parts


def _inner(start: float, end: float) -> tuple[float, float]:
    slack = _SLACK * (end - start)
    return start + slack, end - slack
