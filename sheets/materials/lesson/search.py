"""The search sheets themselves: sheets.pdf and sorted.pdf."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import batched, zip_longest
from math import ceil
from typing import NamedTuple

from sheets.materials.lesson.plan import Lesson
from sheets.materials.parts.headers import title_line
from sheets.materials.parts.sheet_size import HEADER, SheetDesign, below_header
from sheets.model.dealing import Sheet
from sheets.model.pairs import Pair
from sheets.page.boxes import (
    TEXTS_OWN,
    Box,
    Form,
    Node,
    Role,
    Rule,
    Words,
    facing,
    holding,
)
from sheets.page.document import Document, LaidOutLater, Page
from sheets.page.inks import BLACK, GREY
from sheets.page.layout.columns import Columns, Format, Run
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import label
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.lists import labels, page_of
from sheets.wording.messages import Message, msg, plural

_REMINDER = Style(10.5, colour=GREY)


class _Sheet(NamedTuple):
    pairs: Sheet
    title: Message
    aside: Message | None


def sheets_document(
    lesson: Lesson,
    in_order: bool,
    aside: Message | None = None,
    only: Collection[int] = (),
    stack: int = 1,
) -> Document:
    """With `only`, just the sheets of that `stack` that have those numbers."""
    design, options = lesson.design, lesson.options
    look = lesson.look.on(design.paper)
    numbers = sorted(only) or range(1, lesson.stack + 1)
    stacks = [stack] if only else range(1, options.copies + 1)
    aside = msg("sorted: read down") if in_order else aside

    def lay_out() -> Iterator[Page]:
        own = {number: lesson.deal.sheets[number - 1] for number in numbers}
        people = {n: lesson.paged(lesson.in_order(s) if in_order else s) for n, s in own.items()}
        sheets = list(_labelled(people, stacks, options.copies, aside))
        return _pages(sheets, look, design, lesson.form, options.context)

    each = sum(len(lesson.paged(lesson.deal.sheets[number - 1])) for number in numbers)
    pages = LaidOutLater(lay_out, ceil(each * len(stacks) / len(design.frames)))
    title = msg("Sorted search sheets") if in_order else msg("Search sheets")
    return Document(title, design.paper, look, pages)


def _labelled(
    people: Mapping[int, Sequence[Sheet]], stacks: Iterable[int], copies: int, aside: Message | None
) -> Iterator[_Sheet]:
    for stack in stacks:
        for number, own in people.items():
            for part, pairs in enumerate(own, 1):
                asides = []
                if len(own) > 1:
                    asides.append(page_of(part, len(own)))
                if copies > 1:
                    asides.append(msg("stack %(number)s", number=stack))
                if aside:
                    asides.append(aside)
                title = msg("Sheet %(number)s", number=str(number))
                yield _Sheet(pairs, title, labels(*asides) if asides else None)


def _pages(
    sheets: Sequence[_Sheet], look: Look, design: SheetDesign, form: Format, context: int
) -> Iterator[Page]:
    reminders = {frame: _reminder(look, context, frame) for frame in design.frames}
    # Two up, the first half of the stack runs down one side and the second down the other.
    pile = ceil(len(sheets) / len(design.frames))
    for side_by_side in zip_longest(*batched(sheets, pile, strict=False)):
        contents: list[Node] = []
        for sheet, frame in zip(side_by_side, design.frames, strict=False):
            if sheet:
                title = title_line(look, frame, sheet.title, sheet.aside)
                rule = Rule(
                    frame.left, frame.top - HEADER, frame.right, frame.top - HEADER, BLACK, 1
                )
                pairs = _pairs(look, sheet.pairs, form, below_header(frame))
                contents.append(Box(Role.GROUP, frame, [title, reminders[frame], rule, pairs]))
        if len(design.frames) > 1:
            whole = design.paper.frame
            contents.append(
                Rule(whole.centre, whole.bottom, whole.centre, whole.top, GREY, dashed=True)
            )
        yield Page(contents)


def _reminder(look: Look, context: int, frame: Frame) -> Box:
    """The fullest that fits on one line."""
    full = plural(
        "Find the called word in a box and put your hand up. "
        "If you are picked, read out the word that comes next.",
        "Find the called words in boxes and put your hand up. "
        "If you are picked, read out the word that comes next.",
        context,
    )
    brief = plural(
        "Find the called word in a box. Hand up. Picked? Read the next word.",
        "Find the called words in boxes. Hand up. Picked? Read the next word.",
        context,
    )
    least = plural(
        "Find the called word in a box. Hand up!",
        "Find the called words in boxes. Hand up!",
        context,
    )
    fitting = (
        each for each in (full, brief) if letters(look, each, 0, 0, 9.5).width <= frame.width
    )
    return label(look, next(fitting, least), frame.band(21, 20), _REMINDER)


def _pairs(look: Look, pairs: Sheet, form: Format, body: Frame) -> Box:
    boxed, columns = len(pairs[0]) - 1, Columns.of(body, look)
    width = columns.width(form.columns)

    def row(pair: Pair, run: Run) -> Words:
        first, last, x, y, length, size = run
        if size >= columns.smallest:
            return Words(pair[first:last], boxed - first, x, y, length, size, Form.CUED)
        words = pair[first:last]
        return words_at(look, words, boxed - first, x, y, size, within=width, form=Form.CUED)

    rows: list[Node] = []
    for pair, runs in zip(pairs, columns.lay_out(list(map(look.widths, pairs)), form), strict=True):
        _, _, x, y, length, size = runs[0]
        if len(runs) > 1:
            rows.append(holding(Role.PAIR, *(row(pair, run) for run in runs)))
        elif size == form.size:  # nearly all of them
            rows.append(Words(pair, boxed, x, y, length, size, Form.CUED))
        else:
            rows.append(row(pair, runs[0]))
    dividers = [Rule(x, body.bottom, x, body.top) for x in columns.dividers(form.columns)]
    listed = facing(Box(Role.LIST, body, rows, TEXTS_OWN), look.right_to_left)
    return Box(Role.GROUP, body, [listed, *dividers])
