"""Laying out the markup of guides and worksheets.

| element | attributes | holds |
| h1, h2, h3, p | size, align, colour="grey", in="text" | markup.py's elements |
| ol, ul | size | li |
| table | widths, size, align, padding, rules="grid" or "none" | tr (height, widths) of th and td |
| cells | across, height, and a table's | td, as a list in `across` columns or as many as fit |
| row | widths | col, side by side unless the page is narrow |
| panel | padding | blocks |
| slip | | blocks, over a line to cut along |
| bar | share, ink | |
| map | height, alt | p (x, y from 0 to 1), each two of which are joined |
| figure | name | |
| space, rule, lines | height; none; count | |

Sizes and heights are in points, and widths are shares. `align` is start, centre or end. With
in="text", a paragraph is the user's own words, and runs as they do.

reportlab's Paragraph cannot hold a drawn word or change font within a word, hence this.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate, batched
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sheets.page.boxes import (
    TEXTS_OWN,
    Box,
    Node,
    Patch,
    Role,
    Rule,
    disc,
    moved,
    walk,
)
from sheets.page.inks import BLACK, GREY, RULE, TINT, WHITE
from sheets.page.layout.markup import Style, atoms
from sheets.page.layout.paragraphs import heading, paragraph
from sheets.page.layout.pieces import cut_up, width_of
from sheets.page.layout.placing import letters
from sheets.page.layout.word_map import word_map
from sheets.page.look import Look
from sheets.page.paper import Frame

# From the width on offer to a box that hangs from the origin.
type Figure = Callable[[float], Box]
# Boxes that hang from the origin, and the gaps between them.
type Flow = Iterable[Box | float]

_BODY = 10.0  # points
_SLIP_PADDING = 9  # points
_NARROW = 320  # points
_BETWEEN_CELLS = 6  # points
_HEADINGS = {"h1": (22.0, 0.0, 1.0), "h2": (12.5, 9.0, 2.5), "h3": (10.5, 4.0, 0.5)}  # size, gaps
_BLOCKS = {"p", "ol", "ul", "panel", "slip", "table", "row", "space", "rule", "lines", *_HEADINGS}
_BLOCKS |= {"figure", "bar", "map", "cells"}


def stacked(role: Role, flow: Flow, width: float) -> Box:
    """One under another, without the gaps at either end."""
    children: list[Box] = []
    top = 0.0
    for each in flow:
        if not isinstance(each, Box):
            top -= each if children else 0
        elif each.children:
            children.append(moved(each, 0, top))
            top -= each.frame.height
    return Box(role, Frame.hanging(width, -children[-1].frame.bottom if children else 0), children)


class Layout(NamedTuple):
    """Turns elements into boxes. `scale` shrinks the type to make a page fit."""

    look: Look
    figures: Mapping[str, Figure]
    scale: float = 1.0

    def contents(self, parent: Element, width: float, role: Role = Role.GROUP) -> Box:
        """The blocks inside `parent`, or its own text as one paragraph."""
        if not any(child.tag in _BLOCKS for child in parent):
            return stacked(role, [self._paragraph(parent, width, self._style(parent))], width)
        return stacked(
            role, (each for child in parent for each in self._block(child, width)), width
        )

    def _block(self, element: Element, width: float) -> Flow:
        scale = self.scale
        match element.tag:
            case "h1" | "h2" | "h3":
                size, above, below = _HEADINGS[element.tag]
                style = self._style(element, size)._replace(bold=True)
                box = heading(self._paragraph(element, width, style), int(element.tag[1]))
                return above * scale, box, below * scale
            case "p":
                return self._paragraph(element, width, self._style(element)), 4 * scale
            case "ol" | "ul":
                items = stacked(Role.LIST, self._items(element, width), width)
                return items._replace(numbered=element.tag == "ol"), 3.5 * scale
            case "panel":
                return 2 * scale, self._panel(element, width), 5 * scale
            case "table":
                rows = (self._table_row(element, row, width) for row in element)
                return stacked(Role.TABLE, rows, width), 5 * scale
            case "cells":
                table = stacked(Role.TABLE, self._cells(element, width), width)
                return stacked(Role.LIST, [table], width), 5 * scale
            case "row" if width < _NARROW:
                return [each for column in element for each in (self.contents(column, width), 6.0)]
            case "row":
                return 6 * scale, self._side_by_side(element, width), 2 * scale
            case "space":
                return [float(element.get("height", 6)) * scale]
            case "rule":
                return _ruled(3, width, BLACK, 1), 5 * scale
            case "lines":
                return [_ruled(26 * scale, width, GREY, 0.5)] * int(element.get("count", 1))
            case "slip":
                return [self._slip(element, width)]
            case "bar":
                taken = self._part(width, 0, width * float(element.attrib["share"]), 9 * scale)
                bar = Patch(taken, element.get("ink", GREY))
                return [Box(Role.DECORATION, Frame.hanging(width, taken.height), [bar])]
            case "map":
                names = [self._paragraph(p, width, self._style(p)) for p in element]
                places = [(float(p.attrib["x"]), float(p.attrib["y"])) for p in element]
                frame = Frame.hanging(width, float(element.attrib["height"]) * scale)
                return word_map(names, places, frame)._replace(alt=element.attrib["alt"]), 4 * scale
            case "figure":
                return self.figures[element.attrib["name"]](width), 4 * scale
        raise ValueError(f"<{element.tag}> is not a block")

    def _style(self, element: Element, size: float = _BODY) -> Style:
        size = max(self.look.smallest, float(element.get("size", size)) * self.scale)
        return Style(size, element.tag == "th", GREY if element.get("colour") == "grey" else BLACK)

    def _paragraph(self, element: Element, width: float, style: Style) -> Box:
        look, is_own = self.look, element.get("in") == "text"
        backwards = look.right_to_left if is_own else look.language.right_to_left
        box = paragraph(
            look, atoms(element, style), width, element.get("align", "start"), backwards
        )
        return box._replace(language=TEXTS_OWN) if is_own else box

    def _part(self, width: float, along: float, taken: float, height: float = 0) -> Frame:
        """A slice of a block, counted from the side where reading starts."""
        return Frame.hanging(width, height).part(along, taken, self.look.language.right_to_left)

    def _items(self, element: Element, width: float) -> Iterator[Box | float]:
        size, numbered = self._style(element).size, element.tag == "ol"
        indent, radius = (1.9 * size, 0.66 * size) if numbered else (1.1 * size, 0.16 * size)
        body, x = self._part(width, indent, width - indent), self._part(width, radius, 0).left
        for number, child in enumerate(element, 1):
            inside = moved(self.contents(_inheriting(child, element), body.width), body.left, 0)
            y = _first_line(inside).middle
            marker: list[Node] = [disc(x, y, radius, BLACK)]
            if numbered:
                small = max(self.look.smallest, 0.88 * size)
                marker.append(
                    letters(
                        self.look,
                        number,
                        x,
                        y - 0.352 * small,
                        small,
                        bold=True,
                        colour=WHITE,
                        anchor="centre",
                    )
                )
            yield Box(
                Role.ITEM, Frame.hanging(width, inside.frame.height), [*marker, *inside.children]
            )
            yield 3.5 * self.scale

    def _panel(self, element: Element, width: float) -> Box:
        padding = float(element.get("padding", 8)) * self.scale
        inside = moved(self.contents(element, width - 2 * padding), padding, -padding)
        frame = Frame.hanging(width, inside.frame.height + 2 * padding)
        fill, outline = (None, BLACK) if self.look.mono else (TINT, None)
        return Box(Role.GROUP, frame, [Patch(frame, fill, outline, corner=5), *inside.children])

    def _slip(self, element: Element, width: float) -> Box:
        inside = moved(self.contents(element, width), 0, -_SLIP_PADDING)
        frame = Frame.hanging(width, inside.frame.height + 2 * _SLIP_PADDING)
        cut = Rule(0, frame.bottom, width, frame.bottom, GREY, dashed=True)
        return Box(Role.GROUP, frame, [*inside.children, cut])

    def _side_by_side(self, element: Element, width: float) -> Box:
        gutter = 16 * self.scale
        widths = _shares(element, len(element), width - gutter * (len(element) - 1))
        starts = accumulate((each + gutter for each in widths), initial=0.0)
        columns = [
            moved(self.contents(column, taken), self._part(width, along, taken).left, 0)
            for column, taken, along in zip(element, widths, starts, strict=False)
        ]
        height = max(column.frame.height for column in columns)
        return Box(Role.GROUP, Frame.hanging(width, height), columns)

    def _cells(self, element: Element, width: float) -> Iterator[Box]:
        cells = [_inheriting(cell, element) for cell in element]
        across = int(element.get("across", 0))
        if not across:
            lines = (cut_up(list(atoms(e, self._style(e))), self.look, False) for e in cells)
            widest = max(map(width_of, lines), default=0) + 2 * float(element.get("padding", 4))
            across = max(1, int(width / (widest + _BETWEEN_CELLS)))
        cells += [Element("td") for _ in range(-len(cells) % across)]
        for side_by_side in batched(cells, across, strict=True):
            row = Element("tr", height=element.get("height", "0"))
            row.extend(side_by_side)
            yield self._table_row(element, row, width)

    def _table_row(self, table: Element, row: Element, width: float) -> Box:
        padding = float(table.get("padding", 4)) * self.scale
        widths = _shares(row if "widths" in row.attrib else table, len(row), width)
        edges = [0.0, *accumulate(widths)]
        insides = [
            self.contents(_inheriting(cell, table), taken - 2 * padding)
            for cell, taken in zip(row, widths, strict=True)
        ]
        least = float(row.get("height", 0)) * self.scale
        height = max(least, max(inside.frame.height for inside in insides) + padding)
        cells = []
        for cell, inside, along, taken in zip(row, insides, edges, widths, strict=False):
            frame = self._part(width, along, taken, height)
            centred = moved(inside, frame.left + padding, (inside.frame.height - height) / 2)
            role = Role.HEADER_CELL if cell.tag == "th" else Role.CELL
            cells.append(Box(role, frame, centred.children))
        is_grid = table.get("rules") == "grid"
        colour = GREY if is_grid or all(cell.tag == "th" for cell in row) else RULE
        rules = [] if table.get("rules") == "none" else [Rule(0, -height, width, -height, colour)]
        if is_grid:
            xs = (self._part(width, edge, 0).left for edge in edges)
            rules += [Rule(0, 0, width, 0, colour), *(Rule(x, 0, x, -height, colour) for x in xs)]
        return Box(Role.ROW, Frame.hanging(width, height), [*cells, *rules])


def _first_line(box: Box) -> Frame:
    return next(node.frame for node in walk(box) if node.role is Role.LINE)


def _inheriting(child: Element, parent: Element) -> Element:
    for name in ("size", "align"):
        if name in parent.attrib:
            child.attrib.setdefault(name, parent.attrib[name])
    return child


def _shares(element: Element, count: int, width: float) -> list[float]:
    weights = [float(each) for each in element.get("widths", "").split()] or [1.0] * count
    return [width * weight / sum(weights) for weight in weights]


def _ruled(height: float, width: float, colour: str, weight: float) -> Box:
    rule = Rule(0, -height, width, -height, colour, weight)
    return Box(Role.DECORATION, Frame.hanging(width, height), [rule])
