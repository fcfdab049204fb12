"""PDFs that have a text layer, without their running heads and page numbers."""

import re
import threading
from contextlib import closing, suppress
from ctypes import c_double
from itertools import pairwise
from math import hypot
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from sheets.constants import limits
from sheets.text.document import Document
from sheets.text.formats.initials import with_initials_joined
from sheets.text.formats.pdf_layout import lines_of
from sheets.text.formats.pdf_order import LARGE_INITIAL, PrintedLine, in_reading_order
from sheets.text.lines import Role, cut_out
from sheets.text.remedies import locked
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import msg

PDFIUM_LOCK = threading.Lock()  # the library is not safe across threads

# A PDF keeps these as drawn, so they come back reversed, or parted at every vowel sign.
_SCRAMBLED = re.compile("[\u0590-\u0eff\u1000-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]+")
_MOST_SCRAMBLED = 0.02  # of the text; a stray word is only left out
_WIDE_GAP = 1.2  # times the size of the line's type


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
        pages, characters = [], 0
        for page in document:
            with closing(page):
                pages.append(_lines(page))
            characters += sum(len(line.text) for line in pages[-1])
            if characters > limits.CHARACTERS:
                break  # enough to be refused
        metadata = document.get_metadata_dict()
    if not any(pages):
        raise SheetsError(
            msg("%(file)s is a scan, with pictures of words but no text", file=upload.label),
            msg("run it through text recognition (OCR)"),
            msg("type the words into a file"),
        )
    text = "".join(line.text for page in pages for line in page)
    if sum(map(len, _SCRAMBLED.findall(text))) > _MOST_SCRAMBLED * len(text):
        raise SheetsError(
            msg(
                "%(file)s is in a script that a PDF does not give back in order", file=upload.label
            ),
            msg("use the file that it was made from"),
            msg("paste the text from its source"),
        )
    if metadata.get("Creator") == "sheets":
        raise SheetsError(
            msg("%(file)s was made by sheets", file=upload.label),
            msg("give the text itself"),
            msg("give the deal.json in its teacher folder"),
        )
    lines = with_initials_joined(lines_of(pages))
    cut_out(lines, _SCRAMBLED, Role.GARBLED)
    return Document(lines, metadata["Title"], metadata["Author"])


def measured(data: bytes) -> tuple[int, tuple[float, float]] | None:
    """How many pages a PDF has and the first one's size, if it opens."""
    with PDFIUM_LOCK, suppress(pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(data)) as pdf:
        return len(pdf), pdf.get_page_size(0)
    return None


def _open(upload: Upload) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(upload.data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise locked(upload.label) from None
        raise


class _Letter(NamedTuple):
    """As fractions of the page's height."""

    size: float
    level: float
    left: float


def _lines(page: pypdfium2.PdfPage) -> list[PrintedLine]:
    reader = _PageReader(page)
    lines, offset = [], 0  # in UTF-16 units, as the library counts
    # The library joins the halves of a broken word, with this in place of the hyphen.
    for row in re.split("(?<=[\n\ufffe\x02])", reader.text.get_text_range()):
        lines += reader.lines_in(re.sub("[\ufffe\x02]", "-", row), offset)
        offset += _units(row)
    return in_reading_order(lines)


class _PageReader:
    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.text, self._height = page.get_textpage(), page.get_height() or 1

    def lines_in(self, row: str, offset: int) -> list[PrintedLine]:
        """A row of the page, parted at a drop capital and at each wide gap."""
        starts = [word.start() for word in re.finditer(r"\S+", row)]
        if not starts:
            return []

        def index(at: int) -> int:
            found: int = raw.FPDFText_GetCharIndexFromTextIndex(
                self.text, offset + _units(row[:at])
            )
            return found

        # Three places, since a line may open with a drop capital or end in a raised number.
        last = len(row.rstrip()) - 1
        first, *others = (
            self._letter(index(at)) for at in (starts[0], (starts[0] + last) // 2, last)
        )
        size, level, _ = sorted((first, *others))[1]
        cuts = {starts[0]: first}
        if first.size > LARGE_INITIAL * size or self._is_uneven(
            index(starts[0]), index(last), size
        ):
            edges = [(word.start(), word.end() - 1) for word in re.finditer(r"\S+", row)]
            for (_, before), (at, end) in pairwise([(0, starts[0]), *edges]):
                letter = self._letter(index(at))
                step = letter.left - self._letter(index(before)).left
                is_initial = letter.size > LARGE_INITIAL * size and row[at].isupper()
                follows_one = before in cuts and cuts[before].size > LARGE_INITIAL * size
                if is_initial or follows_one or not 0 <= step < (_WIDE_GAP + 1) * size:
                    cuts[at] = letter
                if (
                    is_initial
                    and end > at
                    and (rest := self._letter(index(at + 1))).size < letter.size
                ):
                    cuts[at + 1] = rest
        lines: list[PrintedLine] = []
        for (start, opening), end in zip(cuts.items(), [*list(cuts)[1:], len(row)], strict=True):
            own = opening if len(cuts) > 1 else _Letter(size, level, opening.left)
            continues = bool(lines) and abs(own.level - lines[-1].level) < size
            lines.append(PrintedLine(row[start:end].strip(), *own, continues))
        return lines

    def _is_uneven(self, first: int, last: int, size: float) -> bool:
        """Whether a wide gap, or a step back, lies between two characters."""
        count = self.text.count_rects(first, last - first + 1) if 0 <= first < last else 0
        runs = [self.text.get_rect(each) for each in range(count)] if count > 1 else []
        return any(
            abs(two[0] - one[2]) > _WIDE_GAP * size * self._height for one, two in pairwise(runs)
        )

    def _letter(self, index: int) -> _Letter:
        matrix, x, y = raw.FS_MATRIX(), c_double(), c_double()
        raw.FPDFText_GetMatrix(self.text, index, matrix)
        raw.FPDFText_GetCharOrigin(self.text, index, x, y)
        size = abs(raw.FPDFText_GetFontSize(self.text, index)) * hypot(matrix.c, matrix.d)
        return _Letter(size / self._height, y.value / self._height, x.value / self._height)


def _units(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2
