"""One pupil's sheet in another form: large print, plain, or a file for a screen reader."""

from collections.abc import Iterator, Sequence
from itertools import batched, chain
from math import ceil

from sheets.constants import bundled
from sheets.materials.lesson.plan import Lesson
from sheets.materials.lesson.search import sheets_document
from sheets.materials.pack import File
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import prose_box
from sheets.materials.parts.templating import inlined, render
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
from sheets.wording.marks import MARK_NAMES
from sheets.wording.messages import Setting, msg, plural

# Pages are laid out in type of _SIZE, and enlarged to that of their style.
_SIZE, _GUTTER, _INDENT = 12.0, 16, 18
SIZES = {"large": 24, "plain": 16}
_LARGEST_UNASKED = 48  # beyond it, the heading takes most of each page
_WIDEST_ROW = 14  # ems; where type is so large that a page is narrower, it is turned
_SPACING = {"large": 1.15, "plain": 1.4}
_SCREEN = bundled.TEMPLATES / "screen"
_SCREEN_WORDING = {
    "yes": msg("Yes! Put your hand up. Your next word is “%(word)s”."),
    "no": msg("No. That is not on your sheet, so keep your hand down."),
}


class _NoRoomError(Exception):
    """Holds the sheet's number."""


def own_sheets(
    lesson: Lesson, numbers: Sequence[int], style: str, option: str, size: int | None = None
) -> Iterator[File]:
    """`option` is the one that gave the numbers."""
    if max(numbers) > lesson.stack:
        raise SheetsError(
            msg("There is no sheet %(number)s", number=max(numbers)),
            msg("give a whole number from %(low)s to %(high)s", low=1, high=lesson.stack),
            option=option,
        )
    if style == "screen":
        for number in numbers:
            advice = msg("for that pupil: it opens in a browser, with no network")
            yield File(f"sheet-{number}.html", _screen_sheet(lesson, number), advice)
        return
    if style in SIZES:
        document = _largest_that_fits(lesson, numbers, style, option, size)
    else:
        document = sheets_document(lesson, in_order=False, only=numbers)
    advice = plural(
        "print one-sided, to take the place of sheet %(numbers)s",
        "print one-sided, to take the place of sheets %(numbers)s",
        len(numbers),
        numbers=all_of(ranges(numbers)),
    )
    yield pdf_file(f"{style if style in SIZES else 'reprinted'}-sheets.pdf", document, advice)


def _largest_that_fits(
    lesson: Lesson, numbers: Sequence[int], style: str, option: str, size: int | None
) -> Document:
    for points in [size] if size else _sizes_to_try(lesson, style):
        try:
            return _document(lesson, numbers, style, points, may_turn=bool(size))
        except _NoRoomError as error:
            (number,) = error.args
    smaller = [msg("lower %(setting)s", setting=Setting("size"))] if option == "sheet" else []
    raise SheetsError(
        msg("Sheet %(number)s has a pair that is too long for type of that size", number=number),
        LARGER_PAPER,
        *smaller,
        option="paper",
    )


def _sizes_to_try(lesson: Lesson, style: str) -> list[int]:
    """A short text's ordinary sheets can be in larger type than large print's least."""
    ordinary = min(ceil(lesson.form.size * lesson.design.paper.zoom), _LARGEST_UNASKED)
    return [*(range(ordinary, SIZES[style], -4) if style == "large" else ()), SIZES[style]]


def _document(
    lesson: Lesson, numbers: Sequence[int], style: str, size: int, may_turn: bool
) -> Document:
    paper, look = PAPERS[lesson.options.paper], lesson.look.plain()
    if may_turn and size * _WIDEST_ROW > paper.frame.width:
        paper = paper.turned()
    paper = paper.zoomed(size / _SIZE)
    pages = [page for n in numbers for page in _pages(lesson, n, look, paper, _SPACING[style])]
    return Document(msg("Search sheets"), paper, look, pages)


def _pages(lesson: Lesson, number: int, look: Look, paper: Paper, spacing: float) -> Iterator[Page]:
    """In dictionary order, so that a word is found without reading every page."""
    pairs, frame = lesson.in_order(lesson.deal.sheets[number - 1]), paper.frame
    widths = sorted(look.row_width(pair, len(pair) - 1, Form.CUED) for pair in pairs)
    needed = max(widths[len(widths) * 9 // 10], *(max(look.widths(pair)) for pair in pairs))
    across = 2 if 2 * needed * _SIZE + _GUTTER <= frame.width else 1
    width, pitch = (frame.width + _GUTTER) / across - _GUTTER, look.leading * spacing * _SIZE

    def top(page: int, pages: int) -> Box:
        values = {"number": str(number), "page": page, "pages": pages, "back": len(pairs[0]) - 1}
        return moved(prose_box("own-sheet.xml", frame.width, look, values), frame.left, frame.top)

    body = frame.trimmed(top=top(99, 99).frame.height + 4)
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
        yield Page([top(page, ceil(len(columns) / across)), listed, *divider])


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


def _screen_sheet(lesson: Lesson, number: int) -> bytes:
    """It holds this sheet's pairs, and nothing else of the pack."""
    look, pairs = lesson.look, lesson.in_order(lesson.deal.sheets[number - 1])
    names = {w: look.language.plain(MARK_NAMES[w]) for w in chain(*pairs) if w in MARK_NAMES}
    values = {
        "number": str(number),
        "look": look,
        "back": lesson.options.context,
        "sheet": {"pairs": pairs, "names": names},
        "style": inlined(_SCREEN / "sheet.css"),
        "script": inlined(bundled.SAY_SCRIPT, bundled.SPELLING_SCRIPT, _SCREEN / "sheet.js"),
        "wording": look.language.for_script(_SCREEN_WORDING),
    }
    return render("screen/sheet.html", look.language, values).encode()
