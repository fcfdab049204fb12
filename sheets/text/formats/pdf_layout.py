"""What the size and place of a PDF's lines say: headings, gaps, running heads and footnotes."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from statistics import median

from sheets.text import shapes
from sheets.text.formats.pdf_order import PrintedLine
from sheets.text.lines import Line, Role, cut_out, leave_out

_PAGE_NUMBER = re.compile(
    r"[-–—\[( |]*(?:[Pp]age |PAGE |p\. ?)?(?:0|(?=\w\w)x{0,3}(?:i[vx]|v?i{0,3}))"
    r"(?: ?(?:of|/) ?0)?[-–—\]) |]*"
)
_OTHER_SIZE = 1.15  # times the usual size of type
_GAP = 1.4  # times the usual step from line to line
_MARGIN = 0.065  # of the page's height

type _Page = list[tuple[PrintedLine, Line]]


def lines_of(printed: list[list[PrintedLine]]) -> list[Line]:
    usual = median(line.size for page in printed for line in page for _ in line.text[::10])
    prose = shapes.is_prose([line.text for page in printed for line in page])
    pages = [[(each, Line(each.text)) for each in page] for page in printed]
    _mark_running_lines(pages, usual, prose)
    for page in pages:
        _mark_notes(_story_on(page), usual)
    after_a_gap = _mark_headings(list(map(_story_on, pages)), usual, prose)
    lines = []
    for page in pages:
        for _, line in page:
            if line in after_a_gap:
                lines.append(Line(""))
            lines.append(line)
    return lines


def _story_on(page: _Page) -> _Page:
    return [each for each in page if each[1].role is Role.STORY]


def _mark_headings(pages: list[_Page], usual: float, prose: bool) -> set[Line]:
    """Returns the lines that have a gap above them."""
    steps = sorted(a.level - b.level for page in pages for (a, _), (b, _) in pairwise(page))
    steps = [step for step in steps if step > 0] or [0]
    at_top, after_a_gap = True, set()
    for page in pages:
        neighbours = zip(page[:1] + page, page, page[1:] + page[-1:], strict=False)
        for (above, _), (this, line), (below, _) in neighbours:
            text = this.text
            is_lower = above.level - this.level > _GAP * steps[len(steps) // 4]
            if is_lower and not shapes.starts_small(text):
                after_a_gap.add(line)
            large = this.size > _OTHER_SIZE * usual and len(text) < 70
            at_top = at_top and large and not text.endswith((".", ","))
            # In a picture book, large type further down is a shout.
            heads = (
                prose and large and shapes.is_unpunctuated(text) and not shapes.starts_small(text)
            )
            runs_on = shapes.starts_small(below.text) and below.size >= this.size
            line.heading = 1 if at_top else 2 if heads and not runs_on else 0
    return after_a_gap


def _mark_notes(page: _Page, usual: float) -> None:
    """Numbered lines of small type at the foot go, with the numbers in the text that call them."""
    foot = len(page)
    while foot and page[foot - 1][0].size * _OTHER_SIZE < usual:
        foot -= 1
    lines = [line for _, line in page]
    numbers = [found[0] for line in lines[foot:] if (found := re.match(r"\d{1,3}", line.text))]
    if numbers and lines[foot].text[0].isdigit():
        call = re.compile(rf"(?<=[^\d\s][^\d\s£$€])(?:{'|'.join(numbers[:50])})(?!\w|[.,:]\d)")
        cut_out(lines[:foot], call, Role.NOTE)
        if any(line.cuts for line in lines[:foot]):
            leave_out(lines[foot:], Role.NOTE)


def _mark_running_lines(pages: list[_Page], usual: float, prose: bool) -> None:
    def shape(line: PrintedLine) -> str:
        return re.sub(r"\d+", "0", line.text).replace("\t", " ")

    edges = Counter(each for page in pages for each in {shape(x) for x, _ in page[:2] + page[-2:]})

    def is_running(line: PrintedLine) -> bool:
        in_margin = not _MARGIN < line.level < 1 - _MARGIN
        if _PAGE_NUMBER.fullmatch(shape(line)):
            return in_margin or line.size <= _OTHER_SIZE * usual
        if edges[shape(line)] < max(2, len(pages) / 3) or line.size > _OTHER_SIZE * usual:
            return False
        # A refrain comes on every page too, but in the story's own type and within its margins.
        if line.size * _OTHER_SIZE < usual:
            return True
        is_label = shapes.is_unpunctuated(line.text) and not shapes.starts_small(line.text)
        return is_label and (prose or in_margin)

    for page in pages:
        for end in (page[:2], page[:-3:-1]):
            running = takewhile(lambda each: is_running(each[0]), end)
            leave_out((line for _, line in running), Role.PAGE)
