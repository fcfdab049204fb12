"""A CSV or xlsx table, as spreadsheets really save them, as rows of text."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZipFile

from sheets.constants import limits
from sheets.text.archives import OLD_OFFICE_OPENING, ZIP_OPENING, open_archive
from sheets.text.formats.plain import decode
from sheets.text.sources import Upload
from sheets.wording.errors import SheetsError
from sheets.wording.messages import Message, msg

_SEPARATORS = "\t;|,"  # on a tie the comma loses, since it also stands in numbers
# A table's English headings say nothing of the language that its accented names are in.
_WORD_BEYOND_ASCII = re.compile(rb"(?<![@-~])[@-~]*+[\0\x80-\xff][\0@-\xff]*")
_STRICT_NAME = re.compile(rb"purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_SAVE_AGAIN = msg("open it in a spreadsheet and save it as .xlsx or CSV")


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def place_in(self, file: str) -> Message:
        return msg("%(file)s, row %(row)s", file=file, row=str(self.number))


def only_headings(file: str) -> Message:
    return msg("%(file)s has only its headings", file=file)


def two_columns(file: str, heading: str) -> SheetsError:
    cause = msg('%(file)s has two columns for "%(heading)s"', file=file, heading=heading)
    return SheetsError(cause, msg("keep one"))


def read_table(upload: Upload) -> list[Row]:
    """The rows that have anything in them, with spaces trimmed from each cell."""
    if upload.data.startswith(ZIP_OPENING):
        return _workbook_rows(upload)
    if upload.data.startswith(OLD_OFFICE_OPENING):
        raise SheetsError(
            msg("%(file)s is an old or locked Excel file", file=upload.label), _SAVE_AGAIN
        )
    text = decode(upload, evidence=b" ".join(_WORD_BEYOND_ASCII.findall(upload.data)))

    def records(separator: str) -> Iterator[list[str]]:
        return csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)

    # csv.Sniffer is misled by a title above the header, so count the rows that each one splits.
    def rows_split(separator: str) -> int:
        return sum(sum(map(bool, cells)) > 1 for cells in islice(records(separator), 200))

    try:
        return _filled(upload, records(max(_SEPARATORS, key=rows_split)))
    except csv.Error:
        raise SheetsError(msg("%(file)s is not a table", file=upload.label), _SAVE_AGAIN) from None


def later_tabs(upload: Upload) -> list[str]:
    """The names of a workbook's tabs that have something on them, but are not its table."""
    if not upload.data.startswith(ZIP_OPENING):
        return []
    with _tabs_of(upload) as tabs:
        return [name for name, records in tabs if any(map(any, records))][1:]


def _workbook_rows(upload: Upload) -> list[Row]:
    with _tabs_of(upload) as tabs:
        return next(filter(None, (_filled(upload, records) for _, records in tabs)), [])


@contextmanager
def _tabs_of(upload: Upload) -> Iterator[list[tuple[str, Iterable[Sequence[object]]]]]:
    """Each visible tab's name and records, which are read only when they are asked for."""
    import openpyxl

    archive = open_archive(upload.label, upload.data)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(_ordinary(archive), read_only=True, data_only=True)
            visible = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            for tab in visible:
                tab.reset_dimensions()  # some programs misstate them
            yield [(tab.title, tab.iter_rows(values_only=True)) for tab in visible]
    except SheetsError:
        raise
    except Exception as error:  # openpyxl has many ways to fail on a broken file
        raise SheetsError(
            msg("%(file)s is damaged or not a workbook", file=upload.label), _SAVE_AGAIN
        ) from error


def _ordinary(archive: ZipFile) -> BytesIO:
    """openpyxl does not know Excel's strict form, which differs for us only in its namespaces."""
    with ZipFile(copy := BytesIO(), "w") as rewritten:
        for name in archive.namelist():
            data = _STRICT_NAME.sub(rb"schemas.openxmlformats.org/\1/2006/", archive.read(name))
            rewritten.writestr(name, data)
    return copy


def _filled(upload: Upload, records: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        cells = [_as_text(value) for value in record]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells)))
        if len(rows) > limits.TABLE_ROWS or len(cells) > limits.TABLE_COLUMNS:
            raise SheetsError(
                msg(
                    "%(file)s is over the limit of %(rows)s rows and %(columns)s columns",
                    file=upload.label,
                    rows=limits.TABLE_ROWS,
                    columns=limits.TABLE_COLUMNS,
                ),
                msg("split it"),
            )
    return rows


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime):
        value = value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return "" if value is None else str(value).strip()
