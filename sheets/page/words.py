"""How a word looks, boxed or not. Every material draws its words with this."""

from collections.abc import Sequence
from functools import cache

from sheets.model.colours import Colours
from sheets.options.groups import PrintOptions
from sheets.page.pdf.glyph_code import GlyphCoder
from sheets.page.shapes import shape_code
from sheets.page.type.lettering import Lettering, is_right_to_left
from sheets.script.marks import MARKS
from sheets.wording.messages import Message

BLACK, WHITE, GREY, RULE, TINT = "#000000", "#ffffff", "#555555", "#bbbbbb", "#f5f5f5"

# In ems.
MIDDLE = 0.3  # of a line of lettering, above its baseline
GAP = 0.34  # between the words of a pair
_ASCENT, _DESCENT, _HEADROOM, _BETWEEN_BOXES = 0.96, 0.36, 0.07, 0.3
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
    **dict.fromkeys("،۔", (2.0, 0)),
    **dict.fromkeys("。、，", (1.8, 0.12)),
}
_TALL_MARK = (1.25, -0.15)
# These are a whole em wide, with their ink this far across it.
_INK_CENTRE = dict.fromkeys("。、，；：", 0.25) | dict.fromkeys("！？", 0.45)


@cache
def rgb(colour: str) -> str:
    """A "#rrggbb" colour as PDF operands."""
    return " ".join(f"{part / 255:.3g}".replace("0.", ".") for part in bytes.fromhex(colour[1:]))


class Look:
    """The words of one pack: their colours, their sizes and the way they run.

    Making one checks that the fonts can print every word.
    """

    def __init__(self, colours: Colours, options: PrintOptions) -> None:
        self.colours, self.mono, self.language = colours, options.mono, options.language
        self.lettering = Lettering(options.font)
        self._typeset = {word: self.lettering.set(word, True, users_word=True) for word in colours}
        directions = [is_right_to_left(word) for word in colours]
        self.right_to_left = directions.count(True) > directions.count(False)
        # Every box is as tall as the pack's tallest stack of accents needs.
        words = [typeset for word, typeset in self._typeset.items() if word not in MARKS]
        self._ascent = max([_ASCENT, *(min(1.5, each.top) + _HEADROOM for each in words)])
        self._descent = max([_DESCENT, *(min(1, -each.bottom) + _HEADROOM for each in words)])
        self._letters = {word: self._letters_width(word) for word in colours}
        self._boxed = {w: x + _SHAPE + _SHAPE_GAP + 2 * _PADDING for w, x in self._letters.items()}
        self._plain = {w: x + _SMALL_SHAPE + _SHAPE_GAP for w, x in self._letters.items()}

    @property
    def leading(self) -> float:
        """The least distance between rows of boxes, in ems."""
        return self._ascent + self._descent + _BETWEEN_BOXES

    def ink(self, word: str) -> str:
        return BLACK if self.mono else self.colours[word].hex

    def cue(self, word: str) -> Message:
        return self.colours[word].cue(self.mono)

    def width(self, word: str, boxed: bool = False) -> float:
        """In ems."""
        return (self._boxed if boxed else self._plain)[word]

    def widths(self, pair: Sequence[str]) -> tuple[float, ...]:
        """In ems, for each boxed word of a pair and then for the next word."""
        if len(pair) == 2:  # by far the commonest, and a third of the time
            return self._boxed[pair[0]], self._plain[pair[1]]
        return (*map(self._boxed.__getitem__, pair[:-1]), self._plain[pair[-1]])

    def row_width(self, words: Sequence[str], boxed: int = 0) -> float:
        """In ems, for words side by side with the first `boxed` of them in boxes."""
        return sum(self.width(w, i < boxed) + GAP for i, w in enumerate(words)) - GAP

    def code(self, encoder: GlyphCoder, word: str, boxed: bool, size: float) -> str:
        """Operators that draw the word, starting at the origin and centred on MIDDLE."""
        width, letters, typeset = self.width(word, boxed), self._letters[word], self._typeset[word]
        ink = rgb(self.ink(word))
        paint = f"{ink} rg"
        if boxed:
            side, shape_at, letters_at = _SHAPE, _PADDING, _PADDING + _SHAPE + _SHAPE_GAP
            # An outline spares toner and survives a photocopier.
            box = _outlined_box if self.mono else _solid_box
            paint += f" {ink} RG {box(width, self._ascent + self._descent, size)}"
            ink = ink if self.mono else rgb(WHITE)
        else:
            side, shape_at, letters_at = _SMALL_SHAPE, letters + _SHAPE_GAP, 0.0
        if self.right_to_left:
            shape_at, letters_at = width - shape_at - side, width - letters_at - letters
        if word in MARKS:
            scale, lift = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
            letters_at += letters / 2 - scale * typeset.width * _INK_CENTRE.get(word, 0.5)
        else:
            scale, lift = 1, MIDDLE - (self._ascent - self._descent) / 2
        shape = shape_code(
            self.colours[word].shape, shape_at * size, (MIDDLE - side / 2) * size, side * size
        )
        text = encoder.code(typeset, letters_at * size, lift * size, scale * size, True, ink)
        return f"{paint} {shape} {text}"

    def _letters_width(self, word: str) -> float:
        width = self._typeset[word].width
        if word not in MARKS:
            return width
        scale, _ = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
        return _MARK_WIDTH if word in _INK_CENTRE else max(_MARK_WIDTH, width * scale)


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
