"""A spreadsheet of classes on the page."""

import re
from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pdfplumber
import pytest
from texts import invented_story

import sheets
from sheets.batch.headings import columns_of
from sheets.constants import limits
from sheets.text.tables import Row
from sheets.web import work
from sheets.web.form import Order
from sheets.web.script_wording import WORDING
from sheets.wording.language import language_codes, language_of

STORY = invented_story(60).data.decode()


def order(table, *others, material="batch", **answers):
    files = [sheets.Upload("Year 4.csv", table.encode()), *others]
    return Order(
        {name: [value] for name, value in {"material": material, **answers}.items()}, files
    )


def unzipped(asked):
    with ZipFile(BytesIO(work.download(asked, "zip").data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def refusal(asked):
    with pytest.raises(sheets.SheetsError) as raised:
        work.preview(asked)
    return work.explain(raised.value, asked)["error"]


def test_a_schools_own_list_gives_each_class_its_pack_and_the_copy_shop_one_list():
    table = "Curso 2027\nClase;Nº de alumnos;Idioma;Tutora\n4/A;3;;Ana\n4B;5;Inglés;Eva\nTotal;8\n"
    made = unzipped(order(table, lang="es", paper="letter"))
    slip = made.pop("print-slip.pdf")
    expected = {
        "4-A": sheets.build("make", "burro-fermin", people=3, lang="es", paper="letter"),
        "4B": sheets.build("make", "goat-post", people=5, paper="letter"),
    }
    assert made == {f"{name}/{f.path}": f.data for name, p in expected.items() for f in p.files}
    pages = 3 + 5 + sum(pack["teacher/guide.pdf"].pages for pack in expected.values())
    said = pdfplumber.open(BytesIO(slip)).pages[0].extract_text()
    assert "4B/sheets.pdf 5 1" in said and f"Total {pages}" in said


def test_a_row_has_the_text_that_it_names_or_else_the_one_that_no_row_does():
    named, spare = (
        sheets.Upload(n, t.encode()) for n, t in [("Él.txt", STORY), ("b.txt", "a b a.")]
    )
    table = "class,pupils,text,only\nA,2,e\u0301l.TXT,board\nB,2,él,board\nC,2,,board"
    made = unzipped(order(table, named, spare))
    for name, text in zip("ABC", (named, named, spare), strict=True):
        pack = sheets.build("make", text, people=2, only="board")
        assert made[f"{name}/teacher/deal.json"] == pack["teacher/deal.json"].data


def test_no_cell_is_taken_for_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (private := tmp_path / "private.txt").write_text(STORY)
    for name in (private, private.name):
        said = refusal(order(f"class,pupils,text\nA,2,big-dog\nB,2,{name}"))
        assert said.startswith("Row 3: There is no file") and said.endswith("without a folder.")
        said = refusal(order(f"class,pupils,tune on\nA,2,{name}"))
        assert said == 'Row 2: This page cannot use column "tune on": leave it out.'


def test_a_fault_in_the_making_names_its_row_and_columns():
    said = refusal(order("class,pupils\nA,900", sheets.Upload("short.txt", b"a b a.")))
    assert said.startswith("Row 2: The text makes") and 'in column "copies"' in said


def test_a_mystery_row_does_not_name_its_missing_text():
    assert "Emma" not in refusal(order("class,pupils,text,mystery\nA,2,Emma.txt,yes"))


@pytest.mark.parametrize(
    "rows, each", [(limits.WEB_CLASSES + 1, 1), (2, limits.WEB_COUNT // 2 + 1)]
)
def test_too_long_a_list_is_refused(rows, each):
    table = "class,pupils\n" + "".join(f"{row},{each}\n" for row in range(rows))
    assert "limit of 100 classes and 2,000 people" in refusal(order(table))


def test_a_list_that_is_given_as_a_story_is_sent_to_its_card():
    assert refusal(order("Class,Pupils\n4A,28", material="make")).endswith("“Many classes”.")


@pytest.mark.parametrize("lang", language_codes())
def test_the_headings_that_the_page_asks_for_are_understood(lang):
    said = language_of(lang).plain(WORDING["classFiles"])
    headings = re.findall(r"[“«„]\s*(\w+)\s*[”»“]", said)
    assert columns_of(Row(1, tuple(headings))) == ["name", "people", "lang", "text"]
    assert headings[1] in refusal(order(f"{headings[0]},other\nA,2", lang=lang))


def test_only_a_row_of_totals_is_passed_over():
    names = [
        "Summer club",
        "Totally Awesome",
        "Gesamtschule 5b",
        "Grand total",
        "Insgesamt",
        "总计",
    ]
    table = "class,pupils,only\n" + "".join(f"{name},2,board\n" for name in names)
    assert {path.split("/")[0] for path in unzipped(order(table))} == {*names[:3], "print-slip.pdf"}


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("Grupo;N.º de alumnos;Lengua", "name people lang"),
        ("Classe;Nombre d’élèves;Mystery", "name people mystery"),
        ("Klasse;Anzahl der Schüler;Text", "name people text"),
        ("الصف;عدد الطلاب", "name people"),
        ("Klasse;class;people;Sprache", "klasse name people sprache"),
    ],
)
def test_other_languages_headings_count_only_where_english_ones_are_lacking(typed, meant):
    assert columns_of(Row(1, tuple(typed.split(";")))) == meant.split()


@pytest.mark.parametrize("heading", ["Misterio", "Mystère", "Rätsel"])
def test_a_mystery_is_not_overlooked_in_another_language(heading):
    assert 'column "mystery"' in refusal(order(f"Clase,Alumnos,{heading}\nA,2,x"))


def test_one_file_does_not_stand_for_two():
    table = "class,pupils,text\nA,2,y4/a.txt\nB,2,y5/a.txt"
    said = refusal(order(table, sheets.Upload("a.txt", STORY.encode())))
    assert said.startswith("Row 2: ") and "; Row 3: " in said


def test_an_unread_tab_and_an_unused_file_are_reported():
    book = openpyxl.Workbook()
    for tab in (book.active, book.create_sheet("Year 5")):
        tab.append(["class", "pupils", "text", "only"])
        tab.append(["A", 2, "big-dog", "board"])
    book.create_sheet("Empty")
    book.save(data := BytesIO())
    files = [sheets.Upload("a.xlsx", data.getvalue()), sheets.Upload("a.txt", STORY.encode())]
    assert [text for _, text in work.preview(Order({"material": ["batch"]}, files))["summary"]][
        -2:
    ] == [
        "files that were not used, since no row names them: 1",
        'Only the first tab was read, and not "Year 5".',
    ]


def test_the_slip_says_which_classes_need_no_colour():
    made = unzipped(order("class,pupils,mono,only\n4A,2,yes,sheets\n4B,2,no,sheets"))
    said = pdfplumber.open(BytesIO(made["print-slip.pdf"])).pages[0].extract_text()
    assert "In colour." in said and "But these in black and white: 4A." in said


def test_a_reprint_asks_which_class():
    zipped = work.download(order("class,pupils,only\nA,2,board\nB,2,board"), "zip")
    asked = Order({"material": ["reprint"], "sheet": ["1"]}, [sheets.Upload(*zipped)])
    assert refusal(asked).startswith("year-4-packs.zip holds several packs")
