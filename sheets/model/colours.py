"""Giving each word one colour, so that every colour has about as many boxes to check."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sheets.script.marks import MARKS


class Colour(NamedTuple):
    """A colour that a child can name, and the shape that stands for it in grey."""

    name: str
    hex: str
    shape: str

    def cue(self, mono: bool) -> str:
        """What to call out: "blue star", or just "star" in black and white."""
        return self.shape if mono else f"{self.name} {self.shape}"


PALETTE = (
    Colour("blue", "#0f68d6", "star"),
    Colour("red", "#d1102b", "heart"),
    Colour("green", "#12812f", "triangle"),
    Colour("purple", "#7b2cbf", "moon"),
    Colour("orange", "#c05800", "lightning"),
    Colour("black", "#1a1a1a", "cross"),
    Colour("pink", "#d9199a", "diamond"),
    Colour("brown", "#6e4220", "square"),
)

Colours = dict[str, Colour]


def assign_colours(tokens: Iterable[str]) -> Colours:
    """Commonest word first, each to the colour used least so far. Marks avoid each other."""
    uses = [0] * len(PALETTE)
    marks = [0] * len(PALETTE)
    colours = {}
    for word, count in Counter(tokens).most_common():
        if word in MARKS:
            index = min(range(len(PALETTE)), key=lambda i: (marks[i], uses[i]))
            marks[index] += 1
        else:
            index = uses.index(min(uses))
        uses[index] += count
        colours[word] = PALETTE[index]
    return colours
