"""Laying out the markup of guides and worksheets as horizontal strips.

Blocks: h1, h2, h3, p (size, align, colour="grey"), ol and ul of li, panel (padding), table (widths,
size, align, padding, rules="grid")
of tr (height, widths) of th and td, row (widths) of col, space (height), rule,
lines (count), figure (name). Inside a paragraph: b, quiet, w (a coloured word) and box.
align="start" is the side where the pack's text begins. Sizes and heights are in points.

reportlab's Paragraph cannot hold a drawn word or change font within a word, hence this.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sheets.page.inline import Piece, Style, break_lines, draw_line, line_width, pieces
from sheets.page.paper import Frame
from sheets.page.pen import Pen
from sheets.page.words import BLACK, GREY, MIDDLE, RULE, TINT, WHITE, Look

Paint = Callable[[Pen, float, float], None]  # pen, left, top


class Strip(NamedTuple):
    """A full-width slice of a page that is never split. One with no `paint` is a gap."""

    height: float
    paint: Paint | None = None
    keep_with_next: bool = False


Figure = Callable[[float], Strip]  # from the width on offer

BODY = 10.0
_LEADING = 1.36
_HEADINGS = {"h1": (22.0, 0.0, 1.0), "h2": (12.5, 9.0, 2.5), "h3": (10.5, 4.0, 0.5)}  # size, gaps
_BLOCKS = {"p", "ol", "ul", "panel", "table", "row", "space", "rule", "lines", "figure", *_HEADINGS}


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def paint_all(strips: Sequence[Strip], pen: Pen, left: float, top: float) -> None:
    for strip in strips:
        if strip.paint:
            strip.paint(pen, left, top)
        top -= strip.height


def trimmed(strips: list[Strip]) -> list[Strip]:
    """Without the gaps at either end."""
    painted = [index for index, strip in enumerate(strips) if strip.paint]
    return strips[painted[0] : painted[-1] + 1] if painted else []


class Layout(NamedTuple):
    """Turns elements into strips. `scale` shrinks the type to make a page fit."""

    look: Look
    figures: Mapping[str, Figure]
    scale: float = 1.0

    def contents(self, parent: Element, width: float) -> list[Strip]:
        """The blocks inside `parent`, or its own text as one paragraph."""
        if not any(child.tag in _BLOCKS for child in parent):
            return self._paragraph(parent, width, self._style(parent))
        return [strip for child in parent for strip in self._block(child, width)]

    def _block(self, element: Element, width: float) -> list[Strip]:
        match element.tag:
            case "h1" | "h2" | "h3":
                size, above, below = _HEADINGS[element.tag]
                style = self._style(element, size)._replace(bold=True)
                strips = [
                    self._gap(above),
                    *self._paragraph(element, width, style),
                    self._gap(below),
                ]
                return [strip._replace(keep_with_next=True) for strip in strips]
            case "p":
                return [*self._paragraph(element, width, self._style(element)), self._gap(4)]
            case "ol" | "ul":
                return self._list(element, width)
            case "panel":
                return [self._gap(2), self._panel(element, width), self._gap(5)]
            case "table":
                return [*(self._table_row(element, row, width) for row in element), self._gap(5)]
            case "row":
                return [self._gap(6), self._row(element, width), self._gap(2)]
            case "space":
                return [self._gap(float(element.get("height", 6)))]
            case "rule":
                return [_ruled(3, width, BLACK, 1), self._gap(5)]
            case "lines":
                return [_ruled(26 * self.scale, width, GREY, 0.5)] * int(element.get("count", 1))
            case "figure":
                return [self.figures[element.attrib["name"]](width), self._gap(4)]
        raise ValueError(f"<{element.tag}> is not a block")

    def _gap(self, height: float) -> Strip:
        return Strip(height * self.scale)

    def _style(self, element: Element, size: float = BODY) -> Style:
        colour = GREY if element.get("colour") == "grey" else BLACK
        return Style(float(element.get("size", size)) * self.scale, element.tag == "th", colour)

    def _paragraph(self, element: Element, width: float, style: Style) -> list[Strip]:
        align = element.get("align", "left")
        if align == "start":
            align = "right" if self.look.right_to_left else "left"
        share = {"left": 0, "centre": 0.5, "right": 1}[align]

        def strip(line: list[Piece]) -> Strip:
            has_boxes = any(piece.kind == "box" for piece in line)
            height = style.size * (self.look.leading if has_boxes else self._leading(line))
            indent, drop = (width - line_width(line)) * share, height / 2 + MIDDLE * style.size
            return Strip(height, lambda pen, x, top: draw_line(pen, line, x + indent, top - drop))

        return [strip(line) for line in break_lines(pieces(element, style, self.look), width)]

    def _leading(self, line: list[Piece]) -> float:
        in_latin = all(piece.kind == "text" and piece.text < "\u0250" for piece in line)
        return _LEADING if in_latin else max(_LEADING, self.look.leading - 0.26)

    def _list(self, element: Element, width: float) -> list[Strip]:
        size = self._style(element).size
        numbered = element.tag == "ol"
        indent = size * (1.9 if numbered else 1.1)

        def paint(item: list[Strip], number: int, pen: Pen, x: float, top: float) -> None:
            middle = top - item[0].height / 2
            radius = size * (0.66 if numbered else 0.16)
            pen.disc(x + radius, middle, radius, BLACK)
            if numbered:
                y = middle - 0.31 * size
                pen.text(
                    str(number),
                    x + radius,
                    y,
                    0.88 * size,
                    bold=True,
                    colour=WHITE,
                    align="centre",
                )
            paint_all(item, pen, x + indent, top)

        strips = []
        for number, child in enumerate(element, 1):
            item = trimmed(self.contents(_inheriting(child, element), width - indent))
            strips += [Strip(height_of(item), partial(paint, item, number)), self._gap(3.5)]
        return strips

    def _panel(self, element: Element, width: float) -> Strip:
        padding = float(element.get("padding", 8)) * self.scale
        inside = trimmed(self.contents(element, width - 2 * padding))
        height = height_of(inside) + 2 * padding

        def paint(pen: Pen, x: float, top: float) -> None:
            fill, outline = (None, BLACK) if pen.look.mono else (TINT, None)
            pen.rectangle(Frame(x, top - height, width, height), fill, outline, corner=5)
            paint_all(inside, pen, x + padding, top - padding)

        return Strip(height, paint)

    def _row(self, element: Element, width: float) -> Strip:
        gutter = 16 * self.scale
        widths = _shares(element, len(element), width - gutter * (len(element) - 1))
        columns = [trimmed(self.contents(c, w)) for c, w in zip(element, widths, strict=True)]

        def paint(pen: Pen, x: float, top: float) -> None:
            for column, taken in zip(columns, widths, strict=True):
                paint_all(column, pen, x, top)
                x += taken + gutter

        return Strip(max(map(height_of, columns)), paint)

    def _table_row(self, table: Element, row: Element, width: float) -> Strip:
        grid = table.get("rules") == "grid"
        padding = float(table.get("padding", 4)) * self.scale
        widths = _shares(row if "widths" in row.attrib else table, len(row), width)
        edges = [0.0, *accumulate(widths)]
        cells = [
            trimmed(self.contents(_inheriting(cell, table), taken - 2 * padding))
            for cell, taken in zip(row, widths, strict=True)
        ]
        least = float(row.get("height", 0)) * self.scale
        height = max(least, max(map(height_of, cells)) + padding)
        heading = all(cell.tag == "th" for cell in row)

        def paint(pen: Pen, x: float, top: float) -> None:
            for cell, edge in zip(cells, edges, strict=False):
                paint_all(cell, pen, x + edge + padding, top - (height - height_of(cell)) / 2)
            colour = GREY if grid or heading else RULE
            pen.line(x, top - height, x + width, top - height, colour)
            if grid:
                pen.line(x, top, x + width, top, colour)
                for edge in edges:
                    pen.line(x + edge, top, x + edge, top - height, colour)

        return Strip(height, paint, keep_with_next=heading)


def _inheriting(child: Element, parent: Element) -> Element:
    for name in ("size", "align"):
        if name in parent.attrib:
            child.attrib.setdefault(name, parent.attrib[name])
    return child


def _shares(element: Element, count: int, width: float) -> list[float]:
    weights = [float(each) for each in element.get("widths", "").split()] or [1.0] * count
    return [width * weight / sum(weights) for weight in weights]


def _ruled(height: float, width: float, colour: str, weight: float) -> Strip:
    def paint(pen: Pen, x: float, top: float) -> None:
        pen.line(x, top - height, x + width, top - height, colour, weight)

    return Strip(height, paint)
