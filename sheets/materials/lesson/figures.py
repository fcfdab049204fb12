"""The drawings in the teacher's guide."""

from sheets.model.colours import PALETTE
from sheets.page.blocks import Figure, Strip
from sheets.page.pen import Pen
from sheets.page.words import BLACK, Look


def colour_key(look: Look) -> Figure:
    """Each shape in its colour, over the name to call."""

    def figure(width: float) -> Strip:
        pitch = width / len(PALETTE)

        def paint(pen: Pen, left: float, top: float) -> None:
            for index, colour in enumerate(PALETTE):
                centre, ink = left + (index + 0.5) * pitch, BLACK if look.mono else colour.hex
                pen.shape(colour.shape, centre - 9, top - 20, 18, ink)
                name = colour.shape if look.mono else f"{colour.name} {colour.shape}"
                pen.text(name, centre, top - 32, 8, bold=True, colour=ink, align="centre")

        return Strip(36, paint)

    return figure
