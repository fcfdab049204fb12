"""PDFs that have a text layer, without their running heads and page numbers."""

import re
import threading
from collections import Counter
from contextlib import closing
from statistics import median

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD

from sheets import limits
from sheets.errors import SheetsError
from sheets.text.sources import Story, Upload
from sheets.text.story.lines import is_unpunctuated, starts_small

PDFIUM_LOCK = threading.Lock()  # the library is not safe across threads

_BROKEN_WORD = re.compile(r"(?<!\w)(\w++)[\ufffe\x02]\s*+(\w+)")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:0|[ivxl]{2,6})(?: ?(?:of|/) ?0)?\W*", re.I)
_HEADING_SCALE = 1.15


def read(upload: Upload) -> Story:
    with PDFIUM_LOCK, closing(_open(upload)) as document:
        if len(document) > limits.PAGES:
            raise SheetsError(
                f"{upload.name} is over the limit of {limits.PAGES:,} pages: split it."
            )
        pages, size = [], 0
        for page in document:
            with closing(page):
                pages.append(_lines(page.get_textpage()))
            if (size := size + sum(map(len, pages[-1]))) > limits.CHARACTERS:
                break  # enough to be refused
        metadata = document.get_metadata_dict()
    if not any(pages):
        raise SheetsError(
            f"{upload.name} is a scan, with pictures of words but no text: "
            "run it through text recognition (OCR), or type the words into a file."
        )
    text = "\n".join(line for page in _without_running_lines(pages) for line in page)
    return Story(_rejoined(text), metadata["Title"], metadata["Author"])


def _open(upload: Upload) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(upload.data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == FPDF_ERR_PASSWORD:
            raise SheetsError(
                f"{upload.name} is locked with a password: save a copy without one."
            ) from None
        raise


def _lines(page: pypdfium2.PdfTextPage) -> list[str]:
    """A short line in type larger than the page's usual is marked as a heading."""
    found = list(re.finditer(r"\S[^\r\n]*", page.get_text_range()))
    last = page.count_chars() - 1

    def height(line: re.Match[str]) -> float:
        _, bottom, _, top = page.get_charbox(min(line.start(), last), loose=True)
        return float(top - bottom)

    longest = sorted(found, key=lambda line: -len(line[0]))[:5]
    usual = median(map(height, longest)) if len(found) > 1 else float("inf")
    return [
        "# " * (_could_be_heading(line[0]) and height(line) > _HEADING_SCALE * usual)
        + line[0].strip()
        for line in found
    ]


def _could_be_heading(line: str) -> bool:
    return len(line) < 70 and is_unpunctuated(line) and not starts_small(line)


def _without_running_lines(pages: list[list[str]]) -> list[list[str]]:
    def pattern(line: str) -> str:
        return re.sub(r"\d+", "0", line)

    edges = Counter(shape for page in pages for shape in {pattern(x) for x in page[:2] + page[-2:]})

    def is_running(line: str) -> bool:
        # A picture book's refrain comes on every page too, but it is a sentence.
        recurs = edges[pattern(line)] >= max(2, len(pages) / 3) and is_unpunctuated(line)
        return bool(_PAGE_NUMBER.fullmatch(pattern(line))) or (recurs and not starts_small(line))

    def trimmed(page: list[str]) -> list[str]:
        for _ in range(2):
            page = page[1:] if page and is_running(page[0]) else page
            page = page[:-1] if page and is_running(page[-1]) else page
        return page

    return [trimmed(page) for page in pages]


def _rejoined(text: str) -> str:
    """A word broken at a line's end keeps its hyphen only if the text has it so elsewhere."""
    text = re.sub(r"(?<=[^\W\d])-\n(?=[^\W\d])", "\ufffe", text)  # as at the foot of a page
    compounds = set(re.findall(r"(?<!\w)(?=(\w++-\w+))", text.lower()))

    def whole(found: re.Match[str]) -> str:
        hyphenated = f"{found[1]}-{found[2]}"
        is_name = found[2][0].isupper() and not found[1].isupper()
        return hyphenated if hyphenated.lower() in compounds or is_name else found[1] + found[2]

    return _BROKEN_WORD.sub(whole, text)
