"""Putting one line of lettering, or one row of coloured words, at a point."""

from collections.abc import Sequence
from math import inf
from typing import Literal

from sheets.page.boxes import MIDDLE, Form, Letters, Words
from sheets.page.inks import BLACK
from sheets.page.look import Look
from sheets.page.paper import Frame
from sheets.script.breaks import clusters
from sheets.script.directions import is_right_to_left
from sheets.wording.messages import Message, Wording

# Which part of it is at x. Lay out from the left; `boxes.facing` mirrors the result.
type Anchor = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


def fitted_size(look: Look, size: float, ems: float, room: float) -> float:
    """`size`, or less if `ems` of it would be wider than `room`, but never too small to read."""
    return max(look.smallest, size if ems * size <= room else int(10 * room / ems) / 10)


def letters(
    look: Look,
    what: Wording | int,
    x: float,
    y: float,
    size: float,
    *,
    bold: bool = False,
    colour: str = BLACK,
    anchor: Anchor = "left",
    within: float = inf,
) -> Letters:
    """For a number or a word or two. `paragraphs.label` can wrap what may be longer."""
    text = look.language.say(what)
    is_ours = isinstance(what, Message)
    backwards = look.language.right_to_left if is_ours else bool(is_right_to_left(text))
    ems = look.lettering.width(text, bold, backwards)
    size = fitted_size(look, size, ems, within)
    left = x - ems * size * _SHARE_BEFORE[anchor]
    return Letters(text, left, y, ems * size, size, bold, colour, backwards)


def words_at(
    look: Look,
    words: Sequence[str],
    boxed: int,
    x: float,
    y: float,
    size: float,
    *,
    anchor: Anchor = "left",
    within: float = inf,
    form: Form = Form.ALONE,
) -> Words:
    """A row of words, the first `boxed` of them in boxes."""
    ems = look.row_width(words, boxed, form)
    size = fitted_size(look, size, ems, within)
    size = max(size, look.smallest_for(words if boxed or form is not Form.RUNNING else ()))
    shortened: Sequence[str] = ()
    if ems * size > within + 0.01:
        shortened = _shortened(look, words, boxed, form, within / size)
        ems = look.row_width(shortened, boxed, form)
    left = x - ems * size * _SHARE_BEFORE[anchor]
    return Words(words, boxed, left, y, ems * size, size, form, shortened)


def words_in(
    look: Look,
    words: Sequence[str],
    boxed: int,
    frame: Frame,
    size: float,
    padding: float = 0,
    anchor: Anchor = "left",
) -> Words:
    """A row of words along the middle of a frame."""
    room = frame.width - 2 * padding
    x = frame.left + padding + room * _SHARE_BEFORE[anchor]
    row = words_at(look, words, boxed, x, 0, size, anchor=anchor, within=room)
    return row._replace(y=frame.middle - MIDDLE * row.size)


def _shortened(look: Look, words: Sequence[str], boxed: int, form: Form, ems: float) -> list[str]:
    """The longest lose their middles, as in "incompre…sible"."""
    kept, spellings = [list(clusters(word)) for word in words], list(words)
    while look.row_width(spellings, boxed, form) > ems:
        place, longest = max(enumerate(kept), key=lambda each: len(each[1]))
        if len(longest) <= 2:
            break
        del longest[len(longest) // 2]
        half = (len(longest) + 1) // 2
        spellings[place] = "".join([*longest[:half], "…", *longest[half:]])
    return spellings
