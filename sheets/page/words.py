"""How a word looks, boxed or not. Every material draws its words with this."""

from collections.abc import Sequence
from functools import cache

from reportlab.pdfgen.canvas import Canvas

from sheets.marks import MARKS
from sheets.model.colours import Colours
from sheets.page.lettering import is_right_to_left, text_code, text_width
from sheets.page.shapes import shape_code

BLACK, WHITE, GREY, RULE, TINT = "#000000", "#ffffff", "#555555", "#bbbbbb", "#f5f5f5"

# In ems. A box reaches from DESCENT below the baseline to ASCENT above it.
ASCENT, DESCENT = 0.96, 0.36
MIDDLE = (ASCENT - DESCENT) / 2
GAP = 0.34  # between the words of a pair
_PADDING, _CORNER, _OUTLINE = 0.28, 0.22, 0.075
_SHAPE, _SMALL_SHAPE, _SHAPE_GAP = 0.7, 0.5, 0.25
# A mark is enlarged, and lifted towards the middle, until it weighs as much as a short word.
_MARK_WIDTH = 0.9
_MARK_SCALE_AND_LIFT = {
    ".": (2.2, -0.06),
    ",": (2.0, 0.2),
    ";": (1.4, 0.08),
    ":": (1.6, -0.1),
    "…": (1.5, 0.16),
}
_TALL_MARK = (1.3, -0.17)


@cache
def rgb(colour: str) -> str:
    """A "#rrggbb" colour as PDF operands."""
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))


class Look:
    """The words of one pack: their colours, their widths and the way they run.

    Making one checks that the fonts can print every word.
    """

    def __init__(self, colours: Colours, mono: bool = False) -> None:
        self.colours, self.mono = colours, mono
        self._letters = {word: _letters_width(word) for word in colours}
        directions = [is_right_to_left(word) for word in colours]
        self.right_to_left = directions.count(True) > directions.count(False)
        self._boxed = {w: x + _SHAPE + _SHAPE_GAP + 2 * _PADDING for w, x in self._letters.items()}
        self._plain = {w: x + _SMALL_SHAPE + _SHAPE_GAP for w, x in self._letters.items()}

    def ink(self, word: str) -> str:
        return BLACK if self.mono else self.colours[word].hex

    def cue(self, word: str) -> str:
        """What the teacher says after the word: "blue star", or just "star" in black and white."""
        colour = self.colours[word]
        return colour.shape if self.mono else f"{colour.name} {colour.shape}"

    def width(self, word: str, boxed: bool = False) -> float:
        """In ems."""
        return (self._boxed if boxed else self._plain)[word]

    def widths(self, pair: Sequence[str]) -> tuple[float, ...]:
        """In ems, for each boxed word of a pair and then for the next word."""
        return (*map(self._boxed.__getitem__, pair[:-1]), self._plain[pair[-1]])

    def row_width(self, words: Sequence[str], boxed: int = 0) -> float:
        """In ems, for words side by side with the first `boxed` of them in boxes."""
        return sum(self.width(w, i < boxed) + GAP for i, w in enumerate(words)) - GAP

    def code(self, canvas: Canvas, word: str, boxed: bool, size: float) -> str:
        """Operators that draw the word with the left end of its baseline at the origin."""
        width, letters = self.width(word, boxed), self._letters[word]
        ink = rgb(self.ink(word))
        if boxed:
            side, shape_at, letters_at = _SHAPE, _PADDING, _PADDING + _SHAPE + _SHAPE_GAP
            # An outline spares toner and survives a photocopier.
            paint = _outlined_box(width, size) if self.mono else _solid_box(width, size, ink)
        else:
            side, shape_at, letters_at = _SMALL_SHAPE, letters + _SHAPE_GAP, 0.0
            paint = f"{ink} rg"
        if self.right_to_left:
            shape_at, letters_at = width - shape_at - side, width - letters_at - letters
        scale, lift = _scale_and_lift(word)
        if word in MARKS:
            letters_at += (letters - scale * text_width(word, bold=True)) / 2
        shape = shape_code(
            self.colours[word].shape, shape_at * size, (MIDDLE - side / 2) * size, side * size
        )
        text = text_code(canvas, word, letters_at * size, lift * size, scale * size, bold=True)
        return f"{paint} {shape} {text}"


def _scale_and_lift(word: str) -> tuple[float, float]:
    return _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK) if word in MARKS else (1, 0)


def _letters_width(word: str) -> float:
    width = text_width(word, bold=True)
    return max(_MARK_WIDTH, width * _scale_and_lift(word)[0]) if word in MARKS else width


def _solid_box(width: float, size: float, ink: str) -> str:
    # A thick stroke with round joins gives round corners in a fifth of the bytes of curves.
    inner = (_CORNER, _CORNER - DESCENT, width - 2 * _CORNER, ASCENT + DESCENT - 2 * _CORNER)
    rectangle = " ".join(f"{length * size:.1f}" for length in inner)
    return f"{ink} rg {ink} RG 1 j {2 * _CORNER * size:.1f} w {rectangle} re B {rgb(WHITE)} rg"


def _outlined_box(width: float, size: float) -> str:
    left, right = _OUTLINE / 2, width - _OUTLINE / 2
    bottom, top = _OUTLINE / 2 - DESCENT, ASCENT - _OUTLINE / 2
    corner = 1.3 * _CORNER
    points = (
        *(left, top - corner, "m", left, top, left + corner, top, "v"),
        *(right - corner, top, "l", right, top, right, top - corner, "v"),
        *(right, bottom + corner, "l", right, bottom, right - corner, bottom, "v"),
        *(left + corner, bottom, "l", left, bottom, left, bottom + corner, "v"),
    )
    path = " ".join(p if isinstance(p, str) else f"{p * size:.1f}" for p in points)
    return f"0 0 0 RG 0 0 0 rg {_OUTLINE * size:.1f} w {path} s"
