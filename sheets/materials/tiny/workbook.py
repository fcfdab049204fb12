"""Writing a workbook in which text stays text and each formula's value is stored with it."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from decimal import Decimal
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import xlsxwriter

from sheets.materials.zipping import zip_of
from sheets.wording.language import Language
from sheets.wording.messages import Message, Wording, msg

_CELL = {"border": 1, "border_color": "#c8c8c8"}
_STYLES: dict[str, dict[str, object]] = {
    "title": {"bold": True, "font_size": 16},
    "note": {"font_color": "#555555"},
    "heading": {"bold": True, "bg_color": "#e8eaee", **_CELL},
    "input": {"font_color": "#0000ff", "bg_color": "#fff9c4", **_CELL},
    "formula": {"font_color": "#000000", **_CELL},
    "linked": {"font_color": "#007a33", **_CELL},
    "result": {"bold": True, "border": 1},
}
_LEGEND = (
    ("input", msg("Blue on yellow: change me")),
    ("formula", msg("Black: a formula")),
    ("linked", msg("Green: from another sheet")),
)


class Workbook:
    def __init__(self, title: Message, language: Language) -> None:
        self.language = language
        self._file = BytesIO()
        self._book = xlsxwriter.Workbook(self._file, {"in_memory": True})
        # A fixed date, so that the same options give the same bytes.
        self._book.set_properties({"title": language.plain(title), "created": datetime(2000, 1, 1)})
        self._formats: dict[tuple[str, str, bool], Any] = {}

    def name(self, sheet: Message) -> str:
        """A sheet's name, within what a spreadsheet allows."""
        return re.sub(r"[\[\]:*?/\\']", "’", self.language.plain(sheet))[:31]

    def on(self, sheet: Message) -> str:
        """What a formula puts before a cell of that sheet."""
        return f"'{self.name(sheet)}'!"

    def sheet(self, name: Message, title: Message, *notes: Message) -> Sheet:
        """The title is in row 1, with the notes under it."""
        sheet = Sheet(self, self._book.add_worksheet(self.name(name)))
        sheet.put("A1", title, "title")
        for row, note in enumerate(notes, 2):
            sheet.put(f"A{row}", note, "note")
        return sheet

    def format(self, style: str, digits: str, at_start: bool) -> Any:
        if (key := (style, digits, at_start)) not in self._formats:
            side = "left" if at_start != self.language.right_to_left else "right"
            shape = {"num_format": digits or "General", "align": side}
            self._formats[key] = self._book.add_format(_STYLES[style] | shape)
        return self._formats[key]

    def bar_chart(self) -> Any:
        return self._book.add_chart({"type": "bar"})

    def finish(self) -> bytes:
        self._book.close()
        with ZipFile(self._file) as written:
            return zip_of((name, written.read(name)) for name in written.namelist())


class Sheet:
    def __init__(self, book: Workbook, sheet: Any) -> None:
        self._book, self._sheet, self._say = book, sheet, book.language.plain
        self.on = book.on
        if book.language.right_to_left:
            sheet.right_to_left()
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, 24)
        sheet.set_column(1, 30, 12)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)

    def put(self, cell: str, value: Wording | float | Decimal, style: str = "heading") -> None:
        at_start = cell[0] == "A" or style == "note"
        if isinstance(value, Wording):
            self._sheet.write_string(cell, self._say(value), self._book.format(style, "", at_start))
        else:
            self._sheet.write_number(cell, float(value), self._book.format(style, "", at_start))

    def put_row(
        self, row: int, values: Iterable[Wording | float | Decimal], style: str = "heading"
    ) -> None:
        for column, value in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", values, strict=False):
            self.put(f"{column}{row}", value, style)

    def formula(
        self,
        cell: str,
        formula: str,
        value: str | float | Decimal,
        digits: str = "",
        style: str = "",
    ) -> None:
        style = style or ("linked" if "!" in formula else "formula")
        shape = self._book.format(style, digits, cell[0] == "A")
        self._sheet.write_formula(
            cell, formula, shape, value if isinstance(value, str) else float(value)
        )

    def choose_from(self, cell: str, source: str) -> None:
        self._sheet.data_validation(cell, {"validate": "list", "source": source})

    def legend(self, column: str, row: int) -> None:
        for offset, (style, words) in enumerate(_LEGEND):
            place = f"{column}{row + offset}:{chr(ord(column) + 2)}{row + offset}"
            self._sheet.merge_range(place, self._say(words), self._book.format(style, "", True))

    def chart(
        self,
        at: str,
        title: Message,
        labels: str,
        series: Sequence[tuple[Message, str]],
        rows: int,
        shares: bool = True,
    ) -> None:
        """Bars for each of `series`, a name and a range on this sheet. `rows` is its height."""
        chart, here = self._book.bar_chart(), f"='{self._sheet.name}'!"
        for (name, values), ink in zip(series[::-1], ("#0f68d6", "#aab0ba"), strict=False):
            bars = {"name": self._say(name), "categories": here + labels, "values": here + values}
            chart.add_series(bars | {"fill": {"color": ink}, "gap": 40})
        chart.set_title({"name": self._say(title), "name_font": {"size": 12}})
        chart.set_y_axis({"reverse": True, "interval_unit": 1})
        axis = {"min": 0, "max": 1, "num_format": "0%"} if shares else {}
        chart.set_x_axis({"major_gridlines": {"visible": False}, **axis})
        chart.set_legend({"none": len(series) == 1, "position": "bottom"})
        chart.set_size({"width": 400, "height": 20 * rows})
        self._sheet.insert_chart(at, chart, {"description": self._say(title)})
