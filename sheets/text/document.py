"""What a file turns out to hold."""

import re
from typing import NamedTuple

from sheets.constants import limits
from sheets.text.lines import Line, Role

_MARKED_HEADING = re.compile(r"\s*(#{1,6}) +")


class Document(NamedTuple):
    """`title` and `author` are the file's own properties, which are often stale.

    A book's, or those that someone typed as such, are `trusted` over what is printed.
    """

    lines: list[Line]
    title: str = ""
    author: str = ""
    trusted: bool = False


def lines_of_text(text: str) -> list[Line]:
    """Plain text marks a heading as Markdown does."""
    return [
        Line(line[marked.end() :], len(marked[1]))
        if (marked := _MARKED_HEADING.match(line))
        else Line(line)
        for line in text.splitlines()[: limits.LINES + 1]  # enough to be refused
    ]


def lines_of_paragraph(text: str, heading: int = 0, role: Role = Role.STORY) -> list[Line]:
    """A word processor's. One with line breaks in it is a stanza, so it is set off."""
    lines = [Line(each, heading, role) for each in text.rstrip().split("\n")]
    return [Line(""), *lines, Line("")] if len(lines) > 1 and not heading else lines
