"""The room on a search sheet."""

from typing import NamedTuple

from sheets.page.paper import Frame, Paper

HEADER, _HEADER_GAP = 42, 5


class SheetDesign(NamedTuple):
    """The paper, and the one or two frames on it that each hold a sheet."""

    paper: Paper
    frames: tuple[Frame, ...]

    @classmethod
    def on(cls, paper: Paper, two_up: bool = False) -> "SheetDesign":
        return (
            cls(paper.turned(), paper.turned().halves()) if two_up else cls(paper, (paper.frame,))
        )

    @property
    def body(self) -> Frame:
        return below_header(self.frames[0])


def below_header(frame: Frame) -> Frame:
    return frame.trimmed(top=HEADER + _HEADER_GAP)
