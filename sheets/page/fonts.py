"""The bundled fonts, and which of them prints a given piece of text."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from sheets import bundled
from sheets.errors import SheetsError

# Andika has the letterforms that children write, but no Greek.
_FAMILIES = ("Andika", "NotoSans")


@cache
def _load(name: str) -> TTFont:
    font = TTFont(name, str(bundled.FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def fonts(bold: bool) -> Iterator[TTFont]:
    """The fonts in order of preference, each loaded only when it is reached."""
    return (_load(f"{family}-{'Bold' if bold else 'Regular'}") for family in _FAMILIES)


def _font_for(text: str, bold: bool) -> TTFont | None:
    return next((f for f in fonts(bold) if all(ord(c) in f.face.charToGlyph for c in text)), None)


def font_runs(text: str, bold: bool) -> list[tuple[TTFont, str]]:
    """`text` in one font if any has all of it, and otherwise in stretches of several."""
    if font := _font_for(text, bold):
        return [(font, text)]
    runs = []
    for font, characters in groupby(text, key=lambda character: _font_for(character, bold)):
        run = "".join(characters)
        if font is None:
            name = unicodedata.name(run[0], "unnamed").lower()
            raise SheetsError(
                f'No font has the character "{run[0]}" (U+{ord(run[0]):04X}, {name}) in '
                f'"{text[:40]}": take it out of the text or title.'
            )
        runs.append((font, run))
    return runs
