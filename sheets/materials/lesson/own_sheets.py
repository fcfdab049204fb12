"""One pupil's sheet in another form: large print, plain, or a file for a screen reader."""

from collections.abc import Iterator, Sequence
from itertools import batched, chain
from math import ceil
from typing import NamedTuple

from sheets.materials.files import Audience, File, FileRole
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.screen_sheet import screen_sheet
from sheets.materials.lesson.search import sheets_document
from sheets.materials.parts.prose import prose_box
from sheets.model.pairs import Pair
from sheets.options.groups import LARGER_PAPER
from sheets.page.boxes import TEXTS_OWN, Box, Form, Node, Role, Rule, Words, facing, holding, moved
from sheets.page.document import Document, Page
from sheets.page.layout.listing import in_parts
from sheets.page.layout.placing import words_at
from sheets.page.look import Look
from sheets.page.paper import PAPERS, Paper
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, ranges
from sheets.wording.messages import Setting, msg, plural

# Pages are laid out in type of _SIZE, and enlarged to that of their style.
_SIZE = 12.0  # points
_GUTTER = 16  # points
_INDENT = 18  # points
SIZES = {"large": 24, "plain": 16}
_ENLARGEMENT = 1.5  # of large print, over the sheet that it replaces
_MOST_HEADING = 1 / 3  # of a page
# The first that is small enough: its type size, and whether it has the reminder.
_HEADINGS = ((15, True), (12, False), (8, False))
_STEP = 2  # points
_SPACING = {"large": 1.15, "plain": 1.4}


class _Wanted(NamedTuple):
    lesson: Lesson
    numbers: Sequence[int]
    style: str
    stack: int | None


class _NoRoomError(Exception):
    """Holds the sheet's number."""


def path_for(style: str) -> str:
    return f"{style if style in SIZES else 'reprinted'}-sheets.pdf"


def own_sheets(
    lesson: Lesson,
    numbers: Sequence[int],
    style: str,
    option: str,
    size: int | None = None,
    stack: int | None = None,
) -> Iterator[File]:
    """`option` is the one that gave the numbers. `stack` is the one that they belong to."""
    if max(numbers) > lesson.stack:
        raise SheetsError(
            msg("There is no sheet %(number)s", number=max(numbers)),
            msg("give a whole number from %(low)s to %(high)s", low=1, high=lesson.stack),
            option=option,
        )
    if style == "screen":
        for number in numbers:
            advice = msg("for that pupil: it opens in a browser, with no network")
            page = screen_sheet(lesson, number)
            yield File(f"sheet-{number}.html", page, advice, FileRole(Audience.SCREEN_READER))
        return
    if style in SIZES:
        document = _largest_that_fits(_Wanted(lesson, numbers, style, stack), option, size)
    else:
        document = sheets_document(lesson, in_order=False, only=numbers, stack=stack or 1)
    advice = plural(
        "print one-sided, to take the place of sheet %(numbers)s",
        "print one-sided, to take the place of sheets %(numbers)s",
        len(numbers),
        numbers=all_of(ranges(numbers)),
    )
    role = FileRole(is_cut_in_half=style not in SIZES and lesson.options.two_up)
    yield File(path_for(style), document, advice, role, made_from=numbers)


def _largest_that_fits(wanted: _Wanted, option: str, size: int | None) -> Document:
    upright = PAPERS[wanted.lesson.options.paper]
    for points in [size] if size else _sizes_to_try(wanted):
        fitting = []
        for paper in (upright, upright.turned()):
            try:
                fitting.append(_document(wanted, paper.zoomed(points / _SIZE)))
            except _NoRoomError as error:
                (number,) = error.args
        if fitting:  # the fewest pages to search, and upright on a tie
            return min(fitting, key=lambda document: len(document.pages))
    smaller = [msg("lower %(setting)s", setting=Setting("size"))] if option == "sheet" else []
    raise SheetsError(
        msg("Sheet %(number)s has a pair that is too long for type of that size", number=number),
        LARGER_PAPER,
        *smaller,
        option="paper",
    )


def _sizes_to_try(wanted: _Wanted) -> list[int]:
    """A short text's ordinary sheets are in large type already, and that pupil cannot read them."""
    printed, least = wanted.lesson.as_printed, SIZES[wanted.style]
    ordinary = printed.form.size * printed.design.paper.zoom
    aim = ordinary * _ENLARGEMENT if wanted.style == "large" else ordinary
    return [*range(ceil(aim), least, -_STEP), least]


def _document(wanted: _Wanted, paper: Paper) -> Document:
    look = wanted.lesson.look.plain()
    pages = [page for number in wanted.numbers for page in _pages(wanted, number, look, paper)]
    return Document(msg("Search sheets"), paper, look, pages)


def _pages(wanted: _Wanted, number: int, look: Look, paper: Paper) -> Iterator[Page]:
    """In dictionary order, so that a word is found without reading every page."""
    lesson, spacing = wanted.lesson, _SPACING[wanted.style]
    pairs, frame = lesson.in_order(lesson.deal.sheets[number - 1]), paper.frame
    widths = sorted(look.row_width(pair, len(pair) - 1, Form.CUED) for pair in pairs)
    needed = max(widths[len(widths) * 9 // 10], *(max(look.widths(pair)) for pair in pairs))
    across = 2 if 2 * needed * _SIZE + _GUTTER <= frame.width else 1
    width, pitch = (frame.width + _GUTTER) / across - _GUTTER, look.leading * spacing * _SIZE

    def top(page: int, pages: int, heading: tuple[int, bool]) -> Box:
        size, reminds = heading
        values = {"number": str(number), "page": page, "pages": pages, "stack": wanted.stack}
        values |= {"back": lesson.options.context, "size": size, "reminds": reminds}
        its_look = look if size >= look.smallest else lesson.look
        box = prose_box("own-sheet.xml", frame.width, its_look, values)
        return moved(box, frame.left, frame.top)

    small = (h for h in _HEADINGS if top(99, 99, h).frame.height <= _MOST_HEADING * frame.height)
    heading = next(small, _HEADINGS[-1])
    body = frame.trimmed(top=top(99, 99, heading).frame.height + 4)
    rows = [_rows(look, pair, width) for pair in pairs]
    lines = int(body.height / pitch)
    if max(map(len, rows)) > lines or any(row.size < _SIZE for row in chain(*rows)):
        raise _NoRoomError(number)
    # As shallow as takes no more pages, so that the last is not left nearly empty.
    most = across * ceil(len(in_parts(rows, len, lines)) / across)
    depths = (in_parts(rows, len, depth) for depth in range(max(map(len, rows)), lines + 1))
    columns = next(each for each in depths if len(each) <= most)
    for page, on_page in enumerate(batched(columns, across, strict=False), 1):
        placed: list[Node] = []
        for place, column in enumerate(on_page):
            left, y = body.left + place * (width + _GUTTER), body.top - 0.7 * pitch
            for pair in column:
                down = (row._replace(x=left + row.x, y=y - n * pitch) for n, row in enumerate(pair))
                placed.append(holding(Role.PAIR, *down))
                y -= len(pair) * pitch
        listed = facing(Box(Role.LIST, body, placed, TEXTS_OWN), look.right_to_left)
        divider = [Rule(body.centre, body.bottom, body.centre, body.top)] if across > 1 else []
        yield Page([top(page, ceil(len(columns) / across), heading), listed, *divider])


def _rows(look: Look, pair: Pair, width: float) -> list[Words]:
    """All on one row, or else a word to a row."""
    boxed = len(pair) - 1
    if look.row_width(pair, boxed, Form.CUED) * _SIZE <= width:
        return [words_at(look, pair, boxed, 0, 0, _SIZE, form=Form.CUED)]
    rows = (
        words_at(look, [word], int(place < boxed), 0, 0, _SIZE, within=width, form=Form.CUED)
        for place, word in enumerate(pair)
    )
    return [row._replace(x=min(n * _INDENT, width - row.width)) for n, row in enumerate(rows)]
