"""A line of a file, with its role and the reason for it."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import accumulate, pairwise

from sheets.wording.messages import Message, msg


class Role(Enum):
    """Every role but STORY is left out. Its value is the reason."""

    STORY = msg("part of the story")
    TITLE = msg("the title")
    CREDIT = msg("says who made the text, or for whom")
    DETAILS = msg("details of the file")
    LICENCE = msg("Project Gutenberg's header or licence")
    FRONT = msg("stands before the story begins")
    BACK = msg("stands after the story ends")
    CONTENTS = msg("a list of contents")
    HEADING = msg("a heading")
    PAGE = msg("a page number or running head")
    NUMBER = msg("numbers a line or a list")
    NOTE = msg("a note, or a mark that calls one")
    PICTURE = msg("belongs to a picture")
    READING = msg("shows how a word is read")
    ADDRESS = msg("a web or mail address, or a markup tag")
    MENU = msg("a web page's menu or panel")
    LABEL = msg("labels a part of a song")
    CAST = msg("a play's cast or setting")
    SPEAKER = msg("says who is speaking")
    DIRECTION = msg("a direction, not words to be said")
    TIME = msg("a subtitle's number or time")
    TASK = msg("a worksheet's instruction or question")
    CHAT = msg("a chatbot's greeting or sign-off")
    GARBLED = msg("in a script that a PDF does not give back in order")
    DOUBT = msg("might give the mystery away")
    ASKED = msg("you left it out")

    @property
    def reason(self) -> Message:
        return self.value


@dataclass(slots=True, eq=False)
class Line:
    """`printed` is as the file has it, and `text` is that without the `cuts`.

    `heading` is its level, from 1, if its format marks it as one. `gap` is the number of blank
    lines under it, as `still_in` last counted them.
    """

    printed: str
    heading: int = 0
    role: Role = Role.STORY
    text: str = field(init=False)
    cuts: tuple[tuple[str, Role], ...] = ()
    gap: int = 0

    def __post_init__(self) -> None:
        self.text = self.printed.strip()

    @property
    def dealt(self) -> str:
        return self.text if self.role is Role.STORY else ""

    def cut(self, spans: Sequence[tuple[int, int]], role: Role) -> None:
        """Leave out parts of its text. If no word is left, the whole line has that role."""
        edges = [0, *(edge for span in spans for edge in span), len(self.text)]
        parts = [self.text[start:end] for start, end in pairwise(edges)]
        rest, pieces = "".join(parts[::2]), [each.strip() for each in parts[1::2] if each.strip()]
        if not pieces or self.role is not Role.STORY:
            return
        if has_words(rest):
            self.text, self.cuts = rest, (*self.cuts, *((piece, role) for piece in pieces))
        else:
            self.role = role

    def parts(self) -> list[tuple[str, Role]]:
        """It with its role, and then what was cut from it. A blank line has none."""
        if self.role is Role.STORY:
            return [(self.text, self.role), *self.cuts] if self.text else []
        return [(self.printed, self.role)] if self.text else []

    def left_out(self) -> Sequence[tuple[str, Role]]:
        return self.cuts if self.role is Role.STORY else self.parts()

    def restore(self) -> None:
        self.role, self.text, self.cuts = Role.STORY, self.printed.strip(), ()


has_words = re.compile(r"[^\W_]").search


def leave_out(lines: Iterable[Line], role: Role) -> None:
    """A line that is already out keeps its first reason."""
    for line in lines:
        if line.role is Role.STORY and line.text:
            line.role = role


def still_in(lines: Iterable[Line]) -> list[Line]:
    """The lines that have words and are still story, each with its `gap` counted."""
    found: list[Line] = []
    blanks = 0
    for line in lines:
        if not has_words(line.text):
            blanks += 1
        elif line.role is Role.STORY:
            line.text, line.gap, blanks = line.text.strip(), 0, 0
            found.append(line)
        else:
            blanks = 0
        if found and blanks > found[-1].gap:
            found[-1].gap = blanks
    if found:
        found[-1].gap = 0
    return found


def cut_out(lines: Sequence[Line], pattern: re.Pattern[str], role: Role) -> None:
    """Cut every match, which may run over several lines."""
    texts = [line.dealt for line in lines]
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    spans: dict[int, list[tuple[int, int]]] = {}
    for found in pattern.finditer("\n".join(texts)):
        for index in range(bisect(starts, found.start()) - 1, bisect(starts, found.end() - 1)):
            start, end = (max(0, at - starts[index]) for at in found.span())
            spans.setdefault(index, []).append((start, end))
    for index, inside in spans.items():
        lines[index].cut(inside, role)
