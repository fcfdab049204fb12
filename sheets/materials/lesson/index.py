"""The guide's word index: colour, hands to expect and, for a rare word, who holds it."""

from collections.abc import Sequence
from typing import NamedTuple

from sheets.materials.lesson.examples import Examples
from sheets.model.order import dictionary_ranks
from sheets.model.pairs import Context
from sheets.page.layout.blocks import Figure, Strip
from sheets.page.pen import Pen
from sheets.page.words import GREY, Look

_ROWS, _PITCH, _SIZE, _GUTTER = 54, 11.4, 8.0, 11.0
_MOST_PAGES = 3
_RARE = 3  # sheets are listed for a word on this many or fewer


class Index(NamedTuple):
    """`pages` draw it. If words were left out, none raises more than `most_hands_left_out`."""

    pages: list[Figure]
    most_hands_left_out: int
    lists_sheets: bool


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
    any_rare = any(examples.count(context) <= _RARE for context in listed)
    return Index([_page(c, columns, examples, look, any_rare) for c in chunks], left_out, any_rare)


def _page(
    contexts: Sequence[Context], columns: int, examples: Examples, look: Look, any_rare: bool
) -> Figure:
    rows = -(-len(contexts) // columns)

    def figure(width: float) -> Strip:
        pitch = (width + _GUTTER) / columns
        room = pitch - _GUTTER
        hands_at, sheets_at = room - (39 if any_rare else 12), room - 34

        def paint(pen: Pen, left: float, top: float) -> None:
            for index, context in enumerate(contexts):
                column, row = divmod(index, rows)
                x, y = left + column * pitch, top - (row + 2) * _PITCH
                if not row:
                    pen.text("hands", x + hands_at, top - 8, 7, colour=GREY, align="right")
                    pen.text("sheets" * any_rare, x + sheets_at, top - 8, 7, colour=GREY)
                    pen.line(x, top - _PITCH, x + room, top - _PITCH, GREY)
                hands = f"{examples.hands(context):,}"
                length = look.row_width(context)
                size = min(_SIZE, int(10 * (hands_at - 5 * len(hands) - 3) / length) / 10)
                pen.words(context, 0, x + length * size * look.right_to_left, y, size)
                pen.text(hands, x + hands_at, y, _SIZE, bold=True, align="right")
                if len(held := examples.holders[context]) <= _RARE:
                    sheets = " ".join(dict.fromkeys(str(number) for number, _ in held))
                    pen.text(sheets, x + sheets_at, y, 7.5, colour=GREY, within=room - sheets_at)

        return Strip((rows + 1.4) * _PITCH, paint)

    return figure
