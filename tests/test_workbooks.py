"""The workbooks' formulas, recalculated by LibreOffice, against the Python models."""

import io
import re
import subprocess

import openpyxl
import pytest

import sheets

WEIGHTS = sheets.Upload("t.csv", b"word,=1+1,dog\n=SUM(A1),2,0\nb*,0,3\nbark,0.1,0.3\npurr,0.2,0")
ASKED = {"question": "=SUM(A1) bark purr"}
# A material, the cells to type over, and the options that say the same.
CHANGES = [
    ("toy", {}, {}),
    ("toy", {"Vocabulary!C11": 0.8}, {"set": "French:speaking=0.8"}),
    (
        "toy",
        {"Vocabulary!H4": 2, "Attention!A9": "truth", "Training step!B7": 2},
        {"sharpness": 2, "sentence": "I speak truth anto", "step_size": 2},
    ),
    (
        "toy",
        {"Next token!B8": -0.95, "Next token!C8": 0.05, "Training step!B6": "French"},
        {"correction": "-0.95 0.05 0", "right_answer": "French"},
    ),
    (
        "toy",
        {"Vocabulary!H4": 9000, "Vocabulary!B7": 500},
        {"sharpness": 9000, "set": "Esper:language=500"},
    ),
    ("votes", {}, ASKED),
    ("votes", {"Weights!B5": 0}, ASKED | {"set": "=SUM(A1):=1+1=0"}),  # a tie, in decimals
    ("votes", {"Question!A5": "b*"}, {"question": "b* bark purr"}),
]


def workbook(name, options):
    pack = sheets.build(name, [WEIGHTS] * (name == "votes"), **options)
    return io.BytesIO(pack[f"{name}.xlsx"].data)


def cells(file, **how):
    book = openpyxl.load_workbook(file, **how)
    return {
        f"{s.title}!{c.coordinate}": c
        for s in book
        for row in s
        for c in row
        if c.value not in (None, "")
    }


def test_recalculated_workbooks_equal_the_models(program, tmp_path):
    office = program("soffice", "libreoffice")
    for number, (name, typed, _) in enumerate(CHANGES):
        book = openpyxl.load_workbook(workbook(name, ASKED if name == "votes" else {}))
        for place, value in typed.items():
            sheet, cell = place.split("!")
            assert book[sheet][cell].font.color.rgb == "FF0000FF"  # an input
            book[sheet][cell] = value
        book.save(tmp_path / f"{number}.xlsx")  # without the stored values
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [office, profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "out"]
    subprocess.run([*command, *tmp_path.glob("*.xlsx")], check=True, capture_output=True)
    for number, (name, _, options) in enumerate(CHANGES):
        recalculated, modelled = (
            {place: cell.value for place, cell in cells(file, data_only=True).items()}
            for file in (tmp_path / f"out/{number}.xlsx", workbook(name, options))
        )
        assert recalculated == pytest.approx(modelled, abs=1e-9)


def test_a_users_words_stay_text():
    found = cells(workbook("votes", ASKED))
    assert [found[place].data_type for place in ("Weights!A5", "Weights!B4", "Question!A5")] == [
        "s"
    ] * 3


@pytest.mark.parametrize("name", ["toy", "votes"])
def test_formulas_use_only_functions_that_every_spreadsheet_has(name):
    formulas = " ".join(c.value for c in cells(workbook(name, {})).values() if c.data_type == "f")
    shared = "COUNTIF EXP IF INDEX LOWER MATCH MAX ROUND SUM SUMPRODUCT TRIM"
    assert {"SUMPRODUCT"} < set(re.findall(r"([\w.]+)\(", formulas)) <= set(shared.split())
