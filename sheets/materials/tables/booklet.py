"""`sheets booklet`: a ready-trained model as a look-up book, to be run with dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sheets.materials.pack import Fact, Pack
from sheets.materials.parts.common import pdf_file
from sheets.materials.parts.prose import write_pages
from sheets.materials.tables.activity import Activity, DiceOptions, worked_turns
from sheets.model.dice import rolls_for
from sheets.model.entries import Entry, share_out
from sheets.model.order import dictionary_key
from sheets.model.pairs import Context
from sheets.options import option
from sheets.page.paper import PAPERS, Frame
from sheets.page.pen import Align, Pen
from sheets.page.words import BLACK, GAP, GREY, MIDDLE, Look
from sheets.script.marks import MARKS
from sheets.text.sources import Source
from sheets.wording.errors import SheetsError
from sheets.wording.lists import clauses, dice
from sheets.wording.messages import Setting, msg, plural

_HEADER, _FOOTER, _GUTTER = 30, 16, 14  # points
_LARGE_TYPE_UP_TO = 1500  # entries
_SIDES: tuple[Align, Align] = ("left", "right")
_COLUMN_EMS = {1: 13.5, 2: 18.0, 3: 24.0}


@dataclass(frozen=True, kw_only=True)
class BookletOptions(DiceOptions):
    volumes: int = option(
        1, msg("Volumes"), msg("Split the book into this many files."), within=(1, 200)
    )


OPTIONS = BookletOptions


class _Line(NamedTuple):
    """A heading, with its lone follower or a note; or else a span of rolls and its word."""

    context: Context
    is_heading: bool
    note: str
    word: str = ""  # empty for "roll again"


def build(sources: Sequence[Source], options: BookletOptions) -> Pack:
    activity = Activity.read("booklet", sources, options, most_pairs=None)
    entries = activity.entries
    if len(entries) < options.volumes:
        raise SheetsError(
            plural(
                "There is only %(count)s entry", "There are only %(count)s entries", len(entries)
            ),
            msg("use at most %(setting)s", setting=Setting("volumes", len(entries))),
            option="volumes",
        )
    volumes = share_out(entries, [len(entry.followers) + 1 for entry in entries], options.volumes)
    turns = worked_turns(entries, options.die, options.seed)
    size = 11.5 if len(entries) <= _LARGE_TYPE_UP_TO else 9.0
    files = []
    for number, volume in enumerate(volumes, 1):
        pen = Pen(PAPERS[options.paper], "Dice booklet", activity.look, duplex=True)
        pen.bookmark("How to use this book")
        write_pages(
            pen, "tables/booklet.xml", activity.values(turns=turns, volume=volume, number=number)
        )
        _draw_entries(pen, volume, options.die, size)
        name, advice = "booklet.pdf", msg("print two-sided, one for each table")
        if len(volumes) > 1:
            which = msg("volume %(number)s of %(total)s", number=number, total=len(volumes))
            name, advice = f"booklet-{number}.pdf", clauses(which, advice)
        files.append(pdf_file(name, pen.finish(), advice))
    files.append(activity.guide(turns=turns))
    book = plural(
        "%(count)s entry, for %(sides)s-sided dice",
        "%(count)s entries, for %(sides)s-sided dice",
        len(entries),
        sides=options.die,
    )
    return activity.pack(files, [*activity.passage_summary(), Fact(msg("Booklet"), book)])


def _entry_lines(entry: Entry, sides: int) -> Iterator[_Line]:
    if len(entry.followers) == 1:
        yield _Line(entry.context, True, "", *entry.followers)
        return
    rolls = rolls_for(entry.followers, sides)
    yield _Line(entry.context, True, str(dice(rolls.dice)))
    for word, outcomes in rolls.outcomes.items():
        yield _Line(entry.context, False, rolls.span(outcomes), word)
    if rolls.again:
        yield _Line(entry.context, False, rolls.span(rolls.again))


def _line_height(line: _Line, look: Look) -> float:
    """In ems."""
    return look.leading + 0.15 if line.is_heading else look.leading - 0.35


def _columns(entries: Sequence[Entry], sides: int, look: Look, ems: float) -> Iterator[list[_Line]]:
    """A short entry is never split. A long one repeats its heading where it runs on."""
    column: list[_Line] = []
    used = 0.0
    for entry in entries:
        lines = list(_entry_lines(entry, sides))
        heights = [_line_height(line, look) for line in lines]
        if used + sum(heights[:7]) > ems and column:
            yield column
            column, used = [], 0
        for line, height in zip(lines, heights, strict=True):
            if used + height > ems:
                yield column
                column, used = [lines[0]._replace(note=f"{lines[0].note}, continued")], heights[0]
            column.append(line)
            used += height
    yield column


def _draw_entries(pen: Pen, entries: Sequence[Entry], sides: int, size: float) -> None:
    look, frame = pen.look, pen.paper.frame
    body = frame.trimmed(top=_HEADER, bottom=_FOOTER)
    across = max(1, int((body.width + _GUTTER) / (_COLUMN_EMS[len(entries[0].context)] * size)))
    pitch = (body.width + _GUTTER) / across
    columns = list(_columns(entries, sides, look, body.height / size))
    initials: set[str] = set()
    for start in range(0, len(columns), across):
        page = columns[start : start + across]
        for index, column in enumerate(page):
            place = body.part(index * pitch, pitch - _GUTTER, look.right_to_left)
            _draw_column(pen, column, place, size)
            if index:
                x = body.part(index * pitch - _GUTTER / 2, 0, look.right_to_left).left
                pen.line(x, body.bottom, x, body.top)
        for initial in dict.fromkeys(
            _initial(x.context[0]) for c in page for x in c if x.is_heading
        ):
            if initial not in initials:
                initials.add(initial)
                pen.bookmark(initial)
        _draw_guide_words(pen, page[0][0].context, page[-1][-1].context)
        pen.text(
            str(pen.page_number), frame.left + frame.width / 2, frame.bottom + 2, 9, align="centre"
        )
        pen.end_page()


def _initial(word: str) -> str:
    if word in MARKS:
        return "Punctuation"
    letter = dictionary_key(word)[1][:1]
    return letter.upper() if letter.isalpha() else "Numbers and signs"


def _draw_guide_words(pen: Pen, first: Context, last: Context) -> None:
    band, backwards = pen.paper.frame.band(4, _HEADER - 10), pen.look.right_to_left
    half = band.width / 2 - 6
    width = min(half, 13 * pen.look.row_width(last) + 0.1)
    pen.words_in(first, 0, band.part(0, half, backwards), 13)
    pen.words_in(last, 0, band.part(band.width - width, width, backwards), 13)
    pen.line(band.left, band.bottom, band.right, band.bottom, BLACK, 1)


def _draw_column(pen: Pen, lines: Sequence[_Line], frame: Frame, size: float) -> None:
    look, small = pen.look, 0.88 * size
    start, onward = (frame.right, -1) if look.right_to_left else (frame.left, 1)
    spans_end = dict.fromkeys((line.context for line in lines), 2.4 * size)
    for line in lines:
        if not line.is_heading:
            width = look.lettering.width(line.note) * small + 0.4 * size
            spans_end[line.context] = max(spans_end[line.context], width)
    top = frame.top
    for line in lines:
        height = _line_height(line, look) * size
        y, top = top - height / 2 - MIDDLE * size, top - height
        if line.is_heading:
            words, offset = (*line.context, line.word) if line.word else line.context, 0.0
            taken = look.lettering.width(line.note) * 0.8 * size + 3 if line.note else 0
        else:
            words, offset, taken = (line.word,), spans_end[line.context] + 0.6 * size, 0
            end = start + onward * spans_end[line.context]
            pen.text(line.note, end, y, small, align=_SIDES[not look.right_to_left])
            if not line.word:
                at = start + onward * offset
                pen.text("roll again", at, y, small, colour=GREY, align=_SIDES[look.right_to_left])
                continue
        boxed = len(line.context) * line.is_heading
        length = look.row_width(words, boxed)
        fitted = min(size, int(10 * (frame.width - offset - taken) / length) / 10)
        pen.words(words, boxed, start + onward * offset, y, fitted)
        if line.is_heading and line.note:
            after = start + onward * ((length + GAP) * fitted + taken / 2)
            pen.text(line.note, after - onward * 1.5, y, 0.8 * size, colour=GREY, align="centre")
