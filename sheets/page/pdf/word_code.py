"""The PDF operators for coloured words. A book has 200,000, so each is built only once."""

from collections import defaultdict
from functools import lru_cache

from sheets.page.boxes import MIDDLE, Form, Words
from sheets.page.inks import BLACK, WHITE
from sheets.page.look import GAP, Look
from sheets.page.pdf.drawing_code import rgb, shape_code
from sheets.page.pdf.glyph_code import GlyphCoder

_CORNER = 0.22  # ems
_OUTLINE = 0.075  # ems
_BOXED = Form.BOXED


class WordCoder:
    """Its operators are good on any page of one canvas."""

    def __init__(self, look: Look, glyphs: GlyphCoder) -> None:
        self._look, self._glyphs = look, glyphs
        self._built: dict[tuple[float, Form], dict[str, str]] = defaultdict(dict)

    def code(self, row: Words) -> str:
        words, boxed, x, y, width, size, form, shortened, turned = row
        start = width if self._look.right_to_left else 0
        code = f"q 0 1 -1 0 {x:.1f} {y + start:.1f} cm" if turned else _moving_to(x + start, y)
        if shortened:
            for place, (word, spelling) in enumerate(zip(words, shortened, strict=True)):
                code += self._stepping(word, spelling, _BOXED if place < boxed else form, size)
            return code + " Q"
        for word in words:
            its_form = _BOXED if boxed > 0 else form
            built = self._built[size, its_form]
            if word not in built:
                built[word] = self._stepping(word, word, its_form, size)
            code += built[word]
            boxed -= 1
        return code + " Q"

    def _stepping(self, word: str, spelling: str, form: Form, size: float) -> str:
        """Draws the word, and moves the origin on to where the next one starts."""
        code = self._word(word, spelling, form, size)
        width, gap = self._look.width(spelling, form) * size, GAP * size
        if self._look.right_to_left:
            return f" 1 0 0 1 {-width:.1f} 0 cm {code} 1 0 0 1 {-gap:.1f} 0 cm"
        return f" {code} 1 0 0 1 {width + gap:.1f} 0 cm"

    def _word(self, word: str, spelling: str, form: Form, size: float) -> str:
        look, parts = self._look, self._look.anatomy(spelling, form)
        ink = rgb(look.ink(word))
        code = f"{ink} rg"
        if form is _BOXED:
            # An outline spares toner and survives a photocopier.
            is_outlined = look.mono or look.is_plain
            box = _outlined_box if is_outlined else _solid_box
            code += f" {ink} RG {box(parts.width, parts.height, size)}"
            ink = ink if is_outlined else rgb(WHITE)
        if side := parts.shape_side * size:
            shape = look.colours[word].shape
            code += f" {shape_code(shape, parts.shape_at * size, MIDDLE * size - side / 2, side)}"
        if look.is_plain:
            ink = rgb(BLACK)
            code += f" {ink} rg"
        x, y = parts.letters_at * size, parts.letters_lift * size
        scaled = parts.letters_scale * size
        code += f" {self._glyphs.code(parts.letters, x, y, scaled, True, ink, not parts.name)}"
        if parts.name:
            x = parts.name_at * size
            code += (
                f" {self._glyphs.code(parts.name, x, 0, look.name_scale * size, False, ink, True)}"
            )
        return code


@lru_cache(maxsize=1024)  # most rows begin in the same places on every page
def _moving_to(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.1f} {y:.1f} cm"


def _solid_box(width: float, height: float, size: float) -> str:
    # A thick stroke with round joins gives round corners in a fifth of the bytes of curves.
    stroke, bottom = 2 * _CORNER * size, (MIDDLE - height / 2 + _CORNER) * size
    inner = (
        f"{stroke / 2:.1f} {bottom:.1f} {width * size - stroke:.1f} {height * size - stroke:.1f}"
    )
    return f"1 j {stroke:.1f} w {inner} re B 1 1 1 rg"


def _outlined_box(width: float, height: float, size: float) -> str:
    left, right = _OUTLINE / 2, width - _OUTLINE / 2
    bottom, top = MIDDLE - (height - _OUTLINE) / 2, MIDDLE + (height - _OUTLINE) / 2
    corner = 1.3 * _CORNER
    points = (
        *(left, top - corner, "m", left, top, left + corner, top, "v"),
        *(right - corner, top, "l", right, top, right, top - corner, "v"),
        *(right, bottom + corner, "l", right, bottom, right - corner, bottom, "v"),
        *(left + corner, bottom, "l", left, bottom, left, bottom + corner, "v"),
    )
    path = " ".join(p if isinstance(p, str) else f"{p * size:.1f}" for p in points)
    return f"{_OUTLINE * size:.1f} w {path} s"
