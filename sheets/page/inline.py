"""Breaking a paragraph of lettering and coloured words into lines."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sheets.page.pen import Pen
from sheets.page.type.lettering import is_right_to_left
from sheets.page.words import BLACK, GREY, Look

_SPACE, _WORD_SPACE = 0.27, 0.62  # ems


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = BLACK


class Piece(NamedTuple):
    """What a line may not be broken inside. `kind` is "text", "w" or "box"."""

    kind: str
    text: str
    style: Style
    width: float
    space_before: float
    right_to_left: bool | None = None


def pieces(paragraph: Element, style: Style, look: Look) -> list[Piece]:
    found: list[Piece] = []
    spaced = False
    for kind, text, own in _stretches(paragraph, style):
        if kind == "text" and text.isspace():
            spaced = True
            continue
        after_word = bool(found) and found[-1].kind in ("w", "box")
        space = own.size * (_WORD_SPACE if after_word and kind != "text" else _SPACE) * spaced
        if kind in ("w", "box"):
            width, direction = look.width(text, kind == "box"), look.right_to_left
            found.append(Piece(kind, text, own, width * own.size, space, direction))
        else:
            width = look.lettering.width(text, own.bold) * own.size
            found.append(Piece(kind, text, own, width, space, is_right_to_left(text)))
        spaced = False
    return found


def _stretches(element: Element, style: Style) -> Iterator[tuple[str, str, Style]]:
    def plain(text: str | None) -> Iterator[tuple[str, str, Style]]:
        return (("text", part, style) for part in re.findall(r"[ \n]+|[^ \n]+", text or ""))

    yield from plain(element.text)
    for child in element:
        if child.tag in ("w", "box"):
            yield child.tag, child.text or "", style
        elif child.tag == "b":
            yield from _stretches(child, style._replace(bold=True))
        elif child.tag == "quiet":
            yield from _stretches(child, style._replace(colour=GREY))
        else:
            raise ValueError(f"<{child.tag}> cannot stand inside a paragraph")
        yield from plain(child.tail)


def break_lines(all_pieces: list[Piece], width: float) -> list[list[Piece]]:
    """Lines no wider than `width`. What cannot be broken and is still too wide is shrunk."""
    lines: list[list[Piece]] = [[]]
    used = 0.0
    for group in _unbreakable(all_pieces):
        if lines[-1] and used + line_width(group) > width:
            lines.append([])
        if not lines[-1]:
            used = 0.0
            group[0] = group[0]._replace(space_before=0)
            if (scale := width / max(line_width(group), width)) < 1:
                group = [_scaled(piece, scale) for piece in group]
        lines[-1] += group
        used += line_width(group)
    return [line for line in lines if line]


def _unbreakable(all_pieces: list[Piece]) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    for piece in all_pieces:
        if groups and not piece.space_before:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _scaled(piece: Piece, scale: float) -> Piece:
    style = piece.style._replace(size=piece.style.size * scale)
    return piece._replace(style=style, width=piece.width * scale)


def line_width(line: list[Piece]) -> float:
    return sum(piece.space_before + piece.width for piece in line)


def draw_line(pen: Pen, line: list[Piece], x: float, baseline: float) -> None:
    for piece in _joined(_in_visual_order(line)):
        x += piece.space_before
        style = piece.style
        if piece.kind == "text":
            pen.text(piece.text, x, baseline, style.size, bold=style.bold, colour=style.colour)
        else:
            pen.word(piece.text, x, baseline, style.size, boxed=piece.kind == "box")
        x += piece.width


def _in_visual_order(line: list[Piece]) -> list[Piece]:
    """Turn round each right-to-left stretch, with any numbers and marks inside it."""
    if not any(piece.right_to_left for piece in line):
        return line
    ordered = list(line)
    lettered = [i for i, piece in enumerate(line) if piece.right_to_left is not None]
    for backwards, group in groupby(lettered, key=lambda i: line[i].right_to_left):
        if backwards:
            places = list(group)
            stretch = line[places[0] : places[-1] + 1]
            spaces = [stretch[0].space_before] + [p.space_before for p in stretch[:0:-1]]
            ordered[places[0] : places[-1] + 1] = [
                piece._replace(space_before=space, right_to_left=True)
                for piece, space in zip(stretch[::-1], spaces, strict=True)
            ]
    return ordered


def _joined(line: list[Piece]) -> Iterator[Piece]:
    """Neighbouring plain words as one string, so that the PDF can be searched and copied."""
    for (plain, _), group in groupby(line, key=lambda p: (_is_plain(p), p.style)):
        first, *rest = group
        if plain:
            text = first.text + "".join(" " * bool(p.space_before) + p.text for p in rest)
            yield first._replace(text=text, width=first.width + line_width(rest))
        else:
            yield from (first, *rest)


def _is_plain(piece: Piece) -> bool:
    # Past Latin, a word may bring in another font whose space is another width.
    latin = piece.text.isascii() or all(
        c < "\u0250" or "\u2010" <= c <= "\u2026" for c in piece.text
    )
    return piece.kind == "text" and latin and not piece.right_to_left
