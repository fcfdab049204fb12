"""Flowing a <page> of blocks onto paper.

It shrinks its type a little if that makes it one page, and otherwise runs on. With flow="yes", or
in large print, it always runs on. With middle="yes", one page is centred from top to bottom. It
may have a `footer`.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, auto
from itertools import groupby, takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sheets.model.merit import Merit, in_turn
from sheets.page.boxes import SMALLEST_SIZE, Box, Node, Role, holding, moved
from sheets.page.document import Page
from sheets.page.inks import GREY
from sheets.page.layout.blocks import Figure, Layout
from sheets.page.layout.markup import Style
from sheets.page.layout.paragraphs import said
from sheets.page.look import Look
from sheets.page.paper import Frame

_SCALES = (1.0, 0.96, 0.92, 0.88, 0.84, 0.8, 0.75)
_FOOTER_ROOM = 14  # points
_FOOTER = Style(7.5, colour=GREY)
_LEAST_FILLED = 0.4  # of a page that ends early for the sake of a better break
_MAY_SPLIT = (Role.PARAGRAPH, Role.LIST, Role.TABLE)


class _Hold(IntEnum):
    """How bad a place is for a new page to begin."""

    SECTION = auto()
    BLOCK = auto()
    UNDER_INTRODUCTION = auto()
    WITHIN_BLOCK = auto()
    UNDER_HEADING = auto()


class _Slice(NamedTuple):
    """What is never split: a line, an item or a row of the block at `place`, or all of it."""

    place: int
    node: Node
    hold: _Hold  # on the slice before it


def pages_of(
    element: Element, frame: Frame, look: Look, figures: Mapping[str, Figure]
) -> Iterator[Page]:
    footer = said(look, element.get("footer", ""), frame.width, _FOOTER)
    body = frame.trimmed(bottom=max(_FOOTER_ROOM, footer.frame.height + 3))
    footer = moved(footer, frame.left, frame.bottom + footer.frame.height)
    for scale in _SCALES:
        column = Layout(look, figures, scale).contents(element, body.width)
        if (
            element.get("flow")
            or look.smallest > SMALLEST_SIZE
            or column.frame.height <= body.height
        ):
            break
    is_centred = element.get("middle") and column.frame.height <= body.height
    for part in split(column, body.height):
        spare = body.height - part.frame.height if is_centred else 0
        placed = moved(part, body.left, body.top - spare / 2 - part.frame.top)
        yield Page([*placed.children, footer] if footer.children else placed.children)


def split(column: Box, height: float) -> Iterator[Box]:
    """A column of blocks in parts no taller than `height`. A heading stays with what it heads."""
    blocks = [block for block in column.children if isinstance(block, Box)]
    part: list[_Slice] = []
    for each in _slices(blocks):
        part.append(each)
        while len(part) > 1 and part[0].node.frame.top - each.node.frame.bottom > height + 0.01:
            cut = _best_cut(part, height)
            yield _rejoined(part[:cut], blocks)
            del part[:cut]
            part[:1] = _with_header(part[0], blocks[part[0].place], height)
    yield _rejoined(part, blocks)


def _with_header(first: _Slice, block: Box, height: float) -> list[_Slice]:
    """A table that runs on to a new page has its header there again, if there is room."""
    rows = [row for row in takewhile(_is_header_row, block.children) if isinstance(row, Box)]
    if not rows or first.node in rows:
        return [first]
    header = Frame.around(row.frame for row in rows)
    if header.height + first.node.frame.height > height:
        return [first]
    again = [moved(row, 0, first.node.frame.top - header.bottom) for row in rows]
    return [_Slice(first.place, node, _Hold.UNDER_HEADING) for node in (*again, first.node)]


def _best_cut(part: Sequence[_Slice], height: float) -> int:
    def merit(cut: int) -> Merit:
        filled = part[0].node.frame.top - part[cut - 1].node.frame.bottom
        return in_turn(
            keeps_a_heading=part[cut].hold < _Hold.UNDER_HEADING,
            is_well_filled=min(filled, _LEAST_FILLED * height),
            is_loose=-part[cut].hold,
            is_late=cut,
        )

    return max(range(1, len(part)), key=merit)


def _slices(blocks: Sequence[Box]) -> Iterator[_Slice]:
    is_headed = False
    for place, block in enumerate(blocks):
        hold = _Hold.SECTION if block.role is Role.HEADING else _Hold.BLOCK
        if block.role is Role.TABLE and place and blocks[place - 1].role is Role.PARAGRAPH:
            hold = _Hold.UNDER_INTRODUCTION
        for node in block.children if block.role in _MAY_SPLIT else [block]:
            yield _Slice(place, node, _Hold.UNDER_HEADING if is_headed else hold)
            hold, is_headed = _Hold.WITHIN_BLOCK, node.role is Role.HEADING or _is_header_row(node)


def _is_header_row(node: Node) -> bool:
    if not isinstance(node, Box) or node.role is not Role.ROW:
        return False
    return all(cell.role is not Role.CELL for cell in node.children)


def _rejoined(slices: Sequence[_Slice], blocks: Sequence[Box]) -> Box:
    parts = []
    for place, group in groupby(slices, key=lambda each: each.place):
        block = blocks[place]
        if block.role in _MAY_SPLIT:
            nodes = [each.node for each in group]
            block = block._replace(frame=Frame.around(n.frame for n in nodes), children=nodes)
        parts.append(block)
    return holding(Role.GROUP, *parts)
