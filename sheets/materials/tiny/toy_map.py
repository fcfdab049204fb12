"""The toy's tokens as places on a map."""

from collections import Counter

from sheets.materials.tiny.showing import shown
from sheets.model.toy import MEANINGS, Toy, Vector
from sheets.page.layout.blocks import Figure, Strip
from sheets.page.paper import Frame
from sheets.page.pen import Pen
from sheets.page.words import BLACK, GREY, RULE, WHITE

_AXIS_ROOM, _LABEL_ROOM, _HEIGHT = 26, 22, 240  # points


def vector_map(toy: Toy, with_answers: bool) -> Figure:
    """The first two numbers give the place, and the third the size of the dot."""
    answers = {"A": toy.attention.blend, "B": toy.prediction.vector, "C": toy.trained.vector}
    values = [x for vector in (*toy.vocabulary.values(), *answers.values()) for x in vector[:2]]
    low, high = min(0, *values), max(1, *values)

    def figure(width: float) -> Strip:
        def paint(pen: Pen, left: float, top: float) -> None:
            across, up = width - _AXIS_ROOM - _LABEL_ROOM, _HEIGHT - _AXIS_ROOM - 14
            plot = Frame(left + _AXIS_ROOM, top - _HEIGHT + _AXIS_ROOM, across, up)

            def place(vector: Vector) -> tuple[float, float]:
                x, y = ((each - low) / (high - low) for each in vector[:2])
                return plot.left + x * plot.width, plot.bottom + y * plot.height

            for tenth in range(11):
                value = low + (high - low) * tenth / 10
                x, y = place((value, value))
                pen.line(x, plot.bottom, x, plot.top, RULE if tenth else BLACK, 0.3)
                pen.line(plot.left, y, plot.right, y, RULE if tenth else BLACK, 0.3)
                if tenth % 2 == 0:
                    label = shown(round(value, 2))
                    pen.text(label, x, plot.bottom - 10, 7, colour=GREY, align="centre", within=26)
                    pen.text(label, plot.left - 6, y - 2, 7, colour=GREY, align="right", within=11)
            pen.text(
                f"{MEANINGS[0]} →", plot.left + across / 2, plot.bottom - 22, 8.5, align="centre"
            )
            with pen.turned(left + 5, plot.bottom + up / 2):
                pen.text(f"{MEANINGS[1]} →", 0, 0, 8.5, align="centre")
            crowd: Counter[Vector] = Counter()
            for token, vector in toy.vocabulary.items():
                (x, y), radius = place(vector), 1.8 + 3 * max(0, min(1, vector[2]))
                pen.disc(x, y, radius, pen.look.ink(token))
                above = y + radius + 3.5 + 9 * crowd[vector[:2]]
                pen.word(token, x + 3, above, 9, align="centre" if x > plot.left else "left")
                crowd[vector[:2]] += 1
            for letter, vector in answers.items() if with_answers else ():
                x, y = place(vector)
                pen.disc(x, y, 5.5, BLACK)
                pen.text(letter, x, y - 2.8, 8, bold=True, colour=WHITE, align="centre")

        return Strip(_HEIGHT, paint)

    return figure
