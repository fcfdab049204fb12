"""Reading and checking a jobs file."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sheets.batch.beside import Beside, Folder
from sheets.batch.headings import (
    OPTIONS,
    PATHS,
    REQUIRED,
    columns_of,
    understood,
    unused_headings,
)
from sheets.batch.namesakes import by_their_cells, filled
from sheets.materials.lesson.options import LessonOptions
from sheets.text.sources import SEE_THE_STORIES, Upload, fetch, not_found, secret_name
from sheets.text.stored import holds_a_mystery, with_deals_read
from sheets.text.tables import Row, only_headings, read_table
from sheets.wording.errors import SheetsError
from sheets.wording.lists import all_of, one_of, ranges
from sheets.wording.messages import Command, Message, Wording, msg, plural

_NOT_IN_A_FOLDER_NAME = re.compile(r'[<>:"/\\|?*\0-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)( *\..*)?", re.I)
_LONGEST_NAME = 200  # bytes
_TOTAL = re.compile(
    r"\b(?:(?:sub)?tota(?:l[eit]?[sn]?|ux)|(?:ins)?gesamt|summe|المجموع|[合总]计)\b", re.I
)
_TELLING = {"name", "people"}  # the columns that show a row to be the header
ANOTHER_NAME = msg("use another name")


@dataclass(frozen=True)
class Job:
    """One row. It can be made if it has no `problems`."""

    row: int
    name: str
    folder: str
    texts: tuple[Path | Upload, ...]
    options: LessonOptions
    problems: tuple[SheetsError, ...]
    is_secret: bool = False

    def about_its_text(self) -> Wording:
        """Safe to project."""
        if self.is_secret:
            return plural("a mystery text", "%(count)s mystery texts", len(self.texts))
        return all_of(text.name for text in self.texts) if self.texts else ""


@dataclass(frozen=True)
class Jobs:
    jobs: tuple[Job, ...]
    notes: tuple[Message, ...]  # on what was passed over
    understood: Message  # how each column was
    headings: Mapping[str, str]  # the file's own, by what they mean


def read_jobs(file: str | Path) -> Jobs:
    (upload,) = fetch(file if file == "-" else Path(file))
    return jobs_in(upload, Folder(Path(file).parent))


def jobs_in(upload: Upload, beside: Beside, usual: Mapping[str, object] | None = None) -> Jobs:
    """Every row, checked. Only a fault in the file as a whole raises `SheetsError`.

    The `usual` options stand in for empty cells.
    """
    (rows, later_tabs), required = read_table(upload), beside.required
    top = next((i for i, row in enumerate(rows) if {*columns_of(row)} >= _TELLING), None)
    if top is None:
        best = max(map(columns_of, rows), key=lambda each: len({*each} & {*required}), default=[])
        raise _lacking(upload, required, best)
    header, columns = rows[top], columns_of(rows[top])
    body = [
        row for row in rows[top + 1 :] if row.cells != header.cells and not _is_total(row, columns)
    ]
    hidden = [row.number for row in body if row.is_hidden]
    body = [row for row in body if not row.is_hidden]
    if not body:
        raise SheetsError(only_headings(upload.name), msg("add a row for each pack"))
    columns = by_their_cells(header, columns, body, beside)
    if not {*required} <= {*columns}:
        raise _lacking(upload, required, columns)
    cells = [filled(body, place) for place in range(len(columns))]
    notes = []
    if unused := list(unused_headings(header, columns, cells, upload.name)):
        notes.append(msg("Columns not used: %(headings)s.", headings=_quoted(unused)))
    if hidden:
        notes.append(msg("Hidden rows were left out: %(rows)s.", rows=all_of(ranges(hidden))))
    if later_tabs:
        tabs = _quoted(later_tabs)
        notes.append(msg("Only the first tab was read, and not %(tabs)s.", tabs=tabs))
    jobs = _without_shared_folders([_job(row, columns, beside, usual or {}) for row in body])
    both = zip(columns, header.cells, strict=True)
    headings = {column: heading for column, heading in both if column in (*OPTIONS, *REQUIRED)}
    return Jobs(tuple(jobs), tuple(notes), understood(header, columns), headings)


def _lacking(upload: Upload, required: Mapping[str, Wording], found: Sequence[str]) -> SheetsError:
    missing = one_of(heading for name, heading in required.items() if name not in found)
    return SheetsError(
        msg("%(file)s has no column headed %(headings)s", file=upload.name, headings=missing),
        msg("add or rename one"),
        msg("start from %(template)s", template=Command("batch --template")),
    )


def _quoted(names: Sequence[str]) -> Message:
    return all_of(f'"{name}"' for name in names)


def _is_total(row: Row, columns: Sequence[str]) -> bool:
    has_text = "text" in columns and row[columns.index("text")]
    return bool(_TOTAL.search(row[columns.index("name")])) and not has_text


def _job(row: Row, columns: Sequence[str], beside: Beside, usual: Mapping[str, object]) -> Job:
    def cells(column: str) -> list[str]:
        return [
            cell for at, each in enumerate(columns) if each == column for cell in filled([row], at)
        ]

    name = row.as_shown(columns.index("name"))
    folder = unicodedata.normalize("NFC", _NOT_IN_A_FOLDER_NAME.sub("-", name)).rstrip(". ")
    problems = list(_name_problems(name, folder))
    if len(row.cells) > len(columns):
        # The cells are out of step, so any of them may be part of a mystery's title.
        stray = SheetsError(
            msg("Its last cell has no heading"), msg("put a cell that holds a comma in quotes")
        )
        return Job(row.number, name, folder, (), LessonOptions(), (*problems, stray))
    named = [(n, beside.find(n)) for cell in cells("text") for n in _split(cell, beside)]
    named = [(n, found) for n, found in named if found or n.lower() not in ("none", "any")]
    texts = [text for _, found in named for text in found]
    is_secret = any(map(_may_mean_yes, cells("mystery"))) or holds_a_mystery(with_deals_read(texts))
    place = 0
    for each, found in named:
        place += len(found) or 1
        if not found:
            cause = not_found(each, secret_name(place) if is_secret else "")
            problems.append(SheetsError(cause, beside.remedy, SEE_THE_STORIES))
    if not named and "text" in beside.required:
        problems.append(SheetsError(msg("There is no text"), msg("name a file or a bundled story")))
    if not cells("people"):  # a guess could leave a class short of sheets
        problems.append(
            SheetsError(msg("There is no head count"), msg("give the number of people"))
        )
    values = {**usual, **{each: cells(each)[0] for each in OPTIONS if cells(each)}}
    for column in filter(cells, PATHS):
        parts = [part for cell in cells(column) for part in _split(cell, beside)]
        try:
            values[column] = [path for part in parts for path in beside.paths(part, column)]
        except SheetsError as error:
            problems.append(error)
    options, faults = _options(values)
    return Job(row.number, name, folder, tuple(texts), options, (*problems, *faults), is_secret)


def _may_mean_yes(cell: str) -> bool:
    try:
        return bool(OPTIONS["mystery"].checked(cell))
    except SheetsError:
        return True


def _name_problems(name: str, folder: str) -> Iterator[SheetsError]:
    if not name:
        yield SheetsError(msg("There is no name"), msg("give one, for the pack's folder"))
    elif name[0] in "/\\." or re.search(r"\.\.[/\\]|[/\\]\.\.|^\w:[/\\]", name) or not folder:
        yield SheetsError(msg('The name "%(name)s" is a path', name=name), msg("use a plain name"))
    elif _WINDOWS_DEVICE.fullmatch(folder) or len(folder.encode()) > _LONGEST_NAME:
        cause = msg('The name "%(name)s" cannot be a folder on every computer', name=name[:40])
        yield SheetsError(cause, ANOTHER_NAME)


def _split(cell: str, beside: Beside) -> list[str]:
    """The names in a cell. A file's own name may hold a separator, so the whole is tried first."""
    parts = [cell.replace("\\", "/")]
    for separator in (r"[;|\n]", r",|\s\+\s"):
        pieces: list[str] = []
        for part in parts:
            pieces += [part] if beside.find(part) else re.split(separator, part)
        parts = [piece.strip() for piece in pieces]
    return [part for part in parts if part]


def _options(values: Mapping[str, object]) -> tuple[LessonOptions, list[SheetsError]]:
    """Each value is checked alone first, so that one row can report several faults."""
    faults = []
    for name, value in values.items():
        try:
            OPTIONS[name].checked(value)
        except SheetsError as error:
            faults.append(error)
    try:
        options = LessonOptions.parse(values)
        options.require_different_sheets()
        return options, []
    except SheetsError as error:
        return LessonOptions(), faults or [error]


def _without_shared_folders(jobs: Sequence[Job]) -> Iterator[Job]:
    first_row: dict[str, int] = {}
    for job in jobs:
        # Windows and macOS ignore case in folder names.
        owner = first_row.setdefault(job.folder.casefold(), job.row)
        if job.folder and owner != job.row:
            cause = msg(
                'Row %(row)s already has the folder "%(folder)s"', row=str(owner), folder=job.folder
            )
            job = replace(job, problems=(*job.problems, SheetsError(cause, ANOTHER_NAME)))
        yield job
