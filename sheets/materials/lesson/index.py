"""The guide's look-up lists: a real next word for an empty seat, and a hall's sheets to call."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from sheets.materials.lesson.examples import Examples
from sheets.materials.lesson.plan import Lesson
from sheets.model.pairs import Context
from sheets.model.picking import calls_needed, sheets_to_call
from sheets.page.boxes import Box, Form, Node, Role, Rule
from sheets.page.inks import GREY, RULE
from sheets.page.layout.blocks import Figure
from sheets.page.layout.listing import PITCH, Listing, Row, in_parts
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import label
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame, desk_paper
from sheets.wording.messages import Message, term

FEW_HANDS = 6  # are seen at a glance
RARE = 4  # a word on more sheets is hardly ever only on empty chairs
_LINES = 52  # lines in a column
_SIZE = 8.0  # points
_CLEAR = 4  # points
_FIGURES = 24  # points
_SHORT = 4  # pages, up to which a hall's index is complete
_MOST_PAGES = 40  # pages of a hall's index
_CALLED = term("a column's heading", "you call")


class Index(NamedTuple):
    """One that is not `complete` has the rare words, or no pages if even those are too many."""

    pages: list[Figure]
    complete: bool


def word_index(lesson: Lesson, examples: Examples) -> Index:
    context, listed = lesson.options.context, examples.by_frequency
    listing = _listing(lesson, (4 if lesson.is_hall else 3) if context == 1 else 2)
    per_page = listing.columns * _LINES
    complete = not lesson.is_hall or len(listed) <= _SHORT * per_page
    if not complete:
        listed = [each for each in listed if examples.count(each) <= RARE]
        if len(listed) > _MOST_PAGES * per_page:
            return Index([], complete)
    setter = _IndexRows(lesson.look, examples, listing.column_width, context, not lesson.is_hall)
    return Index(
        listing.pages(setter.headings, map(setter.row, _in_order(listed, lesson.look))), complete
    )


def pick_list(lesson: Lesson, examples: Examples) -> list[Figure]:
    """For each word with too many hands to count, the sheets that hold it, in random order."""
    look, context, rng = lesson.look, lesson.options.context, examples.rng("sheets")
    listing = _listing(lesson, 3 if context == 1 else 2)
    width = listing.column_width
    stop, step = (
        (0.3 + 0.1 * context) * width,
        letters(look, f"{lesson.stack}   ", 0, 0, _SIZE).width,
    )
    across = int((width - stop) / step)

    def row(called: Context) -> Row:
        share = examples.count(called) / len(lesson.pairs.all)
        lines = min(_LINES - 1, ceil(calls_needed(share) / across))
        holders = list(dict.fromkeys(number for number, _ in examples.holders[called]))
        numbers = sheets_to_call(holders, lines * across, rng)
        first = int(_overruns(look, called, stop))

        def draw(frame: Frame) -> Box:
            cell = frame.part(stop, width - stop)
            figures = [
                letters(
                    look,
                    "   ".join(map(str, some)),
                    cell.left + _CLEAR,
                    _baseline(frame, line),
                    _SIZE,
                )
                for line, some in enumerate(in_parts(numbers, lambda _: 1, across), first)
            ]
            rule = Rule(frame.left, frame.bottom, frame.right, frame.bottom, RULE, 0.3)
            cells: list[Node] = [_called(look, called, frame), Box(Role.CELL, cell, figures), rule]
            return Box(Role.ROW, frame, cells)

        return Row(first + lines, draw)

    busy = (each for each in examples.by_frequency if examples.hands(each) > FEW_HANDS)
    listed = _in_order(filter(lesson.model.offers_a_choice, busy), look)
    headings = [(_CALLED, 0.0), (term("a column's heading", "sheets to pick"), stop + _CLEAR)]
    return listing.pages(Row(2, partial(_headings, look, headings)), map(row, listed))


def _listing(lesson: Lesson, columns: int) -> Listing:
    width = desk_paper(lesson.options.paper).frame.width
    return Listing(width, columns, _LINES, lesson.look.language.right_to_left)


def _in_order(contexts: Iterable[Context], look: Look) -> list[Context]:
    listed = list(contexts)
    rank = look.alphabet.ranks(word for context in listed for word in context)
    return sorted(listed, key=lambda context: [rank[word] for word in context])


class _IndexRows(NamedTuple):
    """`with_figures` adds the hands to expect, and the sheet that has the next word."""

    look: Look
    examples: Examples
    width: float
    context: int
    with_figures: bool

    @property
    def _end(self) -> float:
        return self.width - 2 * _FIGURES * self.with_figures

    @property
    def _stop(self) -> float:
        return self._end * (self.context + 0.1) / (self.context + 1.1)

    @property
    def headings(self) -> Row:
        named = [(_CALLED, 0.0), (term("a column's heading", "next word"), self._stop)]
        if self.with_figures:
            named.append((term("a column's heading, five letters wide", "sheet"), self._end))
            hands = term("a column's heading, five letters wide", "hands")
            named.append((hands, self._end + _FIGURES))
        return Row(2, partial(_headings, self.look, named))

    def row(self, called: Context) -> Row:
        look, end, stop = self.look, self._end, self._stop
        sheet, pair = self.examples.holders[called][-1]  # the likeliest to be left over
        word = words_at(look, pair[-1:], 0, 0, 0, _SIZE, within=end - _CLEAR)
        lines = 1 + (_overruns(look, called, stop) or stop + word.width > end - 1)

        def draw(frame: Frame) -> Box:
            x, y = frame.left + min(stop, end - 1 - word.width), _baseline(frame, lines - 1)
            cells: list[Node] = [word._replace(x=x, y=y)]
            if self.with_figures:
                x, hands = frame.right - _CLEAR, self.examples.hands(called)
                cells += [
                    letters(look, str(sheet), x - _FIGURES, y, _SIZE, colour=GREY, anchor="right"),
                    letters(look, hands, x, y, _SIZE, bold=True, anchor="right"),
                ]
            boxes = (Box(Role.CELL, each.frame, [each]) for each in cells)
            return Box(Role.ROW, frame, [_called(look, called, frame), *boxes])

        return Row(lines, draw)


def _baseline(frame: Frame, line: int) -> float:
    return frame.top - (line + 1) * PITCH + 3


def _overruns(look: Look, called: Context, stop: float) -> bool:
    size = max(_SIZE, look.smallest_for(called))
    return look.row_width(called, 0, Form.CUED) * size > stop - _CLEAR


def _called(look: Look, called: Context, frame: Frame) -> Box:
    y = _baseline(frame, 0)
    words = words_at(look, called, 0, frame.left, y, _SIZE, within=frame.width, form=Form.CUED)
    return Box(Role.HEADER_CELL, frame.band(0, PITCH), [words])


def _headings(look: Look, named: Sequence[tuple[Message, float]], frame: Frame) -> Box:
    frame = frame.trimmed(bottom=2)
    ends = [*(along for _, along in named[1:]), frame.width]
    cells = (frame.part(a, b - a) for (_, a), b in zip(named, ends, strict=True))
    boxes: list[Node] = [
        Box(Role.HEADER_CELL, cell, [label(look, name, cell, Style(7, colour=GREY))])
        for (name, _), cell in zip(named, cells, strict=True)
    ]
    rule = Rule(frame.left, frame.bottom, frame.right, frame.bottom, GREY)
    return Box(Role.ROW, frame, [*boxes, rule])
