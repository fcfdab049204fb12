"""How a word looks, boxed or not: its colour and its measurements. Every material uses this."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.model.colours import Colours
from sheets.options.groups import PrintOptions
from sheets.page.boxes import MIDDLE
from sheets.page.inks import BLACK
from sheets.page.type.lettering import Lettering, Typeset
from sheets.script.directions import is_right_to_left
from sheets.script.marks import MARKS
from sheets.wording.messages import Message

# In ems.
GAP = 0.34  # between the words of a pair
_ASCENT, _DESCENT, _HEADROOM, _BETWEEN_BOXES = 0.96, 0.36, 0.07, 0.3
_PADDING = 0.28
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


class Anatomy(NamedTuple):
    """Where a word's parts are, in ems from the left end of the baseline."""

    width: float
    height: float  # of its box, which is centred on MIDDLE
    shape_at: float
    shape_side: float
    letters: Typeset
    letters_at: float
    letters_lift: float
    letters_scale: float


class Look:
    """One pack's words, with their colours, sizes and direction, and its instructions' language.

    Making one checks that the fonts can print every word.
    """

    def __init__(self, colours: Colours, options: PrintOptions) -> None:
        self.colours, self.mono, self.language = colours, options.mono, options.language
        self.lettering = Lettering(options.font)
        directions = [is_right_to_left(word) for word in colours]
        self.right_to_left = directions.count(True) > directions.count(False)
        # Every box is as tall as the pack's tallest stack of accents needs.
        words = [self._typeset(word) for word in colours if word not in MARKS]
        self._ascent = max([_ASCENT, *(min(1.5, each.top) + _HEADROOM for each in words)])
        self._descent = max([_DESCENT, *(min(1, -each.bottom) + _HEADROOM for each in words)])
        self._plain = {word: self._measured(word, boxed=False) for word in colours}
        self._boxed = {word: self._measured(word, boxed=True) for word in colours}

    @property
    def leading(self) -> float:
        """The least distance between rows of boxes, in ems."""
        return self._ascent + self._descent + _BETWEEN_BOXES

    def ink(self, word: str) -> str:
        return BLACK if self.mono else self.colours[word].hex

    def cue(self, word: str) -> Message:
        return self.colours[word].cue(self.mono)

    def width(self, word: str, boxed: bool = False) -> float:
        """In ems. It may be a shortened spelling, which is no word of the pack."""
        return (self._boxed if boxed else self._plain).get(word) or self._measured(word, boxed)

    def widths(self, pair: Sequence[str]) -> tuple[float, ...]:
        """In ems, for each boxed word of a pair and then for the next word."""
        if len(pair) == 2:  # by far the commonest, and a third of the time
            return self._boxed[pair[0]], self._plain[pair[1]]
        return (*map(self._boxed.__getitem__, pair[:-1]), self._plain[pair[-1]])

    def row_width(self, words: Sequence[str], boxed: int = 0) -> float:
        """In ems, for words side by side with the first `boxed` of them in boxes."""
        return sum(self.width(w, i < boxed) + GAP for i, w in enumerate(words)) - GAP

    def anatomy(self, word: str, boxed: bool) -> Anatomy:
        width, letters = self.width(word, boxed), self._letters_width(word)
        typeset = self._typeset(word)
        if boxed:
            side, shape_at, letters_at = _SHAPE, _PADDING, _PADDING + _SHAPE + _SHAPE_GAP
        else:
            side, shape_at, letters_at = _SMALL_SHAPE, letters + _SHAPE_GAP, 0.0
        if self.right_to_left:
            shape_at, letters_at = width - shape_at - side, width - letters_at - letters
        if word in MARKS:
            scale, lift = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
            letters_at += letters / 2 - scale * typeset.width * _INK_CENTRE.get(word, 0.5)
        else:
            scale, lift = 1, MIDDLE - (self._ascent - self._descent) / 2
        height = self._ascent + self._descent
        return Anatomy(width, height, shape_at, side, typeset, letters_at, lift, scale)

    def _typeset(self, word: str) -> Typeset:
        return self.lettering.set(word, bold=True, users_word=True)

    def _measured(self, word: str, boxed: bool) -> float:
        if boxed:
            return self._letters_width(word) + _SHAPE + _SHAPE_GAP + 2 * _PADDING
        return self._letters_width(word) + _SMALL_SHAPE + _SHAPE_GAP

    def _letters_width(self, word: str) -> float:
        width = self._typeset(word).width
        if word not in MARKS:
            return width
        scale, _ = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
        return _MARK_WIDTH if word in _INK_CENTRE else max(_MARK_WIDTH, width * scale)
