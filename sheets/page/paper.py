"""Paper sizes and the part of a page that is safe to print on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import dist
from operator import add
from typing import NamedTuple

from sheets.options.groups import PrintOptions

MM = 72 / 25.4  # points
LARGE_FLOOR = 10.0  # points: the smallest type before its zoom
_LARGE_PRINT = 18  # points: the same after it


class Frame(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def centre(self) -> float:
        """Half way across."""
        return self.left + self.width / 2

    @property
    def middle(self) -> float:
        """Half way up."""
        return self.bottom + self.height / 2

    @classmethod
    def hanging(cls, width: float, height: float) -> Frame:
        """With its top left at the origin, where a block is made before it is moved into place."""
        return cls(0, -height, width, height)

    @classmethod
    def around(cls, frames: Iterable[Frame]) -> Frame:
        lefts, bottoms, widths, heights = zip(*frames, strict=True)
        left, bottom = min(lefts), min(bottoms)
        right, top = (
            max(map(add, lefts, widths, strict=True)),
            max(map(add, bottoms, heights, strict=True)),
        )
        return cls(left, bottom, right - left, top - bottom)

    def moved(self, across: float, up: float) -> Frame:
        return Frame(self.left + across, self.bottom + up, self.width, self.height)

    def trimmed(self, top: float = 0, bottom: float = 0) -> Frame:
        return self.band(top, self.height - top - bottom)

    def band(self, down: float, height: float) -> Frame:
        """A full-width slice that starts `down` from the top."""
        return Frame(self.left, self.top - down - height, self.width, height)

    def part(self, along: float, width: float, from_right: bool = False) -> Frame:
        """A full-height slice that starts `along` from one side."""
        left = self.right - along - width if from_right else self.left + along
        return Frame(left, self.bottom, width, self.height)


@dataclass(frozen=True)
class Paper:
    """A page is laid out at this size, and then enlarged by `zoom`. Large print has a floor."""

    name: str
    width: float
    height: float
    side_margin: float = 12 * MM
    end_margin: float = 12 * MM
    zoom: float = 1
    is_large: bool = False

    @property
    def frame(self) -> Frame:
        side, end = self.side_margin, self.end_margin
        return Frame(side, end, self.width - 2 * side, self.height - 2 * end)

    def turned(self) -> Paper:
        lengths = self.height, self.width, self.end_margin, self.side_margin
        return Paper(self.name, *lengths, self.zoom, self.is_large)

    def zoomed(self, zoom: float) -> Paper:
        lengths = (self.width, self.height, self.side_margin, self.end_margin)
        width, height, side, end = (length / zoom for length in lengths)
        return Paper(self.name, width, height, side, end, zoom)

    def halves(self) -> tuple[Frame, Frame]:
        """The left and right of the page, each clear of a cut down the middle."""
        whole, gutter = self.frame, 22 * MM / self.zoom
        left = whole._replace(width=(whole.width - gutter) / 2)
        return left, left._replace(left=left.right + gutter)


PAPERS = {
    # Letter is 17.6 mm shorter than A4, so deep end margins let an A4 page survive on it.
    "a4": Paper("A4", 210 * MM, 297 * MM, end_margin=21 * MM),
    "letter": Paper("Letter", 612, 792, 14 * MM, 13 * MM),
    "a5": Paper("A5", 148 * MM, 210 * MM, 11 * MM, 12 * MM),
    "a3": Paper("A3", 297 * MM, 420 * MM, 16 * MM, 16 * MM),
}


def hand_out_paper(options: PrintOptions, fills_a3: bool = False) -> Paper:
    """With `fills_a3`, that paper holds an enlarged A4 page, and not more of the same size."""
    paper = PAPERS[options.paper]
    if options.large:
        return replace(paper.zoomed(_LARGE_PRINT / LARGE_FLOOR), is_large=True)
    return paper.zoomed(2**0.5) if fills_a3 and options.paper == "a3" else paper


def paper_measuring(width: float, height: float) -> str:
    """The name of the nearest size, either way round."""
    sides = sorted((width, height))
    return min(PAPERS.values(), key=lambda paper: dist(sides, (paper.width, paper.height))).name


def desk_paper(name: str) -> Paper:
    """The paper for the teacher's pages, whatever size the hand-outs are."""
    return PAPERS["letter" if name == "letter" else "a4"]
