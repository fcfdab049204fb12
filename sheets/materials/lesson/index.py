"""The guide's word index: colour, hands to expect and, for a rare word, who holds it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sheets.materials.lesson.examples import Examples
from sheets.model.order import dictionary_ranks
from sheets.model.pairs import Context
from sheets.page.boxes import Box, Node, Role, Rule, facing, holding
from sheets.page.inks import GREY
from sheets.page.layout.blocks import Figure
from sheets.page.layout.placing import letters, words_at
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.wording.messages import Wording, msg, term

_ROWS, _PITCH, _SIZE, _SMALL, _GUTTER = 54, 11.4, 8.0, 7.5, 11.0
_HANDS, _SHEETS = msg("hands"), term("the index's column of sheet numbers", "sheets")
_MOST_PAGES = 3
_RARE = 3  # sheets are listed for a word on this many or fewer


class Index(NamedTuple):
    """`pages` draw it. If words were left out, none raises more than `most_hands_left_out`."""

    pages: list[Figure]
    most_hands_left_out: int
    lists_sheets: bool


class _Entry(NamedTuple):
    context: Context
    hands: int
    sheets: str


def word_index(examples: Examples, look: Look) -> Index:
    listed = examples.by_frequency
    columns = {1: 4, 2: 3, 3: 2}[len(listed[0])]
    per_page = _ROWS * columns
    left_out = 0
    if len(listed) > _MOST_PAGES * per_page:
        left_out = examples.hands(listed[per_page])
        listed = [c for c in listed[:per_page] if examples.hands(c) > left_out] or listed[:per_page]
    rank = dictionary_ranks(word for context in listed for word in context)
    listed = sorted(listed, key=lambda context: [rank[word] for word in context])
    chunks = [listed[i : i + per_page] for i in range(0, len(listed), per_page)]
    holders = {context: _sheets_holding(context, examples) for context in listed}
    lists_sheets = any(holders.values())
    sheets_width = 0.0
    if lists_sheets:
        cells: list[Wording] = [_SHEETS, *holders.values()]
        widest = (letters(look, each, 0, 0, _SMALL).width for each in cells)
        sheets_width = max(34, *widest) + 5
    page = partial(_page, look=look, columns=columns, sheets_width=sheets_width)
    entries = [[_Entry(c, examples.hands(c), holders[c]) for c in chunk] for chunk in chunks]
    return Index([partial(page, each) for each in entries], left_out, lists_sheets)


def _sheets_holding(context: Context, examples: Examples) -> str:
    held = examples.holders[context]
    return " ".join(dict.fromkeys(str(n) for n, _ in held)) if len(held) <= _RARE else ""


def _page(
    entries: Sequence[_Entry], width: float, look: Look, columns: int, sheets_width: float
) -> Box:
    rows, pitch = -(-len(entries) // columns), (width + _GUTTER) / columns
    whole = Frame.hanging(width, (rows + 1.4) * _PITCH)
    tables = [
        _column(
            entries[start : start + rows],
            whole.part(place * pitch, pitch - _GUTTER),
            sheets_width,
            look,
        )
        for place, start in enumerate(range(0, len(entries), rows))
    ]
    return facing(Box(Role.GROUP, whole, tables), look.language.right_to_left)


def _column(entries: Sequence[_Entry], frame: Frame, sheets_width: float, look: Look) -> Box:
    hands_end = frame.right - (sheets_width or 12)
    sheets_start = hands_end + 5
    headings = [letters(look, _HANDS, hands_end, frame.top - 8, 7, colour=GREY, anchor="right")]
    if sheets_width:
        headings.append(letters(look, _SHEETS, sheets_start, frame.top - 8, 7, colour=GREY))
    rule = Rule(frame.left, frame.top - _PITCH, frame.right, frame.top - _PITCH, GREY)
    rows = [holding(Role.ROW, *(holding(Role.HEADER_CELL, each) for each in headings), rule)]
    for row, entry in enumerate(entries, 2):
        y = frame.top - row * _PITCH
        hands = letters(look, entry.hands, hands_end, y, _SIZE, bold=True, anchor="right")
        words = words_at(
            look, entry.context, 0, frame.left, y, _SIZE, within=hands.x - 3 - frame.left
        )
        cells: list[Node] = [words, hands]
        if entry.sheets:
            cells.append(letters(look, entry.sheets, sheets_start, y, _SMALL, colour=GREY))
        boxes = [Box(Role.CELL, each.frame, [each]) for each in cells]
        rows.append(Box(Role.ROW, frame.band((row - 1) * _PITCH + 3, _PITCH), boxes))
    return Box(Role.TABLE, frame, rows)
