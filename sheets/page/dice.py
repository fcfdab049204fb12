"""How a die looks, in ems: its outline, round pips or a numeral."""

from sheets.page.boxes import Dice
from sheets.page.look import Look

NUMERAL_SCALE, HEIGHT, GAP = 0.8, 1.06, 0.12
WIDTHS = {6: 1.06, 10: 1.2, 20: 1.5}
# Corners and pips, as shares of the width and the height.
OUTLINES = {
    6: ((0, 0), (1, 0), (1, 1), (0, 1)),
    10: ((0.5, 1.08), (1, 0.62), (0.8, 0), (0.2, 0), (0, 0.62)),
    20: ((0.17, 0), (0.83, 0), (1, 0.5), (0.83, 1), (0.17, 1), (0, 0.5)),
}
MOST_WITH_PIPS = 2  # longer rolls are far easier to put in order as numerals
_NEAR, _FAR = 0.26, 0.74
_CENTRE, _DIAGONAL = ((0.5, 0.5),), ((_NEAR, _NEAR), (_FAR, _FAR))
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
    look: Look, faces: tuple[int, ...], sides: int, x: float, y: float, size: float
) -> Dice:
    size = max(size, look.smallest / NUMERAL_SCALE)
    return Dice(faces, sides, x, y, len(faces) * (WIDTHS[sides] + GAP) * size, size)
