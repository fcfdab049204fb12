"""Reading and checking a jobs file."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from sheets.errors import SheetsError
from sheets.materials.lesson.options import LessonOptions
from sheets.phrases import listed
from sheets.text.sources import bundled_paths, fetch
from sheets.text.tables import Row, read_table

_REQUIRED = ("name", "text", "people")
_OPTIONS = {option.name: option for option in LessonOptions.described()}
_OTHER_HEADINGS = {
    "paper_size": "paper",
    **dict.fromkeys(("class", "group"), "name"),
    **dict.fromkeys(("texts", "story", "file"), "text"),
    **dict.fromkeys(("pupils", "students", "children", "head_count", "class_size"), "people"),
    **dict.fromkeys(("b_w", "bw", "black_and_white", "black_white"), "mono"),
}
_NOT_IN_A_FOLDER_NAME = re.compile(r'[<>:"/\\|?*\0-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)( *\..*)?", re.I)
_TIME_OR_DATE = re.compile(r"\d+(?:[-:./ h]\d+)*+ ?(?:[ap]m)?", re.I)
_LONGEST_NAME = 200  # bytes


@dataclass(frozen=True)
class Job:
    """One row. It can be made if it has no `problems`."""

    row: int
    name: str
    folder: str
    texts: tuple[Path, ...]
    options: LessonOptions
    problems: tuple[str, ...]


@dataclass(frozen=True)
class Jobs:
    jobs: tuple[Job, ...]
    unused_columns: tuple[str, ...]


def read_jobs(file: str | Path) -> Jobs:
    """Every row, checked. Only a fault in the file as a whole raises `SheetsError`."""
    (upload,) = fetch(file if file == "-" else Path(file))
    rows = read_table(upload)
    top = next((i for i, row in enumerate(rows) if {*_REQUIRED} <= {*_columns(row)}), None)
    if top is None:
        best = max(
            (set(_columns(row)) for row in rows), key=lambda c: len(c & {*_REQUIRED}), default=set()
        )
        missing = listed((name for name in _REQUIRED if name not in best), "or")
        raise SheetsError(
            f"{upload.name} has no column headed {missing}: "
            'add or rename one, or start from "sheets batch --template".'
        )
    header, columns = rows[top], _columns(rows[top])
    body = [
        row for row in rows[top + 1 :] if row.cells != header.cells and not _is_total(row, columns)
    ]
    if not body:
        raise SheetsError(f"{upload.name} has only its headings: add a row for each pack.")
    cells = [[row[index] for row in body if row[index]] for index in range(len(columns))]
    # In a timetable, Start and End are times and not phrases.
    columns = [
        "" if name in ("start", "end") and all(map(_TIME_OR_DATE.fullmatch, values)) else name
        for name, values in zip(columns, cells, strict=True)
    ]
    unused = tuple(_unused(header, columns, cells, upload.name))
    jobs = [_job(row, columns, Path(file).parent) for row in body]
    return Jobs(tuple(_without_shared_folders(jobs)), unused)


def _is_total(row: Row, columns: Sequence[str]) -> bool:
    return row[columns.index("name")].lower().startswith("total") and not row[columns.index("text")]


def _columns(header: Row) -> list[str]:
    """What each heading means: "Per sheet" and "--per-sheet" are per_sheet, "Text 2" is text."""
    names = [re.sub(r"[\W_]+", "_", cell.lower()).strip("_") for cell in header.cells]
    names = [re.sub(r"^(?:no|number)_of_|(?<=^text)_?\d+$", "", name) for name in names]
    return [
        name if _OTHER_HEADINGS.get(name, name) in names else _OTHER_HEADINGS[name]
        for name in names
    ]


def _unused(
    header: Row, columns: Sequence[str], cells: Sequence[list[str]], file: str
) -> Iterator[str]:
    """Columns of the user's own, such as a room number. A near miss is taken for a slip."""
    for heading, column, values in zip(header.cells, columns, cells, strict=True):
        if column in _OPTIONS or column in _REQUIRED:
            if column not in ("text", "font") and columns.count(column) > 1:
                raise SheetsError(f'{file} has two columns for "{column}": keep one.')
        elif (near := get_close_matches(column, _OPTIONS, 1, 0.82)) and _would_do(near[0], values):
            raise SheetsError(
                f'{file}, row {header.number}: there is no option "{heading}": '
                f'call the column "{near[0]}", or something quite different.'
            )
        elif heading and values:
            yield heading


def _would_do(option: str, values: Sequence[str]) -> bool:
    return bool(values) and not any(_options({option: value})[1] for value in values[:20])


def _job(row: Row, columns: Sequence[str], base: Path) -> Job:
    def cells(column: str) -> list[str]:
        return [row[i] for i, each in enumerate(columns) if each == column and row[i]]

    name = "".join(cells("name"))
    folder = unicodedata.normalize("NFC", _NOT_IN_A_FOLDER_NAME.sub("-", name)).rstrip(". ")
    problems = list(_name_problems(name, folder))
    if len(row.cells) > len(columns):
        problems.append(
            f'"{row.cells[-1]}" has no heading: put a cell that holds a comma in quotes.'
        )
    texts: list[Path] = []
    for each in (part for cell in cells("text") for part in _split(cell, base)):
        found = [base / each] if _is_file(base / each) else bundled_paths(each)
        texts += found
        if not found:
            problems.append(
                f'There is no file or bundled story called "{each}": '
                'give its path from the jobs file\'s folder, or a name from "sheets examples".'
            )
    if not cells("text"):
        problems.append("There is no text: name a file or a bundled story.")
    if not cells("people"):  # a guess could leave a class short of sheets
        problems.append("There is no head count: give the number of people.")
    values: dict[str, object] = {each: cells(each)[0] for each in _OPTIONS if cells(each)}
    values["font"] = [base / part for cell in cells("font") for part in _split(cell, base)]
    options, faults = _options(values)
    return Job(row.number, name, folder, tuple(texts), options, (*problems, *faults))


def _name_problems(name: str, folder: str) -> Iterator[str]:
    if not name:
        yield "There is no name: give one, for the pack's folder."
    elif name[0] in "/\\." or re.search(r"\.\.[/\\]|[/\\]\.\.|^\w:[/\\]", name) or not folder:
        yield f'The name "{name}" is a path: use a plain name.'
    elif _WINDOWS_DEVICE.fullmatch(folder) or len(folder.encode()) > _LONGEST_NAME:
        yield f'The name "{name[:40]}" cannot be a folder on every computer: use another.'


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # too long, or not a possible name
        return False


def _split(cell: str, base: Path) -> list[str]:
    """The names in a cell. A file's own name may hold a separator, so the whole is tried first."""
    parts = [cell.replace("\\", "/")]
    for separator in (r"[;|\n]", r",|\s\+\s"):
        parts = [
            piece.strip()
            for part in parts
            for piece in (
                [part]
                if _is_file(base / part) or bundled_paths(part)
                else re.split(separator, part)
            )
        ]
    return [part for part in parts if part]


def _options(values: Mapping[str, object]) -> tuple[LessonOptions, list[str]]:
    """Each value is checked alone first, so that one row can report several faults."""
    faults = []
    for name, value in values.items():
        try:
            _OPTIONS[name].checked(value)
        except SheetsError as error:
            faults.append(str(error).replace(_OPTIONS[name].flag, f"The {name} cell", 1))
    try:
        return LessonOptions.parse(values), []
    except SheetsError as error:
        return LessonOptions(), faults or [str(error)]


def _without_shared_folders(jobs: Sequence[Job]) -> Iterator[Job]:
    first_row: dict[str, int] = {}
    for job in jobs:
        # Windows and macOS ignore case in folder names.
        owner = first_row.setdefault(job.folder.casefold(), job.row)
        if job.folder and owner != job.row:
            clash = f'Row {owner} already has the folder "{job.folder}": use another name.'
            job = replace(job, problems=(*job.problems, clash))
        yield job
