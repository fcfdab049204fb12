"""The PDF operators for dice. A booklet has many thousands, so each face is built only once."""

from functools import cache

from sheets.page.boxes import MIDDLE, Dice
from sheets.page.dice import GAP, HEIGHT, MOST_WITH_PIPS, NUMERAL_SCALE, OUTLINES, PIPS, WIDTHS
from sheets.page.inks import DIE
from sheets.page.pdf.drawing_code import rgb
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.type.lettering import Lettering

_EDGE, _PIP = 0.06, 0.2  # ems


class DiceCoder:
    def __init__(self, lettering: Lettering, glyphs: GlyphCoder) -> None:
        self._lettering, self._glyphs = lettering, glyphs
        self._die = cache(self._stepping)

    def code(self, dice: Dice) -> str:
        faces, sides, x, y, _, size = dice
        x, y = x + GAP / 2 * size, y + (MIDDLE - HEIGHT / 2) * size
        has_pips = sides == len(PIPS) and len(faces) <= MOST_WITH_PIPS
        drawn = " ".join(self._die(face, sides, size, has_pips) for face in faces)
        return f"q 1 0 0 1 {x:.1f} {y:.1f} cm {rgb(DIE)} RG {rgb(DIE)} rg 1 J 1 j {drawn} Q"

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
