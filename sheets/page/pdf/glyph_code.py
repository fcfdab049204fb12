"""The PDF operators that print measured lettering."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from sheets.page.type.fonts import Font
from sheets.page.type.lettering import Span, Typeset
from sheets.script.directions import has_right_to_left

_SHOWN = re.compile(r"(/\S+) \S+ Tf [^(]*\((.*)\) Tj", re.S)
_MEANING = re.compile(r"(?<=> <)[0-9A-F]{4}(?=>)")
_IMITATED_BOLD = 0.03  # ems of outline


class _Characters(dict[int, str]):
    """A table for `str.translate`, from a character to its place in a subset of the font.

    reportlab is asked for each only once.
    """

    def __init__(self, canvas: Canvas, font: Font) -> None:
        self._canvas, self._font = canvas, font
        self._subset_of: dict[str, str] = {}
        self._subsets: set[str] = set()

    def __missing__(self, code: int) -> str:
        writer = self._canvas.beginText()
        writer.setFont(self._font.pdf.fontName, 1)
        writer.textOut(chr(code))
        subset, self[code] = _SHOWN.findall(writer.getCode())[0]
        self._subset_of[chr(code)] = subset
        self._subsets.add(subset)
        return self[code]

    def runs(self, text: str) -> list[tuple[str, str]]:
        """Each stretch in one subset: its font resource, and its string."""
        whole = text.translate(self)
        if text and len(self._subsets) == 1:
            return [(self._subset_of[text[0]], whole)]
        runs = groupby(text, self._subset_of.__getitem__)
        return [(subset, "".join(run).translate(self)) for subset, run in runs]


class GlyphCoder:
    """Its operators are good on any page of one canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._fonts: dict[Font, _Characters] = {}
        self._meanings: dict[Font, dict[int, str]] = defaultdict(dict)

    def code(
        self,
        typeset: Typeset,
        x: float,
        y: float,
        size: float,
        bold: bool,
        ink: str,
        spaced: bool = False,
    ) -> str:
        """Print from the left end at x, y. `ink` is the fill colour already in use.

        `spaced` ends it with a real space, without which a listener's words run together.
        """
        parts, codes = typeset.parts, []
        if spaced and parts:
            font, spans, meaning = parts[-1]
            if len(spans) == 1 and not meaning:
                parts = (*parts[:-1], (font, ((spans[0][0] + " ", *spans[0][1:]),), ""))
            else:
                parts = (*parts, (font, ((" ", typeset.width, 0),), ""))
        for font, spans, meaning in parts:
            code = self._shown(font, spans, x, y, size)
            if bold and font.thin:
                code = f"q {ink} RG 2 Tr 1 j {_IMITATED_BOLD * size:.2f} w {code} Q"
            if meaning and not self._stands_for(font, spans, meaning):
                code = f"/Span<</ActualText<feff{_utf16(meaning)}>>>BDC {code} EMC"
            codes.append(code)
        return " ".join(codes)

    def _shown(self, font: Font, spans: Sequence[Span], x: float, y: float, size: float) -> str:
        if font not in self._fonts:
            self._fonts[font] = _Characters(self._canvas, font)
        runs = self._fonts[font].runs
        code, current = "BT", ""
        for characters, along, up in spans:
            place = f"{x + along * size:.2f} {y + up * size:.2f}"
            code += f" 1 0 0 1 {place} Tm" if current else f" {place} Td"
            for resource, string in runs(characters):
                if resource != current:
                    code, current = f"{code} {resource} {size:.4g} Tf", resource
                code += f" ({string}) Tj"
        return code + " ET"

    def _stands_for(self, font: Font, spans: Sequence[Span], meaning: str) -> bool:
        """Whether it is one glyph that its font can map to `meaning`, which every reader heeds."""
        if len(spans) > 1 or (len(meaning) > 1 and has_right_to_left(meaning)):
            return False
        code = spans[0][0]
        if ord(code) in font.covers and not "\ufb1d" <= code <= "\ufefc":  # no form of another
            return code == meaning
        return self._meanings[font].setdefault(ord(code), meaning) == meaning

    def addObjects(self, pdf: Any) -> None:  # noqa: N802
        """Called after the fonts' own, whose maps give each glyph's code as its meaning."""
        for font, meanings in self._meanings.items():
            spelt = {f"{code:04X}": _utf16(meaning) for code, meaning in meanings.items()}
            for name, stream in pdf.idToObject.items():
                if name.startswith("toUnicodeCMap:") and name.endswith(font.pdf.face.name.decode()):
                    stream.content = _MEANING.sub(partial(_respelt, spelt), stream.content)


def _respelt(spelt: Mapping[str, str], code: re.Match[str]) -> str:
    return spelt.get(code[0], code[0])


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()
