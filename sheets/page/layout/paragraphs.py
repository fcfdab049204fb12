"""A paragraph of lettering and coloured words, in any language, as a box of lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from weakref import WeakKeyDictionary

from markupsafe import escape

from sheets.page.boxes import MIDDLE, Box, Gap, Lettered, Letters, Role, Words, moved
from sheets.page.layout.markup import Atom, Style, atoms, parsed
from sheets.page.layout.pieces import Piece, cut_up, fill_lines, width_of
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.script.directions import visual_order
from sheets.wording.messages import Wording

_LEADING = 1.36  # ems
_SHARE_BEFORE = {"start": 0.0, "centre": 0.5, "end": 1.0}
_LATIN = re.compile("[\0-\u024f\u2010-\u2026]*")
# The same heading or label stands on page after page.
_SAID = WeakKeyDictionary[Look, dict[tuple[str, float, Style, str], Box]]()


def paragraph(
    look: Look, content: Iterable[Atom], width: float, align: str, right_to_left: bool
) -> Box:
    """Hanging from the origin. `align` is "start", "centre" or "end"."""
    share = 1 - _SHARE_BEFORE[align] if right_to_left else _SHARE_BEFORE[align]
    lines, top = [], 0.0
    for pieces in fill_lines(cut_up(list(content), look, right_to_left), width, look):
        size = max(piece.leaf.size for piece in pieces)
        height = size * _leading(pieces, look)
        frame, top = Frame(0, top - height, width, height), top - height
        left, baseline = (width - width_of(pieces)) * share, frame.middle - MIDDLE * size
        lines.append(Box(Role.LINE, frame, list(_placed(_joined(pieces), left, baseline))))
    return Box(Role.PARAGRAPH, Frame.hanging(width, -top), lines, right_to_left=right_to_left)


def said(look: Look, what: Wording, width: float, style: Style, align: str = "start") -> Box:
    """A message as a paragraph. Its values may be `markup.tagged` words."""
    style = style._replace(size=max(style.size, look.smallest))
    markup, made = escape(look.language.say(what)), _SAID.setdefault(look, {})
    if (key := (markup, width, style, align)) not in made:
        content = atoms(parsed(markup), style)
        made[key] = paragraph(look, content, width, align, look.language.right_to_left)
    return made[key]


def label(look: Look, what: Wording, frame: Frame, style: Style, align: str = "start") -> Box:
    """A message along the middle of a frame, wrapped and shrunk as far as it needs to fit."""
    while True:
        box = said(look, what, frame.width, style, align)
        if len(box.children) < 2 or box.frame.height <= frame.height or style.size <= look.smallest:
            return moved(box, frame.left, frame.middle + box.frame.height / 2)
        style = style._replace(size=max(look.smallest, style.size - 0.5))


def heading(box: Box, level: int = 1) -> Box:
    return box._replace(role=Role.HEADING, level=level)


def _leading(line: Sequence[Piece], look: Look) -> float:
    leaves = [piece.leaf for piece in line if not isinstance(piece.leaf, Gap)]
    if any(isinstance(leaf, Words) and leaf.boxed for leaf in leaves):
        return look.leading
    return _LEADING if all(map(_is_latin, leaves)) else max(_LEADING, look.leading - 0.26)


def _is_latin(leaf: Lettered) -> bool:
    return isinstance(leaf, Letters) and bool(_LATIN.fullmatch(leaf.text))


def _joined(line: Sequence[Piece]) -> list[Piece]:
    """Neighbouring letters as one leaf, so that the PDF can be searched and copied."""
    joined = [line[0]]
    for piece in line[1:]:
        last, leaf = joined[-1].leaf, piece.leaf
        if isinstance(last, Letters) and isinstance(leaf, Letters) and _runs_on(joined[-1], piece):
            text = f"{last.text} {leaf.text}" if piece.space else last.text + leaf.text
            longer = last._replace(text=text, width=last.width + piece.space + leaf.width)
            joined[-1] = joined[-1]._replace(leaf=longer)
        else:
            joined.append(piece)
    return joined


def _runs_on(before: Piece, after: Piece) -> bool:
    """Past Latin, a word may bring in another font whose space is another width."""
    same_style = _style_of(before.leaf) == _style_of(after.leaf)
    if not same_style or before.level != after.level or after.level % 2:
        return False
    latin = _is_latin(before.leaf), _is_latin(after.leaf)
    return all(latin) or not (any(latin) or after.space)


def _style_of(leaf: Lettered) -> Style | None:
    return Style(leaf.size, leaf.bold, leaf.colour) if isinstance(leaf, Letters) else None


def _placed(line: Sequence[Piece], left: float, baseline: float) -> Iterator[Lettered]:
    """In reading order, each where the directions put it."""
    widths = [width for piece in line for width in (piece.space, piece.leaf.width)]
    levels = [
        level
        for piece in line
        for level in (piece.space_level if piece.space else piece.level, piece.level)
    ]
    lefts = [0.0] * len(widths)
    for place in visual_order(levels):
        lefts[place], left = left, left + widths[place]
    is_tight = [not piece.space for piece in line[1:]]
    for piece, x, runs_on in zip(line, lefts[1::2], [*is_tight, False], strict=True):
        if isinstance(piece.leaf, Letters):
            yield piece.leaf._replace(x=x, y=baseline, runs_on=runs_on)
        else:
            yield piece.leaf._replace(x=x, y=baseline)
