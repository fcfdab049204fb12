"""The toy's tokens as places on a map."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sheets.materials.tiny.showing import MEANING_NAMES, shown
from sheets.model.toy import Toy, Vector
from sheets.page.boxes import Box, Node, Role, Rule, disc
from sheets.page.inks import BLACK, GREY, RULE, WHITE
from sheets.page.layout.blocks import Figure
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.messages import msg

_AXIS_ROOM = 26  # points
_LABEL_ROOM = 22  # points
_HEIGHT = 240  # points


class _Plot(NamedTuple):
    """A frame whose sides both run from `low` to `high`."""

    frame: Frame
    low: float
    high: float

    def place(self, vector: Vector) -> tuple[float, float]:
        x, y = ((each - self.low) / (self.high - self.low) for each in vector[:2])
        return self.frame.left + x * self.frame.width, self.frame.bottom + y * self.frame.height


def vector_map(toy: Toy, look: Look, with_answers: bool) -> Figure:
    """The first two numbers give the place, and the third the size of the dot."""
    answers = {"A": toy.attention.blend, "B": toy.prediction.vector, "C": toy.trained.vector}
    values = [x for vector in (*toy.vocabulary.values(), *answers.values()) for x in vector[:2]]
    low, high = min(0, *values), max(1, *values)
    tenths = [low + (high - low) * tenth / 10 for tenth in range(11)]
    ticks = {value: look.language.decimal(shown(round(value, 2))) for value in tenths[::2]}
    side = max(
        _AXIS_ROOM,
        *(letters(look, tick, 0, 0, 7).width + 2.2 * look.smallest for tick in ticks.values()),
    )

    alt = msg(
        "A map of the tokens in the table, with %(across)s across and %(up)s upward.",
        across=MEANING_NAMES[0],
        up=MEANING_NAMES[1],
    )

    def figure(width: float) -> Box:
        frame = Frame(
            side, _AXIS_ROOM - _HEIGHT, width - side - _LABEL_ROOM, _HEIGHT - _AXIS_ROOM - 14
        )
        plot = _Plot(frame, low, high)
        parts = [*_axes(look, plot, tenths, ticks), *_tokens(look, plot, toy)]
        for letter, vector in answers.items() if with_answers else ():
            x, y = plot.place(vector)
            name = letters(look, letter, x, y - 2.8, 8, bold=True, colour=WHITE, anchor="centre")
            parts += [disc(x, y, 5.5, BLACK), name]
        return Box(Role.FIGURE, Frame.hanging(width, _HEIGHT), parts, right_to_left=False, alt=alt)

    return figure


def _axes(
    look: Look, plot: _Plot, tenths: Sequence[float], ticks: Mapping[float, str]
) -> Iterator[Node]:
    frame = plot.frame
    for value in tenths:
        (x, y), ink = plot.place((value, value)), BLACK if value == plot.low else RULE
        yield Rule(x, frame.bottom, x, frame.top, ink, 0.3)
        yield Rule(frame.left, y, frame.right, y, ink, 0.3)
    for value, tick in ticks.items():
        x, y = plot.place((value, value))
        yield letters(look, tick, x, frame.bottom - 10, 7, colour=GREY, anchor="centre")
        yield letters(look, tick, frame.left - 6, y - 2, 7, colour=GREY, anchor="right")
    across, up = (msg("%(axis)s →", axis=name) for name in MEANING_NAMES[:2])
    yield letters(look, across, frame.centre, frame.bottom - 22, 8.5, anchor="centre")
    upright = letters(look, up, 0.9 * look.smallest, 0, 8.5)
    yield upright._replace(y=frame.middle - upright.width / 2, turned=True)


def _tokens(look: Look, plot: _Plot, toy: Toy) -> Iterator[Node]:
    crowd: Counter[Vector] = Counter()
    for token, vector in toy.vocabulary.items():
        (x, y), radius = plot.place(vector), 1.8 + 3 * max(0, min(1, vector[2]))
        yield disc(x, y, radius, look.ink(token))
        above = y + radius + 3.5 + 9 * crowd[vector[:2]]
        name = words_at(look, [token], 0, x + 3, above, 9, anchor="centre")
        edge = plot.frame.right + _LABEL_ROOM
        yield name._replace(x=min(max(name.x, plot.frame.left + 3), edge - name.width))
        crowd[vector[:2]] += 1
