"""A range of rolls, drawn as dice, where a booklet or a ledger lists it beside a word."""

from sheets.model.dice import Rolls
from sheets.page.boxes import Lettered
from sheets.page.dice import dice_at
from sheets.page.layout.placing import letters
from sheets.page.look import Look

MOST_DICE_IN_FULL = 3  # with more, a range shows only its end, since the one above shows its start


def range_ending_at(
    look: Look, rolls: Rolls, outcomes: range, right: float, y: float, size: float
) -> list[Lettered]:
    *first, last = rolls.ends(outcomes)
    end = dice_at(look, last, rolls.sides, 0, y, size)
    end = end._replace(x=right - end.width)
    if not first:
        return [end]
    dash = letters(look, "–", end.x, y, size, anchor="right")
    if rolls.dice > MOST_DICE_IN_FULL:
        return [dash, end]
    return [end._replace(faces=first[0], x=dash.x - end.width), dash, end]
