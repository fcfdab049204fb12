"""The drawings in the teacher's guide."""

from collections.abc import Mapping

from sheets.model.colours import PALETTE
from sheets.page.layout.blocks import Figure, Strip
from sheets.page.paper import Frame
from sheets.page.pen import Pen
from sheets.page.words import BLACK, GREY, Look
from sheets.wording.lists import between

_BARS, _BAR_PITCH = 8, 13.5


def colour_key(look: Look) -> Figure:
    """Each shape in its colour, over the name to call."""

    def figure(width: float) -> Strip:
        pitch = width / len(PALETTE)

        def paint(pen: Pen, left: float, top: float) -> None:
            for index, colour in enumerate(PALETTE):
                centre, ink = left + (index + 0.5) * pitch, BLACK if look.mono else colour.hex
                pen.shape(colour.shape, centre - 9, top - 20, 18, ink)
                name = str(colour.cue(look.mono))
                pen.text(name, centre, top - 32, 8, bold=True, colour=ink, align="centre")

        return Strip(36, paint)

    return figure


def bar_chart(look: Look, followers: Mapping[str, int], copies: int) -> Figure:
    """A bar for each of the commonest followers, and a line for the rest."""
    ranked = sorted(followers.items(), key=lambda each: -each[1])
    shown = ranked if len(ranked) <= _BARS else ranked[: _BARS - 1]
    rest = [count * copies for _, count in ranked[len(shown) :]]
    label = 70.0

    def figure(width: float) -> Strip:
        unit = min(26, (width - label - 26) / shown[0][1])

        def paint(pen: Pen, left: float, top: float) -> None:
            for word, count in shown:
                top -= _BAR_PITCH
                size = min(9.5, (label - 6) / look.width(word))
                pen.word(word, left + label - 6, top + 3.5, size, align="right")
                pen.rectangle(Frame(left + label, top + 2, count * unit, 9), look.ink(word))
                pen.text(
                    f"{count * copies:,}", left + label + count * unit + 4, top + 3.5, 9, bold=True
                )
            if rest:
                each = between(min(rest), max(rest))
                others = f"and {len(rest):,} others, with {each} each"
                pen.text(others, left + label, top - _BAR_PITCH + 3.5, 9, colour=GREY)

        return Strip(_BAR_PITCH * (len(shown) + bool(rest)), paint)

    return figure
