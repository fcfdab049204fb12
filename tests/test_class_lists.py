"""Lists of classes as an office types them."""

import json
from io import BytesIO
from pathlib import Path

import openpyxl
import pdfplumber
import pytest
from test_many_classes import STORY, order, refusal, unzipped

import sheets
from sheets.batch.beside import Folder
from sheets.batch.jobs import jobs_in
from sheets.web import work


def read(table):
    data = table if isinstance(table, bytes) else table.encode()
    return jobs_in(sheets.Upload("list.csv", data), Folder(Path("nowhere")))


@pytest.mark.parametrize(
    "table",
    [
        "Class,Pupils,Copies,Text\n5X,6,6,big-dog\n5Y,7,9,frog-jump",
        "Class,Title,Surname,Pupils,Text\n5X,Ms,Ode,6,big-dog\n5Y,Dr.,Pike,7,frog-jump",
        "Class,Title,Last name,Pupils,Text\n5X,Coach,Ode,6,big-dog\n5Y,,Pike,7,frog-jump",
        "Class,Name,Pupils,Text\n5X,Ann Ode,6,big-dog\n5Y,Bo Pike,7,frog-jump",
        "name,text,people,class\nMr Ode,big-dog,6,5X\nMr Ode,frog-jump,7,5Y",
        "name,text,people,class\n5X,big-dog,6,Year 5\n5Y,frog-jump,7,Year 6",
        "Class,Pupils,Book\n5X,6,big-dog\n5Y,7,frog-jump",
        "Class,Pupils,Title\n5X,6,big-dog\n5Y,7,frog-jump",
        "Class,Pupils,This term\n5X,6,big-dog\n5Y,7,frog-jump",
        "Class,Pupils,Text,Book\n5X,6,big-dog,Emma\n5Y,7,frog-jump,Kim",
        "Form,No. on roll,Text\n5X,6,big-dog\n5Y,7,frog-jump",
        "Class name,Total pupils,Book title\n5X,6,big-dog\n5Y,7,frog-jump",
        "Tutor group,# of students,Reading\n5X,6,big-dog\n5Y,7,frog-jump",
        "Class,Pupils,Text,Text 2,Large for,Paper\n5X,6,big-dog,n/a,N/A,-\n5Y,7,frog-jump,none,–,",
    ],
)
def test_each_class_gets_its_own_sheets_from_its_own_text_under_its_own_name(table):
    assert [
        (j.folder, [t.stem for t in j.texts], j.options, j.problems) for j in read(table).jobs
    ] == [
        ("5X", ["big-dog"], sheets.LessonOptions(people=6), ()),
        ("5Y", ["frog-jump"], sheets.LessonOptions(people=7), ()),
    ]


def test_a_title_and_copies_still_mean_what_they_did():
    (job,) = read("name,text,people,title,copies\nHall,big-dog,240,Mr Dog,4").jobs
    assert (job.options.title, job.options.copies) == ("Mr Dog", 4)


def test_no_room_is_given_one_sheet_for_everyone():
    hall, slip = read("Class,Pupils,COPIES,Text\nHall,240,4,big-dog\n5X,6,6,big-dog").jobs
    assert not hall.problems and "everyone would get the same sheet" in str(*slip.problems)
    with pytest.raises(sheets.SheetsError, match="everyone would get the same sheet"):
        sheets.build("make", "big-dog", people=6, copies=6)


def test_a_workbook_is_read_as_it_is_shown():
    tab = (book := openpyxl.Workbook()).active
    for row in (["Class", "Pupils", "Text"], *([n, 6, "big-dog"] for n in (4.1, "Left", 4.1, 7))):
        tab.append(row)
    tab["A4"].number_format = tab["B4"].number_format = "0.00"
    tab["A5"].number_format = "00"
    tab.row_dimensions[3].hidden = True
    book.save(data := BytesIO())
    found = read(data.getvalue())
    assert [(j.name, j.options.people) for j in found.jobs] == [("4.1", 6), ("4.10", 6), ("07", 6)]
    assert list(map(str, found.notes)) == ["Hidden rows were left out: 3."]


def test_the_terminal_shows_the_columns_the_texts_and_the_faults_in_her_words(cli):
    rows = ["5X,3,big-dog,,board", "5Y,3,frog-jump,y,board", "5Z,lots,big-dog,,board"]
    Path("a.csv").write_text("\n".join(["Form,No. on roll,Book,Mystery,Only", *rows]))
    result = cli("batch", "a.csv")
    assert '"Form" as Class; "No. on roll" as Head count; "Book" as Text' in result.out
    assert (
        "big-dog.txt" in result.out and "a mystery text" in result.out and "frog" not in result.out
    )
    assert 'Row 4: column "No. on roll" cannot be "lots"' in result.err
    report = json.loads(cli("batch", "a.csv", "--json").out)
    assert (report["columns"]["people"], report["packs"][0]["text"]) == (
        "No. on roll",
        "big-dog.txt",
    )


def test_the_page_shows_the_columns_and_each_class_s_text():
    table = "Form,Roll,Book,Mystery\n5X,3,mine,\n5Y,4,n/a,\n5Z,2,Emma,yes"
    texts = (sheets.Upload(name, STORY.encode()) for name in ("mine.txt", "Emma.txt"))
    answer = work.preview(order(table, *texts))
    summary = dict(answer["summary"])
    assert summary["Columns"].startswith('"Form" as Class; "Roll" as Head count')
    assert [summary[name].split(" · ")[:2] for name in ("5X", "5Y", "5Z")] == [
        ["3 people", "mine.txt"],
        ["4 people", "goat-post.txt"],
        ["2 people", "a mystery text"],
    ]
    assert answer["isSecret"]


def test_the_page_reports_every_faulty_row_under_her_own_headings():
    rows = [f"c{n},none,big-dog" for n in range(7)]
    asked = order("\n".join(["Form,No. on roll,Book", *rows, "big,900,big-dog", "ok,3,big-dog"]))
    with pytest.raises(sheets.SheetsError) as raised:
        work.preview(asked)
    details = work.explain(raised.value, asked)["details"]
    assert [each.split(":")[0] for each in details] == [f"Row {n}" for n in range(2, 10)]
    assert all('column "No. on roll"' in each for each in details)


def test_several_texts_are_never_mixed_unasked():
    texts = [sheets.Upload(name, STORY.encode()) for name in ("a.txt", "b.txt")]
    assert "names no text, and there are several" in refusal(order("Class,Pupils\n5X,3", *texts))
    assert unzipped(order("Class,Pupils,Mystery,Only\n5X,3,yes,board", *texts))


def test_a_halls_own_slip_is_not_on_the_list_for_all_the_classes():
    made = unzipped(order("class,pupils,only\nHall,61,sheets guide"))
    said = pdfplumber.open(BytesIO(made["print-slip.pdf"])).pages[0].extract_text()
    assert (
        "Hall/teacher/print-slip.pdf" in made and "Hall/sheets.pdf" in said and "slip" not in said
    )
