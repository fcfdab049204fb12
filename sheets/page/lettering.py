"""Measuring a piece of text in any script, and the PDF operators that print it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from sheets.errors import SheetsError
from sheets.page.fonts import Font, added_font, candidates, emoji_font, main_font

# Scripts in which one character is one glyph, side by side: Latin, Greek, Cyrillic, Chinese,
# Japanese and Korean, with their punctuation.
_NEEDS_SHAPING = re.compile(
    "[^ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u20a0-\u20bf\u2190-\u2193\u2212"
    "\u3000-\u3029\u3041-\u3096\u309b-\u9fff\uac00-\ud7a3\uff00-\uffef]"
)
_TWO_ACCENTS_ON_A_CAPITAL = re.compile("[ẤẦẨẪẮẰẲẴẾỀỂỄỐỒỔỖ]")
_IMITATED_BOLD = 0.03  # ems of outline


class _Span(NamedTuple):
    font: Font
    codes: str
    x: float
    y: float


class _Part(NamedTuple):
    """Spans, and the text that they stand for if their codes do not spell it."""

    spans: tuple[_Span, ...]
    meaning: str = ""


class Typeset(NamedTuple):
    """Lengths are in ems. `top` and `bottom` are 0 unless the ink may be unusually tall."""

    parts: tuple[_Part, ...]
    width: float
    top: float = 0
    bottom: float = 0


def is_right_to_left(text: str) -> bool | None:
    """The direction of the first letter; None if there is no letter."""
    directions = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), None)


class Lettering:
    """The bundled fonts, and any that the user added. A user's come first for their own words."""

    def __init__(self, font_files: Sequence[str] = ()) -> None:
        self._added = [added_font(file) for file in font_files]
        self._main = {bold: main_font(bold) for bold in (False, True)}
        self._typeset: dict[tuple[str, bool, bool], Typeset] = {}

    def width(self, text: str, bold: bool = False) -> float:
        return self.set(text, bold).width

    def set(self, text: str, bold: bool, users_word: bool = False) -> Typeset:
        key = text, bold, users_word
        if key not in self._typeset:
            self._typeset[key] = self._set(*key)
        return self._typeset[key]

    def _set(self, text: str, bold: bool, users_word: bool) -> Typeset:
        needs_shaping = _NEEDS_SHAPING.search(text)
        top = 1.06 if _TWO_ACCENTS_ON_A_CAPITAL.search(text) else 0
        first = self._added[0] if users_word and self._added else self._main[bold]
        if not needs_shaping and first.covers.issuperset(map(ord, text)):
            whole = _Part((_Span(first, text, 0, 0),))
            return Typeset((whole,), first.pdf.stringWidth(text, 1), top)
        parts: list[_Part] = []
        x = bottom = 0.0
        for font, run, backwards in self._runs(text, bold):
            if needs_shaping:
                from sheets.page.shaping import shape

                shaped = shape(run, font, backwards)
                spans = tuple(_Span(font, code, x + along, up) for code, along, up in shaped.glyphs)
                # Readers such as PDFium and Poppler turn right-to-left text round themselves.
                parts += [_Part(spans, run[::-1] if backwards else run)] * bool(spans)
                x, top, bottom = x + shaped.width, max(top, shaped.top), min(bottom, shaped.bottom)
            else:
                parts.append(_Part((_Span(font, run, x, 0),)))
                x += font.pdf.stringWidth(run, 1)
        return Typeset(tuple(parts), x, top, bottom)

    def _runs(self, text: str, bold: bool) -> list[tuple[Font, str, bool]]:
        """Stretches of one font and one direction, from left to right."""
        clusters = list(_clusters(text))
        backwards = _directions(clusters)
        lead = next((character for character in reversed(text) if character.isalpha()), "")
        whole = self._font_with(text, lead, bold) if lead and not _is_emoji(text) else None
        fonts = [whole or self._font_for(cluster, text, bold) for cluster in clusters]
        runs: list[tuple[Font, str, bool]] = []
        for way, stretch in groupby(
            zip(backwards, fonts, clusters, strict=True), key=lambda e: e[0]
        ):
            same_way = [
                (font, "".join(cluster for _, _, cluster in group), way)
                for font, group in groupby(stretch, key=lambda each: each[1])
            ]
            same_way = same_way[::-1] if way else same_way
            runs = same_way + runs if is_right_to_left(text) else runs + same_way
        return runs

    def _font_with(self, text: str, lead: str, bold: bool) -> Font | None:
        """The font that prints `lead`, or the next best, if it has all of `text`."""
        needed = {ord(character) for character in text if not _is_invisible(character)}
        having_lead = (f for f in candidates(lead, bold, self._added) if ord(lead) in f.covers)
        best = next(having_lead, None)
        if best is self._main[bold] and not needed <= best.covers and max(needed) < 0x2000:
            best = next(having_lead, None)  # Andika has a few Greek letters, but not all
        return best if best and needed <= best.covers else None

    def _font_for(self, cluster: str, text: str, bold: bool) -> Font:
        needed = {ord(character) for character in cluster if not _is_invisible(character)}
        if _is_emoji(cluster) and needed <= emoji_font().covers:
            return emoji_font()
        tried = []
        for lead in dict.fromkeys(cluster):
            for font in candidates(lead, bold, self._added):
                if needed <= font.covers:
                    return font
                tried.append(font)
        missing = chr(min(needed, key=lambda code: (any(code in f.covers for f in tried), -code)))
        name = unicodedata.name(missing, "unnamed").lower()
        raise SheetsError(
            f'No font has the character "{missing}" (U+{ord(missing):04X}, {name}) in '
            f'"{text[:40]}": take it out, or add a font that has it with --font.'
        )


def text_code(canvas: Canvas, typeset: Typeset, x: float, y: float, size: float, bold: bool) -> str:
    """Operators that print text from its left end, on any page of this canvas.

    The stroke colour must be set as well as the fill, since bold may be imitated by an outline.
    """
    codes = []
    for spans, meaning in typeset.parts:
        font, _, at_x, at_y = spans[0]
        writer = canvas.beginText(round(x + at_x * size, 2), round(y + at_y * size, 2))
        writer.setFont(font.pdf.fontName, round(size, 2), 0)
        for span in spans:
            if span is not spans[0]:
                writer.moveCursor(
                    round((span.x - at_x) * size, 2), round((at_y - span.y) * size, 2)
                )
                at_x, at_y = span.x, span.y
            writer.textOut(span.codes)
        code = writer.getCode()
        if bold and font.thin:
            code = f"q 2 Tr 1 j {_IMITATED_BOLD * size:.2f} w {code} Q"
        if meaning:
            code = f"/Span<</ActualText<feff{meaning.encode('utf-16-be').hex()}>>>BDC {code} EMC"
        codes.append(code)
    return " ".join(codes)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _is_emoji(text: str) -> bool:
    return "\ufe0f" in text or "\u20e3" in text


def _clusters(text: str) -> Iterator[str]:
    """Each character with the marks and joiners that hang on it."""
    cluster = ""
    for character in text:
        if cluster and not (unicodedata.category(character)[0] == "M" or _is_invisible(character)):
            yield cluster
            cluster = ""
        cluster += character
    yield from filter(None, [cluster])


def _directions(clusters: Sequence[str]) -> list[bool]:
    """True for each cluster that runs right to left. Digits never do."""
    base = bool(is_right_to_left("".join(clusters)))
    own = [False if c[0].isdigit() else is_right_to_left(c) for c in clusters]
    directions = []
    for index, direction in enumerate(own):
        if direction is None:  # punctuation goes with its neighbours, if they agree
            before = next((d for d in reversed(own[:index]) if d is not None), base)
            after = next((d for d in own[index:] if d is not None), base)
            direction = before if before == after else base
        directions.append(direction)
    return directions
