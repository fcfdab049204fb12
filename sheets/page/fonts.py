"""The fonts, and which of them prints a given character. Each loads only when it is needed."""

import hashlib
import struct
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from sheets import bundled, limits
from sheets.errors import SheetsError

# reportlab keeps one registry for the process, and reads each font through one file position.
FONT_LOCK = threading.RLock()

_EMOJI, _HAN = "NotoEmoji-SemiBold.ttf", "wqy-microhei.ttc"
_HAN_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")


@dataclass(frozen=True, eq=False)
class Font:
    """`thin` means that it has no bold, so bold is imitated."""

    path: Path
    pdf: TTFont
    covers: frozenset[int]
    thin: bool = False


def _register(name: str, path: Path, thin: bool = False) -> Font:
    pdfmetrics.registerFont(TTFont(name, str(path)))
    pdf = cast(TTFont, pdfmetrics.getFont(name))  # an earlier copy, if there is one
    covers = frozenset(code for code, glyph in pdf.face.charToGlyph.items() if glyph)
    return Font(path, pdf, covers, thin)


@cache
def _load_bundled(file: str) -> Font:
    return _register(file, bundled.FONTS / file, thin=file == _HAN)


def _bundled(file: str) -> Font:
    with FONT_LOCK:
        return _load_bundled(file)


def main_font(bold: bool) -> Font:
    """Andika has the letterforms that children write, and a distinct I, l and 1."""
    return _bundled(f"Andika-{'Bold' if bold else 'Regular'}.ttf")


def emoji_font() -> Font:
    return _bundled(_EMOJI)


@lru_cache(maxsize=16)
def _load_added(path: Path, checksum: str) -> Font:
    return _register(checksum, path)


def added_font(file: str) -> Font:
    path = Path(file)
    try:
        with path.open("rb") as opened:
            checksum = hashlib.sha256(opened.read(limits.FILE_BYTES)).hexdigest()
        with FONT_LOCK:
            return _load_added(path.resolve(), checksum)
    except OSError as error:
        raise SheetsError(
            f"The font {file} cannot be read ({error.strerror}): check its path.", "font"
        ) from None
    except (TTFError, LookupError, ValueError, struct.error):
        raise SheetsError(
            f"{file} is not a font that can be embedded: use a TrueType file (.ttf or .ttc).",
            "font",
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
        yield _bundled(_script_files()[script])
    yield main_font(bold)
    yield _bundled(f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")
    yield emoji_font()
    yield _bundled(_HAN)
