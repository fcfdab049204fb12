"""A spreadsheet of classes on the page."""

import re
from io import BytesIO
from zipfile import ZipFile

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
    table = "class,pupils,text,only\nA,2,C:\\stories\\e\u0301l.TXT,board\nB,2,él,board\nC,2,,board"
    made = unzipped(order(table, named, spare))
    for name, text in zip("ABC", (named, named, spare), strict=True):
        pack = sheets.build("make", text, people=2, only="board")
        assert made[f"{name}/teacher/deal.json"] == pack["teacher/deal.json"].data


def test_no_cell_is_taken_for_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (private := tmp_path / "private.txt").write_text(STORY)
    for name in (private, private.name):
        said = refusal(order(f"class,pupils,text\nA,2,big-dog\nB,2,{name}"))
        assert said.startswith("Row 3: There is no file") and said.endswith(
            "add that file here too."
        )
        said = refusal(order(f"class,pupils,tune on\nA,2,{name}"))
        assert said == 'This page cannot use column "tune on": leave it out.'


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
