"""PDFs that have a text layer, without their running heads and page numbers."""

import re
import threading
from contextlib import closing
from ctypes import c_double
from math import hypot

import pypdfium2
from pypdfium2 import raw

from sheets.constants import limits
from sheets.text.document import Document
from sheets.text.formats.pdf_layout import PrintedLine, text_of
from sheets.text.remedies import locked
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

PDFIUM_LOCK = threading.Lock()  # the library is not safe across threads

_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)[\ufffe\x02]\s*+(\w+)")


def read(upload: Upload) -> Document:
    with PDFIUM_LOCK, closing(_open(upload)) as document:
        if len(document) > limits.PAGES:
            raise SheetsError(
                msg(
                    "%(file)s is over the limit of %(most)s pages",
                    file=upload.label,
                    most=limits.PAGES,
                ),
                msg("split it"),
            )
        pages, size = [], 0
        for page in document:
            with closing(page):
                pages.append(_lines(page))
            if (size := size + sum(len(line.text) for line in pages[-1])) > limits.CHARACTERS:
                break  # enough to be refused
        metadata = document.get_metadata_dict()
    if not any(pages):
        raise SheetsError(
            msg("%(file)s is a scan, with pictures of words but no text", file=upload.label),
            msg("run it through text recognition (OCR)"),
            msg("type the words into a file"),
        )
    return Document(_rejoined(text_of(pages)), metadata["Title"], metadata["Author"])


def _open(upload: Upload) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(upload.data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise locked(upload.label) from None
        raise


def _lines(page: pypdfium2.PdfPage) -> list[PrintedLine]:
    text, height = page.get_textpage(), page.get_height() or 1
    lines, offset = [], 0  # in UTF-16 units, as the library counts
    for row in text.get_text_range().split("\n"):
        if words := list(re.finditer(r"\S+", row)):
            # Three places, since a line may open with a drop capital or end in a raised number.
            places = (words[i].start() for i in (0, len(words) // 2, -1))
            size, level = sorted(_type_at(text, offset + _units(row[:at])) for at in places)[1]
            lines.append(PrintedLine(row.strip(), size / height, level / height))
        offset += _units(row) + 1
    return lines


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _type_at(text: pypdfium2.PdfTextPage, offset: int) -> tuple[float, float]:
    """A character's size as printed, and the height of its baseline."""
    index = raw.FPDFText_GetCharIndexFromTextIndex(text, offset)
    matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    return abs(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d), y.value


def _rejoined(text: str) -> str:
    """A word broken at a line's end is spelt as the rest of the text suggests."""
    text = re.sub(r"(?<=[^\W\d])-\n(?=[^\W\d])", "\ufffe", text)  # as at the foot of a page
    compounds = set(re.findall(r"(?<!\w)(?=(\w++-\w+))", text.lower()))
    words = set(re.findall(r"\w+", _BROKEN_WORD.sub("", text).lower()))
    # Word processors break lines only at real hyphens, unless they are told otherwise.
    splits_words = any((a + b).lower() in words for a, b in _BROKEN_WORD.findall(text))

    def whole(found: re.Match[str]) -> str:
        hyphenated = f"{found[1]}-{found[2]}"
        is_name = found[2][0].isupper() and not found[1].isupper()
        is_pair = not splits_words and words.issuperset(hyphenated.lower().split("-"))
        return (
            hyphenated
            if hyphenated.lower() in compounds or is_name or is_pair
            else found[1] + found[2]
        )

    return _BROKEN_WORD.sub(whole, text)
