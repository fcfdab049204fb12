"""Sheet numbers as a teacher types them."""

import re

from sheets.constants import limits
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Setting, msg


def sheet_numbers(typed: str, option: str) -> list[int]:
    """In order, and each once.

    >>> sheet_numbers("12 y 7, 3-4 and 7.0", "sheet")
    [3, 4, 7, 12]
    """
    numbers: set[int] = set()
    parts = re.split(
        r"(?:[\s,;&+،؛，、；]|and|und|et|[ye]|و|和)+", re.sub(r"\s*[-–]\s*", "-", typed.lower())
    )
    for part in filter(None, parts):
        found = re.fullmatch(r"(\d{1,5})(?:\.0|-(\d{1,5}))?", part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= limits.PEOPLE:
            raise SheetsError(
                msg('%(setting)s cannot be "%(typed)s"', setting=Setting(option), typed=typed),
                msg("give sheet numbers, as in 7,12"),
                option=option,
            )
        numbers.update(range(first, last + 1))
    return sorted(numbers)
