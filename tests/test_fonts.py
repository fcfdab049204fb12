"""Fonts that users add."""

import struct

import pypdfium2

import sheets
from sheets.constants import bundled


def picture(font):
    pack = sheets.build("make", "big-dog", people=1, only="sheets", font=font)
    with pypdfium2.PdfDocument(pack["sheets.pdf"].data) as pdf:
        return pdf[0].render().to_pil().tobytes()


def with_names_of(font, other):
    """`font`, with the other's table of names in place of its own."""
    start, length = struct.unpack_from(">II", other, other.index(b"name") + 8)
    entry = font.index(b"name") + 8
    place = struct.pack(">II", len(font), length)
    return font[:entry] + place + font[entry + 8 :] + other[start : start + length]


def test_a_font_with_the_internal_name_of_an_earlier_one_prints_its_own_letters(tmp_path):
    noto, andika = (bundled.FONTS / f"{name}-Bold.ttf" for name in ("NotoSans", "Andika"))
    namesake = tmp_path / "namesake.ttf"
    namesake.write_bytes(with_names_of(noto.read_bytes(), andika.read_bytes()))
    assert picture([]) != picture(namesake) == picture(noto)
