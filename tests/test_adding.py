"""Adding to a pack that is printed: it is never lost, and its folder agrees with itself."""

import json
import re
from pathlib import Path
from random import Random

import pypdfium2
import pytest

import sheets
from sheets.materials.lesson.round_list import ROUNDS
from sheets.saving.record import checksum

ADDITIONS = ("rounds", "compare", "tuning_text", "large_for", "plain_for", "screen_for")
PACK = "big-dog-small-dog-sheets"
DEAL = f"{PACK}/teacher/deal.json"


def saved(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in Path(folder).rglob("[!.]*.*")}


def record_in(folder):
    return json.loads(Path(folder, "teacher/deal.json").read_bytes())


def pages_of(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def make(cli, *arguments):
    result = cli("make", *arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def assert_lists_what_is_there(listing, folder):
    """Every PDF to print is on the list, with the pages that it really has."""
    listed = re.findall(r"(\S+\.pdf) (\d+) \d+ (?:A\d|Letter)", " ".join(pages_of(listing)))
    there = (path for path in Path(folder).rglob("*.pdf") if path != Path(listing))
    assert {path: int(pages) for path, pages in listed} == {
        path.relative_to(folder).as_posix(): len(pages_of(path))
        for path in there
        if path.name != "reveal.pdf" and "earlier" not in path.parts
    }


def random_addition(rng):
    own = f"{rng.choice(['large', 'plain', 'screen'])}_for"
    asked = rng.choice(
        [
            {"rounds": rng.choice(list(ROUNDS))},
            {own: rng.randint(1, 6)},
            {own: rng.randint(1, 6), "rounds": rng.choice(list(ROUNDS))},
            {"compare": rng.choice(["dog,ball", "the,a"])},
            {"tune_on": "frog-jump"},
            {},
        ]
    )
    return asked | {"only": rng.choice(["board", "guide", "sorted", "grid", "sheets"])}


@pytest.mark.parametrize("seed", range(6))
def test_any_additions_leave_the_pack_that_asking_for_them_all_at_once_gives(cli, seed):
    rng = Random(seed)
    dealt = rng.choice(
        [{"people": 7}, {"people": 7, "paper": "letter", "context": 2, "mono": True}]
    )
    dealt = {"people": 66, "copies": 11} if seed == 0 else dealt  # a hall
    first = sheets.build("make", "big-dog", only="sheets,guide", seed=seed, **dealt)
    sheets.save(first, "monday")
    Path("copy.json").write_bytes(first["teacher/deal.json"].data)
    everything = {"only": ["sheets", "guide"]}
    for _ in range(4):
        asked = random_addition(rng)
        flags = [each for k, v in asked.items() for each in (f"--{k.replace('_', '-')}", v)]
        source = rng.choice([["monday/teacher/deal.json"], ["copy.json", "--out", "monday"]])
        assert make(cli, *source, *flags)["folder"] == "monday"
        for name, value in asked.items():
            is_replaced = name in ("compare", "tune_on")
            everything[name] = [value] if is_replaced else [*everything.get(name, []), value]
    typed = {name: ",".join(map(str, values)) for name, values in everything.items()}
    at_once = sheets.build("make", "big-dog", seed=seed, **dealt, **typed)
    made = saved("monday")
    assert made.keys() == {file.path for file in at_once.files}
    assert [file.path for file in at_once.files if made[file.path] != file.data] == []
    record = {key: value for key, value in record_in("monday").items() if key not in ADDITIONS}
    assert record == json.loads(Path("copy.json").read_bytes())
    assert made["sheets.pdf"] == first["sheets.pdf"].data
    if seed == 0:
        assert_lists_what_is_there("monday/teacher/print-slip.pdf", "monday")


def test_asking_for_a_part_that_is_there_changes_nothing(cli):
    make(cli, "big-dog", "--people", 7)
    before = saved(PACK)
    assert "has all of that already" in cli("make", DEAL, "--only", "board").out
    assert saved(PACK) == before and len(list(Path().iterdir())) == 1


@pytest.mark.parametrize(
    ("change", "keeps_the_sheets"),
    [
        (["--mono"], True),
        (["--lang", "es"], True),
        (["--people", 5], False),
        (["--seed", 1], False),
    ],
)
def test_another_printing_or_another_deal_gets_another_folder(cli, change, keeps_the_sheets):
    make(cli, "big-dog", "--people", 7, "--only", "sheets")
    before = saved(PACK)
    for _ in range(2):
        assert make(cli, DEAL, *change, "--only", "sheets")["folder"] == f"{PACK}-2"
    assert saved(PACK) == before
    assert (record_in(f"{PACK}-2")["sheets"] == record_in(PACK)["sheets"]) == keeps_the_sheets


def test_a_new_deal_does_not_replace_the_one_that_it_came_from_unless_forced(cli):
    make(cli, "big-dog", "--people", 7, "--only", "sheets")
    before, again = saved(PACK), ["make", DEAL, "--people", 5, "--only", "sheets", "--out", PACK]
    assert "holds the printed deal" in cli(*again).err and saved(PACK) == before
    assert "do not mix it" in cli(*again, "--force").out and record_in(PACK)["people"] == 5


def test_a_deal_from_elsewhere_does_not_replace_another_class_s_pack(cli):
    make(cli, "big-dog", "--people", 7, "--only", "sheets")
    before = saved(PACK)
    other = sheets.build("make", "big-dog", people=5, only="board")
    Path("other.json").write_bytes(other["teacher/deal.json"].data)
    assert make(cli, "other.json", "--only", "board")["folder"] == f"{PACK}-2"
    assert saved(PACK) == before


def test_another_printing_in_the_same_folder_remakes_all_of_it(cli):
    asked = ["--people", 7, "--only", "sheets,guide", "--rounds", "tools", "--large-for", 2]
    make(cli, "big-dog", *asked, "--mono", "--out", "mono")
    make(cli, "big-dog", *asked)
    colour = saved(PACK)
    make(cli, DEAL, "--mono", "--only", "sheets", "--out", PACK)
    assert saved(PACK) == saved("mono")
    make(cli, DEAL, "--no-mono", "--only", "sheets", "--out", PACK)
    assert saved(PACK) == colour


def test_rounds_on_other_paper_leave_the_sheets_and_the_slip_true(cli):
    make(cli, "big-dog", "--people", 66, "--copies", 11, "--only", "sheets,guide")
    before = saved(PACK)
    make(cli, DEAL, "--rounds", "tools", "--only", "rounds", "--paper", "a5")
    make(cli, DEAL, "--large-for", 2, "--only", "guide")
    assert saved(PACK)["sheets.pdf"] == before["sheets.pdf"] and record_in(PACK)["paper"] == "a4"
    slip = f"{PACK}/teacher/print-slip.pdf"
    assert re.search(r" rounds\.pdf \d+ 1 A5", pages_of(slip)[0])
    assert "one-sided on A4" in pages_of(f"{PACK}/teacher/guide.pdf")[0]
    assert_lists_what_is_there(slip, PACK)


def test_a_cut_texts_guide_still_says_how_much_was_used_and_claims_no_more_than_it_knows(cli):
    make(cli, "goat-post", "--people", 2, "--only", "guide", "--out", "p")
    used = re.search(
        r"The sheets hold the first .*? people", " ".join(pages_of("p/teacher/guide.pdf"))
    )
    make(cli, "p/teacher/deal.json", "--rounds", "echo", "--only", "rounds")
    said = " ".join(pages_of("p/teacher/guide.pdf"))
    assert used[0] in said and "teacher/rounds.pdf" in said and "nowhere in the text" not in said


def test_an_edited_file_stops_only_an_addition_that_would_change_it(cli):
    make(cli, "big-dog", "--people", 7, "--only", "sheets,guide")
    Path(PACK, "teacher/guide.pdf").write_bytes(b"my notes")
    make(cli, DEAL, "--large-for", 2, "--only", "sheets,guide")
    before = saved(PACK)
    assert "has been changed" in cli("make", DEAL, "--rounds", "echo", "--only", "rounds").err
    assert saved(PACK) == before and before["teacher/guide.pdf"] == b"my notes"


def test_rounds_are_added_to_a_courses_lesson_and_to_its_printing_list(cli):
    assert cli("course", "fair-day", "--people", 6, "--out", "term").status == 0
    before, lesson = saved("term"), "term/1-be-the-model"
    make(cli, f"{lesson}/teacher/deal.json", "--rounds", "tools", "--large-for", 3, "--out", lesson)
    after = saved("term")
    changed = {
        path.removeprefix("1-be-the-model/") for path in after if after[path] != before.get(path)
    }
    assert changed == {
        *("rounds.pdf", "large-sheets.pdf", "teacher/course.pdf"),
        *("teacher/rounds.pdf", "teacher/guide.pdf", "teacher/deal.json"),
    }
    assert len(pages_of(f"{lesson}/teacher/rounds.pdf")) == 2
    assert_lists_what_is_there("term/teacher/course.pdf", "term")
    assert '"sheets course" made' in cli("make", "big-dog", "--out", lesson).err


def test_what_an_earlier_release_added_without_a_record_is_never_lost(cli):
    hall = ["--people", 66, "--copies", 11, "--only", "sheets,guide"]
    make(cli, "big-dog", *hall, "--rounds", "tools", "--large-for", 2)
    unrecorded = json.dumps(
        {k: v for k, v in record_in(PACK).items() if k not in ADDITIONS}
    ).encode()
    Path(DEAL).write_bytes(unrecorded)
    written = json.loads((marks := Path(PACK, "teacher/.written.json")).read_bytes())
    written["teacher/deal.json"][1] = checksum(unrecorded)
    marks.write_text(json.dumps(written))
    before = saved(PACK)

    make(cli, DEAL, "--large-for", 5, "--only", "sheets")
    after = saved(PACK)
    assert after["earlier/large-sheets.pdf"] == before["large-sheets.pdf"]
    for path in ("rounds.pdf", "teacher/rounds.pdf", "teacher/guide.pdf"):
        assert after[path] == before[path]
    assert_lists_what_is_there(f"{PACK}/teacher/print-slip.pdf", PACK)

    make(cli, DEAL, "--rounds", "temperature", "--only", "rounds")
    after = saved(PACK)
    assert "rounds.pdf" not in after
    for path in ("rounds.pdf", "teacher/rounds.pdf"):
        assert after[f"earlier/{path}"] == before[path]
    assert_lists_what_is_there(f"{PACK}/teacher/print-slip.pdf", PACK)
