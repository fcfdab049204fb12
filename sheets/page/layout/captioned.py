"""A run of words, each with a short caption under it."""

from collections.abc import Sequence

from sheets.page.boxes import TEXTS_OWN, Box, Form, Role, facing, holding, moved
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.blocks import Figure
from sheets.page.layout.placing import fitted_size, letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.messages import Wording

_BETWEEN_WORDS = 0.6  # ems
_SHRINK = 0.94  # of the last size tried


def captioned_words(
    look: Look,
    words: Sequence[str],
    captions: Sequence[Wording | int],
    largest: float,
    height: float,
    bold: bool = False,
) -> Figure:
    """In type as large as fits `height`, up to `largest`."""

    def in_size(size: float, width: float) -> Box:
        small, ink = max(look.smallest, 0.5 * size), BLACK if bold else GREY
        below = (look.leading - 1.35) * size + small
        pitch = 1.5 * size + below
        items, left, top = [], 0.0, 0.0
        for word, caption in zip(words, captions, strict=True):
            above = words_at(
                look, [word], 0, 0, -size, size, anchor="centre", within=width, form=Form.RUNNING
            )
            under = letters(
                look, caption, 0, -size - below, small, bold=bold, colour=ink, anchor="centre"
            )
            item = holding(Role.ITEM, above, under)
            if left and left + item.frame.width > width:
                left, top = 0, top - pitch
            items.append(moved(item, left + item.frame.width / 2, top))
            left += item.frame.width + _BETWEEN_WORDS * size
        return Box(Role.LIST, Frame.hanging(width, pitch - top), items)

    def figure(width: float) -> Box:
        size = fitted_size(look, largest, max(look.width(w, Form.RUNNING) for w in words), width)
        while (box := in_size(size, width)).frame.height > height and size > look.smallest:
            size = max(look.smallest, size * _SHRINK)
        return facing(Box(Role.GROUP, box.frame, [box], TEXTS_OWN), look.right_to_left)

    return figure
