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
    later = sheets.build("make", sheets.Upload("a.json", first["teacher/deal.json"].data), **asked)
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
def test_rounds_alone_are_not_made_for_a_deal_that_nobody_has(change):
    with pytest.raises(sheets.SheetsError) as refused:
        sheets.build("make", as_file(stored()), rounds="bias", only="rounds", **change)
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
        lambda r: {"mono": "no"},
        lambda r: {"rounds": ["juggling"]},
        lambda r: {"large_for": ["7"]},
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


def test_an_option_given_at_its_default_overrules_the_deal_in_python_too():
    letter = as_file(stored() | {"paper": "letter", "lang": "es", "mono": True})
    kept, changed = (
        record_of(sheets.make(letter, sheets.LessonOptions(only=("sheets",), **given)))
        for given in ({}, {"paper": "a4", "lang": "en", "mono": False})
    )
    assert [kept[key] for key in ("paper", "lang", "mono")] == ["letter", "es", True]
    assert [changed[key] for key in ("paper", "lang", "mono")] == ["a4", "en", False]
    assert kept["sheets"] == changed["sheets"] == stored()["sheets"]


def test_a_deal_is_parsed_once(monkeypatch):
    deal, parsed, loads = as_file(stored()), [], json.loads
    monkeypatch.setattr(json, "loads", lambda data: parsed.append(data) or loads(data))
    for command, options in (("reprint", {"sheet": 1}), ("course", {"lessons": 5}), ("make", {})):
        parsed.clear()
        sheets.build(command, deal, **options)
        assert parsed.count(deal.data) == 1


def test_keys_of_a_later_release_survive_an_addition():
    later = sheets.build("make", as_file(stored() | {"novelty": [1]}), screen_for=2, only="board")
    assert record_of(later) == stored() | {"novelty": [1], "screen_for": [2]}


def test_too_many_second_sheets_are_refused_before_the_text_is_read():
    with pytest.raises(sheets.SheetsError, match="limit of 20,000 pages"):
        sheets.build("make", "no such file.txt", people=20_000, rounds="context")


def test_another_deals_pack_is_still_replaced(cli):
    Path("deal.json").write_text(json.dumps(stored()))
    assert cli("make", "big-dog", "--people", 3, "--only", "sheets", "--out", "pack").status == 0
    assert cli("make", "deal.json", "--rounds", "bias", "--only", "rounds", "--out", "pack").out
    assert "sheets.pdf" not in saved("pack")
