"""Paper sizes and the part of a page that is safe to print on."""

from dataclasses import dataclass, replace

MM = 72 / 25.4


@dataclass(frozen=True)
class Frame:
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

    def trimmed(self, top: float = 0, bottom: float = 0) -> "Frame":
        return self.band(top, self.height - top - bottom)

    def band(self, down: float, height: float) -> "Frame":
        """A full-width slice that starts `down` from the top."""
        return Frame(self.left, self.top - down - height, self.width, height)

    def part(self, along: float, width: float, from_right: bool) -> "Frame":
        """A full-height slice that starts `along` from one side."""
        left = self.right - along - width if from_right else self.left + along
        return Frame(left, self.bottom, width, self.height)


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    side_margin: float = 12 * MM
    end_margin: float = 12 * MM

    @property
    def frame(self) -> Frame:
        side, end = self.side_margin, self.end_margin
        return Frame(side, end, self.width - 2 * side, self.height - 2 * end)

    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width, self.end_margin, self.side_margin)

    def halves(self) -> tuple[Frame, Frame]:
        """The left and right of the page, each clear of a cut down the middle."""
        whole, gutter = self.frame, 22 * MM
        left = replace(whole, width=(whole.width - gutter) / 2)
        return left, replace(left, left=left.right + gutter)


PAPERS = {
    # Letter is 17.6 mm shorter than A4, so deep end margins let an A4 page survive on it.
    "a4": Paper("A4", 210 * MM, 297 * MM, end_margin=21 * MM),
    "letter": Paper("Letter", 612, 792, 14 * MM, 13 * MM),
    "a5": Paper("A5", 148 * MM, 210 * MM, 11 * MM, 12 * MM),
    "a3": Paper("A3", 297 * MM, 420 * MM, 16 * MM, 16 * MM),
}


def desk_paper(name: str) -> Paper:
    """The paper for the teacher's pages, whatever size the hand-outs are."""
    return PAPERS["letter" if name == "letter" else "a4"]
