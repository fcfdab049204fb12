"""Columns whose cells show that their headings do not mean what they seem to."""

import re
from collections.abc import Sequence

from sheets.batch.beside import Beside
from sheets.batch.headings import OPTIONS, REQUIRED, could_mean, key_of, would_do
from sheets.options.groups import LINE_OPTIONS
from sheets.text.tables import Row

_TIME_OR_DATE = re.compile(r"\d+(?:[-:./ h]\d+)*+ ?(?:[ap]m)?", re.I)
_FORM_OF_ADDRESS = re.compile(
    r"(?:mrs?|ms|miss|mx|dr|prof|rev|sir|sra?|srta|mme|mlle|herr|frau)\b\.?", re.I
)
_PART_OF_A_NAME = re.compile(
    r"(?:teachers?_)?(?:(?:sur|fore|first_?|last_?|family_?)name|initials?)"
)
_NOTHING = re.compile(r"n[/.]a\.?|[-–—]+", re.I)


def filled(rows: Sequence[Row], column: int) -> list[str]:
    """An office writes "n/a" or a dash in a cell that it leaves empty."""
    return [row[column] for row in rows if row[column] and not _NOTHING.fullmatch(row[column])]


def by_their_cells(
    header: Row, columns: Sequence[str], body: Sequence[Row], beside: Beside
) -> list[str]:
    """What each column means. One of the user's own means ""."""
    meant = [
        "" if _is_namesake(header, columns, place, body) else column
        for place, column in enumerate(columns)
    ]
    name = meant.index("name")
    if (better := _class_beside_a_name(header, name, body)) is not None:
        meant[name], meant[better] = "", "name"
    if "text" not in meant:
        for place, column in enumerate(meant):
            is_free = column == "title" or column not in (*OPTIONS, *REQUIRED)
            if is_free and (values := filled(body, place)) and all(map(beside.find, values)):
                meant[place] = "text"
                break
    return meant


def _is_namesake(header: Row, columns: Sequence[str], place: int, body: Sequence[Row]) -> bool:
    heading, values = header[place], filled(body, place)
    match columns[place]:
        case "start" | "end" | "rounds":  # in a timetable
            return all(map(_TIME_OR_DATE.fullmatch, values))
        case "title":  # a teacher's
            is_before_a_name = _PART_OF_A_NAME.fullmatch(key_of(header[place + 1]))
            return bool(is_before_a_name) or any(map(_FORM_OF_ADDRESS.fullmatch, values))
        case "copies":  # how many to print, which is one each or a few more
            heads = columns.index("people")
            return all(_is_at_least(row[place], row[heads]) for row in body if filled([row], place))
        case "lang" if key_of(heading) == "language" or could_mean(heading, "lang"):  # a subject
            return not any(would_do(OPTIONS["lang"], [value]) for value in set(values))
        case name if name in LINE_OPTIONS:
            return not all(value[0].isdigit() for value in values)
    return False


def _is_at_least(copies: str, heads: str) -> bool:
    number = OPTIONS["people"]
    if not would_do(number, [copies, heads]):
        return False
    return bool(number.checked(copies) >= number.checked(heads))


def _class_beside_a_name(header: Row, name: int, body: Sequence[Row]) -> int | None:
    """Its place, if "Name" is the teacher's. In a file of our own headings it seldom is."""
    keys = list(map(key_of, header.cells))
    are_people = any(map(_FORM_OF_ADDRESS.match, filled(body, name)))
    for place, heading in enumerate(header.cells if keys[name] == "name" else ()):
        tells_apart = len({row.as_shown(place) for row in body} - {""}) == len(body)
        is_likelier = are_people or place < name or not {*REQUIRED} <= {*keys}
        if could_mean(heading, "name") and tells_apart and is_likelier:
            return place
    return None
