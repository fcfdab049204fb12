"""The teacher's own choices of line, which have the last word over every rule."""

import re
from collections.abc import Iterable, Sequence

from sheets.options.groups import LINE_OPTIONS, PassageOptions
from sheets.text.lines import Line, Role, has_words, leave_out
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Command, Setting, msg, plural

_STRETCH = re.compile(r"(?:(\d{1,2}):)?(\d{1,9})(?:[-–](\d{1,9}))?")
# Left out only for standing where they do, so they come back if the story is to reach them.
_BEYOND_THE_ENDS = (Role.FRONT, Role.BACK, Role.TITLE, Role.TASK, Role.CHAT, Role.DOUBT, Role.MENU)


def overrule(texts: Sequence[Sequence[Line]], options: PassageOptions) -> None:
    """`texts` holds each text's lines, with the roles that the rules gave them."""
    asked = {name: _named(name, getattr(options, name), texts) for name in LINE_OPTIONS}
    for lines, place in asked["first_line"]:
        _extend_to(lines[place.start :])
    for lines, place in asked["last_line"]:
        _extend_to(lines[place.stop - 1 :: -1])
    for lines, place in asked["first_line"]:
        leave_out(lines[: place.start], Role.ASKED)
    for lines, place in asked["last_line"]:
        leave_out(lines[place.stop :], Role.ASKED)
    for lines, place in asked["keep_lines"]:
        for line in lines[place]:
            line.restore()
    for lines, place in asked["drop_lines"]:
        leave_out(lines[place], Role.ASKED)


def _extend_to(inwards: Iterable[Line]) -> None:
    """From a new end of the story to the old one."""
    for count, line in enumerate(inwards):
        if line.role is Role.STORY and has_words(line.text):
            return
        if not count or line.role in _BEYOND_THE_ENDS:
            line.role = Role.STORY


def _named(
    option: str, typed: str, texts: Sequence[Sequence[Line]]
) -> list[tuple[Sequence[Line], slice]]:
    found = []
    for item in re.findall(r"[^,; ]+", re.sub(r" *([-–:]) *", r"\1", typed)):
        if not (stretch := _STRETCH.fullmatch(item)) or not 1 <= int(stretch[1] or 1) <= len(texts):
            raise SheetsError(
                msg('%(setting)s cannot be "%(typed)s"', setting=Setting(option), typed=item),
                msg("give line numbers such as 7 or 7-9, or 2:7 for a line of the second text"),
                option=option,
            )
        lines, first, last = texts[int(stretch[1] or 1) - 1], stretch[2], stretch[3] or stretch[2]
        if not 1 <= int(first) <= int(last) <= len(lines):
            cause = plural(
                "%(setting)s cannot be %(typed)s, in a text of %(count)s line",
                "%(setting)s cannot be %(typed)s, in a text of %(count)s lines",
                len(lines),
                setting=Setting(option),
                typed=item,
            )
            numbers = msg("see the numbers with %(tokens)s", tokens=Command("tokens --lines"))
            raise SheetsError(cause, msg("leave it out"), numbers, option=option)
        found.append((lines, slice(int(first) - 1, int(last))))
    return found
