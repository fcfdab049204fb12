"""The PDF operators for dice. A booklet has many thousands, so each face is built only once."""

from functools import cache

from sheets.page.boxes import MIDDLE, Dice
from sheets.page.dice import (
    DASH,
    GAP,
    HEIGHT,
    MOST_WITH_PIPS,
    NUMERAL_SCALE,
    OUTLINES,
    PIPS,
    WIDTHS,
)
from sheets.page.inks import BLACK, DIE
from sheets.page.pdf.drawing_code import rgb
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.type.lettering import Lettering

_EDGE = 0.06  # ems
_PIP = 0.2  # ems
_BOTTOM = MIDDLE - HEIGHT / 2  # ems from the baseline


class DiceCoder:
    def __init__(self, lettering: Lettering, glyphs: GlyphCoder) -> None:
        self._lettering, self._glyphs = lettering, glyphs
        self._die, self._dash = cache(self._stepping), cache(self._stepping_dash)

    def code(self, dice: Dice) -> str:
        size = dice.size
        parts = [self._roll(dice.faces, dice.sides, size)]
        if dice.is_range:
            parts[:0] = self._roll(dice.start, dice.sides, size), self._dash(size)
        drawn = " ".join(reversed(parts) if dice.right_to_left else parts)
        x, y = dice.x + GAP / 2 * size, dice.y + _BOTTOM * size
        return f"q 1 0 0 1 {x:.1f} {y:.1f} cm {rgb(DIE)} RG {rgb(DIE)} rg 1 J 1 j {drawn} Q"

    def _roll(self, faces: tuple[int, ...], sides: int, size: float) -> str:
        has_pips = sides == len(PIPS) and len(faces) <= MOST_WITH_PIPS
        return " ".join(self._die(face, sides, size, has_pips) for face in faces)

    def _stepping_dash(self, size: float) -> str:
        dash, ink = self._lettering.set(DASH, bold=False), rgb(BLACK)
        code = self._glyphs.code(dash, -GAP / 2 * size, -_BOTTOM * size, size, False, ink)
        return f"q {ink} rg {code} Q 1 0 0 1 {dash.width * size:.2f} 0 cm"

    def _stepping(self, face: int, sides: int, size: float, has_pips: bool) -> str:
        """Draws the die, and moves the origin on to where the next one starts."""
        width, height = WIDTHS[sides] * size, HEIGHT * size
        first, *others = (f"{x * width:.1f} {y * height:.1f}" for x, y in OUTLINES[sides])
        code = f"{_EDGE * size:.2f} w {first} m {' l '.join(others)} l s"
        if has_pips:
            # A line of no length, with round ends, is a dot.
            pips = (f"{x * width:.1f} {y * height:.1f}" for x, y in PIPS[face])
            code += f" {_PIP * size:.2f} w {' '.join(f'{at} m {at} l' for at in pips)} S"
        else:
            numeral, small = self._lettering.set(str(face), bold=True), NUMERAL_SCALE * size
            x, y = (width - numeral.width * small) / 2, height / 2 - 0.36 * small
            code += f" {self._glyphs.code(numeral, x, y, small, True, rgb(DIE))}"
        return f"{code} 1 0 0 1 {width + GAP * size:.2f} 0 cm"
