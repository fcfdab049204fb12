"""The fonts, and which of them prints a given character. Each loads only when it is needed."""

import hashlib
import struct
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sheets.constants import bundled, limits
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

# reportlab keeps one registry for the process, and reads each font through one file position.
FONT_LOCK = threading.RLock()

_EMOJI = "NotoEmoji-SemiBold.ttf"
_HAN = "wqy-microhei.ttc"
_WITH_REGULAR = ("ARABIC", "HEBREW")
_HAN_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")


@dataclass(frozen=True, eq=False)
class Font:
    """`data` is its file. `thin` means that it has no bold, so bold is imitated."""

    data: bytes
    pdf: TTFont
    covers: frozenset[int]
    thin: bool = False


def _register(name: str, data: bytes, thin: bool = False, suffix: str = "") -> Font:
    pdf = TTFont(name, BytesIO(data))
    pdf.face.name += suffix.encode()
    pdfmetrics.registerFont(pdf)
    covers = frozenset(code for code, glyph in pdf.face.charToGlyph.items() if glyph)
    return Font(data, pdf, covers, thin)


@cache
def _load_bundled(file: str) -> Font:
    return _register(file, bundled.read_font(bundled.FONTS / file), thin=file == _HAN)


def _bundled(file: str) -> Font:
    with FONT_LOCK:
        return _load_bundled(file)


def main_font(bold: bool) -> Font:
    """Andika has the letterforms that children write, and a distinct I, l and 1."""
    return _bundled(f"Andika-{'Bold' if bold else 'Regular'}.ttf")


def emoji_font() -> Font:
    return _bundled(_EMOJI)


@cache
def _load_added(data: bytes) -> Font:
    # reportlab takes two fonts with one internal name for the same font.
    checksum = hashlib.sha256(data).hexdigest()
    return _register(checksum, data, suffix=f"-{checksum[:12]}")


def added_font(file: str) -> Font:
    try:
        with Path(file).open("rb") as opened, FONT_LOCK:
            return _load_added(opened.read(limits.FILE_BYTES))
    except OSError as error:
        raise SheetsError(
            msg("The font %(file)s cannot be read (%(reason)s)", file=file, reason=error.strerror),
            msg("check its path"),
            option="font",
        ) from None
    except TTFError, LookupError, ValueError, struct.error:
        raise SheetsError(
            msg("%(file)s is not a font that can be embedded", file=file),
            msg("use a TrueType file (.ttf or .ttc)"),
            option="font",
        ) from None


@cache
def _script_files() -> dict[str, str]:
    """Font files by the first word of their characters' Unicode names."""
    noto = bundled.FONTS.glob("NotoSans?*-Bold.ttf")
    named = {path.name.removeprefix("NotoSans").split("-")[0].upper(): path.name for path in noto}
    return named | dict.fromkeys(_HAN_SCRIPTS, _HAN)


def candidates(character: str, bold: bool, added: Sequence[Font]) -> Iterator[Font]:
    """The fonts that might have `character`, best first."""
    yield from added
    script = unicodedata.name(character, "?").replace("-", " ").removeprefix("EXTENDED ").split()[0]
    if script in _script_files():
        file = _script_files()[script]
        yield _bundled(
            file if bold or script not in _WITH_REGULAR else file.replace("Bold", "Regular")
        )
    yield main_font(bold)
    yield _bundled(f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")
    yield emoji_font()
    yield _bundled(_HAN)
