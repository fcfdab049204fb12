"""What the size and place of a PDF's lines say: headings, gaps, running heads and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from sheets.text import lines as looks

_PAGE_NUMBER = re.compile(
    r"[-–—\[( |]*(?:[Pp]age |PAGE |p\. ?)?(?:0|(?=\w\w)x{0,3}(?:i[vx]|v?i{0,3}))"
    r"(?: ?(?:of|/) ?0)?[-–—\]) |]*"
)
_OTHER_SIZE = 1.15
_GAP = 1.4  # times the usual step from line to line
_MARGIN = 0.065  # of the page's height


class PrintedLine(NamedTuple):
    """`size` and `level` are fractions of the page's height; `level` is from its foot."""

    text: str
    size: float
    level: float


def text_of(pages: list[list[PrintedLine]]) -> str:
    lines = [line for page in pages for line in page]
    usual = median(line.size for line in lines for _ in line.text[::10])
    prose = looks.is_prose([line.text for line in lines])
    pages = [_without_notes(page, usual) for page in _without_running_lines(pages, usual, prose)]
    steps = sorted(a.level - b.level for page in pages for a, b in pairwise(page))
    steps = [step for step in steps if step > 0] or [0]
    return "\n".join(_marked(pages, usual, steps[len(steps) // 4], prose))


def _marked(
    pages: list[list[PrintedLine]], usual: float, step: float, prose: bool
) -> Iterator[str]:
    at_top = True
    for page in pages:
        for above, line, below in zip(page[:1] + page, page, page[1:] + page[-1:], strict=False):
            if above.level - line.level > _GAP * step and not looks.starts_small(line.text):
                yield ""
            text = line.text
            large = line.size > _OTHER_SIZE * usual and len(text) < 70
            at_top = at_top and large and not text.endswith((".", ","))
            # In a picture book, large type further down is a shout.
            heads = prose and large and looks.is_unpunctuated(text) and not looks.starts_small(text)
            runs_on = looks.starts_small(below.text) and below.size >= line.size
            yield f"# {text}" if at_top or (heads and not runs_on) else text


def _without_notes(page: list[PrintedLine], usual: float) -> list[PrintedLine]:
    """Numbered lines of small type at the foot go, with the numbers in the text that call them."""
    foot = len(page)
    while foot and page[foot - 1].size * _OTHER_SIZE < usual:
        foot -= 1
    numbers = [found[0] for line in page[foot:] if (found := re.match(r"\d{1,3}", line.text))]
    if not numbers or not page[foot].text[0].isdigit():
        return page
    call = re.compile(rf"(?<=[^\d\s][^\d\s£$€])(?:{'|'.join(numbers[:50])})(?!\w|[.,:]\d)")
    body = [line._replace(text=call.sub("", line.text)) for line in page[:foot]]
    return page if body == page[:foot] else body


def _without_running_lines(
    pages: list[list[PrintedLine]], usual: float, prose: bool
) -> list[list[PrintedLine]]:
    def shape(line: PrintedLine) -> str:
        return re.sub(r"\d+", "0", line.text)

    edges = Counter(each for page in pages for each in {shape(x) for x in page[:2] + page[-2:]})

    def is_running(line: PrintedLine) -> bool:
        in_margin = not _MARGIN < line.level < 1 - _MARGIN
        if _PAGE_NUMBER.fullmatch(shape(line)):
            return in_margin or line.size <= _OTHER_SIZE * usual
        if edges[shape(line)] < max(2, len(pages) / 3) or line.size > _OTHER_SIZE * usual:
            return False
        # A refrain comes on every page too, but in the story's own type and within its margins.
        if line.size * _OTHER_SIZE < usual:
            return True
        is_label = looks.is_unpunctuated(line.text) and not looks.starts_small(line.text)
        return is_label and (prose or in_margin)

    def trimmed(page: list[PrintedLine]) -> list[PrintedLine]:
        for _ in range(2):
            page = page[1:] if page and is_running(page[0]) else page
            page = page[:-1] if page and is_running(page[-1]) else page
        return page

    return [trimmed(page) for page in pages]
