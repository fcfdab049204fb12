"""Choosing and placing glyphs for scripts whose letters join, stack or change places."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import uharfbuzz

from sheets.page.type.fonts import FONT_LOCK, Font


class Glyph(NamedTuple):
    """`code` is a character that selects the glyph. Its place is in ems from the run's left."""

    code: str
    x: float
    y: float
    cluster: int  # where the characters that it helps to show begin


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float
    top: float
    bottom: float


@lru_cache(maxsize=64)
def _prepared(font: Font) -> tuple[uharfbuzz.Font, dict[int, int]]:
    """The font for HarfBuzz, and a character code for every glyph.

    reportlab prints only by character, so a glyph without one is lent a spare code. Its own
    shapeStr lends them in order of first use, which would make a pack's bytes depend on what
    the process had drawn before.
    """
    shaper = uharfbuzz.Font(uharfbuzz.Face(font.data))
    face = font.pdf.face
    codes = {face.charToGlyph[c]: c for c in sorted(font.covers, reverse=True) if c <= 0xFFFF}
    spare = (c for c in chain(range(0xE000, 0xF900), range(0x3400, 0xD7A4)) if c not in font.covers)
    uncoded = (glyph for glyph in range(1, shaper.face.glyph_count) if glyph not in codes)
    for glyph, code in zip(uncoded, spare, strict=False):
        codes[glyph], face.charToGlyph[code] = code, glyph
        face.charWidths[code] = 1000 * shaper.get_glyph_h_advance(glyph) / shaper.face.upem
    return shaper, codes


def shape(text: str, font: Font, right_to_left: bool) -> Shaped:
    with FONT_LOCK:
        shaper, codes = _prepared(font)
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # not the machine's locale
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer)
    em = shaper.face.upem
    glyphs, x, top, bottom = [], 0, 0, 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        code = chr(codes.get(info.codepoint, 0))
        glyphs.append(Glyph(code, (x + place.x_offset) / em, place.y_offset / em, info.cluster))
        if ink := shaper.get_glyph_extents(info.codepoint):
            top = max(top, place.y_offset + ink.y_bearing)
            bottom = min(bottom, place.y_offset + ink.y_bearing + ink.height)
        x += place.x_advance
    return Shaped(tuple(glyphs), x / em, top / em, bottom / em)
