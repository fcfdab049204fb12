"""A range of rolls, drawn as dice, where a booklet or a ledger lists it beside a word."""

from sheets.model.dice import Rolls
from sheets.page.boxes import Dice
from sheets.page.dice import dice_at
from sheets.page.look import Look

MOST_DICE_IN_FULL = 3  # with more, a range shows only its end, since the one above shows its start


def range_ending_at(
    look: Look, rolls: Rolls, outcomes: range, right: float, y: float, size: float
) -> Dice:
    ends = list(rolls.ends(outcomes))
    if len(ends) > 1 and rolls.dice > MOST_DICE_IN_FULL:
        ends[0] = ()
    dice = dice_at(look, ends, rolls.sides, 0, y, size)
    return dice._replace(x=right - dice.width)
