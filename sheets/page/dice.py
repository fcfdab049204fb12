"""How a die looks, in ems: its outline, round pips or a numeral."""

from collections.abc import Sequence

from sheets.page.boxes import Dice
from sheets.page.look import Look

NUMERAL_SCALE = 0.8  # of the words' size
HEIGHT = 1.06  # ems
GAP = 0.12  # ems
DASH = "–"  # between the ends of a range
WIDTHS = {6: 1.06, 10: 1.2, 20: 1.5}
# Corners and pips, as shares of the width and the height.
OUTLINES = {
    6: ((0, 0), (1, 0), (1, 1), (0, 1)),
    10: ((0.5, 1.08), (1, 0.62), (0.8, 0), (0.2, 0), (0, 0.62)),
    20: ((0.17, 0), (0.83, 0), (1, 0.5), (0.83, 1), (0.17, 1), (0, 0.5)),
}
MOST_WITH_PIPS = 2  # longer rolls are far easier to put in order as numerals
_NEAR = 0.26  # of a die's side
_FAR = 0.74  # of a die's side
_CENTRE = ((0.5, 0.5),)
_DIAGONAL = ((_NEAR, _NEAR), (_FAR, _FAR))
_CORNERS = (*_DIAGONAL, (_NEAR, _FAR), (_FAR, _NEAR))
PIPS = {
    1: _CENTRE,
    2: _DIAGONAL,
    3: _DIAGONAL + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: (*_CORNERS, (_NEAR, 0.5), (_FAR, 0.5)),
}


def dice_at(
    look: Look, ends: Sequence[tuple[int, ...]], sides: int, x: float, y: float, size: float
) -> Dice:
    """`ends` is one roll, or the two ends of a range, of which the first may be empty."""
    size = max(size, look.smallest / NUMERAL_SCALE)
    is_range = len(ends) > 1
    dash = look.lettering.width(DASH) if is_range else 0
    width = (sum(map(len, ends)) * (WIDTHS[sides] + GAP) + dash) * size
    return Dice(ends[-1], sides, x, y, width, size, is_range, ends[0] if is_range else ())
