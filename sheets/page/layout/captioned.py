"""A run of words, each with a short caption under it."""

from collections.abc import Sequence

from sheets.page.layout.blocks import Figure, Strip
from sheets.page.pen import Pen
from sheets.page.words import BLACK, GREY, Look

_BETWEEN_WORDS = 0.6  # ems


def captioned_words(
    look: Look,
    words: Sequence[str],
    captions: Sequence[str],
    largest: float,
    height: float,
    bold: bool = False,
) -> Figure:
    """In type as large as fits `height`, up to `largest`."""

    def figure(width: float) -> Strip:
        size = min(largest, width / max(map(look.width, words)))
        while True:
            small = max(7.0, 0.5 * size)
            cells, x, row = [], 0.0, 0
            for word, caption in zip(words, captions, strict=True):
                room = max(look.width(word) * size, look.lettering.width(caption, bold) * small)
                if x and x + room > width:
                    x, row = 0, row + 1
                cells.append((width - x - room / 2 if look.right_to_left else x + room / 2, row))
                x += room + _BETWEEN_WORDS * size
            below = (look.leading - 1.35) * size + small
            pitch = 1.5 * size + below
            if (row + 1) * pitch <= height or size < 8:
                break
            size *= 0.94

        def paint(pen: Pen, left: float, top: float) -> None:
            for word, caption, (middle, line) in zip(words, captions, cells, strict=True):
                x, y = left + middle, top - line * pitch - size
                pen.word(word, x, y, size, align="centre")
                ink = BLACK if bold else GREY
                pen.text(caption, x, y - below, small, bold=bold, colour=ink, align="centre")

        return Strip((row + 1) * pitch, paint)

    return figure
