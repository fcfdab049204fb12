"""The room on a search sheet."""

from typing import NamedTuple

from sheets.page.paper import Frame, Paper

HEADER = 42  # points
_HEADER_GAP = 5  # points


class SheetDesign(NamedTuple):
    """The paper, and the one or two frames on it that each hold a sheet."""

    paper: Paper
    frames: tuple[Frame, ...]

    @classmethod
    def on(cls, paper: Paper, two_up: bool, right_to_left: bool) -> SheetDesign:
        if not two_up:
            return cls(paper, (paper.frame,))
        return cls(paper.turned(), paper.turned().halves()[:: -1 if right_to_left else 1])

    @property
    def body(self) -> Frame:
        return below_header(self.frames[0])


def below_header(frame: Frame) -> Frame:
    return frame.trimmed(top=HEADER + _HEADER_GAP)
