"""Measuring a piece of text in any script, and placing its glyphs."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from sheets.page.type.fonts import Font, added_font, candidates, emoji_font, main_font
from sheets.script.breaks import clusters, is_invisible
from sheets.script.directions import is_right_to_left, levels_of, visual_order, without_isolates
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg

if TYPE_CHECKING:
    from sheets.page.type.shaping import Glyph

# Scripts in which one character is one glyph, side by side: Latin, Greek, Cyrillic, Chinese,
# Japanese and Korean, with their punctuation. The edges of ranges, each end exclusive.
_SIMPLE_EDGES = (
    *(0x20, 0x300, 0x370, 0x483, 0x48A, 0x530, 0x1E00, 0x2000, 0x2010, 0x2028, 0x20A0, 0x20C0),
    *(0x2190, 0x2194, 0x2212, 0x2213, 0x3000, 0x302A, 0x3041, 0x3097, 0x309B, 0xA000),
    *(0xAC00, 0xD7A4, 0xFF00, 0xFFF0),
)
_TWO_ACCENTS_ON_A_CAPITAL = frozenset("ẤẦẨẪẮẰẲẴẾỀỂỄỐỒỔỖ")
MISSING_CHARACTER_REMEDIES = (
    msg("take it out"),
    msg("add a font that has it with %(font)s", font=Setting("font")),
)

type Span = tuple[str, float, float]  # characters, and how far along and up they start
# Spans in one font, and the text that they stand for if their characters do not spell it.
type Part = tuple[Font, tuple[Span, ...], str]


class Typeset(NamedTuple):
    """Lengths are in ems. `top` and `bottom` are 0 unless the ink may be unusually tall."""

    parts: tuple[Part, ...]
    width: float
    top: float = 0
    bottom: float = 0


class Lettering:
    """The bundled fonts, and any that the user added. A user's come first for their own words."""

    def __init__(self, font_files: Sequence[str] = ()) -> None:
        self._added = [added_font(file) for file in font_files]
        self._main = {bold: main_font(bold) for bold in (False, True)}
        self.set = cache(self._set)

    def width(self, text: str, bold: bool = False, right_to_left: bool | None = None) -> float:
        return self.set(text, bold, right_to_left).width

    def _set(
        self, text: str, bold: bool, right_to_left: bool | None = None, users_word: bool = False
    ) -> Typeset:
        """One line. Without a direction, it has that of its first letter."""
        needs_shaping = right_to_left or (not text.isascii() and _needs_shaping(text))
        top = 0 if _TWO_ACCENTS_ON_A_CAPITAL.isdisjoint(text) else 1.06
        first = self._added[0] if users_word and self._added else self._main[bold]
        if not needs_shaping and first.covers.issuperset(map(ord, text)):
            return Typeset(((first, ((text, 0, 0),), ""),), first.pdf.stringWidth(text, 1), top)
        if right_to_left is None:
            right_to_left = bool(is_right_to_left(text))
        parts: list[Part] = []
        x = bottom = 0.0
        for font, run, backwards in self._runs(text, bold, right_to_left):
            if needs_shaping:
                from sheets.page.type.shaping import shape

                shaped = shape(run, font, backwards)
                parts += _clusters_of(shaped.glyphs, run, font, x, backwards)
                x, top, bottom = x + shaped.width, max(top, shaped.top), min(bottom, shaped.bottom)
            else:
                parts.append((font, ((run, x, 0),), ""))
                x += font.pdf.stringWidth(run, 1)
        return Typeset(tuple(parts), x, top, bottom)

    def _runs(self, marked: str, bold: bool, right_to_left: bool) -> list[tuple[Font, str, bool]]:
        """Stretches of one font and one direction, from left to right."""
        text, levels = without_isolates(marked), levels_of(marked, right_to_left)
        lead = next((character for character in reversed(text) if character.isalpha()), "")
        whole = self._font_with(text, lead, bold) if lead and not _is_emoji(text) else None
        kinds, place = [], 0
        for cluster in clusters(text):
            kinds.append((levels[place], whole or self._font_for(cluster, text, bold), cluster))
            place += len(cluster)
        runs = [
            (level, font, "".join(cluster for _, _, cluster in run))
            for (level, font), run in groupby(kinds, key=lambda kind: kind[:2])
        ]
        ordered = (runs[place] for place in visual_order([level for level, _, _ in runs]))
        return [(font, run, level % 2 == 1) for level, font, run in ordered]

    def _font_with(self, text: str, lead: str, bold: bool) -> Font | None:
        """The font that prints `lead`, or the next best, if it has all of `text`."""
        needed = {ord(character) for character in text if not is_invisible(character)}
        having_lead = (f for f in candidates(lead, bold, self._added) if ord(lead) in f.covers)
        best = next(having_lead, None)
        if best is self._main[bold] and not needed <= best.covers and max(needed) < 0x2000:
            best = next(having_lead, None)  # Andika has a few Greek letters, but not all
        return best if best and needed <= best.covers else None

    def _font_for(self, cluster: str, text: str, bold: bool) -> Font:
        needed = {ord(character) for character in cluster if not is_invisible(character)}
        if _is_emoji(cluster) and needed <= emoji_font().covers:
            return emoji_font()
        tried = []
        for lead in dict.fromkeys(cluster):
            for font in candidates(lead, bold, self._added):
                if needed <= font.covers:
                    return font
                tried.append(font)
        missing = chr(min(needed, key=lambda code: (any(code in f.covers for f in tried), -code)))
        code = f"U+{ord(missing):04X}, {unicodedata.name(missing, 'unnamed').lower()}"
        raise SheetsError(
            msg(
                'No font has the character "%(character)s" (%(code)s) in "%(word)s"',
                character=missing,
                code=code,
                word=text[:40],
            ),
            *MISSING_CHARACTER_REMEDIES,
        )


def _clusters_of(
    glyphs: Sequence[Glyph], run: str, font: Font, left: float, backwards: bool
) -> Iterator[Part]:
    """From the left, each with the characters that it shows.

    Where letters merge or change places, only the whole of a word copies out in order.
    """
    starts = sorted({glyph.cluster for glyph in glyphs})
    ends = dict(pairwise([*starts, len(run)]))
    is_one_to_one = len(starts) == len(glyphs) == len(run)
    is_whole = not (backwards and is_one_to_one) and any(map(str.isalpha, run))
    for start, cluster in groupby(glyphs, lambda glyph: 0 if is_whole else glyph.cluster):
        spans = tuple((glyph.code, left + glyph.x, glyph.y) for glyph in cluster)
        text = run if is_whole else run[start : ends[start]]
        # Readers such as PDFium and Poppler turn right-to-left text round themselves.
        yield font, spans, text[::-1] if backwards else text


def _needs_shaping(text: str) -> bool:
    return not all(bisect(_SIMPLE_EDGES, ord(character)) % 2 for character in text)


def _is_emoji(text: str) -> bool:
    return "\ufe0f" in text or "\u20e3" in text
