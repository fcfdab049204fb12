"""Measuring a piece of text, and the PDF operators that print it."""

import unicodedata

from reportlab.pdfgen.canvas import Canvas

from sheets.page.fonts import font_runs


def text_width(text: str, bold: bool = False) -> float:
    """In ems."""
    return sum(font.stringWidth(run, 1) for font, run in font_runs(text, bold))


def text_code(canvas: Canvas, text: str, x: float, y: float, size: float, bold: bool) -> str:
    """Operators that print `text` from its left end, on any page of this canvas."""
    writer = canvas.beginText(round(x, 2), round(y, 2))
    for font, run in font_runs(text, bold):
        writer.setFont(font.fontName, round(size, 2), 0)
        writer.textOut(run)
    return writer.getCode()


def is_right_to_left(text: str) -> bool | None:
    """The direction of the first letter; None if there is no letter."""
    directions = map(unicodedata.bidirectional, text)
    return next((each != "L" for each in directions if each in ("L", "R", "AL")), None)
