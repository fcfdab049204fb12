"""The voting model, its tables as people save them, and its worksheet."""

import io
import json
import re
from decimal import Decimal
from pathlib import Path
from random import Random

import openpyxl
import pytest
from paper import assert_within_margins, read_pages, text_of

import sheets
from sheets.materials.tiny.exercises import exercises_for
from sheets.model.votes import Weights

LEADERS = "word,macron,modi,trump\npresident,1,1,1\namerica,0,0,5\nindia,0,5,0\nfrance,5,0,0\n"
TABLE = "word,cat,dog\npurr,2.5,0\nbark,0,3\npet,1,1\nsmall dog,-1,2\n"


def result(data, question="Does a PET purr?", name="t.csv", **options):
    return sheets.build("votes", sheets.Upload(name, data), question=question, **options).data


@pytest.mark.parametrize(
    ("country", "changes", "scores", "answer"),
    [
        ("france", [], [6, 1, 1], "macron"),
        ("france", ["--set", "france:macron=0", "--set", "France:MODI=5"], [1, 6, 1], "modi"),
        ("America?", [], [1, 1, 6], "trump"),
        ("peru", [], [1, 1, 1], None),
    ],
)
def test_known_answers(cli, country, changes, scores, answer):
    Path("t.csv").write_text(LEADERS)
    out = cli(
        "votes", "t.csv", "--question", f"who is the president of {country}", "--json", *changes
    ).out
    named = dict(zip(["macron", "modi", "trump"], scores, strict=True))
    assert json.loads(out) == {"scores": named, "answer": answer}


def test_the_terminal_shows_the_running_score_and_a_tie(cli):
    out = cli("votes", "--question", "Which capital has a tower?").out
    assert ["tower", "3", "3", "1"] in [line.split() for line in out.splitlines()]
    assert "a tie between Paris and Tokyo" in out


def workbook_bytes():
    book = openpyxl.Workbook()
    for row in (
        ["Pets"],
        [],
        [None, "word", "cat", "dog"],
        [None, "purr", 2.5],
        [None, "pet", 1, "1"],
    ):
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        TABLE.encode(),
        TABLE.replace(",", ";").replace(".", ",").encode("utf-16"),
        TABLE.replace("2.5", '"2,5"').replace("purr", " PURR ").replace(",0\n", ",\n").encode(),
        ("Pets, by class 4\n\n" + TABLE.replace("\n", "\r\n,,\r\n")).encode("utf-8-sig"),
        TABLE.replace("word", "").replace(",", "\t").encode(),
        workbook_bytes(),
    ],
    ids=range(6),
)
def test_a_table_scores_the_same_however_it_was_saved(data):
    assert result(data) == {"scores": {"cat": 3.5, "dog": 1}, "answer": "cat"}


def test_a_row_of_totals_is_not_a_word():
    assert result((TABLE + "Total,2.5,6").encode(), "total purr")["scores"] == {
        "cat": 2.5,
        "dog": 0,
    }


def test_a_phrase_counts_once_and_decimals_tie_exactly():
    assert result(TABLE.encode(), "a Small Dog")["scores"] == {"cat": -1, "dog": 2}
    assert result(b"w,a,b\nx,0.1,0.3\ny,0.2,0", "x y")["answer"] is None


@pytest.mark.parametrize(
    ("table", "options", "says"),
    [
        (TABLE.replace("2.5", "lots"), {}, 'row 2, under cat: "lots" is not a number'),
        (TABLE.replace("2.5,0", "one,two"), {}, '"one" is not a number'),
        ("w;a;b\npurr;0,5;1.500", {}, "could mean two things"),
        (TABLE + "Purr,1,1", {}, 'row 6: "Purr" is already in row 2'),
        (TABLE + 'hiss,"1,000",1', {}, "write 1000 or 1.000"),
        (TABLE + "hiss,1,5,0", {}, '"0" has no heading'),
        (TABLE, {"set": "miaow:cat=1"}, 'no "miaow": use purr'),
        (TABLE, {"set": "purr:cow=1"}, 'no "cow": use cat'),
        (TABLE, {"set": "purr=1"}, "WORD:ANSWER=VALUE"),
        ("just some words", {}, "not a weights table"),
    ],
)
def test_a_fault_is_named(table, options, says):
    with pytest.raises(sheets.SheetsError, match=re.escape(says)):
        result(table.encode(), **options)


@pytest.mark.parametrize("seed", range(40))
def test_the_exercises_work_for_any_table(seed):
    rng = Random(seed)
    answers, scale = tuple("abcd"[: rng.randint(2, 4)]), Decimal(10) ** rng.randint(-2, 2)
    rows = {word: tuple(rng.randint(-3, 9) * scale for _ in answers) for word in "pqrst"}
    weights = Weights(answers, rows)
    ex = exercises_for(weights, rng.choices("pqrxyz", k=rng.randint(1, 6)))
    for value, wins in ((ex.flip, True), (ex.flip - ex.step, False)):
        assert (
            weights.changed(ex.key_word, ex.rival, value).winner(ex.question) == ex.rival
        ) == wins
    for old, new, winner in ex.swaps:
        swapped = list(ex.question)
        swapped[swapped.index(old)] = new
        assert weights.winner(swapped) == winner != ex.leader
    assert [ex.training[i].winner(ex.question) for i in (0, -1)] == [ex.rival, ex.leader]
    assert len(ex.training) <= 5


def test_only_the_key_has_the_answers():
    pack = sheets.build("votes")
    sheet, key = (text_of(pack[path].data) for path in ("votes.pdf", "teacher/votes-key.pdf"))
    assert "France 6 1 1" in key and "that works is 6" in key and "Score 6 11 8 9 10 7" in key
    assert "6" not in sheet and "different in a real model" in sheet
    for page in read_pages(pack["votes.pdf"].data):
        assert_within_margins(page)
