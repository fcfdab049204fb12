"""A CSV or xlsx table, as spreadsheets really save them, as rows of text."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice
from typing import Any, NamedTuple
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
_ROW_TAG = re.compile(rb"<(?:\w+:)?row\s[^<>]*hidden[^<>]*>")
_ATTRIBUTE = re.compile(rb"""(\w+)=["']([^"']*)""")
_ZEROS = re.compile(r"[#,]*(0+)\.?(0*)")  # a number's format
_SAVE_AGAIN = msg("open it in a spreadsheet and save it as .xlsx or CSV")


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows beside it.

    `shown` has the cells with the zeros that a workbook's formats add, as in class 4.10.
    """

    number: int
    cells: tuple[str, ...]
    shown: tuple[str, ...] = ()
    is_hidden: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def as_shown(self, column: int) -> str:
        return self.shown[column] if column < len(self.shown) else self[column]

    def place_in(self, file: str) -> Message:
        return msg("%(file)s, row %(row)s", file=file, row=str(self.number))


class Table(NamedTuple):
    """The `rows` that have anything in them, with spaces trimmed from each cell.

    A workbook's table is its first tab with anything on it. Its `later_tabs` are any others.
    """

    rows: list[Row]
    later_tabs: Sequence[str] = ()


def only_headings(file: str) -> Message:
    return msg("%(file)s has only its headings", file=file)


def two_columns(file: str, heading: str) -> SheetsError:
    cause = msg('%(file)s has two columns for "%(heading)s"', file=file, heading=heading)
    return SheetsError(cause, msg("keep one"))


def read_table(upload: Upload) -> Table:
    if upload.data.startswith(ZIP_OPENING):
        return _workbook(upload)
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
        return Table(_filled(upload, records(max(_SEPARATORS, key=rows_split))))
    except csv.Error:
        raise SheetsError(msg("%(file)s is not a table", file=upload.label), _SAVE_AGAIN) from None


def _workbook(upload: Upload) -> Table:
    with _tabs_of(upload) as tabs:
        for place, tab in enumerate(tabs):
            if rows := _tab_rows(upload, tab):
                later = (each for each in tabs[place + 1 :] if any(map(any, each.values)))
                return Table(rows, [each.title for each in later])
    return Table([])


def _tab_rows(upload: Upload, tab: Any) -> list[Row]:
    formats: dict[int, list[str]] = {}

    def records() -> Iterator[list[object]]:
        for number, cells in enumerate(tab.iter_rows(), 1):
            if any(isinstance(cell.value, int | float) for cell in cells):
                formats[number] = [cell.number_format or "" for cell in cells]
            yield [cell.value for cell in cells]

    rows = _filled(upload, records())
    # openpyxl tells of hidden rows only when it loads a whole workbook, however large.
    with tab._get_source() as source:
        marked = (dict(_ATTRIBUTE.findall(tag)) for tag in _ROW_TAG.findall(source.read()))
        hidden = {int(row.get(b"r", 0)) for row in marked if row.get(b"hidden") in (b"1", b"true")}
    return [
        replace(
            row,
            shown=tuple(map(_with_zeros, row.cells, formats.get(row.number, ()), strict=False)),
            is_hidden=row.number in hidden,
        )
        for row in rows
    ]


def _with_zeros(figures: str, number_format: str) -> str:
    """
    >>> _with_zeros("4.1", "0.00"), _with_zeros("7", "000"), _with_zeros("0.125", "0.0")
    ('4.10', '007', '0.125')
    """
    number, shape = re.fullmatch(r"(\d+)\.?(\d*)", figures), _ZEROS.fullmatch(number_format)
    if not (number and shape):
        return figures
    whole, part = number[1].zfill(len(shape[1])), number[2].ljust(len(shape[2]), "0")
    return f"{whole}.{part}" if part else whole


@contextmanager
def _tabs_of(upload: Upload) -> Iterator[list[Any]]:
    """The visible tabs, whose rows are read only when they are asked for."""
    import openpyxl

    archive = open_archive(upload.label, upload.data)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = openpyxl.load_workbook(_ordinary(archive), read_only=True, data_only=True)
            visible = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            for tab in visible:
                tab.reset_dimensions()  # some programs misstate them
            yield visible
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
