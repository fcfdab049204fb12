"""The PDF operators that print measured lettering."""

import re
from itertools import groupby
from operator import itemgetter

from reportlab.pdfgen.canvas import Canvas

from sheets.page.type.fonts import Font
from sheets.page.type.lettering import Typeset

_SHOWN = re.compile(r"(/\S+) \S+ Tf [^(]*\((.*)\) Tj", re.S)
_IMITATED_BOLD = 0.03  # ems of outline


class _Characters(dict[str, tuple[str, str]]):
    """Each character's font resource and string, which reportlab is asked for only once."""

    def __init__(self, canvas: Canvas, font: Font) -> None:
        self._canvas, self._font = canvas, font

    def __missing__(self, character: str) -> tuple[str, str]:
        writer = self._canvas.beginText()
        writer.setFont(self._font.pdf.fontName, 1)
        writer.textOut(character)
        self[character] = _SHOWN.findall(writer.getCode())[0]
        return self[character]


class GlyphCoder:
    """Its operators are good on any page of one canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._fonts: dict[Font, _Characters] = {}

    def code(self, typeset: Typeset, x: float, y: float, size: float, bold: bool, ink: str) -> str:
        """Print from the left end at x, y. `ink` is the fill colour already in use."""
        codes = []
        for font, spans, meaning in typeset.parts:
            if font not in self._fonts:
                self._fonts[font] = _Characters(self._canvas, font)
            encoded = self._fonts[font].__getitem__
            code, current = "BT", ""
            for characters, along, up in spans:
                place = f"{x + along * size:.2f} {y + up * size:.2f}"
                code += f" 1 0 0 1 {place} Tm" if current else f" {place} Td"
                for resource, group in groupby(map(encoded, characters), itemgetter(0)):
                    if resource != current:
                        code, current = f"{code} {resource} {size:.4g} Tf", resource
                    code += f" ({''.join(map(itemgetter(1), group))}) Tj"
            code += " ET"
            if bold and font.thin:
                code = f"q {ink} RG 2 Tr 1 j {_IMITATED_BOLD * size:.2f} w {code} Q"
            if meaning:
                code = (
                    f"/Span<</ActualText<feff{meaning.encode('utf-16-be').hex()}>>>BDC {code} EMC"
                )
            codes.append(code)
        return " ".join(codes)
