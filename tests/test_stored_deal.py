"""Rounds printed later, from a pack's deal.json."""

import json
from functools import cache
from pathlib import Path

import pytest
from paper import record_of
from texts import invented_story, typed

import sheets

LATER_KEYS = ("paper", "two_up", "per_sheet", "whole", "columns", "title", "cut")
ROUNDS = "temperature,context,fine-tuning"
# Long words that are not dealt still narrow the choice of columns.
LONG_LATER = typed("a b c a c b . " * 12 + " incomprehensibilities counterrevolutionaries ." * 60)


def as_file(record):
    return sheets.Upload("deal.json", json.dumps(record).encode())


@cache
def stored():
    return record_of(sheets.build("make", "big-dog", people=6, seed=2, per_sheet=16, only="board"))


def saved(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in Path(folder).rglob("[!.]*.*")}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (invented_story(900), {"people": 4, "per_sheet": 16, "seed": 5}),
        (LONG_LATER, {"people": 2}),
        (invented_story(140), {"people": 2, "whole": True}),
        (invented_story(60), {"people": 2, "whole": True, "per_sheet": 16}),
        ("starters", {"people": 5, "copies": 2, "context": 2, "mystery": True, "mono": True}),
        ("starters", {"people": 3, "paper": "letter", "two_up": True, "title": "Pets"}),
    ],
)
def test_the_sheets_rounds_and_board_are_the_same_bytes(text, options):
    asked = {"rounds": ROUNDS, "only": "sheets,board"}
    first = sheets.build("make", text, **asked, **options)
    later = sheets.build("make", as_file(record_of(first)), **asked)
    assert [f.path for f in later.files] == [f.path for f in first.files]
    assert [f.path for f in first.files if f.data != later[f.path].data] == []


def test_the_sheets_are_read_and_not_dealt_again():
    record = {key: value for key, value in stored().items() if key not in LATER_KEYS}
    record["sheets"] = record["sheets"][::-1]
    later = sheets.build("make", as_file(record), rounds="temperature", only="rounds")
    assert record_of(later)["sheets"] == record["sheets"]
    assert len(record_of(sheets.build("make", as_file(record), people=4))["sheets"]) == 4


@pytest.mark.parametrize(
    "change",
    [{"people": 7}, {"copies": 2}, {"context": 2}, {"seed": 9}, {"per_sheet": 36}, {"whole": True}],
    ids=str,
)
def test_an_option_that_would_deal_again_is_refused(change):
    with pytest.raises(sheets.SheetsError) as refused:
        sheets.build("make", as_file(stored()), rounds="bias", **change)
    assert [refused.value.option] == list(change)


def test_the_same_options_and_another_printer_are_welcome():
    options = {"people": 6, "seed": 2, "per_sheet": 16, "paper": "a5", "mono": True}
    later = record_of(sheets.build("make", as_file(stored()), only="sheets,rounds", **options))
    assert (later["sheets"], later["paper"], later["mono"]) == (stored()["sheets"], "a5", True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda r: {"sheets": [r["sheets"][0][1:], *r["sheets"][1:]]},
        lambda r: {"sheets": [[], r["sheets"][0] + r["sheets"][1], *r["sheets"][2:]]},
        lambda r: {"sheets": None},
        lambda r: {"people": 5},
        lambda r: {"copies": 0},
        lambda r: {"paper": "papyrus"},
        lambda r: {"columns": "two"},
        lambda r: {"closing_pairs": [["dog"]], "sheets": [*r["sheets"][:5], [["dog"]]]},
        lambda r: {
            "texts": [{"title": "", "author": "", "tokens": list("abcdefg")}],
            "closing_pairs": [],
            "sheets": [[pair] for pair in zip("abcdef", "bcdefg", strict=True)],
        },
    ],
)
def test_a_damaged_file_is_named(damage):
    with pytest.raises(sheets.SheetsError, match=r"deal\.json is not a pack's"):
        sheets.build("make", as_file(stored() | damage(stored())), rounds="temperature")


def test_rounds_are_added_to_their_own_folder(cli):
    assert cli("make", "goat-post", "--people", 2).status == 0  # which cuts the text
    (folder,) = Path().iterdir()
    before, deal = saved(folder), folder / "teacher/deal.json"
    assert cli("make", deal, "--rounds", "context", "--only", "rounds").status == 0
    after = saved(folder)
    assert set(after) - set(before) == {"rounds.pdf", "teacher/rounds.pdf"}
    assert before.items() <= after.items()

    result = cli("make", deal, "--rounds", "temperature", "--only", "rounds", "--out", folder)
    assert set(saved(folder)) == {*before, "teacher/rounds.pdf"} and " all " not in result.out
    assert cli("make", "goat-post", "--people", 3, "--only", "sheets").status == 0
    assert set(saved(folder)) == {"sheets.pdf", "teacher/deal.json"}


def test_another_deals_pack_is_still_replaced(cli):
    Path("deal.json").write_text(json.dumps(stored()))
    assert cli("make", "big-dog", "--people", 3, "--only", "sheets", "--out", "pack").status == 0
    assert cli("make", "deal.json", "--rounds", "bias", "--only", "rounds", "--out", "pack").out
    assert "sheets.pdf" not in saved("pack")
