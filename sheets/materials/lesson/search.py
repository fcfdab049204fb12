"""The search sheets themselves: sheets.pdf and sorted.pdf."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from sheets.materials.lesson.options import LessonOptions
from sheets.materials.parts.sheet_size import HEADER, SheetDesign, below_header
from sheets.model.dealing import Sheet
from sheets.page.layout.columns import Columns, Setting
from sheets.page.paper import Frame
from sheets.page.pen import Pdf, Pen
from sheets.page.words import BLACK, GREY, Look

_SAMPLE = 24  # pages looked at to choose the pack's type size


class _Page(NamedTuple):
    pairs: Sheet
    heading: str
    label: str


def draw_sheets(
    people: Sequence[Sequence[Sheet]],
    look: Look,
    design: SheetDesign,
    options: LessonOptions,
    in_order: bool,
) -> Pdf:
    """`people` holds each person's pages."""
    pen = Pen(design.paper, "Sorted search sheets" if in_order else "Search sheets", look)
    pages = _labelled(people, options.copies, in_order)
    sample = pages[:: max(1, len(pages) // _SAMPLE)]
    setting = Columns(design.body, look.leading).common_setting(
        [list(map(look.widths, page.pairs)) for page in sample]
    )
    reminder = _reminder(options.context, design.body)
    # Two up, the first half of the stack runs down the left and the second down the right.
    pile = -(-len(pages) // len(design.frames))
    for side_by_side in zip_longest(*(pages[i : i + pile] for i in range(0, len(pages), pile))):
        for page, frame in zip(side_by_side, design.frames, strict=False):
            if page:
                _draw_header(pen, page, reminder, frame)
                _draw_pairs(pen, page.pairs, setting, below_header(frame))
        if options.two_up:
            middle, frame = design.paper.width / 2, design.paper.frame
            pen.line(middle, frame.bottom, middle, frame.top, GREY, dashed=True)
        pen.end_page()
    return pen.finish()


def _labelled(people: Sequence[Sequence[Sheet]], copies: int, in_order: bool) -> list[_Page]:
    pages = []
    for stack in range(1, copies + 1):
        for number, own in enumerate(people, 1):
            for part, pairs in enumerate(own, 1):
                labels = (
                    f"page {part} of {len(own)}" * (len(own) > 1),
                    f"stack {stack}" * (copies > 1),
                    "sorted: read across" * in_order,
                )
                pages.append(_Page(pairs, f"Sheet {number}", " · ".join(filter(None, labels))))
    return pages


def _reminder(context: int, body: Frame) -> str:
    find = "the called word in a box" if context == 1 else "the called words in boxes"
    if body.width < 300:
        return f"Find {find}. Hand up!"
    if body.width < 420:
        return f"Find {find}. Hand up. Picked? Read the next word."
    return (
        f"Find {find} and put your hand up. If you are picked, read out the word that comes next."
    )


def _draw_header(pen: Pen, page: _Page, reminder: str, frame: Frame) -> None:
    top = frame.top - 17
    pen.text(page.heading, frame.left, top, 18, bold=True)
    if page.label:
        pen.text(
            page.label, frame.right, top, 11, bold=True, align="right", within=frame.width - 110
        )
    pen.text(reminder, frame.left, top - 17, 10.5, colour=GREY, within=frame.width)
    rule = frame.top - HEADER
    pen.line(frame.left, rule, frame.right, rule, BLACK, 1)


def _draw_pairs(pen: Pen, pairs: Sheet, setting: Setting, body: Frame) -> None:
    start, onward = (body.right, -1) if pen.look.right_to_left else (body.left, 1)
    boxed = len(pairs[0]) - 1
    runs = Columns(body, pen.look.leading).lay_out(list(map(pen.look.widths, pairs)), setting)
    pen.rows_of_words(
        (pairs[index][first:last], boxed - first, start + onward * offset, baseline, size)
        for index, first, last, offset, baseline, size in runs
    )
