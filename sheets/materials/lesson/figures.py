"""The drawings in the teacher's guide."""

from collections.abc import Mapping

from sheets.model.colours import PALETTE
from sheets.page.boxes import Box, Patch, Role, facing, holding, moved
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.blocks import Figure
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import said
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.lists import between
from sheets.wording.messages import plural

_BARS = 8  # bars in a chart
_BAR_PITCH = 13.5  # points
_WORD_SIZE = 9.5  # points


def colour_key(look: Look) -> Figure:
    """Each shape in its colour, over the name to call."""

    def figure(width: float) -> Box:
        pitch, items = width / len(PALETTE), []
        for index, colour in enumerate(PALETTE):
            left, ink = index * pitch, BLACK if look.mono else colour.hex
            shape = Patch(Frame(left + pitch / 2 - 9, -20, 18, 18), ink, shape=colour.shape)
            name = said(look, colour.cue(look.mono), pitch, Style(8, True, ink), "centre")
            items.append(holding(Role.ITEM, shape, moved(name, left, -24)))
        height = max(-item.frame.bottom for item in items) + 1
        key = Box(Role.LIST, Frame.hanging(width, height), items)
        return facing(key, look.language.right_to_left)

    return figure


def bar_chart(look: Look, followers: Mapping[str, int], copies: int) -> Figure:
    """A bar for each of the commonest followers, and a line for the rest."""
    ranked = sorted(followers.items(), key=lambda each: -each[1])
    shown = ranked if len(ranked) <= _BARS else ranked[: _BARS - 1]
    rest = [count * copies for _, count in ranked[len(shown) :]]
    longest = max(look.width(word) for word, _ in shown) * _WORD_SIZE

    def figure(width: float) -> Box:
        start = min(max(70, longest + 6), width / 2)
        unit = min(26, (width - start - 26) / shown[0][1])
        parts, bottom = [], 0.0
        for word, count in shown:
            bottom -= _BAR_PITCH
            y = bottom + 3.5
            name = words_at(
                look, [word], 0, start - 6, y, _WORD_SIZE, anchor="right", within=start - 6
            )
            bar = Patch(Frame(start, bottom + 2, count * unit, 9), look.ink(word))
            number = letters(look, count * copies, bar.frame.right + 4, y, 9, bold=True)
            parts.append(holding(Role.ITEM, name, bar, number))
        if rest:
            others = plural(
                "and %(count)s other, with %(range)s",
                "and %(count)s others, with %(range)s each",
                len(rest),
                range=between(min(rest), max(rest)),
            )
            line = said(look, others, width - start, Style(9, colour=GREY))
            parts.append(holding(Role.ITEM, moved(line, start, bottom - 1.2)))
            bottom = parts[-1].frame.bottom
        chart = Box(Role.LIST, Frame.hanging(width, -bottom), parts)
        return facing(chart, look.language.right_to_left)

    return figure
