"""How a word looks, boxed or not: its colour and its measurements. Every material uses this."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property, partial
from typing import NamedTuple

from sheets.model.colours import Colours
from sheets.model.order import alphabet_of
from sheets.options.groups import PrintOptions
from sheets.page.boxes import MIDDLE, SMALLEST_SIZE, Form
from sheets.page.inks import BLACK
from sheets.page.paper import LARGE_FLOOR, Paper
from sheets.page.type.lettering import Lettering, Typeset
from sheets.script.detecting import detect_language
from sheets.script.directions import is_right_to_left
from sheets.script.marks import MARKS
from sheets.wording.marks import MARK_NAMES, NAMED_IN_PRINT
from sheets.wording.messages import Message

GAP = 0.34  # ems between the words of a pair
_ASCENT = 0.96  # ems
_DESCENT = 0.36  # ems
_HEADROOM = 0.07  # ems
_BETWEEN_BOXES = 0.3  # ems
_PADDING = 0.28  # ems
_SHAPE = 0.7  # ems
_SMALL_SHAPE = 0.5  # ems
_SHAPE_GAP = 0.25  # ems
_NAME_SCALE = 0.8  # of the words' size
# A mark is a token too, so it is enlarged, and lifted towards the middle.
_MARK_WIDTH = 0.5  # ems
_WIDE_MARK_WIDTH = 0.7  # ems
_NAME_GAP = 0.15  # ems
_MARK_SCALE_AND_LIFT = {
    ".": (1.5, 0),
    ",": (1.5, 0.08),
    ";": (1.2, 0.02),
    ":": (1.3, -0.04),
    "…": (1.1, 0),
    **dict.fromkeys("،۔", (1.5, 0)),
    **dict.fromkeys("。、，", (1.5, 0.1)),
}
_TALL_MARK = (1.2, -0.12)
# These are a whole em wide, with their ink this far across it.
_INK_CENTRE = dict.fromkeys("。、，；：", 0.25) | dict.fromkeys("！？", 0.45)


class Anatomy(NamedTuple):
    """Where a word's parts are, in ems from the left end of the baseline."""

    width: float
    height: float  # of its box, which is centred on MIDDLE
    shape_at: float
    shape_side: float  # 0 for none
    letters: Typeset
    letters_at: float
    letters_lift: float
    letters_scale: float
    name: Typeset | None  # a mark's, at the look's `name_scale`
    name_at: float


class _Widths(dict[str, float]):
    """Each word is measured when it is first asked for."""

    def __init__(self, measure: Callable[[str], float]) -> None:
        self._measure = measure

    def __missing__(self, word: str) -> float:
        return self.setdefault(word, self._measure(word))


class Look:
    """One pack's words, with their colours, sizes and direction, and its instructions' language.

    Making one checks that the fonts can print every word. `language` is theirs, if it is known.
    """

    def __init__(self, colours: Colours, options: PrintOptions, language: str = "") -> None:
        self.text_language = language or detect_language(" ".join(colours), options.lang)
        self.alphabet, self.is_plain = alphabet_of(self.text_language), False
        self.colours, self.mono, self.language = colours, options.mono, options.language
        self.lettering = Lettering(options.font)
        directions = [is_right_to_left(word) for word in colours]
        self.right_to_left = directions.count(True) > directions.count(False)
        # Every box is as tall as the pack's tallest stack of accents needs.
        words = [self._typeset(word) for word in colours if word not in MARKS]
        self._ascent = max([_ASCENT, *(min(1.5, each.top) + _HEADROOM for each in words)])
        self._descent = max([_DESCENT, *(min(1, -each.bottom) + _HEADROOM for each in words)])
        self._settle(SMALLEST_SIZE, _NAME_SCALE)

    def _settle(self, smallest: float, name_scale: float) -> None:
        self.smallest, self.name_scale = smallest, name_scale
        self._widths = {form: _Widths(partial(self._measured, form=form)) for form in Form}
        self._cued, self._boxed = self._widths[Form.CUED], self._widths[Form.BOXED]

    def on(self, paper: Paper) -> Look:
        """In large print, nothing is smaller than its floor: not even a mark's name."""
        return self._large if paper.is_large and self.smallest < LARGE_FLOOR else self

    @cached_property
    def _large(self) -> Look:
        large = copy(self)
        large._settle(LARGE_FLOOR, 1)
        return large

    def plain(self) -> Look:
        """Black letters on white. Only the shapes and the outlines of boxes keep their colours."""
        plain = copy(self._large)
        plain.is_plain = True
        return plain

    def smallest_for(self, words: Sequence[str]) -> float:
        """A mark's name is smaller than its row, and must be readable too."""
        return self.smallest / (1 if NAMED_IN_PRINT.isdisjoint(words) else self.name_scale)

    @property
    def leading(self) -> float:
        """The least distance between rows of boxes, in ems."""
        return self._ascent + self._descent + _BETWEEN_BOXES

    def ink(self, word: str) -> str:
        return BLACK if self.mono else self.colours[word].hex

    def cue(self, word: str) -> Message:
        return self.colours[word].cue(self.mono)

    def width(self, word: str, form: Form = Form.ALONE) -> float:
        """In ems. It may be a shortened spelling, which is no word of the pack."""
        return self._widths[form][word]

    def widths(self, pair: Sequence[str]) -> tuple[float, ...]:
        """In ems, for each boxed word of a pair and then for the next word, as on a sheet."""
        if len(pair) == 2:  # by far the commonest, and a third of the time
            return self._boxed[pair[0]], self._cued[pair[1]]
        return (*map(self._boxed.__getitem__, pair[:-1]), self._cued[pair[-1]])

    def row_width(self, words: Sequence[str], boxed: int = 0, form: Form = Form.ALONE) -> float:
        """In ems, for words side by side with the first `boxed` of them in boxes."""
        widths = (self.width(w, Form.BOXED if i < boxed else form) for i, w in enumerate(words))
        return sum(widths) + GAP * (len(words) - 1)

    def anatomy(self, word: str, form: Form) -> Anatomy:
        width, letters = self.width(word, form), self._letters_width(word)
        typeset, name = self._typeset(word), self._name(word, form)
        name_width = self.name_scale * name.width if name else 0
        if form is Form.BOXED:
            side, shape_at, letters_at = _SHAPE, _PADDING, _PADDING + _SHAPE + _SHAPE_GAP
        else:
            side = _SMALL_SHAPE if form is Form.CUED else 0
            shape_at, letters_at = width - side, 0.0
        name_at = letters_at + letters + _NAME_GAP
        if self.right_to_left:
            shape_at, letters_at = width - shape_at - side, width - letters_at - letters
            name_at = width - name_at - name_width
        if word in MARKS:
            scale, lift = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
            letters_at += letters / 2 - scale * typeset.width * _INK_CENTRE.get(word, 0.5)
        else:
            scale, lift = 1, MIDDLE - (self._ascent - self._descent) / 2
        height = self._ascent + self._descent
        return Anatomy(
            width, height, shape_at, side, typeset, letters_at, lift, scale, name, name_at
        )

    def _typeset(self, word: str) -> Typeset:
        return self.lettering.set(word, bold=True, users_word=True)

    def _name(self, word: str, form: Form) -> Typeset | None:
        if word not in NAMED_IN_PRINT or form is Form.RUNNING:
            return None
        name = self.language.say(MARK_NAMES[word])
        return self.lettering.set(name, False, self.language.right_to_left)

    def _measured(self, word: str, form: Form) -> float:
        width = self._letters_width(word)
        if name := self._name(word, form):
            width += _NAME_GAP + self.name_scale * name.width
        if form is Form.BOXED:
            return width + _SHAPE + _SHAPE_GAP + 2 * _PADDING
        return width + _SMALL_SHAPE + _SHAPE_GAP if form is Form.CUED else width

    def _letters_width(self, word: str) -> float:
        width = self._typeset(word).width
        if word not in MARKS:
            return width
        scale, _ = _MARK_SCALE_AND_LIFT.get(word, _TALL_MARK)
        return _WIDE_MARK_WIDTH if word in _INK_CENTRE else max(_MARK_WIDTH, width * scale)
